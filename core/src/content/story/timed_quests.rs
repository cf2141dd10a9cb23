//! The factions' own quests: each is a chain of places to reach before time runs out.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Person, SiteKind, Standing};

pub struct Stage {
    pub deed: TextKey,
    pub place: SiteKind,
}

/// What can go wrong, besides being late.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hazard {
    None,
    /// A companion loses nerve at each fight, and leaves when it is gone.
    Fright,
    /// An outlaw holds the last place.
    Outlaw,
}

pub struct TimedQuestInfo {
    pub giver: Person,
    /// The least standing with the giver's faction.
    pub trust: Standing,
    pub stages: &'static [Stage],
    /// The steps allowed for a stage, beyond one and a half times its distance.
    pub slack: u32,
    pub hazard: Hazard,
    /// In percent of a side quest's pay.
    pub pay: u32,
    pub favour: i8,
    /// What the log says if it fails.
    pub failure: TextKey,
}

table! {
    TimedQuestKind: TimedQuestInfo;

    Parcel = 0 {
        giver: Person::Merchant, trust: Standing::Distrusted, slack: 50, hazard: Hazard::None,
        pay: 60, favour: 12, failure: key::FAILED_PARCEL,
        stages: &[Stage { deed: key::DEED_PARCEL, place: SiteKind::Village }],
    }
    Pilgrim = 1 {
        giver: Person::Priest, trust: Standing::Distrusted, slack: 500, hazard: Hazard::Fright,
        pay: 60, favour: 12, failure: key::FAILED_PILGRIM,
        stages: &[Stage { deed: key::DEED_PILGRIM, place: SiteKind::Village }],
    }
    Ballad = 2 {
        giver: Person::Bard, trust: Standing::Neutral, slack: 700, hazard: Hazard::None,
        pay: 160, favour: 26, failure: key::FAILED_BALLAD,
        stages: &[
            Stage { deed: key::DEED_FIRST_VERSE, place: SiteKind::Harbour },
            Stage { deed: key::DEED_SECOND_VERSE, place: SiteKind::Camp },
            Stage { deed: key::DEED_SING, place: SiteKind::Village },
        ],
    }
    Manhunt = 3 {
        giver: Person::Elder, trust: Standing::Liked, slack: 700, hazard: Hazard::Outlaw,
        pay: 250, favour: 20, failure: key::FAILED_MANHUNT,
        stages: &[
            Stage { deed: key::DEED_WITNESS, place: SiteKind::Village },
            Stage { deed: key::DEED_TRACKS, place: SiteKind::Cave },
            Stage { deed: key::DEED_OUTLAW, place: SiteKind::Camp },
        ],
    }
}
