//! Writes a language as a file for players, in the format of `caldoria_langpack::paged`.

use caldoria_langpack::layout::{self, INDEX_ENTRY_BYTES, Span, view};
use caldoria_langpack::paged::{self, PAGE_BYTES, Parts};

use crate::compact::{set, shrink_body};
use crate::encode::check_size;
use crate::{Language, Signature, alphabet, schema};

struct Entry {
    id: u32,
    value_length: u32,
    /// The value and the attributes.
    bytes: Vec<u8>,
}

impl Language {
    /// A pack of the messages that the language has.
    pub fn file(&self, messages: &[Signature]) -> Result<Vec<u8>, String> {
        let coder = self.coder();
        let mut ranked: Vec<_> = messages.iter().zip(&self.bodies).collect();
        ranked.sort_by_key(|(message, _)| message.rank);
        let entries = ranked.into_iter().filter_map(|(_, (id, body))| {
            let body = body.as_ref()?;
            let (value_length, mut bytes) = shrink_body(body, &coder);
            if body.attributes.is_empty() {
                bytes.extend(view::VALUE.to_le_bytes());
            }
            Some(Entry { id: *id, value_length, bytes })
        });
        let groups = deal(entries);
        let count = groups.iter().map(Vec::len).sum::<usize>() as u16;
        let mut directory = Vec::new();
        for group in &groups {
            directory.push(group[0].id);
            directory.resize(directory.len() + (size(group) - 1) / PAGE_BYTES as usize, 0);
        }
        check_size(directory.len() * PAGE_BYTES as usize)?;
        let glyphs = self.glyphs_to_carry();
        let parts = Parts::new(count, glyphs.len() as u16, directory.len() as u16);

        let (mut index, mut pages) = (Vec::new(), Vec::new());
        for group in &groups {
            pages.resize(pages.len().next_multiple_of(PAGE_BYTES as usize), 0);
            index.extend(write_page(group, parts.first_page, &mut pages));
        }
        index.sort_unstable();

        let mut file = self.pack[..layout::INDEX_AT as usize].to_vec();
        file[layout::VERSION_AT as usize..][..2].copy_from_slice(&paged::VERSION.to_le_bytes());
        file[layout::COUNT_AT as usize..][..2].copy_from_slice(&count.to_le_bytes());
        file.extend(coder.pairs.as_flattened());
        file.extend(schema::edition(messages).to_le_bytes());
        file.extend(
            [directory.len() as u16, glyphs.len() as u16].map(u16::to_le_bytes).as_flattened(),
        );
        write_words(index.as_flattened(), &mut file);
        file.extend(alphabet::encode(&glyphs));
        write_words(&directory, &mut file);
        file.resize(parts.first_page as usize, 0);
        file.extend(pages);
        let size = check_size(file.len())?;
        set(&mut file, layout::SIZE_AT, size);
        let checksum = layout::CHECKSUM.checksum(&file[layout::SIZE_AT as usize..]);
        set(&mut file, layout::CHECKSUM_AT, checksum);
        Ok(file)
    }
}

/// Runs of entries that fill a page. One too long for that stands alone.
fn deal(entries: impl Iterator<Item = Entry>) -> Vec<Vec<Entry>> {
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for entry in entries {
        let room = PAGE_BYTES as usize - INDEX_ENTRY_BYTES as usize;
        match groups.last_mut() {
            Some(group) if size(group) + entry.bytes.len() <= room => group.push(entry),
            _ => groups.push(vec![entry]),
        }
    }
    groups
}

fn size(group: &[Entry]) -> usize {
    2 + group.iter().map(|it| INDEX_ENTRY_BYTES as usize + it.bytes.len()).sum::<usize>()
}

/// Appends a page to those that start at `first_page`, and gives its entries of the index.
fn write_page(group: &[Entry], first_page: u32, pages: &mut Vec<u8>) -> Vec<[u32; 2]> {
    pages.extend((group.len() as u16).to_le_bytes());
    let mut start = first_page + pages.len() as u32 + INDEX_ENTRY_BYTES * group.len() as u32;
    let mut index = Vec::new();
    for entry in group {
        index.push([entry.id, Span { start, length: entry.value_length }.to_bits()]);
        start += entry.bytes.len() as u32;
    }
    index.sort_unstable();
    write_words(index.as_flattened(), pages);
    pages.extend(group.iter().flat_map(|entry| &entry.bytes));
    index
}

fn write_words(words: &[u32], bytes: &mut Vec<u8>) {
    bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
}
