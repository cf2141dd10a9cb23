//! Plays the game's tunes. The audio device is open only around them, and may be missing.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use caldoria_core::Note;
use sdl2::Sdl;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

use crate::live::TICKS_PER_SECOND;

const SAMPLES_PER_SECOND: u32 = 48_000;
const VOLUME: f32 = 0.08;
/// The higher this is, the squarer the wave.
const SHARPNESS: f32 = 4.0;
/// Each note fades in and out over this many seconds, or it would click.
const FADE: f32 = 0.008;
/// An open device keeps a thread awake, so it is closed this long after a tune.
const LINGER: Duration = Duration::from_secs(2);

pub struct Speaker {
    /// Nothing once a device has failed to open.
    sdl: Option<Sdl>,
    /// The device, and when to close it.
    open: Option<(AudioQueue<f32>, Instant)>,
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl: Some(sdl), open: None }
    }

    /// Starts `tune` in place of any other, or closes a device that has fallen silent.
    pub fn attend(&mut self, tune: Option<&[Note]>) {
        if let Some(tune) = tune {
            self.open = self.start(&samples(tune));
            self.sdl.take_if(|_| self.open.is_none());
        }
        self.open.take_if(|(_, until)| *until <= Instant::now());
    }

    /// How long until it needs attending to.
    pub fn patience(&self) -> Option<Duration> {
        self.open.as_ref().map(|(_, until)| until.saturating_duration_since(Instant::now()))
    }

    fn start(&mut self, samples: &[f32]) -> Option<(AudioQueue<f32>, Instant)> {
        let freq = Some(SAMPLES_PER_SECOND.cast_signed());
        let format = AudioSpecDesired { freq, channels: Some(1), samples: Some(1024) };
        let device = match self.open.take() {
            Some((device, _)) => device,
            None => self.sdl.as_ref()?.audio().ok()?.open_queue(None, &format).ok()?,
        };
        device.clear();
        device.queue_audio(samples).ok()?;
        device.resume();
        let length = Duration::from_secs(samples.len() as u64) / SAMPLES_PER_SECOND;
        Some((device, Instant::now() + length + LINGER))
    }
}

/// A square wave with its corners rounded.
fn samples(tune: &[Note]) -> Vec<f32> {
    let seconds = |samples: u32| samples as f32 / SAMPLES_PER_SECOND as f32;
    let sound = |note: &Note| {
        let hertz = 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2();
        let length = u32::from(note.ticks) * SAMPLES_PER_SECOND / TICKS_PER_SECOND;
        (0..length).map(move |index| {
            let loudness = (seconds(index.min(length - index)) / FADE).min(1.0);
            VOLUME * loudness * (SHARPNESS * (TAU * hertz * seconds(index)).sin()).tanh()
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
