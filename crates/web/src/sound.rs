//! What the player hears: effects on request, and quiet music that is drawn from the level.

use dayseed_core::random::Stream;

use crate::{
    browser::audio::{Audio, Tone, Wave},
    saves::Settings,
};

pub const TICK: &[Tone] = &[Tone::note(Wave::Sine, 660.0, 0.09, 0.12)];
pub const PING: &[Tone] = &[
    Tone::note(Wave::Sine, 1318.5, 0.2, 0.12),
    Tone::note(Wave::Sine, 1760.0, 0.4, 0.1).after(0.1),
];
pub const FANFARE: &[Tone] = &[
    Tone::note(Wave::Triangle, 523.3, 0.25, 0.16).after(0.35),
    Tone::note(Wave::Triangle, 659.3, 0.25, 0.16).after(0.45),
    Tone::note(Wave::Triangle, 784.0, 0.25, 0.16).after(0.55),
    Tone::note(Wave::Triangle, 1046.5, 0.7, 0.18).after(0.65),
];

const BEAT_SECONDS: f64 = 0.3;
const BEATS_PER_CHORD: u32 = 16;
/// The bass notes, in hertz: C, A, F, G. Every note of the scale below suits them all.
const BASS: [f32; 4] = [130.8, 110.0, 87.3, 98.0];
const PENTATONIC: [f32; 5] = [261.6, 293.7, 329.6, 392.0, 440.0];

/// The pitch of a step of the scale that effects and music share, counted from middle C.
pub fn scale(step: u32) -> f32 {
    PENTATONIC[step as usize % 5] * (1 << (step / 5)) as f32
}

#[derive(Default)]
pub struct Sound {
    audio: Option<Audio>,
    beat: u32,
    next_beat_at: f64,
}

impl Sound {
    /// Call on every key press and touch, the only moments at which a browser lets sound start.
    pub fn wake(&mut self, settings: &Settings) {
        match &self.audio {
            Some(audio) => audio.resume(),
            None if settings.effects || settings.music => self.audio = Audio::new().ok(),
            None => {}
        }
    }

    pub fn play(&self, tones: &[Tone], settings: &Settings) {
        if let Some(audio) = self.audio.as_ref().filter(|_| settings.effects) {
            tones.iter().for_each(|&tone| audio.effect(tone));
        }
    }

    /// Call every frame while there should be music. Each `tune` is a different melody.
    pub fn keep_playing(&mut self, tune: impl FnOnce() -> u32) {
        let Some(audio) = &self.audio else { return };
        let delay = (self.next_beat_at - audio.now()).max(0.0);
        if delay > 0.1 || !audio.is_running() {
            return;
        }
        let (chord, within) = (self.beat / BEATS_PER_CHORD % 4, self.beat % BEATS_PER_CHORD);
        if within % 8 == 0 {
            audio.music(Tone::note(Wave::Triangle, BASS[chord as usize], 3.0, 0.06).after(delay));
        }
        // Two phrases take turns, so that the melody can be recognised.
        let mut phrase = Stream::salted(tune(), chord % 2, 0x9E37_79B1).skip(within * 2);
        if phrase.chance(if within % 2 == 0 { 0.7 } else { 0.25 }) {
            audio
                .music(Tone::note(Wave::Sine, scale(2 + phrase.below(6)), 1.1, 0.035).after(delay));
        }
        self.beat += 1;
        self.next_beat_at = audio.now() + delay + BEAT_SECONDS;
    }
}
