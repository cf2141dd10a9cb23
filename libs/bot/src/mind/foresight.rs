//! Weighs a move by playing the fight to its end, with the previews that the screen shows.
//!
//! Nothing here knows a talent, a relic, a role or an affix: whatever the preview counts, counts.

use caldoria_core::content::{Condition, Effect, Usage};
use caldoria_core::rules::{End, Fight, Forecast, Game, Move, Preview, Who};

use super::belongings::{relief, stacks};

/// A fight is not played out any farther. The foes' hit points that are then left count against it.
const HORIZON: usize = 7;
const LONGEST_SPARRING: usize = 12;
/// What a death is worth, in times the hero's full hit points.
const DEATH: f64 = 12.0;
/// The same in sparring, which goes on after it.
const FALL: f64 = 1.5;
/// A line is given up if it would be this share of the hero's hit points behind, even if the rest
/// of the fight cost only `HOPE` times the usual.
const SLACK: f64 = 0.05;
const HOPE: f64 = 0.25;
/// What a round is worth in hit points, so that no fight is drawn out for nothing.
const ROUND: f64 = 0.2;

/// A fight and its hero, on a copy of the game.
pub struct Foresight {
    game: Game,
    /// What the rest of a fight is played with besides Attack and Guard,
    /// and those kept for peril.
    habits: Vec<Move>,
    /// Spells that stun or ward, for rounds that would hurt.
    parries: Vec<Move>,
    remedies: Vec<Move>,
    /// What things are worth, in the hero's hit points.
    per_damage: f64,
    per_mp: f64,
    per_coin: f64,
    max_hp: f64,
    /// The chance of a heavy blow.
    ferocity: f64,
}

/// What a line of play comes to.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// In hit points gained, with all that is spent and risked counted against it.
    pub worth: f64,
    /// The chance of dying.
    pub doom: f64,
}

/// One round, looked at.
#[derive(Clone, Copy)]
struct Step {
    choice: Move,
    after: Preview,
    /// Hit points gained, less the magic and items spent.
    gain: f64,
    /// That, and the harm done to the foes.
    merit: f64,
    risk: f64,
}

impl Foresight {
    pub fn new(fight: &Fight, game: &Game) -> Self {
        let hero = &game.hero;
        let has_boss = fight.has_boss();
        let ferocity = fight.foes().map(|(_, foe)| foe.kind.info().ferocity).max().unwrap_or(0);

        let calm = at_rest(fight);
        let forecast = calm.forecast(game);
        let harm = |choice| harm_done(&forecast, &forecast.of(choice)).max(0.0);
        let (mut bolts, mut remedies) = (Vec::new(), Vec::new());
        for spell in spells(game) {
            match forecast.of(spell) {
                after if after.dealt > 0 => bolts.push((spell, harm_done(&forecast, &after))),
                _ => remedies.push(spell),
            }
        }
        let is_parry = |spell: &Move| {
            let effect = if let Move::Cast(spell) = spell { spell.chief_effect() } else { None };
            matches!(effect, Some(Effect::Inflict(Condition::Stun) | Effect::Gain(Condition::Ward)))
        };
        remedies.retain(|spell| !is_parry(spell));
        let bolt = bolts.into_iter().rev().max_by(|one, other| one.1.total_cmp(&other.1));
        remedies.extend(
            stacks(hero).filter(|it| relief(it.1.item).hp > 0).map(|(slot, _)| Move::Use(slot)),
        );

        let plain = ((2.0 * harm(Move::Attack) + harm(Move::Skill)) / 3.0).max(1.0);
        let magic = bolt.map_or(0.0, |(_, harm)| harm);
        let stats = hero.stats();
        // A hero with much magic sets the pace by it.
        let pace = if stats.mp * 3 > stats.hp { plain.max(magic) } else { plain };
        let threat: f64 = targets(&calm).map(|aimed| f64::from(aimed.threat(game))).sum();
        let per_damage = threat.max(1.0) / pace;
        let spare = f64::from(hero.mp) / f64::from(stats.mp.max(1));
        Self {
            game: game.clone(),
            habits: [Move::Skill].into_iter().chain(bolt.map(|(spell, _)| spell)).collect(),
            parries: spells(game).filter(is_parry).collect(),
            remedies,
            per_damage,
            // Both come back as the hero walks, but after a lesser fight there is another.
            per_mp: if has_boss { 0.15 } else { 1.1 - 0.7 * spare },
            per_coin: if has_boss { 0.15 } else { 0.6 },
            max_hp: stats.hp.into(),
            ferocity: f64::from(ferocity) / 100.0,
        }
    }

    /// What comes of the moves of `opening`, as far as they are allowed, and of habit from then on.
    /// A line that has fallen well behind the one to beat is given up.
    pub fn outlook(&mut self, fight: &Fight, opening: &[Move], to_beat: f64) -> Outlook {
        let hero = self.game.hero.clone();
        let outlook = self.play_out(*fight, opening, to_beat);
        self.game.hero = hero;
        outlook
    }

    fn play_out(&mut self, mut fight: Fight, opening: &[Move], to_beat: f64) -> Outlook {
        let (mut worth, mut alive, mut owed) = (0.0, 1.0, 0.0);
        let (mut lowest, death) = (self.game.hero.hp, DEATH * self.max_hp);
        let mut left = 0.0;
        for round in 0..HORIZON {
            let is_allowed = |it: &&Move| round == 0 || fight.allows(**it, &self.game).is_ok();
            let step = match opening.get(round).filter(is_allowed) {
                Some(&choice) => self.step(&fight, choice),
                None => self.habit(&fight),
            };
            let after = step.after;
            (worth, fight) = (worth + step.gain - ROUND, after.fight);
            if after.end == Some(End::Lost) {
                // Luck may yet save a hero who comes close.
                let short = f64::from(after.foes_hp) * self.per_damage / self.max_hp;
                let doom = if round == 0 { 1.0 } else { 1.0 - alive * 0.4 / (1.0 + 4.0 * short) };
                return Outlook { worth: -(doom + 0.2) * death, doom };
            }
            alive *= 1.0 - step.risk;
            left = if after.end.is_some() { 0.0 } else { after.foes_hp.into() };
            // Heavy blows are taken as they fall on average.
            owed += self.ferocity * f64::from(after.hp.saturating_sub(after.worst_hp));
            let heavy = (owed as u16).min(after.hp.saturating_sub(1));
            owed -= f64::from(heavy);
            self.spend(step.choice, after.hp - heavy, after.mp);
            lowest = lowest.min(self.game.hero.hp);
            let hope = worth - HOPE * left * self.per_damage - (1.0 - alive) * death;
            if after.end.is_some() || hope < to_beat - SLACK * self.max_hp {
                break;
            }
        }
        // The last hit points are the dearest.
        let want = (0.4 - f64::from(lowest) / self.max_hp).max(0.0);
        let unease = 6.0 * want * want * self.max_hp;
        let doom = 1.0 - alive;
        Outlook { worth: worth - left * self.per_damage - unease - doom * death, doom }
    }

    /// What a fight would cost a hero who cannot fall, and who makes a move every third round.
    pub fn sparring(&mut self, fight: &Fight, refrain: Option<Move>) -> f64 {
        let (hero, mut fight, mut worth) = (self.game.hero.clone(), *fight, 0.0);
        let mut left = 0;
        for round in 0..LONGEST_SPARRING {
            let is_due = |&it: &Move| round % 3 == 0 && fight.allows(it, &self.game).is_ok();
            let step = refrain.filter(is_due).map(|it| self.step(&fight, it));
            let Step { choice, after, gain, risk, .. } = step.unwrap_or_else(|| self.habit(&fight));
            worth -= risk * FALL * self.max_hp;
            (worth, fight, left) = (worth + gain - ROUND, after.fight, after.foes_hp);
            self.spend(choice, after.hp, after.mp);
            match after.end {
                Some(End::Lost) => self.game.hero.hp = hero.hp / 2,
                Some(_) => break,
                None => {}
            }
            if fight.foes().next().is_none() {
                break;
            }
        }
        self.game.hero = hero;
        worth - f64::from(left) * self.per_damage
    }

    fn spend(&mut self, choice: Move, hp: u16, mp: u16) {
        let hero = &mut self.game.hero;
        (hero.hp, hero.mp) = (hp, mp);
        if let Move::Use(slot) = choice {
            hero.inventory.take(slot, 1);
        }
    }

    /// The move that looks best by itself.
    pub fn habitual_move(&self, fight: &Fight) -> Move {
        self.habit(fight).choice
    }

    fn habit(&self, fight: &Fight) -> Step {
        let allowed = |choice: &&Move| fight.allows(**choice, &self.game).is_ok();
        let forecast = fight.forecast(&self.game);
        let step = |choice| self.weigh(fight, &forecast, choice);
        let mut best = step(Move::Attack);
        let is_hit = best.after.hp < self.game.hero.hp;
        if best.after.end == Some(End::Won) && !is_hit {
            return best;
        }
        let mut safest = best;
        let mut consider = |step: Step, best: &mut Step| {
            // A guard that gains nothing only puts the same blows off.
            let stalls = step.choice == Move::Guard && step.merit <= best.merit;
            let rank = |step: &Step| step.merit - step.risk * DEATH * self.max_hp;
            if rank(&step) > rank(&safest) && (!stalls || safest.risk >= 1.0) {
                safest = step;
            }
            if step.merit > best.merit {
                *best = step;
            }
        };
        for &choice in self.habits.iter().filter(allowed) {
            consider(step(choice), &mut best);
        }
        if best.gain < 0.0 && best.merit < 0.0 {
            consider(step(Move::Guard), &mut best);
        }
        if best.risk > 0.0 || best.gain < -self.max_hp / 4.0 {
            for &choice in self.parries.iter().filter(allowed) {
                consider(step(choice), &mut best);
            }
        }
        // One more round like this one, and it might be too late to drink.
        let loss = self.game.hero.hp.saturating_sub(best.after.hp);
        let is_hurt = f64::from(self.game.hero.hp) < self.max_hp;
        if is_hurt && (best.risk > 0.0 || best.after.end.is_none() && best.after.hp < loss) {
            let steps = self.remedies.iter().filter(allowed).map(|&it| step(it));
            let cure = steps.filter(|it| it.after.hp > best.after.hp).max_by_key(|it| it.after.hp);
            if let Some(cure) = cure.filter(|it| it.risk <= safest.risk)
                && (safest.risk > 0.0 || safest.after.end.is_none())
                && cure.after.hp > safest.after.hp
            {
                return cure;
            }
        }
        safest
    }

    fn step(&self, fight: &Fight, choice: Move) -> Step {
        self.weigh(fight, &fight.forecast(&self.game), choice)
    }

    fn weigh(&self, fight: &Fight, forecast: &Forecast, choice: Move) -> Step {
        let (hero, mut after) = (&self.game.hero, forecast.of(choice));
        if after.worst_hp == 0 && after.hp > 0 {
            // Where it is life or death, a rough figure will not do.
            after = fight.preview(choice, &self.game);
        }
        let change = |after: u16, before: u16| f64::from(after) - f64::from(before);
        let heavy = change(after.hp, after.worst_hp).max(0.0);
        let gain = change(after.hp, hero.hp) - self.ferocity * heavy
            + change(after.mp, hero.mp) * self.per_mp
            - self.cost_of(choice);
        let risk = match (after.hp, after.worst_hp) {
            (0, _) => 1.0,
            // The nearer to death the usual blows leave the hero, the fewer need be heavy.
            (hp, 0) => self.ferocity * (1.3 - f64::from(hp) / f64::from(hero.hp.max(hp))),
            _ => 0.0,
        };
        let merit = gain + harm_done(forecast, &after) * self.per_damage;
        Step { choice, after, gain, merit, risk }
    }

    /// Medicine is worth at least what it would heal after the fight.
    fn cost_of(&self, choice: Move) -> f64 {
        let Move::Use(slot) = choice else { return 0.0 };
        let Some(stack) = self.game.hero.inventory.slot(slot) else { return 0.0 };
        let info = stack.item.info();
        let healing = if let Usage::Restore(relief) = info.usage { relief.hp } else { 0 };
        (f64::from(info.price) * self.per_coin).max(f64::from(healing).min(self.max_hp) * 0.8)
    }

    /// What comes of running until it works.
    pub fn flight(&mut self, fight: &Fight) -> Outlook {
        let stays = 1.0 - f64::from(self.game.difficulty.info().escape_chance) / 100.0;
        let (hp, mut fight) = (self.game.hero.hp, *fight);
        let (mut caught, mut doom, mut worth) = (1.0, 0.0, 0.0);
        for _ in 0..5 {
            let step = self.step(&fight, Move::Run);
            caught *= stays;
            worth += caught * step.gain;
            doom += caught * step.risk;
            caught *= 1.0 - step.risk;
            if step.after.end.is_some() {
                break;
            }
            (fight, self.game.hero.hp) = (step.after.fight, step.after.hp);
        }
        self.game.hero.hp = hp;
        Outlook { worth: worth - doom * DEATH * self.max_hp, doom }
    }
}

/// The spells that the hero knows and that work in a fight.
pub fn spells(game: &Game) -> impl Iterator<Item = Move> {
    let spells = game.hero.class.info().spells.iter().map(|row| row.0);
    spells.filter(|&spell| game.knows(spell) && spell.works_in_fights()).map(Move::Cast)
}

/// The fight as it is when aimed at each of its foes.
pub fn targets(fight: &Fight) -> impl Iterator<Item = Fight> + Clone {
    fight.foes().map(|(slot, _)| fight.aimed_at(slot))
}

fn harm_done(before: &Forecast, after: &Preview) -> f64 {
    f64::from(before.foes_hp()) - f64::from(after.foes_hp)
}

/// The fight with no wound or condition, and past its opening: what holds for most of its length.
fn at_rest(fight: &Fight) -> Fight {
    let mut calm = Fight { opening: false, ..*fight };
    for combatant in &mut calm.combatants {
        combatant.conditions = Default::default();
        if let Who::Foe(foe) = &mut combatant.who {
            foe.wounds = 0;
        }
    }
    calm
}
