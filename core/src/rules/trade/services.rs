//! Shops and the other services of the people whom the hero meets.

use crate::content::{
    FAVOURED_STOCK, Item, NO_RELIEF, Perk, Person, Service, Standing, TEA, TimedQuestKind,
    VillageTheme,
};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, Game, Offence, Refusal};
use crate::world::World;

pub type Services = heapless::Vec<Service, 24>;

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
            services.extend(self.brands_for_sale(village).map(Service::Brand));
        }
        services.extend(wares.iter().map(|&item| Service::Buy(item)));
        for stock in FAVOURED_STOCK.iter().filter(|stock| stock.seller == person) {
            if person.info().guild.is_some_and(|guild| self.standing(guild) >= stock.standing) {
                services.push(Service::Buy(stock.item)).ok();
            }
        }
        services.extend(self.warband_services(world));
        let timed = TimedQuestKind::ALL.iter().find(|kind| kind.info().giver == person);
        services.extend(timed.map(|&kind| Service::TimedQuest(kind)));
        let is_spokesman = timed.is_some() || services.contains(&Service::SideQuest);
        let offended = self.faction_of(person, world).filter(|&it| self.reputation(it) < 0);
        services.extend(offended.filter(|_| is_spokesman).map(Service::Amends));
        services.retain(|&service| {
            !service.is_quest()
                || self.descent.is_none()
                    && self.is_welcome_to(service, world).is_ok()
                    && self.offer(service, world).is_some()
        });
        services.retain(|&service| service != Service::Lesson || self.next_lesson().is_some());
        services
    }

    /// With the guild that has a say in a service, or else with the kingdom.
    pub(super) fn standing_for(&self, service: Service, world: &World) -> Standing {
        service.terms().guild.map_or(self.local_standing(world), |guild| self.standing(guild))
    }

    /// With the kingdom whose walls the hero is within.
    fn local_standing(&self, world: &World) -> Standing {
        let kingdom = self.faction_of(Person::Elder, world);
        kingdom.map_or(Standing::Neutral, |kingdom| self.standing(kingdom))
    }

    /// Whether the factions allow the hero a service. None denies bread, water or amends.
    pub fn is_welcome_to(&self, service: Service, world: &World) -> Result<(), Refusal> {
        let kingdom = self.local_standing(world);
        let patron = self.standing_for(service, world);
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
            Service::Buy(item) => require(
                hero.inventory.has_room_for(item) || hero.is_upgrade(item),
                Refusal::InventoryFull,
            ),
            Service::Sell(place) => {
                require(hero.inventory.stack(place).is_some(), Refusal::EmptySlot)
            }
            Service::Lodging | Service::Blessing => {
                require(hero.benefit_of(service.terms().gives) != NO_RELIEF, Refusal::NoNeed)
            }
            Service::SharpenWeapon | Service::TemperArmour => {
                require(hero.can_forge(), Refusal::ForgedEnough)
            }
            Service::Brand(brand) => {
                let is_new = !self.perks().any(|perk| perk == Perk::Brand(brand));
                require(is_new, Refusal::NoNeed)
            }
            Service::BrewTea => require(hero.inventory.holds(TEA.needs), Refusal::MissingMaterials),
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
        if service.is_quest() && self.game.meeting.is_some() {
            self.game.is_welcome_to(service, &self.maps.world)?;
        }
        require(is_offered, Refusal::NotNow)?;
        self.game.can_have(service, &self.maps.world)?;
        let price = self.game.price_of(service, &self.maps.world);
        let hero = &mut self.game.hero;
        hero.gold -= price;
        match service {
            Service::Lodging | Service::Blessing => hero.restore(service.terms().gives),
            Service::SharpenWeapon => hero.forged[0] += 1,
            Service::TemperArmour => hero.forged[1] += 1,
            Service::Buy(item) if hero.inventory.has_room_for(item) => self.give(item, 1),
            Service::Buy(item) => self.put_on(item),
            Service::Brand(brand) => hero.take_brand(brand),
            Service::BrewTea => self.make(&TEA),
            Service::Lesson => self.game.magic.lessons += 1,
            Service::Recruit(companion) => self.recruit(companion),
            Service::Arena => {}
            Service::Sell(place) => self.sell(place),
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

    fn sell(&mut self, place: u8) {
        let hero = &mut self.game.hero;
        let Some(stack) = hero.inventory.stack(place) else { return };
        hero.inventory.take(place, 1);
        let gold = self.game.take_payment(stack.item, &self.maps.world);
        self.report(Event::Sold(stack.item, gold));
    }
}
