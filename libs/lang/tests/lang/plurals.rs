//! The table in a pack against the CLDR rules that it was sampled from.

use caldoria_langpack::Argument;
use icu_locale_core::LanguageIdentifier;
use icu_plurals::PluralRules;

use crate::{compile, folder, say};

/// Every family of cardinal rules, with Cornish and Breton, which look at thousands and millions.
const LANGUAGES: &str = "en af am ar be br bs ca cs cy da de el es fi fil fr ga gd gv he hi hr hu \
    is it ja ksh kw lag lt lv mk mt nl pl pt pt-PT ro ru se shi si sk sl sr sv tr tzm uk vi zh";
const CATEGORY: &str = "# $n (number)
category = { $n ->
    [zero] Zero
    [one] One
    [two] Two
    [few] Few
    [many] Many
   *[other] Other
}";

#[test]
fn a_new_folder_has_the_plural_rules_of_cldr() {
    let codes: Vec<_> = LANGUAGES.split(' ').map(|code| (code, CATEGORY)).collect();
    let compiled = compile(folder(&codes));
    let round = (1..=210).flat_map(|n| [n * 100, n * 1000, n * 10_000, n * 100_000, n * 1_000_000]);
    let numbers: Vec<i32> =
        (-30..1250).chain(round.flat_map(|n| [n, n + 1])).chain([i32::MIN]).collect();
    for (code, _) in codes {
        let language: LanguageIdentifier = code.parse().unwrap();
        let rules = PluralRules::try_new_cardinal((&language).into()).unwrap();
        for &number in &numbers {
            let found = say(&compiled, code, "category", &[Argument::Number(number)]);
            assert_eq!(found, format!("{:?}", rules.category_for(number)), "{code} {number}");
        }
    }
}

#[test]
fn well_known_rules_hold() {
    let compiled = compile(folder(&["en", "fr", "ru", "ar", "pt_br"].map(|code| (code, CATEGORY))));
    let facts = [
        ("en", 0, "Other"),
        ("fr", 0, "One"),
        ("fr", 2, "Other"),
        ("fr", 2_000_000, "Many"),
        ("pt-BR", 0, "One"),
        ("ru", 21, "One"),
        ("ru", 112, "Many"),
        ("ar", 103, "Few"),
    ];
    for (code, number, category) in facts {
        assert_eq!(say(&compiled, code, "category", &[Argument::Number(number)]), category);
    }
}
