//! Leaves both sides with the autosaves that the game would keep, had they been in one folder.

use std::collections::BTreeSet;

use caldoria_core::save::{Family, SlotFile};

use crate::folder::{Folder, Save};
use crate::{Note, Reason, Trouble, copy};

fn autosaves(folder: &Folder) -> Vec<Save> {
    let is_autosave = |save: &&Save| save.file().is_some_and(SlotFile::is_autosave);
    let mut saves: Vec<Save> = folder.saves.iter().filter(is_autosave).cloned().collect();
    saves.sort_by_key(Save::counter);
    saves
}

pub fn merge(mut folders: [&mut Folder; 2], tell: &mut dyn FnMut(Note)) -> Result<(), Trouble> {
    let all = [autosaves(folders[0]), autosaves(folders[1])];
    for game_id in all.iter().flatten().map(Save::game_id).collect::<BTreeSet<_>>() {
        if folders.iter_mut().any(|folder| folder.has_buried(game_id)) {
            continue;
        }
        let sides: [Vec<&Save>; 2] =
            all.each_ref().map(|saves| saves.iter().filter(|it| it.game_id() == game_id).collect());
        let dropped = dropped(&sides);
        for (side, folder) in folders.iter_mut().enumerate() {
            let (own, theirs) = (&sides[side], &sides[1 - side]);
            let mut present: BTreeSet<u32> = own.iter().map(|it| it.stamp()).collect();
            for save in theirs.iter().filter(|it| !dropped.contains(&it.stamp())) {
                if present.insert(save.stamp()) {
                    let place = (folder.free_autosave(game_id)?, reason(save, own, theirs));
                    copy(save, folder, place, tell)?;
                }
            }
            for old in own.iter().filter(|it| dropped.contains(&it.stamp())) {
                folder.retire(old)?;
            }
        }
    }
    Ok(())
}

/// The stamps of one hero's autosaves that the rule does not keep. Each side's are oldest first.
fn dropped(sides: &[Vec<&Save>; 2]) -> BTreeSet<u32> {
    let mut saves: Vec<&Save> = sides.concat();
    // Of two files that hold the same moment, the earlier counts: what follows it is later still.
    saves.sort_by_key(|it| (it.stamp(), it.counter()));
    saves.dedup_by_key(|it| it.stamp());
    let mut family = Family::default();
    for save in &saves {
        family.add(save.file().expect("an autosave is in a slot"), save.version, &save.head);
    }
    for index in 0..family.members().len() {
        let own = family.members()[index].stamp;
        let save = saves.iter().find(|it| it.stamp() == own).expect("each member is a save");
        family.link(index, &|stamp| save.ancestry.contains(stamp));
    }
    let played: Vec<u32> = sides.iter().filter_map(|side| Some(side.last()?.stamp())).collect();
    family.dropped(&played).map(|member| member.stamp).collect()
}

fn reason(save: &Save, own: &[&Save], theirs: &[&Save]) -> Reason {
    let Some(latest) = own.last().filter(|latest| !latest.follows(save)) else {
        return Reason::New;
    };
    // A save may have forgotten what one that it follows still knows.
    let is_newer = theirs.iter().any(|between| save.follows(between) && between.follows(latest));
    if is_newer { Reason::Newer } else { Reason::Diverged }
}
