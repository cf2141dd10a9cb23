//! Which choice to make in a dilemma: each stake that the screen shows has a worth in gold.

use caldoria_core::content::{Dilemma, Figure, Stake, Stakes};
use caldoria_core::rules::{Command, Game, Maps, Verdict};

/// The best of those that are open.
pub fn choose(dilemma: Dilemma, game: &Game, maps: &Maps) -> Option<Command> {
    let choices = (0..).zip(dilemma.choices());
    let open = choices.filter(|&(choice, _)| game.bar_to(dilemma, usize::from(choice)).is_none());
    open.max_by_key(|(_, stakes)| worth_of_all(stakes, game, maps))
        .map(|best| Command::Decide(best.0))
}

fn worth_of_all(stakes: &Stakes, game: &Game, maps: &Maps) -> i32 {
    let gamble = stakes.gamble().map_or(0, |(chance, prize, forfeit)| {
        let chance = i32::from(chance);
        (chance * worth(prize, game, maps) + (100 - chance) * worth(forfeit, game, maps)) / 100
    });
    stakes.sure().iter().map(|&stake| worth(stake, game, maps)).sum::<i32>() + gamble
}

fn worth(stake: Stake, game: &Game, maps: &Maps) -> i32 {
    let relic = if game.build.relics.is_full() { 30 } else { 80 };
    let price = || stake.item().map_or(0, |item| i32::from(item.info().price));
    match stake {
        Stake::Nothing | Stake::Odds(_) => 0,
        Stake::Shift(figure, by) => worth_of_shift(figure, by, game),
        Stake::Get(_) => price() / 2,
        Stake::Pay(_) => -price(),
        Stake::Chest => 18,
        Stake::RichChest => 50,
        Stake::Relic => relic,
        Stake::GiveRelic => -110,
        Stake::Please(_) => 12,
        // One who is distrusted pays more, and one who is hated is not served.
        Stake::Offend(faction) if game.reputation(faction) < -10 => -60,
        Stake::Offend(_) => -20,
        Stake::Lot(condition) if condition.info().is_harmful => -35,
        Stake::Lot(_) => 20,
        // It has the whole map, and reads a twist from the preview.
        Stake::Reveal | Stake::Rumour => 3,
        Stake::Hope(_) => 45,
        Stake::Dread(_) => -30,
        Stake::Fight(_) | Stake::Elite(_) => {
            let Some(foe) = game.foe_at_stake(stake) else { return 0 };
            let spoils = if foe.is_elite() { 25 + relic } else { 20 };
            match game.verdict_on(foe, maps) {
                Verdict::Trivial | Verdict::Easy => spoils - 10,
                Verdict::Fair => spoils - 35,
                Verdict::Dangerous => spoils - 130,
                Verdict::Deadly => -500,
            }
        }
    }
}

fn worth_of_shift(figure: Figure, by: i8, game: &Game) -> i32 {
    let (hero, most, points) = (&game.hero, game.hero.stats(), game.shift_of(figure, by));
    // What a reserve is worth at each level: its last points are the dearest.
    let reserve = |held: u16, most: u16, whole: i32| {
        let value = |held: i32| {
            let lacking = 100 - held * 100 / i32::from(most.max(1));
            -whole * (lacking * 100 + 2 * lacking * lacking) / 30_000
        };
        value(i32::from(held) + points) - value(held.into())
    };
    match figure {
        // A coin is worth less in a full purse.
        Figure::Gold => points * 200 / (200 + hero.gold.min(2000) as i32),
        Figure::Hp => reserve(hero.hp, most.hp, if game.visit.is_some() { 110 } else { 80 }),
        Figure::Mp => reserve(hero.mp, most.mp, 30 * i32::from(most.mp) / i32::from(most.hp)),
        Figure::Energy => reserve(hero.energy, 100, 35),
        Figure::Hydration => reserve(hero.hydration, 100, 35),
        Figure::Xp => i32::from(by) * 4 / 5,
        Figure::MaxHp => points * 9,
        Figure::Attack | Figure::Defence => points * 55,
    }
}
