//! The hero's turn in a fight.

use caldoria_core::content::modifier::{Modifier, When};
use caldoria_core::content::{Damage, Effect, EnemyMove, Usage};
use caldoria_core::rules::{Command, End, Fight, Game, Move, Preview};

use super::belongings::{relief, reserve, stacks};
use super::foresight::{Scales, best, without_conditions};

pub fn choose(fight: &Fight, game: &Game) -> Command {
    let duel = Duel { fight, game };
    let choice = duel.finish().or_else(|| duel.item(|effect| effect == Effect::Cure));
    let choice = choice.or_else(|| duel.flee()).or_else(|| duel.heal()).or_else(|| duel.prepare());
    Command::Fight(choice.unwrap_or_else(|| duel.strike()))
}

struct Duel<'a> {
    fight: &'a Fight,
    game: &'a Game,
}

impl Duel<'_> {
    fn foe_hp(&self) -> u16 {
        self.fight.foe().hp(self.game.difficulty)
    }

    fn preview(&self, choice: Move) -> Preview {
        self.fight.preview(choice, self.game)
    }

    /// The enemy's ordinary blow. A heavy one is twice this.
    fn threat(&self) -> u16 {
        self.fight.threat(self.game)
    }

    fn allows(&self, choice: Move) -> bool {
        self.fight.allows(choice, self.game).is_ok()
    }

    /// Every move that needs no item, the cheapest last.
    fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        let spells = self.game.hero.class.info().spells.iter().rev().map(|row| Move::Cast(row.0));
        let moves = [Move::Guard].into_iter().chain(spells).chain([Move::Skill, Move::Attack]);
        moves.filter(|&choice| self.allows(choice))
    }

    /// The most that one move deals, when no condition helps or hinders it.
    fn best_damage(&self) -> u16 {
        let calm = without_conditions(self.fight);
        let moves = self.moves().map(|choice| calm.damage_of(choice, self.game));
        moves.max().unwrap_or(1)
    }

    /// The hit points that it would cost to win by dealing this much a turn.
    fn toll(&self, damage: u16) -> u32 {
        u32::from((self.foe_hp() - 1) / damage) * u32::from(self.threat())
    }

    /// Too slight to spend magic on.
    fn is_slight(&self) -> bool {
        self.toll(self.preview(Move::Attack).dealt) * 8 <= self.game.hero.hp.into()
    }

    fn faces_smash(&self) -> bool {
        self.fight.intent(self.game).0 == EnemyMove::Smash
    }

    /// This round could kill, or the next before there is time to heal.
    fn is_in_peril(&self) -> bool {
        match self.faces_smash() {
            true => self.preview(Move::Guard).hp == 0,
            false => {
                self.preview(Move::Attack).worst_hp == 0 || self.game.hero.hp <= 2 * self.threat()
            }
        }
    }

    fn item(&self, suits: impl Fn(Effect) -> bool) -> Option<Move> {
        let suitable = stacks(&self.game.hero).filter(
            |(_, stack)| matches!(stack.item.info().usage, Usage::InFight(effect) if suits(effect)),
        );
        suitable.map(|(slot, _)| Move::Use(slot)).find(|&choice| self.allows(choice))
    }

    /// Ends the fight with this key, if it can be done without a scratch.
    fn finish(&self) -> Option<Move> {
        if self.allows(Move::Rout) && self.is_slight() {
            return Some(Move::Rout);
        }
        let is_deadly = |&choice: &Move| {
            let after = self.preview(choice);
            after.end == Some(End::Won) && after.worst_hp >= self.game.hero.hp
        };
        let blow = self.moves().filter(is_deadly).max_by_key(|&choice| self.preview(choice).mp);
        let mut items = stacks(&self.game.hero).map(|(slot, _)| Move::Use(slot));
        blow.or_else(|| items.find(is_deadly).filter(|_| self.is_in_peril()))
    }

    /// Runs from a fight that would cost too much, unless the hero is cornered.
    fn flee(&self) -> Option<Move> {
        let hero = &self.game.hero;
        let actor =
            self.fight.target().actor.and_then(|index| self.game.actors.get(usize::from(index)));
        let is_cornered = actor.is_some_and(|actor| actor.dazed > 0);
        let means = u32::from(hero.hp) + reserve(hero, |relief| relief.hp) / 2;
        if !self.allows(Move::Run) || is_cornered || self.toll(self.best_damage()) < means {
            return None;
        }
        let run = (!self.faces_smash()).then_some(Move::Run);
        self.item(|effect| effect == Effect::Escape).or_else(|| self.heal()).or(run)
    }

    /// In peril, takes the cheapest spell or medicine that is worth its turn.
    fn heal(&self) -> Option<Move> {
        if !self.is_in_peril() {
            return None;
        }
        let (hero, threat) = (&self.game.hero, self.threat());
        let medicine = stacks(hero).filter(|(_, stack)| relief(stack.item).hp > 0);
        let medicine = medicine.map(|(slot, stack)| (Move::Use(slot), stack.item.info().price));
        let remedies = self.moves().map(|choice| (choice, 0)).chain(medicine);
        let gains = remedies.map(|(choice, price)| (choice, price, self.preview(choice).hp));
        let useful = gains.filter(|&(.., hp)| hp > hero.hp);
        let ample = useful.clone().filter(|&(.., hp)| hp >= hero.hp + threat);
        ample.min_by_key(|row| row.1).or(useful.max_by_key(|row| row.2)).map(|row| row.0)
    }

    /// Spends the items that are kept for bosses.
    fn prepare(&self) -> Option<Move> {
        let (fight, hero) = (self.fight, &self.game.hero);
        let has_opener = fight.opening
            && hero
                .class
                .info()
                .skill
                .modifiers
                .iter()
                .any(|modifier| matches!(modifier, Modifier::Adjust(_, When::Opening, _)));
        if !fight.foe().kind.is_boss() || has_opener || self.faces_smash() {
            return None;
        }
        let (best, plain) = (self.best_damage(), self.preview(Move::Attack).dealt);
        let turns = self.foe_hp() / best;
        let drink = self.item(|effect| match effect {
            Effect::Might(attack) => attack * turns > 2 * best,
            Effect::Toughen(defence) => defence * turns > self.threat(),
            Effect::Blast(element, Damage::Fixed(damage)) => {
                damage > best && (element.is_none() || fight.behaviour().resists != element)
            }
            Effect::Inflict(condition) => turns > 3 && !fight.target().is_under(condition),
            Effect::Gain(condition) => turns > 3 && !fight.hero().is_under(condition),
            _ => false,
        });
        let needs_magic = hero.mp < hero.class.first_spell().info().cost
            && turns > 3
            && self.preview(Move::Magic).dealt * 3 > plain * 4;
        let ether = stacks(hero).find(|(_, stack)| {
            let relief = relief(stack.item);
            needs_magic && relief.mp > 0 && relief.hp == 0
        });
        drink.or(ether.map(|(slot, _)| Move::Use(slot)))
    }

    /// The move that is worth the most, of those that are no deadlier than a plain attack.
    fn strike(&self) -> Move {
        let scales = Scales::new(self.fight, self.game);
        let is_risky = |choice| self.preview(choice).worst_hp == 0;
        // A guard against anything less than a smash only puts the same blows off.
        let stalls = |choice| choice == Move::Guard && !self.faces_smash();
        let is_sensible = |&choice: &Move| {
            !stalls(choice)
                && self.preview(choice).hp > 0
                && (is_risky(Move::Attack) || !is_risky(choice))
        };
        best(self.moves().filter(is_sensible), |choice| scales.worth(choice, self.fight, self.game))
    }
}
