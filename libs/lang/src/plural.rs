//! A language's code, and its CLDR plural rules as the table that a pack carries.

use caldoria_langpack::layout::{CODE_BYTES, PLURAL_SLOTS, plural_example, plural_slot};
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};

/// A pack stores a category as its position here.
pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Plurals {
    /// In its usual spelling: `pt_br` gives `pt-BR`.
    pub code: String,
    pub table: Vec<u8>,
    /// With those that only fractions have, which translation tools ask for.
    categories: Vec<u8>,
}

impl Plurals {
    pub fn of(folder_name: &str) -> Result<Plurals, String> {
        let refusal = || format!("`{folder_name}` is not a language code, such as `es` or `pt-BR`");
        let language: LanguageIdentifier =
            folder_name.replace('_', "-").parse().map_err(|_| refusal())?;
        let code = language.to_string();
        if code.len() > CODE_BYTES {
            return Err(refusal());
        }
        let rules = PluralRules::try_new_cardinal((&language).into()).map_err(|_| refusal())?;
        let number = |category| match category {
            PluralCategory::Zero => 0,
            PluralCategory::One => 1,
            PluralCategory::Two => 2,
            PluralCategory::Few => 3,
            PluralCategory::Many => 4,
            PluralCategory::Other => 5,
        };
        let table = (0..PLURAL_SLOTS).map(|slot| number(rules.category_for(plural_example(slot))));
        let categories = rules.categories().map(number).collect();
        Ok(Plurals { code, table: table.collect(), categories })
    }

    pub fn category(&self, number: i32) -> u8 {
        self.table[plural_slot(number.unsigned_abs()) as usize]
    }

    /// The category called `name`, if CLDR gives this language one.
    pub fn named(&self, name: &str) -> Option<u8> {
        (0..)
            .zip(CATEGORIES)
            .find(|(it, word)| *word == name && self.categories.contains(it))
            .map(|it| it.0)
    }

    /// The names of its categories.
    pub fn names(&self) -> Vec<&'static str> {
        CATEGORIES.into_iter().filter(|name| self.named(name).is_some()).collect()
    }
}
