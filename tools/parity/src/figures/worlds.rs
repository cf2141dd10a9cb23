//! Making worlds, under the progress bar and up to the first picture.

use anyhow::{Context, Result};
use caldoria_core::CalcKey as Key;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_sim::Flash;

use super::{Measures, budget, launch, percentile, profiled};

impl Measures {
    /// Makes this many standard worlds of each kind, and a tenth as many vast ones.
    pub fn add_worlds(&mut self, count: u32) -> Result<()> {
        for kind in WorldKind::ALL {
            self.make(kind, WorldSize::Standard, count, budget::WORLD)?;
            self.make(kind, WorldSize::Vast, count.div_ceil(10), budget::VAST_WORLD)?;
        }
        Ok(())
    }

    fn make(&mut self, kind: WorldKind, size: WorldSize, count: u32, most: u64) -> Result<()> {
        let worlds = (1..=count).map(|number| {
            let mut player = launch(Flash::default())?;
            player.prepare_game(kind, size, number)?;
            profiled(&mut player, |player| player.press(Key::Exe))
        });
        let worlds = worlds.collect::<Result<Vec<_>>>()?;
        let mut costs: Vec<_> = worlds.iter().map(|(cost, _)| *cost).collect();
        let dearest = worlds.into_iter().max_by_key(|(cost, _)| cost.instructions);
        let (cost, counts) = dearest.context("no world was made")?;
        let name = format!("New {}x{} {kind:?}", size.width(), size.height());
        self.add(&format!("{name}, median"), percentile(&mut costs, 50), None, None);
        self.add(&format!("{name}, worst of {count}"), cost, Some(most), Some(counts));
        Ok(())
    }
}
