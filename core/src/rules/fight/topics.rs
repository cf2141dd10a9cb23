//! What the modifiers of each table are about, worked out by the compiler. A round asks hundreds of
//! questions, and most need not look at conditions, fellows or the scene at all.

use crate::content::modifier::{Modifier, Modifiers, Quantity, Trigger};
use crate::content::{Condition, Ground, Role, Space};

/// A bit for each quantity and for each trigger.
#[derive(Clone, Copy, Default)]
pub struct Topics {
    quantities: u32,
    triggers: u32,
}

/// The topics of the lists that `$lists` gives for each row of a table.
macro_rules! of_rows {
    ($table:ident, |$row:ident| $lists:expr) => {{
        let (mut topics, mut index) = (Topics::NONE, 0);
        while index < $table::ALL.len() {
            let $row = $table::ALL[index].info();
            (topics, index) = (topics.with(&$lists), index + 1);
        }
        topics
    }};
}

impl Topics {
    pub const NONE: Self = Self { quantities: 0, triggers: 0 };
    pub const CONDITIONS: Self = of_rows!(Condition, |row| [row.modifiers]);
    pub const ROLES: Self = of_rows!(Role, |row| [
        row.modifiers,
        if let Some(loan) = row.lends { loan.1 } else { &[] }
    ]);
    pub const GROUNDS: Self = of_rows!(Ground, |row| [row.modifiers, row.against]);
    pub const SPACES: Self = of_rows!(Space, |row| [row.modifiers]);

    pub const fn quantity(quantity: Quantity) -> Self {
        Self { quantities: 1 << quantity as u8, ..Self::NONE }
    }

    pub const fn trigger(trigger: Trigger) -> Self {
        Self { triggers: 1 << trigger as u8, ..Self::NONE }
    }

    pub fn meet(self, other: Self) -> bool {
        self.quantities & other.quantities | self.triggers & other.triggers != 0
    }

    pub const fn with(mut self, mut lists: &[Modifiers]) -> Self {
        while let &[mut list, ref others @ ..] = lists {
            while let [modifier, rest @ ..] = list {
                match *modifier {
                    Modifier::Adjust(quantity, ..) => self.quantities |= 1 << quantity as u8,
                    Modifier::React(trigger, ..)
                    | Modifier::Spread(trigger, ..)
                    | Modifier::Everyone(trigger, ..) => self.triggers |= 1 << trigger as u8,
                }
                list = rest;
            }
            lists = others;
        }
        self
    }
}
