//! What makes a boss differ from one world to the next. Each twist has a threat and an opening, so
//! that a hero who fights it the right way is no worse off than against another.

use crate::content::key::{self, TextKey};
use crate::content::modifier::{
    Change::*, Deed, Modifier::*, Modifiers, Quantity::*, Trigger::*, When::*,
};
use crate::content::table::table;
use crate::content::{Condition::Breach, Effect};

pub struct TwistInfo {
    /// Its `.rule` says how to answer it, and its `.rumour` is what a notice board makes of it.
    pub name: TextKey,
    pub modifiers: Modifiers,
}

table! {
    Twist: TwistInfo;

    Cunning = 0 {
        name: key::BOSS_TWIST_CUNNING,
        modifiers: &[
            Adjust(DamageTaken, NoneOf(&[Varied, Opening]), Scale(33)),
            Adjust(DamageTaken, Varied, Scale(115)),
        ],
    }
    Flickering = 1 {
        name: key::BOSS_TWIST_FLICKERING,
        modifiers: &[
            Adjust(DamageTaken, OddRound, Scale(33)),
            Adjust(DamageTaken, NoneOf(&[OddRound]), Scale(150)),
        ],
    }
    Proud = 2 {
        name: key::BOSS_TWIST_PROUD,
        modifiers: &[
            Adjust(DamageTaken, Doing(Deed::Skill), Scale(125)),
            Adjust(BlowDealt, Doing(Deed::Skill), Scale(200)),
        ],
    }
    Headlong = 3 {
        name: key::BOSS_TWIST_HEADLONG,
        modifiers: &[
            Adjust(BlowDealt, Always, Scale(120)),
            React(Acted, Fresh(Deed::Guard), Effect::Gain(Breach)),
        ],
    }
    Waking = 4 {
        name: key::BOSS_TWIST_WAKING,
        modifiers: &[Adjust(BlowDealt, Always, Scale(60)), React(Acted, Always, Effect::Rouse(10))],
    }
    Parching = 5 {
        name: key::BOSS_TWIST_PARCHING,
        modifiers: &[Adjust(Draughts, Always, Add(-2)), Adjust(BlowDealt, Always, Scale(90))],
    }
    Bloodhound = 6 {
        name: key::BOSS_TWIST_BLOODHOUND,
        modifiers: &[
            Adjust(BlowDealt, Opponent(&Bloodied), Scale(175)),
            Adjust(BlowDealt, Always, Scale(80)),
        ],
    }
    Deathless = 7 {
        name: key::BOSS_TWIST_DEATHLESS,
        modifiers: &[
            Adjust(DamageTaken, Always, Scale(115)),
            Adjust(Revival, NoneOf(&[Ailing]), Add(30)),
        ],
    }
}
