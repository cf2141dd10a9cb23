//! Redrawing the whole screen, beside two ordinary ways of doing it.

use anyhow::{Result, ensure};
use caldoria_core::content::key;
use caldoria_core::{CalcKey as Key, Glyph};
use caldoria_sim::{AddIn, Cost, Flash, Options, Simulator, WIDTH};

use super::{Measures, budget, explored_game, profiled, resume};
use crate::{Player, built};

impl Measures {
    pub fn add_redraws(&mut self) -> Result<()> {
        let [plain, text] = built::baselines()?;
        let plain = baseline(&plain)?;
        self.add("Baseline: every cell in plain C", plain, None, None);
        self.add("Baseline: every cell with Text", baseline(&text)?, None, None);
        let most = budget::REDRAW.min(plain.instructions / 2);

        let mut player = resume(&explored_game())?;
        self.add("A key that changes nothing", player.press(Key::Alpha)?, None, None);
        self.redraw("an explored map", &mut player, most)?;
        player.open_menu(key::MENU_HELP)?;
        self.redraw("a page of text", &mut player, most)
    }

    /// Composes the screen from the game's state, and paints every cell.
    fn redraw(&mut self, what: &str, player: &mut Player, most: u64) -> Result<()> {
        let picture = player.calculator.panel();
        // The harsh OS draws over the picture after its menu, so the next key repaints it all.
        player.play("key MENU 2")?;
        ensure!(player.calculator.panel() != picture, "the OS left the picture alone");
        let (cost, counts) = profiled(player, |player| player.press(Key::Alpha))?;
        ensure!(player.calculator.panel() == picture, "the picture was not restored");
        self.add(&format!("Full redraw of {what}"), cost, Some(most), Some(counts));
        Ok(())
    }
}

/// The cost of one redraw, once its picture has been checked.
fn baseline(add_in: &AddIn) -> Result<Cost> {
    let mut calculator = Simulator::new(add_in, Flash::default(), &Options::default());
    calculator.settle()?;
    let before = calculator.cost();
    calculator.press(Key::Exe)?;
    let panel = calculator.panel();
    for (row, column) in (3..26).flat_map(|row| (0..63).map(move |column| (row, column))) {
        let glyph = Glyph::of(char::from(b' ' + ((row * 66 + column) % 95) as u8));
        let rows: [u8; 8] = std::array::from_fn(|y| {
            let pixels = &panel[(row * 8 + y) * WIDTH + 6 + column * 6..][..6];
            pixels.iter().fold(0, |bits, &pixel| bits << 1 | u8::from(pixel == u16::MAX))
        });
        ensure!(&rows == glyph.rows(), "a baseline drew the wrong cell at {column},{row}");
    }
    Ok(calculator.cost() - before)
}
