//! The named colours that content, art and screens use.

/// An entry of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Black,
    Charcoal,
    Slate,
    Grey,
    Silver,
    White,
    Maroon,
    Red,
    Pink,
    Brown,
    Orange,
    Tan,
    Sand,
    Gold,
    Yellow,
    Olive,
    Pine,
    Green,
    Lime,
    Teal,
    Cyan,
    Navy,
    Blue,
    Sky,
    Purple,
    Violet,
}

impl Colour {
    /// In the order of their discriminants.
    pub const ALL: [Self; 26] = {
        use Colour::*;
        [
            Black, Charcoal, Slate, Grey, Silver, White, Maroon, Red, Pink, Brown, Orange, Tan,
            Sand, Gold, Yellow, Olive, Pine, Green, Lime, Teal, Cyan, Navy, Blue, Sky, Purple,
            Violet,
        ]
    };

    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Black => [0, 0, 0],
            Self::Charcoal => [32, 34, 46],
            Self::Slate => [88, 96, 120],
            Self::Grey => [146, 150, 160],
            Self::Silver => [200, 204, 212],
            Self::White => [255, 255, 255],
            Self::Maroon => [136, 28, 40],
            Self::Red => [248, 72, 64],
            Self::Pink => [255, 156, 176],
            Self::Brown => [160, 104, 56],
            Self::Orange => [255, 148, 40],
            Self::Tan => [200, 160, 104],
            Self::Sand => [240, 220, 160],
            Self::Gold => [232, 184, 56],
            Self::Yellow => [255, 240, 96],
            Self::Olive => [152, 168, 80],
            Self::Pine => [32, 140, 80],
            Self::Green => [72, 196, 80],
            Self::Lime => [160, 228, 104],
            Self::Teal => [40, 164, 160],
            Self::Cyan => [96, 236, 236],
            Self::Navy => [24, 44, 104],
            Self::Blue => [64, 108, 232],
            Self::Sky => [128, 196, 255],
            Self::Purple => [148, 84, 216],
            Self::Violet => [216, 152, 255],
        }
    }
}
