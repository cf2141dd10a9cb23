//! The page's own words, which are in the game's language.

use std::fmt::Write;

use caldoria_core::Language;
use caldoria_core::content::{TextKey, key};
use caldoria_core::text::{Message, msg};
use caldoria_shell::{CELL, Engine};
use web_sys::{Element, Event};

use super::Page;
use super::dom::{self, field, find, on};
use super::views::View;
use crate::news::Report;

/// Those that the markup names.
const WORDS: &[(&str, TextKey)] = include!(concat!(env!("OUT_DIR"), "/words.rs"));

pub fn listen() {
    on(&find("#language"), "change", |page, _: &Event| {
        let language = Language::named(&field("#language").value()).unwrap_or_default();
        page.live.engine.with_host(|app, host| app.use_language(host, language, true));
        page.live.draw();
    });
}

impl Page {
    pub fn say<'m>(&mut self, message: impl Into<Message<'m>>) -> String {
        let mut words = String::new();
        self.live.engine.with_host(|app, host| app.say(host, message.into(), &mut words));
        words
    }

    pub fn name_of(&mut self, language: Language) -> String {
        self.live.engine.with_host(|app, host| app.language_name(host, language).to_string())
    }

    pub fn confirm<'m>(&mut self, question: impl Into<Message<'m>>) -> bool {
        dom::window().confirm_with_message(&self.say(question)).unwrap_or(false)
    }

    /// Replaces what a list of news holds.
    pub fn report(&mut self, list: &str, reports: &[Report]) {
        let list = find(list);
        dom::empty(&list);
        for Report { file, news } in reports {
            let mut words = self.say(news.message());
            if !file.is_empty() {
                words = self.say(msg::PageNews { file, news: &words });
            }
            dom::add_item(&list, &words).set_class_name(if news.is_good() { "" } else { "bad" });
        }
    }

    pub fn follow_language(&mut self) {
        if self.language != Some(self.live.engine.app().language()) {
            self.show_words();
        }
    }

    /// All of them, in the open tab too.
    pub fn show_words(&mut self) {
        let language = self.live.engine.app().language();
        self.language = Some(language);
        dom::set(&dom::root(), "lang", language.code());
        let all: Vec<_> = self.live.engine.app().languages().collect();
        let options = all.into_iter().map(|it| (it.code().to_owned(), self.name_of(it)));
        dom::set_options("#language", options, language.code());
        self.write_in_pixels(&find("#logo"), "Caldoria");
        self.fill(&dom::root());
        match self.view {
            View::Saves => self.list_files(),
            View::Translate => self.describe_draft(),
            View::Play | View::Install => {}
        }
        if self.store.trouble.is_some() {
            self.show_trouble();
        }
    }

    /// Gives each element below `parent` the words that it names.
    pub fn fill(&mut self, parent: &Element) {
        for attribute in ["data-say", "data-label"] {
            for element in dom::all(parent, &format!("[{attribute}]")) {
                let name = element.get_attribute(attribute).unwrap_or_default();
                let Some(&(_, words)) = WORDS.iter().find(|row| row.0 == name) else { continue };
                let words = self.say(words);
                match attribute {
                    "data-label" => dom::set(&element, "aria-label", &words),
                    _ if element.class_list().contains("pixels") => {
                        self.write_in_pixels(&element, &words)
                    }
                    _ => element.set_text_content(Some(&words)),
                }
            }
        }
    }

    /// In the game's font, with the same text for a screen reader.
    fn write_in_pixels(&mut self, element: &Element, words: &str) {
        let (mut path, mut width) = (String::new(), 0);
        for character in words.chars() {
            let rows = self.live.engine.with_host(|app, host| app.drawing(host, character));
            for (y, row) in rows.unwrap_or_default().into_iter().enumerate() {
                for x in (0..CELL.width).filter(|x| row & 0x20 >> x != 0) {
                    write!(path, "M{} {y}h1v1h-1z", width + x).expect("a String takes any text");
                }
            }
            width += CELL.width;
        }
        dom::empty(element);
        element.class_list().add_1("pixels").ok();
        let picture = dom::add_copy(element, "#pixels");
        dom::set(&picture, "viewBox", &format!("0 0 {width} {}", CELL.height));
        dom::set(&picture, "style", &format!("--width: {width}"));
        dom::set(&dom::part(element, "path"), "d", &path);
        dom::part(element, "span").set_text_content(Some(words));
    }
}
