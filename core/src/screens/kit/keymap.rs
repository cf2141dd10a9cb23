//! Which desktop key each action of the map and of a fight has, once the player has chosen.

use super::action::{Action, Binding};
use super::controls::{FIGHT, MAP};
use super::keys::bind;
use crate::content::key;
use crate::geometry::Direction::{East, North, South, West};
use crate::input::{CalcKey, Key};

/// The arrows work as well as these, unless they are given to other actions.
pub const WALK: &[Binding] = &[
    bind(Action::Go(North), Key::Up, CalcKey::Up, key::DO_NORTH),
    bind(Action::Go(South), Key::Down, CalcKey::Down, key::DO_SOUTH),
    bind(Action::Go(West), Key::Left, CalcKey::Left, key::DO_WEST),
    bind(Action::Go(East), Key::Right, CalcKey::Right, key::DO_EAST),
];

const VI: [(Action, char); 5] = [
    (Action::Go(West), 'h'),
    (Action::Go(South), 'j'),
    (Action::Go(North), 'k'),
    (Action::Go(East), 'l'),
    (Action::Help, '?'),
];

const CONTROLS: usize = WALK.len() + MAP.len() + FIGHT.len();

/// A screen whose keys can be chosen. No two of its actions share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Map,
    Combat,
}

impl Scope {
    /// Escape always leads to the menu, so that no choice of keys can trap the player.
    pub fn allows(self, key: Key) -> bool {
        key != Key::Escape && (self, key) != (Self::Combat, Key::Enter)
    }
}

/// An action whose key can be chosen.
#[derive(Clone, Copy, PartialEq)]
pub struct Control {
    index: usize,
    pub scope: Scope,
    pub binding: &'static Binding,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CONTROLS).map(Self::at).filter(|control| control.binding.action != Action::Back)
    }

    fn at(index: usize) -> Self {
        const FIRST_MOVE: usize = WALK.len() + MAP.len();
        let (scope, binding) = match index {
            _ if index < WALK.len() => (Scope::Map, &WALK[index]),
            ..FIRST_MOVE => (Scope::Map, &MAP[index - WALK.len()]),
            _ => (Scope::Combat, &FIGHT[index - FIRST_MOVE]),
        };
        Self { index, scope, binding }
    }

    /// Its key in the vi layout, if that differs.
    pub fn vi_key(self) -> Option<Key> {
        VI.iter().find(|row| row.0 == self.binding.action).map(|row| Key::Char(row.1))
    }
}

/// The keys that differ from those in the screens' tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Option<Key>; CONTROLS]);

impl Keymap {
    pub const STANDARD: Self = Self([None; CONTROLS]);

    pub fn vi() -> Self {
        let mut keymap = Self::STANDARD;
        for control in Control::all() {
            keymap.0[control.index] = control.vi_key();
        }
        keymap
    }

    pub fn key(&self, control: Control) -> Key {
        self.0[control.index].unwrap_or(control.binding.desktop)
    }

    /// Gives `control` a key that its scope allows. An action of the same screen that had the key
    /// takes the old one in exchange, and is returned.
    pub fn bind(&mut self, control: Control, key: Key) -> Option<Control> {
        let (old, key) = (self.key(control), key.in_lower_case());
        let rival = self.holder(control.scope, key).filter(|_| key != old);
        for (control, key) in [(rival.unwrap_or(control), old), (control, key)] {
            self.0[control.index] = Some(key).filter(|&key| key != control.binding.desktop);
        }
        rival
    }

    pub fn holder(&self, scope: Scope, key: Key) -> Option<Control> {
        Control::all().find(|&control| control.scope == scope && self.key(control) == key)
    }

    /// The key of a binding. A screen that borrows one from the map follows the player's choice.
    pub fn key_of(&self, binding: &Binding) -> Key {
        let mut choices = self.0.iter().enumerate();
        let chosen =
            choices.find_map(|(index, key)| key.filter(|_| Control::at(index).binding == binding));
        chosen.unwrap_or(binding.desktop)
    }
}
