//! Turns packs, in any encoding or in the XML of `.slc` files, into the text that the engine reads.

use std::path::Path;

use anyhow::{Context, Result};
use caldoria_core::trials::vault::MAX_PACK_BYTES;
use caldoria_core::{Storage, StorageError};
use roxmltree::{Document, Node, ParsingOptions};

use crate::overlay::{Opened, Overlay};

const EXTENSION: &str = "SLC";
/// The XML parser recurses, and a real collection is four elements deep.
const MAX_DEPTH: usize = 64;

fn has_extension(name: &Path, extension: &str) -> bool {
    name.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

pub fn is_collection(name: &Path) -> bool {
    has_extension(name, EXTENSION)
}

/// Whether the game would look for levels in a file of this name.
pub fn may_be_pack(name: &Path) -> bool {
    [EXTENSION, "SOK", "TXT", "XSB"].iter().any(|it| has_extension(name, it))
}

pub fn to_text(name: &Path, bytes: &[u8]) -> Result<Vec<u8>> {
    let text = match caldoria_textfile::decode_legacy(bytes) {
        // The engine passes over padding, and reads UTF-16 that has no mark.
        Err(_) if bytes.contains(&0) && !is_collection(name) => return Ok(bytes.to_vec()),
        text => text?,
    };
    let is_xml = ["<?xml", "<SokobanLevels"].iter().any(|it| text.trim_start().starts_with(it));
    Ok(if is_xml || is_collection(name) { from_xml(&text)? } else { text }.into_bytes())
}

/// What the engine is shown of a pack, unless it is a collection that cannot be read.
pub fn shown(name: &Path, bytes: &[u8]) -> Option<Vec<u8>> {
    // Under a byte-order mark, the engine too refuses bad bytes rather than take them for Latin-1.
    let marked = || (!is_collection(name)).then(|| ["\u{FEFF}".as_bytes(), bytes].concat());
    to_text(name, bytes).ok().or_else(marked)
}

fn from_xml(xml: &str) -> Result<String> {
    anyhow::ensure!(depth(xml) <= MAX_DEPTH, "the XML is more than {MAX_DEPTH} elements deep");
    let options = ParsingOptions { allow_dtd: !xml.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(xml.trim_start(), options).context("bad XML")?;
    let is = |node: &Node, name: &str| node.tag_name().name().eq_ignore_ascii_case(name);
    let mut text = String::new();
    for level in document.descendants().filter(|node| is(node, "Level")) {
        let rows = level.children().filter(|node| is(node, "L")).map(|row| row.text());
        for row in rows.map(|row| row.unwrap_or_default().trim_end()) {
            // An empty line would end the level.
            text += if row.is_empty() { "-" } else { row };
            text += "\n";
        }
        let title = level.attribute("Id").unwrap_or_default().replace(['\r', '\n'], " ");
        text += &format!("Title: {title}\n\n");
    }
    Ok(text)
}

/// About how deeply the elements are nested.
fn depth(xml: &str) -> usize {
    let step = |depth: &mut usize, tag: &str| {
        let is_empty = tag.split_once('>').is_some_and(|(inside, _)| inside.ends_with('/'));
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !is_empty && !tag.starts_with(['!', '?']) {
            *depth += 1;
        }
        Some(*depth)
    };
    xml.split('<').skip(1).scan(0, step).max().unwrap_or_default()
}

/// Lists each `.slc` file with the `.xsb` files, and shows every pack in UTF-8.
pub struct Collections;

impl Overlay for Collections {
    fn open(&self, storage: &mut dyn Storage, name: &str) -> Result<Opened<'_>, StorageError> {
        let size = storage.open(name)?;
        if !may_be_pack(name.as_ref()) || size > MAX_PACK_BYTES {
            return Ok(Opened::Stored(size));
        }
        let mut bytes = vec![0; size as usize];
        storage.read(0, &mut bytes).and(storage.close())?;
        let text = shown(name.as_ref(), &bytes).ok_or(StorageError::Failed)?;
        Ok(Opened::Made(text.into()))
    }

    fn list(
        &self,
        storage: &mut dyn Storage,
        extension: &str,
        found: &mut dyn FnMut(&str),
    ) -> Result<(), StorageError> {
        if extension == "XSB" { storage.list(EXTENSION, found) } else { Ok(()) }
    }
}
