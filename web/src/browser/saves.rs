//! The tab that exports and imports saves.

use std::cmp::Reverse;

use caldoria_core::content::SiteKind;
use caldoria_core::save::{self, Summary, Whereabouts};
use caldoria_core::text::msg;
use web_sys::Event;

use super::dom::{self, around, find, on, on_click, part};
use super::{Page, transfer};
use crate::{archive, imports};

pub fn listen() {
    on_click("#export-saves", |page, _| {
        let files = imports::exports(page.folder())
            .map(|(name, bytes)| (format!("caldoria/{name}"), bytes));
        transfer::download("caldoria-saves.zip", &archive::pack(files));
    });
    on(&find("#import-saves"), "change", |_, _: &Event| {
        transfer::read_picked("#import-saves", |page, files, mut reports| {
            reports.extend(imports::import(page.folder(), files));
            page.adopt_files();
            page.report("#saves-news", &reports);
        });
    });
    on_click("#files", |page, event| {
        let Some(file) = around(event, "li").and_then(|it| it.get_attribute("data-file")) else {
            return;
        };
        if around(event, ".export").is_some() {
            page.folder().files.get(&file).inspect(|bytes| transfer::download(&file, bytes));
        } else if around(event, ".remove").is_some()
            && page.confirm(msg::PageRemoveQuestion { file: &file })
        {
            page.folder().delete(&file);
            page.adopt_files();
        }
    });
}

impl Page {
    /// The saves, latest first, and then the packs. Records and settings go only in the zip.
    pub fn list_files(&mut self) {
        let all = imports::exports(self.folder());
        let all: Vec<_> =
            all.map(|(name, bytes)| (name.to_owned(), imports::is_addition(name, bytes))).collect();
        find("#export-saves").toggle_attribute_with_force("disabled", all.is_empty()).ok();
        let mut rows: Vec<_> = (all.into_iter())
            .map(|(name, is_addition)| (save::peek(self.folder(), &name).ok(), name, is_addition))
            .filter(|(head, _, is_addition)| head.is_some() || *is_addition)
            .collect();
        rows.sort_by_key(|(head, ..)| Reverse(head.as_ref().map(|it| it.1.serial)));
        find("#no-saves").set_hidden(!rows.is_empty());
        let list = find("#files");
        dom::empty(&list);
        for (head, name, is_addition) in rows {
            let row = dom::add_copy(&list, "#file-row");
            dom::set(&row, "data-file", &name);
            self.fill(&row);
            let about = head.map(|(_, head)| self.describe(&head.summary));
            part(&row, ".about").set_text_content(about.as_deref());
            part(&row, ".name").set_text_content(Some(&name));
            part(&row, ".remove").set_hidden(!is_addition);
            for button in dom::all(&row, "button") {
                let words = button.text_content().unwrap_or_default();
                dom::set(&button, "aria-label", &format!("{words} {name}"));
            }
        }
    }

    fn describe(&mut self, summary: &Summary) -> String {
        let place = match &summary.place {
            Whereabouts::Wilds(kingdom) => self.say(kingdom.name()),
            Whereabouts::Descent(..) => self.say(SiteKind::Descent.look().name),
            Whereabouts::Site(.., name) => name.to_string(),
        };
        let level = summary.level.into();
        let hero = self.say(msg::TitleLatest { hero: &summary.hero, level, place: &place });
        let minutes = summary.seconds / 60;
        format!("{hero} ({}:{:02})", minutes / 60, minutes % 60)
    }
}
