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
    // The relic that is least missed beside the first on offer is the one that any would replace.
    let (mut best, mut least_missed) = (None::<(Command, f64)>, None);
    let first = game.relic_offer().first().copied();
    for option in options {
        let swap = if let Command::Wear(new, old) = option { Some((new, old)) } else { None };
        if swap.is_some_and(|(new, old)| Some(new) != first && old != least_missed) {
            continue;
        }
        let worth = worth(option, game);
        if best.is_none_or(|best| worth > best.1) {
            (best, least_missed) = (Some((option, worth)), swap.and_then(|it| it.1));
        }
    }
    best.map(|best| best.0)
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
    spar(&game) / f64::from(stats.hp) + bonus
}

/// Two bands and a boss. They change as the hero grows.
fn partners(game: &Game) -> impl Iterator<Item = Foe> {
    let level = game.hero.level;
    let turn = usize::from(level / 2) + game.seed as usize % 64;
    let band = move |size: usize| {
        let suits = |band: &&Band| band.members().len() == size && !band.head().is_boss();
        Some(Foe::heading(*Band::ALL.iter().filter(suits).cycle().nth(turn)?, level))
    };
    band(3).into_iter().chain([Foe::new(BOSSES[turn % BOSSES.len()], level + 1)]).chain(band(2))
}

/// Many talents reward a move that is poor by itself, so each is also tried as a refrain. The one
/// that does best against the first partner is kept for the others.
fn spar(game: &Game) -> f64 {
    let moves = [Move::Guard, Move::Attack].into_iter().chain(spells(game).take(2));
    let (mut refrains, mut sum) = (Vec::from_iter(moves), 0.0);
    for foe in partners(game) {
        let (fight, mut game) = (Fight::against(foe, None), game.clone());
        // What helps a hero in trouble must have its chance to show.
        game.hero.hp -= if foe.kind.is_boss() { game.hero.hp / 3 } else { 0 };
        let mut foresight = Foresight::new(&fight, &game);
        let plain = foresight.sparring(&fight, None);
        let tries = refrains.iter().map(|&it| (it, foresight.sparring(&fight, Some(it))));
        let best = tries.max_by(|one, other| one.1.total_cmp(&other.1));
        sum += best.map_or(plain, |best| best.1.max(plain));
        refrains = Vec::from_iter(best.map(|best| best.0));
    }
    sum
}
