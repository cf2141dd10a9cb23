//! The colours of the ground. A world keeps no heights, so they are guessed from its terrain.

use caldoria_core::content::Terrain;
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::world::World;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};

const SHALLOWS: [u8; 3] = [74, 138, 178];

/// How one terrain is painted.
pub struct Ground {
    pub rgb: [u8; 3],
    /// A glyph to scatter over it, and its brightness beside the ground's.
    pub motif: Option<(char, f32)>,
    height: f32,
}

pub fn ground(terrain: Terrain) -> Ground {
    let (rgb, height, motif) = match terrain {
        Terrain::Ocean => ([22, 52, 98], 0.0, None),
        Terrain::Coast => ([226, 212, 160], 0.5, None),
        Terrain::Plains | Terrain::Site => ([146, 182, 98], 1.0, None),
        Terrain::Forest => ([84, 146, 78], 1.3, Some(('♣', 0.78))),
        Terrain::DenseForest => ([48, 108, 66], 1.6, Some(('♠', 0.7))),
        Terrain::Hills => ([164, 150, 102], 3.0, Some(('^', 0.72))),
        Terrain::Mountain => ([146, 140, 140], 6.0, Some(('▲', 1.45))),
        Terrain::Desert => ([222, 186, 112], 1.0, Some(('~', 0.88))),
        Terrain::River => ([84, 156, 216], 0.7, None),
        Terrain::Road => ([134, 94, 58], 1.0, None),
    };
    Ground { rgb, motif, height }
}

pub fn colour([red, green, blue]: [u8; 3]) -> Rgb565 {
    Rgb888::new(red, green, blue).into()
}

pub fn brighten(rgb: [u8; 3], factor: f32) -> [u8; 3] {
    rgb.map(|level| (f32::from(level) * factor) as u8)
}

pub struct Relief {
    heights: Field,
    /// The share of land round each tile, which makes the sea shallow near a coast.
    land: Field,
}

impl Relief {
    pub fn of(world: &World) -> Self {
        let heights = Field::new(world.bounds(), |pos| ground(world.terrain(pos)).height);
        let land = Field::new(world.bounds(), |pos| (world.terrain(pos) != Terrain::Ocean).into());
        Self { heights: heights.blurred(3), land: land.blurred(12) }
    }

    /// The colour of the tile at `pos`, lit from the north-west.
    pub fn shade(&self, terrain: Terrain, pos: Pos) -> [u8; 3] {
        let rgb = ground(terrain).rgb;
        if terrain == Terrain::Ocean {
            let shallow = (self.land.at(pos) * 2.0).min(1.0).sqrt();
            let mix = |deep, near| f32::from(deep) * (1.0 - shallow) + f32::from(near) * shallow;
            return [0, 1, 2].map(|channel| mix(rgb[channel], SHALLOWS[channel]) as u8);
        }
        let slope = self.heights.at(pos.offset(1, 1)) - self.heights.at(pos.offset(-1, -1));
        brighten(rgb, 1.0 + (slope * 0.11).clamp(-0.3, 0.2))
    }
}

/// A number for each tile, and zero beyond the map.
struct Field {
    bounds: Rect,
    values: Vec<f32>,
}

impl Field {
    fn new(bounds: Rect, value: impl Fn(Pos) -> f32) -> Self {
        Self { bounds, values: bounds.positions().map(value).collect() }
    }

    fn at(&self, pos: Pos) -> f32 {
        let index = || pos.y as usize * self.bounds.width as usize + pos.x as usize;
        if self.bounds.contains(pos) { self.values[index()] } else { 0.0 }
    }

    fn blurred(self, passes: u32) -> Self {
        (0..passes).fold(self, |field, _| {
            let round = |pos: Pos| pos.neighbours().map(|near| field.at(near)).iter().sum::<f32>();
            Self::new(field.bounds, |pos| (field.at(pos) + round(pos)) / 5.0)
        })
    }
}
