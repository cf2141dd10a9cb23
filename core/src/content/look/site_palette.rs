//! The colours that set one site apart from another.

use crate::content::Colour::{self, *};
use crate::content::{Kingdom, SiteKind, Terrain};

/// The parts of a site that take their colour from its [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::content) enum Material {
    Masonry,
    Paving,
    Turf,
    Foliage,
    Cloth,
    Liquid,
}

/// The colours of one site: a village's follow its biome, a castle's its kingdom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    masonry: Colour,
    paving: Colour,
    turf: Colour,
    foliage: Colour,
    cloth: Colour,
    liquid: Colour,
}

impl Palette {
    const PLAIN: Self =
        Self { masonry: Tan, paving: Grey, turf: Pine, foliage: Green, cloth: Red, liquid: Blue };

    pub const fn of(kind: SiteKind, kingdom: Kingdom, ground: Terrain) -> Self {
        let plain = Self::PLAIN;
        match kind {
            SiteKind::Castle => match kingdom {
                Kingdom::Ironhold => Self { masonry: Grey, foliage: Pine, ..plain },
                Kingdom::Verdania => Self { masonry: Olive, cloth: Sky, ..plain },
                Kingdom::Sandhaven => Self { masonry: Sand, turf: Olive, cloth: Cyan, ..plain },
            },
            SiteKind::Ashenfell => Self {
                masonry: Slate,
                paving: Slate,
                turf: Brown,
                foliage: Purple,
                cloth: Violet,
                liquid: Red,
            },
            SiteKind::Descent => match ground {
                Terrain::Mountain => Self { paving: Tan, cloth: Orange, ..plain },
                Terrain::Forest => {
                    Self { masonry: Pine, turf: Green, foliage: Lime, cloth: Sky, ..plain }
                }
                _ => Self { masonry: Purple, paving: Slate, cloth: Violet, ..plain },
            },
            SiteKind::BossCave => Self { paving: Tan, liquid: Red, ..plain },
            SiteKind::Cave => Self { paving: Tan, ..plain },
            SiteKind::Village | SiteKind::Harbour | SiteKind::Camp => match ground {
                Terrain::Forest => Self { turf: Green, ..plain },
                Terrain::DenseForest => Self { foliage: Pine, ..plain },
                Terrain::Hills => Self { masonry: Grey, turf: Olive, foliage: Pine, ..plain },
                Terrain::Mountain => Self { masonry: Slate, turf: Silver, foliage: Teal, ..plain },
                Terrain::Desert => Self { masonry: Sand, turf: Gold, foliage: Olive, ..plain },
                Terrain::Coast => Self { masonry: White, turf: Sand, cloth: Sky, ..plain },
                _ => Self { masonry: Silver, turf: Olive, foliage: Lime, ..plain },
            },
        }
    }

    pub(in crate::content) const fn colour_of(&self, material: Material) -> Colour {
        match material {
            Material::Masonry => self.masonry,
            Material::Paving => self.paving,
            Material::Turf => self.turf,
            Material::Foliage => self.foliage,
            Material::Cloth => self.cloth,
            Material::Liquid => self.liquid,
        }
    }
}
