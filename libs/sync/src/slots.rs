//! Carries the saves that the player made: numbered slots, and files under any other name.

use caldoria_core::save::{self, SlotFile};
use unicode_normalization::UnicodeNormalization;

use crate::folder::{Folder, Save};
use crate::{Note, Reason, Trouble, copy};

/// All but the autosaves, and the backup of each slot.
pub fn to_carry(folder: &Folder) -> Vec<Save> {
    let is_carried = |save: &&Save| {
        save.file().is_none_or(|file| {
            let mut twins = file.slot.generations().into_iter().map(SlotFile::name);
            !file.is_autosave()
                && !twins.any(|twin| folder.save(&twin).is_some_and(|it| it.supersedes(save)))
        })
    };
    folder.saves.iter().filter(is_carried).cloned().collect()
}

pub fn carry(saves: &[Save], to: &mut Folder, tell: &mut dyn FnMut(Note)) -> Result<(), Trouble> {
    for save in saves {
        let Some(place) = destination(save, to) else { continue };
        if to.has_buried(save.game_id()) {
            continue;
        }
        match to.save(&place.0).cloned() {
            Some(old) if !save.follows(&old) => {
                let branch = to.free_autosave(old.game_id())?;
                to.put(&branch, &old)?;
            }
            Some(old) if old.version < save::VERSION => to.retire(&old)?,
            _ => {}
        }
        copy(save, to, place, tell)?;
    }
    Ok(())
}

/// The name that `save` should have in the other folder, and why, unless it is not needed there.
fn destination(save: &Save, to: &Folder) -> Option<(String, Reason)> {
    let is_followed = |others: &mut dyn Iterator<Item = &Save>| {
        // An autosave comes and goes, so it does not stand for a save that the player made.
        others
            .filter(|it| it.file().is_none_or(|file| !file.is_autosave()))
            .any(|it| it.follows(save))
    };
    let Some(file) = save.file() else {
        return (!is_followed(&mut to.saves.iter())).then(|| (own_name(save, to), Reason::New));
    };
    let names = file.slot.generations().map(|file| file.name().to_string());
    let own = |name: &String| to.save(name).filter(|other| other.game_id() == save.game_id());
    let reason = match names.iter().filter_map(own).max_by_key(|it| it.counter()) {
        _ if names.iter().any(|name| to.has(name) && own(name).is_none()) => Reason::SlotTaken,
        None => return Some((save.name.clone(), Reason::New)),
        Some(_) if is_followed(&mut names.iter().filter_map(own)) => return None,
        Some(latest) if save.supersedes(latest) => {
            return Some((names[usize::from(names[0] == latest.name)].clone(), Reason::Newer));
        }
        Some(_) => Reason::Diverged,
    };
    let mut equals = to.saves.iter().filter(|other| save.follows(other));
    (!is_followed(&mut equals)).then(|| (own_name(save, to), reason))
}

/// An 8.3 name that is no slot's, such as `ZOE-1.SAV`. A slot's save takes the place of the copy
/// that an earlier sync made of it, so that such copies do not pile up.
fn own_name(save: &Save, folder: &Folder) -> String {
    let letters = save.head.summary.hero.nfd().filter(char::is_ascii_alphanumeric);
    let hero: String = letters.map(|letter| letter.to_ascii_uppercase()).collect();
    let hero = if hero.is_empty() { "HERO" } else { &hero };
    let mut names = (1_u32..).map(|number| {
        let room = 7_usize.saturating_sub(number.to_string().len());
        format!("{hero:.room$}-{number}.SAV")
    });
    let is_earlier_copy = |old: &Save| {
        save.file().is_some()
            && save.supersedes(old)
            && old.head.summary.title == save.head.summary.title
    };
    let is_free =
        |name: &String| !folder.has(name) || folder.save(name).is_some_and(is_earlier_copy);
    names.find(is_free).expect("a folder cannot hold every name")
}
