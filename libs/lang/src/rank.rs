//! The order of messages in a pack's pages, which keeps those of one screen on few of them.

use fluent_syntax::ast::PatternElement;

use crate::problem::Place;
use crate::resource::{Definition, Resource};

/// The files whose labels are shown beside those of others, each next to its usual company.
const SHARED: &str = "talents relics builds brands arms gear items magic foes combat log keys hero \
    travel look controls asking places people quests enemies bands position hints menus scores \
    saves realm factions";
/// Those that a fight draws on throughout.
const KEPT_WHOLE: [&str; 5] = ["foes", "combat", "log", "enemies", "bands"];
const LONGEST_LABEL: usize = 32;

/// The shared labels come first. The rest follow, file by file and as they are written.
pub fn key(message: &Definition, english: &Resource) -> (bool, usize, Place) {
    let place = english.place(message.name);
    let topic = place.path.file_stem().unwrap_or_default();
    let position = SHARED.split_whitespace().position(|it| it == topic);
    let patterns = message.value.iter().chain(message.attributes.iter().map(|it| &it.value));
    let lengths = patterns.flat_map(|it| &it.elements).map(|element| match element {
        PatternElement::TextElement { value } => value.len(),
        PatternElement::Placeable { .. } => 4,
    });
    let is_label =
        lengths.sum::<usize>() <= LONGEST_LABEL || KEPT_WHOLE.iter().any(|&it| it == topic);
    (!is_label || position.is_none(), position.unwrap_or(usize::MAX), place)
}
