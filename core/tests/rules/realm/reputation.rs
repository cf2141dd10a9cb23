//! Reputation: how it is won and lost, what it opens and closes, and the ways back.

use caldoria_core::content::{
    Difficulty, Faction, Item, Kingdom, Person, Service, SiteKind, Standing, TimedQuestKind,
};
use caldoria_core::rules::{Command, DAY_LENGTH, Event, Refusal, fare};

use crate::play::Play;
use crate::refused;

impl Play {
    pub fn set_reputation(&mut self, faction: Faction, points: i8) {
        self.game.realm.reputation[faction as usize] = points;
    }

    /// Lets the next day begin.
    pub fn see_in_the_day(&mut self) -> Vec<Event> {
        self.game.tally.steps += DAY_LENGTH - 1 - self.game.time();
        self.refresh();
        self.game.actors.clear();
        self.run(Command::Wait)
    }

    pub fn price(&self, service: Service) -> u32 {
        self.game.price_of(service, &self.maps.world)
    }

    fn home_kingdom(&self) -> Faction {
        Faction::of(self.sites(SiteKind::Village)[0].kingdom)
    }
}

#[test]
fn a_favour_to_one_faction_costs_half_as_much_with_its_rival() {
    for &faction in Faction::ALL {
        assert_eq!(faction.info().rival.info().rival, faction);
    }
    let mut play = Play::new(80, Difficulty::Normal);
    play.call_on(Person::Elder);
    play.game.story.deeds[Kingdom::Ironhold as usize].boss_slain = true;
    play.see_ruler(Kingdom::Ironhold);
    assert_eq!(play.game.realm.reputation, [24, -12, 0, 0, 0, 0]);
}

#[test]
fn a_hated_hero_gets_only_bread_and_water_until_amends_are_made() {
    let mut play = Play::new(81, Difficulty::Normal);
    let kingdom = play.home_kingdom();
    play.call_on(Person::Elder);
    play.set_reputation(kingdom, -100);
    (play.game.hero.gold, play.game.hero.hp) = (1_000, 1);
    for (person, service) in [
        (Person::Merchant, Service::Buy(Item::Potion)),
        (Person::Merchant, Service::Sell(0)),
        (Person::Innkeeper, Service::Lodging),
        (Person::Forgemaster, Service::SharpenWeapon),
        (Person::Elder, Service::SideQuest),
    ] {
        play.talk_to(person);
        assert_eq!(play.run(Command::Request(service)), refused(Refusal::Shunned));
    }
    play.talk_to(Person::Merchant);
    assert_eq!(play.run(Command::Request(Service::Buy(Item::Bread))), [Event::Got(Item::Bread, 1)]);

    play.talk_to(Person::Elder);
    let gift = Command::Request(Service::Amends(kingdom));
    (0..7).for_each(|_| _ = play.run(gift));
    assert_eq!(play.game.reputation(kingdom), 0);
    assert_eq!(play.run(gift), refused(Refusal::NotNow), "friendship is not for sale");
    assert!(
        play.run(Command::Request(Service::SideQuest)).contains(&Event::Served(Service::SideQuest))
    );
}

#[test]
fn time_alone_ends_any_grudge_and_no_friendship() {
    let mut play = Play::new(82, Difficulty::Peaceful);
    play.game.realm.reputation = [-100, -40, -15, -5, 20, 100];
    (0..30).for_each(|_| _ = play.see_in_the_day());
    assert!(Faction::ALL.iter().all(|&faction| play.game.standing(faction) >= Standing::Neutral));
    assert_eq!(play.game.realm.reputation[3..], [-5, 20, 100]);
}

#[test]
fn the_main_quest_stays_open_to_a_hero_whom_everyone_hates() {
    let mut play = Play::champion(83, Difficulty::Normal);
    play.game.realm.reputation = [-100; 6];
    assert!(play.call_on(Person::Elder).contains(&Event::Sworn));
    play.unite();
    assert!(play.game.story.is_united());
}

#[test]
fn friends_give_what_the_page_of_factions_promises() {
    let mut play = Play::new(84, Difficulty::Normal);
    play.call_on(Person::Elder);
    let harbour = play.sites(SiteKind::Harbour)[0].pos;
    let mut perks_at = |points: i8| {
        play.game.realm.reputation = [points; 6];
        play.talk_to(Person::Merchant);
        let (game, world) = (&play.game, &play.maps.world);
        let sells = |item| game.services(world).contains(&Service::Buy(item));
        let liked = [
            game.can_have(Service::TimedQuest(TimedQuestKind::Manhunt), world).is_ok(),
            game.fare_to(harbour) < fare(game.pos, harbour),
            sells(Item::MightDraught),
            play.price(Service::BrewTea) == 0,
        ];
        let is_free = |service| play.price(service) == 0;
        (liked, [is_free(Service::Lodging), is_free(Service::Blessing), sells(Item::Elixir)])
    };
    assert_eq!(perks_at(19), ([false; 4], [false; 3]));
    assert_eq!(perks_at(20), ([true; 4], [false; 3]));
    assert_eq!(perks_at(50), ([true; 4], [true; 3]));
}
