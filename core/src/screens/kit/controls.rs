//! The keys of the map and of a fight, which players may change and other screens borrow.

use super::action::{Action, Binding};
use super::keys::{back, bind, confirm, shortcut};
use crate::content::key;
use crate::input::{CalcKey, Key};
use crate::rules::Move;

pub const LOOK: Binding = bind(Action::Look, Key::Char('x'), CalcKey::Xot, key::DO_LOOK);
pub const DRAW: Binding = bind(Action::Draw, Key::Char('w'), CalcKey::Frac, key::DO_DRAW);
pub const HERO: Binding = bind(Action::Hero, Key::Tab, CalcKey::Function(4), key::DO_HERO);
pub const INVENTORY: Binding = shortcut(Action::Inventory, 'i', 1, key::DO_PACK);
pub const EXPLORE: Binding = bind(Action::Explore, Key::Char('e'), CalcKey::Power, key::DO_EXPLORE);
pub const REST: Binding = bind(Action::Rest, Key::Char('r'), CalcKey::Minus, key::DO_REST);
pub const WAY_OUT: Binding = bind(Action::WayOut, Key::Char('<'), CalcKey::LParen, key::DO_WAY_OUT);

/// The side panel shows the first ten, with a change or two.
pub const MAP: &[Binding] = &[
    INVENTORY,
    shortcut(Action::Craft, 'c', 2, key::DO_CRAFT),
    shortcut(Action::Quests, 'q', 3, key::DO_QUESTS),
    HERO,
    shortcut(Action::Save, 's', 5, key::DO_SAVE),
    shortcut(Action::Help, 'h', 6, key::DO_HELP),
    bind(Action::WorldMap, Key::Char('m'), CalcKey::Vars, key::DO_WORLD_MAP),
    bind(Action::Travel, Key::Char('t'), CalcKey::Square, key::DO_TRAVEL),
    back(key::DO_MENU),
    bind(Action::AllActions, Key::Char('o'), CalcKey::Optn, key::DO_MORE),
    EXPLORE,
    bind(Action::Run, Key::Char('g'), CalcKey::Times, key::DO_RUN),
    REST,
    bind(Action::Wait, Key::Char('.'), CalcKey::Dot, key::DO_WAIT),
    LOOK,
    bind(Action::Bestiary, Key::Char('b'), CalcKey::Log, key::DO_BESTIARY),
    bind(Action::Journal, Key::Char('n'), CalcKey::Ln, key::DO_JOURNAL),
    bind(Action::History, Key::Char('p'), CalcKey::Sin, key::DO_HISTORY),
    bind(Action::Spells, Key::Char('v'), CalcKey::Cos, key::DO_SPELLS),
    bind(Action::Fish, Key::Char('f'), CalcKey::Tan, key::DO_FISH),
    DRAW,
    WAY_OUT,
    bind(Action::QuickSave, Key::Function(5), CalcKey::Sto, key::DO_QUICKSAVE),
    confirm(key::DO_INTERACT),
];

pub const MAGIC: Binding = shortcut(Action::Fight(Move::Magic), 'm', 2, key::MOVE_MAGIC);

pub const FIGHT: &[Binding] = &[
    shortcut(Action::Fight(Move::Attack), 'a', 1, key::MOVE_ATTACK),
    MAGIC,
    shortcut(Action::Fight(Move::Skill), 's', 3, key::MOVE_SKILL),
    shortcut(Action::Inventory, 'i', 4, key::MOVE_ITEM),
    shortcut(Action::Fight(Move::Run), 'r', 5, key::MOVE_RUN),
    shortcut(Action::Fight(Move::Guard), 'g', 6, key::MOVE_GUARD),
];
