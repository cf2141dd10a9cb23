//! The game as a shell sees it: a state machine that takes one input at a time and never blocks.

mod shell;
mod tools;

use core::fmt;

use crate::Note;
use crate::geometry::Pos;
use crate::gfx::{Display, Grid, Shown};
use crate::input::{CalcKey, Input};
use crate::platform::{Assets, Machine, Storage};
use crate::rules::{Game, Maps, Setup};
use crate::save::SaveError;
use crate::screens::{
    Action, Context, Flow, Hotspots, LanguageChoice, LanguageNotice, Pace, Painter, Session,
    SettingsNotice, Stack, TitleScreen, View,
};
use crate::text::Language;
pub use shell::TextField;

/// A pause longer than this, in 1/128 s, is not time played.
const LONGEST_PAUSE: u32 = 5 * 60 * 128;

/// What a shell lends the game for one call.
pub struct Host<'a> {
    storage: &'a mut dyn Storage,
    assets: &'a dyn Assets,
}

impl<'a> Host<'a> {
    /// Lends the player's files, and [`BUILT_IN_ASSETS`](crate::BUILT_IN_ASSETS) or a copy of them.
    pub fn new(storage: &'a mut dyn Storage, assets: &'a dyn Assets) -> Self {
        Self { storage, assets }
    }
}

/// What a shell knows at launch.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    machine: Machine,
    random: u32,
    language: Option<Language>,
    locales: [Option<Language>; 8],
    today: Option<u32>,
}

impl Launch {
    /// The same `random` and the same inputs always give the same game.
    pub const fn new(machine: Machine, random: u32) -> Self {
        Self { machine, random, language: None, locales: [None; 8], today: None }
    }

    /// A language that overrides the setting.
    pub const fn with_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// The language to use if neither the setting nor a save names one. Of several, up to eight, the
    /// first that the game has counts.
    pub fn with_locale(mut self, locale: Language) -> Self {
        if let Some(free) = self.locales.iter_mut().find(|it| it.is_none()) {
            *free = Some(locale);
        }
        self
    }

    /// Today's date in UTC, as 20270131, if the shell knows it. It is the Descent's number of the day.
    pub const fn with_date(self, date: u32) -> Self {
        Self { today: Some(date), ..self }
    }
}

/// What a shell should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Draw, then sleep until there is an input.
    Waiting,
    /// Draw, then send [`Input::Work`].
    Working,
    /// A real-time screen is up. Draw, then send [`Input::Elapsed`] as soon as
    /// [`App::ticks_to_frame`] have passed, and keys as they go down and come up.
    Ticking,
    /// The player has quit. It takes [`Abilities::quitting`](crate::Abilities::quitting).
    Finished,
}

/// The whole game. It is some 350 KiB, so keep it in a static or a box.
pub struct App {
    /// Filled at the start, since random streams cannot be made at compile time.
    game: Option<Game>,
    maps: Maps,
    session: Session,
    stack: Stack,
    shown: Shown,
    hotspots: Hotspots,
    focus: Pos,
    /// The key or button that may repeat: none once the screen has changed under it.
    held: Option<Input>,
}

impl App {
    /// An app with no screen, until [`App::start`].
    pub const fn new() -> Self {
        Self {
            game: None,
            maps: Maps::new(),
            session: Session::new(),
            stack: Stack::new(),
            shown: Shown::new(),
            hotspots: Hotspots::new(),
            focus: Pos::new(0, 0),
            held: None,
        }
    }

    fn parts<'a>(
        &'a mut self,
        storage: &'a mut dyn Storage,
        assets: &'a dyn Assets,
    ) -> (&'a mut Stack, Context<'a>) {
        let Self { game, maps, session, stack, .. } = self;
        let game = game.get_or_insert_with(|| Game::new(&Setup::new(0), session.machine.sight));
        (stack, Context::new(session, game, maps, storage, assets))
    }

    /// Reads the settings, and opens the first screen.
    pub fn start(&mut self, host: &mut Host, launch: Launch) {
        self.invalidate();
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        cx.read_settings();
        let session = &mut *cx.session;
        (session.machine, session.entropy) = (launch.machine, launch.random);
        session.today = launch.today;
        session.languages.scan(cx.storage, cx.assets);
        let wanted = launch.language.or(Language::named(&session.settings.language));
        let chosen = wanted.and_then(|wanted| session.languages.resolve(wanted));
        let mut locales =
            launch.locales.iter().flatten().filter(|_| launch.machine.abilities.locale);
        let locale = locales.find_map(|locale| locale.nearest(&session.languages.languages()));
        session.language_is_chosen = chosen.is_some();
        cx.adopt_language(chosen.or(locale).unwrap_or_default());
        let first = match (launch.machine.abilities.locale, chosen) {
            (false, None) => Flow::restart(LanguageChoice::default()),
            _ => Flow::restart(TitleScreen::new(&mut cx)),
        };
        stack.follow(first, &mut cx);
    }

    /// Acts on one input. Nothing is painted until [`App::draw`].
    pub fn input(&mut self, host: &mut Host, input: Input) {
        let screen = self.stack.top_name();
        match input {
            Input::Key(_) | Input::Calc(_) | Input::Pad(_) => self.held = Some(input),
            Input::Click { .. } | Input::Inspect { .. } => self.held = None,
            _ => {}
        }
        if let (Input::Repeat, Some(held)) = (input, self.held) {
            let (stack, mut cx) = self.parts(host.storage, host.assets);
            stack.repeat(held, &mut cx);
        } else if input != Input::Repeat {
            self.obey(host, input);
        }
        if self.stack.top_name() != screen || self.stack.pace() != Pace::Waits {
            self.held = None;
        }
        if self.stack.pace() == Pace::Waits {
            let (stack, mut cx) = self.parts(host.storage, host.assets);
            stack.bookmark(!matches!(input, Input::Elapsed(_)), &mut cx);
            cx.save_trial_if_due();
            if !cx.session.playing || stack.top().is_none() {
                cx.keep_hints_seen();
            }
        }
    }

    fn obey(&mut self, host: &mut Host, input: Input) {
        let clicked = |column: u8, row: u8| {
            let pos = Pos::new(column.into(), row.into());
            self.hotspots.iter().find(|(area, _)| area.contains(pos)).map(|&(_, action)| action)
        };
        let action =
            if let Input::Click { column, row } = input { clicked(column, row) } else { None };
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        match (input, action) {
            (_, Some(action)) => stack.act(action, &mut cx),
            (Input::Work, _) => stack.work(&mut cx),
            (Input::Elapsed(0), _) => {}
            (Input::Elapsed(ticks), _) => {
                cx.session.clock = cx.session.clock.wrapping_add(ticks.min(LONGEST_PAUSE));
                stack.pass_time(ticks, &mut cx);
                cx.count_time(ticks.min(LONGEST_PAUSE));
            }
            (Input::Release, _) => stack.while_ticking(Action::Release, &mut cx),
            (Input::Pause, _) => stack.while_ticking(Action::Back, &mut cx),
            (Input::Calc(CalcKey::Menu | CalcKey::Ac), _) if stack.pace() == Pace::Ticks => {
                stack.act(Action::Back, &mut cx);
            }
            _ => stack.press(input, &mut cx),
        }
    }

    /// What the shell should do next. Any input may change it.
    pub fn activity(&self) -> Activity {
        match self.stack.top_name() {
            None => Activity::Finished,
            Some(_) if self.stack.pace() == Pace::Waits => Activity::Waiting,
            Some(_) if self.stack.pace() == Pace::Ticks => Activity::Ticking,
            Some(_) => Activity::Working,
        }
    }

    /// Whether the work in hand is for the player to watch, and to stop with any key. A shell then
    /// draws every slice, about 80 a second, and looks for keys between them.
    pub fn is_animating(&self) -> bool {
        self.stack.pace() == Pace::Animates
    }

    /// On a real-time screen, the time that must yet be reported for the next frame to be played.
    pub fn ticks_to_frame(&self) -> Option<u32> {
        self.stack.ticks_to_frame()
    }

    /// A tune that the shell should start now, if it has sound.
    pub fn take_tune(&mut self) -> Option<&'static [Note]> {
        self.session.tune.take()
    }

    /// Whether the screen wants a name or a number typed, rather than commands.
    pub fn is_typing(&self) -> bool {
        self.stack.is_typing()
    }

    /// Paints the cells that have changed since the last call. It may read a language pack.
    // The picture is on the stack only meanwhile, which spares the calculator 7 KiB.
    #[inline(never)]
    pub fn draw<D: Display>(&mut self, host: &mut Host, display: &mut D) -> Result<(), D::Error> {
        let mut grid = Grid::new();
        self.compose(host, &mut grid);
        if self.attend_to_files(host) {
            grid.clear();
            self.compose(host, &mut grid);
        }
        if !self.session.letters.place(&mut grid, host.assets) {
            self.session.letters.make_room();
            grid.clear();
            self.compose(host, &mut grid);
            self.session.letters.place(&mut grid, host.assets);
        }
        if core::mem::take(&mut self.session.letters.has_changed) {
            self.invalidate();
        }
        self.shown.show(&grid, &self.session.letters, display)
    }

    /// Deals with settings or a language pack that changed or failed. Says whether there was one.
    fn attend_to_files(&mut self, host: &mut Host) -> bool {
        let is_waiting = self.activity() == Activity::Waiting;
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        let were_stale = cx.session.languages.are_stale();
        if were_stale {
            cx.rescan_languages();
        }
        if let Some(trouble) = cx.session.settings.trouble.take_if(|_| is_waiting) {
            stack.follow(Flow::open(SettingsNotice(trouble)), &mut cx);
            return true;
        }
        let Some(trouble) = cx.session.languages.trouble.take_if(|_| is_waiting) else {
            return were_stale;
        };
        stack.follow(Flow::open(LanguageNotice(trouble)), &mut cx);
        true
    }

    fn compose(&mut self, host: &mut Host, grid: &mut Grid) {
        let Self { game, maps, session, stack, hotspots, focus, .. } = self;
        let Some(game) = game else { return };
        let (view, hero) = (View { session, game, maps }, stack.protagonist(game));
        grid.scheme = session.settings.palette;
        let mut has_drawn = false;
        session.languages.lend(
            session.language,
            hero,
            host.storage,
            host.assets,
            true,
            &mut |text| {
                if core::mem::replace(&mut has_drawn, true) {
                    grid.clear();
                }
                let mut painter = Painter::new(
                    grid,
                    host.assets,
                    text,
                    session.machine,
                    &session.keymap,
                    &session.map_letters,
                );
                stack.draw(&view, &mut painter);
                (*hotspots, *focus) = (painter.hotspots, painter.focus);
            },
        );
    }

    /// The column and row of the hero, or of the selected row of a menu, as last drawn.
    pub fn focus(&self) -> (u8, u8) {
        (self.focus.x as u8, self.focus.y as u8)
    }

    /// Makes the next [`App::draw`] paint every cell.
    pub fn invalidate(&mut self) {
        self.shown.invalidate();
    }

    /// Keeps the running game in its autosave, or a practice in its files, because the program is about to be ended.
    pub fn suspend(&mut self, host: &mut Host) -> Result<(), SaveError> {
        let (stack, mut cx) = self.parts(host.storage, host.assets);
        stack.bookmark(false, &mut cx);
        cx.save_practice()?;
        cx.autosave()?;
        cx.keep_hints_seen();
        Ok(())
    }

    /// The JSON line of a script's `status`.
    pub fn write_status(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let screen = self.stack.top_name().unwrap_or("none");
        let game = self
            .game
            .as_ref()
            .filter(|_| self.session.playing || matches!(screen, "death" | "victory" | "combat"));
        crate::status::write(
            out,
            screen,
            self.session.language,
            game.map(|game| (game, &self.maps)),
        )
    }

    /// The 28 rows of 66 characters, as last drawn.
    pub fn write_screen(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        self.shown.grid().write_text(&self.session.letters, out)
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}
