//! Checks the letters that a language gives to things on the map.

use crate::compile::Attribute;
use crate::lineage::typeface;
use crate::problem::{Log, Severity};
use crate::{Compiled, Language, Signature};

/// Something that the game shows on a map.
pub struct Sign {
    /// The position of its name among the game's messages.
    pub name: u16,
    pub glyph: char,
    /// A language may choose another.
    pub is_free: bool,
    /// The positions of the signs that it must not be mistaken for.
    pub rivals: Vec<usize>,
}

/// `game` has the messages that `signs` refer to.
pub fn check(compiled: &Compiled, signs: &[Sign], game: &[Signature], log: &mut Log) {
    let names: Vec<&str> =
        signs.iter().map(|it| game[usize::from(it.name)].name.as_str()).collect();
    for language in &compiled.languages {
        let mut chosen = vec![None; signs.len()];
        for (Signature { name, .. }, written) in compiled.messages.iter().zip(&language.written) {
            let mut attributes = written.iter().flat_map(|it| &it.attributes);
            let Some(attribute) = attributes.find(|it| it.name == "letter") else { continue };
            let letter = attribute.text.as_ref().and_then(|it| it.parse::<char>().ok());
            let place = (0..signs.len()).find(|&it| signs[it].is_free && names[it] == name);
            let cause = match (place, letter.filter(|it| it.is_alphabetic())) {
                (Some(place), Some(letter)) => {
                    chosen[place] = Some((letter, attribute));
                    continue;
                }
                (None, _) => format!("`{name}` has no letter on the map to change"),
                (_, None) => format!("the `.letter` of `{name}` must be one letter"),
            };
            log.note(Severity::Fatal, attribute.place.clone(), cause);
        }
        find_clashes(language, signs, &names, &chosen, log);
    }
}

/// Letters are compared as they are drawn, since a Cyrillic `А` is a Latin `A` to the eye.
fn find_clashes(
    language: &Language,
    signs: &[Sign],
    names: &[&str],
    chosen: &[Option<(char, &Attribute)>],
    log: &mut Log,
) {
    let glyph = |index: usize| chosen[index].map_or(signs[index].glyph, |it| it.0);
    let look =
        |index| language.glyphs.get(&glyph(index)).copied().or(typeface().bitmap(glyph(index)));
    for (index, sign) in signs.iter().enumerate() {
        let Some((letter, attribute)) = chosen[index] else { continue };
        // Where the game has one letter for two things, their colours tell them apart.
        let mut rivals = sign.rivals.iter().copied().filter(|&it| signs[it].glyph != sign.glyph);
        if let Some(rival) = rivals.find(|&it| look(it) == look(index)) {
            let (name, other, theirs) = (names[index], names[rival], glyph(rival));
            let cause = format!(
                "the `{letter}` of `{name}` clashes with the `{theirs}` of `{other}` on the map"
            );
            log.note(Severity::Fatal, attribute.place.clone(), cause);
        }
    }
}
