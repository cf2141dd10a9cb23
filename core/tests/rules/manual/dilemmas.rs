//! Dilemmas, and the twists of bosses.

use caldoria_core::content::{Dilemma, Figure, Gate, Stake, Stakes, Twist};
use caldoria_core::text::{Text, msg};
use caldoria_core::{BUILT_IN_ASSETS, Language};

use super::{list, name, say, table};

pub fn dilemmas() -> String {
    let rows = Dilemma::ALL.iter().map(|dilemma| {
        let info = dilemma.info();
        let sequel = if info.is_sequel { ", as a sequel" } else { "" };
        let choice = |index: usize| dilemma.choices().get(index).map(stakes).unwrap_or_default();
        let (setting, third) =
            (format!("{:?}{sequel}", info.setting), gate(info.third) + &choice(2));
        row![say(info.words), setting, choice(0), choice(1), third]
    });
    table("Dilemma | Where | First choice | Second | Third", rows)
}

fn gate(gate: Gate) -> String {
    let words = match gate {
        Gate::Anyone | Gate::Nobody => return String::new(),
        Gate::Only(class) => say(class.info().name),
        Gate::Follows(path) => format!("{} talent", say(path.info().name)),
        Gate::Talents(count) => format!("{count} talents"),
        Gate::Brings(condition) => format!("Source of {}", say(condition.info().name)),
        Gate::AnyRelic => "Relic".to_owned(),
        Gate::CursedRelic => "Cursed relic".to_owned(),
        Gate::FriendOf(faction) => format!("Liked by {}", say(faction.info().name)),
    };
    format!("*{words}:* ")
}

fn stakes(stakes: &Stakes) -> String {
    let gamble = stakes.gamble().map(|(chance, prize, forfeit)| {
        format!("{chance}% {}, else {}", stake(prize), stake(forfeit))
    });
    let words = list(stakes.sure().iter().map(|&it| stake(it)).chain(gamble));
    if words.is_empty() { stake(Stake::Nothing) } else { words }
}

fn stake(stake: Stake) -> String {
    let item = || stake.item().map(|it| name(&it)).unwrap_or_default();
    match stake {
        Stake::Nothing | Stake::Odds(_) => "nothing".to_owned(),
        Stake::Shift(figure, by) => format!("{by:+}{}", unit(figure)),
        Stake::Get(_) => item(),
        Stake::Pay(_) => format!("-1 {}", item()),
        Stake::Chest => "chest".to_owned(),
        Stake::RichChest => "rich chest".to_owned(),
        Stake::Relic => "relic".to_owned(),
        Stake::GiveRelic => "-1 relic".to_owned(),
        Stake::Please(faction) => format!("pleases {}", say(faction.info().name)),
        Stake::Offend(faction) => format!("offends {}", say(faction.info().name)),
        Stake::Lot(condition) => say(condition.info().name),
        Stake::Reveal => "map".to_owned(),
        Stake::Rumour => "a twist".to_owned(),
        Stake::Hope(sequel) | Stake::Dread(sequel) => format!("→ {}", say(sequel.info().words)),
        Stake::Fight(band) => format!("fight {}", say(band.info().name)),
        Stake::Elite(enemy) => format!("fight an elite {}", say(enemy.info().name)),
    }
}

fn unit(figure: Figure) -> &'static str {
    match figure {
        Figure::Gold => " gold",
        Figure::Hp => "% HP",
        Figure::Mp => "% MP",
        Figure::Energy => " EN",
        Figure::Hydration => " HY",
        Figure::Xp => "% XP",
        Figure::MaxHp => " max HP",
        Figure::Attack => " ATK",
        Figure::Defence => " DEF",
    }
}

pub fn twists() -> String {
    let text = Text::new(&BUILT_IN_ASSETS, Language::ENGLISH);
    let rows = Twist::ALL.iter().map(|twist| {
        let words = text.format::<200>(msg::BossRule { twist: twist.info().name });
        words.split(": ").map(str::to_owned).collect()
    });
    table("Twist | Rule", rows)
}
