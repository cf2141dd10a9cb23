//! Keeps the folder in the browser's database, and up to date with other tabs.

use caldoria_core::content::{TextKey, key};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, Event};

use super::database::Database;
use super::dom::{self, document, on, window};
use super::{Page, update};
use crate::folder::{Folder, extension_of};
use crate::ledger::Ledger;

pub struct Store {
    database: Option<Database>,
    ledger: Ledger,
    /// Tells other tabs that there is something new.
    channel: Option<BroadcastChannel>,
    /// Why the latest changes are in memory only.
    pub trouble: Option<TextKey>,
    has_asked: bool,
}

pub fn listen() {
    on(&window(), "focus", |page, _: &Event| page.refresh());
    on(&window(), "pagehide", |page, _: &Event| page.keep_game());
    on(&document(), "visibilitychange", |page, _: &Event| {
        if document().hidden() { page.keep_game() } else { page.refresh() }
    });
    on(&window(), "beforeunload", |page, event: &Event| {
        page.keep_game();
        page.store_changes();
        if page.store.trouble.is_some() && page.store.ledger.batch().is_some() {
            event.prevent_default();
        }
    });
}

impl Store {
    pub async fn open() -> (Self, Folder) {
        let database = Database::open().await.ok();
        let records = match &database {
            Some(database) => database.read().await.ok(),
            None => None,
        };
        let trouble = records.is_none().then_some(key::PAGE_STORAGE_REFUSED);
        let mut ledger = Ledger::new(dom::random_number());
        let folder = Folder::holding(ledger.merge(records.unwrap_or_default()));
        let channel = BroadcastChannel::new("caldoria").ok();
        if let Some(channel) = &channel {
            on(channel, "message", |page, _: &Event| page.refresh());
        }
        let database = database.filter(|_| trouble.is_none());
        (Self { database, ledger, channel, trouble, has_asked: false }, folder)
    }

    /// Asks the browser not to clear the database when it is short of room. Some ask the player, so
    /// this waits until there is something to lose.
    pub fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked, true) && window().is_secure_context() {
            window().navigator().storage().persist().ok();
        }
    }
}

impl Page {
    pub fn store_changes(&mut self) {
        let changes = self.folder().take_changes();
        if changes.iter().any(|(name, _)| extension_of(name) == "SAV") {
            self.store.ask_to_persist();
        }
        if !changes.is_empty() {
            changes.into_iter().for_each(|change| self.store.ledger.note(change));
            self.write();
        }
    }

    fn write(&mut self) {
        let (Some(database), Some(batch)) = (&self.store.database, self.store.ledger.batch())
        else {
            return;
        };
        let written = database.write(&batch);
        spawn_local(async move {
            let outcome = written.await;
            update(|page| {
                let trouble = outcome.err().map(|error| match &*dom::name_of(&error) {
                    "QuotaExceededError" => key::PAGE_STORAGE_FULL,
                    _ => key::PAGE_STORAGE_FAILED,
                });
                if trouble.is_none() {
                    page.store.ledger.confirm(&batch);
                    page.store.channel.iter().for_each(|it| _ = it.post_message(&JsValue::NULL));
                }
                if trouble != std::mem::replace(&mut page.store.trouble, trouble) {
                    page.show_trouble();
                }
            });
        });
    }

    pub fn show_trouble(&mut self) {
        let words = self.store.trouble.map(|trouble| self.say(trouble));
        dom::set_text("#alert", &words.unwrap_or_default());
        self.fit_screen();
    }

    /// Takes in what other tabs have stored, and tries again what this one could not.
    fn refresh(&mut self) {
        let Some(database) = self.store.database.clone() else { return };
        spawn_local(async move {
            let Ok(records) = database.read().await else { return };
            update(|page| {
                let files = page.store.ledger.merge(records);
                if files != page.folder().files {
                    page.folder().files = files;
                    page.adopt_others_work();
                }
                page.write();
            });
        });
    }
}
