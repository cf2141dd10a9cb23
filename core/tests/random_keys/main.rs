//! Random input never panics, clips or overprints a text, or breaks an invariant.
//! `CALDORIA_KEYS` sets how much.

mod below;
mod monkey;
mod packs;
#[path = "../rules/play.rs"]
#[expect(dead_code, reason = "the tests of the rules use the rest")]
mod play;
mod starts;
#[path = "../screens/translator.rs"]
mod translator;

use std::collections::{BTreeMap, BTreeSet};
use std::mem::{replace, take};

use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::Maps;
use caldoria_core::screens::SCREEN_NAMES;
use caldoria_core::{Activity, Input, Language, save};
use caldoria_headless::{Headless, MemoryStorage};

use crate::monkey::{Monkey, any_command};
use crate::play::{Play, check_invariants};

const KEYS_PER_GAME: u32 = 300;
const KEYS_PER_SAVE: u32 = 100;
const MOST_SLICES: u32 = 20_000;

fn key_count() -> u32 {
    let parse = |count: String| count.parse().expect("CALDORIA_KEYS must be a number");
    std::env::var("CALDORIA_KEYS").map_or(40_000, parse)
}

#[derive(Default)]
struct Findings {
    keys: u32,
    /// The number of pictures of each screen.
    screens: BTreeMap<&'static str, u32>,
    places: BTreeSet<&'static str>,
    /// The first picture of each screen, in each language, on which a text was cut short.
    clipped: BTreeMap<(&'static str, String), String>,
    /// The same for a text that was drawn over.
    overprinted: BTreeMap<(&'static str, String), String>,
    /// The text of every language, in place of the game's own.
    pack: Option<Vec<u8>>,
    /// The language of the last picture, and whether the game was lost or won.
    state: Option<(Language, bool)>,
    last_screen: &'static str,
    /// The most reads of it that led to each screen, with that picture.
    reads: BTreeMap<&'static str, (usize, String)>,
}

impl Findings {
    fn look_at(&mut self, player: &mut Headless) {
        let (picture, screen) = (player.screen(), player.screen_name());
        *self.screens.entry(screen).or_default() += 1;
        let (reads, most) =
            (take(&mut player.storage.pack_reads), self.reads.entry(screen).or_default());
        // A change of language reads more, and so does writing the record of a game that has ended.
        let state = (
            player.app.language(),
            player.app.last_game().is_some_and(|it| it.is_over() || it.story.won),
        );
        let is_same =
            self.state.replace(state).is_some_and(|it| it == state || it == (state.0, true));
        let is_last_choice =
            (replace(&mut self.last_screen, screen), screen) == ("choice", "epilogue");
        if is_same && !is_last_choice && reads > most.0 {
            *most = (reads, picture.clone());
        }
        let grid = player.app.grid();
        let faults = [(grid.clipped, &mut self.clipped), (grid.overprinted, &mut self.overprinted)];
        for (_, pictures) in faults.into_iter().filter(|fault| fault.0) {
            let language = player.app.language().code().to_owned();
            pictures.entry((screen, language)).or_insert_with(|| picture.clone());
        }
        if let Some((game, maps)) = player.app.game() {
            check_invariants(game, maps);
            let site = game.site(&maps.world).filter(|_| game.visit.is_some());
            self.places.extend(site.map(|site| site.kind.id()));
        }
    }

    /// Lets work run to its end, but now and then leaves a journey for the next key to stop.
    fn watch_work(&mut self, player: &mut Headless, rng: &mut Rng) {
        for slice in 0..MOST_SLICES {
            if player.app.activity() != Activity::Working
                || player.app.is_animating() && rng.percent(2)
            {
                return;
            }
            player.with_host(|app, host| app.input(host, Input::Work));
            if slice % 16 == 0 || player.app.activity() != Activity::Working {
                self.look_at(player);
            }
        }
        panic!("the work never ends:\n{}", player.screen());
    }

    fn of(keys: u32, pack: Option<Vec<u8>>) -> Self {
        let (mut findings, mut number) = (Findings { pack, ..Findings::default() }, 0);
        while findings.keys < keys {
            findings.play_game(number);
            number += 1;
        }
        println!("{} keys in {number} games: {:?}", findings.keys, findings.screens);
        findings
    }

    fn assert_all_fits_on_every_screen(&self) {
        for ((screen, language), picture) in &self.clipped {
            println!("clipped text on \"{screen}\" in {language}:\n{picture}");
        }
        for ((screen, language), picture) in &self.overprinted {
            println!("overprinted text on \"{screen}\" in {language}:\n{picture}");
        }
        assert!(self.overprinted.is_empty(), "overprinted: {:?}", self.overprinted.keys());
        assert!(self.clipped.is_empty(), "text was clipped: {:?}", self.clipped.keys());
        for screen in SCREEN_NAMES {
            assert!(self.screens.contains_key(screen), "no key led to \"{screen}\"");
        }
    }

    fn play_game(&mut self, number: u32) {
        let _culprit = Culprit(number);
        let mut rng = Rng::new(number, Purpose::Combat);
        let mut player = starts::start(number, &mut rng);
        if let Some(pack) = &self.pack {
            packs::install(pack, &mut player);
        }
        self.state = None;
        let mut monkey = Monkey::default();
        self.look_at(&mut player);
        for key in 1..=KEYS_PER_GAME {
            let input = monkey.input(&player, &mut rng);
            player.with_host(|app, host| app.input(host, input));
            self.keys += 1;
            if player.app.activity() == Activity::Finished {
                return;
            }
            self.look_at(&mut player);
            self.watch_work(&mut player, &mut rng);
            if key % KEYS_PER_SAVE == 0 && player.app.game().is_some() {
                // Keys reach only the commands that a screen offers, so a copy gets the others.
                let mut copy = saved_and_loaded(&mut player);
                for _ in 0..30 {
                    copy.run(any_command(&mut rng));
                }
            }
        }
    }
}

fn saved_and_loaded(player: &mut Headless) -> Play {
    let (mut folder, mut loaded) = (MemoryStorage::default(), Box::<Maps>::default());
    player.app.save_file(&mut folder, "X.SAV").expect("the game saves");
    let copy = save::load(&mut folder, "X.SAV", &mut loaded).expect("the save loads").game;
    let (game, maps) = player.game();
    assert_eq!(&copy, game);
    assert!(
        loaded.world.packed().eq(maps.world.packed()) && loaded.fog.packed() == maps.fog.packed()
    );
    assert_eq!(loaded.visited.floors, maps.visited.floors);
    if game.visit.is_some() {
        assert_eq!(loaded.floor.gates(), maps.floor.gates());
        assert!(maps.floor.bounds().positions().all(|pos| {
            loaded.floor.tile(pos) == maps.floor.tile(pos)
                && loaded.sight.is_seen(pos) == maps.sight.is_seen(pos)
                && loaded.sight.is_visible(pos) == maps.sight.is_visible(pos)
        }));
    }
    Play { game: copy, maps: loaded }
}

/// Names the game in which a panic happens. Each game follows from its number alone.
struct Culprit(u32);

impl Drop for Culprit {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in random game {}", self.0);
        }
    }
}

#[test]
fn random_keys_break_nothing_and_reach_every_screen() {
    let findings = Findings::of(key_count(), None);
    findings.assert_all_fits_on_every_screen();
    assert_eq!(
        findings.places,
        ["ashenfell", "boss_cave", "castle", "cave", "descent", "village"].into()
    );
}
