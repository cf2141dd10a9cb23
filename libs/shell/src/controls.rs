//! The names by which a shell stores the player's choice of keys.

use alloc::format;
use alloc::string::String;

use caldoria_core::screens::{Control, Scope};
use caldoria_core::{Glyph, Key, Keymap};

pub const SECTIONS: [(Scope, &str); 2] = [(Scope::Map, "map"), (Scope::Combat, "combat")];

/// Each key that is not the standard one, as `map.pack Space`.
pub fn choices(keymap: &Keymap) -> impl Iterator<Item = String> {
    let chosen = Control::all().filter(|&it| keymap.key(it) != it.binding.desktop);
    chosen.map(|control| format!("{} {}", full_name(control), keymap.key(control)))
}

/// Makes one of those [`choices`].
pub fn choose(keymap: &mut Keymap, action: &str, key: &str) -> Result<(), String> {
    let control = Control::all().find(|&it| full_name(it) == action);
    let control = control.ok_or_else(|| format!("unknown action {action:?}"))?;
    keymap.bind(control, key_named(key, control.scope)?);
    Ok(())
}

/// `map.all-actions`, from `Action::AllActions`. A test holds these names still.
fn full_name(control: Control) -> String {
    format!("{}.{}", section(control.scope), name(control))
}

pub fn section(scope: Scope) -> &'static str {
    SECTIONS.iter().find(|row| row.0 == scope).map_or("", |row| row.1)
}

pub fn name(control: Control) -> String {
    let action = format!("{:?}", control.binding.action);
    let innermost = action.trim_end_matches(')').rsplit('(').next().unwrap_or_default();
    let word = match (control.scope, innermost) {
        (Scope::Map, "Confirm") => "Interact",
        (Scope::Map, "Inventory") => "Pack",
        (Scope::Combat, "Inventory") => "Item",
        (_, word) => word,
    };
    let words = word.chars().flat_map(|it| [it.is_uppercase().then_some('-'), Some(it)]).flatten();
    words.skip(1).collect::<String>().to_lowercase()
}

/// The key with this name, if an action of this screen may have it.
pub fn key_named(name: &str, scope: Scope) -> Result<Key, String> {
    let known =
        "a key is one character, Up, Down, Left, Right, Enter, Space, Tab, Backspace or F1 to F12";
    match Key::from_name(name) {
        Some(Key::Char(character)) if !Glyph::has(character) => {
            Err(format!("{name:?} cannot be a key, since the game's font lacks it"))
        }
        Some(key) if scope.allows(key) => Ok(key.in_lower_case()),
        Some(_) => Err(format!("{name} keeps its meaning in [{}]", section(scope))),
        None => Err(format!("unknown key {name:?}; {known}")),
    }
}
