//! The real saves in `saves/`, which every release must load.

use std::fs;
use std::path::Path;

use caldoria_core::Machine;
use caldoria_core::content::{Item, Usage};
use caldoria_core::rules::{Game, Maps};
use caldoria_core::save::VERSION;
use caldoria_headless::keys::{BACK, CONFIRM, DOWN};
use caldoria_headless::{Headless, MACHINES};

use crate::held::ARCHIVE;
use crate::parts::{Parts, checksum};
use crate::player::Player;

pub fn files() -> Vec<(String, Vec<u8>)> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../saves")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "sav"))
        .map(|path| (path.file_stem().unwrap().display().to_string(), fs::read(path).unwrap()))
        .collect()
}

/// The rows were written before an arm could bear a brand. One that gained any still differs.
fn unbranded(words: String) -> String {
    words.replace(", brand: None", "")
}

fn hero(game: &Game) -> String {
    let hero = &game.hero;
    format!("{} {:?} {:?} {:?} {:?}", hero.name, hero.gender, hero.class, hero.weapon, hero.armour)
}

fn pack(game: &Game) -> String {
    let inventory = &game.hero.inventory;
    let places = inventory.places().into_iter().map(|place| inventory.stack(place));
    let places = places.map(|it| it.map_or("-".into(), |s| format!("{:?}*{}", s.item, s.count)));
    places.collect::<Vec<_>>().join(" ")
}

/// A row's pack, once the materials in its slots have gone to the pouch.
fn stowed(pack: &str) -> String {
    let (mut slots, mut pouch) = (Vec::from_iter(pack.split(' ')), Vec::new());
    for item in Item::ALL.iter().filter(|item| item.info().usage == Usage::Material) {
        let slot = slots.iter_mut().find(|slot| slot.starts_with(&format!("{item:?}*")));
        pouch.extend(slot.map(|slot| std::mem::replace(slot, "-")));
    }
    [slots, pouch].concat().join(" ")
}

fn state(game: &Game) -> String {
    let Game { difficulty, world_kind, sight, haven, tally, .. } = game;
    let fight = game.fight.map_or(String::new(), |fight| {
        let (foe, cooldown) = (fight.foe(), fight.hero().cooldown);
        format!(", {:?} {} wounds {} cooldown {cooldown}", foe.kind, foe.level, foe.wounds)
    });
    format!(
        "{difficulty:?} {world_kind:?}, sight {sight:?}, haven {} {}, won {}/{}, ticks {}{fight}",
        haven.x, haven.y, tally.kills, tally.fights, tally.ticks
    )
}

/// What version 2 added. It is empty for a game that has none of it.
fn adventure(game: &Game, maps: &Maps) -> String {
    let Game { hero, story, side_quests, .. } = game;
    let mut facts = Vec::new();
    let mut note = |name: &str, items: Vec<String>| {
        if !items.is_empty() {
            // The rows' checksums are of the names that the types had then.
            let items = unbranded(items.join(";").replace("TimedQuest", "Venture"));
            facts.push(format!(", {name} {:08X}", checksum(items.as_bytes())));
        }
    };
    macro_rules! note {
        ($name:literal, $item:pat in $items:expr => $fields:expr) => {
            note($name, $items.into_iter().map(|$item| format!("{:?}", $fields)).collect())
        };
    }
    let forged = [hero.sharpenings, hero.temperings];
    let tiles: Vec<_> = maps.floor.bounds().positions().map(|pos| maps.floor.tile(pos)).collect();
    note!("forge", it in Some(forged).filter(|it| *it != [0; 2]) => it);
    note!("story", it in Some(story).filter(|it| **it != Default::default()) => (
        [it.sworn, it.reached_ashenfell, it.name_spoken, it.won],
        it.deeds.map(|it| [it.audience, it.boss_slain, it.pledged, it.guardian_slain, it.shard]),
    ));
    note!("errands", it in side_quests.active.iter().chain(&side_quests.finished) =>
        (it.giver, it.task, it.needed, it.done, it.xp, it.gold));
    note!("actors", it in &game.actors => (it.pos, it.ordinal, it.being.blocks()));
    note!("piles", it in &game.piles => (it.pos, it.stack.item, it.stack.count));
    note!("floor", it in game.visit => (it.floor, it.pos, &tiles, maps.sight.packed()));
    note!("marks", it in &maps.visited.floors =>
        (it.floor, it.slain, it.looted, it.gates_opened, it.keys_found, it.keys_held));
    note!("charts", it in &maps.visited.seen_floors => (it.floor, it.seen));
    facts.concat()
}

/// What version 4 added, beyond the talents and relics of the status.
fn depth(game: &Game) -> String {
    let route = game.descent.as_ref().map(|it| (&it.route, it.bosses_slain));
    let band =
        game.fight.iter().flat_map(|it| it.foes()).map(|(_, it)| (it.kind, it.level, it.wounds));
    let (band, dilemmas) = (Vec::from_iter(band), &game.dilemmas);
    format!(", route {route:?}, band {band:?}, dilemma {:?} {:?}", dilemmas.facing, dilemmas.lot)
}

#[test]
fn every_file_loads_on_both_machines_and_keeps_what_it_held() {
    let files = files();
    assert!(ARCHIVE.iter().all(|held| files.iter().any(|(name, _)| name == held.name)));
    for (name, file) in &files {
        for machine in MACHINES {
            let mut player = Headless::launch(machine, None, Default::default());
            player.import(file).unwrap();
            let (game, maps) = player.game();
            let most = game.hero.stats();
            assert!(game.hero.hp <= most.hp && game.hero.mp <= most.mp, "{name}: {most:?}");
            let status = player.status().replace(['"', '{', '}'], "").replace(',', " ");
            let sites = maps.world.sites().iter().map(|site| {
                let (x, y) = (site.pos.x, site.pos.y);
                format!("{x} {y} {:?} {:?} {:?};", site.kind, site.kingdom, site.ground)
            });
            let sites = checksum(sites.collect::<String>().as_bytes());
            let (width, height) = (maps.world.size().width(), maps.world.size().height());
            let fog = Parts::of(file).fog(maps.world.sites().len(), width as _, height as _);
            let is_old = Parts::of(file).version < 4;
            let depth = if is_old { String::new() } else { depth(game) };
            let (hero, pack, state) = (
                unbranded(hero(game)),
                unbranded(pack(game)),
                state(game) + &adventure(game, maps) + &depth,
            );
            let sums = [
                checksum(file),
                checksum(&Vec::from_iter(maps.world.packed())),
                sites,
                checksum(&fog),
            ];

            let Some(held) = ARCHIVE.iter().find(|held| held.name == name) else {
                panic!("{name} needs a row:\n{status}\n{hero}\n{pack}\n{state}\n{sums:08X?}");
            };
            assert_eq!(sums, [held.file, held.terrain, held.sites, held.fog], "{name}");
            let held_pack = if is_old { stowed(held.pack) } else { held.pack.to_owned() };
            assert_eq!([hero, pack, state], [held.hero, &held_pack, held.state]);
            // A save does not hold the most hit points, which follow from the class's figures.
            for field in held.status.split(' ').filter(|field| !field.starts_with("max_hp")) {
                if let Some(mp) = field.strip_prefix("mp:") {
                    assert_eq!(game.hero.mp, most.mp.min(mp.parse().unwrap()), "{name}");
                    continue;
                }
                assert!(status.split(' ').any(|now| now == field), "{name}: {field} in {status}");
            }
            let stays_seen = fog.iter().zip(maps.fog.packed()).all(|(was, is)| was & !is == 0);
            assert!(stays_seen, "{name}");
        }
    }
}

#[test]
fn every_file_plays_on_in_its_slot_and_outlives_the_first_save() {
    for (name, file) in files() {
        for machine in MACHINES {
            let mut player = Headless::new(machine);
            player.storage.files.insert("CALD1A.SAV".into(), file.clone());
            let mut player = player.continued();
            while matches!(player.screen_name(), "vault" | "rune_door") {
                player.press(BACK);
            }
            while player.screen_name() == "dilemma" {
                player.press(DOWN);
                player.press(CONFIRM);
            }
            let before = player.state();
            player.advance();
            // With one life there are no slots to save in.
            if player.game().0.one_life {
                player.suspend();
                assert_ne!(player.state(), before, "{name}");
                assert_eq!(player.continued().state(), player.state(), "{name}");
                continue;
            }
            player.save_in(1);
            assert_ne!(player.state(), before, "{name}");
            assert_eq!(player.continued().state(), player.state(), "{name}");
            assert!(player.storage.files["CALD1A.SAV"] == file, "{name}");
            for _ in 0..2 {
                player.advance();
                player.save_in(1);
            }
            let is_kept = player.storage.files.values().any(|other| *other == file);
            assert_eq!(is_kept, Parts::of(&file).version < VERSION, "{name}");
            assert_eq!(player.continued().state(), player.state(), "{name}");
        }
    }
}

#[test]
fn an_original_outlives_a_power_cut_at_any_call() {
    let file = include_bytes!("../../../saves/v1-walking.sav");
    let mut player = Headless::new(Machine::Calculator);
    player.storage.files.insert("CALD1A.SAV".into(), file.to_vec());
    let mut player = player.continued();
    player.save_in(1);
    for calls in 0.. {
        let mut player = player.continued();
        player.pick_slot(1);
        player.storage.calls_left = Some(calls);
        player.press(CONFIRM);
        assert!(player.storage.files.values().any(|other| other == file), "call {calls}");
        assert!(player.continued().app.game().is_some(), "call {calls}");
        if !player.storage.lost_power() {
            return assert!(player.storage.files.keys().any(|name| name.ends_with(".V1")));
        }
    }
}

#[test]
fn every_file_is_the_same_game_in_the_current_format() {
    for (name, file) in files() {
        let mut player = Headless::new(Machine::Desktop);
        player.import(&file).unwrap();
        let (before, written) = (player.state(), player.export());
        assert_eq!(Parts::of(&written).version, VERSION);
        player.import(&written).unwrap();
        assert_eq!(player.state(), before, "{name}");
    }
}
