//! Keys, pasting, and a field for the text that a phone or an input method composes.

use caldoria_core::{Key, TextField};
use caldoria_shell::{Engine, Stroke};
use web_sys::{ClipboardEvent, Event, KeyboardEvent};

use super::Page;
use super::dom::{self, around, document, field, find, on, on_click, window};
use super::views::View;
use crate::keys;

#[derive(Default)]
pub struct Keyboard {
    /// The place of the last key that the game heard of, while it is down.
    held: Option<(String, Key)>,
    /// What the game has been sent of the field.
    typed: String,
    /// The field and its place on the screen, since a form has several.
    field: Option<(TextField, u8)>,
}

pub fn listen() {
    on(&window(), "keydown", Page::press);
    on(&window(), "keyup", |page, event: &KeyboardEvent| {
        if let Some((_, key)) = page.keyboard.held.take_if(|(code, _)| *code == event.code()) {
            page.live.strike(Stroke::Release(key));
        }
    });
    on(&window(), "paste", |page, event: &ClipboardEvent| {
        if let Some(data) = event.clipboard_data().filter(|_| page.is_for_game(event)) {
            page.live.paste(&data.get_data("text/plain").unwrap_or_default());
        }
    });
    on(&find("#typed"), "input", |page, _: &Event| page.send_typed());
    on(&find("#typed"), "keydown", |page, event: &KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.stop_propagation();
            page.focus_screen();
        }
    });
    on_click("#erase", |page, _| {
        page.keyboard.typed.pop();
        field("#typed").set_value(&page.keyboard.typed);
        page.tap(Key::Backspace);
    });
}

impl Page {
    fn is_for_game(&self, event: &Event) -> bool {
        let is_for_control = around(event, "a, button, input, select").is_some();
        around(event, "#screen").is_some() || self.view == View::Play && !is_for_control
    }

    fn press(&mut self, event: &KeyboardEvent) {
        let is_typing = self.live.engine.app().is_typing();
        // AltGr comes as Ctrl and Alt on Windows, and a Mac types with Option.
        let types = event.get_modifier_state("AltGraph") || is_typing && !event.key().is_ascii();
        let is_shortcut = event.meta_key() || (event.ctrl_key() || event.alt_key()) && !types;
        let key = keys::read(&event.key(), &event.code(), is_typing).filter(|&key| match key {
            // The way out, for those who have only a keyboard.
            Key::Tab => !event.shift_key(),
            Key::Function(_) => self.live.engine.app().claims(key),
            _ => true,
        });
        let Some(key) = key.filter(|_| !is_shortcut && self.is_for_game(event)) else { return };
        event.prevent_default();
        if !event.repeat() {
            self.pads.held.stop_repeating();
            self.keyboard.held = Some((event.code(), key));
            self.live.strike(Stroke::Press(key));
        } else if self.keyboard.held.as_ref().is_some_and(|(code, _)| *code == event.code()) {
            self.live.strike(Stroke::Repeat);
        }
    }

    pub fn tap(&mut self, key: Key) {
        self.live.strike(Stroke::Press(key));
        self.live.strike(Stroke::Release(key));
    }

    /// A phone rewrites whole words, so the field is compared with what it held.
    fn send_typed(&mut self) {
        let Some(kind) = self.live.engine.app().text_field() else { return };
        let is_taken = |&it: &char| match kind {
            TextField::Number => it.is_ascii_digit(),
            TextField::Name => self.live.engine.app().can_draw(it, &caldoria_core::BUILT_IN_ASSETS),
        };
        let limit = caldoria_core::rules::NAME_LENGTH;
        let new: String = field("#typed").value().chars().filter(is_taken).take(limit).collect();
        let old = std::mem::replace(&mut self.keyboard.typed, new.clone());
        let same = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
        old.chars().skip(same).for_each(|_| self.tap(Key::Backspace));
        new.chars().skip(same).for_each(|character| self.tap(Key::Char(character)));
    }

    pub fn follow_typing(&mut self) {
        let app = self.live.engine.app();
        let now = app.text_field().map(|kind| (kind, app.focus().1));
        if now == std::mem::replace(&mut self.keyboard.field, now) {
            return;
        }
        let input = field("#typed");
        let is_number = matches!(now, Some((TextField::Number, _)));
        dom::set(&input, "inputmode", if is_number { "numeric" } else { "text" });
        input.set_value("");
        self.keyboard.typed.clear();
        if now.is_none() && find("#typing").contains(document().active_element().as_deref()) {
            self.focus_screen();
        }
        find("#typing").set_hidden(now.is_none());
    }
}
