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
    Indigo,
    Crimson,
    Magenta,
}

impl Colour {
    /// In the order of their discriminants.
    pub const ALL: [Self; 29] = {
        use Colour::*;
        [
            Black, Charcoal, Slate, Grey, Silver, White, Maroon, Red, Pink, Brown, Orange, Tan,
            Sand, Gold, Yellow, Olive, Pine, Green, Lime, Teal, Cyan, Navy, Blue, Sky, Purple,
            Violet, Indigo, Crimson, Magenta,
        ]
    };

    /// It is dark, for writing on rather than with.
    pub const fn is_paper(self) -> bool {
        use Colour::*;
        matches!(self, Black | Charcoal | Maroon | Navy | Indigo | Crimson | Magenta)
    }

    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Black => [0, 0, 0],
            Self::Charcoal => [32, 34, 46],
            Self::Slate => [112, 120, 144],
            Self::Grey => [156, 160, 170],
            Self::Silver => [200, 204, 212],
            Self::White => [255, 255, 255],
            Self::Maroon => [136, 28, 40],
            Self::Red => [255, 92, 80],
            Self::Pink => [255, 156, 176],
            Self::Brown => [160, 104, 56],
            Self::Orange => [255, 148, 40],
            Self::Tan => [200, 160, 104],
            Self::Sand => [240, 220, 160],
            Self::Gold => [232, 184, 56],
            Self::Yellow => [255, 240, 96],
            Self::Olive => [116, 144, 68],
            Self::Pine => [32, 140, 80],
            Self::Green => [72, 196, 80],
            Self::Lime => [160, 228, 104],
            Self::Teal => [40, 164, 160],
            Self::Cyan => [96, 236, 236],
            Self::Navy => [18, 34, 96],
            Self::Blue => [72, 116, 224],
            Self::Sky => [180, 224, 255],
            Self::Purple => [148, 84, 216],
            Self::Violet => [216, 152, 255],
            Self::Indigo => [36, 60, 168],
            Self::Crimson => [188, 28, 36],
            Self::Magenta => [160, 44, 196],
        }
    }
}
