//! Where random games begin: at the first screen, or in a prepared save from anywhere in the story.

use caldoria_core::content::warband::Companion;
use caldoria_core::content::{
    Affix, Arm, ArmKind, Band, Brand, Class, Difficulty, Dilemma, Gender, Item, Kingdom, Person,
    Quality, Service, SiteKind, Tile, TimedQuestKind, Usage, WorldKind, key,
};
use caldoria_core::random::Rng;
use caldoria_core::rules::{
    Actor, Being, Command, Deeds, Fight, Foe, Invasion, MAX_GOLD, MAX_LEVEL, Setup, Stack,
};
use caldoria_core::save::{self, Annex, Head, Lineage, Title};
use caldoria_core::world::Site;
use caldoria_core::world::interior::floor_count;
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::{CONFIRM, UP};
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

use crate::monkey::pick;
use crate::play::Play;

pub fn start(number: u32, rng: &mut Rng) -> Headless {
    let machine = pick(rng, &MACHINES);
    let mut storage = MemoryStorage::default();
    storage.read_only = rng.percent(15);
    if number.is_multiple_of(30) {
        storage.files.insert("JUNK.LNG".to_owned(), b"not a language".to_vec());
    }
    if number % 40 == 20 {
        storage.files.insert("CALDORIA.CFG".to_owned(), "hints=peut-être ".repeat(9).into());
    }
    if number % 10 == 7 {
        return crate::below::start(number / 10, machine, storage, rng);
    }
    if number % 40 == 5 {
        return at_the_vaults(machine, storage, rng);
    }
    if number % 40 == 15 {
        return at_the_keys(storage);
    }
    if number % 40 == 35 {
        return at_the_self_test(storage, rng);
    }
    if number.is_multiple_of(10) {
        return Headless::launch(machine, None, storage);
    }
    let setup = Setup {
        name: pick(rng, &["Io", "Éliane", "Wwwwwwwwwwww"]).try_into().expect("a short name"),
        gender: pick(rng, &[Gender::Male, Gender::Female]),
        class: pick(rng, Class::ALL),
        difficulty: pick(rng, Difficulty::ALL),
        world: pick(rng, &WorldKind::ALL),
        one_life: rng.percent(20),
        ..Setup::new(rng.bits())
    };
    let mut play = Play::with(&setup, machine);
    if number % 10 == 1 {
        face_the_dark_lord(&mut play, rng);
    } else if number % 40 == 25 {
        play.enter(play.sites(SiteKind::Castle)[0], 0);
        play.stand_by(play.find(|being| being == Being::RuneDoor)[0]);
    } else {
        advance_story(&mut play, rng);
        outfit(&mut play, rng);
        make_choices(&mut play, rng);
        travel(&mut play, rng);
        play.game.dilemmas.quiet_until = 0;
        if number % 10 == 3 {
            meet_a_band(&mut play, rng);
        } else if number % 10 == 7 {
            let apt = Dilemma::ALL.iter().copied().filter(|&it| play.game.can_face(it));
            play.game.dilemmas.facing = rng.choose(apt);
        } else if number % 10 == 9 {
            stand_among_foes(&mut play, rng);
        } else if number % 10 == 6 {
            stand_in_a_set_piece(&mut play, rng);
        }
    }
    let mut player = Headless::launch(machine, rng.choose(Language::built_in()), storage);
    player.import(&file_of(&mut play)).expect("a prepared game loads");
    player
}

fn stand_in_a_set_piece(play: &mut Play, rng: &mut Rng) {
    play.enter(pick(rng, &play.sites(SiteKind::Cave)), 1);
    let floor = &play.maps.floor;
    let places = floor.set_piece().into_iter().flat_map(|room| room.rect.positions());
    let free =
        places.filter(|&pos| floor.tile(pos).info().walkable && play.game.actor_at(pos).is_none());
    if let Some((pos, visit)) = rng.choose(free).zip(play.game.visit.as_mut()) {
        visit.pos = pos;
        play.game.look_around(&mut play.maps);
    }
}

fn at_the_keys(storage: MemoryStorage) -> Headless {
    let mut player = Headless::launch(Machine::Desktop, Some(Language::ENGLISH), storage);
    player.choose("Options");
    player.press(UP);
    player.press(CONFIRM);
    player
}

fn at_the_self_test(storage: MemoryStorage, rng: &mut Rng) -> Headless {
    let mut player =
        Headless::launch(Machine::Calculator, rng.choose(Language::built_in()), storage);
    player.choose(key::MENU_OPTIONS);
    player.choose(key::OPTION_SELF_TEST);
    player
}

/// At the list of packs, one of which has a level solved in one push and another with many faults.
fn at_the_vaults(machine: Machine, mut storage: MemoryStorage, rng: &mut Rng) -> Headless {
    let pack = format!("{}\n3#|#@#|#$#|#.#|3#\n\n9#|#$@@#$#.#\n#$x #", "Été ".repeat(30));
    storage.files.insert(format!("{}.SOK", "W".repeat(28)), pack.into());
    let language = rng.choose(Language::built_in());
    let mut player = Headless::launch(machine, language, storage);
    player.choose(key::MENU_TRIALS);
    player.choose(key::VAULTS_TITLE);
    player
}

pub fn file_of(play: &mut Play) -> Vec<u8> {
    let mut head = Head::of(&play.game, &play.maps.world, Lineage::new(1), Title::new(), "");
    let mut folder = MemoryStorage::default();
    save::write(&mut folder, "X.SAV", &mut head, (&play.game, &mut play.maps, &Annex::new()))
        .expect("a save");
    folder.files.into_values().next().expect("a file")
}

fn face_the_dark_lord(play: &mut Play, rng: &mut Rng) {
    advance_story(play, rng);
    play.set_level(MAX_LEVEL);
    play.enter(play.sites(SiteKind::Ashenfell)[0], 2);
    play.stand_by(play.boss().expect("the Dark Lord"));
}

/// In a cave, on every kind of ground, with sleepers and hunters about and something to throw.
fn stand_among_foes(play: &mut Play, rng: &mut Rng) {
    play.enter(play.sites(SiteKind::Cave)[0], 0);
    play.game.tally.fights = 10;
    play.game.hero.inventory.add(Item::PoisonDart, 2);
    let here = play.game.here();
    for pos in
        play.tiles(Tile::Floor).into_iter().filter(|pos| (2..=6).contains(&pos.steps_to(here)))
    {
        let grounds = [Tile::Shallows, Tile::DryGrass, Tile::Rubble, Tile::DarkFloor, Tile::Floor];
        play.maps.floor.set_tile(pos, pick(rng, &grounds));
        if rng.percent(10) && play.game.actor_at(pos).is_none() {
            let band = pick(rng, &Band::ALL[..Band::VoidNexus as usize]);
            let place = pick(rng, &[Actor::asleep, Actor::new, Actor::hunting]);
            play.game
                .actors
                .push(place(pos, Being::Foe(Foe::heading(band, play.game.hero.level))))
                .ok();
        }
    }
}

fn meet_a_band(play: &mut Play, rng: &mut Rng) {
    let band = Foe::heading(pick(rng, Band::ALL), play.game.hero.level);
    let affixes = [Some(pick(rng, Affix::ALL)).filter(|_| rng.percent(50)), None];
    play.game.fight = Some(Fight::against(Foe { affixes, ..band }, None));
}

fn advance_story(play: &mut Play, rng: &mut Rng) {
    play.set_level(pick(rng, &[1, 1, 3, 7, 12, 16, 40, MAX_LEVEL - 1, MAX_LEVEL]));
    let progress = pick(rng, &[0, 40, 70, 100]);
    if progress == 0 {
        return;
    }
    play.game.story.sworn = true;
    for realm in &mut play.game.story.deeds {
        let [audience, boss_slain, guardian_slain] = [(); 3].map(|()| rng.percent(progress));
        let pledged = audience && boss_slain && rng.percent(progress);
        let shard = guardian_slain && rng.percent(50);
        *realm = Deeds { audience, boss_slain, pledged, guardian_slain, shard };
    }
    let mut villages = play.sites(SiteKind::Village);
    rng.shuffle(&mut villages);
    for &village in &villages[..rng.below(9) as usize] {
        play.enter(village, 0);
        play.talk_to(Person::Elder);
        play.run(Command::Request(Service::SideQuest));
    }
    play.game.warband.companions =
        Companion::ALL[3..pick(rng, &[3, 4, 6])].iter().copied().collect();
    play.game.tally.steps = pick(rng, &[0, 230, 5_000, 999_000]);
    stir_the_realm(play, &villages, rng);
}

fn stir_the_realm(play: &mut Play, villages: &[Site], rng: &mut Rng) {
    play.game.realm.reputation = [(); 6].map(|()| pick(rng, &[-100, -20, 0, 0, 20, 100]));
    for &kind in TimedQuestKind::ALL {
        play.enter(pick(rng, villages), 0);
        play.talk_to(kind.info().giver);
        if rng.percent(40) {
            play.run(Command::Request(Service::TimedQuest(kind)));
        }
    }
    play.teleport(play.game.pos);
    let taken =
        villages.iter().take(if play.game.difficulty == Difficulty::Peaceful { 0 } else { 3 });
    play.game.realm.invasions = taken.map(|it| Invasion { village: it.pos, raiders: 4 }).collect();
}

fn any_arm(rng: &mut Rng) -> Option<Item> {
    let (kind, kingdom) = (pick(rng, ArmKind::ALL), pick(rng, &Kingdom::ALL));
    let arm = Arm::new(kind, kingdom, pick(rng, Quality::ALL), rng.bits() as u8)?;
    Some(Item::Arm(arm.branded(pick(rng, Brand::ALL)).unwrap_or(arm)))
}

/// Some are left waiting.
fn make_choices(play: &mut Play, rng: &mut Rng) {
    play.game.build.found = pick(rng, &[0, 2, 6]);
    for _ in 0..pick(rng, &[0, 4, 30, 30]) {
        if let Some(&talent) = rng.pick(&play.game.talent_offer()) {
            play.run(Command::Learn(talent));
        }
        if let Some(&relic) = rng.pick(&play.game.relic_offer()) {
            play.run(Command::Wear(relic, None));
        }
    }
}

fn outfit(play: &mut Play, rng: &mut Rng) {
    let items: Vec<_> = (0..pick(rng, &[0, 3, 8, 8]))
        .map(|_| {
            let arm = any_arm(rng).filter(|_| rng.percent(25));
            (arm.unwrap_or(pick(rng, Item::ALL)), pick(rng, &[1, 4, Stack::MOST]))
        })
        .collect();
    play.carry(&items);
    for &item in Item::ALL.iter().filter(|_| items.len() == 3) {
        play.game.hero.inventory.pouch.add(item, pick(rng, &[0, 1, 1, Stack::MOST]));
    }
    let hero = &mut play.game.hero;
    let any = |rng: &mut Rng, suits: fn(Usage) -> bool| {
        rng.choose(Item::ALL.iter().copied().filter(|item| suits(item.info().usage)))
    };
    hero.gold = pick(rng, &[0, 20, 500, MAX_GOLD]);
    hero.xp = pick(rng, &[0, hero.xp_needed() - 1]);
    if hero.level > 1 {
        hero.weapon = any(rng, |usage| matches!(usage, Usage::Weapon { .. }));
        hero.armour = any(rng, |usage| matches!(usage, Usage::Armour { .. }));
        match any_arm(rng).map(|arm| (arm, arm.info().usage)) {
            Some((arm, Usage::Shield { .. })) => hero.shield = Some(arm),
            Some((arm, _)) => hero.weapon = Some(arm),
            None => {}
        }
        (hero.sharpenings, hero.temperings) = (hero.level, pick(rng, &[0, hero.level]));
    }
    if rng.percent(15) {
        (hero.hp, hero.mp, hero.energy, hero.hydration) = (hero.hp.min(9), 0, 12, 3);
    }
}

fn travel(play: &mut Play, rng: &mut Rng) {
    use SiteKind::*;
    let kind =
        pick(rng, &[Village, Village, Castle, Castle, Ashenfell, Harbour, Cave, BossCave, Camp]);
    let site = pick(rng, &play.sites(kind));
    if floor_count(kind) == 0 {
        return play.teleport(site.pos);
    }
    // The stairs take steps, which a starving hero might not survive.
    let hero = play.game.hero.clone();
    play.refresh();
    play.enter(site, rng.below(floor_count(kind).into()) as u8);
    play.game.hero = hero;
    let sights = [play.find(|_| true), play.tiles(Tile::NoticeBoard)].concat();
    if let Some(&sight) = rng.pick(&sights) {
        play.stand_by(sight);
    }
}
