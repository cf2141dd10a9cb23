//! Side quests and bounties.

use caldoria_core::content::{Difficulty, Kingdom, Person, Service, SiteKind, Terrain};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Command, Event, Refusal, SideQuest, Task};

use crate::play::Play;
use crate::refused;

#[track_caller]
fn accept(play: &mut Play, service: Service) -> SideQuest {
    let quest = play.game.offer(service, &play.maps.world).expect("an offer");
    assert!(play.run(Command::Request(service)).contains(&Event::Served(service)));
    quest
}

/// Does one of the things that a side quest asks.
fn work_at(play: &mut Play, quest: SideQuest) {
    match quest.task {
        Task::Kill(enemy) => {
            let world = &play.maps.world;
            let is_field =
                |pos: Pos| (0..2).all(|dx| world.terrain(pos.offset(dx, 0)) == Terrain::Plains);
            play.teleport(world.bounds().positions().find(|&pos| is_field(pos)).unwrap());
            play.attack(enemy, 1);
        }
        Task::TimedQuest(_) => panic!("{quest:?} is no plain errand"),
        Task::Fetch(item) => _ = play.game.hero.inventory.add(item, 1),
        Task::Explore(id) | Task::Bounty(_, id) => {
            let site = *play.maps.world.site(id).unwrap();
            assert!(play.maps.fog.is_seen(site.pos), "the target is marked");
            play.step_onto(site);
        }
    }
    play.win_fight();
}

fn pay_of(quest: SideQuest) -> Event {
    Event::Rewarded { xp: quest.xp, gold: quest.gold }
}

#[test]
fn side_quests_cycle_and_pay_and_the_next_is_offered_at_once() {
    let mut play = Play::new(70, Difficulty::Normal);
    play.set_level(20);
    play.call_on(Person::Elder);
    for number in 0..15 {
        play.carry(&[]);
        let quest = accept(&mut play, Service::SideQuest);
        assert_eq!(play.run(Command::Request(Service::SideQuest)), refused(Refusal::NotNow));
        assert!(matches!(
            (number % 3, quest.task),
            (0, Task::Kill(_)) | (1, Task::Fetch(_)) | (2, Task::Explore(_))
        ));
        for _ in 0..quest.needed {
            assert_eq!(play.call_on(Person::Elder), [Event::Met(Person::Elder)]);
            work_at(&mut play, quest);
        }
        let before = play.game.hero.clone();
        assert!(play.call_on(Person::Elder).contains(&pay_of(quest)));
        let hero = &play.game.hero;
        assert!(hero.gold > before.gold && (hero.level, hero.xp) > (before.level, before.xp));
        assert!(!matches!(quest.task, Task::Fetch(item) if hero.inventory.count(item) > 0));
        assert_eq!(play.game.side_quests.finished.last().unwrap().task, quest.task);
    }
    assert_eq!(play.game.side_quests.finished_count, 15);
}

#[test]
fn a_fetch_that_the_inventory_already_meets_is_paid_on_the_spot() {
    let mut play = Play::new(71, Difficulty::Normal);
    play.call_on(Person::Elder);
    accept(&mut play, Service::SideQuest);
    play.see_ruler(Kingdom::Ironhold);
    let quest = play.game.offer(Service::SideQuest, &play.maps.world).unwrap();
    let Task::Fetch(item) = quest.task else { panic!("{quest:?}") };
    play.carry(&[(item, quest.needed + 1)]);
    assert!(play.run(Command::Request(Service::SideQuest)).contains(&pay_of(quest)));
    assert_eq!(play.game.hero.inventory.count(item), 1);
    assert!(play.game.offer(Service::SideQuest, &play.maps.world).is_some());
}

#[test]
fn every_elder_has_work_until_the_log_is_full_and_any_of_them_pays() {
    for difficulty in [Difficulty::Normal, Difficulty::Peaceful] {
        let mut play = Play::champion(72, difficulty);
        play.carry(&[]);
        for village in play.sites(SiteKind::Village) {
            play.enter(village, 0);
            play.talk_to(Person::Elder);
            if play.game.side_quests.active.is_full() {
                assert_eq!(
                    play.run(Command::Request(Service::SideQuest)),
                    refused(Refusal::NotNow)
                );
                let oldest = play.game.side_quests.active[0];
                (0..oldest.needed).for_each(|_| work_at(&mut play, oldest));
                play.enter(village, 0);
                assert!(play.talk_to(Person::Elder).contains(&pay_of(oldest)));
            }
            let task = accept(&mut play, Service::SideQuest).task;
            assert!(difficulty != Difficulty::Peaceful || !matches!(task, Task::Kill(_)));
        }
    }
}

#[test]
fn bounties_come_with_unity_and_the_outlaw_holds_a_camp_until_slain() {
    let mut play = Play::champion(73, Difficulty::Normal);
    // An outlaw is of the hero's level, and a troll outheals a blunt weapon.
    (play.game.hero.sharpenings, play.game.hero.temperings) = (200, 200);
    play.call_on(Person::Elder);
    play.see_ruler(Kingdom::Sandhaven);
    assert_eq!(play.run(Command::Request(Service::Bounty)), refused(Refusal::NotNow));
    play.unite();
    for kingdom in Kingdom::ALL {
        play.see_ruler(kingdom);
        let bounty = accept(&mut play, Service::Bounty);
        let Task::Bounty(outlaw, camp) = bounty.task else { panic!("{bounty:?}") };
        let camp = *play.maps.world.site(camp).unwrap();
        for _ in 0..2 {
            let events = play.step_onto(camp);
            assert!(
                events.contains(&Event::FightBegan(outlaw)) && !events.contains(&Event::Rested)
            );
        }
        // A thief with something to steal might run off with it.
        play.game.hero.gold = 0;
        assert!(play.win_fight().contains(&Event::SideQuestFulfilled));
        assert!(play.step_onto(camp).contains(&Event::Rested));
        assert!(play.see_ruler(kingdom).contains(&pay_of(bounty)));
    }
}
