//! The twelve steps, the binding word and the shards.

use caldoria_core::content::{Difficulty, Enemy, Kingdom, Person, SiteKind};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Aim, Being, Command, Event, Move};

use crate::play::{Play, route};

impl Play {
    pub fn see_ruler(&mut self, kingdom: Kingdom) -> Vec<Event> {
        self.enter(self.site_of(SiteKind::Castle, kingdom), 1);
        self.talk_to([Person::King, Person::Queen, Person::Caliph][kingdom as usize])
    }

    fn slay_boss(&mut self, kingdom: Kingdom) {
        self.enter(self.site_of(SiteKind::BossCave, kingdom), 1);
        assert_eq!(self.bump(self.boss().unwrap()), [Event::FightBegan(kingdom.boss())]);
        self.win_fight();
    }

    pub fn unite(&mut self) {
        self.call_on(Person::Elder);
        for kingdom in Kingdom::ALL {
            self.slay_boss(kingdom);
            self.see_ruler(kingdom);
        }
    }

    fn face_dark_lord(&mut self) {
        self.enter(self.sites(SiteKind::Ashenfell)[0], 2);
        assert_eq!(self.bump(self.boss().unwrap())[0], Event::FightBegan(Enemy::DarkLord));
    }
}

#[test]
fn the_twelve_steps_count_up_however_the_kingdoms_are_interleaved() {
    for seed in 0..12 {
        let (mut play, mut rng) =
            (Play::champion(seed, Difficulty::Normal), Rng::new(seed, Purpose::Quests));
        let ashenfell = play.sites(SiteKind::Ashenfell)[0];
        assert!(play.call_on(Person::Elder).contains(&Event::Sworn));
        let (mut order, mut visits) = (Kingdom::ALL.repeat(3), [0; 3]);
        rng.shuffle(&mut order);
        for (step, kingdom) in (1..).zip(order) {
            assert_eq!(play.game.story.step(), step);
            visits[kingdom as usize] += 1;
            match visits[kingdom as usize] {
                1 => {
                    assert!(play.maps.fog.is_seen(play.site_of(SiteKind::Castle, kingdom).pos));
                    assert!(play.see_ruler(kingdom).contains(&Event::HeardPlea(kingdom)));
                    assert!(play.maps.fog.is_seen(play.site_of(SiteKind::BossCave, kingdom).pos));
                }
                2 => play.slay_boss(kingdom),
                _ => {
                    let events = play.see_ruler(kingdom);
                    assert!(events.contains(&Event::Pledged(kingdom)));
                    assert_eq!(events.contains(&Event::United), step == 9);
                }
            }
        }
        assert!(play.game.story.step() == 10 && play.maps.fog.is_seen(ashenfell.pos));
        play.face_dark_lord();
        assert_eq!(play.game.story.step(), 11);
        assert_eq!(play.win_fight().last(), Some(&Event::Won));
        assert_eq!((play.game.story.step(), play.game.goal(&play.maps.world)), (12, None));
        play.enter(ashenfell, 2);
        assert_eq!(play.boss(), None);
    }
}

#[test]
fn following_the_goal_wins_the_game_on_every_difficulty() {
    for (seed, &difficulty) in (20..).zip(Difficulty::ALL) {
        let (mut play, mut steps) = (Play::champion(seed, difficulty), 0);
        while let Some(goal) = play.game.goal(&play.maps.world) {
            match goal.aim {
                Aim::FindElder => _ = play.call_on(Person::Elder),
                Aim::SeekAudience | Aim::ClaimPledge => _ = play.see_ruler(goal.site.kingdom),
                Aim::SlayBoss => play.slay_boss(goal.site.kingdom),
                Aim::ReachAshenfell => play.enter(goal.site, 0),
                Aim::SlayDarkLord => {
                    play.face_dark_lord();
                    play.win_fight();
                }
            }
            steps += 1;
            assert_eq!(play.game.story.step(), steps);
        }
        assert!(steps == 12 && play.game.story.won);
    }
}

#[test]
fn a_boss_slain_before_anyone_asked_earns_the_pledge_at_the_first_audience() {
    let (mut play, kingdom) = (Play::champion(60, Difficulty::Normal), Kingdom::Verdania);
    play.slay_boss(kingdom);
    assert_eq!(play.see_ruler(kingdom), [Event::Met(Person::Queen)]);
    play.call_on(Person::Elder);
    assert_eq!(play.game.goal(&play.maps.world).unwrap().aim, Aim::ClaimPledge);
    assert!(play.see_ruler(kingdom).contains(&Event::Pledged(kingdom)));
    assert_eq!(play.game.story.step(), 4);

    // Nothing is paid or slain twice.
    assert_eq!(play.see_ruler(kingdom), [Event::Met(Person::Queen)]);
    assert_eq!(play.call_on(Person::Elder), [Event::Met(Person::Elder)]);
    play.enter(play.site_of(SiteKind::BossCave, kingdom), 1);
    assert_eq!(play.boss(), None);
}

#[test]
fn vorethal_adds_25_to_the_first_blow_on_the_dark_lord_once_united() {
    let bonus = |play: &mut Play, choice: Move| {
        let fight = play.game.fight.unwrap();
        let usual = fight.foe().wounds + fight.damage_of(choice, &play.game);
        play.run(Command::Fight(choice));
        play.game.fight.unwrap().foe().wounds - usual
    };
    let mut play = Play::new(61, Difficulty::Normal);
    play.game.hero.temperings = 99;
    assert!(play.step_onto(play.sites(SiteKind::Ashenfell)[0]).contains(&Event::CameTooSoon));
    play.face_dark_lord();
    assert_eq!(bonus(&mut play, Move::Attack), 0);

    play.set_level(30);
    play.unite();
    play.set_level(1);
    play.face_dark_lord();
    assert_eq!([Move::Magic, Move::Attack].map(|choice| bonus(&mut play, choice)), [25, 0]);
    play.face_dark_lord();
    assert_eq!(bonus(&mut play, Move::Attack), 0);
}

#[test]
fn each_shard_lies_behind_its_guardian_and_takes_a_tenth_of_the_dark_lord() {
    let mut play = Play::champion(62, Difficulty::Normal);
    let shards = |play: &Play| play.find(|being| being == Being::Shard);
    for (held, kingdom) in (1..).zip(Kingdom::ALL) {
        let castle = play.site_of(SiteKind::Castle, kingdom);
        play.enter(castle, 2);
        let (guardian, shard) = (play.boss().unwrap(), shards(&play)[0]);

        // With a person in the guardian's place, no way leads out from the shard.
        let (mut game, index) = (play.game.clone(), play.game.actor_at(guardian).unwrap());
        (game.actors[index].being, game.visit.as_mut().unwrap().pos) =
            (Being::Person(Person::Guard), shard);
        assert_eq!(route(&game, &play.maps, |pos| pos.steps_to(shard) > 6), None);

        assert_eq!(play.bump(guardian), [Event::FightBegan(kingdom.guardian())]);
        play.win_fight();
        assert!(play.walk_into(shard).unwrap().contains(&Event::FoundShard));
        play.enter(castle, 2);
        assert_eq!((play.boss(), shards(&play)), (None, vec![]));

        play.face_dark_lord();
        let lord = play.game.fight.unwrap().foe();
        assert_eq!(
            (lord.wounds, shards(&play)),
            (lord.max_hp(Difficulty::Normal) * held / 10, vec![])
        );
    }
}
