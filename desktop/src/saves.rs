//! The `save` commands: describe a saved game, or bring it up to date.

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use caldoria_core::content::SiteKind;
use caldoria_core::rules::Maps;
use caldoria_core::save::{self, Head, Whereabouts};
use caldoria_core::text::Language;
use caldoria_disk::{Disk, THE_FILE};

use crate::engine::{explain, say};
use crate::output;

/// A save that has passed every check that loading makes.
struct Loaded {
    version: u16,
    save: save::Loaded,
    maps: Box<Maps>,
}

impl Loaded {
    fn read(path: &Path, language: Language) -> Result<Self> {
        let (mut file, mut maps) = (Disk::file(path), Box::new(Maps::new()));
        let loaded = save::version_of(&mut file, THE_FILE).and_then(|version| {
            let save = save::load(&mut file, THE_FILE, &mut maps)?;
            Ok(Self { version, save, maps })
        });
        loaded.map_err(|error| explain(error, &file, language))
    }
}

/// Says all that can be read of a save, and then why it does not load, if it does not.
pub fn check(path: &Path, language: Language) -> Result<()> {
    let loaded = Loaded::read(path, language);
    if let Ok((version, head)) = save::peek(&mut Disk::file(path), THE_FILE) {
        describe(version, &head, loaded.as_ref().ok(), language)?;
    }
    loaded.map(drop)
}

fn describe(version: u16, head: &Head, body: Option<&Loaded>, language: Language) -> Result<()> {
    let summary = &head.summary;
    let say = |name| say(name, language);
    let from_body = |fact: &dyn Fn(&Loaded) -> String| body.map(fact).unwrap_or_default();
    let place = match &summary.place {
        Whereabouts::Wilds(kingdom) => say(kingdom.name()),
        Whereabouts::Descent(rank, depth) => {
            format!("{}, rank {}, floor {depth}", say(SiteKind::Descent.look().name), *rank as u8)
        }
        Whereabouts::Site(kind, kingdom, name) => {
            format!("{name} ({}), {}", say(kind.look().name), say(kingdom.name()))
        }
    };
    let world = |Loaded { save: save::Loaded { game, .. }, maps, .. }: &Loaded| {
        let (kind, bounds) = (say(game.world_kind.name()), maps.world.bounds());
        match game.descent {
            Some(_) => game.seed.to_string(),
            None => format!("{}, {kind}, {}x{}", game.seed, bounds.width, bounds.height),
        }
    };
    let age = match version.cmp(&save::VERSION) {
        Ordering::Less => "old: `save migrate` updates it",
        Ordering::Equal => "current",
        Ordering::Greater => "newer than this release",
    };
    let facts = [
        ("version", format!("{version} ({age})")),
        ("title", summary.title.to_string()),
        ("hero", format!("{}, {}", summary.hero, say(summary.class.info().name))),
        ("level", summary.level.to_string()),
        (
            "place",
            place
                + &from_body(&|it| {
                    let game = &it.save.game;
                    let pos = if game.descent.is_some() { game.here() } else { game.pos };
                    format!(" at {},{}", pos.x, pos.y)
                }),
        ),
        ("quest step", summary.quest_step.to_string()),
        ("time", clock_time(summary.seconds)),
        ("world", from_body(&world)),
        ("difficulty", from_body(&|it| say(it.save.game.difficulty.info().name))),
        ("language", head.language.to_string()),
        ("game", format!("{:08X}, save {}", head.lineage.game_id, head.lineage.counter)),
    ];
    let mut facts = facts.iter().filter(|(_, value)| !value.is_empty());
    // A file from a stranger must not be able to send the terminal control codes.
    facts.try_for_each(|(name, value)| {
        output::print(format_args!("{name}: {}", value.replace(char::is_control, "?")))
    })
}

pub fn migrate(path: &Path, language: Language) -> Result<()> {
    let Loaded { version, mut save, mut maps } = Loaded::read(path, language)?;
    if version == save::VERSION {
        return output::print(format_args!("{}: already at version {version}", path.display()));
    }
    let original = keep_original(path, version)?;
    let mut file = Disk::file(path);
    save.write(&mut file, THE_FILE, &mut maps).map_err(|error| explain(error, &file, language))?;
    let (path, original, current) = (path.display(), original.display(), save::VERSION);
    output::print(format_args!("{path}: now at version {current}; the original is {original}"))
}

/// Copies `GAME.SAV` to `GAME.SAV.v1`, a name that the game does not list.
fn keep_original(path: &Path, version: u16) -> Result<PathBuf> {
    let mut copy = path.to_owned();
    copy.as_mut_os_string().push(format!(".v{version}"));
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let is_free = !copy.exists() || fs::read(&copy).is_ok_and(|there| there == bytes);
    ensure!(is_free, "{}: another file has the name meant for the original", copy.display());
    caldoria_disk::replace(&copy, &bytes).with_context(|| copy.display().to_string())?;
    Ok(copy)
}

fn clock_time(seconds: u32) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_original_is_kept_and_never_replaces_another() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("GAME.SAV");
        fs::write(&path, "first").unwrap();
        let copy = keep_original(&path, 1).unwrap();
        assert_eq!(copy, folder.path().join("GAME.SAV.v1"));
        assert_eq!(keep_original(&path, 1).unwrap(), copy);

        fs::write(&path, "second").unwrap();
        assert!(keep_original(&path, 1).is_err());
        assert_eq!(fs::read(copy).unwrap(), b"first");
    }
}
