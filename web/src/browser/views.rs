//! The page's tabs, and the links that lead to them or to a Descent.

use caldoria_core::text::msg;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::Page;
use super::dom::{self, find, on, on_click, window};
use crate::link::{self, BadPart};

/// The number of a Descent whose link gives none is below this, as on the game's own form.
const OFFERED_NUMBERS: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Play,
    Saves,
    Install,
    Translate,
}

const VIEWS: [(&str, View); 4] = [
    ("play", View::Play),
    ("saves", View::Saves),
    ("install", View::Install),
    ("translate", View::Translate),
];

pub fn listen() {
    on(&window(), "hashchange", |page, _: &Event| page.follow_link());
    // The link of the open tab changes nothing, but must not keep the keys from the game.
    on_click("nav", |page, event| {
        if dom::around(event, "[aria-current]").is_some() && page.view == View::Play {
            event.prevent_default();
            page.focus_screen();
        }
    });
}

impl Page {
    pub fn follow_link(&mut self) {
        let location = window().location();
        let [query, end] = [location.search(), location.hash()].map(Result::unwrap_or_default);
        let named = VIEWS.into_iter().find(|(name, _)| end.strip_prefix('#') == Some(name));
        self.show(named.unwrap_or(VIEWS[0]));
        match link::read(&(query + &end), dom::random_number() % OFFERED_NUMBERS) {
            Ok(None) => return,
            Ok(Some(setup)) => {
                self.keep_game();
                self.return_to_title();
                self.live.engine.with_host(|app, host| app.offer_descent(host, setup));
                self.live.draw();
            }
            Err(BadPart(part)) => {
                dom::set_text("#alert", &self.say(msg::PageBadLink { part: &part }));
                self.fit_screen();
            }
        }
        // Or a reload would offer it again, over the run.
        let forget = |it: web_sys::History| {
            it.replace_state_with_url(&JsValue::NULL, "", location.pathname().ok().as_deref())
        };
        window().history().and_then(forget).ok();
    }

    fn show(&mut self, (name, view): (&str, View)) {
        self.keep_game();
        self.view = view;
        dom::set(&find("body"), "data-view", name);
        for link in dom::all(&find("nav"), "a") {
            link.remove_attribute("aria-current").ok();
        }
        dom::set(&find(&format!("nav [href='#{name}']")), "aria-current", "page");
        if view == View::Translate {
            self.open_editor();
        }
        self.show_words();
        // It also takes away what was said of the last link.
        self.show_trouble();
        find("main").set_scroll_top(0);
        if view == View::Play {
            self.focus_screen();
        }
    }
}
