//! Potions, and the rest of what gives back hit points or magic points.

use crate::content::table::rows;

rows! {
    Potion = 0 {
        name: key::ITEM_POTION, about: key::ABOUT_ITEM_POTION,
        art: art::ITEM_POTION, price: 10,
        usage: Usage::Restore(Relief { hp: 25, ..NO_RELIEF }),
    }
    GreatPotion = 1 {
        name: key::ITEM_GREAT_POTION, about: key::ABOUT_ITEM_GREAT_POTION,
        art: art::ITEM_GREAT_POTION, price: 100,
        usage: Usage::Restore(Relief { hp: 70, ..NO_RELIEF }),
    }
    Ether = 2 {
        name: key::ITEM_ETHER, about: key::ABOUT_ITEM_ETHER,
        art: art::ITEM_ETHER, price: 30,
        usage: Usage::Restore(Relief { mp: 12, ..NO_RELIEF }),
    }
    Elixir = 3 {
        name: key::ITEM_ELIXIR, about: key::ABOUT_ITEM_ELIXIR,
        art: art::ITEM_ELIXIR, price: 240,
        usage: Usage::Restore(Relief { hp: 250, mp: 99, ..NO_RELIEF }),
    }
    HerbalTea = 4 {
        name: key::ITEM_HERBAL_TEA, about: key::ABOUT_ITEM_HERBAL_TEA,
        art: art::ITEM_HERBAL_TEA, price: 14,
        usage: Usage::Restore(Relief { hp: 20, mp: 10, hydration: 40, ..NO_RELIEF }),
    }
    Bandage = 5 {
        name: key::ITEM_BANDAGE, about: key::ABOUT_ITEM_BANDAGE,
        art: art::ITEM_BANDAGE, price: 6,
        usage: Usage::Restore(Relief { hp: 18, ..NO_RELIEF }),
    }
    GreatEther = 58 {
        name: key::ITEM_GREAT_ETHER, about: key::ABOUT_ITEM_GREAT_ETHER,
        art: art::ITEM_GREAT_ETHER, price: 50,
        usage: Usage::Restore(Relief { mp: 60, ..NO_RELIEF }),
    }
}
