//! The words for the twists of a fight.

use crate::content::{Colour, Enemy, key};
use crate::rules::{Side, Twist};
use crate::text::{Message, msg};

pub fn twist_words(kind: Enemy, twist: Twist) -> (Message<'static>, Colour) {
    use Colour::{Lime, Orange, Pink, Red, Silver, Violet, White, Yellow};
    use Side::{Foe, Hero};
    let enemy = kind.info().name;
    match twist {
        Twist::Ambushed => (key::TWIST_AMBUSHED.into(), Orange),
        Twist::Guarded => (key::TWIST_GUARDED.into(), White),
        Twist::Vanished => (key::TWIST_VANISHED.into(), Lime),
        Twist::Cured => (key::TWIST_CURED.into(), Lime),
        Twist::Studied => (key::TWIST_STUDIED.into(), Colour::Sky),
        Twist::Began(side, condition) => {
            let (condition, ink) = (condition.info().name, condition.info().colour);
            match side {
                Hero => (msg::TwistHeroUnder { condition }.into(), ink),
                Foe => (msg::TwistFoeUnder { enemy, condition }.into(), ink),
            }
        }
        Twist::Shrugged(Hero, condition) => {
            (msg::TwistHeroShrugs { condition: condition.info().name }.into(), Lime)
        }
        Twist::Shrugged(Foe, condition) => {
            (msg::TwistFoeShrugs { enemy, condition: condition.info().name }.into(), Silver)
        }
        Twist::Suffered(side, condition, hp) => {
            let (condition, hp) = (condition.info().name, hp.into());
            match side {
                Hero => (msg::TwistHeroSuffers { condition, hp }.into(), Pink),
                Foe => (msg::TwistFoeSuffers { enemy, condition, hp }.into(), White),
            }
        }
        Twist::Healed(Hero, hp) => (msg::TwistHeroHeals { hp: hp.into() }.into(), Lime),
        Twist::Healed(Foe, hp) => (msg::TwistFoeHeals { enemy, hp: hp.into() }.into(), Orange),
        Twist::CouldNotHeal => (key::TWIST_NO_HEALING.into(), Lime),
        Twist::Pricked(hp) => (msg::TwistPricked { hp: hp.into() }.into(), Pink),
        Twist::WoundUp => (msg::TwistWindsUp { enemy }.into(), Orange),
        Twist::Smashed(hp) => (msg::TwistSmashes { enemy, hp: hp.into() }.into(), Red),
        Twist::Reeled => (msg::TwistReels { enemy }.into(), Yellow),
        Twist::Sapped(mp) => (msg::TwistSapped { mp: mp.into() }.into(), Pink),
        Twist::Stole(gold) => (msg::TwistSteals { gold: gold.into() }.into(), Orange),
        Twist::Fled => (msg::TwistFlees { enemy }.into(), Orange),
        Twist::GoldRecovered => (key::TWIST_RECOVERED.into(), Yellow),
        Twist::Changed(stage) => {
            (kind.stage(stage).map_or(enemy, |stage| stage.words).into(), Violet)
        }
    }
}
