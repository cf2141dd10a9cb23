//! The translator's tab: the language in hand, compiling it, and its files.

mod list;

use std::time::Duration;

use caldoria_core::Language;
use caldoria_core::content::key;
use caldoria_core::text::msg;
use caldoria_lang::{Severity, language_code};
use caldoria_shell::Engine;
use web_sys::Event;

use super::dom::{self, Timer, field, find, on, on_click};
use super::{Page, transfer};
use crate::archive::{self, Picked};
use crate::draft::{self, Checked, Draft, Import};
use crate::imports;
use crate::news::{News, Report};

/// The file that holds the code of the language in hand.
const CHOSEN: &str = "/translating";
/// Typing must pause for this long before the language is compiled.
const PAUSE: Duration = Duration::from_millis(250);
const NEWS: &str = "#translate-news";

pub struct Editor {
    draft: Draft,
    checked: Checked,
    compiling: Timer,
    /// How many messages the filters admit.
    found: usize,
}

pub fn listen() {
    list::listen();
    on(&find("#draft"), "change", |page, _: &Event| page.take_up(&field("#draft").value()));
    on(&find("#start-language"), "submit", |page, event: &Event| {
        event.prevent_default();
        page.start_language(&field("#new-code").value(), &field("#new-name").value());
    });
    on(&find("#import-text"), "change", |_, _: &Event| {
        transfer::read_picked("#import-text", Page::import_text);
    });
    on_click("#export-text", |page, _| {
        let Some(Editor { draft, .. }) = &page.editor else { return };
        let texts = draft.texts();
        let files =
            texts.iter().map(|(name, text)| (format!("{}/{name}", draft.code), text.as_bytes()));
        transfer::download(&format!("caldoria-{}.zip", draft.code), &archive::pack(files));
    });
    on_click("#export-pack", |page, _| page.export_pack());
    on_click("#discard", |page, _| {
        let Some(code) = page.editor.as_ref().map(|it| it.draft.code.clone()) else { return };
        if page.confirm(msg::PageDiscardQuestion { code: &code }) {
            page.change_draft(Draft::discard);
            let language = Language::from_code(&code).unwrap_or_default();
            page.live.engine.with_host(|app, host| app.use_language(host, language, true));
            page.compile();
            page.take_up(language.code());
        }
    });
}

impl Page {
    pub fn open_editor(&mut self) {
        let in_game = self.live.engine.app().language();
        let folder = self.folder();
        let is_known = |code: &&str| draft::languages(folder).contains(code);
        let code = folder.text(CHOSEN).filter(is_known).unwrap_or(in_game.code()).to_owned();
        self.take_up(&code);
    }

    fn take_up(&mut self, code: &str) {
        let draft = Draft::read(self.folder(), code);
        self.editor = Some(Editor {
            draft,
            checked: Checked::default(),
            compiling: Timer::default(),
            found: 0,
        });
        self.folder().put(CHOSEN, code.as_bytes());
        self.report(NEWS, &[]);
        self.compile();
        self.list_messages();
    }

    fn start_language(&mut self, typed: &str, name: &str) {
        let Some(code) = language_code(typed).filter(|it| Language::named(it).is_some()) else {
            return self.report(NEWS, &[News::Bad(key::PAGE_BAD_CODE).about(typed)]);
        };
        if !draft::languages(self.folder()).contains(&*code) {
            let blank = Draft::read(self.folder(), &code);
            let mut draft = blank.clone();
            draft.edit("language-name", name);
            draft.store(&blank, self.folder());
        }
        find("#starting").remove_attribute("open").ok();
        self.take_up(&code);
        find("#draft").focus().ok();
    }

    /// Another tab may have worked on it.
    pub fn reread_draft(&mut self) {
        let Some(editor) = &mut self.editor else { return };
        let stored = Draft::read(&self.live.engine.storage, &editor.draft.code);
        if !stored.has_same_work(&editor.draft) {
            editor.draft = stored;
            editor.compiling.set(Some(PAUSE), Page::compile);
            self.list_messages();
        }
    }

    /// Stores the change at once, and compiles it when the typing pauses.
    fn change_draft(&mut self, change: impl FnOnce(&mut Draft)) {
        let Some(editor) = &mut self.editor else { return };
        let old = editor.draft.clone();
        change(&mut editor.draft);
        editor.draft.store(&old, &mut self.live.engine.storage);
        editor.compiling.set(Some(PAUSE), Page::compile);
        self.store.ask_to_persist();
    }

    fn compile(&mut self) {
        let Some(editor) = &mut self.editor else { return };
        editor.compiling.set(None, Page::compile);
        editor.checked = editor.draft.publish(&mut self.live.engine.storage);
        let wanted = Language::named(&editor.draft.code);
        self.live.engine.with_host(|app, host| {
            app.reload_languages(host, true);
            let found = app.languages().find(|&it| Some(it) == wanted);
            found.inspect(|&it| app.use_language(host, it, false));
        });
        self.live.draw();
        self.language = None;
    }

    /// All that depends on the last compilation, or on the page's language.
    pub fn describe_draft(&mut self) {
        let Some(Editor { draft, checked, .. }) = &self.editor else { return };
        let (code, has_work, rows) = (draft.code.clone(), draft.has_work(), draft.rows());
        let state = checked.pack.as_ref().map(|_| checked.problems.len() as i32);
        let mut codes = draft::languages(&self.live.engine.storage);
        codes.insert(&code);
        let codes: Vec<String> = codes.into_iter().map(str::to_owned).collect();
        let options = codes.into_iter().map(|code| {
            let known = self.live.engine.app().languages().find(|it| it.code() == code);
            let name = known.map(|it| format!("{} ({code})", self.name_of(it)));
            (code.clone(), name.unwrap_or(code))
        });
        dom::set_options("#draft", options, &code);

        let wanted = rows.iter().filter(|row| row.english.is_some());
        let (total, done) =
            (wanted.clone().count() as i32, wanted.filter(|it| it.is_translated()).count() as i32);
        dom::set_text("#progress", &self.say(msg::PageProgress { done, total }));
        let words = match state {
            Some(count) => self.say(msg::PageProblems { count }),
            None => self.say(key::PAGE_BROKEN),
        };
        dom::set_text("#state", &words);
        find("#state").set_class_name(if state == Some(0) { "" } else { "bad" });
        find("#discard").set_hidden(!has_work);
        self.describe_list(&rows);
    }

    fn import_text(&mut self, files: Vec<Picked>, mut reports: Vec<Report>) {
        let Some(editor) = &self.editor else { return };
        let Import { draft, reports: more, replaced } = editor.draft.import(files);
        if replaced == 0 || self.confirm(msg::PageReplaceQuestion { count: replaced as i32 }) {
            self.change_draft(|old| *old = draft);
            self.compile();
            self.list_messages();
            reports.extend(more);
        }
        self.report(NEWS, &reports);
    }

    /// As `lang pack`, it makes none with a letter that cannot be drawn.
    fn export_pack(&mut self) {
        self.compile();
        let Some(Editor { draft, checked, .. }) = &self.editor else { return };
        let name = imports::short_name(&draft.code);
        let grave = checked.problems.iter().find(|(_, it)| it.severity <= Severity::Undrawable);
        let refusal = grave.map(|(_, problem)| News::Refused(problem.to_string()).about(&name));
        if let (None, Some(pack)) = (&refusal, &checked.pack) {
            transfer::download(&name, &pack.bytes);
        }
        self.report(NEWS, refusal.as_slice());
    }
}
