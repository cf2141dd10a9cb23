//! The files that a folder starts with.

use caldoria_core::Machine;
use caldoria_core::content::Difficulty;
use caldoria_core::rules::{Game, Maps, Setup};
use caldoria_core::save;
use caldoria_headless::{Headless, MemoryStorage};

const IN_BOSS_FIGHT: &[u8] = include_bytes!("../../../../saves/v3-boss.sav");

fn newcomer(setup: Setup) -> Vec<u8> {
    let mut player = Headless::new(Machine::Desktop);
    player.begin(setup);
    player.export()
}

/// Another hero, who stands beside the Sand Wyrm.
fn challenger(game_id: u32, change: fn(&mut Game)) -> Vec<u8> {
    let (mut folder, mut maps) = (MemoryStorage::default(), Box::<Maps>::default());
    folder.files.insert("X.SAV".into(), IN_BOSS_FIGHT.to_vec());
    let mut loaded = save::load(&mut folder, "X.SAV", &mut maps).unwrap();
    (loaded.head.lineage, loaded.game.fight) = (save::Lineage::new(game_id), None);
    change(&mut loaded.game);
    loaded.game.hero.hp = loaded.game.hero.stats().hp;
    loaded.head.summary.level = loaded.game.hero.level;
    loaded.write(&mut folder, "X.SAV", &mut maps).unwrap();
    folder.files.remove("X.SAV").unwrap()
}

fn weaken(game: &mut Game) {
    let hero = &mut game.hero;
    (hero.level, hero.sharpenings, hero.temperings, hero.armour) = (2, 0, 0, None);
}

pub fn files(seed: u64) -> Vec<(&'static str, Vec<u8>)> {
    let setup = Setup::new(seed as u32);
    let all = [
        ("WALKER.SAV", newcomer(Setup { difficulty: Difficulty::Peaceful, ..setup.clone() })),
        ("STRONG.SAV", challenger(1, |game| game.hero.level = 60)),
        ("WEAK.SAV", challenger(2, weaken)),
        ("ONELIFE.SAV", newcomer(Setup { one_life: true, difficulty: Difficulty::Hard, ..setup })),
        ("CALD1A.SAV", include_bytes!("../../../../saves/v2-village.sav").to_vec()),
    ];
    // With few heroes, each has many branches.
    let wanted = (0..3).map(|offset| (2 * seed as usize + offset) % all.len());
    wanted.map(|index| all[index].clone()).collect()
}
