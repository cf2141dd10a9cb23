//! What this terminal can show, and how it is told of a cell's colours.

use std::env;

use anyhow::{Result, ensure};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;

/// Writes three of the game's symbols on the second row, and asks where the cursor then is. A
/// terminal that draws them wide, or does not know UTF-8, has moved it too far.
pub const PROBE: &str = "\x1b[2H─→×\x1b[6n";
pub const COLUMN_AFTER_PROBE: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub is_ascii: bool,
    pub colours: Colours,
}

impl Style {
    /// With no locale set, as in a container, only the answer to [`PROBE`] can rule out UTF-8.
    pub fn from_environment() -> Result<Self> {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let family = term.split('-').next().unwrap_or_default();
        ensure!(
            !["dumb", "unknown", "vt52"].contains(&family),
            "TERM={term}: this terminal cannot place its cursor as the game needs; \
             use another, or leave out --terminal"
        );
        let is_old = family.strip_prefix("vt").is_some_and(|model| model.parse::<u16>().is_ok());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf_8 = locale.is_none_or(|it| it.to_lowercase().replace('-', "").contains("utf8"));
        let colours = match variable("COLORTERM").as_deref() {
            _ if is_old || term.ends_with("-mono") || variable("NO_COLOR").is_some() => {
                Colours::None
            }
            Some("truecolor" | "24bit") => Colours::True,
            _ => Colours::Indexed,
        };
        Ok(Self { is_ascii: is_old || !is_utf_8, colours })
    }
}

impl Colours {
    /// The sequence that chooses ink and paper. With no colours, a bright paper is reversed.
    pub fn pen(self, ink: Rgb888, paper: Rgb888) -> String {
        let parts = |colour: Rgb888| format!("{};{};{}", colour.r(), colour.g(), colour.b());
        match self {
            Self::None if strength(paper) > 128 => "\x1b[7m".to_owned(),
            Self::None => "\x1b[m".to_owned(),
            Self::Indexed => format!("\x1b[38;5;{};48;5;{}m", index(ink), index(paper)),
            Self::True => format!("\x1b[38;2;{};48;2;{}m", parts(ink), parts(paper)),
        }
    }
}

/// Of its strongest part.
pub fn strength(colour: Rgb888) -> u8 {
    colour.r().max(colour.g()).max(colour.b())
}

/// The nearest in xterm's cube of 6x6x6, or its ramp of 24 greys.
fn index(wanted: Rgb888) -> u8 {
    let levels = |index: u8| match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)])
        }
    };
    let distance = |&index: &u8| -> u32 {
        let parts = levels(index).into_iter().zip([wanted.r(), wanted.g(), wanted.b()]);
        parts.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}
