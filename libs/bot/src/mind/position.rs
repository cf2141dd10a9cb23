//! How a fight is begun: where to meet a hunter, what to do about a sleeper, and when to shoot.

use caldoria_core::content::{Ground, SHOT_RANGE};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{
    Actor, Awareness, Command, Fight, Game, INVENTORY_SLOTS, Maps, Missile, Paths, Verdict,
};

use super::footwork::{Spot, is_heard, spots, worth};
use super::upkeep::health_percent;

/// A hunter within this many steps' walk is met, rather than outwalked.
const NEAR: u8 = 7;
/// After this many turns of footwork with no fight, the hero goes about their business.
const PATIENCE: u32 = 30;
/// A lone sleeper this near the way is worth its experience to a hero this healthy.
const DETOUR: u32 = 4;
const FIT: u32 = 70;

#[derive(Default)]
pub struct Position {
    /// It minds sleepers, doorways, the ground and traps.
    pub heeds: bool,
    /// The sleeper or boss that the hero is making for.
    prey: Option<Pos>,
    /// Sleepers that have been sized up and left alone.
    spared: Vec<Pos>,
    turns: u32,
}

impl Position {
    pub fn new(heeds: bool) -> Self {
        Self { heeds, ..Self::default() }
    }

    /// After a fight, or on a new floor.
    pub fn reset(&mut self) {
        *self = Self::new(self.heeds);
    }

    /// What cannot wait: a hunter, or an attack that is under way.
    pub fn react(&mut self, game: &Game, maps: &Maps) -> Option<Command> {
        if game.visit.is_none() {
            let mark = game.mark(maps).filter(|&index| game.is_hunting(&game.actors[index]))?;
            return shot(mark, game, maps);
        }
        if self.turns >= PATIENCE {
            return None;
        }
        let command = self.meet_hunters(game, maps).or_else(|| self.stalk(game, maps));
        self.turns += u32::from(command.is_some());
        command
    }

    /// The command to give in place of one that takes no account of who is about.
    pub fn refine(&mut self, planned: Command, game: &Game, maps: &Maps) -> Command {
        let (Command::Walk(way), Some(_)) = (planned, game.visit) else { return planned };
        let next = game.here().step(way);
        if self.turns >= PATIENCE || game.being_at(next).is_some() && !is_boss_at(next, game) {
            return self.lure(next, game, maps).unwrap_or(planned);
        }
        self.prey =
            is_boss_at(next, game).then_some(next).or_else(|| self.pick_sleeper(next, game, maps));
        self.stalk(game, maps).unwrap_or(planned)
    }

    /// A sleeping band is better woken and led to a doorway than struck in its room.
    fn lure(&mut self, next: Pos, game: &Game, maps: &Maps) -> Option<Command> {
        let index = game.actor_at(next).filter(|_| self.heeds && self.turns < PATIENCE)?;
        let (actor, foe) = (game.actors[index], game.actors[index].foe()?);
        let has_refuge =
            || spots(game, maps, |_| true).iter().any(|it| game.is_narrow(it.pos, maps));
        let is_worth_it = actor.is_asleep()
            && foe.places() > 1
            && !foe.has_archer()
            && !game.is_hidden(maps)
            && !game.is_narrow(game.here(), maps)
            && has_refuge();
        self.turns += u32::from(is_worth_it);
        is_worth_it.then_some(Command::Wait)
    }

    /// A lone sleeper that the next step would disturb, or that is near and easy.
    fn pick_sleeper(&mut self, next: Pos, game: &Game, maps: &Maps) -> Option<Pos> {
        let sleepers =
            game.actors.iter().enumerate().filter(|(_, it)| self.heeds && it.is_asleep());
        for (index, actor) in sleepers {
            let foe = actor.foe().filter(|&foe| !game.awes(foe) && game.sees(actor.pos, maps));
            let Some(foe) = foe else { continue };
            if game.would_hear(actor.pos, next, maps) && (foe.places() == 1 || foe.has_archer()) {
                return Some(actor.pos);
            }
            if actor.pos.steps_to(next) <= DETOUR && !self.spared.contains(&actor.pos) {
                self.spared.push(actor.pos);
                let is_easy = || {
                    game.fight_with(index, maps).is_some_and(|it| it.verdict(game) <= Verdict::Easy)
                };
                if health_percent(&game.hero) >= FIT && is_easy() {
                    return Some(actor.pos);
                }
            }
        }
        None
    }

    /// Goes unheard to the best place from which to strike a sleeper, or to shoot at a boss.
    fn stalk(&mut self, game: &Game, maps: &Maps) -> Option<Command> {
        let prey = self.prey.take()?;
        let index = game.actor_at(prey)?;
        let is_asleep = game.actors[index].is_asleep();
        let missile =
            (is_boss_at(prey, game)).then(|| best_missile(&game.fight_with(index, maps)?, game));
        let range = if missile.flatten().is_some() { 2..=SHOT_RANGE } else { 1..=1 };
        let is_too_late = game.actors[index].awareness == Awareness::Stirring;
        let places = spots(game, maps, |spot| !self.heeds || !is_heard(spot.pos, game, maps));
        let places = places.into_iter().filter(|spot| {
            range.contains(&spot.pos.steps_to(prey)) && (spot.steps == 0 || !is_too_late)
        });
        let is_crowd = is_asleep && game.actors[index].foe()?.places() > 1;
        let best = places.max_by_key(|&spot| self.worth(spot, is_crowd, game, maps))?;
        let command = match best.first_step {
            Some(way) => Command::Walk(way),
            None if game.mark(maps) == Some(index) => shot(index, game, maps)?,
            None => bump(prey, game)?,
        };
        self.prey = (is_asleep || is_boss_at(prey, game)).then_some(prey);
        self.prey.map(|_| command)
    }

    fn worth(&self, spot: Spot, is_crowd: bool, game: &Game, maps: &Maps) -> i32 {
        if self.heeds { worth(spot, is_crowd, game, maps) } else { -i32::from(spot.steps) }
    }

    /// Makes for the best place that can be reached ahead of them, and waits there.
    fn meet_hunters(&self, game: &Game, maps: &Maps) -> Option<Command> {
        let mut hunters: Vec<Hunter> =
            (0..game.actors.len()).filter_map(|it| Hunter::of(it, game, maps)).collect();
        let nearest = hunters.iter().min_by_key(|hunter| hunter.steps)?;
        let (index, actor) = (nearest.index, nearest.actor);
        let is_crowd =
            hunters.iter().filter_map(|it| it.actor.foe()).map(|foe| foe.places()).sum::<usize>()
                > 1;
        let is_clear =
            |spot| self.heeds && hunters.iter_mut().all(|hunter| hunter.lets_pass(spot, maps));
        let places = spots(game, maps, is_clear).into_iter();
        let best = places.max_by_key(|&spot| self.worth(spot, is_crowd, game, maps))?;
        if let Some(way) = best.first_step {
            return Some(Command::Walk(way));
        }
        // A step more may bring it out of its cover.
        let is_early = self.heeds
            && game.ground_at(actor.pos, maps) == Some(Ground::Rubble)
            && actor.pos.steps_to(game.here()) > 2
            && actor.awareness != Awareness::Aiming;
        let shot = || shot(game.mark(maps).filter(|&it| it == index && !is_early)?, game, maps);
        Some(bump(actor.pos, game).or_else(shot).unwrap_or(Command::Wait))
    }
}

struct Hunter {
    index: usize,
    actor: Actor,
    steps: u8,
    paths: Paths,
}

impl Hunter {
    fn of(index: usize, game: &Game, maps: &Maps) -> Option<Self> {
        let actor = game.actors[index];
        let is_near = actor.pos.steps_to(game.here()) <= NEAR.into();
        let foe = actor.foe().filter(|_| is_near && actor.dazed == 0 && game.is_hunting(&actor))?;
        let mut paths = Paths::from(actor.pos);
        let steps = paths.steps_to(game.here(), NEAR, &maps.floor)?;
        (!game.outclasses(foe)).then_some(Self { index, actor, steps, paths })
    }

    /// It can neither reach nor shoot a hero who has just come to this spot.
    fn lets_pass(&mut self, spot: Spot, maps: &Maps) -> bool {
        let speed = self.actor.foe().map_or(0, |foe| foe.kind.info().speed);
        let reach = ((spot.steps - 1) * speed).div_ceil(3) + 1;
        let is_shot = self.actor.awareness == Awareness::Aiming
            && self.actor.pos.steps_to(spot.pos) <= SHOT_RANGE;
        !is_shot && self.paths.steps_to(spot.pos, reach, &maps.floor).is_none()
    }
}

fn is_boss_at(pos: Pos, game: &Game) -> bool {
    game.actor_at(pos)
        .and_then(|index| game.actors[index].foe())
        .is_some_and(|it| it.kind.is_boss())
}

fn bump(pos: Pos, game: &Game) -> Option<Command> {
    Direction::ALL.into_iter().find(|&way| game.here().step(way) == pos).map(Command::Walk)
}

fn shot(index: usize, game: &Game, maps: &Maps) -> Option<Command> {
    let missile = best_missile(&game.fight_with(index, maps)?, game)?;
    // Where Enter picks something up, it does not shoot.
    let has_key = missile != Missile::Arrow || game.chief_command(maps) == Command::Shoot(missile);
    has_key.then_some(Command::Shoot(missile))
}

/// An arrow is free. Bombs are for hard fights, and when they do more.
fn best_missile(fight: &Fight, game: &Game) -> Option<Missile> {
    let mut bombs =
        (0..INVENTORY_SLOTS).map(Missile::Thrown).filter(|&it| game.can_shoot(it)).peekable();
    let is_hard =
        bombs.peek().is_some() && (fight.has_boss() || fight.verdict(game) >= Verdict::Dangerous);
    let arrow = game.has_bow().then_some(Missile::Arrow);
    bombs.filter(|_| is_hard).chain(arrow).max_by_key(|&missile| fight.after_shot(missile, game).0)
}
