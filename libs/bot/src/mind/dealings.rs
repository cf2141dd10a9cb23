//! The factions' quests, amends, and where to sell.

use caldoria_core::content::{Person, Service, Standing, TimedQuestKind, Usage};
use caldoria_core::rules::{Game, INVENTORY_SLOTS};
use caldoria_core::world::World;

use super::belongings::{is_valued, stacks, surplus};

/// One venture is taken for each this many steps of the story, so that the story still gets on.
const STEPS_PER_VENTURE: usize = 3;
/// A venture that begins farther off than this is left alone.
const REACH: u32 = 40;
/// A material of this price is worth carrying to a village that wants it.
const WORTH_CARRYING: u16 = 8;
const SPARE_SLOTS: usize = 2;

/// A place of the inventory to sell from here. Good materials wait for a better market.
pub fn sale(game: &Game, world: &World) -> Option<u8> {
    let has_room = stacks(&game.hero).count() + SPARE_SLOTS <= usize::from(INVENTORY_SLOTS);
    if !has_room && let Some(slot) = surplus(game) {
        return Some(slot);
    }
    let inventory = &game.hero.inventory;
    let held = inventory.places().into_iter().filter_map(|it| Some((it, inventory.stack(it)?)));
    let mut junk = held.filter(|(_, stack)| !is_valued(stack.item, game));
    let ripe = junk.find(|(_, stack)| {
        let info = stack.item.info();
        info.usage != Usage::Material
            || info.price < WORTH_CARRYING
            || game.market(world).wants(stack.item)
    });
    ripe.map(|(slot, _)| slot)
}

/// A gift to a faction whose doors are shut.
pub fn amends(game: &Game, world: &World) -> Option<(Person, Service)> {
    [Person::Elder, Person::Merchant, Person::Priest].into_iter().find_map(|person| {
        let faction = game.faction_of(person, world)?;
        let gift = Service::Amends(faction);
        let is_due = game.standing(faction) == Standing::Hated;
        (is_due && game.can_have(gift, world).is_ok()).then_some((person, gift))
    })
}

/// One venture at a time, of the kind that was tried least.
pub fn timed(game: &Game, world: &World) -> Option<(Person, Service)> {
    let tried = || game.side_quests.finished.iter().filter_map(|quest| quest.timed());
    let allowed = usize::from(game.story.step()) / STEPS_PER_VENTURE;
    if game.timed_quests().next().is_some() || tried().count() >= allowed {
        return None;
    }
    let is_near = |kind: &&TimedQuestKind| {
        let service = Service::TimedQuest(**kind);
        let place = game.offer(service, world).and_then(|quest| world.site(quest.destination()?));
        game.can_have(service, world).is_ok()
            && place.is_some_and(|place| place.pos.steps_to(game.pos) <= REACH)
    };
    let kinds = TimedQuestKind::ALL.iter().filter(is_near);
    let kind = kinds.min_by_key(|&&kind| tried().filter(|timed| timed.kind == kind).count())?;
    Some((kind.info().giver, Service::TimedQuest(*kind)))
}
