//! The labelled stairs at the end of a floor, and what taking one brings.

use super::run::{Roll, site_of};
use crate::content::descent::balance::{
    FOES, HOLY_ENCOUNTERS, RATION, THIRD_STAIRS, TRAPS, XP_PER_FLOOR,
};
use crate::content::descent::{Act, FLOORS, FLOORS_PER_ACT, Knob, MOST_STAIRS, Way};
use crate::content::{Effect, NO_RELIEF, Relief, Setting};
use crate::geometry::Pos;
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Actor, Being, Dice, Event, FloorId, Game, Refusal};
use crate::world::SiteId;
use crate::world::interior::{Floor, Plan, SetPiece};

/// The labels, from north to south.
pub type Stairs = heapless::Vec<Way, MOST_STAIRS>;

impl Game {
    /// Those of the hero's floor. None repeats what this floor holds, and an act has one vault.
    pub fn stairs(&self) -> Stairs {
        let Some(descent) = self.descent.as_ref().filter(|it| it.depth() < FLOORS) else {
            return Stairs::new();
        };
        let (depth, mut rng) = (descent.depth(), self.dice_for(Roll::Stairs, descent.depth()));
        let mut ways: [Way; Way::ALL.len()] = core::array::from_fn(|id| Way::ALL[id]);
        rng.shuffle(&mut ways);
        // There is always a chance to spend gold before a boss.
        if let Some(shop) = ways.iter().position(|&way| way == Way::Shop)
            && (depth + 1) % FLOORS_PER_ACT == 0
        {
            ways.swap(shop, 0);
        }
        let in_act = &descent.route[usize::from(depth - depth % FLOORS_PER_ACT)..];
        let is_spent =
            |way: Way| way == descent.way() || way == Way::Vault && in_act.contains(&way);
        let count =
            (2 + u8::from(rng.percent(THIRD_STAIRS))).min(descent.rank.value_of(Knob::Stairs));
        let open = ways.into_iter().filter(|&way| way.info().is_labelled && !is_spent(way));
        open.take(count.into()).collect()
    }

    /// Each staircase of the hero's floor, and where it is.
    pub fn stairs_on(&self, floor: &Floor) -> impl Iterator<Item = (Pos, Way)> + use<> {
        let first = floor.stairs_down();
        (0..).zip(self.stairs()).filter_map(move |(row, way)| Some((first?.offset(0, row), way)))
    }

    /// Where a floor of the Descent leads: to its boss, or else to its stairs.
    pub fn goal_below(&self, floor: &Floor) -> Option<Pos> {
        self.descent.as_ref()?;
        let is_boss = |actor: &&Actor| matches!(actor.being, Being::Foe(foe) if foe.kind.is_boss());
        self.actors.iter().find(is_boss).map(|boss| boss.pos).or(floor.stairs_down())
    }

    /// What the generator is to put on the hero's floor.
    pub(in crate::rules) fn floor_plan(&self) -> Option<Plan> {
        let descent = self.descent.as_ref()?;
        let (way, usual) = (descent.way(), FOES[usize::from(descent.depth().max(1) - 1)]);
        Some(Plan {
            way,
            foes: usual.saturating_add_signed(way.info().foes),
            stairs: self.stairs().len() as u8,
            has_boss: descent.is_barred(),
            traps: TRAPS[descent.act() as usize],
            // A floor has an elite or a set piece, and no run has the same set piece twice.
            set_piece: (way != Way::Elite).then(|| SetPiece::nth(self.seed, descent.depth() - 1)),
        })
    }

    /// What lies under the unknown stairs of this floor: something new to the run, if possible.
    fn unknown_way(&self, route: &[Way]) -> Way {
        let mut rng = self.dice_for(Roll::Unknown, route.len() as u8);
        let lots = Way::ALL.iter().flat_map(|&way| (0..way.info().weight).map(move |_| way));
        let is_fresh = |way: &Way| *way == Way::Encounter || !route.contains(way);
        rng.choose(lots.filter(is_fresh)).unwrap_or(Way::Encounter)
    }
}

impl Turn<'_> {
    /// The hero has walked up to the staircase on this tile. Taking it is a command of its own.
    pub fn read_stairs(&mut self, pos: Pos) -> Outcome {
        let index = self.game.stairs_on(&self.maps.floor).position(|stairs| stairs.0 == pos);
        require(self.game.descent.as_ref().is_some_and(|it| !it.is_barred()), Refusal::Barred)?;
        self.report(Event::FoundStairs(index.ok_or(Refusal::Blocked)? as u8));
        Ok(())
    }

    pub fn descend(&mut self, index: u8) -> Outcome {
        let game = &*self.game;
        let descent = game.descent.as_ref().ok_or(Refusal::NotNow)?;
        let is_near = game.stairs_on(&self.maps.floor).any(|it| it.0.steps_to(game.here()) == 1);
        let label = *game.stairs().get(usize::from(index)).ok_or(Refusal::NotNow)?;
        require(is_near, Refusal::NotNow)?;
        require(!descent.is_barred(), Refusal::Barred)?;
        let way = if label == Way::Unknown { game.unknown_way(&descent.route) } else { label };
        let share = u16::from(descent.rank.value_of(Knob::Ration));
        let (energy, hydration) = (RATION.0 * share / 100, RATION.1 * share / 100);
        self.report(Event::Descended { depth: descent.depth() + 1, way });
        self.game.hero.restore(Relief { energy, hydration, ..NO_RELIEF });
        self.reward(self.game.hero.xp_needed() * XP_PER_FLOOR / 100, 0);
        self.reach_floor(way);
        Ok(())
    }

    /// The only haven down here is where the hero came in.
    pub fn return_to_landing(&mut self) {
        let landing = self.maps.floor.entrance();
        let mut places = [landing].into_iter().chain(landing.neighbours());
        let is_free = |&pos: &Pos| {
            self.maps.floor.tile(pos).info().walkable && self.game.actor_at(pos).is_none()
        };
        if let Some((pos, visit)) = places.find(is_free).zip(self.game.visit.as_mut()) {
            visit.pos = pos;
        }
        self.game.look_around(self.maps);
    }

    /// There is no way back, so nothing is kept of the floor above.
    pub(super) fn reach_floor(&mut self, way: Way) {
        let Some(descent) = &mut self.game.descent else { return };
        descent.route.push(way).ok();
        let (depth, act) = (descent.depth(), Act::at(descent.depth()));
        self.maps.visited.clear();
        let game = &mut *self.game;
        game.visit = None;
        game.piles.clear();
        game.realm.markets.clear();
        (game.pos, game.haven) = (site_of(act).pos, site_of(act).pos);
        // Two who race meet each floor with the same luck, however they played the last.
        game.dice = Dice::new(game.dice_for(Roll::Dice, depth).bits());
        let level = (depth - 1) % FLOORS_PER_ACT;
        self.enter_floor(FloorId { site: SiteId(act as u16), level }, false);
        match way {
            Way::Shrine if self.game.next_lesson().is_some() => self.game.magic.lessons += 1,
            Way::Hunt => self
                .game
                .actors
                .iter_mut()
                .filter(|it| it.foe().is_some_and(|foe| !foe.kind.is_boss()))
                .for_each(Actor::hunt),
            Way::Library => {
                self.apply_on_map(&[Effect::Reveal(0)]);
                self.game.unheard_boss().into_iter().for_each(|boss| self.hear_of_twist(boss));
            }
            Way::Encounter => {
                let is_holy = self.game.dice.encounters.percent(HOLY_ENCOUNTERS);
                _ = is_holy && self.raise_dilemma(Setting::Shrine)
                    || self.raise_dilemma(Setting::Depths);
            }
            _ => {}
        }
        self.raise_sequel(Setting::Depths, &mut self.game.dice_for(Roll::Sequel, depth));
    }
}
