//! What to buy in the Descent, where the next shop may never come.

use caldoria_core::content::{Class, Item, Person, Service};
use caldoria_core::rules::{Being, Game, Maps};

use super::range;
use crate::mind::belongings::{has_place_for, improvement, reserve, surplus};

/// Whom to see next on this floor, and what for.
pub fn next_deal(game: &Game, maps: &Maps) -> Option<(Person, Service)> {
    let (hero, world, level) = (&game.hero, &maps.world, u16::from(game.hero.level));
    let is_here = |person| game.actors.iter().any(|actor| actor.being == Being::Person(person));
    if !is_here(Person::Forgemaster) {
        return None;
    }
    let from = |person: Person, service: Service| {
        (is_here(person) && game.can_have(service, world).is_ok()).then_some((person, service))
    };
    let stock = |item: Item, count: u16| {
        let is_lacking = hero.inventory.count(item) < count && has_place_for(item, hero);
        from(Person::Merchant, Service::Buy(item)).filter(|_| is_lacking)
    };
    let provisions = |steps: u32| {
        let water = u32::from(hero.hydration) + reserve(hero, |relief| relief.hydration);
        let item = if water * 4 == range(game) { Item::Water } else { Item::Bread };
        stock(item, 3).filter(|_| range(game) < steps)
    };
    let forge = || {
        let first = usize::from(hero.forged[0] < hero.forged[1]);
        from(Person::Forgemaster, [Service::TemperArmour, Service::SharpenWeapon][first])
    };
    let gear = || {
        let at_the_forge = Game { meeting: Some(Person::Forgemaster), ..game.clone() };
        let wares = at_the_forge.services(world).into_iter().filter_map(|service| match service {
            Service::Buy(item) => {
                from(Person::Forgemaster, service).zip(Some(improvement(item, hero)))
            }
            _ => None,
        });
        wares.filter(|ware| ware.1 > 5).max_by_key(|ware| ware.1).map(|ware| ware.0)
    };
    let ethers = if hero.class == Class::Mage { 1 + level / 6 } else { 0 };

    surplus(game)
        .and_then(|slot| from(Person::Merchant, Service::Sell(slot)))
        .or_else(forge)
        .or_else(|| provisions(120))
        .or_else(|| stock(Item::Potion, 2))
        .or_else(|| stock(Item::GreatPotion, level / 9))
        .or_else(gear)
        .or_else(|| stock(Item::GreatPotion, level / 4))
        .or_else(|| stock(Item::Ether, ethers))
        .or_else(|| provisions(300))
        .or_else(|| stock(Item::Potion, 5))
}
