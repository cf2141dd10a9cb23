//! One hero's saves: which continues which, and the rule for the autosaves that are kept.
//!
//! A *branch* is an autosave that no other continues. With it are kept the autosave before it and
//! two checkpoints: the last from which play can go on, and the last from before a boss.

use super::{Head, SaveError, SlotFile, read_head};
use crate::platform::Storage;
use crate::rules::{Footing, Situation};

/// At four files each, they leave two letters for the saves being written.
pub const MOST_BRANCHES: u32 = 6;

/// A bit for each member of a family.
type Set = u64;

#[derive(Clone, Copy)]
pub struct Member {
    pub file: SlotFile,
    pub version: u16,
    pub stamp: u32,
    counter: u32,
    quest_step: u8,
    level: u8,
    situation: Situation,
    /// Those that it was played on from.
    earlier: Set,
}

/// Why a save is in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player made it, or put it there.
    Chosen,
    /// The autosave of the branch played last.
    Latest,
    Branch,
    Checkpoint,
}

/// The saves of one hero that are in slots, oldest first.
#[derive(Default)]
pub struct Family {
    members: heapless::Vec<Member, { Set::BITS as usize }>,
}

fn bit(index: usize) -> Set {
    1 << index
}

fn newest(set: Set) -> Option<usize> {
    set.checked_ilog2().map(|index| index as usize)
}

fn only_newest(set: Set) -> Set {
    newest(set).map_or(0, bit)
}

impl Family {
    pub const fn new() -> Self {
        Self { members: heapless::Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        self.members.clear();
    }

    /// A family that is full leaves the file out, so it is listed and never dropped.
    pub fn add(&mut self, file: SlotFile, version: u16, head: &Head) {
        let member = Member {
            file,
            version,
            stamp: head.lineage.stamp(),
            counter: head.lineage.counter,
            quest_step: head.summary.quest_step,
            level: head.summary.level,
            situation: head.situation,
            earlier: 0,
        };
        let place = self.members.iter().take_while(|it| it.counter <= member.counter).count();
        self.members.insert(place, member).ok();
    }

    /// Those that it linked stay linked.
    pub(super) fn remove(&mut self, file: SlotFile) {
        if let Some(index) = self.members.iter().position(|it| it.file == file) {
            self.remove_at(index);
        }
    }

    fn remove_at(&mut self, index: usize) {
        self.members.remove(index);
        let below = bit(index) - 1;
        for member in &mut self.members {
            member.earlier = member.earlier & below | member.earlier >> 1 & !below;
        }
    }

    /// Says whether the file was a member.
    pub(super) fn rename(&mut self, file: SlotFile, new: SlotFile) -> bool {
        self.members.iter_mut().find(|it| it.file == file).map(|it| it.file = new).is_some()
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Records which stamps a member follows. It is done for each in order, after all are added.
    pub fn link(&mut self, index: usize, follows: &dyn Fn(u32) -> bool) {
        let older = self.members[..index].iter().enumerate();
        let parents = older.filter(|(_, other)| follows(other.stamp));
        self.members[index].earlier =
            parents.fold(0, |set, (index, other)| set | bit(index) | other.earlier);
    }

    /// Links every member by what its head says.
    pub(super) fn link_all(&mut self, storage: &mut dyn Storage) -> Result<(), SaveError> {
        for index in 1..self.members.len() {
            let head = read_head(storage, &self.members[index].file.name())?;
            self.link(index, &|stamp| head.lineage.stamps.contains(&stamp));
        }
        Ok(())
    }

    #[inline(never)]
    fn those(&self, among: Set, suits: &dyn Fn(&Member) -> bool) -> Set {
        let members = self.members.iter().rev();
        members.fold(0, |set, member| set << 1 | Set::from(suits(member))) & among
    }

    fn autosaves(&self) -> Set {
        self.those(Set::MAX, &|it| it.file.is_autosave())
    }

    fn branches(&self) -> Set {
        let autosaves = self.members.iter().filter(|it| it.file.is_autosave());
        autosaves.fold(self.autosaves(), |set, member| set & !member.earlier)
    }

    /// A member's own past among the autosaves, itself included.
    fn line(&self, index: usize) -> Set {
        (self.members[index].earlier | bit(index)) & self.autosaves()
    }

    /// The newest of a line that has the best footing, and the newest from before a boss.
    fn checkpoints(&self, index: usize) -> Set {
        let line = self.those(self.line(index), &|it| !it.situation.one_life);
        let best = self.best_footing(index);
        let sound = self.those(line, &|it| it.situation.footing == best && best.can_go_on());
        only_newest(sound) | only_newest(self.those(line, &|it| it.situation.boss_ahead.is_some()))
    }

    pub(super) fn best_footing(&self, index: usize) -> Footing {
        let line = self.line(index);
        let is_there =
            |&footing: &Footing| self.those(line, &|it| it.situation.footing == footing) != 0;
        [Footing::Safe, Footing::Shaky].into_iter().find(is_there).unwrap_or(Footing::Fighting)
    }

    /// The save that stands in for a member if it turns out to be damaged.
    pub(super) fn backup(&self, index: usize) -> Option<usize> {
        let Member { file, earlier, .. } = self.members[index];
        let is_alike =
            |it: &Member| it.file.slot == file.slot || it.file.is_autosave() && file.is_autosave();
        newest(self.those(earlier, &is_alike))
    }

    /// The autosaves that the rule does not keep. The branches with the stamps in `played` are kept
    /// first, then the one with the highest level, then those furthest in the quest.
    pub fn dropped(&self, played: &[u32]) -> impl Iterator<Item = &Member> {
        let dropped = self.not_kept(played);
        let members = self.members.iter().enumerate();
        members.filter(move |&(index, _)| dropped & bit(index) != 0).map(|(_, member)| member)
    }

    /// Takes them out, the oldest first: otherwise a power cut could leave it as a branch.
    pub(super) fn take_dropped(&mut self, played: &[u32], retire: &mut dyn FnMut(&Member)) {
        let mut dropped = self.not_kept(played);
        while dropped != 0 {
            let index = dropped.trailing_zeros() as usize;
            retire(&self.members[index]);
            self.remove_at(index);
            dropped = (dropped ^ bit(index)) >> 1;
        }
    }

    fn not_kept(&self, played: &[u32]) -> Set {
        let branches = self.branches();
        let best = |among: Set, merit: &dyn Fn(&Member) -> (u8, u8)| {
            let indexes = (0..self.members.len()).filter(|&index| among & bit(index) != 0);
            let rank = |&index: &usize| {
                let member = &self.members[index];
                (merit(member), member.situation.steps)
            };
            indexes.max_by_key(rank).map_or(0, bit)
        };
        let mut chosen = self.those(branches, &|it| played.contains(&it.stamp))
            | best(branches, &|it| (it.level, it.quest_step));
        for _ in chosen.count_ones()..MOST_BRANCHES {
            chosen |= best(branches & !chosen, &|it| (it.quest_step, it.level));
        }
        let mut dropped = self.autosaves() & !chosen;
        for index in (0..self.members.len()).filter(|&index| chosen & bit(index) != 0) {
            dropped &= !(self.checkpoints(index) | self.backup(index).map_or(0, bit));
        }
        dropped
    }

    /// Nothing, for a backup that the list does not show.
    pub(super) fn role(&self, index: usize) -> Option<Role> {
        let (member, branches) = (&self.members[index], self.branches());
        if !member.file.is_autosave() {
            let mut later = self.members.iter().filter(|it| it.earlier & bit(index) != 0);
            let Some(later) = later.find(|it| it.file.slot == member.file.slot) else {
                return Some(Role::Chosen);
            };
            let can_go_on = |it: &Member| it.situation.footing.can_go_on();
            let is_way_back = can_go_on(member) && !can_go_on(later) && !later.situation.one_life;
            return is_way_back.then_some(Role::Checkpoint);
        }
        if branches & bit(index) != 0 {
            return Some(if newest(branches) == Some(index) { Role::Latest } else { Role::Branch });
        }
        let mut tips = (index..self.members.len()).filter(|&tip| branches & bit(tip) != 0);
        tips.any(|tip| self.checkpoints(tip) & bit(index) != 0).then_some(Role::Checkpoint)
    }
}
