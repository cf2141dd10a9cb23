//! Packs in the XML of `.slc` files, turned into the text that the engine reads.

use std::path::Path;

use anyhow::{Context, Result};
use caldoria_core::trials::vault::MAX_PACK_BYTES;
use caldoria_core::{Storage, StorageError};
use roxmltree::{Document, Node, ParsingOptions};

use crate::storage::{Opened, Overlay};

const EXTENSION: &str = "SLC";
/// The XML parser recurses, and a real collection is four elements deep.
const MAX_DEPTH: usize = 64;

pub fn is_named(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
}

pub fn is_xml(bytes: &[u8]) -> bool {
    let text = caldoria_textfile::decode(bytes);
    ["<?xml", "<SokobanLevels"].iter().any(|start| text.trim_start().starts_with(start))
}

pub fn to_text(bytes: &[u8]) -> Result<String> {
    let xml = caldoria_textfile::decode(bytes);
    anyhow::ensure!(depth(&xml) <= MAX_DEPTH, "the XML is more than {MAX_DEPTH} elements deep");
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

/// Lists each `.slc` file with the `.xsb` files, and makes it read like one.
pub struct Collections;

impl Overlay for Collections {
    fn open(&self, storage: &mut dyn Storage, name: &str) -> Result<Opened<'_>, StorageError> {
        let size = storage.open(name)?;
        if !is_named(name.as_ref()) || size > MAX_PACK_BYTES {
            return Ok(Opened::Stored(size));
        }
        let mut bytes = vec![0; size as usize];
        storage.read(0, &mut bytes).and(storage.close())?;
        let text = to_text(&bytes).map_err(|_| StorageError::Failed)?;
        Ok(Opened::Made(text.into_bytes().into()))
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
