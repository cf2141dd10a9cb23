//! The parts that foes play in a band, which make the order of kills matter.

use crate::content::balance::{Shares, UNCHANGED};
use crate::content::key::{self, TextKey};
use crate::content::modifier::{Change::*, Modifier::*, Modifiers, Quantity::*, When::*};
use crate::content::table::table;
use crate::content::{EnemyMove, Family::Heavy};

/// Which of its fellows a role bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fellows {
    None,
    /// The one after it in the band.
    Next,
    Summoned,
    All,
}

pub struct RoleWords {
    pub name: TextKey,
    /// Its rule, and how to answer it.
    pub advice: TextKey,
}

pub struct RoleInfo {
    pub words: Option<RoleWords>,
    pub shares: Shares,
    /// They hold while another foe stands.
    pub modifiers: Modifiers,
    /// Modifiers for its fellows, and the word for one that has them. A breach suspends them, as do
    /// a stun and the turns after it.
    pub lends: Option<(Fellows, Modifiers, TextKey)>,
    /// A move that it makes when there is call for it, at most once in so many turns.
    pub duty: Option<(EnemyMove, u8)>,
    /// Those who leave the fight when it does.
    pub routs: Fellows,
    /// It shoots before contact, and over the heads of its fellows.
    pub shoots: bool,
}

const PLAIN: RoleInfo = RoleInfo {
    words: None,
    shares: UNCHANGED,
    modifiers: &[],
    lends: None,
    duty: None,
    routs: Fellows::None,
    shoots: false,
};

const fn words(name: TextKey, advice: TextKey) -> Option<RoleWords> {
    Some(RoleWords { name, advice })
}

const COVER: Modifiers = &[
    Adjust(BlowTaken, NoneOf(&[Opponent(&Wields(Heavy))]), Scale(33)),
    Adjust(BlastTaken, Always, Scale(33)),
];

table! {
    Role: RoleInfo;

    Fighter = 0 { ..PLAIN }
    Healer = 1 {
        words: words(key::ROLE_HEALER, key::ADVICE_HEALER),
        shares: Shares { might: 80, ..UNCHANGED }, duty: Some((EnemyMove::Tend, 2)), ..PLAIN
    }
    ShieldBearer = 2 {
        words: words(key::ROLE_SHIELD_BEARER, key::ADVICE_SHIELD_BEARER),
        shares: Shares { vigour: 110, might: 75, spoils: 100 },
        lends: Some((Fellows::Next, COVER, key::ROLE_COVERED)), ..PLAIN
    }
    Archer = 3 {
        words: words(key::ROLE_ARCHER, key::ADVICE_ARCHER), shoots: true,
        shares: Shares { vigour: 75, ..UNCHANGED },
        modifiers: &[
            Adjust(BlowTaken, NoneOf(&[Opponent(&Reaches)]), Scale(33)),
            Adjust(BlowDealt, Always, Scale(140)),
        ],
        ..PLAIN
    }
    Summoner = 4 {
        words: words(key::ROLE_SUMMONER, key::ADVICE_SUMMONER),
        shares: Shares { vigour: 130, might: 100, spoils: 140 },
        duty: Some((EnemyMove::Summon, 4)), routs: Fellows::Summoned, ..PLAIN
    }
    /// It is not there until it is called, and pays nothing.
    Summoned = 5 {
        words: words(key::ROLE_SUMMONED, key::ADVICE_SUMMONED),
        shares: Shares { vigour: 50, might: 90, spoils: 0 }, ..PLAIN
    }
    Leader = 6 {
        words: words(key::ROLE_LEADER, key::ADVICE_LEADER),
        shares: Shares { vigour: 145, might: 80, spoils: 120 },
        lends: Some((Fellows::All, &[Adjust(BlowDealt, Always, Scale(125))], key::ROLE_LED)),
        routs: Fellows::All, ..PLAIN
    }
}
