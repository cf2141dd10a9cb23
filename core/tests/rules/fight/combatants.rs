//! The list of combatants: each enemy has its own turn, conditions and fate.

use caldoria_core::content::{Class, Condition, Enemy, Spell};
use caldoria_core::rules::{Actor, Being, Combatant, Command, Event, Foe, Move};

use crate::play::Play;

/// A duel with a skeleton, which a wolf has joined.
fn against_two() -> Play {
    let (mut play, wolf) = (Play::duel(Class::Warrior, Enemy::Skeleton), Foe::new(Enemy::Wolf, 13));
    play.game.actors.push(Actor::new(play.game.here().offset(-1, 0), Being::Foe(wolf))).unwrap();
    play.fight().combatants[2] = Combatant::of(wolf, Some(1));
    play
}

fn attackers(events: &[Event]) -> Vec<Enemy> {
    let attacker =
        |event: &Event| if let Event::Hurt { enemy, .. } = *event { Some(enemy) } else { None };
    events.iter().filter_map(attacker).collect()
}

#[test]
fn a_move_falls_on_its_target_alone_and_every_enemy_answers() {
    let mut play = against_two();
    play.fight().target = 2;
    let events = play.run(Command::Cast(Spell::FlameBrand));
    assert_eq!(attackers(&events), [Enemy::Skeleton, Enemy::Wolf]);
    let harm = |it: &Combatant| (it.foe().unwrap().wounds > 0, it.is_under(Condition::Burn));
    let [_, skeleton, wolf, _] = &play.fight().combatants;
    assert_eq!([harm(skeleton), harm(wolf)], [(false, false), (true, true)]);
}

#[test]
fn a_fight_ends_with_its_last_enemy_and_pays_for_each() {
    let mut play = against_two();
    play.foe().wounds = 999;
    assert_eq!(attackers(&play.run(Command::Fight(Move::Attack))), [Enemy::Wolf]);
    assert_eq!(play.foe().kind, Enemy::Wolf);
    play.foe().wounds = 999;
    play.run(Command::Fight(Move::Attack));
    assert_eq!((play.game.fight, play.game.tally.kills, play.game.actors.len()), (None, 2, 0));
}
