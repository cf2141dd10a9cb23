//! The palettes that a player can choose.

use crate::content::Colour::{self, *};
use crate::content::key::{self, TextKey};
use crate::content::table::table;

/// Luminances are WCAG's, in thousandths of white's: 175 is 4.5:1 on black, and 300 is 7:1.
pub struct SchemeInfo {
    /// Its name in the settings file.
    pub id: &'static str,
    pub name: TextKey,
    /// Colours that differ from [`Colour::rgb`].
    pub changes: &'static [(Colour, [u8; 3])],
    /// The strength of dimmed ink, and of the paper under what is in sight, in 256ths.
    pub dim: u8,
    pub tint: u8,
    /// Ink is brightened to this luminance at least: in full, then dimmed.
    pub floors: [u16; 2],
    /// Each colour becomes the green of its luminance.
    pub phosphor: bool,
}

table! {
    Scheme: SchemeInfo;

    Default = 0 {
        id: "default", name: key::PALETTE_DEFAULT,
        dim: 192, tint: 36, floors: [190, 180], phosphor: false, changes: &[],
    }
    Green = 1 {
        id: "green", name: key::PALETTE_GREEN,
        dim: 192, tint: 24, floors: [190, 180], phosphor: true, changes: &[],
    }
    HighContrast = 2 {
        id: "high-contrast", name: key::PALETTE_HIGH_CONTRAST,
        dim: 224, tint: 28, floors: [360, 305], phosphor: false,
        changes: &[
            (Grey, [184, 188, 196]), (Silver, [228, 230, 236]), (Sand, [255, 244, 204]),
            (Sky, [204, 234, 255]), (Navy, [8, 28, 128]), (Indigo, [16, 32, 160]),
        ],
    }
    // Greens lean to blue and reds to orange, which the commonest colour blindness keeps apart.
    ColourBlind = 3 {
        id: "colour-blind", name: key::PALETTE_COLOUR_BLIND,
        dim: 192, tint: 36, floors: [190, 180], phosphor: false,
        changes: &[
            (Red, [240, 96, 16]), (Orange, [255, 176, 24]), (Crimson, [160, 72, 0]),
            (Pink, [255, 184, 160]), (Lime, [136, 232, 240]), (Green, [32, 188, 188]),
            (Pine, [16, 136, 144]), (Olive, [112, 156, 148]), (Cyan, [96, 188, 255]),
        ],
    }
}
