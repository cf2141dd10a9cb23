//! Plays the game's tunes. The audio device is open only meanwhile.

use std::time::Duration;

use caldoria_core::Note;
use caldoria_shell::sound::{SAMPLES_PER_SECOND, samples};
use wasm_bindgen::JsValue;
use web_sys::{AudioBufferSourceNode, AudioContext, AudioScheduledSourceNode};

use super::dom::Timer;

/// So that a run of tunes does not open it for each.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Speaker {
    playing: Option<(AudioContext, AudioBufferSourceNode)>,
    closing: Timer,
}

impl Speaker {
    /// Without a device, the game is silent.
    pub fn play(&mut self, tune: &[Note]) {
        let Ok(length) = self.start(&samples(tune)) else { return };
        self.closing.set(Some(length + LINGER), |page| {
            page.speaker.playing.take().inspect(|(context, _)| _ = context.close());
        });
    }

    fn start(&mut self, samples: &[f32]) -> Result<Duration, JsValue> {
        let context = match self.playing.take() {
            Some((context, old)) => AudioScheduledSourceNode::stop(&old).map(|()| context)?,
            None => AudioContext::new()?,
        };
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLES_PER_SECOND as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        AudioScheduledSourceNode::start(&source)?;
        self.playing = Some((context, source));
        Ok(Duration::from_secs_f64(buffer.duration()))
    }
}
