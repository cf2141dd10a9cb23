//! The page in a browser. Every event borrows the one [`Page`], and leaves it settled: painted,
//! stored, and asleep until the next event or the next frame.

mod database;
mod dom;
mod drive;
mod editor;
mod installing;
mod keyboard;
mod pads;
mod playing;
mod saves;
mod screen;
mod speaker;
mod store;
mod transfer;
mod views;
mod words;

use std::cell::RefCell;

use caldoria_core::content::key;
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Keymap, Language};
use caldoria_shell::{Canvas, Live, PlainEngine};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

use crate::folder::Folder;
use crate::{draft, keys};

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

struct Page {
    live: Live<PlainEngine<Folder>, Canvas>,
    store: store::Store,
    view: views::View,
    /// As it was last stored.
    keymap: Keymap,
    keyboard: keyboard::Keyboard,
    pads: pads::Pads,
    speaker: speaker::Speaker,
    /// Wakes the game for its next frame or step.
    alarm: dom::Timer,
    /// That of the page's own words.
    language: Option<Language>,
    /// Made when its tab is first opened.
    editor: Option<editor::Editor>,
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        let text = Text::new(&BUILT_IN_ASSETS, playing::locales().next().unwrap_or_default());
        dom::set_text("#alert", &format!("{} ({panic})", text.format::<512>(key::PAGE_CRASH)));
    }));
    spawn_local(async {
        let (store, mut folder) = store::Store::open().await;
        draft::renew_packs(&mut folder);
        PAGE.set(Some(Page {
            keymap: keys::stored_keymap(&folder),
            live: playing::start(folder),
            store,
            view: views::View::Play,
            keyboard: Default::default(),
            pads: Default::default(),
            speaker: Default::default(),
            alarm: Default::default(),
            language: None,
            editor: None,
        }));
        store::listen();
        views::listen();
        words::listen();
        playing::listen();
        screen::listen();
        keyboard::listen();
        pads::listen();
        saves::listen();
        installing::listen();
        editor::listen();
        update(Page::follow_link);
    });
}

/// Does nothing within another call, as when moving the focus fires an event, or after a panic.
fn update<T>(change: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| {
        let mut page = page.try_borrow_mut().ok()?;
        let page = page.as_mut()?;
        let outcome = change(page);
        page.settle();
        Some(outcome)
    })
}

impl Page {
    fn folder(&mut self) -> &mut Folder {
        &mut self.live.engine.storage
    }

    fn settle(&mut self) {
        self.attend_to_game();
        self.follow_language();
        self.paint();
        self.store_changes();
    }
}
