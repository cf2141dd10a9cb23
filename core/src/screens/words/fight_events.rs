//! The words for what happens in a fight besides plain blows.

use crate::content::{Colour, Condition, Enemy, Side, key};
use crate::rules::FightEvent;
use crate::text::{Message, msg};

pub fn fight_words(kind: Enemy, event: FightEvent) -> (Message<'static>, Colour) {
    use Colour::{Lime, Orange, Pink, Red, Silver, Violet, White, Yellow};
    use Side::{Foe, Hero};
    let enemy = kind.info().name;
    match event {
        FightEvent::Ambushed => (key::TWIST_AMBUSHED.into(), Orange),
        FightEvent::Loosed => (msg::TwistLoosed { enemy }.into(), Orange),
        FightEvent::Guarded => (key::TWIST_GUARDED.into(), White),
        FightEvent::Vanished => (key::TWIST_VANISHED.into(), Lime),
        FightEvent::Cured => (key::TWIST_CURED.into(), Lime),
        FightEvent::Studied => (key::TWIST_STUDIED.into(), Colour::Sky),
        FightEvent::Began(_, Condition::Momentum) => (key::TWIST_MOMENTUM.into(), Lime),
        FightEvent::Began(side, condition) => {
            let (condition, ink) = (condition.info().name, condition.info().colour);
            match side {
                Hero => (msg::TwistHeroUnder { condition }.into(), ink),
                Foe => (msg::TwistFoeUnder { enemy, condition }.into(), ink),
            }
        }
        FightEvent::Shrugged(Hero, condition) => {
            (msg::TwistHeroShrugs { condition: condition.info().name }.into(), Lime)
        }
        FightEvent::Shrugged(Foe, condition) => {
            (msg::TwistFoeShrugs { enemy, condition: condition.info().name }.into(), Silver)
        }
        FightEvent::Suffered(side, condition, hp) => {
            let (condition, hp) = (condition.info().name, hp.into());
            match side {
                Hero => (msg::TwistHeroSuffers { condition, hp }.into(), Pink),
                Foe => (msg::TwistFoeSuffers { enemy, condition, hp }.into(), White),
            }
        }
        FightEvent::Healed(Hero, hp) => (msg::TwistHeroHeals { hp: hp.into() }.into(), Lime),
        FightEvent::Healed(Foe, hp) => (msg::TwistFoeHeals { enemy, hp: hp.into() }.into(), Orange),
        FightEvent::CouldNotHeal => (key::TWIST_NO_HEALING.into(), Lime),
        FightEvent::Pricked(hp) => (msg::TwistPricked { hp: hp.into() }.into(), Pink),
        FightEvent::WoundUp => (msg::TwistWindsUp { enemy }.into(), Orange),
        FightEvent::Smashed(hp) => (msg::TwistSmashes { enemy, hp: hp.into() }.into(), Red),
        FightEvent::Reeled => (msg::TwistReels { enemy }.into(), Yellow),
        FightEvent::Sapped(mp) => (msg::TwistSapped { mp: mp.into() }.into(), Pink),
        FightEvent::Stole(gold) => (msg::TwistSteals { gold: gold.into() }.into(), Orange),
        FightEvent::Fled => (msg::TwistFlees { enemy }.into(), Orange),
        FightEvent::GoldRecovered => (key::TWIST_RECOVERED.into(), Yellow),
        FightEvent::Answered(perk, hp) => {
            (msg::TwistAnswered { perk, enemy, hp: hp.into() }.into(), White)
        }
        FightEvent::Readied(perk) => (msg::TwistReadied { perk }.into(), Lime),
        FightEvent::RegainedMp(perk, mp) => {
            (msg::TwistRegainsMp { perk, mp: mp.into() }.into(), Lime)
        }
        FightEvent::Paid(perk, hp) => (msg::TwistPays { perk, hp: hp.into() }.into(), Pink),
        FightEvent::Outlived => (key::TWIST_OUTLIVED.into(), Yellow),
        FightEvent::Dodged => (msg::TwistDodged { enemy }.into(), Lime),
        FightEvent::Joined => (msg::TwistJoins { enemy }.into(), Orange),
        FightEvent::Explained(rule) => (rule.into(), Colour::Sand),
        FightEvent::Swept(hp) => (msg::TwistSwept { enemy, hp: hp.into() }.into(), White),
        FightEvent::Fell => (msg::TwistFell { enemy }.into(), Yellow),
        FightEvent::Routed => (msg::TwistRouted { enemy }.into(), Yellow),
        FightEvent::Summoned => (msg::TwistSummoned { enemy }.into(), Violet),
        FightEvent::Rose => (msg::TwistRose { enemy }.into(), Violet),
        FightEvent::Roused => (msg::TwistRoused { enemy }.into(), Orange),
        FightEvent::Burst(hp) => (msg::TwistBurst { enemy, hp: hp.into() }.into(), Red),
        FightEvent::Changed(stage) => {
            (kind.stage(stage).map_or(enemy, |stage| stage.words).into(), Violet)
        }
    }
}
