//! Food and drink.

use crate::content::table::rows;

rows! {
    Bread = 10 {
        name: key::ITEM_BREAD, about: key::ABOUT_ITEM_BREAD,
        art: art::ITEM_BREAD, price: 4,
        usage: Usage::Restore(Relief { energy: 40, ..NO_RELIEF }),
    }
    Meat = 11 {
        name: key::ITEM_MEAT, about: key::ABOUT_ITEM_MEAT,
        art: art::ITEM_MEAT, price: 4,
        usage: Usage::Restore(Relief { energy: 25, ..NO_RELIEF }),
    }
    Roast = 12 {
        name: key::ITEM_ROAST, about: key::ABOUT_ITEM_ROAST,
        art: art::ITEM_ROAST, price: 9,
        usage: Usage::Restore(Relief { hp: 15, energy: 70, ..NO_RELIEF }),
    }
    Fish = 13 {
        name: key::ITEM_FISH, about: key::ABOUT_ITEM_FISH,
        art: art::ITEM_FISH, price: 3,
        usage: Usage::Restore(Relief { energy: 20, ..NO_RELIEF }),
    }
    GrilledFish = 14 {
        name: key::ITEM_GRILLED_FISH, about: key::ABOUT_ITEM_GRILLED_FISH,
        art: art::ITEM_GRILLED_FISH, price: 8,
        usage: Usage::Restore(Relief { hp: 10, energy: 55, ..NO_RELIEF }),
    }
    Stew = 15 {
        name: key::ITEM_STEW, about: key::ABOUT_ITEM_STEW,
        art: art::ITEM_STEW, price: 14,
        usage: Usage::Restore(Relief { hp: 30, energy: 80, hydration: 40, ..NO_RELIEF }),
    }
    Berries = 16 {
        name: key::ITEM_BERRIES, about: key::ABOUT_ITEM_BERRIES,
        art: art::ITEM_BERRIES, price: 2,
        usage: Usage::Restore(Relief { energy: 15, hydration: 15, ..NO_RELIEF }),
    }
    Water = 17 {
        name: key::ITEM_WATER, about: key::ABOUT_ITEM_WATER,
        art: art::ITEM_WATER, price: 2,
        usage: Usage::Restore(Relief { hydration: 50, ..NO_RELIEF }),
    }
    Honey = 48 {
        name: key::ITEM_HONEY, about: key::ABOUT_ITEM_HONEY,
        art: art::ITEM_HONEY, price: 6,
        usage: Usage::Restore(Relief { hp: 8, mp: 4, energy: 20, ..NO_RELIEF }),
    }
    Mushroom = 49 {
        name: key::ITEM_MUSHROOM, about: key::ABOUT_ITEM_MUSHROOM,
        art: art::ITEM_MUSHROOM, price: 4,
        usage: Usage::Restore(Relief { mp: 5, energy: 10, ..NO_RELIEF }),
    }
    Dates = 50 {
        name: key::ITEM_DATES, about: key::ABOUT_ITEM_DATES,
        art: art::ITEM_DATES, price: 4,
        usage: Usage::Restore(Relief { energy: 35, hydration: 5, ..NO_RELIEF }),
    }
    Cheese = 51 {
        name: key::ITEM_CHEESE, about: key::ABOUT_ITEM_CHEESE,
        art: art::ITEM_CHEESE, price: 7,
        usage: Usage::Restore(Relief { hp: 5, energy: 60, ..NO_RELIEF }),
    }
    Cider = 52 {
        name: key::ITEM_CIDER, about: key::ABOUT_ITEM_CIDER,
        art: art::ITEM_CIDER, price: 5,
        usage: Usage::Restore(Relief { energy: 15, hydration: 55, ..NO_RELIEF }),
    }
    Jerky = 53 {
        name: key::ITEM_JERKY, about: key::ABOUT_ITEM_JERKY,
        art: art::ITEM_JERKY, price: 10, usage: Usage::Restore(Relief { energy: 100, ..NO_RELIEF }),
    }
    HoneyCake = 54 {
        name: key::ITEM_HONEY_CAKE, about: key::ABOUT_ITEM_HONEY_CAKE,
        art: art::ITEM_HONEY_CAKE, price: 14,
        usage: Usage::Restore(Relief { hp: 20, mp: 10, energy: 60, ..NO_RELIEF }),
    }
    Soup = 55 {
        name: key::ITEM_SOUP, about: key::ABOUT_ITEM_SOUP,
        art: art::ITEM_SOUP, price: 12,
        usage: Usage::Restore(Relief { mp: 18, energy: 40, hydration: 50, ..NO_RELIEF }),
    }
    SpicedRoast = 56 {
        name: key::ITEM_SPICED_ROAST, about: key::ABOUT_ITEM_SPICED_ROAST,
        art: art::ITEM_SPICED_ROAST, price: 36,
        usage: Usage::Restore(Relief { hp: 60, energy: 100, ..NO_RELIEF }),
    }
}
