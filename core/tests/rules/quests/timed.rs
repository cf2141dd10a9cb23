//! Timed, escort and multi-stage quests.

use caldoria_core::Machine;
use caldoria_core::content::{
    Difficulty, Enemy, Faction, Person, Service, SiteKind, TimedQuestKind, WorldKind, WorldSize,
};
use caldoria_core::rules::{Command, Event, Foe, Refusal, Setup, SideQuest, TimedQuest};
use caldoria_core::world::Site;

use crate::play::{Play, route};
use crate::refused;

impl Play {
    /// Takes a timed quest in the first village that has one.
    fn undertake(&mut self, kind: TimedQuestKind) -> SideQuest {
        self.call_on(Person::Elder);
        for village in self.sites(SiteKind::Village) {
            self.enter(village, 0);
            self.talk_to(kind.info().giver);
            if let Some(quest) = self.game.offer(Service::TimedQuest(kind), &self.maps.world) {
                self.run(Command::Request(Service::TimedQuest(kind)));
                assert_eq!(self.game.side_quests.active.last(), Some(&quest));
                return quest;
            }
        }
        panic!("nobody offers {kind:?}");
    }

    fn timed(&self) -> TimedQuest {
        self.game.timed_quests().next().expect("a venture")
    }

    fn next_stop(&self) -> Site {
        *self.maps.world.site(self.timed().to).unwrap()
    }
}

#[test]
fn each_timed_quest_leads_through_its_stages_and_pays_on_arrival() {
    for &kind in TimedQuestKind::ALL {
        let mut play = Play::champion(100, Difficulty::Normal);
        (play.game.hero.sharpenings, play.game.hero.temperings) = (200, 200);
        play.game.realm.reputation = [20; 6];
        let quest = play.undertake(kind);
        let again = Command::Request(Service::TimedQuest(kind));
        assert_eq!(play.run(again), refused(Refusal::NotNow));
        let mut events = Vec::new();
        for stage in kind.info().stages {
            assert!(!events.contains(&Event::TimedQuestDone));
            let stop = play.next_stop();
            assert!(stop.kind == stage.place && play.maps.fog.is_seen(stop.pos));
            events = play.step_onto(stop);
        }
        if kind == TimedQuestKind::Manhunt {
            assert!(play.game.fight.is_some() && !events.contains(&Event::TimedQuestDone));
            events = play.win_fight();
        }
        assert!(events.contains(&Event::Rewarded { xp: quest.xp, gold: quest.gold }), "{kind:?}");
        let patron = play.game.patron_of(&quest, &play.maps.world).unwrap();
        assert!(
            play.game.reputation(patron) > 20 && play.game.reputation(patron.info().rival) < 20
        );
        assert!(
            play.game.side_quests.active.is_empty()
                && !play.game.side_quests.finished[0].has_failed()
        );
    }
}

#[test]
fn a_parcel_is_on_time_at_its_last_step_and_fails_at_the_next() {
    for (delay, is_paid) in [(0, true), (1, false)] {
        let mut play = Play::new(101, Difficulty::Peaceful);
        play.undertake(TimedQuestKind::Parcel);
        play.game.tally.steps = play.timed().due + delay;
        let events = play.step_onto(play.next_stop());
        assert_eq!(events.contains(&Event::TimedQuestDone), is_paid);
        assert_eq!(events.contains(&Event::TimedQuestFailed(TimedQuestKind::Parcel)), !is_paid);
        assert_eq!(play.game.side_quests.finished[0].has_failed(), !is_paid);
        assert_eq!(play.game.reputation(Faction::League) > 0, is_paid);
        assert_eq!(play.game.side_quests.finished_count, is_paid.into());
    }
}

#[test]
fn a_pilgrim_leaves_at_one_fight_too_many_and_another_can_be_taken() {
    let mut play = Play::champion(102, Difficulty::Normal);
    play.undertake(TimedQuestKind::Pilgrim);
    for left in (0..play.timed().nerve).rev() {
        let villager = play.game.actors.len() - 1;
        play.game.actors[villager].being =
            caldoria_core::rules::Being::Foe(Foe::new(Enemy::Rat, play.game.hero.level));
        let events = play.bump(play.game.actors[villager].pos);
        assert_eq!(events.contains(&Event::TimedQuestFailed(TimedQuestKind::Pilgrim)), left == 0);
        play.foe().wounds = 999;
        play.win_fight();
        play.enter(*play.game.site(&play.maps.world).unwrap(), 0);
    }
    assert!(play.game.reputation(Faction::Seers) < 0);
    play.undertake(TimedQuestKind::Pilgrim);
}

#[test]
fn a_manhunt_is_shown_to_all_but_given_only_to_friends() {
    let mut play = Play::new(103, Difficulty::Normal);
    play.call_on(Person::Elder);
    let manhunt = Command::Request(Service::TimedQuest(TimedQuestKind::Manhunt));
    assert_eq!(play.run(manhunt), refused(Refusal::Untrusted));
}

#[test]
fn quests_stay_near_and_parcels_can_be_walked_in_time_in_every_kind_of_world() {
    for (world, size) in WorldKind::ALL.into_iter().flat_map(|it| WorldSize::ALL.map(|s| (it, s))) {
        let mut play = Play::with(&Setup { world, size, ..Setup::new(104) }, Machine::Desktop);
        play.call_on(Person::Elder);
        play.game.side_quests.taken.0 = 2;
        let (villages, mut parcels) = (play.sites(SiteKind::Village), 0);
        for &village in &villages {
            play.enter(village, 0);
            let timed_quests = TimedQuestKind::ALL.iter().map(|&kind| Service::TimedQuest(kind));
            let services = timed_quests.chain([Service::SideQuest]);
            let offers =
                Vec::from_iter(services.filter_map(|it| play.game.offer(it, &play.maps.world)));
            play.teleport(village.pos);
            for quest in offers {
                let to = play.maps.world.site(quest.destination().unwrap()).unwrap().pos;
                assert!(to.steps_to(village.pos) < 150, "{quest:?} from {village:?}");
                if let Some(parcel) = quest.timed().filter(|it| it.kind == TimedQuestKind::Parcel) {
                    let way =
                        route(&play.game, &play.maps, |pos| pos == to).expect("a way by land");
                    // Leaving the village takes some steps too.
                    assert!(way.len() as u32 + 35 <= parcel.steps_left(&play.game), "{quest:?}");
                    parcels += 1;
                }
            }
        }
        assert!(parcels * 3 > villages.len(), "{parcels} parcels in {world:?}, {size:?}");
    }
}
