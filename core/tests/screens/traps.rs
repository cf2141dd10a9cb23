//! Traps and set pieces are shown, named and explained, and journeys leave them to the player.

use caldoria_core::content::{Difficulty, SiteKind, Tile, key};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::rules::{Being, Game, Maps};
use caldoria_core::world::interior::{Room, SetPiece};
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, Label, MACHINES};

use crate::staging::*;

const START: Pos = Pos::new(2, 2);
const TRAP: Pos = Pos::new(4, 2);

fn in_a_cave(machine: Machine, language: Language) -> Headless {
    let mut player = hero_in(machine, language);
    player.rig(|game, _| game.difficulty = Difficulty::Peaceful);
    go_into(&mut player, SiteKind::Cave);
    player
}

/// A corridor that runs east from the hero to the way out, with a tile in it.
fn corridor(game: &mut Game, maps: &mut Maps, tile: Tile) {
    maps.floor.reset(12, 5, Pos::new(9, 2), None);
    Rect::new(2, 2, 7, 1).positions().for_each(|pos| maps.floor.set_tile(pos, Tile::Floor));
    maps.floor.set_tile(maps.floor.entrance(), Tile::Exit);
    maps.floor.set_tile(TRAP, tile);
    game.actors.clear();
    game.visit.as_mut().unwrap().pos = START;
    maps.sight.reveal_all();
}

/// Looks at the trap's tile, and gives the side panel.
fn look(player: &mut Headless) -> String {
    [LOOK, RIGHT, RIGHT].into_iter().for_each(|key| player.press(key));
    let words = words_in(player, 44..66);
    player.press(BACK);
    words
}

fn plain(label: impl Label, player: &Headless) -> String {
    label.words(player.app.language())
}

#[test]
fn look_explains_every_device_and_names_every_room_in_both_languages() {
    for language in Language::built_in() {
        let mut player = in_a_cave(Machine::Calculator, language);
        let tiles = Tile::ALL.iter().filter(|&&tile| tile as u8 >= Tile::Spikes as u8);
        for (&tile, piece) in tiles.zip(SetPiece::ALL.iter().cycle()) {
            player.rig(|game, maps| {
                corridor(game, maps, tile);
                maps.floor.push_room(Room { rect: Rect::new(3, 2, 4, 1), kind: piece.kind });
            });
            let (info, room) = (tile.info(), piece.kind.info());
            let wanted = [info.name, info.about, room.name].map(|key| plain(key, &player));
            assert_has(&look(&mut player), &wanted.each_ref().map(String::as_str));
        }
    }
}

#[test]
fn look_gives_a_trap_s_figures() {
    let mut player = in_a_cave(Machine::Desktop, Language::ENGLISH);
    player.rig(|game, maps| {
        corridor(game, maps, Tile::Spikes);
        game.difficulty = Difficulty::Normal;
    });
    assert_has(&look(&mut player), &["You: -8 HP. A foe: -50%.", "Bleed in the next fight"]);
    player.press(RIGHT);
    player.press(RIGHT);
    assert_has(&words_in(&mut player, 44..66), &["Spike trap! You lose 8 HP."]);
    assert_has(&words_in(&mut player, 0..43), &["^ Bleed"]);
}

#[test]
fn a_journey_stops_at_a_trap_in_the_only_way_and_goes_on_if_told_to() {
    for (machine, language) in MACHINES.into_iter().zip(Language::built_in()) {
        let mut player = in_a_cave(machine, language);
        for &tile in Tile::ALL.iter().filter(|tile| tile.is_hazard()) {
            player.rig(|game, maps| corridor(game, maps, tile));
            player.press(WAY_OUT);
            assert_eq!(player.screen_name(), "ask", "{tile:?}");
            let name = plain(tile.info().name, &player);
            assert_has(&words_in(&mut player, 0..66), &[&name]);
            player.press(BACK);
            assert_eq!(player.game().0.here(), START);
        }
        player.rig(|game, maps| corridor(game, maps, Tile::Darts));
        player.press(WAY_OUT);
        player.choose(key::ASK_STEP_ON);
        assert_eq!(player.game().0.here(), TRAP);
        player.press(WAY_OUT);
        assert!(player.game().0.visit.is_none());
    }
}

#[test]
fn explore_stops_at_the_set_piece_names_it_and_leaves_it_whole() {
    for (machine, language) in MACHINES.into_iter().zip(Language::built_in()) {
        let mut player = in_a_cave(machine, language);
        let floor = &player.game().1.floor;
        let (room, door) = (*floor.set_piece().unwrap(), floor.set_piece_door().unwrap());
        let contents = |player: &Headless| {
            let (game, maps) = player.game();
            let at = |pos| (maps.floor.tile(pos), game.being_at(pos));
            room.rect.positions().map(at).collect::<Vec<(Tile, Option<Being>)>>()
        };
        let (before, mut was_at_door) = (contents(&player), false);
        let [name, about] =
            [room.kind.info().name, room.kind.info().about].map(|it| plain(it, &player));
        for _ in 0..40 {
            player.press(EXPLORE);
            match player.screen_name() {
                "places" => break,
                "map" if player.game().0.here() == door => {
                    assert_has(&words_in(&mut player, 44..66), &[&name, &about]);
                    was_at_door = true;
                }
                "map" => {}
                _ => player.press(BACK),
            }
        }
        assert_eq!((player.screen_name(), was_at_door), ("places", true));
        assert_has(&words_in(&mut player, 0..66), &[&name]);
        assert_eq!(contents(&player), before);
    }
}
