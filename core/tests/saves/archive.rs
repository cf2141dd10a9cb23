//! The real saves in `saves/`, which every release must load.

use std::fs;
use std::path::Path;

use caldoria_core::Machine;
use caldoria_core::content::{Item, Usage};
use caldoria_core::rules::{Game, Maps};
use caldoria_core::save::VERSION;
use caldoria_headless::keys::CONFIRM;
use caldoria_headless::{Headless, MACHINES};

use crate::parts::{Parts, checksum};
use crate::player::Player;

/// What a file held on the day it was written. A row never changes.
struct Held {
    name: &'static str,
    /// The checksum of the whole file.
    file: u32,
    status: &'static str,
    hero: &'static str,
    pack: &'static str,
    /// The rest of the game.
    state: &'static str,
    terrain: u32,
    sites: u32,
    fog: u32,
}

const ARCHIVE: &[Held] = &[
    Held {
        name: "v1-fighting",
        file: 0xAD89_97E2,
        status: "screen:combat lang:fr seed:2002 steps:160 x:98 y:61 level:1 xp:23 hp:16 \
            max_hp:22 mp:15 gold:37 energy:68 hydration:98 quest_step:0 place:overworld \
            won:false",
        hero: "Zoé Female Elf None None",
        pack: "Potion*1 Bread*2 Water*1 - - - - -",
        state: "Easy Archipelago, sight (7, 5), haven 80 47, won 3/4, ticks 11874, Rat 2 \
            wounds 6 cooldown 2",
        terrain: 0xE4B8_E54A,
        sites: 0x31D2_D7C3,
        fog: 0x1430_6694,
    },
    Held {
        name: "v1-vast",
        file: 0x1330_7D5C,
        status: "screen:map lang:en seed:3007 steps:150 x:412 y:262 level:1 xp:32 hp:18 \
            max_hp:18 mp:8 gold:45 energy:70 hydration:63 quest_step:0 place:overworld \
            won:false",
        hero: "Wren Female Rogue None None",
        pack: "Potion*2 Bread*1 Water*1 Bone*1 - - - -",
        state: "Normal Continental, sight (10, 7), haven 398 256, won 4/4, ticks 11070",
        terrain: 0x4F14_82A4,
        sites: 0xE75B_1D86,
        fog: 0x9F33_07B1,
    },
    Held {
        name: "v1-walking",
        file: 0xD3E2_BA3F,
        status: "screen:map lang:en seed:1016 steps:300 x:114 y:151 level:2 xp:31 hp:25 \
            max_hp:36 mp:6 gold:82 energy:40 hydration:75 quest_step:0 place:overworld \
            won:false",
        hero: "Aldric Male Warrior None None",
        pack: "Potion*1 Bread*2 - Venom*3 Bone*1 - - -",
        state: "Normal Continental, sight (10, 7), haven 160 165, won 12/12, ticks 23677",
        terrain: 0xB3F6_C29E,
        sites: 0xC824_0938,
        fog: 0x80D2_3D08,
    },
    Held {
        name: "v2-catacomb",
        file: 0x39BB_EA1D,
        status: "screen:map lang:en seed:3 steps:4349 x:56 y:15 level:10 xp:1616 hp:63 \
            max_hp:63 mp:21 gold:4143 energy:31 hydration:47 quest_step:7 place:castle \
            won:false",
        hero: "Éliane Male Rogue Some(WarAxe) Some(PlateArmour)",
        pack: "Potion*14 Bread*7 Water*7 FireBomb*1 Ether*7 GreatPotion*7 MightDraught*4 -",
        state: "Easy Continental, sight (7, 5), haven 115 180, won 163/163, ticks 0, forge \
            2C366094, story F1E8AFB8, errands 186A0836, actors D8DC4BE3, piles FAE4D69D, \
            floor 59AB482C, marks 004F452F, charts BE27B7D9",
        terrain: 0xF3C3_E071,
        sites: 0x18FC_8FFC,
        fog: 0x7760_F607,
    },
    Held {
        name: "v2-village",
        file: 0xB460_0BD7,
        status: "screen:map lang:fr seed:3 steps:2412 x:20 y:3 level:7 xp:470 hp:42 max_hp:42 \
            mp:38 gold:1718 energy:58 hydration:47 quest_step:4 place:village won:false",
        hero: "Idris Male Mage Some(WarAxe) Some(PlateArmour)",
        pack: "Potion*12 Bread*6 Water*8 FireBomb*1 Ether*4 - GreatPotion*3 MightDraught*1",
        state: "Easy Archipelago, sight (10, 7), haven 59 48, won 112/112, ticks 0, forge \
            93FEE61A, story 008923E2, errands F9AB19BE, actors B465426B, piles 50479ACB, \
            floor 1C2AD58C, marks 491BE95B, charts 11ACB7C4",
        terrain: 0x0CC8_6F93,
        sites: 0xE424_7EBA,
        fog: 0xA216_CFF7,
    },
    Held {
        name: "v2-won",
        file: 0x42E6_6610,
        status: "screen:map lang:en seed:3 steps:7295 x:41 y:42 level:16 xp:10675 hp:22 \
            max_hp:97 mp:33 gold:13214 energy:41 hydration:42 quest_step:12 \
            place:ashenfell won:true",
        hero: "Briony Male Elf Some(StarBlade) Some(StarMail)",
        pack: "Potion*17 Bread*5 Water*5 WarAxe*1 Ether*10 GreatPotion*48 - Elixir*5",
        state: "Normal Continental, sight (10, 7), haven 124 71, won 315/315, ticks 0, forge \
            018C0562, story CC785771, errands 83A26860, actors CCEA2AF9, piles 8E440B21, \
            floor AE1AD53B, marks 2885A554, charts 315BB5A7",
        terrain: 0xF3C3_E071,
        sites: 0x18FC_8FFC,
        fog: 0xDD25_23EA,
    },
    Held {
        name: "v3-catacomb",
        file: 0xED66_B8F7,
        status: "screen:map lang:fr seed:3 steps:5942 x:56 y:15 level:13 xp:4134 hp:94 \
            max_hp:94 mp:15 gold:957 energy:33 hydration:74 quest_step:7 place:castle \
            won:false",
        hero: "Aldric Male Warrior Some(Arm(Arm { model: 146, form: 177 })) Some(PlateArmour)",
        pack: "Potion*18 Water*7 Bread*7 - Ether*1 GreatPotion*6 MightDraught*3 Elixir*1",
        state: "Easy Archipelago, sight (10, 7), haven 105 159, won 210/210, ticks 0, forge \
            818F41F9, story F1E8AFB8, errands B6DDFA89, actors E7285FF2, piles 6055AECC, \
            floor 160FB661, marks B5076F9D, charts CBD513A6",
        terrain: 0x0CC8_6F93,
        sites: 0xE424_7EBA,
        fog: 0x7184_662C,
    },
    Held {
        name: "v3-boss",
        file: 0xC791_9C28,
        status: "screen:combat lang:en seed:3 steps:4542 x:8 y:14 level:11 xp:131 hp:65 \
            max_hp:65 mp:38 gold:732 energy:54 hydration:36 quest_step:5 place:boss_cave \
            won:false",
        hero: "Tancred Male Mage Some(Arm(Arm { model: 155, form: 87 })) Some(ScaleArmour)",
        pack: "Potion*15 Bread*7 Water*7 GreatPotion*5 Ether*5 MightDraught*3 Elixir*2 \
            IronOre*2",
        state: "Easy Continental, sight (7, 5), haven 136 140, won 149/150, ticks 0, SandWyrm \
            8 wounds 35 cooldown 0, forge 2C366094, story BD0F5EC5, errands 190B9E43, \
            actors 99E1ACEE, piles 438DEA33, floor 64056F62, marks 563BF630, charts \
            AF05057A",
        terrain: 0xF3C3_E071,
        sites: 0x18FC_8FFC,
        fog: 0xF065_73FE,
    },
];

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
            let (hero, pack, state) = (
                unbranded(hero(game)),
                unbranded(pack(game)),
                state(game) + &adventure(game, maps),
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
            assert_eq!([hero, pack, state], [held.hero, &stowed(held.pack), held.state]);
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
            let before = player.state();
            player.advance();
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
