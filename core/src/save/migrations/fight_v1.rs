//! Version 1 of the fight's section, which had one enemy. Its type never changes.

use serde::Deserialize;

use crate::rules as live;
use crate::save::SaveError;
use crate::save::stream::Reader;

#[derive(Deserialize)]
struct Fight {
    enemy: u8,
    level: u8,
    wounds: u16,
    actor: Option<u8>,
    opening: bool,
    cooldown: u8,
    might: u16,
    ward: u16,
    stage: u8,
    beat: u8,
    /// The turns left of each condition, by its ID: the hero's, then the enemy's.
    conditions: [[u8; 6]; 2],
    wary: u8,
    stolen: u32,
    mended: u16,
}

#[inline(never)]
pub fn read(input: &mut Reader, slot: &mut Option<live::Fight>) -> Result<(), SaveError> {
    let Some(old) = input.record::<Option<Fight>>()? else { return Ok(()) };
    let kind = old.enemy.try_into().map_err(|_| SaveError::Impossible)?;
    let foe = live::Foe { level: old.level, wounds: old.wounds, ..live::Foe::new(kind, old.level) };
    let fight = slot.insert(live::Fight::against(foe, old.actor));
    fight.opening = old.opening;
    for (combatant, turns) in fight.combatants.iter_mut().zip(old.conditions) {
        for (&condition, turns) in crate::content::Condition::ALL.iter().zip(turns) {
            combatant.conditions.set(condition, turns);
        }
    }
    let [hero, foe, ..] = &mut fight.combatants;
    (hero.cooldown, hero.might, hero.toughness) = (old.cooldown, old.might, old.ward);
    (foe.stage, foe.beat, foe.wary) = (old.stage, old.beat, old.wary);
    (foe.stolen, foe.mended) = (old.stolen, old.mended);
    Ok(())
}
