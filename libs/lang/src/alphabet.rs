//! A language's letters: the glyphs that its pack carries, and how the calculator's keys type them.

use std::collections::BTreeSet;

use caldoria_font::Drawings;
use caldoria_langpack::layout::MAX_LETTERS;
use unicode_normalization::UnicodeNormalization;

use crate::Language;
use crate::lineage::typeface;

/// The message that says which letters each key leads to.
pub const NAME_LETTERS: &str = "name-letters";

/// Each group ends with its key. Cyrillic goes by sound, and Greek as on a Greek keyboard.
const CYRILLIC: &str = "аяa бb цчћџc дђd еэёєѐe фf гґѓg хh иіїѝi йјj кќk лљl мm нњn оo пp ьъq рr \
    сѕs тt уюўu вv шщw жx ыy зz";
const GREEK: &str = "αάa βb ψc δd εέe φf γg ηήh ιίϊΐi ξj κk λl μm νn οόo πp ρr σs τt θu ωώv ςw \
    χx υύϋΰy ζz";
/// The Latin letters that are not a plain one with an accent, after their keys.
const UNACCENTED: [&str; 12] =
    ["aæ", "dđð", "eə", "gǥ", "hħ", "iıĳ", "kĸ", "lłŀ", "nŋ", "oøœ", "sß", "tþŧ"];

/// A `name-letters` for a language that uses these characters. In each group they come first.
pub fn name_letters(characters: &BTreeSet<char>) -> Option<String> {
    let used: BTreeSet<char> = characters.iter().flat_map(|it| it.to_lowercase()).collect();
    let count =
        |script: &str| script.chars().filter(|it| !it.is_ascii() && used.contains(it)).count();
    let script = [CYRILLIC, GREEK].into_iter().max_by_key(|it| count(it));
    // The θ of a key's name is no sign of Greek.
    let groups: Vec<String> = match script.filter(|it| count(it) > 1) {
        Some(script) => script.split(' ').map(str::to_owned).collect(),
        None if used.iter().any(|it| it.is_alphabetic()) => ('a'..='z').map(latin_group).collect(),
        None => return None,
    };
    let sorted = groups.iter().map(|group| {
        let mut letters: Vec<char> = group.chars().collect();
        letters[1..].sort_by_key(|letter| !used.contains(letter));
        String::from_iter(letters)
    });
    Some(sorted.collect::<Vec<_>>().join(" "))
}

fn latin_group(key: char) -> String {
    let is_of_key = |letter: &char| {
        let is_listed = UNACCENTED.iter().any(|it| it.starts_with(key) && it.contains(*letter));
        letter.is_lowercase() && (is_listed || letter.nfd().next() == Some(key))
    };
    ('a'..='ỳ').filter(|&it| typeface().bitmap(it).is_some()).filter(is_of_key).collect()
}

impl Language {
    /// The glyphs of its folder, and those of the game's other alphabets that it uses.
    pub(crate) fn glyphs_to_carry(&self) -> Drawings {
        let mut glyphs = self.glyphs.clone();
        let used = self.characters.iter().filter_map(|it| typeface().letters.get_key_value(it));
        for (&letter, &bitmap) in used {
            if glyphs.len() < MAX_LETTERS {
                glyphs.entry(letter).or_insert(bitmap);
            }
        }
        glyphs
    }
}

pub fn encode(glyphs: &Drawings) -> impl Iterator<Item = u8> {
    glyphs
        .iter()
        .flat_map(|(&letter, &bitmap)| (letter as u16).to_le_bytes().into_iter().chain(bitmap))
}
