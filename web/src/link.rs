//! The end of a link to a Descent: `seed=20270131&class=rogue&rank=3`.

use caldoria_core::content::Class;
use caldoria_core::content::descent::Rank;
use caldoria_core::rules::{Game, Mode, Setup};

/// A part of a link that makes no sense.
#[derive(Debug, PartialEq)]
pub struct BadPart(pub String);

fn name_of(class: Class) -> String {
    format!("{class:?}").to_lowercase()
}

pub fn to(game: &Game) -> Option<String> {
    let (class, rank) = (name_of(game.hero.class), game.descent.as_ref()?.rank as u8);
    Some(format!("seed={}&class={class}&rank={rank}", game.seed))
}

/// Nothing if the link is not to a Descent. Other names are passed over, since chat programs add
/// their own. `seed` is for a link that gives none.
pub fn read(link: &str, seed: u32) -> Result<Option<Setup>, BadPart> {
    let mut setup = Setup { mode: Mode::Descent(Rank::Open), ..Setup::new(seed) };
    let mut is_descent = false;
    for part in link.to_lowercase().split(['#', '?', '&']) {
        let (name, value) = part.split_once('=').unwrap_or((part, ""));
        let bad = || BadPart(part.chars().take(40).collect());
        match name {
            "seed" => setup.seed = value.parse().map_err(|_| bad())?,
            "class" => {
                let class = Class::ALL.iter().find(|&&it| name_of(it) == value);
                setup.class = *class.ok_or_else(bad)?;
            }
            "rank" => {
                let rank = value.parse::<u8>().ok().and_then(|it| it.try_into().ok());
                setup.mode = Mode::Descent(rank.ok_or_else(bad)?);
            }
            _ => continue,
        }
        is_descent = true;
    }
    Ok(is_descent.then_some(setup))
}
