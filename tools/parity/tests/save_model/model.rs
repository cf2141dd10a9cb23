//! The actions of a careless player with two folders, and what must be true after each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use caldoria_core::save::{self, MOST_BRANCHES, Role};
use caldoria_disk::Disk;
use caldoria_headless::keys::*;
use serde_json::Value;
use tempfile::TempDir;

use crate::folder::{Archive, Saved};
use crate::heroes;
use crate::programs::{Kind, Program, launch};

pub const WORTH_MEETING: [&str; 8] = [
    "a boss fight",
    "a slain boss",
    "a way back",
    "a cut in a save",
    "a branch",
    "a sync",
    "a deletion",
    "a long walk",
];

struct Window {
    program: Box<dyn Program>,
    folder: usize,
    /// The save that it loaded.
    origin: Saved,
    /// The stamps that its game was played on from.
    past: BTreeSet<u32>,
    /// As last seen while it had power.
    status: Value,
    /// Its saves may have been taken from under it, by the player or by the bound.
    is_excused: bool,
    has_fought_boss: bool,
}

impl Window {
    fn number(&self, field: &str) -> u64 {
        self.status[field].as_u64().unwrap()
    }

    fn is_on(&self, screen: &str) -> bool {
        self.status["screen"] == screen
    }

    fn press(&mut self, keys: Keys) {
        if self.program.has_power() {
            self.program.press(keys);
        }
        if self.program.has_power() {
            self.status = self.program.status();
        }
    }

    fn is_over(&self) -> bool {
        !self.program.has_power() || self.status["hp"] == 0
    }

    /// Backs out of whatever stands over the game.
    fn settle(&mut self) {
        for _ in 0..8 {
            if !self.is_on("map") && !self.is_on("combat") && !self.is_over() {
                self.press(BACK);
            }
        }
    }

    fn shows(&self, saved: &Saved) -> bool {
        (self.number("steps"), (self.number("xp"), self.number("hp")))
            == (saved.steps, saved.xp_and_hp)
    }
}

pub struct Model {
    /// The machine of each folder. The second is always a desktop.
    kinds: [Kind; 2],
    folders: [TempDir; 2],
    windows: Vec<Window>,
    archive: Archive,
    /// What each folder held, and what Load offered, after the last action.
    files: [BTreeSet<(u32, u32)>; 2],
    offered: [Vec<Saved>; 2],
    rng: fastrand::Rng,
    history: Vec<String>,
    pub met: BTreeSet<&'static str>,
}

impl Model {
    pub fn new(kind: Kind, seed: u64) -> Self {
        let mut model = Self {
            kinds: [kind, Kind::Desktop],
            folders: [(); 2].map(|()| TempDir::new().unwrap()),
            windows: Vec::new(),
            archive: Archive::default(),
            files: Default::default(),
            offered: Default::default(),
            rng: fastrand::Rng::with_seed(seed),
            history: vec![format!("run {seed}")],
            met: BTreeSet::new(),
        };
        for (name, bytes) in heroes::files(seed) {
            fs::write(model.folders[0].path().join(name), bytes).unwrap();
        }
        model.learn(0, &mut BTreeSet::new(), false);
        model.check(None);
        model
    }

    pub fn act(&mut self) {
        let folder = usize::from(self.rng.u8(..5) == 0);
        let open = self.windows.iter().filter(|window| window.folder == folder).count();
        let has_room = open < if self.kinds[folder] == Kind::Desktop { 2 } else { 1 };
        let mut deleted = None;
        match self.rng.u8(..20) {
            0 | 1 if has_room || self.kinds[0] == Kind::Desktop => self.sync(),
            2 if has_room => deleted = self.delete(folder),
            3..=8 if has_room => self.load(folder),
            _ if self.windows.is_empty() => self.load(folder),
            _ => {
                let index = self.rng.usize(..self.windows.len());
                let window = self.windows.remove(index);
                self.use_window(window);
            }
        }
        self.check(deleted);
    }

    fn sync(&mut self) {
        // A calculator on its cable runs no add-in.
        if self.kinds[0] == Kind::Calculator && self.windows.iter().any(|it| it.folder == 0) {
            return;
        }
        self.history.push("sync".into());
        let [mut home, mut drive] = self.folders.each_ref().map(|it| Disk::folder(it.path()));
        caldoria_sync::sync(&mut home, &mut drive, &mut drop).unwrap();
        self.met.insert("a sync");
        for side in 0..2 {
            let there = self.archive.listed(self.folders[1 - side].path());
            for saved in self.offered[side].clone() {
                let buried =
                    |it: &TempDir| save::has_fallen(&mut Disk::folder(it.path()), saved.game_id);
                let is_owed = !self.folders.iter().any(buried);
                self.require(
                    !is_owed || self.is_kept(&saved, &there),
                    "a sync carries",
                    &(&saved, &there),
                );
            }
        }
    }

    /// Starts the program, and goes to a row of Load.
    fn browse(&mut self, folder: usize) -> Option<(Box<dyn Program>, Saved)> {
        let path = self.folders[folder].path();
        let rows = self.archive.listed(path);
        let row = self.rng.usize(..rows.len().max(1)) * usize::from(self.rng.u8(..3) > 0);
        let saved = rows.get(row)?.1.clone()?;
        let mut program = launch(self.kinds[folder], path);
        while !program.screen().contains("► Load") {
            program.press(DOWN);
        }
        program.press(CONFIRM);
        (0..row).for_each(|_| program.press(DOWN));
        Some((program, saved))
    }

    fn load(&mut self, folder: usize) {
        let Some((mut program, origin)) = self.browse(folder) else { return };
        self.history.push(format!("load {} in folder {folder}", origin.name));
        program.press(CONFIRM);
        let (status, past) = (program.status(), self.archive.pasts[&origin.stamp].clone());
        if save::has_fallen(&mut Disk::folder(self.folders[folder].path()), origin.game_id) {
            return self.require(status["hp"].is_null(), "one life has no way back", &origin);
        }
        let window = Window {
            program,
            folder,
            origin,
            past,
            status,
            is_excused: false,
            has_fought_boss: false,
        };
        self.require(window.shows(&window.origin), "a row loads its game", &window.origin);
        self.windows.push(window);
    }

    fn delete(&mut self, folder: usize) -> Option<(usize, u32)> {
        let (mut program, saved) = self.browse(folder)?;
        // The heroes that the folder began with are left, so that there is someone to play.
        saved.is_autosave().then_some(())?;
        self.history.push(format!("delete {} in folder {folder}", saved.name));
        [ERASE, CONFIRM].into_iter().for_each(|keys| program.press(keys));
        self.require(!self.folders[folder].path().join(&saved.name).exists(), "deleted", &saved);
        self.met.insert("a deletion");
        Some((folder, saved.game_id))
    }

    fn use_window(&mut self, mut window: Window) {
        let (action, is_doomed) = (self.rng.u8(..10), self.rng.u8(..6) == 0);
        self.history
            .push(format!("action {action} from {}, doomed: {is_doomed}", window.origin.name));
        // As in real play, no two sittings then reach the very same game.
        window.program.pass_time(self.history.len() as u32);
        if is_doomed {
            window.program.doom(self.rng.u64(..140));
        }
        window.settle();
        match action {
            0 | 1 => self.save(&mut window),
            2 | 3 => window.program.end(action == 2),
            _ => self.play(&mut window),
        }
        self.learn(window.folder, &mut window.past, true);
        let has_ended = matches!(action, 2 | 3) && window.program.has_power();
        self.check_window(&window, if has_ended { 0 } else { 300 });
        if !window.program.has_power() {
            self.met.insert("a cut in a save");
        } else if !is_doomed && !has_ended && (!window.is_over() || self.go_back(&mut window)) {
            self.windows.push(window);
        }
    }

    fn save(&mut self, window: &mut Window) {
        if !window.is_on("map") {
            return;
        }
        window.press(QUICKSAVE);
        if window.is_on("save") {
            window.press(digit(self.rng.u8(1..=3)));
            // The player would be replacing another hero, and has been warned.
            let is_warned =
                window.program.has_power() && window.program.screen().contains("Careful");
            window.press(if is_warned { BACK } else { CONFIRM });
        }
    }

    fn play(&mut self, window: &mut Window) {
        let (start, mut heading) = (window.number("steps"), UP);
        for _ in 0..self.rng.choice([1, 5, 30, 450]).unwrap() {
            if self.rng.u8(..4) == 0 {
                heading = ARROWS[self.rng.usize(..4)];
            }
            let (was_fighting, quest_step) = (window.is_on("combat"), window.number("quest_step"));
            let keys = match window.status["screen"].as_str() {
                _ if window.is_over() => break,
                Some("map") => {
                    if self.rng.bool() {
                        heading
                    } else {
                        WAIT
                    }
                }
                Some("combat") => {
                    if self.rng.u8(..4) == 0 {
                        CONFIRM
                    } else {
                        ATTACK
                    }
                }
                _ => BACK,
            };
            window.press(keys);
            if !was_fighting
                && window.is_on("combat")
                && window.program.screen().contains("Sand Wyrm")
            {
                window.has_fought_boss = true;
                self.met.insert("a boss fight");
            }
            if window.has_fought_boss && window.number("quest_step") > quest_step {
                self.met.insert("a slain boss");
                break;
            }
        }
        if window.number("steps") > start + 300 {
            self.met.insert("a long walk");
        }
    }

    /// From the death screen. Says whether the hero plays on.
    fn go_back(&mut self, window: &mut Window) -> bool {
        if !window.is_on("death") {
            window.press(CONFIRM);
        }
        let is_offered = window.program.screen().contains("Go back");
        let is_right = is_offered != window.origin.one_life || window.is_excused && !is_offered;
        self.require(is_right, "death offers a way back, except with one life", &window.origin);
        if !is_offered {
            return false;
        }
        window.press(CONFIRM);
        let rows = self.archive.listed(self.folders[window.folder].path());
        let alike: Vec<_> =
            rows.into_iter().filter_map(|row| row.1).filter(|it| window.shows(it)).collect();
        let origin = alike.first().expect("a way back is a row of Load").clone();
        self.require(origin.can_go_on, "play can go on from a way back", &origin);
        self.met.insert("a way back");
        (window.past, window.has_fought_boss) = (self.archive.pasts[&origin.stamp].clone(), false);
        window.origin = origin;
        // Of two saves that look alike, the model cannot tell which was loaded.
        alike.iter().all(|it| it.stamp == window.origin.stamp)
    }

    /// Takes note of new files, which were played on from `past`.
    fn learn(&mut self, folder: usize, past: &mut BTreeSet<u32>, is_one_game: bool) {
        for saved in self.archive.files(self.folders[folder].path()) {
            if self.files[folder].insert((saved.stamp, saved.counter)) {
                past.retain(|_| is_one_game);
                past.insert(saved.stamp);
                self.archive.pasts.entry(saved.stamp).or_default().extend(past.iter());
            }
        }
    }

    fn branches(rows: &[(Role, Option<Saved>)], game_id: u32) -> usize {
        let tips = rows.iter().filter(|(role, _)| matches!(role, Role::Latest | Role::Branch));
        tips.filter(|(_, saved)| saved.as_ref().is_some_and(|it| it.game_id == game_id)).count()
    }

    /// Whether the list has this game or one played on from it, or else the bound explains why not.
    fn is_kept(&self, saved: &Saved, rows: &[(Role, Option<Saved>)]) -> bool {
        let mut own = rows.iter().flat_map(|row| &row.1).filter(|it| it.game_id == saved.game_id);
        let is_full = Self::branches(rows, saved.game_id) >= MOST_BRANCHES as usize;
        let is_further = |it: &Saved| (it.progress, it.steps) >= (saved.progress, saved.steps);
        own.any(|it| self.archive.follows(it, saved.stamp) || is_full && is_further(it))
    }

    /// What a crash at this moment would leave of a window's game.
    fn check_window(&mut self, window: &Window, most_lost: u64) {
        if window.is_excused || window.origin.one_life && window.status["hp"] == 0 {
            return;
        }
        let rows = self.archive.listed(self.folders[window.folder].path());
        let own =
            || rows.iter().flat_map(|row| &row.1).filter(|it| it.game_id == window.origin.game_id);
        let is_recent = |it: &Saved| {
            window.past.iter().any(|&stamp| self.archive.follows(it, stamp))
                && it.steps + most_lost >= window.number("steps")
                && it.progress.0 >= window.number("quest_step")
        };
        let was_killed =
            !window.program.has_power() && window.origin.one_life && own().next().is_none();
        self.require(
            was_killed || own().any(is_recent),
            "a crash loses little",
            &(&window.status, &rows),
        );
        let has_boss_checkpoint = own().any(|it| it.faces_boss);
        self.require(
            !window.has_fought_boss || has_boss_checkpoint,
            "before the boss",
            &window.status,
        );
    }

    fn check(&mut self, deleted: Option<(usize, u32)>) {
        for folder in 0..2 {
            let path = self.folders[folder].path().to_owned();
            let (files, rows) = (self.archive.files(&path), self.archive.listed(&path));
            self.files[folder] = files.iter().map(|it| (it.stamp, it.counter)).collect();
            let offered: Vec<Saved> = rows.iter().filter_map(|row| row.1.clone()).collect();
            for old in &self.offered[folder] {
                let is_buried = save::has_fallen(&mut Disk::folder(&path), old.game_id);
                let is_removed = is_buried || deleted == Some((folder, old.game_id));
                self.require(
                    is_removed || self.is_kept(old, &rows),
                    "progress stays",
                    &(old, &rows),
                );
                let has_way_back =
                    offered.iter().any(|it| it.game_id == old.game_id && it.can_go_on);
                let is_owed = old.can_go_on && !old.one_life && !is_removed;
                self.require(has_way_back || !is_owed, "there is a way back", old);
                let is_gone = !offered.iter().any(|it| self.archive.follows(it, old.stamp));
                for window in self.windows.iter_mut().filter(|it| it.folder == folder) {
                    window.is_excused |=
                        (is_removed || is_gone) && window.past.contains(&old.stamp);
                }
            }
            let mut counts = BTreeMap::<u32, usize>::new();
            for saved in files.iter().filter(|it| it.is_autosave()) {
                *counts.entry(saved.game_id).or_default() += 1;
            }
            self.require(counts.values().all(|&count| count <= 26), "files are bounded", &counts);
            if rows.iter().any(|row| row.0 == Role::Branch) {
                self.met.insert("a branch");
            }
            self.offered[folder] = offered;
        }
    }

    #[track_caller]
    fn require(&self, holds: bool, promise: &str, subject: &dyn std::fmt::Debug) {
        assert!(holds, "{promise}: {subject:?}\nafter\n{}", self.history.join("\n"));
    }
}
