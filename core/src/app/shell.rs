//! What a shell with a full keyboard needs besides its loop: chosen keys, pasting and its own files.

use super::{App, Host};
use crate::input::Key;
use crate::platform::Assets;
use crate::screens::{FileNotice, Flow, Keymap, Scope, Screen, Typing};
use crate::text::Language;

/// What is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    /// It takes any character that the game can draw.
    Name,
    /// It takes digits. Any other key is still a command.
    Number,
}

impl App {
    /// The field that typing goes to, if the screen has one.
    pub fn text_field(&self) -> Option<TextField> {
        match self.stack.typing() {
            Typing::Letters => Some(TextField::Name),
            Typing::Digits => Some(TextField::Number),
            _ => None,
        }
    }

    /// Whether a name may have this character, in the language in use.
    pub fn can_draw(&self, character: char, assets: &dyn Assets) -> bool {
        self.session.letters.drawing(character, assets).is_some()
    }

    /// The keys in use. Any input may change them, and it is for the shell to keep them.
    pub fn keymap(&self) -> &Keymap {
        &self.session.keymap
    }

    /// Puts back the keys that the shell kept.
    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.session.keymap = keymap;
    }

    /// Whether the keymap has a use for this key, so that the shell must not keep it for itself.
    pub fn claims(&self, key: Key) -> bool {
        let is_bound = |scope| self.session.keymap.holder(scope, key).is_some();
        self.stack.typing() == Typing::AnyKey || is_bound(Scope::Map) || is_bound(Scope::Combat)
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.session.language
    }

    /// The built-in languages, and those found in storage.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.session.languages.languages().into_iter()
    }

    /// Opens a notice over a screen that is [waiting](crate::Activity::Waiting).
    pub fn show_file_notice(&mut self, host: &mut Host, notice: FileNotice) {
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        stack.follow(Flow::open(notice), &mut cx);
    }

    /// Whether such a notice is up. It takes keys and clicks, and changes nothing else.
    pub fn has_file_notice(&self) -> bool {
        matches!(self.stack.top(), Some(Screen::FileNotice(_)))
    }

    /// The name of the screen, as in a script's `status`. There is none once the player has quit.
    pub fn screen_name(&self) -> Option<&'static str> {
        self.stack.top_name()
    }
}
