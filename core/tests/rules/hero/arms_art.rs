//! The pictures of generated arms, and the heraldry that they bear.

use std::collections::{HashMap, HashSet};

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Arm, ArmKind, Family, Heraldry, Item, Kingdom, Quality};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::gfx::arms::{self, HEIGHT, WIDTH};
use caldoria_core::gfx::{Cell, Grid, SCREEN};

const FRAME: Rect = Rect::new(4, 4, WIDTH, HEIGHT);

/// The first form of each type, kingdom and quality.
fn models() -> impl Iterator<Item = Arm> {
    ArmKind::ALL.iter().flat_map(|&kind| {
        Kingdom::ALL.into_iter().flat_map(move |kingdom| {
            Quality::ALL.iter().filter_map(move |&quality| Arm::new(kind, kingdom, quality, 0))
        })
    })
}

fn forms(model: Arm) -> impl Iterator<Item = Arm> {
    (0..=u8::MAX)
        .filter_map(move |form| Arm::new(model.kind(), model.kingdom(), model.quality(), form))
}

fn picture(grid: &mut Grid, arm: Arm, seed: u32) -> Vec<Cell> {
    grid.fill(FRAME, Cell::BLANK);
    arms::draw(grid, &BUILT_IN_ASSETS, FRAME.corner(), arm, seed);
    FRAME.positions().map(|pos| grid.cell(pos)).collect()
}

#[test]
fn every_model_has_256_forms_before_colour_and_no_two_arms_share_a_picture() {
    let (mut grid, mut pictures, mut outlines) = (Grid::new(), HashSet::new(), HashMap::new());
    for model in models() {
        let mut shapes = HashSet::new();
        for arm in forms(model) {
            let cells = picture(&mut grid, arm, 7);
            let shape: String = cells.iter().map(|cell| cell.glyph().to_char()).collect();
            let colours: Vec<_> = cells.iter().map(|cell| (cell.ink(), cell.paper())).collect();
            let kind = *outlines.entry(shape.clone()).or_insert(arm.kind());
            assert_eq!(kind, arm.kind(), "two types look alike without colour");
            assert!(pictures.insert((shape.clone(), colours)), "{arm:?} repeats a picture");
            shapes.insert(shape);
        }
        assert_eq!(shapes.len(), 256, "{:?} of {:?}", model.kind(), model.kingdom());
    }
    let is_stray = |pos: Pos| !FRAME.contains(pos) && grid.cell(pos) != Cell::BLANK;
    assert!(!SCREEN.positions().any(is_stray), "a picture has left its frame");
}

#[test]
fn every_picture_bears_its_kingdoms_emblem_and_no_other() {
    let mut grid = Grid::new();
    for (seed, arm) in (0..).zip(models()) {
        let cells = picture(&mut grid, arm, seed);
        for kingdom in Kingdom::ALL {
            let emblem = arms::emblem(Heraldry::of(kingdom, seed));
            assert_eq!(cells.contains(&emblem), kingdom == arm.kingdom(), "{arm:?}");
        }
    }
}

#[test]
fn kingdoms_share_no_shape_or_colour_and_worlds_differ() {
    let mut worlds = HashSet::new();
    for seed in 0..100 {
        let [a, b, c] = Kingdom::ALL.map(|kingdom| Heraldry::of(kingdom, seed));
        for (a, b) in [(a, b), (b, c), (a, c)] {
            assert!(a.shape != b.shape && a.field != b.field && a.charge != b.charge);
        }
        worlds.insert(format!("{a:?}{b:?}{c:?}"));
    }
    assert!(worlds.len() > 95);
}

#[test]
fn each_culture_makes_its_own_types() {
    use {ArmKind::*, Kingdom::*};
    let made = |family, kingdom| -> Vec<_> {
        let is_made = |&kind: &ArmKind| {
            Arm::new(kind, kingdom, Quality::Low, 0).is_some_and(|arm| arm.family() == family)
        };
        ArmKind::ALL.iter().copied().filter(is_made).collect()
    };
    for family in [Family::Slashing, Family::Heavy, Family::Short, Family::Long] {
        assert_eq!([made(family, Ironhold).len(), made(family, Sandhaven).len()], [5, 5]);
    }
    assert_eq!(made(Family::Slashing, Verdania), []);
    assert_eq!(made(Family::Heavy, Verdania), [Club, Axe, Mace]);
    assert_eq!(made(Family::Shield, Ironhold), [Buckler, Heater, Kite, Pavise, Tower]);
    assert_eq!(made(Family::Shield, Sandhaven), [Buckler, Heater, Kite]);
    assert_eq!(made(Family::Shield, Verdania), [Buckler, LongShield]);
}

#[test]
fn the_numbers_that_a_save_may_hold_are_those_of_real_items() {
    let read: Vec<_> =
        (0..=u32::from(u16::MAX)).filter_map(|number| Item::try_from(number).ok()).collect();
    let arms = models().flat_map(forms).map(Item::Arm);
    assert!(read.iter().copied().eq(Item::ALL.iter().copied().chain(arms)));
    assert!(read.iter().all(|&item| Item::try_from(u32::from(item.id())) == Ok(item)));
}
