//! Packs in the XML of `.slc` files, turned into the text that the engine reads.

use std::path::Path;

use anyhow::{Context, Result};
use caldoria_core::trials::vault::MAX_PACK_BYTES;
use caldoria_core::{Storage, StorageError};
use roxmltree::{Document, Node, ParsingOptions};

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

/// Storage in which each `.slc` file is listed with the `.xsb` files, and reads like one.
pub struct WithCollections<'a> {
    storage: &'a mut dyn Storage,
    open: Option<String>,
}

impl<'a> WithCollections<'a> {
    pub fn new(storage: &'a mut dyn Storage) -> Self {
        Self { storage, open: None }
    }
}

impl Storage for WithCollections<'_> {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        let size = self.storage.open(name)?;
        if !is_named(name.as_ref()) || size > MAX_PACK_BYTES {
            return Ok(size);
        }
        let mut bytes = vec![0; size as usize];
        self.storage.read(0, &mut bytes).and(self.storage.close())?;
        Ok(self.open.insert(to_text(&bytes).map_err(|_| StorageError::Failed)?).len() as u32)
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        let Some(text) = &self.open else { return self.storage.read(offset, buffer) };
        let part = text.as_bytes().get(offset as usize..offset as usize + buffer.len());
        buffer.copy_from_slice(part.ok_or(StorageError::Failed)?);
        Ok(())
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.storage.create(name, size)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.storage.write(bytes)
    }

    fn close(&mut self) -> Result<(), StorageError> {
        self.open.take().map_or_else(|| self.storage.close(), |_| Ok(()))
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        if extension == "XSB" {
            self.storage.list(EXTENSION, found)?;
        }
        self.storage.list(extension, found)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.storage.remove(name)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.storage.rename(name, new_name)
    }
}
