//! What people say as the story moves, and what none may give away.

use caldoria_core::content::dialogue::{Era, ROAD_SONGS, greetings};
use caldoria_core::content::{Person, TextKey, WANDERERS, key, lore, rumours};
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Language};

const ERAS: [Era; 5] = [Era::Unsworn, Era::Divided, Era::Rallying, Era::United, Era::Freed];

fn everyone() -> impl Iterator<Item = Person> {
    use Person::*;
    let village = [Merchant, Innkeeper, Forgemaster, Elder, Herbalist, Priest, Villager];
    let castle = [Guard, EliteGuard, King, Queen, Caliph, Prisoner];
    village.into_iter().chain(castle).chain(WANDERERS)
}

#[test]
fn everyone_has_something_new_to_say_in_every_era() {
    for person in everyone() {
        let mut heard = Vec::new();
        for era in ERAS {
            let lines = greetings(person, era);
            assert!(lines.iter().any(|line| !heard.contains(line)), "{person:?}, {era:?}");
            heard.extend_from_slice(lines);
        }
    }
}

#[test]
fn only_the_prophecy_gives_the_binding_word_away() {
    let mut hearsay =
        [rumours::TIPS, rumours::HISTORY, rumours::CLUES, lore::BOOKS, ROAD_SONGS].concat();
    hearsay.extend(lore::CHRONICLE.iter().map(|chapter| chapter.body));
    for person in everyone() {
        hearsay.extend(ERAS.into_iter().flat_map(|era| greetings(person, era)));
    }
    for language in Language::built_in() {
        let text = Text::new(&BUILT_IN_ASSETS, language);
        let read = |line: TextKey| text.format::<2048>(line).to_uppercase();
        assert!(read(key::PROPHECY_SAND).contains("VORETHAL"));
        for line in hearsay.iter().copied().map(read) {
            assert!(!line.contains("VORETHAL"), "{line}");
        }
    }
}
