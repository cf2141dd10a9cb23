//! The engine, together with the storage and assets that the desktop lends it.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::ops::Deref;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use caldoria_core::rules::Setup;
use caldoria_core::save::SaveError;
use caldoria_core::text::{Language, Message, Text};
use caldoria_core::{
    Activity, App, BUILT_IN_ASSETS, Button, Display, FileNotice, Host, Input, Launch, Note,
    ShellFile, Storage, screens,
};
use caldoria_disk::{Disk, THE_FILE};
use caldoria_shell::Engine as _;
use caldoria_shell::stand_ins::SHELL_KEY;

use crate::config::Trouble;
use crate::config::keys::KeysFile;
use crate::lang_dir::LangDir;
use crate::output;
use crate::overlay::Overlaid;
use crate::recording::{Recorder, Watched};
use crate::vault::Collections;

pub struct Engine {
    app: Box<App>,
    storage: Disk,
    lang_dir: Option<LangDir>,
    /// Where a change of keys is kept.
    pub keys_file: Option<KeysFile>,
    pub recorder: Option<Recorder>,
    /// Those that wait for a screen to be shown over.
    notices: VecDeque<FileNotice>,
}

impl Engine {
    pub fn start(
        storage: Disk,
        lang_dir: Option<LangDir>,
        recorder: Option<Recorder>,
        launch: Launch,
    ) -> Self {
        let mut engine = Self {
            app: Box::new(App::new()),
            storage,
            lang_dir,
            keys_file: None,
            recorder,
            notices: VecDeque::new(),
        };
        engine.with_host(|app, host| app.start(host, launch));
        engine
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Leaves the world to be generated: see [`Self::finish_work`].
    pub fn new_game(&mut self, setup: Setup) {
        self.with_host(|app, host| app.new_game(host, setup));
    }

    pub fn load(&mut self, path: &Path) -> Result<()> {
        let mut file = Disk::file(path);
        self.with_host(|app, host| app.load_file(host, &mut file, THE_FILE))
            .map_err(|error| explain(error, &file, self.app.language()))
    }

    pub fn save(&mut self, path: &Path) -> Result<()> {
        let mut file = Disk::file(path);
        self.app
            .save_file(&mut file, THE_FILE)
            .map_err(|error| explain(error, &file, self.app.language()))
    }

    pub fn set_keymap(&mut self, keymap: screens::Keymap) {
        self.app.set_keymap(keymap);
    }

    fn keep_keys(&mut self) {
        let kept = self.keys_file.as_mut().map(|file| file.keep(self.app.keymap()));
        if let Some(Err(trouble)) = kept {
            self.notices.push_back(trouble.notice(ShellFile::ChangedKeys));
        }
    }

    /// Tells of a file that cannot be used: on the screen, and in full on standard error.
    pub fn report(&mut self, file: ShellFile, trouble: &Trouble) {
        output::warn(trouble);
        self.notices.push_back(trouble.notice(file));
        self.show_notice();
    }

    fn show_notice(&mut self) {
        if self.app.activity() == Activity::Waiting
            && !self.app.has_file_notice()
            && let Some(notice) = self.notices.pop_front()
        {
            self.with_host(|app, host| app.show_file_notice(host, notice));
        }
    }

    pub fn take_tune(&mut self) -> Option<&'static [Note]> {
        self.app.take_tune()
    }

    /// Ends any recording, and says whether it is whole.
    pub fn end_recording(&mut self) -> Result<()> {
        let Some(mut recorder) = self.recorder.take() else { return Ok(()) };
        recorder.cut_short(self.is_working());
        recorder.outcome()
    }

    /// Does at most this many slices of work.
    pub fn work(&mut self, mut slices: u32) {
        while slices > 0 && self.is_working() {
            self.input(Input::Work);
            slices -= 1;
        }
    }

    /// After an error, the text stays as it was.
    fn reload_languages(&mut self) {
        let Some(old) = &mut self.lang_dir else { return };
        let remade = LangDir::compile(&old.folder).map(|new| *old = new);
        let were_remade = remade.inspect_err(output::complain).is_ok();
        self.with_host(|app, host| app.reload_languages(host, were_remade));
    }

    /// Keeps the game, which may go on.
    pub fn keep(&mut self) -> Result<()> {
        self.with_host(App::suspend)
            .map_err(|error| explain(error, &self.storage, self.app.language()))
            .context("the game could not be saved")
    }

    /// Keeps the game before the program ends. With the window gone, only we can report a failure.
    pub fn suspend(&mut self) -> Result<()> {
        self.keep().and(self.end_recording())
    }

    fn with_host<T>(&mut self, call: impl FnOnce(&mut App, &mut Host) -> T) -> T {
        let storage: &mut dyn Storage = match &mut self.recorder {
            Some(recorder) => &mut Watched::new(&mut self.storage, recorder),
            None => &mut self.storage,
        };
        let storage = &mut Overlaid::new(storage, &Collections);
        let storage: &mut dyn Storage = match &self.lang_dir {
            Some(lang_dir) => &mut Overlaid::new(storage, lang_dir),
            None => storage,
        };
        call(&mut self.app, &mut Host::new(storage, &BUILT_IN_ASSETS))
    }
}

impl caldoria_shell::Engine for Engine {
    fn app(&self) -> impl Deref<Target = App> {
        &*self.app
    }

    /// A game that the player has left takes no more input.
    fn input(&mut self, input: Input) {
        if input == Input::Key(SHELL_KEY) && self.lang_dir.is_some() && !self.app.claims(SHELL_KEY)
        {
            self.reload_languages();
        } else if self.app.has_file_notice() && !matches!(input, Input::Elapsed(_)) {
            // A replay has no such notice, so nothing done to one is recorded or opens a screen.
            if input != Input::Pad(Button::Actions) {
                self.with_host(|app, host| app.input(host, input));
            }
        } else if self.app.activity() != Activity::Finished {
            let is_working = self.is_working();
            self.recorder.iter_mut().for_each(|recorder| recorder.note(input, is_working));
            self.with_host(|app, host| app.input(host, input));
            if self.is_ticking() {
                self.recorder.iter_mut().for_each(|recorder| recorder.note_held(input));
            }
            self.keep_keys();
        }
        self.show_notice();
    }

    fn draw(&mut self, panel: &mut impl Display<Error = Infallible>) {
        let Ok(()) = self.with_host(|app, host| app.draw(host, panel));
    }
}

/// One of the game's own messages.
pub fn say<'m>(message: impl Into<Message<'m>>, language: Language) -> String {
    Text::new(&BUILT_IN_ASSETS, language).format::<512>(message).to_string()
}

/// Names the file and the cause. The system's words, if it had any, say more than the engine's.
pub fn explain(error: SaveError, file: &Disk, language: Language) -> Error {
    let cause = match (error, file.failure()) {
        (SaveError::Storage(_), Some(failure)) => failure,
        _ => say(screens::describe(error), language),
    };
    anyhow!("{}: {cause}", file.path().display())
}
