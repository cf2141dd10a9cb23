//! What the project's own tools may ask of the app. It is no part of the documented interface.

use core::fmt;

use super::{App, Host};
use crate::gfx::Grid;
use crate::platform::Storage;
use crate::rules::{Game, Maps, Setup};
use crate::save::{SaveError, Summary, Title};
use crate::screens::{DescentGate, Flow, Generating, Screen};
use crate::text::{Language, Message, PackTrouble};
use crate::trials::arcade::Arcade;
use crate::trials::maze::Maze;
use crate::trials::warband::Battle;

#[doc(hidden)]
impl App {
    pub fn new_game(&mut self, host: &mut Host, setup: Setup) {
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        let generating = Generating::new(&setup, None, &mut cx);
        stack.follow(Flow::restart(generating), &mut cx);
    }

    pub fn load_file(
        &mut self,
        host: &mut Host,
        from: &mut dyn Storage,
        name: &str,
    ) -> Result<(), SaveError> {
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        cx.import(from, name)?;
        stack.follow(Flow::Resume(None), &mut cx);
        Ok(())
    }

    pub fn save_file(&mut self, to: &mut dyn Storage, name: &str) -> Result<(), SaveError> {
        let no_assets: &[u8] = &[];
        let (stack, mut cx) = self.parts(to, &no_assets);
        if cx.session.playing {
            stack.bookmark(false, &mut cx);
        }
        cx.export(name)
    }

    pub fn game(&self) -> Option<(&Game, &Maps)> {
        self.game.as_ref().filter(|_| self.session.playing).map(|game| (game, &self.maps))
    }

    /// The running game, or else the one that has just ended.
    pub fn last_game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn summary(&self) -> Option<Summary> {
        self.game().map(|(game, maps)| Summary::of(game, &maps.world, Title::new()))
    }

    /// Reads the language packs in storage again, or tells the player that they were not remade.
    pub fn reload_languages(&mut self, host: &mut Host, were_remade: bool) {
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        if stack.top_name() == Some("language-notice") {
            stack.follow(Flow::Close, &mut cx);
        }
        if were_remade {
            cx.rescan_languages();
        } else {
            cx.session.languages.report(PackTrouble::NotReloaded);
        }
    }

    /// Switches to a language, if there is one. One that `is_chosen` becomes the setting.
    pub fn use_language(&mut self, host: &mut Host, language: Language, is_chosen: bool) {
        let (_, mut cx) = self.parts(host.storage, host.assets);
        let Some(language) = cx.session.languages.resolve(language) else { return };
        if is_chosen {
            cx.choose_language(language);
            // The shell hears of its storage's failures itself.
            cx.keep_settings().ok();
        } else {
            cx.set_language(language);
        }
    }

    /// What a language calls itself.
    pub fn language_name(&self, host: &Host, language: Language) -> heapless::String<48> {
        self.session.languages.name_of(language, host.assets)
    }

    /// Writes a message in the language in use.
    pub fn say(&mut self, host: &mut Host, message: Message, out: &mut dyn fmt::Write) {
        let (_, mut cx) = self.parts(host.storage, host.assets);
        cx.with_text(|text, _| _ = text.write(message, out));
    }

    /// The rows of pixels of a character, in the language in use.
    pub fn drawing(&self, host: &Host, character: char) -> Option<[u8; 8]> {
        self.session.letters.drawing(character, host.assets)
    }

    /// Opens the Descent's form over the title screen, filled in.
    pub fn offer_descent(&mut self, host: &mut Host, setup: Setup) {
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        let gate = DescentGate::with(setup, &mut cx);
        stack.follow(Flow::open(gate), &mut cx);
    }

    /// The title screen offers to continue a game.
    pub fn has_save(&self) -> bool {
        self.session.entries.iter().any(|entry| entry.summary.is_ok())
    }

    /// What the next draw will tell the player about languages.
    pub fn pack_trouble(&self) -> Option<&PackTrouble> {
        self.session.languages.trouble.as_ref()
    }

    pub fn maze(&self) -> Option<&Maze> {
        if let Screen::MazeScreen(screen) = self.stack.top()? { Some(&screen.maze) } else { None }
    }

    pub fn arcade(&self) -> Option<&Arcade> {
        if let Screen::ArcadeScreen(screen) = self.stack.top()? {
            Some(&screen.arcade)
        } else {
            None
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Screen::BattleScreen(screen) = self.stack.top()? {
            Some(&screen.battle)
        } else {
            None
        }
    }

    pub fn grid(&self) -> &Grid {
        self.shown.grid()
    }
}
