//! The `atlas` command: a whole world, without its fog.

mod json;
mod picture;
mod relief;

use anyhow::Result;
use caldoria_core::content::Terrain;
use caldoria_core::geometry::Pos;
use caldoria_core::text::Language;
use caldoria_core::world::{Generator, Scratch, World};

use crate::{cli, output, setup};

pub fn run(flags: &cli::Atlas, language: Language) -> Result<()> {
    let setup = setup::from_flags(&flags.game, setup::random_number(), &setup::is_in_an_alphabet)?;
    let (mut world, mut scratch) = (Box::new(World::new()), Box::new(Scratch::new()));
    let mut generator = Generator::new(setup.seed, setup.world, setup.size);
    while !generator.is_done() {
        generator.step(&mut world, &mut scratch);
    }

    if let Some(path) = &flags.png {
        output::write_png(&picture::draw(&world, &setup, language), path)?;
    }
    if flags.json {
        output::print(json::describe(&world, setup.seed, &mut scratch)?)?;
    } else if flags.png.is_none() {
        output::print(rows(&world).join("\n"))?;
        if flags.game.seed.is_none() {
            output::warn(format_args!("this is world number {}", setup.seed));
        }
    }
    Ok(())
}

/// The map in ASCII, one string a row.
fn rows(world: &World) -> Vec<String> {
    let bounds = world.bounds();
    let row = |y| (0..bounds.width).map(|x| symbol(world, Pos::new(x, y))).collect();
    (0..bounds.height).map(row).collect()
}

/// The game's own glyph, except where only colour or the game's font would tell it from another.
fn symbol(world: &World, pos: Pos) -> char {
    match (world.site_on(pos), world.terrain(pos)) {
        (Some(site), _) => site.kind.look().glyph,
        (None, Terrain::River) => 'r',
        (None, Terrain::Road) => ':',
        (None, terrain) => terrain.look().glyph,
    }
}
