//! Puts events into words.

use super::alarms::alarm_words;
use super::devices::device_words;
use super::dilemmas::{lot_words, shift_words};
use super::fight_events::fight_words;
use super::log::Entry;
use super::tasks::point_of;
use super::wording::{bout_verdict, carry_words, site_name};
use crate::content::{Colour, Item, LOT_FIGHTS, Service, TextKey, key};
use crate::rules::{Event, Game, Need, Phase, Refusal};
use crate::text::{Message, Text, msg};
use crate::world::World;

pub type Sentence = heapless::String<256>;

const PLAIN: Colour = Colour::Silver;
const GOOD: Colour = Colour::Lime;
const GAIN: Colour = Colour::Yellow;
const WARNING: Colour = Colour::Orange;
const HARM: Colour = Colour::Red;
const STORY: Colour = Colour::Violet;
const NEWS: Colour = Colour::Sky;

pub fn narrate(entry: Entry, text: Text, game: &Game, world: &World) -> (Sentence, Colour) {
    let event = match entry {
        Entry::Note(note) => return (text.format(note), NEWS),
        Entry::Hunted { enemy, done, needed } => {
            let (enemy, done, needed) = (enemy.info().name, done.into(), needed.into());
            return (text.format(msg::TaskKill { enemy, done, needed }), STORY);
        }
        Entry::Sighted { enemy, bearing, steps } => {
            let (enemy, point, steps) = (enemy.info().name, point_of(bearing).1, steps.into());
            return (text.format(msg::JourneySighted { enemy, point, steps }), WARNING);
        }
        Entry::Event(event) => event,
    };
    let gender = game.hero.gender;
    let place = match event {
        Event::Reached(id) | Event::Entered(id) | Event::Sailed { to: id, .. } => world.site(id),
        Event::FestivalBegan(id) | Event::StageDone(id) => world.site(id),
        Event::Invaded(id) | Event::Freed(id) | Event::Relieved(id) => world.site(id),
        _ => None,
    };
    let place = &place.map(|site| site_name(text, game.seed, site)).unwrap_or_default();
    let name = |item: Item| item.info().name;
    let (message, colour): (Message, Colour) = match event {
        Event::Refused(refusal) => (refusal_words(refusal).into(), PLAIN),
        Event::Met(_)
        | Event::Decided { .. }
        | Event::Read(_)
        | Event::ReadBoard
        | Event::FoundRift
        | Event::FoundStairs(_)
        | Event::FoundRuneDoor(_) => {
            debug_assert!(entry.is_silent(), "the history would show an empty row");
            return (Sentence::new(), PLAIN);
        }
        Event::Reached(_) => (msg::LogReached { place }.into(), NEWS),
        // The log has just named any site that is entered on purpose.
        Event::Entered(id) if !world.site(id).is_some_and(|site| site.kind.is_cave()) => {
            (key::LOG_WENT_IN.into(), NEWS)
        }
        Event::Entered(_) => (msg::LogEntered { place }.into(), NEWS),
        Event::CameTooSoon => (key::LOG_TOO_SOON.into(), HARM),
        Event::Sailed { worked: true, .. } => (msg::LogWorkedPassage { place }.into(), WARNING),
        Event::Sailed { paid, .. } => (msg::LogSailed { place, gold: paid as i32 }.into(), NEWS),
        Event::Felt(words) => (words.into(), GOOD),
        Event::Hunted(animal) => (msg::LogHunted { animal: animal.info().name }.into(), PLAIN),
        Event::CaughtNothing => (key::LOG_NO_BITE.into(), PLAIN),
        Event::LeftOnGround(item) => (msg::LogLeft { item: name(item) }.into(), WARNING),
        Event::Dropped(item) => (msg::LogDropped { item: name(item) }.into(), PLAIN),
        Event::PileSold(item, gold) => {
            (msg::LogPileSold { item: name(item), gold: gold as i32 }.into(), GAIN)
        }
        Event::Sold(item, gold) => {
            (msg::LogSold { item: name(item), gold: gold as i32 }.into(), GAIN)
        }
        Event::OpenedChest { gold } => (msg::LogChest { gold: gold as i32 }.into(), GAIN),
        Event::Device(event) => device_words(event),
        Event::FoundKey => (key::LOG_KEY.into(), GAIN),
        Event::Unlocked => (key::LOG_UNLOCKED.into(), GOOD),
        Event::FoundPassage => (key::LOG_PASSAGE.into(), GOOD),
        Event::FoundNothing => (key::LOG_SEARCHED.into(), PLAIN),
        Event::Served(service) => (service_words(service).into(), GOOD),
        Event::LandRevealed => (key::LOG_SCOUTED.into(), NEWS),
        Event::SideQuestFulfilled => (key::LOG_ERRAND_DONE.into(), STORY),
        Event::Rewarded { xp, gold } => {
            (msg::LogRewarded { xp: xp as i32, gold: gold as i32 }.into(), GAIN)
        }
        Event::Reputation(faction, change) => {
            let (faction, points) = (faction.info().name, change.unsigned_abs().into());
            match change > 0 {
                true => (msg::LogFavourWon { faction, points }.into(), GOOD),
                false => (msg::LogFavourLost { faction, points }.into(), WARNING),
            }
        }
        Event::NewStanding(faction, standing) => {
            let (faction, standing) = (faction.info().name, standing.name());
            (msg::LogStanding { faction, standing }.into(), STORY)
        }
        Event::StormBroke => (key::LOG_STORM.into(), NEWS),
        Event::StormPassed => (key::LOG_CALM.into(), NEWS),
        Event::FestivalBegan(_) => (msg::LogFestival { place }.into(), NEWS),
        Event::Invaded(_) => (msg::LogInvaded { place }.into(), HARM),
        Event::Freed(_) => (msg::LogFreed { place }.into(), STORY),
        Event::Relieved(_) => (msg::LogRelieved { place }.into(), NEWS),
        Event::StageDone(_) => (msg::LogStage { place }.into(), STORY),
        Event::TimedQuestDone => (key::LOG_VENTURE_DONE.into(), STORY),
        Event::TimedQuestFailed(kind) => (kind.info().failure.into(), HARM),
        Event::BoutEnded(end) => {
            let (words, colour) = bout_verdict(end);
            (words.into(), colour)
        }
        Event::Faced(dilemma) => (dilemma.info().words.into(), STORY),
        Event::Shifted(figure, by) => shift_words(figure, by),
        Event::GaveUp(thing) => (msg::StakeGive { thing }.into(), WARNING),
        Event::Fated(condition) => lot_words(condition, LOT_FIGHTS),
        Event::Mapped => (key::LOG_MAPPED.into(), NEWS),
        Event::HeardOfTwist(boss, twist) => {
            let (enemy, twist) = (boss.info().name, twist.info().name);
            (msg::LogHeardOfTwist { enemy, twist }.into(), STORY)
        }
        Event::Sworn => (key::LOG_SWORN.into(), STORY),
        Event::HeardPlea(kingdom) => (msg::LogPlea { kingdom: kingdom.name() }.into(), STORY),
        Event::Pledged(kingdom) => (msg::LogPledged { kingdom: kingdom.name() }.into(), STORY),
        Event::United => (key::LOG_UNITED.into(), STORY),
        Event::FoundShard => (key::LOG_SHARD.into(), STORY),
        Event::NameSpoken { damage } => (msg::LogName { damage: damage.into() }.into(), STORY),
        Event::BrokeSeal => (key::LOG_SEAL_BROKEN.into(), NEWS),
        Event::EmptiedVault => (key::LOG_VAULT_EMPTIED.into(), STORY),
        Event::SealedRift => (key::LOG_RIFT_SEALED.into(), STORY),
        Event::Won if game.descent.is_some() => (key::LOG_DESCENT_WON.into(), STORY),
        Event::Won => (key::LOG_WON.into(), STORY),
        Event::Descended { depth, way } => {
            (msg::LogDescended { depth: depth.into(), way: way.info().name }.into(), STORY)
        }
        Event::Unbarred => (key::LOG_UNBARRED.into(), STORY),
        Event::PhaseBegan(phase) => (phase_words(phase).into(), NEWS),
        Event::RunningLow(Need::Energy) => (key::LOG_HUNGRY.into(), WARNING),
        Event::RunningLow(Need::Hydration) => (key::LOG_THIRSTY.into(), WARNING),
        Event::RanOut(Need::Energy) => (key::LOG_STARVING.into(), HARM),
        Event::RanOut(Need::Hydration) => (key::LOG_PARCHED.into(), HARM),
        Event::Rested => (key::LOG_RESTED.into(), GOOD),
        Event::Used(item) => (msg::LogUsed { item: name(item) }.into(), GOOD),
        Event::Equipped(item) => (msg::LogEquipped { item: name(item) }.into(), GOOD),
        Event::Carried(carry) => {
            let (words, colour) = carry_words(carry);
            (words.into(), colour)
        }
        Event::Got(item, count) => {
            (msg::LogGot { item: name(item), count: count.into() }.into(), GAIN)
        }
        Event::SawTracks => (key::LOG_TRACKS.into(), PLAIN),
        Event::Stalked => (key::LOG_STALKED.into(), WARNING),
        Event::Scattered(enemy) => (msg::LogScattered { enemy: enemy.info().name }.into(), PLAIN),
        Event::NestCleared => (key::LOG_NEST_CLEARED.into(), GOOD),
        Event::Alarm(enemy, alarm) => alarm_words(enemy, alarm),
        Event::NoiseHeard => (key::LOG_NOISE_HEARD.into(), WARNING),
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
        Event::InFight(enemy, event) => fight_words(enemy, event),
        Event::Cast(spell) => (msg::LogCast { spell: spell.info().name }.into(), Colour::Cyan),
        Event::TalentDue => (key::LOG_TALENT_DUE.into(), GAIN),
        Event::RelicDue => (key::LOG_RELIC_DUE.into(), GAIN),
        Event::Gained(perk) => (msg::LogGained { perk: perk.name() }.into(), GOOD),
        Event::SoldRelic => {
            let gold = crate::content::UNWANTED_RELIC_GOLD as i32;
            (msg::LogRelicSold { gold }.into(), GAIN)
        }
        Event::Learnt(spell) => (msg::LogLearnt { spell: spell.info().name }.into(), STORY),
        Event::VeilLifted => (key::LOG_VEIL_LIFTED.into(), WARNING),
        Event::Concluded(ending) => (ending.info().title.into(), STORY),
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

fn service_words(service: Service) -> TextKey {
    match service {
        Service::Lodging => key::LOG_LODGED,
        Service::Blessing => key::LOG_BLESSED,
        Service::SharpenWeapon => key::LOG_SHARPENED,
        Service::TemperArmour => key::LOG_TEMPERED,
        Service::Brand(_) => key::LOG_BRANDED,
        Service::Recruit(_) => key::LOG_RECRUITED,
        Service::Arena => key::LOG_ARENA,
        Service::Amends(_) => key::LOG_AMENDS,
        _ => key::LOG_ERRAND_TAKEN,
    }
}

pub fn refusal_words(refusal: Refusal) -> TextKey {
    match refusal {
        Refusal::NotNow | Refusal::Blocked => key::REFUSED_NOT_NOW,
        Refusal::Barred => key::REFUSED_BARRED,
        Refusal::TooWeak => key::REFUSED_TOO_WEAK,
        Refusal::Jammed => key::REFUSED_JAMMED,
        Refusal::Locked => key::REFUSED_LOCKED,
        Refusal::ChestEmpty => key::REFUSED_CHEST_EMPTY,
        Refusal::NoWaterToFish => key::REFUSED_NO_WATER,
        Refusal::Undecided => key::REFUSED_UNDECIDED,
        Refusal::NoRoute => key::REFUSED_NO_ROUTE,
        Refusal::OnlyOutdoors => key::REFUSED_ONLY_OUTDOORS,
        Refusal::MissingMaterials => key::REFUSED_MATERIALS,
        Refusal::NotEnoughGold => key::REFUSED_GOLD,
        Refusal::ForgedEnough => key::REFUSED_FORGED,
        Refusal::DeepWater => key::REFUSED_DEEP_WATER,
        Refusal::EmptySlot => key::REFUSED_EMPTY_SLOT,
        Refusal::NoNeed => key::REFUSED_NO_NEED,
        Refusal::OnlyInFights => key::REFUSED_ONLY_IN_FIGHTS,
        Refusal::OnlyForCrafting => key::REFUSED_ONLY_FOR_CRAFTING,
        Refusal::NotEnoughMp => key::REFUSED_MP,
        Refusal::SkillNotReady => key::REFUSED_COOLDOWN,
        Refusal::NoEscape => key::REFUSED_NO_ESCAPE,
        Refusal::NoMark => key::REFUSED_NO_MARK,
        Refusal::NoFood => key::REFUSED_NO_FOOD,
        Refusal::NoDraughts => key::REFUSED_NO_DRAUGHTS,
        Refusal::Storm => key::REFUSED_STORM,
        Refusal::Shunned => key::REFUSED_SHUNNED,
        Refusal::Untrusted => key::REFUSED_UNTRUSTED,
        Refusal::Stunned => key::REFUSED_STUNNED,
        Refusal::UnknownSpell => key::REFUSED_UNKNOWN_SPELL,
        Refusal::NotInFights => key::REFUSED_IN_FIGHTS,
        Refusal::MissingShards => key::REFUSED_SHARDS,
        Refusal::Unarmed => key::REFUSED_UNARMED,
        Refusal::HandsFull => key::REFUSED_HANDS_FULL,
        Refusal::WeaponDrawn => key::REFUSED_WEAPON_DRAWN,
        Refusal::InventoryFull => key::REFUSED_PACK_FULL,
    }
}
