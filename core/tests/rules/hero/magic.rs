//! Learning spells, casting them in fights and on the map, and the last choice.

use caldoria_core::content::{
    Class, Condition, Difficulty, Ending, Enemy, EnemyMove, Kingdom, Person, Service, Side,
    SiteKind, Spell, Terrain, Tile,
};
use caldoria_core::rules::{Command, Event, FightEvent, Move, Refusal};

use crate::fight::hero;
use crate::play::Play;
use crate::refused;

impl Play {
    /// Goes to a castle that has a library, and reads there.
    fn read_a_book(&mut self) -> Vec<Event> {
        let castles = [self.sites(SiteKind::Castle), self.sites(SiteKind::Ashenfell)].concat();
        for castle in castles {
            self.enter(castle, 1);
            let shelves = self.tiles(Tile::Bookshelf);
            if let Some(way) = shelves.into_iter().find_map(|shelf| self.stand_by(shelf)) {
                return self.run(Command::Walk(way));
            }
        }
        panic!("this world has no library");
    }

    /// All that levels do not teach.
    pub fn learn_every_spell(&mut self) {
        self.read_a_book();
        (self.game.magic.lessons, self.game.story.deeds[0].guardian_slain) = (2, true);
        self.pave(Terrain::Plains);
        self.refresh();
    }

    fn spells(&self) -> usize {
        Spell::ALL.iter().filter(|&&spell| self.game.knows(spell)).count()
    }
}

fn learnt(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Learnt(_))).count()
}

fn scholar(class: Class) -> Play {
    let mut play = Play::duel(class, Enemy::Rat);
    play.pave(Terrain::Plains);
    play
}

#[test]
fn no_two_spells_of_a_class_do_the_same_and_each_class_has_one_for_the_map() {
    for &class in Class::ALL {
        let spells = class.info().spells.map(|row| row.0);
        let effects = spells.map(|spell| (spell.chief_effect(), spell.info().about));
        assert!((0..8).all(|index| !effects[..index].contains(&effects[index])), "{class:?}");
        assert!(spells.iter().any(|spell| !spell.works_in_fights()), "{class:?}");
    }
}

#[test]
fn spells_come_from_levels_priests_a_book_and_a_guardian() {
    for &class in Class::ALL {
        let mut play = hero(class, Difficulty::Normal);
        play.attack(Enemy::Rat, 1);
        let second = Command::Cast(class.info().spells[1].0);
        assert_eq!((play.spells(), play.run(second)), (1, refused(Refusal::UnknownSpell).into()));
        play.foe().wounds = 999;
        play.game.hero.xp = 5_000;
        assert_eq!((learnt(&play.win_fight()), play.spells()), (3, 4));

        play.set_level(60);
        (play.game.hero.gold, play.game.hero.sharpenings) = (1_000, 60);
        play.call_on(Person::Priest);
        let lessons = [(); 3].map(|()| learnt(&play.run(Command::Request(Service::Lesson))));
        assert_eq!(
            (lessons, play.game.hero.gold),
            ([1, 1, 0], 1_000 - 2 * Service::Lesson.price())
        );

        assert_eq!([learnt(&play.read_a_book()), learnt(&play.read_a_book())], [1, 0]);
        play.enter(play.site_of(SiteKind::Castle, Kingdom::Verdania), 2);
        play.bump(play.boss().unwrap());
        assert_eq!((learnt(&play.win_fight()), play.spells()), (1, 8));
    }
}

#[test]
fn a_weakness_adds_half_and_a_resistance_takes_half_but_neither_shows_until_learnt() {
    for (enemy, halves) in [(Enemy::BlackKnight, 3), (Enemy::Giant, 1), (Enemy::Orc, 2)] {
        let mut play = Play::duel(Class::Warrior, enemy);
        let (usual, hp) = (play.game.hero.spell_damage(), play.foe_hp());
        assert_eq!(play.damage(Move::Magic), usual);
        assert!(play.fight_events(Move::Magic).contains(&FightEvent::Studied));
        assert_eq!(hp - play.foe_hp(), (usual * halves).div_ceil(2));
        play.attack(enemy, 5);
        assert_eq!(play.damage(Move::Magic), (usual * halves).div_ceil(2));
    }
}

#[test]
fn a_burn_hurts_for_three_turns_and_can_win_but_not_on_what_resists_fire() {
    let mut play = Play::duel(Class::Warrior, Enemy::Ogre);
    let moves = [Move::Cast(Spell::FlameBrand), Move::Guard, Move::Guard, Move::Guard];
    let burns = moves.map(|choice| {
        play.fight_events(choice)
            .iter()
            .any(|event| matches!(event, FightEvent::Suffered(Side::Foe, ..)))
    });
    assert_eq!(burns, [true, true, true, false]);
    play.refresh();
    play.fight_events(moves[0]);
    play.refresh();
    play.foe().wounds = 999;
    play.fight_events(Move::Guard);
    assert_eq!((play.game.fight, play.game.tally.kills), (None, 1));

    let fight_events = Play::duel(Class::Warrior, Enemy::Wyvern).fight_events(moves[0]);
    assert!(fight_events.contains(&FightEvent::Shrugged(Side::Foe, Condition::Burn)));
}

#[test]
fn a_ward_halves_a_smash_and_keeps_off_its_stun() {
    let mut play = Play::duel(Class::Mage, Enemy::Ogre);
    play.cue(EnemyMove::Smash);
    let shown = play.intent().1;
    assert_eq!(play.toll_of(Move::Cast(Spell::Aegis)), shown.div_ceil(2));
    assert!(!play.fight().hero().is_ailing());
}

#[test]
fn three_spells_give_hit_points_back() {
    for spell in [Spell::Mend, Spell::GreenSap, Spell::Siphon] {
        let class = if spell == Spell::Siphon { Class::Mage } else { Class::Elf };
        let mut play = Play::duel(class, Enemy::Ogre);
        play.game.hero.hp = 10;
        play.fight_events(Move::Cast(spell));
        assert!(play.game.hero.hp > 10, "{spell:?}");
    }
}

#[test]
fn two_spells_double_when_their_moment_comes() {
    let (mut play, steel) = (Play::duel(Class::Rogue, Enemy::Orc), Move::Cast(Spell::ColdSteel));
    let usual = play.damage(steel);
    play.fight_events(Move::Cast(Spell::Nightshade));
    assert!(play.damage(steel).abs_diff(2 * usual) <= 1);

    let (mut play, reprisal) =
        (Play::duel(Class::Warrior, Enemy::Orc), Move::Cast(Spell::Reprisal));
    let usual = play.damage(reprisal);
    play.game.hero.hp /= 2;
    assert!(play.damage(reprisal).abs_diff(2 * usual) <= 1);
}

#[test]
fn vanishing_dodges_a_smash_and_gives_a_second_opening() {
    let mut play = Play::duel(Class::Rogue, Enemy::Ogre);
    let opener = 3 * play.damage(Move::Attack);
    play.fight_events(Move::Skill);
    assert_eq!((play.intent().0, play.toll_of(Move::Cast(Spell::Smoke))), (EnemyMove::Smash, 0));
    let events = play.run(Command::Fight(Move::Skill));
    assert!(matches!(events[0], Event::Struck { damage, .. } if damage == opener), "{events:?}");
}

#[test]
fn a_spell_in_the_wrong_place_or_beyond_the_hero_s_means_is_refused() {
    let mut play = Play::duel(Class::Mage, Enemy::Rat);
    assert_eq!(play.run(Command::Cast(Spell::Homeward)), refused(Refusal::NotInFights));
    play.pave(Terrain::Plains);
    assert_eq!(play.run(Command::Cast(Spell::Lightning)), refused(Refusal::OnlyInFights));
    assert_eq!(play.run(Command::Cast(Spell::Mend)), refused(Refusal::NoNeed));
    assert_eq!(play.run(Command::Cast(Spell::Harvest)), refused(Refusal::UnknownSpell));
    play.game.hero.mp = 1;
    assert_eq!(play.run(Command::Cast(Spell::Farsight)), refused(Refusal::NotEnoughMp));
}

#[test]
fn on_the_map_spells_heal_feed_and_reveal() {
    let mut play = scholar(Class::Elf);
    let (hero, far) = (&mut play.game.hero, play.game.pos.offset(0, 20));
    (hero.hp, hero.energy, hero.hydration) = (1, 1, 1);
    play.maps.fog.reset(play.maps.world.size());
    for spell in [Spell::Mend, Spell::Harvest, Spell::Farsight] {
        assert_eq!(play.run(Command::Cast(spell)), [Event::Cast(spell)]);
    }
    let hero = &play.game.hero;
    assert!(hero.hp > 1 && hero.energy > 1 && hero.hydration > 1 && hero.mp < hero.stats().mp);
    assert!(play.maps.fog.is_seen(far));

    play.enter(play.sites(SiteKind::Castle)[0], 2);
    let boss = play.find(|_| true).into_iter().max_by_key(|pos| pos.steps_to(play.game.here()));
    play.refresh();
    play.run(Command::Cast(Spell::Farsight));
    assert!(play.maps.sight.is_seen(boss.unwrap()) && !play.maps.sight.is_visible(boss.unwrap()));
}

#[test]
fn homeward_leaves_the_catacombs_for_the_last_village() {
    let mut play = scholar(Class::Mage);
    let village = play.sites(SiteKind::Village)[3];
    play.step_onto(village);
    play.enter(play.sites(SiteKind::Castle)[0], 2);
    play.run(Command::Cast(Spell::Homeward));
    assert_eq!((play.game.pos, play.game.visit), (village.pos, None));
}

#[test]
fn soft_steps_draw_no_encounter_until_they_end() {
    let mut play = scholar(Class::Rogue);
    play.pave(Terrain::DenseForest);
    for _ in 0..10 {
        play.refresh();
        play.run(Command::Cast(Spell::SoftStep));
        assert!((0..30).flat_map(|_| play.pace()).any(|event| event == Event::VeilLifted));
    }
    assert_eq!(play.game.signs, 0);
    assert!((0..80).flat_map(|_| play.pace()).any(|event| event == Event::Stalked));
}

#[test]
fn the_last_choice_is_made_once_after_the_dark_lord_and_one_way_needs_every_shard() {
    let mut play = hero(Class::Warrior, Difficulty::Normal);
    play.set_level(60);
    assert_eq!(play.run(Command::Conclude(Ending::Sword)), refused(Refusal::NotNow));
    play.attack(Enemy::DarkLord, 15);
    play.win_fight();
    let won = play.game.clone();
    for (&ending, shards) in Ending::ALL.iter().flat_map(|ending| [(ending, 2), (ending, 3)]) {
        play.game = won.clone();
        play.game.story.deeds[..shards].iter_mut().for_each(|deeds| deeds.shard = true);
        let events = play.run(Command::Conclude(ending));
        if (ending, shards) == (Ending::Accord, 2) {
            assert_eq!(events, refused(Refusal::MissingShards));
        } else {
            assert_eq!(play.game.ending, Some(ending));
            assert_eq!(play.run(Command::Conclude(Ending::Mercy)), refused(Refusal::NotNow));
        }
    }
}
