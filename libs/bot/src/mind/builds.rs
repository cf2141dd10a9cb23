//! Which talent to learn and which relics to wear: each is tried in a few imagined fights, with all
//! that the hero already has.

use caldoria_core::content::{Band, Enemy, Path, Relic};
use caldoria_core::rules::{Command, Fight, Foe, Game, Move};

use super::foresight::{Foresight, spells};

/// One is sparred with at each level.
const BOSSES: [Enemy; 4] = [Enemy::Sphinx, Enemy::SandWyrm, Enemy::BarrowKing, Enemy::HollowStag];
/// A relic is changed only for one that is better by this share of the hero's hit points.
const LEAST_GAIN: f64 = 0.02;

/// Every way to settle the first choice that waits.
pub fn options(game: &Game) -> Vec<Command> {
    let talents = game.talent_offer();
    if !talents.is_empty() {
        return talents.into_iter().map(Command::Learn).collect();
    }
    let worn = &game.build.relics;
    let places: Vec<Option<Relic>> =
        if worn.is_full() { worn.iter().copied().map(Some).collect() } else { vec![None] };
    let offer = game.relic_offer();
    let wearings = offer.iter().flat_map(|&new| places.iter().map(move |&old| (new, old)));
    wearings.map(|(new, old)| Command::Wear(new, old)).chain([Command::LeaveRelics]).collect()
}

/// A talent of the `favoured` path is taken whenever there is one.
pub fn choose(game: &Game, favoured: Option<Path>) -> Option<Command> {
    let options = options(game);
    let is_favoured = |it: &&Command| matches!(it, Command::Learn(talent) if Some(talent.info().path) == favoured);
    if let Some(&talent) = options.iter().find(is_favoured) {
        return Some(talent);
    }
    let weighed = options.into_iter().map(|option| (option, worth(option, game)));
    weighed.max_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0)
}

fn worth(option: Command, game: &Game) -> f64 {
    let mut game = game.clone();
    let build = &mut game.build;
    let mut bonus = 0.0;
    match option {
        Command::Learn(talent) => _ = build.talents.push(talent),
        Command::Wear(new, old) => {
            build.relics.retain(|&it| Some(it) != old);
            build.relics.push(new).ok();
        }
        _ if build.relics.is_full() => bonus = LEAST_GAIN,
        _ => bonus = -LEAST_GAIN,
    }
    let stats = game.hero.stats();
    (game.hero.hp, game.hero.mp, game.fight) = (stats.hp, stats.mp, None);
    let fights = partners(&game).map(|(foe, weight)| weight * spar(foe, &game));
    fights.sum::<f64>() / f64::from(stats.hp) + bonus
}

/// A boss and two bands, with how much each counts. They change as the hero grows.
fn partners(game: &Game) -> impl Iterator<Item = (Foe, f64)> {
    let level = game.hero.level;
    let turn = usize::from(level / 2) + game.seed as usize % 64;
    let band = move |size: usize| {
        let suits = |band: &&Band| band.members().len() == size && !band.head().is_boss();
        let band = Band::ALL.iter().filter(suits).cycle().nth(turn)?;
        Some((Foe::heading(*band, level), 1.0))
    };
    let boss = (Foe::new(BOSSES[turn % BOSSES.len()], level), 1.0);
    [boss].into_iter().chain(band(2)).chain(band(3))
}

/// Many talents reward a move that is poor by itself, so each is also tried as a refrain.
fn spar(foe: Foe, game: &Game) -> f64 {
    let fight = Fight::against(foe, None);
    let mut foresight = Foresight::new(&fight, game);
    let refrains = [Move::Guard, Move::Attack].into_iter().chain(spells(game).take(2));
    let worths = refrains.map(Some).chain([None]).map(|it| foresight.sparring(&fight, it));
    worths.fold(f64::MIN, f64::max)
}
