//! What each kind of ground does to a fight, and that the preview knows it.

use caldoria_core::content::{
    Band, Class, Condition, Difficulty, Enemy, Ground, Item, Terrain, Tile,
};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{
    Being, Command, Event, Fate, Fight, FightEvent, Foe, Magic, Missile, Move,
};

use super::{LEVEL, band, blows_taken, hound};
use crate::EAST;
use crate::fight::hero;
use crate::play::Play;

fn fight_on(class: Class, foes: &[Foe], under_hero: Tile, under_foes: Tile) -> Play {
    let mut play = Play::on_floor(class, &["...", "@h.", "..."], foes);
    play.lay(under_hero, under_foes);
    play.run(EAST);
    play
}

fn burning(play: &Play) -> Vec<bool> {
    play.fight_now().combatants[..3].iter().map(|it| it.is_under(Condition::Burn)).collect()
}

#[test]
fn water_carries_storm_to_every_foe_in_it_and_weakens_their_blows() {
    let [(dry, dry_blow), (wet, wet_blow)] = [Tile::Floor, Tile::Shallows].map(|tile| {
        let play = fight_on(Class::Mage, &[band(Band::StrayDogs)], Tile::Floor, tile);
        (
            play.fight_now().preview(Move::Magic, &play.game).spread,
            play.fight_now().threat(&play.game),
        )
    });
    assert!(dry[2] < dry[1] && wet_blow < dry_blow);
    assert_eq!([wet[1], wet[2]], [(dry[1] * 3).div_ceil(2); 2]);
}

#[test]
fn nothing_burns_in_water_and_in_dry_grass_all_do() {
    for (tile, expected) in [
        (Tile::Shallows, [false, false, false]),
        (Tile::Floor, [false, true, false]),
        (Tile::DryGrass, [false, true, true]),
    ] {
        let mut play = fight_on(Class::Warrior, &[band(Band::StrayDogs)], Tile::Floor, tile);
        play.carry(&[(Item::Pitch, 1)]);
        play.run(Command::Use(0));
        assert_eq!(burning(&play), expected, "{tile:?}");
    }
}

#[test]
fn fire_sets_dry_grass_alight_and_reaches_a_hero_who_stands_in_it() {
    for (under_hero, is_caught) in [(Tile::Floor, false), (Tile::DryGrass, true)] {
        let pack = Foe::heading(Band::StrayDogs, LEVEL + 6);
        let mut play = fight_on(Class::Mage, &[pack], under_hero, Tile::DryGrass);
        play.game.hero.temperings = 50;
        play.run(Command::Fight(Move::Skill));
        assert_eq!(burning(&play), [is_caught, true, true]);
    }
}

#[test]
fn rubble_covers_whoever_stands_on_it() {
    let blows = |under_hero, under_foes| {
        let play = fight_on(Class::Warrior, &[], under_hero, under_foes);
        [play.fight_now().threat(&play.game), play.fight_now().damage_of(Move::Attack, &play.game)]
    };
    let (open, covered) = (blows(Tile::Floor, Tile::Floor), |blow: u16| blow - (blow + 2) / 4);
    assert_eq!(blows(Tile::Rubble, Tile::Floor), [covered(open[0]), open[1]]);
    assert_eq!(blows(Tile::Floor, Tile::Rubble), [open[0], covered(open[1])]);
}

#[test]
fn darkness_helps_the_hero_s_first_move_and_gives_foes_one_ambush() {
    let mut play = fight_on(Class::Warrior, &[], Tile::DarkFloor, Tile::Floor);
    let first = play.damage(Move::Attack);
    play.fresh(Move::Guard);
    assert_eq!(first, (play.damage(Move::Attack) * 3).div_ceil(2));

    for (tile, ambushes) in [(Tile::Floor, 0), (Tile::DarkFloor, 1)] {
        let mut play = Play::warrior_on(&["@hh", "..."]);
        play.lay(Tile::Floor, tile);
        assert_eq!(blows_taken(&play.await_fight()).len(), ambushes);
    }
}

#[test]
fn the_ground_counts_in_the_open_too_and_the_fight_tells_its_rule() {
    for (terrain, ground) in [
        (Terrain::River, Ground::Water),
        (Terrain::Mountain, Ground::Rubble),
        (Terrain::DenseForest, Ground::Dark),
    ] {
        let mut play = hero(Class::Warrior, Difficulty::Normal);
        play.pave(terrain);
        play.summon(Being::Foe(hound()), 1);
        let rule = Event::InFight(Enemy::WildDog, FightEvent::Explained(ground.info().rule));
        assert!(play.run(EAST).contains(&rule));
    }
}

/// A preview leaves out what the hero has not learnt.
fn every_weakness() -> Magic {
    let mut play = hero(Class::Mage, Difficulty::Kids);
    for &enemy in Enemy::ALL {
        play.set_level(5);
        play.game.hero.temperings = 200;
        play.game.fight = Some(Fight::against(Foe::lone(enemy, 30), None));
        play.run(Command::Fight(Move::Magic));
        assert!(play.game.has_studied(enemy));
    }
    play.game.magic
}

#[test]
fn the_preview_is_the_outcome_wherever_and_however_a_fight_begins() {
    const TILES: [Tile; 5] =
        [Tile::Floor, Tile::Shallows, Tile::DryGrass, Tile::Rubble, Tile::DarkFloor];
    const FLOORS: [[&str; 2]; 4] =
        [["@h.h", "...."], ["@z.h", "#..."], ["@..h", "#..h"], ["@.z.", "...w"]];
    let lore = every_weakness();
    let (mut rng, mut rounds) = (Rng::new(14, Purpose::Combat), 0);
    for (&class, rows) in Class::ALL.iter().flat_map(|class| FLOORS.map(|rows| (class, rows))) {
        let mut play = Play::on_floor(class, &rows, &[]);
        play.game.magic = lore;
        let start = play.game.clone();
        for _ in 0..60 {
            play.game = start.clone();
            play.carry(&[(Item::StormJar, 3), (Item::Pitch, 3), (Item::Acid, 3)]);
            let foe = band(*rng.pick(&Band::ALL[..Band::VoidNexus as usize]).unwrap());
            play.game.actors[0].being = Being::Foe(foe);
            play.lay(*rng.pick(&TILES).unwrap(), *rng.pick(&TILES).unwrap());
            if let Some(mark) = play.game.mark(&play.maps) {
                let (missile, fight) =
                    (Missile::Thrown(rng.below(3) as u8), play.game.fight_with(mark, &play.maps));
                let foretold = fight.unwrap().after_shot(missile, &play.game).1;
                let events = play.run(Command::Shoot(missile));
                assert!(play.game.fight == foretold, "{events:?}");
            } else {
                play.run(EAST);
            }
            while let Some(fight) = play.game.fight.filter(|_| play.game.fate == Fate::Alive) {
                let moves = [
                    Move::Attack,
                    Move::Magic,
                    Move::Skill,
                    Move::Guard,
                    Move::Use(0),
                    Move::Use(1),
                ];
                let choice = rng
                    .choose(moves.into_iter().filter(|&it| fight.allows(it, &play.game).is_ok()));
                let preview = fight.preview(choice.unwrap(), &play.game);
                let events = play.run(Command::Fight(choice.unwrap()));
                let was_heavy =
                    events.iter().any(|it| matches!(it, Event::Hurt { heavy: true, .. }));
                if !was_heavy && preview.end.is_none() {
                    assert_eq!(
                        (play.game.hero.hp, play.game.fight),
                        (preview.hp, Some(preview.fight))
                    );
                    rounds += 1;
                }
            }
        }
    }
    assert!(rounds > 1_000, "{rounds}");
}
