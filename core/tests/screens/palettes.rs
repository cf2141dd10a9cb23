//! Each palette can be read, and nothing on a map is told from another thing by hue alone.

use std::collections::BTreeSet;

use caldoria_core::content::{
    Animal, Colour, Enemy, Home, Item, Palette, Person, Scheme, SiteKind, Terrain, Tile, WANDERERS,
};
use caldoria_core::geometry::Pos;
use caldoria_core::gfx::{Cell, SCREEN, Shade};
use caldoria_core::rules::{Actor, Being, Foe};
use caldoria_core::screens::looks;
use caldoria_core::screens::map_letters::MapLetters;
use caldoria_core::world::Scratch;
use caldoria_core::world::interior::{Floor, SpawnKind, floor_count};
use caldoria_core::{BUILT_IN_ASSETS, CalcKey, Key, Machine};
use caldoria_headless::{Headless, MACHINES};

use crate::eyesight::{EYES, NORMAL};
use crate::staging::*;

/// Inks or papers this far apart in luminance are clearly different.
const CLEAR: f32 = 1.5;

/// WCAG's level AA: the least contrast of text, and of a symbol.
const TEXT: f32 = 4.5;
const SYMBOL: f32 = 3.0;

/// High contrast holds even symbols and greyed-out choices to the ratio of text.
fn least_ratio(usual: f32, scheme: Scheme) -> f32 {
    if scheme == Scheme::HighContrast { TEXT } else { usual }
}

/// What can share a map: each cell, under a name for what it does.
type Legend = Vec<(String, Cell)>;

fn add(legend: &mut Legend, beings: impl IntoIterator<Item = Being>) {
    legend.extend(beings.into_iter().map(|being| match being {
        Being::Forage(_) => ("an item".to_owned(), looks::being(being, &MapLetters::new())),
        _ => (format!("{being:?}"), looks::being(being, &MapLetters::new())),
    }));
}

fn foes(is_at_home: impl Fn(Home) -> bool) -> impl Iterator<Item = Being> {
    let locals = Enemy::ALL.iter().filter(move |enemy| is_at_home(enemy.info().home));
    locals.map(|&enemy| Being::Foe(Foe::new(enemy, 1)))
}

fn behaviour(tile: Tile) -> String {
    let info = tile.info();
    match info.usable || tile.is_way_out() || tile == Tile::LockedDoor {
        true => format!("{tile:?}"),
        false => format!("a tile, walkable {}, opaque {}", info.walkable, info.opaque),
    }
}

/// The overworld and every floor of a world, remembered and in sight, by day and by night.
fn legends() -> Vec<Legend> {
    let lights = [(false, 0), (false, 1), (true, 1)];
    let always = || vec![("the hero".to_owned(), looks::HERO), ("an item".to_owned(), looks::PILE)];
    let mut legends = Vec::from(lights.map(|(is_night, sight)| {
        let mut legend = always();
        let ground = Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Site);
        legend.extend(ground.map(|it| (format!("{it:?}"), looks::terrain(it, is_night)[sight])));
        legend.extend(SiteKind::ON_LAND.map(|kind| (format!("{kind:?}"), looks::site(kind))));
        add(&mut legend, foes(|home| matches!(home, Home::Land(_))));
        add(&mut legend, Animal::ALL.iter().map(|&animal| Being::Animal(animal)));
        add(&mut legend, WANDERERS.map(Being::Person));
        add(&mut legend, [Being::Forage(Item::Herb)]);
        legend
    }));
    let player = hero(Machine::Desktop);
    let (mut floor, mut scratch) = (Box::new(Floor::new()), Box::new(Scratch::new()));
    for site in player.game().1.world.sites() {
        for level in 0..floor_count(site.kind) {
            floor.generate(7, site, level, &BUILT_IN_ASSETS, &mut scratch);
            let mut folk = always();
            for spawn in floor.spawns() {
                let boss = match site.kind {
                    SiteKind::Ashenfell => Enemy::DarkLord,
                    _ => site.kingdom.guardian(),
                };
                let chests = [false, true].map(|open| Being::Chest { rich: false, open });
                match spawn.kind {
                    SpawnKind::Person(person) => add(&mut folk, [Being::Person(person)]),
                    SpawnKind::Chest { .. } => add(&mut folk, chests),
                    SpawnKind::Key => add(&mut folk, [Being::Key]),
                    SpawnKind::RuneDoor => add(&mut folk, [Being::RuneDoor]),
                    SpawnKind::Shard => add(&mut folk, [Being::Shard]),
                    SpawnKind::Boss => add(&mut folk, [Being::Foe(Foe::new(boss, 1))]),
                    SpawnKind::Enemy | SpawnKind::Elite | SpawnKind::Sleeper { .. } => {}
                }
            }
            add(&mut folk, foes(|home| !matches!(home, Home::Land(_) | Home::Lair)));
            let tiles: BTreeSet<_> =
                floor.bounds().positions().map(|it| floor.tile(it) as u8).collect();
            let palette = Palette::of(site.kind, site.kingdom, site.ground);
            legends.extend(lights.map(|(is_night, sight)| {
                let tiles = tiles.iter().filter_map(|&byte| Tile::from_byte(byte));
                let cell =
                    |tile: Tile| looks::tile(tile, tile.colour_in(&palette), is_night)[sight];
                tiles.map(|tile| (behaviour(tile), cell(tile))).chain(folk.clone()).collect()
            }));
        }
    }
    legends
}

#[test]
fn every_ink_can_be_read_on_black_even_when_dimmed() {
    for &scheme in Scheme::ALL {
        let least = if scheme == Scheme::HighContrast { 7.0 } else { 4.5 };
        for colour in Colour::ALL.into_iter().filter(|colour| !colour.is_paper()) {
            for steps in [0, 1] {
                let ratio = NORMAL.contrast(Shade::of(colour).darker(steps), Shade::BLACK, scheme);
                assert!(ratio >= least, "{scheme:?}: {colour:?}, {steps} darker, is {ratio}:1");
            }
        }
    }
}

#[test]
fn every_glyph_of_a_map_stands_out_from_its_paper() {
    let mut faults = BTreeSet::new();
    let cells = legends().concat().into_iter();
    for (name, cell) in
        cells.flat_map(|(name, cell)| [(name.clone(), cell), (name, looks::glowing(cell))])
    {
        for &scheme in Scheme::ALL.iter().filter(|_| cell.glyph().to_char() != ' ') {
            let ratio = NORMAL.contrast(cell.ink(), cell.paper(), scheme);
            if ratio < least_ratio(SYMBOL, scheme) {
                faults.insert(format!("{scheme:?}: {name} is {ratio:.2}:1"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn things_that_share_a_map_and_a_glyph_differ_in_luminance_to_every_eye() {
    let (mut faults, mut pairs) = (BTreeSet::new(), BTreeSet::new());
    for legend in legends() {
        for (index, (name, cell)) in legend.iter().enumerate() {
            let twins =
                legend[..index].iter().filter(|it| it.0 != *name && it.1.glyph() == cell.glyph());
            for (other, twin) in twins {
                pairs.insert((name.clone(), other.clone()));
                for (&scheme, eye) in Scheme::ALL.iter().flat_map(|it| EYES.map(|eye| (it, eye))) {
                    let inks = eye.contrast(cell.ink(), twin.ink(), scheme);
                    let ratio = inks.max(eye.contrast(cell.paper(), twin.paper(), scheme));
                    if ratio < CLEAR {
                        faults.insert(format!(
                            "{scheme:?}, {}: {name} and {other}, {ratio:.2}",
                            eye.name
                        ));
                    }
                }
            }
        }
    }
    assert!(pairs.contains(&("River".to_owned(), "Ocean".to_owned())));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_colour_blind_palette_keeps_good_news_from_bad() {
    let nearest = |scheme: Scheme| {
        let pairs = [
            (Colour::Lime, Colour::Orange),
            (Colour::Lime, Colour::Yellow),
            (Colour::Green, Colour::Red),
        ];
        let distances = EYES
            .iter()
            .flat_map(|eye| pairs.map(|(good, bad)| eye.distance(good.into(), bad.into(), scheme)));
        distances.fold(1.0, f32::min)
    };
    assert!(nearest(Scheme::ColourBlind) > 0.4, "{}", nearest(Scheme::ColourBlind));
    assert!(nearest(Scheme::Default) < 0.4, "the test can fail");
}

/// Checks each word on the screen. Backdrops and pictures, which nobody need read, have none.
fn check_text(player: &mut Headless, faults: &mut BTreeSet<String>) {
    player.screen();
    let cell = |pos: Pos| player.app.grid().cell(pos);
    let is_letter = |pos: Pos| cell(pos).glyph().to_char().is_ascii_alphanumeric();
    for pos in SCREEN.positions().filter(|&pos| is_letter(pos) && is_letter(pos.offset(1, 0))) {
        let (ink, paper) = (cell(pos).ink(), cell(pos).paper());
        let is_map = pos.x < 43 && ["map", "look"].contains(&player.screen_name());
        for &scheme in Scheme::ALL.iter().filter(|_| ink != ink.darker(2) && !is_map) {
            let ratio = NORMAL.contrast(ink, paper, scheme);
            let is_greyed_out = ink == Shade::of(Colour::Slate) && paper != Shade::BLACK;
            if ratio < least_ratio(if is_greyed_out { SYMBOL } else { TEXT }, scheme) {
                let screen = player.screen_name();
                faults.insert(format!("{scheme:?}: row {} of {screen} is {ratio:.2}:1", pos.y));
            }
        }
    }
}

#[test]
fn the_text_of_the_screens_stands_out_from_its_paper() {
    let (mut player, mut faults, mut screens) =
        (hero(Machine::Desktop), BTreeSet::new(), BTreeSet::new());
    let mut tour = |player: &mut Headless, opener: Key| {
        for key in [opener, Key::Down, Key::Down, Key::Right, Key::Down, Key::Escape] {
            player.press((key, CalcKey::Exit));
            check_text(player, &mut faults);
            screens.insert(player.screen_name());
        }
    };
    for letter in "icqshmtoxbnp".chars() {
        tour(&mut hero(Machine::Desktop), Key::Char(letter));
    }
    for opener in [Key::Tab, Key::Escape] {
        tour(&mut player, opener);
    }
    for being in [Being::Person(Person::Trader), Being::Foe(Foe::new(Enemy::Rat, 1))] {
        let mut player = hero(Machine::Desktop);
        player.rig(|game, _| game.actors.extend([Actor::new(game.pos.offset(1, 0), being)]));
        tour(&mut player, Key::Right);
    }
    stand_on(&mut player, SiteKind::Harbour);
    tour(&mut player, Key::Enter);
    assert!(screens.len() >= 16, "{screens:?}");
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_palette_is_chosen_in_the_options_and_remembered() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        player.choose("Options");
        player.choose("Palette");
        let mut player = player.relaunch();
        player.choose("Options");
        assert_has(&player.screen(), &["Green phosphor"]);
    }
}
