//! What the browser's database has yet to be told of a tab's [`Folder`](crate::folder::Folder).
//!
//! A closing tab has no time to wait for a lock, so tabs share the database without one. Each
//! version of a file is a record of its own, which is never changed. A tab deletes only versions
//! that it has seen, so it cannot destroy what another has just written.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use crate::folder::{Bytes, Change, extension_of};

/// A version of a file. It is stored as `NAME:NUMBER`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Version {
    name: String,
    number: u64,
}

impl Version {
    fn key(&self) -> String {
        format!("{}:{:016X}", self.name, self.number)
    }

    fn of(key: &str) -> Option<Self> {
        let (name, number) = key.rsplit_once(':')?;
        Some(Self { name: name.to_owned(), number: u64::from_str_radix(number, 16).ok()? })
    }
}

/// One transaction. It holds all that is unconfirmed, so that no old save goes unless the new one
/// arrives.
#[derive(Clone, Default)]
pub struct Batch {
    pub put: BTreeMap<String, Bytes>,
    pub delete: BTreeSet<String>,
}

pub struct Ledger {
    /// The version that the folder has of each file.
    numbers: BTreeMap<String, u64>,
    unconfirmed: Batch,
    /// A count in the upper half, which orders versions, and this tab's number in the lower.
    last_number: u64,
    tab: u32,
}

impl Ledger {
    /// `tab` is a random number.
    pub fn new(tab: u32) -> Self {
        Self { numbers: BTreeMap::new(), unconfirmed: Batch::default(), last_number: 0, tab }
    }

    pub fn note(&mut self, (name, bytes): Change) {
        if let Some(number) = self.numbers.remove(&name) {
            self.drop(&Version { name: name.clone(), number });
        }
        if let Some(bytes) = bytes {
            self.last_number = ((self.last_number >> 32) + 1) << 32 | u64::from(self.tab);
            self.add(Version { name, number: self.last_number }, bytes);
        }
    }

    fn add(&mut self, version: Version, bytes: Bytes) {
        self.unconfirmed.put.insert(version.key(), bytes);
        self.numbers.insert(version.name, version.number);
    }

    fn drop(&mut self, version: &Version) {
        self.unconfirmed.put.remove(&version.key());
        self.unconfirmed.delete.insert(version.key());
    }

    pub fn batch(&self) -> Option<Batch> {
        let Batch { put, delete } = &self.unconfirmed;
        (!put.is_empty() || !delete.is_empty()).then(|| self.unconfirmed.clone())
    }

    /// The database has taken this batch.
    pub fn confirm(&mut self, batch: &Batch) {
        self.unconfirmed.put.retain(|key, _| !batch.put.contains_key(key));
        self.unconfirmed.delete.retain(|key| !batch.delete.contains(key));
    }

    /// The files that the folder should have, given all the database's records. Where two tabs gave
    /// one name to two saves, both stay. Of any other file, the later version does.
    pub fn merge(&mut self, mut records: BTreeMap<String, Bytes>) -> BTreeMap<String, Bytes> {
        records.retain(|key, _| !self.unconfirmed.delete.contains(key));
        records.extend(self.unconfirmed.put.clone());
        self.numbers.clear();
        let mut files = BTreeMap::new();
        for (key, bytes) in records.into_iter().rev() {
            let Some(version) = Version::of(&key) else { continue };
            self.last_number = self.last_number.max(version.number);
            if let Entry::Vacant(place) = files.entry(version.name.clone()) {
                place.insert(bytes);
                self.numbers.insert(version.name, version.number);
                continue;
            }
            self.drop(&version);
            if extension_of(&version.name) == "SAV" {
                // Every tab makes the same name of it.
                let name = format!("{:016X}.SAV", version.number);
                files.insert(name.clone(), bytes.clone());
                self.add(Version { name, ..version }, bytes);
            }
        }
        files
    }
}
