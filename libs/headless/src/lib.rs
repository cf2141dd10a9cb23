//! Runs the engine with no window and no files, for tests and the bot.

pub mod keys;
mod menus;
mod storage;

use std::convert::Infallible;

use caldoria_core::rules::{Game, Maps, Setup};
use caldoria_core::save;
use caldoria_core::{
    Activity, App, BUILT_IN_ASSETS, CalcKey, Display, Host, Input, Key, Keyboard, Language, Launch,
    Machine, SaveError,
};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
pub use menus::Label;
pub use storage::MemoryStorage;

pub const MACHINES: [Machine; 2] = [Machine::Desktop, Machine::Calculator];

/// A running program, as a player has it.
pub struct Headless {
    pub app: Box<App>,
    pub storage: MemoryStorage,
    pub machine: Machine,
}

impl Headless {
    /// Starts as a script does. With no `language`, the settings decide.
    pub fn launch(machine: Machine, language: Option<Language>, storage: MemoryStorage) -> Self {
        let launch = Launch::new(machine, 0);
        let launch = language.map_or(launch, |language| launch.with_language(language));
        let mut this = Self { app: Box::default(), storage, machine };
        this.with_host(|app, host| app.start(host, launch));
        this
    }

    /// At the title screen in English, with empty storage.
    pub fn new(machine: Machine) -> Self {
        Self::launch(machine, Some(Language::ENGLISH), MemoryStorage::default())
    }

    /// Ends the program without warning, and starts it again.
    pub fn relaunch(&self) -> Self {
        Self::launch(self.machine, Some(self.app.language()), self.storage.rebooted())
    }

    pub fn with_host<T>(&mut self, call: impl FnOnce(&mut App, &mut Host) -> T) -> T {
        call(&mut self.app, &mut Host::new(&mut self.storage, &BUILT_IN_ASSETS))
    }

    pub fn begin(&mut self, setup: Setup) {
        self.with_host(|app, host| app.new_game(host, setup));
        self.input(Input::Work);
    }

    /// Gives an input, and finishes any work that it starts.
    pub fn input(&mut self, input: Input) {
        self.with_host(|app, host| {
            app.input(host, input);
            while app.activity() == Activity::Working {
                app.input(host, Input::Work);
            }
        });
    }

    /// Presses whichever of two keys this machine has.
    pub fn press(&mut self, (desktop, calculator): (Key, CalcKey)) {
        self.input(match self.machine.keyboard {
            Keyboard::Desktop => Input::Key(desktop),
            Keyboard::Calculator => Input::Calc(calculator),
        });
    }

    pub fn screen_name(&self) -> &'static str {
        self.app.screen_name().unwrap_or("none")
    }

    /// Draws, and gives the 28 rows.
    pub fn screen(&mut self) -> String {
        let Ok(()) = self.with_host(|app, host| app.draw(host, &mut Unseen));
        let mut rows = String::new();
        self.app.write_screen(&mut rows).expect("a string takes any text");
        rows
    }

    pub fn status(&self) -> String {
        let mut line = String::new();
        self.app.write_status(&mut line).expect("a string takes any text");
        line
    }

    pub fn game(&self) -> (&Game, &Maps) {
        self.app.game().expect("a game is running")
    }

    /// The running game as a file.
    pub fn export(&mut self) -> Vec<u8> {
        let mut folder = MemoryStorage::default();
        self.app.save_file(&mut folder, "X.SAV").expect("a game is running");
        folder.files.into_values().next().expect("a file was written")
    }

    /// Changes the running game, by way of a save.
    pub fn rig(&mut self, change: impl FnOnce(&mut Game, &mut Maps)) {
        let file = forge(&self.export(), change);
        self.import(&file).expect("the changed game is possible");
    }

    /// The text on the screen, with every run of spaces and line ends as one space.
    pub fn prose(&mut self) -> String {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn import(&mut self, file: &[u8]) -> Result<(), SaveError> {
        let mut folder = MemoryStorage::default();
        folder.files.insert("X.SAV".to_owned(), file.to_vec());
        self.with_host(|app, host| app.load_file(host, &mut folder, "X.SAV"))
    }
}

/// A save like `file`, after `change`. Its checksums are right, whatever it then holds.
pub fn forge(file: &[u8], change: impl FnOnce(&mut Game, &mut Maps)) -> Vec<u8> {
    let (mut folder, mut maps) = (MemoryStorage::default(), Box::<Maps>::default());
    folder.files.insert("X.SAV".to_owned(), file.to_vec());
    let mut loaded = save::load(&mut folder, "X.SAV", &mut maps).expect("a good save");
    change(&mut loaded.game, &mut maps);
    loaded.write(&mut folder, "X.SAV", &mut maps).expect("room in memory");
    folder.files.into_values().next().expect("a file was written")
}

/// A display that nobody looks at.
pub struct Unseen;

impl OriginDimensions for Unseen {
    fn size(&self) -> Size {
        Size::new(396, 224)
    }
}

impl DrawTarget for Unseen {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Infallible> {
        Ok(())
    }
}

impl Display for Unseen {
    fn draw_cell(
        &mut self,
        _: u8,
        _: u8,
        _: &[u8; 8],
        _: Rgb565,
        _: Rgb565,
    ) -> Result<(), Infallible> {
        Ok(())
    }
}
