//! What traps, mechanisms and prizes do, in words.

use crate::content::{Colour, Device, FOE_HARM, FOE_HOLD, Nature, Working, key};
use crate::rules::{DeviceEvent, Game};
use crate::text::{Message, msg};

pub fn device_words(event: DeviceEvent) -> (Message<'static>, Colour) {
    match event {
        DeviceEvent::Sprung(tile) => {
            (msg::LogTrapSprung { trap: tile.info().name }.into(), Colour::Red)
        }
        DeviceEvent::Wounded(damage) => {
            (msg::LogTrapWound { damage: damage.into() }.into(), Colour::Pink)
        }
        DeviceEvent::Ailing(condition) => {
            (msg::LogTrapAilment { condition: condition.info().name }.into(), Colour::Orange)
        }
        DeviceEvent::Caught(enemy, tile) => {
            let (trap, enemy) = (tile.info().name, enemy.info().name);
            (msg::LogTrapCaught { trap, enemy }.into(), Colour::Lime)
        }
        DeviceEvent::FoeWounded(enemy, damage) => {
            let (enemy, damage) = (enemy.info().name, damage.into());
            (msg::LogTrapFoeWound { enemy, damage }.into(), Colour::White)
        }
        DeviceEvent::Paid(gold) => (msg::LogTollPaid { gold: gold.into() }.into(), Colour::Silver),
        DeviceEvent::Found(gold) => {
            (msg::LogPrizeGold { gold: gold.into() }.into(), Colour::Yellow)
        }
        DeviceEvent::Said(words) => (words.into(), Colour::Sand),
        DeviceEvent::Entered(room) => {
            (msg::LogSetPiece { room: room.info().name }.into(), Colour::Violet)
        }
    }
}

/// The figures of one thing that a device does, unless its description says all.
pub fn working_words(
    working: Working,
    device: &Device,
    game: &Game,
) -> Option<(Message<'static>, Colour)> {
    let damage = game.harm_of(device).into();
    let cost: Message = match working {
        Working::Wound(_) if device.nature == Nature::Prize => msg::LookTrapPrice { damage }.into(),
        Working::Wound(share) => {
            msg::LookTrapWound { damage, percent: (share * FOE_HARM).into() }.into()
        }
        Working::Ail(condition) => msg::LookTrapAilment { condition: condition.info().name }.into(),
        Working::Hold(turns) => {
            msg::LookTrapHold { turns: turns.into(), longer: (turns * FOE_HOLD).into() }.into()
        }
        Working::Lull(turns) => msg::LookTrapLull { turns: turns.into() }.into(),
        Working::Drain => key::LOOK_TRAP_DRAIN.into(),
        Working::Noise(steps) => msg::LookTrapNoise { steps: steps.into() }.into(),
        Working::Risk(percent) => msg::LookTrapRisk { percent: percent.into() }.into(),
        Working::Toll(gold) => msg::LookPrizeToll { gold: gold.into() }.into(),
        _ => return gain_words(working).map(|words| (words, Colour::Lime)),
    };
    Some((cost, Colour::Orange))
}

fn gain_words(working: Working) -> Option<Message<'static>> {
    Some(match working {
        Working::Coins(gold) => msg::LookPrizeGold { gold: gold.into() }.into(),
        Working::Relic => key::LOOK_PRIZE_RELIC.into(),
        Working::Loot => key::LOOK_PRIZE_LOOT.into(),
        Working::Mend => key::LOOK_PRIZE_MEND.into(),
        _ => return None,
    })
}
