//! Puts events into words.

use super::log::Entry;
use super::wording::site_name;
use crate::content::{Colour, TextKey, key};
use crate::rules::{Event, Game, Need, Phase, Refusal};
use crate::text::{Message, Text, msg};
use crate::world::World;

pub type Sentence = heapless::String<256>;

const PLAIN: Colour = Colour::Silver;
const GOOD: Colour = Colour::Lime;
const GAIN: Colour = Colour::Yellow;
const WARNING: Colour = Colour::Orange;
const HARM: Colour = Colour::Red;
const NEWS: Colour = Colour::Sky;

pub fn narrate(entry: Entry, text: Text, game: &Game, world: &World) -> (Sentence, Colour) {
    let event = match entry {
        Entry::Note(note) => return (text.format(note), NEWS),
        Entry::Event(event) => event,
    };
    let gender = game.hero.gender;
    let place;
    let (message, colour): (Message, Colour) = match event {
        Event::Refused(refusal) => (refusal_words(refusal).into(), PLAIN),
        Event::Reached(id) => {
            place = world.site(id).map(|site| site_name(text, game.seed, site)).unwrap_or_default();
            (msg::LogReached { place: &place }.into(), NEWS)
        }
        Event::PhaseBegan(phase) => (phase_words(phase).into(), NEWS),
        Event::RunningLow(Need::Energy) => (key::LOG_HUNGRY.into(), WARNING),
        Event::RunningLow(Need::Hydration) => (key::LOG_THIRSTY.into(), WARNING),
        Event::RanOut(Need::Energy) => (key::LOG_STARVING.into(), HARM),
        Event::RanOut(Need::Hydration) => (key::LOG_PARCHED.into(), HARM),
        Event::DrankFromRiver => (key::LOG_RIVER.into(), GOOD),
        Event::Rested => (key::LOG_RESTED.into(), GOOD),
        Event::Used(item) => (msg::LogUsed { item: item.info().name }.into(), GOOD),
        Event::Equipped(item) => (msg::LogEquipped { item: item.info().name }.into(), GOOD),
        Event::Got(item, count) => {
            (msg::LogGot { item: item.info().name, count: count.into() }.into(), GAIN)
        }
        Event::FightBegan(enemy) => (msg::LogFight { enemy: enemy.info().name }.into(), WARNING),
        Event::Struck { with: None, damage } => {
            (msg::LogStruck { damage: damage.into() }.into(), Colour::White)
        }
        Event::Struck { with: Some(means), damage } => {
            (msg::LogStruckWith { means, damage: damage.into() }.into(), Colour::Cyan)
        }
        Event::Hurt { enemy, damage, heavy } => {
            let (enemy, damage) = (enemy.info().name, damage.into());
            match heavy {
                true => (msg::LogHurtBadly { enemy, damage }.into(), HARM),
                false => (msg::LogHurt { enemy, damage }.into(), Colour::Pink),
            }
        }
        Event::Escaped => (key::LOG_ESCAPED.into(), PLAIN),
        Event::FailedToEscape => (key::LOG_CORNERED.into(), WARNING),
        Event::Slew { enemy, xp, gold } => (
            msg::LogSlew { enemy: enemy.info().name, xp: xp as i32, gold: gold as i32 }.into(),
            GAIN,
        ),
        Event::LevelledUp(level) => (msg::LogLevel { level: level.into() }.into(), GOOD),
        Event::Died => (msg::LogDied { gender }.into(), HARM),
        Event::WokeInSafety => (msg::LogWoke { gender }.into(), NEWS),
    };
    (text.format(message), colour)
}

fn phase_words(phase: Phase) -> TextKey {
    match phase {
        Phase::Dawn => key::LOG_DAWN,
        Phase::Day => key::LOG_DAY,
        Phase::Dusk => key::LOG_DUSK,
        Phase::Night => key::LOG_NIGHT,
    }
}

fn refusal_words(refusal: Refusal) -> TextKey {
    match refusal {
        Refusal::NotNow => key::REFUSED_NOT_NOW,
        Refusal::DeepWater => key::REFUSED_DEEP_WATER,
        Refusal::EmptySlot => key::REFUSED_EMPTY_SLOT,
        Refusal::NoNeed => key::REFUSED_NO_NEED,
        Refusal::OnlyInFights => key::REFUSED_ONLY_IN_FIGHTS,
        Refusal::OnlyForCrafting => key::REFUSED_ONLY_FOR_CRAFTING,
        Refusal::NotEnoughMp => key::REFUSED_MP,
        Refusal::SkillNotReady => key::REFUSED_COOLDOWN,
        Refusal::NoEscape => key::REFUSED_NO_ESCAPE,
        Refusal::PackFull => key::REFUSED_PACK_FULL,
    }
}
