//! The section that holds the hero's materials.

use super::{Source, Target};
use crate::rules::Stack;
use crate::save::SaveError;
use crate::save::plausible::ensure;
use crate::save::stream::{Reader, Writer};

pub fn write(out: &mut Writer, from: &Source) -> Result<(), SaveError> {
    let mut stacks = from.game.hero.inventory.pouch.stacks();
    out.record(&(stacks.clone().count() as u16))?;
    stacks.try_for_each(|stack| out.record(&stack))
}

pub fn read(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    let pouch = &mut into.game()?.hero.inventory.pouch;
    for _ in 0..input.record::<u16>()? {
        let Stack { item, count } = input.record()?;
        ensure(count > 0 && pouch.add(item, count) == 0)?;
    }
    Ok(())
}
