//! All that the combat screen asks of the rules. It is worked out before anything is drawn: taking
//! turns with the text, the rules would be read from the calculator's flash again for each move.

use crate::content::EnemyMove;
use crate::rules::{Fight, Game, MAX_COMBATANTS, Preview};
use crate::screens::kit::action::Action;
use crate::screens::kit::controls::FIGHT;

/// What a foe will do, and its damage.
pub type Intent = (EnemyMove, u16);

pub struct Outlook {
    /// By place.
    pub intents: [Intent; MAX_COMBATANTS],
    /// For each move of [`FIGHT`], in order, if the moves are on show.
    pub previews: heapless::Vec<Preview, { FIGHT.len() }>,
}

impl Outlook {
    #[inline(never)]
    pub fn of(fight: &Fight, game: &Game, shows_moves: bool) -> Self {
        let mut previews = heapless::Vec::new();
        if shows_moves {
            let forecast = fight.forecast(game);
            for binding in FIGHT {
                if let Action::Fight(choice) = binding.action {
                    previews.push(forecast.preview(choice)).ok();
                }
            }
        }
        Self { intents: fight.intents(game), previews }
    }
}
