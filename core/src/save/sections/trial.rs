//! The maze or vault that is under way. Its bytes are made, and checked, by `trials/under_way.rs`.

use core::ops::Range;

use super::{Source, Target};
use crate::save::SaveError;
use crate::save::plausible::ensure;
use crate::save::stream::{BUFFER_BYTES, Reader, Writer};

/// Where they lie in the scratch area: just clear of a stream's buffers.
pub const TRIAL_AREA: Range<usize> = BUFFER_BYTES..BUFFER_BYTES + 384 + 8192;

pub fn write(out: &mut Writer, from: &Source) -> Result<(), SaveError> {
    out.record(&from.annex.trial_bytes)?;
    out.bytes(&from.maps.trial[..from.annex.trial_bytes.into()])
}

pub fn read(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    let length: u16 = input.record()?;
    ensure(usize::from(length) <= TRIAL_AREA.len())?;
    for index in 0..length.into() {
        let byte = input.byte()?;
        into.maps.iter_mut().for_each(|maps| maps.trial[index] = byte);
    }
    into.annex.iter_mut().for_each(|annex| annex.trial_bytes = length);
    Ok(())
}
