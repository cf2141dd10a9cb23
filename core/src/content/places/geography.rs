//! The kinds of ground, site and world. Saves hold their numbers, so add only at the end.

use serde::{Deserialize, Serialize};

/// What covers a tile of the overworld. It fits in four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    #[default]
    Ocean,
    Coast,
    Plains,
    Forest,
    DenseForest,
    Hills,
    Mountain,
    Desert,
    River,
    Road,
    /// A village, a cave or the like: the world's list of sites says which.
    Site,
}

impl Terrain {
    /// In the order of their discriminants.
    pub const ALL: [Self; 11] = {
        use Terrain::*;
        [Ocean, Coast, Plains, Forest, DenseForest, Hills, Mountain, Desert, River, Road, Site]
    };

    pub const fn from_bits(bits: u8) -> Option<Self> {
        if (bits as usize) < Self::ALL.len() { Some(Self::ALL[bits as usize]) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SiteKind {
    Village,
    Castle,
    Ashenfell,
    Harbour,
    Cave,
    BossCave,
    Camp,
}

impl SiteKind {
    pub const ALL: [Self; 7] = {
        use SiteKind::*;
        [Village, Castle, Ashenfell, Harbour, Cave, BossCave, Camp]
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorldKind {
    #[default]
    Continental,
    Archipelago,
}

impl WorldKind {
    pub const ALL: [Self; 2] = [Self::Continental, Self::Archipelago];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorldSize {
    #[default]
    Standard,
    Vast,
}

impl WorldSize {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Vast];

    pub const fn width(self) -> i16 {
        match self {
            Self::Standard => 250,
            Self::Vast => 600,
        }
    }

    pub const fn height(self) -> i16 {
        match self {
            Self::Standard => 200,
            Self::Vast => 600,
        }
    }
}
