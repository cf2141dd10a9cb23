//! Measures the twists of bosses against one another, on the heroes of real games.

use caldoria_core::content::Twist;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Command, Event, Game, Maps, Move, Setup, Who, apply};
use caldoria_core::world::Generator;
use caldoria_core::{BUILT_IN_ASSETS, Machine};

use super::Mind;
use crate::Style;

const MOST_COMMANDS: u32 = 30_000;

/// What fights have cost, in percent of the hero's hit points, with all that was healed counted in.
#[derive(Clone, Copy, Default)]
pub struct Toll {
    pub fights: u32,
    percent: u32,
    pub deaths: u32,
}

impl Toll {
    pub fn mean(self) -> u32 {
        self.percent / self.fights.max(1)
    }

    fn add(&mut self, start: &Game, maps: &mut Maps, twist: Option<Twist>) {
        let mut game = start.clone();
        for combatant in game.fight.iter_mut().flat_map(|fight| &mut fight.combatants) {
            if let Who::Foe(foe) = &mut combatant.who {
                // One that the hero has outgrown would tell nothing.
                (foe.twist, foe.level) = (twist.filter(|_| foe.kind.is_boss()), start.hero.level);
            }
        }
        game.dice.combat = Rng::new(self.fights, Purpose::Combat);
        let (mut mind, mut lost) = (Mind::new(Style::Sensible, 0), 0);
        while let Some(fight) = game.fight {
            let (hp, command) = (game.hero.hp, mind.fight(&fight, &game));
            let drunk = healing_of(command, &game);
            let events = apply(&mut game, maps, command, &BUILT_IN_ASSETS);
            if !events.iter().any(|it| matches!(it, Event::LevelledUp(_))) {
                lost += u32::from((hp + drunk).saturating_sub(game.hero.hp));
            }
        }
        self.fights += 1;
        self.percent += lost * 100 / u32::from(start.hero.stats().hp);
        self.deaths += u32::from(game.hero.hp == 0);
    }
}

fn healing_of(command: Command, game: &Game) -> u16 {
    let Command::Fight(Move::Use(slot)) = command else { return 0 };
    let relief = game.hero.inventory.slot(slot).map(|it| super::belongings::relief(it.item));
    relief.map_or(0, |relief| game.hero.benefit_of(relief).hp)
}

/// Plays a game, and stops at the start of each fight with a twist.
fn at_each_boss(setup: &Setup, visit: &mut dyn FnMut(&Game, &mut Maps)) {
    let (mut game, mut maps) = (Game::new(setup, Machine::Desktop.sight), Box::<Maps>::default());
    let mut generator = Generator::new(setup.seed, setup.world, setup.size);
    while !generator.is_done() {
        generator.step(&mut maps.world, &mut maps.scratch);
    }
    game.arrive(&mut maps, &BUILT_IN_ASSETS);
    let mut mind = Mind::new(Style::Sensible, setup.seed);
    for _ in 0..MOST_COMMANDS {
        let is_on = !game.is_over() && !game.story.won;
        let Some(command) = is_on.then(|| mind.decide(&game, &maps)).flatten() else { return };
        let fights = game.tally.fights;
        apply(&mut game, &mut maps, command, &BUILT_IN_ASSETS);
        let has_twist = game.fight.is_some_and(|it| it.foes().any(|foe| foe.1.twist.is_some()));
        if has_twist && game.tally.fights > fights {
            visit(&game, &mut maps);
        }
    }
}

/// Plays a game, and fights each of its bosses again with each of these twists.
pub fn rematch(setup: &Setup, tolls: &mut [(Option<Twist>, Toll)]) {
    at_each_boss(setup, &mut |game, maps| {
        tolls.iter_mut().for_each(|(twist, toll)| toll.add(game, maps, *twist));
    });
}
