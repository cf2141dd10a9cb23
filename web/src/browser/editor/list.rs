//! The list of messages, each with its English, its field and its problems.

use std::collections::BTreeSet;

use caldoria_core::content::key;
use caldoria_core::text::msg;
use caldoria_lang::Room;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlTextAreaElement};

use super::Editor;
use crate::browser::Page;
use crate::browser::dom::{self, around, field, find, on, on_click, part};
use crate::browser::views::View;
use crate::draft::{Filter, Row, Show};

const ROWS_AT_A_TIME: usize = 40;
const MOST_PROBLEMS_SHOWN: usize = 20;
/// About what a field holds on a line.
const FIELD_WIDTH: usize = 60;

pub fn listen() {
    on(&find(".filters"), "input", |page, _: &Event| page.list_messages());
    on_click("#more", |page, _| {
        let shown = find("#messages").child_element_count() as usize;
        page.add_rows(shown);
        dom::all(&find("#messages"), "textarea").get(shown).inspect(|it| _ = it.focus());
    });
    on(&find("#messages"), "input", |page, event: &Event| {
        let Some((row, name)) = row_of(event) else { return };
        page.change_draft(|draft| draft.edit(&name, &field_of(&row).value()));
        part(&row, ".undo").set_hidden(false);
    });
    on_click("#messages", |page, event| {
        let Some((row, name)) = around(event, ".undo").and(row_of(event)) else { return };
        page.change_draft(|draft| draft.undo(&name));
        let rows = page.editor.iter().flat_map(|it| it.draft.rows());
        let original = rows.into_iter().find(|it| it.name == name).map(|it| it.text);
        field_of(&row).set_value(&original.unwrap_or_default());
        field_of(&row).focus().ok();
        part(&row, ".undo").set_hidden(true);
    });
}

fn row_of(event: &Event) -> Option<(Element, String)> {
    let row = around(event, "[data-name]")?;
    Some((row.clone().into(), row.get_attribute("data-name")?))
}

fn field_of(row: &Element) -> HtmlTextAreaElement {
    part(row, "textarea").unchecked_into()
}

impl Page {
    /// From the top, by the filters.
    pub(super) fn list_messages(&mut self) {
        dom::empty(&find("#messages"));
        self.add_rows(0);
    }

    /// The list of what is on the game's screen follows it, while it is being played.
    pub fn follow_screen(&mut self) {
        if self.view == View::Translate
            && field("#show").value() == "screen"
            && !find("#messages").contains(dom::document().active_element().as_deref())
        {
            self.list_messages();
        }
    }

    fn add_rows(&mut self, shown: usize) {
        let screen = self.screen_text();
        let Some(editor) = &mut self.editor else { return };
        let [words, file, show] = ["#search", "#topic", "#show"].map(|it| field(it).value());
        let show = match &*show {
            "screen" => Show::On(&screen),
            "untranslated" => Show::Untranslated,
            "edited" => Show::Edited,
            "problems" => Show::Problems(&editor.checked),
            _ => Show::All,
        };
        let (mut rows, filter) = (editor.draft.rows(), Filter { words: &words, file: &file, show });
        // A row that was edited may have left the filter, and stays where it is.
        let listed = dom::all(&find("#messages"), "[data-name]");
        let listed: BTreeSet<_> =
            listed.iter().filter_map(|it| it.get_attribute("data-name")).collect();
        rows.retain(|row| filter.admits(row) && !listed.contains(&row.name));
        editor.found = shown + rows.len();
        let code = editor.draft.code.clone();
        find("#more").set_hidden(rows.len() <= ROWS_AT_A_TIME);
        rows.iter().take(ROWS_AT_A_TIME).for_each(|row| self.add_row(row, &code));
        self.show_problems();
    }

    fn add_row(&mut self, Row { name, file, english, text, is_edited }: &Row, code: &str) {
        let row = dom::add_copy(&find("#messages"), "#message-row");
        dom::set(&row, "data-name", name);
        self.fill(&row);
        let room = english.as_ref().and_then(|it| it.room).map(|Room { width, lines }| {
            self.say(msg::PageRoom { width: width as i32, lines: lines as i32 })
        });
        let [comment, english] = english.as_ref().map_or(["", ""], |it| [&it.comment, &it.text]);
        for (class, words) in [
            (".name", &**name),
            (".file", file),
            (".room", &room.unwrap_or_default()),
            // A variable has a line of its own. The rest is prose.
            (".comment", &comment.replace('\n', " ").replace(" $", "\n$")),
            (".english", english),
        ] {
            part(&row, class).set_text_content(Some(words));
        }
        let (field, id) = (field_of(&row), format!("text-{name}"));
        let height = |text: &str| text.lines().map(|it| it.len() / FIELD_WIDTH + 1).sum::<usize>();
        field.set_rows(height(text).max(height(english)).max(1) as u32);
        field.set_value(text);
        field.set_lang(code);
        field.set_id(&id);
        dom::set(&part(&row, "label"), "for", &id);
        part(&row, ".undo").set_hidden(!is_edited);
    }

    /// It leaves the fields alone, as one may be being typed in.
    pub(super) fn describe_list(&mut self, rows: &[Row]) {
        let mut files: Vec<_> =
            rows.iter().map(|row| (row.file.clone(), row.file.clone())).collect();
        files.dedup();
        files.retain(|(file, _)| !file.is_empty());
        let chosen =
            Some(field("#topic").value()).filter(|it| files.iter().any(|row| row.0 == *it));
        files.insert(0, (String::new(), self.say(key::PAGE_EVERY_FILE)));
        dom::set_options("#topic", files, &chosen.unwrap_or_default());
        self.show_problems();
    }

    fn show_problems(&mut self) {
        let Some(Editor { checked, found, .. }) = &self.editor else { return };
        dom::empty(&find("#problems"));
        for (_, problem) in checked.problems.iter().take(MOST_PROBLEMS_SHOWN) {
            dom::add_item(&find("#problems"), &problem.to_string());
        }
        for row in dom::all(&find("#messages"), "[data-name]") {
            let (list, name) = (part(&row, ".problems"), row.get_attribute("data-name"));
            dom::empty(&list);
            for (_, problem) in checked.problems.iter().filter(|(entry, _)| *entry == name) {
                dom::add_item(&list, &problem.cause);
            }
            dom::set(&field_of(&row), "aria-invalid", &list.has_child_nodes().to_string());
        }
        let count = *found as i32;
        dom::set_text("#found", &self.say(msg::PageFound { count }));
    }
}
