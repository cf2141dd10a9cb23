//! Side quests and bounties.

use caldoria_core::content::{Difficulty, Kingdom, Person, Service, SiteKind, Terrain};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Command, Errand, Event, Refusal, Task};

use crate::play::Play;
use crate::refused;

#[track_caller]
fn accept(play: &mut Play, service: Service) -> Errand {
    let errand = play.game.offer(service, &play.maps.world).expect("an offer");
    assert!(play.run(Command::Request(service)).contains(&Event::Served(service)));
    errand
}

/// Does one of the things that an errand asks.
fn work_at(play: &mut Play, errand: Errand) {
    match errand.task {
        Task::Kill(enemy) => {
            let world = &play.maps.world;
            let is_field =
                |pos: Pos| (0..2).all(|dx| world.terrain(pos.offset(dx, 0)) == Terrain::Plains);
            play.teleport(world.bounds().positions().find(|&pos| is_field(pos)).unwrap());
            play.attack(enemy, 1);
        }
        Task::Venture(_) => panic!("{errand:?} is no plain errand"),
        Task::Fetch(item) => _ = play.game.hero.pack.add(item, 1),
        Task::Explore(id) | Task::Bounty(_, id) => {
            let site = *play.maps.world.site(id).unwrap();
            assert!(play.maps.fog.is_seen(site.pos), "the target is marked");
            play.step_onto(site);
        }
    }
    play.win_fight();
}

fn pay_of(errand: Errand) -> Event {
    Event::Rewarded { xp: errand.xp, gold: errand.gold }
}

#[test]
fn errands_cycle_and_pay_and_the_next_is_offered_at_once() {
    let mut play = Play::new(70, Difficulty::Normal);
    play.set_level(20);
    play.call_on(Person::Elder);
    for number in 0..15 {
        play.carry(&[]);
        let errand = accept(&mut play, Service::Errand);
        assert_eq!(play.run(Command::Request(Service::Errand)), refused(Refusal::NotNow));
        assert!(matches!(
            (number % 3, errand.task),
            (0, Task::Kill(_)) | (1, Task::Fetch(_)) | (2, Task::Explore(_))
        ));
        for _ in 0..errand.needed {
            assert_eq!(play.call_on(Person::Elder), [Event::Met(Person::Elder)]);
            work_at(&mut play, errand);
        }
        let before = play.game.hero.clone();
        assert!(play.call_on(Person::Elder).contains(&pay_of(errand)));
        let hero = &play.game.hero;
        assert!(hero.gold > before.gold && (hero.level, hero.xp) > (before.level, before.xp));
        assert!(!matches!(errand.task, Task::Fetch(item) if hero.pack.count(item) > 0));
        assert_eq!(play.game.errands.finished.last().unwrap().task, errand.task);
    }
    assert_eq!(play.game.errands.finished_count, 15);
}

#[test]
fn a_fetch_that_the_pack_already_meets_is_paid_on_the_spot() {
    let mut play = Play::new(71, Difficulty::Normal);
    play.call_on(Person::Elder);
    accept(&mut play, Service::Errand);
    play.see_ruler(Kingdom::Ironhold);
    let errand = play.game.offer(Service::Errand, &play.maps.world).unwrap();
    let Task::Fetch(item) = errand.task else { panic!("{errand:?}") };
    play.carry(&[(item, errand.needed + 1)]);
    assert!(play.run(Command::Request(Service::Errand)).contains(&pay_of(errand)));
    assert_eq!(play.game.hero.pack.count(item), 1);
    assert!(play.game.offer(Service::Errand, &play.maps.world).is_some());
}

#[test]
fn every_elder_has_work_until_the_log_is_full_and_any_of_them_pays() {
    for difficulty in [Difficulty::Normal, Difficulty::Peaceful] {
        let mut play = Play::champion(72, difficulty);
        play.carry(&[]);
        for village in play.sites(SiteKind::Village) {
            play.enter(village, 0);
            play.talk_to(Person::Elder);
            if play.game.errands.active.is_full() {
                assert_eq!(play.run(Command::Request(Service::Errand)), refused(Refusal::NotNow));
                let oldest = play.game.errands.active[0];
                (0..oldest.needed).for_each(|_| work_at(&mut play, oldest));
                play.enter(village, 0);
                assert!(play.talk_to(Person::Elder).contains(&pay_of(oldest)));
            }
            let task = accept(&mut play, Service::Errand).task;
            assert!(difficulty != Difficulty::Peaceful || !matches!(task, Task::Kill(_)));
        }
    }
}

#[test]
fn bounties_come_with_unity_and_the_outlaw_holds_a_camp_until_slain() {
    let mut play = Play::champion(73, Difficulty::Normal);
    // An outlaw is of the hero's level, and a troll outheals a blunt weapon.
    (play.game.hero.sharpenings, play.game.hero.temperings) = (99, 99);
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
        assert!(play.win_fight().contains(&Event::ErrandFulfilled));
        assert!(play.step_onto(camp).contains(&Event::Rested));
        assert!(play.see_ruler(kingdom).contains(&pay_of(bounty)));
    }
}
