//! Files that the player picks, and those that they download.

use caldoria_core::content::key;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::dom::{document, field};
use super::{Page, update};
use crate::archive::{MAX_BYTES, Picked};
use crate::news::{News, Report};

pub fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    let address = blob.and_then(|it| Url::create_object_url_with_blob(&it)).expect("any bytes");
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a sound name").unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
}

pub async fn contents(file: &File) -> Result<Vec<u8>, JsValue> {
    let buffer = JsFuture::from(file.array_buffer()).await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Reads the files of an input. `then` also gets the news of those that were not read.
pub fn read_picked(input: &str, then: fn(&mut Page, Vec<Picked>, Vec<Report>)) {
    let input = field(input);
    let Some(list) = input.files() else { return };
    let files: Vec<File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
    // So that the same file can be picked again.
    input.set_value("");
    spawn_local(async move {
        let (mut picked, mut reports, mut room) = (Vec::new(), Vec::new(), MAX_BYTES as f64);
        for file in files {
            if file.size() > room {
                reports.push(News::TooLarge(MAX_BYTES / 1024).about(&file.name()));
                continue;
            }
            room -= file.size();
            match contents(&file).await {
                Ok(bytes) => picked.push(Picked { path: file.name(), bytes }),
                Err(_) => reports.push(News::Bad(key::PAGE_UNREADABLE).about(&file.name())),
            }
        }
        update(|page| then(page, picked, reports));
    });
}
