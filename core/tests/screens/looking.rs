//! The look command, and what the map may not hide.

use caldoria_core::content::{Animal, Enemy, Item, Person, SiteKind, Terrain, Tile, WANDERERS};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Actor, Being, Foe, Game, Pile, Stack};
use caldoria_core::{Input, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

/// The hero's place on the screen.
const CENTRE: Pos = Pos::new(21, 14);

#[track_caller]
fn panel(player: &mut Headless) -> String {
    words_in(player, 44..66)
}

/// Right-clicks the cell that is so far from the hero.
#[track_caller]
fn inspect(player: &mut Headless, dx: i16, dy: i16) -> String {
    player.input(Input::Inspect { column: (CENTRE.x + dx) as u8, row: (CENTRE.y + dy) as u8 });
    panel(player)
}

fn glyph_at(player: &mut Headless, dx: i16, dy: i16) -> char {
    player.screen();
    player.app.grid().cell(CENTRE.offset(dx, dy)).glyph().to_char()
}

fn put(game: &mut Game, dx: i16, dy: i16, being: Being) {
    game.actors.push(Actor::new(game.here().offset(dx, dy), being)).unwrap();
}

fn drop_at(game: &mut Game, dx: i16, dy: i16, item: Item) {
    let (floor, pos) = (game.floor(), game.here().offset(dx, dy));
    game.piles.push(Pile { floor, pos, stack: Stack { item, count: 2 } }).unwrap();
}

#[test]
fn the_cursor_jumps_outwards_through_what_is_shown_and_takes_no_time() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, _| {
            put(game, 0, 2, Being::Person(Person::Hermit));
            put(game, 1, 0, Being::Animal(Animal::Boar));
            put(game, 12, 0, Being::Foe(Foe::new(Enemy::Troll, 1)));
            drop_at(game, -1, -1, Item::Dagger);
        });
        let before = player.game().0.clone();
        player.press(LOOK);
        let mut tour = Vec::new();
        while tour.is_empty() || player.app.focus() != (21, 14) {
            player.press(CONFIRM);
            tour.push(panel(&mut player));
        }
        for (words, name) in tour.iter().zip(["c Boar", "% Dagger", "h Hermit"]) {
            assert!(words.starts_with(name), "{words}");
        }
        assert!(!tour.concat().contains("Troll"), "it is out of sight");
        (0..30).for_each(|_| [UP, LEFT].into_iter().for_each(|keys| player.press(keys)));
        assert_has(&panel(&mut player), &["Unexplored"]);
        assert_eq!(player.app.focus(), (0, 1));
        player.press(BACK);
        assert_eq!((player.screen_name(), player.game().0), ("map", &before));
    }
}

#[test]
fn an_enemy_shows_the_blows_that_the_fight_then_deals() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| put(game, 1, 0, Being::Foe(Foe::new(Enemy::Goblin, 2))));
    let blow = Foe::new(Enemy::Goblin, 2).attack(player.game().0.difficulty) - 4;
    let its_blow = format!("Hits for {blow}/30");
    let wanted = ["g Goblin", "Lv 2", "24/24", &its_blow, "Your blow: 4", "Steals"];
    assert_has(&inspect(&mut player, 1, 0), &wanted);
    for keys in [BACK, RIGHT, ATTACK] {
        player.press(keys);
    }
    let game = player.game().0;
    assert_eq!(game.fight.unwrap().foe().wounds, 4);
    // A theft comes with a light blow.
    assert!((30 - blow..30).contains(&game.hero.hp));
}

#[test]
fn the_word_for_danger_follows_the_enemy_and_the_heros_health() {
    let mut player = hero(Machine::Desktop);
    let scale = ["Harmless", "Easy", "Fair fight", "Dangerous", "Deadly"];
    let mut danger = |hero_level: u8, level: u8, hp: u16| {
        player.rig(|game, _| {
            game.actors.clear();
            (game.hero.level, game.hero.hp) = (hero_level, hp);
            put(game, 1, 0, Being::Foe(Foe::new(Enemy::Goblin, level)));
        });
        let words = inspect(&mut player, 1, 0);
        scale.iter().position(|word| words.contains(word)).unwrap()
    };
    let weakening: Vec<_> = (1..=30).rev().map(|hp| danger(1, 2, hp)).collect();
    assert!(weakening.is_sorted() && weakening[0] < weakening[29], "{weakening:?}");
    assert_eq!([danger(2, 1, 30), danger(1, 1, 30), danger(1, 8, 30)], [0, 1, 4]);
}

#[test]
fn ground_that_shares_a_glyph_is_named_with_its_odds_at_this_hour() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, maps| {
        for (dx, terrain) in (1..).zip([Terrain::Coast, Terrain::Plains, Terrain::River]) {
            maps.world.set_terrain(game.pos.offset(dx, 0), terrain);
        }
    });
    assert_has(&inspect(&mut player, 1, 0), &[". Coast", "8% risk", "c Crab", "p Pirate"]);
    assert_has(&inspect(&mut player, 2, 0), &[". Plains", "12% risk", "g Goblin", "l Hare"]);
    assert_has(&inspect(&mut player, 3, 0), &["~ River", "No ambushes"]);
    player.rig(|game, _| game.tally.steps = 250);
    assert_has(&inspect(&mut player, 2, 0), &["18% risk"]);
    player.input(Input::Click { column: CENTRE.x as u8 + 1, row: CENTRE.y as u8 });
    assert_has(&panel(&mut player), &[". Coast", "12% risk"]);
}

#[test]
fn a_lair_names_its_monster_but_a_castle_keeps_its_secret() {
    let mut player = hero(Machine::Desktop);
    stand_on(&mut player, SiteKind::BossCave);
    assert_has(&inspect(&mut player, 0, 0), &["Monster's lair", "from Lv 3", "& ", "Lv 5"]);
    stand_on(&mut player, SiteKind::Castle);
    let words = inspect(&mut player, 0, 0);
    assert!(words.contains("Castle") && !words.contains('&'), "{words}");
}

#[test]
fn a_secret_door_passes_for_wall() {
    let view_of = |tile: Tile| {
        let mut player = hero(Machine::Desktop);
        go_into(&mut player, SiteKind::Castle);
        player.rig(|game, maps| maps.floor.set_tile(game.here().offset(0, -1), tile));
        let words = inspect(&mut player, 0, -1);
        let jumps = [(); 8].map(|()| {
            player.press(CONFIRM);
            player.screen()
        });
        (words, jumps, player.app.grid().cell(CENTRE.offset(0, -1)))
    };
    assert!(view_of(Tile::SecretDoor).0.starts_with("▓ Wall"));
    assert_eq!(view_of(Tile::SecretDoor), view_of(Tile::Wall));
}

#[test]
fn what_has_not_been_seen_tells_nothing() {
    let mut player = hero(Machine::Desktop);
    go_into(&mut player, SiteKind::Castle);
    let nothing = inspect(&mut player, 0, -12);
    assert_has(&nothing, &["Unexplored"]);
    player.rig(|game, _| {
        game.actors.clear();
        put(game, 0, -12, Being::Key);
        drop_at(game, 0, -12, Item::Dagger);
    });
    assert_eq!(inspect(&mut player, 0, -12), nothing);
}

#[test]
fn an_item_on_the_ground_hides_neither_a_key_nor_the_stairs() {
    for machine in MACHINES {
        let mut player = hero(machine);
        go_into(&mut player, SiteKind::Castle);
        player.rig(|game, maps| {
            game.actors.clear();
            for (dx, tile) in (-1..).zip([Tile::Floor, Tile::Floor, Tile::StairsDown]) {
                maps.floor.set_tile(game.here().offset(dx, -1), tile);
                drop_at(game, dx, -1, Item::Bread);
            }
            put(game, 0, -1, Being::Key);
        });
        assert_eq!([-1, 0, 1].map(|dx| glyph_at(&mut player, dx, -1)), ['%', 'k', '>']);
        player.press(LOOK);
        player.press(UP);
        assert!(panel(&mut player).starts_with("k Key"));
    }
}

#[test]
fn every_description_fits_the_panel_in_every_language() {
    let foes = Enemy::ALL.iter().map(|&enemy| Being::Foe(Foe::new(enemy, 20)));
    let items = Item::ALL.iter().map(|&item| Being::Forage(item));
    let animals = Animal::ALL.iter().map(|&animal| Being::Animal(animal));
    let things = [Being::Key, Being::Shard, Being::Chest { rich: true, open: false }];
    let people = WANDERERS.map(Being::Person);
    let beings: Vec<_> = foes.chain(items).chain(animals).chain(things).chain(people).collect();
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Desktop, language);
        let sweep = |player: &mut Headless, reach: i16| {
            for (dx, dy) in (-reach..=reach).flat_map(|dx| (-13..=13).map(move |dy| (dx, dy))) {
                inspect(player, dx, dy);
            }
        };
        for batch in beings.chunks(49) {
            player.rig(|game, maps| {
                game.actors.clear();
                (0..).zip(batch).for_each(|(n, &it)| put(game, n % 7 - 3, n / 7 + 1, it));
                for (dy, &terrain) in (1..).zip(&Terrain::ALL[..10]) {
                    maps.world.set_terrain(game.pos.offset(0, -dy), terrain);
                }
            });
            sweep(&mut player, 3);
        }
        for kind in SiteKind::ON_LAND {
            stand_on(&mut player, kind);
            inspect(&mut player, 0, 0);
        }
        for kind in [SiteKind::Village, SiteKind::Cave, SiteKind::Castle] {
            go_into(&mut player, kind);
            player.rig(|_, maps| maps.sight.reveal_all());
            sweep(&mut player, 21);
        }
    }
}
