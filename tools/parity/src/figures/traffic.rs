//! What saving asks of the calculator's storage, among other saves.

use anyhow::{Result, ensure};
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_core::rules::Setup;
use caldoria_core::save::SLOT_COUNT;
use caldoria_core::{CalcKey as Key, Machine};
use caldoria_headless::Headless;
use caldoria_sim::{Cost, Flash};

use super::{Measures, WORLD_NUMBERS, budget, launch};

const OTHER_SAVES: u32 = 12;
const ROUNDS: usize = 6;

/// A count of file calls or of bytes.
pub struct Traffic {
    pub name: String,
    pub count: u64,
    pub budget: Option<u64>,
}

/// Storage with the saves of other heroes, in all the numbered slots but the last and beyond.
pub(super) fn crowded_flash() -> Flash {
    (0..OTHER_SAVES).fold(Flash::default(), |flash, number| {
        let mut other = Headless::new(Machine::Calculator);
        other.begin(Setup::new(100 + number));
        let name = match number + 1 {
            slot if slot < SLOT_COUNT.into() => format!("CALD{slot}A.SAV"),
            _ => format!("A0000{number:02}A.SAV"),
        };
        flash.with_file(&name, &other.export())
    })
}

impl Measures {
    /// Saves of each kind: by hand, by SHIFT AC, and by themselves.
    pub fn add_traffic(&mut self) -> Result<()> {
        for size in [WorldSize::Standard, WorldSize::Vast] {
            let mut player = launch(crowded_flash())?;
            player.start_game(WorldKind::Continental, size, WORLD_NUMBERS[0])?;
            let (mut by_hand, mut autosaves) = (Vec::new(), Vec::new());
            for _ in 0..ROUNDS {
                let steps = player.walk(60)?.steps;
                autosaves.extend(steps.into_iter().filter(|cost| cost.bytes_written > 0));
                player.press(Key::Shift)?;
                autosaves.push(player.press(Key::Ac)?);
                player.press(Key::Ac)?;
                player.walk(20)?;
                by_hand.push(player.save()?);
            }
            ensure!(by_hand.iter().all(|it| it.bytes_written > 0), "a save wrote nothing");
            let title = format!("{}x{}", size.width(), size.height());
            self.add_file_calls(&format!("{title}, a save by hand"), &by_hand, size);
            self.add_autosaves(&title, &autosaves, size);
        }
        Ok(())
    }

    fn add_file_calls(&mut self, title: &str, saves: &[Cost], size: WorldSize) {
        let most =
            if size == WorldSize::Vast { budget::VAST_FILE_CALLS } else { budget::FILE_CALLS };
        self.traffic.push(Traffic {
            name: format!("{title}, most file calls in {}", saves.len()),
            count: saves.iter().map(|it| it.file_calls).max().unwrap_or(0),
            budget: Some(most),
        });
    }

    /// An autosave is a repeated one unless the hero needs one more file than ever before.
    pub(super) fn add_autosaves(&mut self, title: &str, saves: &[Cost], size: WorldSize) {
        self.add_file_calls(&format!("{title}, an autosave"), saves, size);
        let (first, repeated): (Vec<&Cost>, Vec<&Cost>) =
            saves.iter().partition(|it| it.large_files_created > 0);
        let most = |saves: &[&Cost]| saves.iter().map(|it| it.bytes_written).max().unwrap_or(0);
        for (what, count, budget) in [
            ("autosaves in a new file".into(), first.len() as u64, Some(budget::NEW_FILES)),
            ("most bytes in one".into(), most(&first), None),
            (
                format!("most bytes in {} repeated autosaves", repeated.len()),
                most(&repeated),
                Some(budget::REPEATED_BYTES),
            ),
        ] {
            self.traffic.push(Traffic { name: format!("{title}, {what}"), count, budget });
        }
    }
}
