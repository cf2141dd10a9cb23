//! Shops and the other services of the people whom the hero meets.

use super::prices::percent_of;
use crate::content::{
    Faction, Item, NO_RELIEF, Person, Relief, Service, Standing, TimedQuestKind, VillageTheme,
};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, FULL, Game, Offence, Refusal};
use crate::world::World;

const LODGING: Relief = Relief { hp: u16::MAX, energy: FULL, hydration: FULL, ..NO_RELIEF };
const BLESSING: Relief = Relief { hp: u16::MAX, mp: u16::MAX, ..NO_RELIEF };
const TEA_NEEDS: (Item, u8) = (Item::Herb, 1);
/// What merchants keep under the counter, and for whom.
const FAVOURED_WARES: [(Standing, Item); 3] = [
    (Standing::Liked, Item::MightDraught),
    (Standing::Liked, Item::StoneDraught),
    (Standing::Honoured, Item::Elixir),
];

pub type Services = heapless::Vec<Service, 24>;

impl Service {
    /// The guild that has a say in it, as the kingdom has in all.
    fn guild(self) -> Option<Faction> {
        match self {
            Self::Buy(_) | Self::Sell(_) => Some(Faction::League),
            Self::Blessing | Self::BrewTea => Some(Faction::Seers),
            Self::TimedQuest(kind) => kind.info().giver.guild(),
            _ => None,
        }
    }

    pub fn is_quest(self) -> bool {
        matches!(self, Self::SideQuest | Self::Bounty | Self::TimedQuest(_))
    }

    /// The usual price in gold. [`Game::price_of`] gives today's.
    pub fn price(self) -> u32 {
        match self {
            Self::Buy(item) => item.info().price.into(),
            Self::Lodging => 10,
            Self::Blessing => 15,
            Self::SharpenWeapon => 30,
            Self::TemperArmour => 20,
            Self::BrewTea => 5,
            Self::Lesson => 60,
            Self::Recruit(companion) => companion.info().fee.into(),
            Self::Amends(_) => 30,
            Self::Sell(_) | Self::SideQuest | Self::Bounty | Self::TimedQuest(_) | Self::Arena => 0,
        }
    }
}

impl Game {
    /// What the person being spoken to offers, apart from buying the hero's things.
    pub fn services(&self, world: &World) -> Services {
        let Some(person) = self.meeting else { return heapless::Vec::new() };
        let theme = self.site(world).map(|site| VillageTheme::on(site.ground));
        let wares = theme.map(|theme| person.local_wares(theme)).unwrap_or_default();
        let mut services: Services = person.info().services.iter().copied().collect();
        if let Some(village) = self.site(world).filter(|_| person == Person::Forgemaster) {
            let arms = self.arms_for_sale(village);
            services.extend(arms.iter().map(|&arm| Service::Buy(Item::Arm(arm))));
        }
        services.extend(wares.iter().map(|&item| Service::Buy(item)));
        for (least, item) in FAVOURED_WARES {
            if person == Person::Merchant && self.standing(Faction::League) >= least {
                services.push(Service::Buy(item)).ok();
            }
        }
        services.extend(self.warband_services(world));
        let timed = TimedQuestKind::ALL.iter().find(|kind| kind.info().giver == person);
        services.extend(timed.map(|&kind| Service::TimedQuest(kind)));
        let is_spokesman = timed.is_some() || services.contains(&Service::SideQuest);
        let offended = self.faction_of(person, world).filter(|&it| self.reputation(it) < 0);
        services.extend(offended.filter(|_| is_spokesman).map(Service::Amends));
        services.retain(|&service| !service.is_quest() || self.offer(service, world).is_some());
        services.retain(|&service| service != Service::Lesson || self.next_lesson().is_some());
        services
    }

    /// What a service costs here and now, in gold.
    pub fn price_of(&self, service: Service, world: &World) -> u32 {
        let market = self.market(world);
        let (seers, kingdom) = (self.standing(Faction::Seers), self.local_standing(world));
        match service {
            Service::Buy(item) => market.asks(item),
            Service::Lodging if market.is_festive() || kingdom == Standing::Honoured => 0,
            Service::BrewTea if seers >= Standing::Liked => 0,
            Service::Blessing if seers == Standing::Honoured => 0,
            Service::Lodging | Service::BrewTea | Service::Blessing => {
                percent_of(service.price(), 100 - market.goodwill(service.guild()))
            }
            _ => service.price(),
        }
    }

    /// With the kingdom whose walls the hero is within.
    fn local_standing(&self, world: &World) -> Standing {
        let kingdom = self.faction_of(Person::Elder, world);
        kingdom.map_or(Standing::Neutral, |kingdom| self.standing(kingdom))
    }

    /// Whether the factions allow the hero a service. None denies bread, water or amends.
    pub fn is_welcome_to(&self, service: Service, world: &World) -> Result<(), Refusal> {
        let kingdom = self.local_standing(world);
        let patron = service.guild().map_or(kingdom, |guild| self.standing(guild));
        let is_owed =
            matches!(service, Service::Buy(Item::Bread | Item::Water) | Service::Amends(_));
        require(is_owed || kingdom.min(patron) > Standing::Hated, Refusal::Shunned)?;
        let is_trusted =
            !matches!(service, Service::TimedQuest(kind) if patron < kind.info().trust);
        require(is_trusted, Refusal::Untrusted)
    }

    /// Whether the hero can have a service that is on offer, and if not, why.
    pub fn can_have(&self, service: Service, world: &World) -> Result<(), Refusal> {
        require(self.offence(world) != Some(Offence::Drawn), Refusal::WeaponDrawn)?;
        self.is_welcome_to(service, world)?;
        let hero = &self.hero;
        match service {
            Service::Buy(item) => {
                require(hero.inventory.has_room_for(item), Refusal::InventoryFull)
            }
            Service::Sell(slot) => require(hero.inventory.slot(slot).is_some(), Refusal::EmptySlot),
            Service::Lodging => require(hero.benefit_of(LODGING) != NO_RELIEF, Refusal::NoNeed),
            Service::Blessing => require(hero.benefit_of(BLESSING) != NO_RELIEF, Refusal::NoNeed),
            Service::SharpenWeapon => require(hero.sharpenings < hero.level, Refusal::ForgedEnough),
            Service::TemperArmour => require(hero.temperings < hero.level, Refusal::ForgedEnough),
            Service::BrewTea => {
                require(hero.inventory.holds(&[TEA_NEEDS]), Refusal::MissingMaterials)
            }
            Service::SideQuest
            | Service::Bounty
            | Service::TimedQuest(_)
            | Service::Amends(_)
            | Service::Recruit(_)
            | Service::Arena
            | Service::Lesson => Ok(()),
        }?;
        require(hero.gold >= self.price_of(service, world), Refusal::NotEnoughGold)
    }
}

impl Turn<'_> {
    pub fn request(&mut self, service: Service) -> Outcome {
        let is_offered = match service {
            Service::Sell(_) => self.game.meeting.is_some_and(|person| person.info().buys),
            _ => self.game.services(&self.maps.world).contains(&service),
        };
        require(is_offered, Refusal::NotNow)?;
        self.game.can_have(service, &self.maps.world)?;
        let price = self.game.price_of(service, &self.maps.world);
        let hero = &mut self.game.hero;
        hero.gold -= price;
        match service {
            Service::Lodging => hero.restore(LODGING),
            Service::Blessing => hero.restore(BLESSING),
            Service::SharpenWeapon => hero.sharpenings += 1,
            Service::TemperArmour => hero.temperings += 1,
            Service::Buy(item) => self.give(item, 1),
            Service::BrewTea => {
                hero.inventory.spend(TEA_NEEDS.0, TEA_NEEDS.1);
                self.give(Item::HerbalTea, 1);
            }
            Service::Lesson => self.game.magic.lessons += 1,
            Service::Recruit(companion) => self.recruit(companion),
            Service::Arena => {}
            Service::Sell(slot) => self.sell(slot),
            Service::SideQuest | Service::Bounty | Service::TimedQuest(_) => {
                self.accept_quest(service)
            }
            Service::Amends(faction) => self.make_amends(faction),
        }
        if !matches!(
            service,
            Service::Buy(_) | Service::BrewTea | Service::Sell(_) | Service::Lesson
        ) {
            self.report(Event::Served(service));
        }
        Ok(())
    }

    fn sell(&mut self, slot: u8) {
        let hero = &mut self.game.hero;
        let Some(stack) = hero.inventory.slot(slot) else { return };
        hero.inventory.take(slot, 1);
        let gold = self.game.take_payment(stack.item, &self.maps.world);
        self.report(Event::Sold(stack.item, gold));
    }
}
