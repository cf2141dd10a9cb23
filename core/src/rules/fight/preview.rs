//! What the player is shown of the round to come.

use super::modifiers::Case;
use super::round::{Luck, Round};
use super::{End, Fight, HERO, MAX_COMBATANTS, Slot};
use crate::content::EnemyMove;
use crate::rules::{Game, INVENTORY_SLOTS, Move};

/// What a move would come to, as far as the hero can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The damage of the move itself.
    pub dealt: u16,
    /// What it deals to each place, the target's or not.
    pub spread: [u16; MAX_COMBATANTS],
    /// The hero's hit points after the round, and after it with the worst of luck.
    pub hp: u16,
    pub worst_hp: u16,
    pub mp: u16,
    /// Of all the foes that still stand.
    pub foes_hp: u16,
    pub fight: Fight,
    pub end: Option<End>,
}

impl Fight {
    /// What the target will do after the hero's move, and its damage if nothing is done about it.
    pub fn intent(&self, game: &Game) -> (EnemyMove, u16) {
        self.intent_of(self.target.into(), game)
    }

    /// The same for the foe in any place.
    pub fn intent_of(&self, slot: Slot, game: &Game) -> (EnemyMove, u16) {
        let round = Round::new(self, game, Luck::USUAL);
        let intent = round.intent(slot);
        (intent, round.damage_of_move(Case::of(slot, HERO), intent))
    }

    /// The same for every place at once. An empty one has a blow of no damage.
    pub fn intents(&self, game: &Game) -> [(EnemyMove, u16); MAX_COMBATANTS] {
        let round = Round::new(self, game, Luck::USUAL);
        let mut intents = [(EnemyMove::Strike, 0); _];
        for (slot, _) in self.foes() {
            let intent = round.intent(slot);
            intents[slot] = (intent, round.damage_of_move(Case::of(slot, HERO), intent));
        }
        intents
    }

    /// The damage of the target's ordinary blow.
    pub fn threat(&self, game: &Game) -> u16 {
        let round = Round::new(self, game, Luck::USUAL);
        round.damage_of_move(Case::of(round.target(), HERO), EnemyMove::Strike)
    }

    /// The damage that `choice` would deal.
    pub fn damage_of(&self, choice: Move, game: &Game) -> u16 {
        Round::guess(self, game).damage_of_choice(choice)
    }

    /// `choice` is shown as fatal, and some other move is not.
    pub fn is_needless_death(&self, choice: Move, game: &Game) -> bool {
        let outcome = |fight: &Self, choice: Move| {
            fight.allows(choice, game).ok()?;
            let mut round = Round::guess(fight, game);
            round.play(choice);
            Some(round.end != Some(End::Lost))
        };
        let has_safe_move = |(slot, _)| {
            let spells = game.hero.class.info().spells.iter().map(|row| Move::Cast(row.0));
            let moves = [Move::Guard, Move::Attack, Move::Skill].into_iter().chain(spells);
            let mut moves = moves.chain((0..INVENTORY_SLOTS).map(Move::Use));
            moves.any(|other| outcome(&self.aimed_at(slot), other) == Some(true))
        };
        outcome(self, choice) == Some(false) && self.foes().any(has_safe_move)
    }

    /// One round of `choice`, allowed or not. A weakness not yet learnt is left out of it.
    pub fn preview(&self, choice: Move, game: &Game) -> Preview {
        self.forecast(game).preview(choice)
    }

    /// For whoever weighs many moves.
    pub fn forecast<'a>(&self, game: &'a Game) -> Forecast<'a> {
        Forecast(Round::guess(self, game))
    }
}

/// A round that is yet to be played, with its combatants sized up once for every move tried.
pub struct Forecast<'a>(Round<'a>);

impl Forecast<'_> {
    /// As [`Fight::preview`].
    pub fn preview(&self, choice: Move) -> Preview {
        let mut usual = self.0.trial(Luck::USUAL);
        let intents = usual.open(choice);
        let spread = self.spread(&usual);
        // Luck has had no say yet, unless the move has drawn a blow in return.
        let opened = intents.filter(|_| usual.answers.strikes == 0);
        let mut worst = if opened.is_some() { &usual } else { &self.0 }.trial(Luck::WORST);
        intents.into_iter().for_each(|intents| usual.finish(intents));
        match opened {
            _ if usual.answers.strikes == 0 => worst.hp = usual.hp,
            Some(intents) => worst.finish(intents),
            None => worst.play(choice),
        }
        // A heavy blow can do good, to a hero whom it makes rise again.
        usual.preview(spread, worst.hp.min(usual.hp))
    }

    /// The same in less time: `worst_hp` only counts each plain blow twice.
    pub fn of(&self, choice: Move) -> Preview {
        let mut round = self.0.trial(Luck::USUAL);
        let intents = round.open(choice);
        let spread = self.spread(&round);
        intents.into_iter().for_each(|intents| round.finish(intents));
        round.preview(spread, round.hp.saturating_sub(round.answers.strikes))
    }

    fn spread(&self, opened: &Round) -> [u16; MAX_COMBATANTS] {
        let mut spread = core::array::from_fn(|slot| opened.figures[slot].swept);
        spread[self.0.target()] = opened.figures[HERO].dealt;
        spread
    }

    pub fn foes_hp(&self) -> u16 {
        self.0.foes_hp()
    }
}

impl Round<'_> {
    fn preview(&self, spread: [u16; MAX_COMBATANTS], worst_hp: u16) -> Preview {
        let (&Round { hp, mp, fight, end, .. }, dealt) = (self, self.figures[HERO].dealt);
        Preview { dealt, spread, hp, worst_hp, mp, foes_hp: self.foes_hp(), fight, end }
    }

    fn foes_hp(&self) -> u16 {
        self.fight.foes().fold(0, |sum, (slot, _)| sum.saturating_add(self.hp_of(slot)))
    }
}
