//! Turns what happens in a game into samples.

mod cues;
mod mix;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use mix::Command;
pub(crate) use mix::Mix;

use crate::content::Sound;
use crate::game::{Arcade, Screen, Settings};

/// How loud the music is under the pause menu, as a share.
const PAUSED_MUSIC: f32 = 0.35;
/// How loud a sound is that is tried in the editor.
const AUDITION: f32 = 0.6;

/// Listens to a game, and tells a [`Mix`], which may be on another thread, what to play.
pub(crate) struct AudioDirector {
    commands: Sender<Command>,
    music: Option<Arc<Sound>>,
    volumes: [f32; 2],
}

impl AudioDirector {
    pub fn new() -> (Self, Mix) {
        let (commands, inbox) = mpsc::channel();
        (Self { commands, music: None, volumes: [0.0; 2] }, Mix::new(inbox))
    }

    /// Takes in a tick. Call it after every step.
    pub fn listen(&mut self, arcade: &Arcade) {
        let Settings { music_volume, effects_volume, .. } = *arcade.settings();
        // Squared, the steps of the setting sound about even.
        let gain = |volume: u8| f32::from(volume * volume) / f32::from(Settings::LOUDEST * Settings::LOUDEST);
        let ducking = if arcade.screen() == Screen::Pause { PAUSED_MUSIC } else { 1.0 };
        let volumes = [gain(music_volume) * ducking, gain(effects_volume)];
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.send(Command::Volumes(volumes));
        }
        let (music, repeat) = arcade.music();
        if music.map(Arc::as_ptr) != self.music.as_ref().map(Arc::as_ptr) {
            self.music = music.cloned();
            self.send(Command::Music(music.and_then(|music| music.play(repeat))));
        }
        for source in cues::of(arcade).into_iter().filter_map(|sound| sound.play(false)) {
            self.send(Command::Effect(source));
        }
    }

    /// Plays one sound in place of any other, or with none falls silent.
    pub fn audition(&self, sound: Option<&Sound>) {
        self.send(Command::Volumes([AUDITION; 2]));
        self.send(Command::Music(sound.and_then(|sound| sound.play(false))));
    }

    fn send(&self, command: Command) {
        // The mix is gone only if the sound device is, and the game plays on without it.
        _ = self.commands.send(command);
    }
}
