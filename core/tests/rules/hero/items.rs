//! The inventory, piles on the ground, gear and crafting.

use std::collections::HashSet;

use caldoria_core::content::vaults::VAULTS;
use caldoria_core::content::warband::Bout;
use caldoria_core::content::{
    Animal, ArmKind, Difficulty, Enemy, Item, Person, RECIPES, Service, SiteKind, TREASURES,
    Terrain, Usage, VillageTheme,
};
use caldoria_core::rules::{Being, Command, Event, Refusal, Stack};
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Language};

use crate::play::Play;
use crate::{EAST, WEST, refused};

fn in_the_open() -> Play {
    let mut play = Play::champion(40, Difficulty::Peaceful);
    play.pave(Terrain::Plains);
    play
}

#[test]
fn provisions_give_what_they_say_and_are_not_wasted() {
    let mut play = in_the_open();
    for &item in Item::ALL {
        play.carry(&[]);
        play.game.hero.inventory.slots[0] = Some(Stack { item, count: 2 });
        play.refresh();
        let refusal = match item.info().usage {
            Usage::Restore(_) => Refusal::NoNeed,
            Usage::InFight(_) => Refusal::OnlyInFights,
            Usage::Material => Refusal::OnlyForCrafting,
            _ => continue,
        };
        assert_eq!(play.run(Command::Use(0)), refused(refusal));
        let Usage::Restore(relief) = item.info().usage else { continue };
        let hero = &mut play.game.hero;
        (hero.hp, hero.mp, hero.energy, hero.hydration) = (1, 0, 0, 0);
        assert_eq!(play.run(Command::Use(0)), [Event::Used(item)]);
        let hero = &play.game.hero;
        assert_eq!(
            [hero.hp - 1, hero.mp, hero.energy, hero.hydration, hero.inventory.count(item)],
            [relief.hp, relief.mp.min(hero.stats().mp), relief.energy, relief.hydration, 1]
        );
    }
    assert_eq!(play.run(Command::Use(7)), refused(Refusal::EmptySlot));
    assert_eq!(play.run(Command::Use(8)), refused(Refusal::EmptySlot));
}

#[test]
fn worn_gear_adds_its_figure_and_takes_no_slot() {
    let mut play = in_the_open();
    let bare = play.game.hero.clone();
    for &item in Item::ALL {
        let (attack, defence, magic) = match item.info().usage {
            Usage::Weapon { attack, magic } => (attack, 0, magic),
            Usage::Armour { defence, magic, .. } => (0, defence, magic),
            _ => continue,
        };
        play.game.hero = bare.clone();
        play.carry(&[(item, 1)]);
        assert_eq!(play.run(Command::Use(0)), [Event::Equipped(item)]);
        let hero = &play.game.hero;
        assert_eq!(hero.stats().attack, bare.stats().attack + attack);
        assert_eq!(hero.stats().defence, bare.stats().defence + defence);
        assert_eq!(
            (hero.spell_damage(), hero.inventory.count(item)),
            (bare.spell_damage() + magic, 0)
        );
    }
}

#[test]
fn changing_gear_with_a_full_inventory_loses_neither_piece() {
    let mut play = in_the_open();
    play.fill_inventory();
    play.game.hero.weapon = Some(Item::Club);
    play.game.hero.inventory.slots[0] = Some(Stack { item: Item::Dagger, count: 2 });
    assert_eq!(play.run(Command::Use(0)), refused(Refusal::InventoryFull));
    play.game.hero.inventory.take(0, 1);
    play.run(Command::Use(0));
    assert_eq!(
        (play.game.hero.weapon, play.game.hero.inventory.count(Item::Club)),
        (Some(Item::Dagger), 1)
    );
}

#[test]
fn what_does_not_fit_waits_on_the_ground() {
    let mut play = in_the_open();
    play.fill_inventory();
    for _ in 0..3 {
        play.summon(Being::Animal(Animal::Hare), 1);
        assert!(play.run(EAST).contains(&Event::LeftOnGround(Item::Meat)));
    }
    assert_eq!(play.game.piles.len(), 1);
    assert_eq!(play.run(Command::Interact), refused(Refusal::InventoryFull));
    play.run(WEST);
    assert_eq!(play.run(Command::Drop(4)), [Event::Dropped(Item::Scale)]);
    play.run(EAST);
    assert_eq!(play.run(Command::Interact), [Event::Got(Item::Meat, 3)]);
    assert_eq!(play.game.hero.inventory.slot(4), Some(Stack { item: Item::Meat, count: 3 }));
    assert_eq!(play.game.piles.len(), 1);
}

#[test]
fn a_chest_opened_with_a_full_inventory_leaves_its_prize_for_another_visit() {
    let mut play = in_the_open();
    let castle = play.sites(SiteKind::Castle)[0];
    play.fill_inventory();
    play.enter(castle, 1);
    let events = play.bump(play.find(|being| matches!(being, Being::Chest { .. }))[0]);
    let [.., Event::OpenedChest { .. }, Event::LeftOnGround(prize)] = events[..] else { panic!() };
    let spot = play.game.here();

    play.carry(&[]);
    play.enter(castle, 1);
    play.game.visit.as_mut().unwrap().pos = spot;
    assert_eq!(play.run(Command::Interact), [Event::Got(prize, 1)]);
}

#[test]
fn a_pile_that_does_not_fit_does_not_bar_a_gate() {
    let mut play = in_the_open();
    play.teleport(play.sites(SiteKind::Village)[0].pos);
    play.run(Command::Drop(0));
    play.fill_inventory();
    assert!(matches!(play.run(Command::Interact)[..], [Event::Entered(_)]));
}

#[test]
fn past_the_last_pile_the_cheapest_is_paid_for() {
    let mut play = in_the_open();
    let (start, gold) = (play.game.pos, play.game.hero.gold);
    let most = play.game.piles.capacity() as i16;
    for index in 0..=most {
        play.teleport(start.offset(index % 10, index / 10));
        play.carry(&[(if index == 5 { Item::Water } else { Item::StarBlade }, 1)]);
        play.run(Command::Drop(0));
    }
    assert!(play.game.piles.is_full());
    assert!(play.game.piles.iter().all(|pile| pile.stack.item == Item::StarBlade));
    assert_eq!(play.game.hero.gold, gold + u32::from(Item::Water.resale_price()));
}

#[test]
fn a_unique_item_is_never_the_pile_that_is_paid_for() {
    let prizes = VAULTS.iter().map(|vault| vault.prize);
    let prizes = prizes.chain(Bout::ALL.iter().filter_map(|bout| bout.info().prize));
    let fillers = [(Item::Elixir, Stack::MOST), (Item::StarMail, 1)];
    for (prize, filler) in prizes.chain([Item::StarBlade]).flat_map(|it| fillers.map(|by| (it, by)))
    {
        let mut play = in_the_open();
        let start = play.game.pos;
        for index in 0..70 {
            play.teleport(start.offset(index % 10, index / 10));
            play.carry(&[if index == 5 { (prize, 1) } else { filler }]);
            play.run(Command::Drop(0));
        }
        assert!(play.game.piles.iter().any(|pile| pile.stack.item == prize), "{prize:?}");
    }
}

#[test]
fn materials_take_no_slot_until_the_pouch_has_a_full_stack() {
    let mut play = in_the_open();
    play.carry(&[(Item::Bread, Stack::MOST); 8]);
    let inventory = &mut play.game.hero.inventory;
    for &item in Item::ALL {
        let is_material = item.info().usage == Usage::Material;
        assert_eq!(inventory.has_room_for(item), is_material, "{item:?}");
        assert_eq!(inventory.add(item, 100), if is_material { 1 } else { 100 }, "{item:?}");
    }
    assert!(inventory.places().ends_with(&[8 + Item::Pearl.id() as u8]));
    inventory.take(0, Stack::MOST);
    assert_eq!((inventory.add(Item::Wood, 2), inventory.count(Item::Wood)), (0, 101));
    inventory.spend(Item::Wood, 3);
    assert_eq!((inventory.slot(0), inventory.count(Item::Wood)), (None, 98));
}

#[test]
fn no_two_items_have_names_that_differ_only_by_spaces_or_case() {
    let kinds = ArmKind::ALL.iter().map(|kind| kind.info().name);
    let names = Vec::from_iter(Item::ALL.iter().map(|item| item.info().name).chain(kinds));
    for language in Language::built_in() {
        let mut seen = HashSet::new();
        for &name in &names {
            let name = Text::new(&BUILT_IN_ASSETS, language).format::<64>(name).to_lowercase();
            assert!(seen.insert(name.replace([' ', '-'], "")), "{name}");
        }
    }
}

#[test]
fn every_recipe_takes_exactly_its_materials_and_is_not_made_underground() {
    let mut play = in_the_open();
    let (field, cave) = (play.game.pos, play.sites(SiteKind::Cave)[0]);
    for (index, recipe) in (0..).zip(RECIPES) {
        play.teleport(field);
        for &(short, _) in recipe.needs {
            play.carry(recipe.needs);
            play.game.hero.inventory.spend(short, 1);
            assert_eq!(play.run(Command::Craft(index)), refused(Refusal::MissingMaterials));
        }
        play.carry(recipe.needs);
        assert_eq!(play.run(Command::Craft(index)), [Event::Got(recipe.makes, 1)]);
        assert_eq!(play.game.hero.inventory.slots.iter().flatten().count(), 1);
        assert_eq!(play.game.hero.inventory.pouch.stacks().count(), 0);

        play.carry(recipe.needs);
        play.enter(cave, 0);
        assert_eq!(play.run(Command::Craft(index)), refused(Refusal::OnlyOutdoors));
    }
}

fn is_sold(item: Item) -> bool {
    use {Person::*, VillageTheme::*};
    [Merchant, Innkeeper, Forgemaster, Herbalist, Trader].into_iter().any(|person| {
        person.info().services.contains(&Service::Buy(item))
            || [ForestHamlet, MiningCamp, TradingPost]
                .iter()
                .any(|&theme| person.local_wares(theme).contains(&item))
    })
}

/// The least gold that gets one, by any mix of buying and crafting.
fn least_cost(item: Item) -> Option<u32> {
    let crafted = RECIPES.iter().filter(|recipe| recipe.makes == item).filter_map(|recipe| {
        recipe.needs.iter().map(|&(part, count)| Some(least_cost(part)? * u32::from(count))).sum()
    });
    let brewed = (item == Item::HerbalTea)
        .then(|| Service::BrewTea.price() + least_cost(Item::Herb).unwrap());
    crafted.chain(brewed).chain(is_sold(item).then(|| Service::Buy(item).price())).min()
}

#[test]
fn no_round_of_buying_crafting_and_selling_makes_a_profit() {
    assert!(least_cost(Item::Potion) < Some(Item::Potion.info().price.into()));
    for &item in Item::ALL {
        assert!(least_cost(item).is_none_or(|cost| cost > item.resale_price().into()), "{item:?}");
    }
}

fn is_obtainable(item: Item) -> bool {
    least_cost(item).is_some()
        || Enemy::ALL.iter().any(|enemy| enemy.info().drops == Some(item))
        || Terrain::ALL.iter().any(|terrain| terrain.info().forage.contains(&item))
        || Animal::ALL.iter().flat_map(|animal| animal.info().yields).any(|&(got, _)| got == item)
        || TREASURES.iter().any(|chest| chest.plain.contains(&item) || chest.rich.contains(&item))
        || RECIPES.iter().any(|recipe| {
            recipe.makes == item && recipe.needs.iter().all(|&(part, _)| is_obtainable(part))
        })
}

#[test]
fn every_item_can_be_had_and_every_material_has_a_use() {
    for &item in Item::ALL {
        let is_needed =
            RECIPES.iter().flat_map(|recipe| recipe.needs).any(|&(part, _)| part == item);
        assert!(
            is_obtainable(item) && (is_needed || item.info().usage != Usage::Material),
            "{item:?}"
        );
    }
}
