//! The tab that puts the add-in on a calculator, and carries saves each way.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use caldoria_core::content::key;
use caldoria_core::save::MAX_FILE_BYTES;
use caldoria_sync::{LANDMARK, Note, Side};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::dom::{self, field, find, on, on_click, window};
use super::drive::Drive;
use super::{transfer, update};
use crate::folder::{Folder, extension_of};
use crate::news::{News, Report};

const ADD_IN: &str = "caldoria.g3a";
/// Each system, after its mark in a browser's description of itself.
const SYSTEMS: [(&str, &str); 3] = [("CrOS", "ChromeOS"), ("Mac", "macOS"), ("Linux", "Linux")];

pub fn listen() {
    let agent = window().navigator().user_agent().unwrap_or_default();
    if let Some((_, system)) = SYSTEMS.iter().find(|(mark, _)| agent.contains(mark)) {
        field("#system").set_value(system);
    }
    show_system();
    on(&find("#system"), "change", |_, _: &Event| show_system());
    find("#automatic").set_hidden(!Drive::can_be_picked());
    on_click("#get-add-in", |_, _| transfer::download(ADD_IN, &add_in()));
    on_click("#pick-drive", |_, _| spawn_local(pick_and_install()));
}

fn show_system() {
    for step in dom::all(&find("#install"), "[data-system]") {
        step.set_hidden(step.get_attribute("data-system") != Some(field("#system").value()));
    }
}

fn add_in() -> Vec<u8> {
    let text = find("#add-in").text_content().unwrap_or_default();
    BASE64_STANDARD.decode(text).expect("the build has put the add-in there")
}

fn failure(file: &str, error: &JsValue) -> Report {
    News::NotCopied(error.unchecked_ref::<js_sys::Error>().message().into()).about(file)
}

async fn pick_and_install() {
    let mut reports = Vec::new();
    let outcome = match Drive::pick().await {
        Err(error) if dom::name_of(&error) == "AbortError" => return,
        Err(error) => Err(failure("", &error)),
        Ok(drive) => {
            let button = find("#pick-drive");
            update(|page| page.report("#install-news", &[News::Good(key::PAGE_COPYING).about("")]));
            button.toggle_attribute_with_force("disabled", true).ok();
            let outcome = install(&drive, &mut reports).await;
            button.remove_attribute("disabled").ok();
            button.focus().ok();
            outcome
        }
    };
    reports.push(outcome.err().unwrap_or(News::Good(key::PAGE_INSTALLED).about("")));
    update(|page| page.report("#install-news", &reports));
}

async fn install(drive: &Drive, reports: &mut Vec<Report>) -> Result<(), Report> {
    const THERE: News = News::Good(key::PAGE_COPIED_THERE);
    let entries = drive.list().await.map_err(|it| failure(&drive.name(), &it))?;
    if !entries.iter().any(|it| it.is_folder && it.name.eq_ignore_ascii_case(LANDMARK)) {
        return Err(News::Bad(key::PAGE_NOT_A_CALCULATOR).about(&drive.name()));
    }
    drive.write(ADD_IN, &add_in()).await.map_err(|it| failure(ADD_IN, &it))?;
    reports.push(THERE.about(ADD_IN));

    // A record says that its hero has fallen, and must not come back.
    let mut copy = Folder::default();
    for name in entries.into_iter().filter(|it| !it.is_folder).map(|it| it.name) {
        let limit = match &*extension_of(&name) {
            "SAV" => MAX_FILE_BYTES + 1,
            "TXT" => 0,
            _ => continue,
        };
        let bytes = drive.read(&name, limit).await.map_err(|it| failure(&name, &it))?;
        copy.files.insert(name, bytes.into());
    }
    let mut outward = Vec::new();
    let synced = update(|page| {
        let synced = caldoria_sync::sync(page.folder(), &mut copy, &mut |note| match note {
            Note::Copied { to: Side::Drive, copy, .. } => outward.push(THERE.about(&copy)),
            Note::Copied { name, .. } => {
                reports.push(News::Good(key::PAGE_COPIED_HERE).about(&name))
            }
            Note::LeftAlone(it) => reports.push(News::BadSave(it.error).about(&it.name)),
        });
        page.adopt_files();
        synced
    });
    // In the order that the sync made them, which is safe to stop at any point.
    for (name, bytes) in copy.take_changes() {
        let made = match bytes {
            Some(bytes) => drive.write(&name, &bytes).await,
            None => drive.remove(&name).await,
        };
        made.map_err(|it| failure(&name, &it))?;
    }
    reports.extend(outward);
    synced.transpose().map(drop).map_err(|it| News::BadSave(it.error).about(&it.name))
}
