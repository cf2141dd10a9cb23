//! Starts the game, paces it, and keeps it.

use std::time::Duration;

use caldoria_core::{App, Keyboard, Language, Launch, Machine};
use caldoria_shell::{Canvas, Engine, Live, PlainEngine};
use web_sys::{Event, HtmlInputElement};

use super::Page;
use super::dom::{self, document, find, on, on_click, window};
use crate::folder::Folder;
use crate::{keys, link};

pub fn listen() {
    on(&window(), "blur", |page, _: &Event| page.live.pause());
    on(&find("#link"), "focus", |_, _: &Event| HtmlInputElement::select(&dom::field("#link")));
    find("#full-screen").set_hidden(!document().fullscreen_enabled());
    on_click("#full-screen", |page, _| {
        match document().fullscreen_element() {
            Some(_) => document().exit_fullscreen(),
            None => _ = dom::root().request_fullscreen(),
        }
        page.focus_screen();
    });
}

/// The browser's, best first.
pub fn locales() -> impl Iterator<Item = Language> {
    window().navigator().languages().into_iter().filter_map(|it| Language::named(&it.as_string()?))
}

fn launch() -> Launch {
    let now = js_sys::Date::new_0();
    let date =
        now.get_utc_full_year() * 10_000 + (now.get_utc_month() + 1) * 100 + now.get_utc_date();
    let launch = Launch::new(Machine::Desktop, dom::random_number()).with_date(date);
    locales().fold(launch, Launch::with_locale)
}

pub fn start(folder: Folder) -> Live<PlainEngine<Folder>, Canvas> {
    let keymap = keys::stored_keymap(&folder);
    let mut engine = PlainEngine::start(folder, launch());
    engine.with_host(|app, _| app.set_keymap(keymap));
    let clock = window().performance().expect("the page has a clock");
    let now = move || Duration::from_micros((clock.now() * 1000.0) as u64);
    Live::new(engine, Canvas::panel(), Keyboard::Desktop, now)
}

impl Page {
    /// Puts unsaved play in the hero's autosave.
    pub fn keep_game(&mut self) {
        self.live.pause();
        self.live.report_time();
        // The folder takes any file. It is the database that may not, and the store says so.
        self.live.engine.with_host(App::suspend).ok();
        self.live.draw();
    }

    pub fn return_to_title(&mut self) {
        let language = self.live.engine.app().language();
        self.live.engine.with_host(|app, host| {
            app.start(host, launch());
            // That of a draft is not in the settings.
            app.use_language(host, language, false);
        });
        self.live.draw();
    }

    /// The folder has files that the game did not write.
    pub fn adopt_files(&mut self) {
        self.live.engine.with_host(|app, host| app.reload_languages(host, true));
        if self.live.engine.app().screen_name() == Some("title") {
            self.return_to_title();
        }
        self.live.draw();
        self.language = None;
    }

    pub fn adopt_others_work(&mut self) {
        self.keymap = keys::stored_keymap(&self.live.engine.storage);
        self.live.engine.with_host(|app, _| app.set_keymap(self.keymap.clone()));
        self.adopt_files();
        self.reread_draft();
    }

    /// What any event may have called for.
    pub fn attend_to_game(&mut self) {
        // A page cannot close itself.
        if self.live.is_finished() {
            self.return_to_title();
        }
        let keymap = self.live.engine.app().keymap().clone();
        if keymap != self.keymap {
            keys::store_keymap(self.folder(), &keymap);
            self.keymap = keymap;
        }
        if let Some(tune) = self.live.engine.with_host(|app, _| app.take_tune()) {
            self.speaker.play(tune);
        }
        self.follow_typing();
        self.offer_commands();
        self.offer_link();
        let patience = [self.live.patience(), self.pads.patience()].into_iter().flatten().min();
        self.alarm.set(patience, |page| {
            page.read_pads();
            page.live.work();
        });
    }

    fn offer_link(&self) {
        let app = self.live.engine.app();
        let is_over = matches!(app.screen_name(), Some("death" | "victory"));
        let game = app.last_game().filter(|_| is_over || app.game().is_some());
        let end = game.and_then(link::to).filter(|_| !app.is_typing());
        find("#sharing").set_hidden(end.is_none());
        let location = window().location();
        // The address of a file would give away the player's folders, and work for nobody else.
        let page = match location.protocol().as_deref() {
            Ok("http:" | "https:") => {
                [location.origin(), location.pathname()].into_iter().flatten().collect()
            }
            _ => "caldoria.html".to_owned(),
        };
        let (field, link) = (dom::field("#link"), format!("{page}#{}", end.unwrap_or_default()));
        if field.value() != link {
            field.set_value(&link);
        }
    }
}
