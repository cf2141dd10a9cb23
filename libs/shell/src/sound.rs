//! The game's tunes as samples, for one channel.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use caldoria_core::Note;
use libm::{exp2f, sinf, tanhf};

use crate::TICKS_PER_SECOND;

pub const SAMPLES_PER_SECOND: u32 = 48_000;
const VOLUME: f32 = 0.08;
/// The higher this is, the squarer the wave.
const SHARPNESS: f32 = 4.0;
/// Each note fades in and out over this many seconds, or it would click.
const FADE: f32 = 0.008;

/// A square wave with its corners rounded.
pub fn samples(tune: &[Note]) -> Vec<f32> {
    let seconds = |samples: u32| samples as f32 / SAMPLES_PER_SECOND as f32;
    let sound = |note: &Note| {
        let hertz = 440.0 * exp2f((f32::from(note.pitch) - 69.0) / 12.0);
        let length = u32::from(note.ticks) * SAMPLES_PER_SECOND / TICKS_PER_SECOND;
        (0..length).map(move |index| {
            let loudness = (seconds(index.min(length - index)) / FADE).min(1.0);
            VOLUME * loudness * tanhf(SHARPNESS * sinf(TAU * hertz * seconds(index)))
        })
    };
    tune.iter().flat_map(sound).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_pitch_and_length_and_end_in_silence() {
        for (pitch, hertz) in [(69, 440), (81, 880), (60, 261)] {
            let second = samples(&[Note { pitch, ticks: 128 }]);
            let falls = second.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
            assert_eq!(second.len(), 48_000);
            assert!(falls.abs_diff(hertz) <= 1, "{falls} Hz");
            assert!(second[47_999].abs() < 0.001);
        }
    }
}
