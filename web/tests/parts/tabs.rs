//! Tabs that share a database with no lock.

use std::collections::{BTreeMap, BTreeSet};

use caldoria_core::random::{Purpose, Rng};
use caldoria_web::folder::{Bytes, Folder};
use caldoria_web::ledger::Ledger;

type Database = BTreeMap<String, Bytes>;

struct Tab {
    folder: Folder,
    ledger: Ledger,
}

impl Tab {
    fn open(number: u32, database: &Database) -> Self {
        let mut ledger = Ledger::new(number);
        Self { folder: Folder::holding(ledger.merge(database.clone())), ledger }
    }

    /// With no database, the write fails.
    fn store(&mut self, database: Option<&mut Database>) {
        self.folder.take_changes().into_iter().for_each(|change| self.ledger.note(change));
        if let (Some(database), Some(batch)) = (database, self.ledger.batch()) {
            database.retain(|key, _| !batch.delete.contains(key));
            database.extend(batch.put.clone());
            self.ledger.confirm(&batch);
        }
    }

    fn contents(&self) -> BTreeSet<Bytes> {
        self.folder.files.values().cloned().collect()
    }
}

#[test]
fn a_save_goes_only_when_a_tab_that_has_seen_it_replaces_or_deletes_it() {
    for seed in 0..300 {
        let (mut rng, mut database) = (Rng::new(seed, Purpose::Combat), Database::new());
        let mut tabs = [1, 2].map(|number| Tab::open(number, &database));
        let (mut stored, mut let_go) = (BTreeSet::new(), BTreeSet::new());
        for turn in 0..60_u32 {
            let tab = &mut tabs[rng.below(2) as usize];
            let name = format!("A{}.SAV", rng.below(3));
            match rng.below(8) {
                0..4 => {
                    let_go.extend(tab.folder.files.get(&name).cloned());
                    tab.folder.put(&name, &turn.to_le_bytes());
                }
                4 => let_go.extend(tab.folder.delete(&name)),
                5 => *tab = Tab::open(turn + 3, &database),
                _ => tab.folder.files = tab.ledger.merge(database.clone()),
            }
            tab.store(Some(&mut database).filter(|_| rng.percent(75)));
            stored.extend(database.values().cloned());
            let found = Tab::open(0, &database).contents();
            assert!(stored.difference(&let_go).all(|it| found.contains(it)), "{seed}, {turn}");
        }
    }
}

#[test]
fn of_two_versions_of_another_file_the_later_stays() {
    let mut database = Database::new();
    let [mut first, mut second] = [2, 1].map(|number| Tab::open(number, &database));
    first.folder.put("CALDORIA.CFG", b"early");
    first.store(Some(&mut database));
    for text in [&b"later"[..], b"latest"] {
        second.folder.put("CALDORIA.CFG", text);
        second.store(Some(&mut database));
    }
    let mut third = Tab::open(3, &database);
    assert_eq!(third.folder.text("CALDORIA.CFG"), Some("latest"));
    third.store(Some(&mut database));
    assert_eq!(database.len(), 1);
}
