//! Shops and the other services of the people whom the hero meets.

use super::turn::{Outcome, Turn, require};
use super::{Event, FULL, Game, Refusal};
use crate::content::{Item, NO_RELIEF, Relief, Service, VillageTheme};
use crate::world::World;

const LODGING: Relief = Relief { hp: u16::MAX, energy: FULL, hydration: FULL, ..NO_RELIEF };
const BLESSING: Relief = Relief { hp: u16::MAX, mp: u16::MAX, ..NO_RELIEF };
const TEA_NEEDS: (Item, u8) = (Item::Herb, 1);

impl Service {
    /// In gold.
    pub fn price(self) -> u32 {
        match self {
            Self::Buy(item) => item.info().price.into(),
            Self::Lodging => 10,
            Self::Blessing => 15,
            Self::SharpenWeapon => 30,
            Self::TemperArmour => 20,
            Self::BrewTea => 5,
            Self::Sell(_) | Self::Errand | Self::Bounty => 0,
        }
    }
}

impl Game {
    /// What the person being spoken to offers, apart from buying the hero's things.
    pub fn services(&self, world: &World) -> heapless::Vec<Service, 12> {
        let Some(person) = self.meeting else { return heapless::Vec::new() };
        let theme = self.site(world).map(|site| VillageTheme::on(site.ground));
        let wares = theme.map(|theme| person.local_wares(theme)).unwrap_or_default();
        let services = person.info().services.iter().copied().filter(|&service| {
            !matches!(service, Service::Errand | Service::Bounty)
                || self.offer(service, world).is_some()
        });
        services.chain(wares.iter().map(|&item| Service::Buy(item))).collect()
    }

    /// Whether the hero can have a service that is on offer, and if not, why.
    pub fn can_have(&self, service: Service) -> Result<(), Refusal> {
        let hero = &self.hero;
        match service {
            Service::Buy(item) => require(hero.pack.has_room_for(item), Refusal::PackFull),
            Service::Sell(slot) => require(hero.pack.slot(slot).is_some(), Refusal::EmptySlot),
            Service::Lodging => require(hero.benefit_of(LODGING) != NO_RELIEF, Refusal::NoNeed),
            Service::Blessing => require(hero.benefit_of(BLESSING) != NO_RELIEF, Refusal::NoNeed),
            Service::SharpenWeapon => require(hero.sharpenings < hero.level, Refusal::ForgedEnough),
            Service::TemperArmour => require(hero.temperings < hero.level, Refusal::ForgedEnough),
            Service::BrewTea => require(hero.pack.holds(&[TEA_NEEDS]), Refusal::MissingMaterials),
            Service::Errand | Service::Bounty => Ok(()),
        }?;
        require(hero.gold >= service.price(), Refusal::NotEnoughGold)
    }
}

impl Turn<'_> {
    pub fn request(&mut self, service: Service) -> Outcome {
        let is_offered = match service {
            Service::Sell(_) => self.game.meeting.is_some_and(|person| person.info().buys),
            _ => self.game.services(&self.maps.world).contains(&service),
        };
        require(is_offered, Refusal::NotNow)?;
        self.game.can_have(service)?;
        let hero = &mut self.game.hero;
        hero.gold -= service.price();
        match service {
            Service::Lodging => hero.restore(LODGING),
            Service::Blessing => hero.restore(BLESSING),
            Service::SharpenWeapon => hero.sharpenings += 1,
            Service::TemperArmour => hero.temperings += 1,
            Service::Buy(item) => self.give(item, 1),
            Service::BrewTea => {
                hero.pack.spend(TEA_NEEDS.0, TEA_NEEDS.1);
                self.give(Item::HerbalTea, 1);
            }
            Service::Sell(slot) => self.sell(slot),
            Service::Errand | Service::Bounty => self.accept_errand(service),
        }
        if !matches!(service, Service::Buy(_) | Service::BrewTea | Service::Sell(_)) {
            self.report(Event::Served(service));
        }
        Ok(())
    }

    fn sell(&mut self, slot: u8) {
        let hero = &mut self.game.hero;
        let Some(stack) = hero.pack.slot(slot) else { return };
        let gold = stack.item.resale_price().into();
        hero.pack.take(slot, 1);
        hero.earn(gold);
        self.report(Event::Sold(stack.item, gold));
    }
}
