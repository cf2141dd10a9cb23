//! What a folder offers the player, and the model's own record of which save follows which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use caldoria_core::rules::Maps;
use caldoria_core::save::{self, Role, SlotFile};
use caldoria_disk::Disk;

/// A game in a file. It is described from its body, since its head is under test.
#[derive(Clone, Debug)]
pub struct Saved {
    pub name: String,
    pub game_id: u32,
    pub stamp: u32,
    pub counter: u32,
    pub steps: u64,
    /// The quest step and the level.
    pub progress: (u64, u64),
    pub xp_and_hp: (u64, u64),
    pub can_go_on: bool,
    pub faces_boss: bool,
    pub one_life: bool,
}

impl Saved {
    pub fn is_autosave(&self) -> bool {
        SlotFile::named(&self.name).is_some_and(SlotFile::is_autosave)
    }
}

#[derive(Default)]
pub struct Archive {
    /// By the file's contents.
    known: BTreeMap<Vec<u8>, Option<Saved>>,
    /// For each stamp, itself and all those that it was played on from.
    pub pasts: BTreeMap<u32, BTreeSet<u32>>,
    maps: Box<Maps>,
}

impl Archive {
    fn read(&mut self, folder: &Path, name: &str) -> Option<Saved> {
        let describe = || {
            let save::Loaded { head, game, .. } =
                save::load(&mut Disk::folder(folder), name, &mut self.maps).ok()?;
            let hero = &game.hero;
            let can_go_on = game.fight.is_none() && hero.energy > 0 && hero.hydration > 0;
            Some(Saved {
                name: String::new(),
                game_id: head.lineage.game_id,
                stamp: head.lineage.stamp(),
                counter: head.lineage.counter,
                steps: game.tally.steps.into(),
                progress: (game.story.step().into(), hero.level.into()),
                xp_and_hp: (hero.xp.into(), hero.hp.into()),
                can_go_on,
                faces_boss: can_go_on && game.boss_on_floor().is_some(),
                one_life: game.one_life,
            })
        };
        let saved = self.known.entry(fs::read(folder.join(name)).ok()?).or_insert_with(describe);
        Some(Saved { name: name.to_owned(), ..saved.clone()? })
    }

    /// Every file that loads, oldest first.
    pub fn files(&mut self, folder: &Path) -> Vec<Saved> {
        let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
        let names = names.map(|name| name.into_string().unwrap()).filter(|it| it.ends_with(".SAV"));
        let mut files: Vec<_> = names.filter_map(|name| self.read(folder, &name)).collect();
        files.sort_by_key(|it| (it.counter, it.name.clone()));
        files
    }

    /// The rows of Load. One that does not load is `None`.
    pub fn listed(&mut self, folder: &Path) -> Vec<(Role, Option<Saved>)> {
        let mut entries = Vec::new();
        let mut note = |entry: save::Entry| {
            entries.push(entry);
            ControlFlow::Continue(())
        };
        save::each_entry(&mut Disk::folder(folder), &mut self.maps.scratch, &mut note).unwrap();
        let rows = entries.iter().map(|entry| {
            let saved = self.read(folder, &entry.file);
            assert_eq!(saved.is_some(), entry.summary.is_ok(), "{entry:?}");
            let is_named_for_boss = entry.situation.boss_ahead.is_some();
            assert!(saved.as_ref().is_none_or(|it| it.faces_boss == is_named_for_boss));
            (entry.role, saved)
        });
        rows.collect()
    }

    pub fn follows(&self, later: &Saved, stamp: u32) -> bool {
        self.pasts[&later.stamp].contains(&stamp)
    }
}
