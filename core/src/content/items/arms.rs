//! A generated weapon or shield: three bytes, from which its figures and its picture follow.

use crate::content::items::ItemInfo;
use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{ArmKind, Brand, Colour, Family, Kingdom, Usage};

/// What each step of quality adds to a weapon's attack, and to the percent that a shield stops.
const ATTACK_STEP: u16 = 3;
const BLOCK_STEP: u16 = 4;
/// What a brand adds to the price.
const BRAND_PRICE: u16 = 45;

const _: () = assert!(ArmKind::ALL.len() * 9 < 256, "more kinds of arm need a wider `Arm`");

pub struct QualityInfo {
    pub name: TextKey,
    pub colour: Colour,
}

table! {
    Quality: QualityInfo;

    Low = 0 { name: key::QUALITY_LOW, colour: Colour::Tan }
    Medium = 1 { name: key::QUALITY_MEDIUM, colour: Colour::Sky }
    High = 2 { name: key::QUALITY_HIGH, colour: Colour::Gold }
}

/// It is packed because every item is as large as the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arm {
    /// Type, kingdom and quality, as the digits of one number.
    model: u8,
    /// Chooses the parts of the picture, and changes nothing else.
    pub form: u8,
    pub brand: Option<Brand>,
}

impl Arm {
    /// `None` if that kingdom makes no such thing.
    pub const fn new(kind: ArmKind, kingdom: Kingdom, quality: Quality, form: u8) -> Option<Self> {
        let model = kind as u8 * 9 + kingdom as u8 * 3 + quality as u8;
        let is_made = kind.info().makers[kingdom as usize];
        if is_made { Some(Self { model, form, brand: None }) } else { None }
    }

    /// `None` for a weapon's brand on a shield, or the reverse.
    pub fn branded(self, brand: Brand) -> Option<Self> {
        let suits = brand.info().is_for_shields == (self.family() == Family::Shield);
        suits.then_some(Self { brand: Some(brand), ..self })
    }

    pub(in crate::content) const fn code(self) -> u16 {
        u16::from_be_bytes([self.model, self.form])
    }

    pub(in crate::content) fn from_code(code: u16, brand: usize) -> Option<Self> {
        let [model, form] = code.to_be_bytes();
        let arm = Self { model, form, brand: None };
        let arm =
            Self::new(ArmKind::try_from(model / 9).ok()?, arm.kingdom(), arm.quality(), form)?;
        brand.checked_sub(1).map_or(Some(arm), |id| arm.branded(*Brand::ALL.get(id)?))
    }

    pub fn kind(self) -> ArmKind {
        ArmKind::ALL[usize::from(self.model / 9)]
    }

    pub fn kingdom(self) -> Kingdom {
        Kingdom::ALL[usize::from(self.model / 3 % 3)]
    }

    pub fn quality(self) -> Quality {
        Quality::ALL[usize::from(self.model % 3)]
    }

    pub fn family(self) -> Family {
        self.kind().info().family
    }

    /// The villages of this kingdom do not think it too large.
    pub fn is_accepted_in(self, kingdom: Kingdom) -> bool {
        self.family().info().accepted[kingdom as usize]
    }

    pub(in crate::content) fn info(self) -> ItemInfo {
        let (kind, steps) = (self.kind().info(), self.quality() as u16);
        let (usage, price) = if kind.family == Family::Shield {
            let block = u16::from(kind.power) + BLOCK_STEP * steps;
            (Usage::Shield { block }, block * block * (steps + 2) / 4)
        } else {
            let attack = u16::from(kind.power) + ATTACK_STEP * steps;
            (Usage::Weapon { attack, magic: 0 }, 7 * attack * attack + 20 + 30 * steps)
        };
        let price = price + self.brand.map_or(0, |_| BRAND_PRICE);
        ItemInfo { name: kind.name, about: kind.family.info().about, art: kind.art, price, usage }
    }
}
