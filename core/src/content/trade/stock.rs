//! What people sell only in some villages, or only to friends.

use crate::content::Item::{self, *};
use crate::content::Person::{self, Forgemaster, Herbalist, Innkeeper, Merchant};
use crate::content::Standing::{self, Honoured, Liked};
use crate::content::VillageTheme::{self, *};

struct Stock {
    seller: Person,
    theme: VillageTheme,
    wares: &'static [Item],
}

const LOCAL_STOCK: &[Stock] = &[
    Stock { seller: Merchant, theme: ForestHamlet, wares: &[Berries, Wood, Beeswax, Dye, Amber] },
    Stock {
        seller: Merchant,
        theme: MiningCamp,
        wares: &[FireBomb, IronOre, Coal, Salt, SilverIngot],
    },
    Stock {
        seller: Merchant,
        theme: TradingPost,
        wares: &[SmokeBomb, Silk, Spice, Incense, Pearl],
    },
    Stock { seller: Innkeeper, theme: ForestHamlet, wares: &[Cider, Honey, HoneyCake] },
    Stock { seller: Innkeeper, theme: MiningCamp, wares: &[Cheese, Soup, Jerky] },
    Stock { seller: Innkeeper, theme: TradingPost, wares: &[Dates, SpicedRoast] },
    Stock {
        seller: Herbalist,
        theme: ForestHamlet,
        wares: &[Mushroom, TrollBalm, PoisonDart, ThornPod],
    },
    Stock { seller: Herbalist, theme: MiningCamp, wares: &[Pitch, Caltrops, FrostBomb, StormJar] },
    Stock {
        seller: Herbalist,
        theme: TradingPost,
        wares: &[GreatEther, Acid, FlashPowder, NightVial],
    },
    Stock {
        seller: Forgemaster,
        theme: ForestHamlet,
        wares: &[Club, OakStaff, HuntingBow, LongSword, PaddedCoat, LeatherArmour],
    },
    Stock {
        seller: Forgemaster,
        theme: MiningCamp,
        wares: &[Dagger, ShortSword, WarAxe, PaddedCoat, ChainMail, PlateArmour],
    },
    Stock {
        seller: Forgemaster,
        theme: TradingPost,
        wares: &[Dagger, ShortSword, LongSword, PaddedCoat, LeatherArmour, ChainMail],
    },
];

/// What is kept under the counter.
pub struct FavouredStock {
    pub seller: Person,
    /// The least standing with the seller's guild.
    pub standing: Standing,
    pub item: Item,
}

pub const FAVOURED_STOCK: &[FavouredStock] = &[
    FavouredStock { seller: Merchant, standing: Liked, item: MightDraught },
    FavouredStock { seller: Merchant, standing: Liked, item: StoneDraught },
    FavouredStock { seller: Merchant, standing: Honoured, item: Elixir },
];

impl Person {
    /// What they also sell in a village of this kind.
    pub fn local_wares(self, theme: VillageTheme) -> &'static [Item] {
        let stock = LOCAL_STOCK.iter().find(|stock| stock.seller == self && stock.theme == theme);
        stock.map_or(&[], |stock| stock.wares)
    }
}
