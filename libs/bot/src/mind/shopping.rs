//! What to ask of the people of a village, the most pressing first.

use caldoria_core::content::balance::DRAUGHTS;
use caldoria_core::content::{Brand, Class, Item, Perk, Person, Service, SiteKind, VillageTheme};
use caldoria_core::rules::{Game, Hero};
use caldoria_core::world::World;

use super::belongings::{has_place_for, improvement, reserve};
use super::dealings;
use super::upkeep::{health_percent, is_hungry, is_short_of_rations, is_spent, is_thirsty};

const FORGE: [Service; 2] = [Service::TemperArmour, Service::SharpenWeapon];
/// From this level on, a plain potion is too weak to be worth a turn against a boss.
const GREAT_POTION_LEVEL: u16 = 5;
/// The healing that is kept for the way back.
const LAST_MEDICINE: u32 = 50;
/// Gold enough to be worth going back with.
const RESTOCKING: u32 = 40;
/// Gold that should be spent before a boss is faced with no strong draught.
const FORTUNE: u32 = 400;

/// Whether a village is worth turning aside for.
pub fn needs_village(game: &Game, world: &World, forges: bool) -> bool {
    let hero = &game.hero;
    let can_forge = FORGE.iter().any(|&service| game.can_have(service, world).is_ok())
        && hero.gold >= forging();
    forges && can_forge || must_restock(game)
}

/// It would be rash to go on, and a village can put that right.
pub fn must_restock(game: &Game) -> bool {
    let hero = &game.hero;
    let lacks_medicine =
        reserve(hero, |relief| relief.hp) < LAST_MEDICINE && hero.gold >= RESTOCKING;
    let is_ill_armed = u16::from(hero.level) >= GREAT_POTION_LEVEL
        && hero.inventory.count(Item::GreatPotion) + hero.inventory.count(Item::Elixir) == 0
        && hero.gold >= FORTUNE
        && game.actors.iter().any(|actor| actor.foe().is_some_and(|foe| foe.kind.is_boss()));
    is_spent(hero) || lacks_medicine || is_ill_armed || is_short_of_rations(game) && !is_poor(hero)
}

/// Gold enough for the forge, with some to spare.
fn forging() -> u32 {
    FORGE.into_iter().map(Service::price).sum()
}

pub fn is_poor(hero: &Hero) -> bool {
    hero.gold < Service::Lodging.price()
}

/// What to ask of someone who is being spoken to.
pub fn business_with(person: Person, game: &Game, world: &World, forges: bool) -> Option<Service> {
    let mut services = person.info().services.iter().copied();
    let work = services.find(|&service| service.is_quest() && has_work(service, game, world));
    let deal = || next_deal(game, world, forges).filter(|&(seller, _)| seller == person);
    work.or_else(|| deal().map(|(_, service)| service))
}

pub fn wants_errand(game: &Game, world: &World) -> bool {
    has_work(Service::SideQuest, game, world)
}

fn has_work(service: Service, game: &Game, world: &World) -> bool {
    game.offer(service, world).is_some() && game.can_have(service, world).is_ok()
}

/// Whom to see next in this village, and what for.
pub fn next_deal(game: &Game, world: &World, forges: bool) -> Option<(Person, Service)> {
    let village =
        game.site(world).filter(|site| site.kind == SiteKind::Village && game.visit.is_some())?;
    let (hero, level) = (&game.hero, u16::from(game.hero.level));
    let from = |person: Person, service: Service| {
        game.can_have(service, world).ok().map(|()| (person, service))
    };
    let stock = |list: &[(Item, u16)]| {
        let lacking = list.iter().filter(|&&(item, count)| {
            hero.inventory.count(item) < count && has_place_for(item, hero)
        });
        lacking.into_iter().find_map(|&(item, _)| from(Person::Merchant, Service::Buy(item)))
    };

    let meals = if game.difficulty.info().starves { 2 + level.min(6) } else { 0 };
    let great_potions = if level >= GREAT_POTION_LEVEL { DRAUGHTS } else { 0 };
    let ethers = if hero.class == Class::Mage { (level / 2).min(3) } else { 0 };
    let essentials = [(Item::Water, meals.min(3)), (Item::Bread, meals.min(3)), (Item::Potion, 1)];
    let supplies = [
        (Item::Water, meals),
        (Item::Bread, meals),
        (Item::Potion, 3 + level.min(5)),
        (Item::GreatPotion, great_potions / 2),
        (Item::Ether, ethers / 2),
    ];
    let comforts = [
        (Item::GreatPotion, great_potions),
        (Item::Potion, 4 + level),
        (Item::Ether, ethers),
        (Item::GreatPotion, 2 * great_potions),
    ];
    let gear = || {
        let wares = Person::Forgemaster.local_wares(VillageTheme::on(village.ground)).iter();
        let arms = game.arms_for_sale(village).into_iter().map(Item::Arm);
        let better = wares.copied().chain(arms).filter(|&item| {
            improvement(item, hero) > 3 && game.can_have(Service::Buy(item), world).is_ok()
        });
        better
            .max_by_key(|&item| improvement(item, hero))
            .map(|item| (Person::Forgemaster, Service::Buy(item)))
    };
    // An arm keeps its first brand: the one that suits the build, if any does.
    let brand = || {
        let is_bare = |brand: &Brand| {
            let arm = if brand.info().is_for_shields { hero.shield } else { hero.weapon };
            arm.and_then(Item::arm).is_some_and(|arm| arm.brand.is_none())
        };
        let suits = |brand: &Brand| game.perks().any(|it| it.goes_with(Perk::Brand(*brand)));
        let brand = game.brands_for_sale(village).filter(is_bare).min_by_key(|it| !suits(it))?;
        from(Person::Forgemaster, Service::Brand(brand))
    };
    let is_drained = hero.class == Class::Mage && hero.mp * 2 < hero.stats().mp;
    let is_weary = health_percent(hero) < 70 || is_hungry(hero) || is_thirsty(hero);

    dealings::amends(game, world)
        .or_else(|| from(Person::Merchant, Service::Sell(dealings::sale(game, world)?)))
        .or_else(|| stock(&essentials))
        .or_else(|| from(Person::Priest, Service::Blessing).filter(|_| is_drained))
        .or_else(|| from(Person::Innkeeper, Service::Lodging).filter(|_| is_weary))
        .or_else(|| {
            // Attack and defence are kept level.
            let first = usize::from(hero.forged[0] < hero.forged[1]);
            from(Person::Forgemaster, FORGE[first]).filter(|_| forges)
        })
        .or_else(|| stock(&supplies))
        .or_else(gear)
        .or_else(|| game.next_lesson().and(from(Person::Priest, Service::Lesson)))
        .or_else(|| stock(&comforts))
        .or_else(brand)
        .or_else(|| dealings::timed(game, world))
}
