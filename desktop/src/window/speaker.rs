//! Plays the game's tunes. The audio device is open only around them, and may be missing.

use std::time::{Duration, Instant};

use caldoria_core::Note;
use caldoria_shell::sound::{SAMPLES_PER_SECOND, samples};
use sdl2::Sdl;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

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
