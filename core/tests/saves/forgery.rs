//! Right checksums over contents that no game could have written.

use caldoria_core::content::{Band, Enemy, Item, Relic, SiteKind, Talent, Tile, key};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{
    Actor, Being, Company, Fate, Fight, FloorId, Foe, Game, Maps, Stack, Visit, Who,
};
use caldoria_core::save::{self, Head};
use caldoria_core::world::SiteId;
use caldoria_core::{Machine, SaveError};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

use crate::indoors::inside;
use crate::parts::Parts;
use crate::player::{Player, hero};
use crate::round_trip::Monkey;
pub use caldoria_headless::forge;

const NAME: &str = "FORGED.SAV";

fn holding(file: &[u8]) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.files.insert(NAME.into(), file.to_vec());
    storage
}

pub fn head_of(file: &[u8]) -> Head {
    save::read_head(&mut holding(file), NAME).unwrap()
}

pub fn encode(head: &Head) -> Vec<u8> {
    postcard::to_slice(head, &mut [0; 512]).unwrap().to_vec()
}

fn fight(game: &mut Game) -> &mut Fight {
    let foe = Foe::new(Enemy::Rat, 1);
    game.fight.insert(Fight::against(foe, None))
}

type Change = fn(&mut Game);

const IMPOSSIBLE: &[(&str, Change)] = &[
    ("west of the map", |game| game.pos.x = -1),
    ("east of the map", |game| game.pos.x = 250),
    ("south of the map", |game| game.pos.y = i16::MAX),
    ("a haven off the map", |game| game.haven = Pos::new(0, 200)),
    ("in the ocean", |game| game.pos = Pos::new(0, 0)),
    ("a haven in the ocean", |game| game.haven = Pos::new(0, 0)),
    ("dead", |game| game.fate = Fate::Starved),
    ("a talent too soon", |game| game.build.talents.extend([Talent::Riposte])),
    ("another class's talent", |game| {
        game.hero.level = 2;
        game.build.talents.extend([Talent::Rime]);
    }),
    ("one relic twice", |game| game.build.relics.extend([Relic::Prism; 2])),
    ("a reward that was never earned", |game| game.build.claimed[0] = 1),
    ("endless gold", |game| game.hero.gold = u32::MAX),
    ("a key off the map", |game| game.actors.extend([Actor::new(Pos::new(-1, 0), Being::Key)])),
    ("a fight with nobody", |game| fight(game).combatants[1].actor = Some(63)),
    ("blind", |game| game.sight.0 = 0),
    ("all-seeing", |game| game.sight.1 = 255),
    ("nameless", |game| game.hero.name.clear()),
    ("a long name", |game| game.hero.name = "Thirteen long".try_into().unwrap()),
    ("level 0", |game| game.hero.level = 0),
    ("level 100", |game| game.hero.level = 100),
    ("no hit points", |game| game.hero.hp = 0),
    ("endless hit points", |game| game.hero.hp = u16::MAX),
    ("forged without end", |game| game.hero.forged = [200, 200]),
    ("overfed", |game| game.hero.energy = 101),
    ("armed with bread", |game| game.hero.weapon = Some(Item::Bread)),
    ("a stack of none", |game| {
        game.hero.inventory.slots[0] = Some(Stack { item: Item::Bread, count: 0 })
    }),
    ("an enemy of level 200", |game| {
        fight(game).combatants[1].who = Who::Foe(Foe::new(Enemy::Rat, 200))
    }),
    ("a fight aimed at the hero", |game| fight(game).target = 0),
    ("a fight aimed at an empty place", |game| fight(game).target = 3),
    ("a fight aimed past its list", |game| fight(game).target = 200),
    ("a fight without the hero", |game| fight(game).combatants[0].who = Who::Nobody),
    ("a place past the end of a band", |game| {
        let company = Company::Band { band: Band::RatPack, place: 9, gone: 0 };
        fight(game).combatants[1].who = Who::Foe(Foe { company, ..Foe::new(Enemy::Rat, 1) })
    }),
    ("a stranger in a band", |game| {
        let foe = Foe { kind: Enemy::Ogre, ..Foe::heading(Band::RatPack, 1) };
        fight(game).combatants[1].who = Who::Foe(foe)
    }),
    ("endless might", |game| fight(game).combatants[0].might = u16::MAX),
];

#[test]
fn an_impossible_game_is_refused_and_keeps_the_running_one() {
    for machine in MACHINES {
        let (file, mut player) = (hero(machine, "Ann").export(), hero(machine, "Bob"));
        let before = player.state();
        for (name, change) in IMPOSSIBLE {
            let forged = forge(&file, |game, _| change(game));
            assert_eq!(player.import(&forged), Err(SaveError::Impossible), "{name}");
            assert_eq!(player.state(), before, "{name}");
        }
        assert_eq!(player.import(&forge(&file, |game, _| _ = fight(game))), Ok(()));
    }
}

fn visit(game: &mut Game) -> &mut Visit {
    game.visit.as_mut().unwrap()
}

#[test]
fn an_impossible_visit_is_refused_and_keeps_the_running_game() {
    let changes: [fn(&mut Game, &mut Maps); 7] = [
        |game, _| visit(game).pos.x = 80,
        |game, _| visit(game).pos.y = -1,
        |game, _| visit(game).floor.level = 3,
        |game, _| visit(game).floor = FloorId { site: SiteId(999), level: 0 },
        |game, maps| game.pos = maps.world.start(),
        |game, _| game.actors[0].pos.x = 100,
        |game, maps| maps.floor.set_tile(game.here(), Tile::Wall),
    ];
    let file = inside(Machine::Desktop, SiteKind::Castle).export();
    let mut player = hero(Machine::Calculator, "Bob");
    let before = player.state();
    for (index, change) in changes.into_iter().enumerate() {
        assert_eq!(player.import(&forge(&file, change)), Err(SaveError::Impossible), "{index}");
        assert_eq!(player.state(), before);
    }
}

#[test]
fn an_unknown_item_is_refused() {
    let mut player = hero(Machine::Desktop, "Ann");
    let file = player.export();
    let [mut bread, water] = [Item::Bread, Item::Water].map(|item| {
        Parts::of(&forge(&file, |game, _| {
            game.hero.inventory.slots[0] = Some(Stack { item, count: 1 })
        }))
    });
    let at = bread.body.iter().zip(&water.body).position(|(one, other)| one != other).unwrap();
    bread.body[at] = Item::ALL.len() as u8 - 1;
    assert_eq!(player.import(&bread.seal()), Ok(()));
    bread.body[at] += 1;
    assert_eq!(player.import(&bread.seal()), Err(SaveError::Impossible));
}

#[test]
fn a_body_that_ends_early_or_late_is_refused() {
    let mut player = hero(Machine::Desktop, "Ann");
    let whole = Parts::of(&player.export());
    for length in (0..whole.body.len()).step_by(97).chain([whole.body.len() + 1]) {
        let mut parts = whole.clone();
        parts.body.resize(length, 0);
        assert_eq!(player.import(&parts.seal()), Err(SaveError::Impossible), "{length}");
    }
    assert_eq!(player.import(&Parts { version: 0, ..whole }.seal()), Err(SaveError::Impossible));
}

/// Sets bytes of `file` to extremes, one at a time: most of those in the head, the game and the
/// floor, and a few of those between.
fn tamper_with(file: &[u8]) {
    let whole = Parts::of(file);
    let length = whole.head.len() + whole.body.len();
    let mut player = hero(Machine::Desktop, "Bob");
    let (mut loaded, mut refused) = (0, 0);
    let offsets = (0..length).filter(|&at| at < 400 || at + 1100 > length || at % 199 == 0);
    for (turn, at) in offsets.flat_map(|at| [at; 2]).enumerate() {
        let value = [0, 0x7F, 1, 0xFF, 2, 0x40][turn % 6];
        let mut parts = whole.clone();
        *parts.head.iter_mut().chain(&mut parts.body).nth(at).unwrap() = value;
        let file = parts.seal();
        if at < whole.head.len() {
            let mut reader = Headless::launch(Machine::Desktop, None, holding(&file));
            reader.browse(0);
            reader.screen();
        }
        if let Err(error) = player.import(&file) {
            // A longer or shorter number in the head moves its copy of the checksum.
            let is_shifted = at < whole.head.len() && error == SaveError::Damaged;
            assert!(error == SaveError::Impossible || is_shifted, "byte {at} set to {value}");
            refused += 1;
            continue;
        }
        loaded += 1;
        let mut monkey = Monkey::new(at as u32);
        for _ in 0..8 {
            player.press(monkey.next(&player));
        }
        player.screen();
        if player.app.game().is_some() {
            let file = player.export();
            assert_eq!(player.import(&file), Ok(()), "byte {at} set to {value}");
        }
    }
    assert!(loaded > 100 && refused > 100, "{loaded} loaded, {refused} refused");
}

#[test]
fn whatever_fight_loads_can_be_played_and_saved_again() {
    tamper_with(&forge(&hero(Machine::Desktop, "Ann").export(), |game, _| _ = fight(game)));
}

#[test]
fn whatever_castle_loads_can_be_played_and_saved_again() {
    tamper_with(&inside(Machine::Desktop, SiteKind::Castle).export());
}

#[test]
fn an_impossible_latest_save_is_replaced_rather_than_the_good_one() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.save_in(1);
        player.save_in(1);
        let files = &mut player.storage.files;
        let good = files["CALD1A.SAV"].clone();
        files.insert("CALD1B.SAV".into(), forge(&files["CALD1B.SAV"], |game, _| game.pos.x = -1));
        let mut player = player.continued();
        player.expect(key::FELL_BACK_CAUSE);
        player.advance();
        player.press(QUICKSAVE);
        assert_eq!(player.storage.files["CALD1A.SAV"], good);
        assert_eq!(player.continued().state(), player.state());
    }
}

#[test]
fn a_counter_that_can_go_no_higher_hides_no_later_save() {
    let mut player = hero(Machine::Desktop, "Ann");
    let file = player.export();
    let mut head = head_of(&file);
    (head.serial, head.lineage.counter) = (u32::MAX, u32::MAX);
    let forged = Parts { head: encode(&head), ..Parts::of(&file) }.seal();
    player.storage.files.insert("CALD1B.SAV".into(), forged);
    for _ in 0..3 {
        player.advance();
        player.save_in(1);
        assert_eq!(player.in_slots(), [Some(player.state())]);
    }
}
