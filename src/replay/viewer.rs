//! Watching a replay: pausing, stepping, changing speed and seeking.

use super::{Playback, ReplayError};

/// The speeds that it plays at, in quarters of real time.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
/// At most about this many places are remembered to seek from.
const BOOKMARKS: u64 = 64;

/// A replay with the controls of a video.
pub(crate) struct Viewer {
    playback: Playback,
    length: u64,
    /// One for each stretch of the replay that has been reached, from its start.
    bookmarks: Vec<Playback>,
    pub paused: bool,
    /// Its place in [`SPEEDS`].
    speed: usize,
    /// Quarters of a step that are due.
    owed: u32,
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        let bookmarks = vec![playback.clone()];
        Self { length: playback.replay().length(), bookmarks, paused: false, speed: 2, owed: 0, playback }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// How many steps there are.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Its speed, where 1 is real time.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed] as f32 / 4.0
    }

    /// Goes this many notches faster, or if negative slower.
    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    /// Lets a sixtieth of a second pass, and calls `stepped` after each step that it plays.
    pub fn tick(&mut self, mut stepped: impl FnMut(&Playback)) -> Result<(), ReplayError> {
        self.owed += if self.paused { 0 } else { SPEEDS[self.speed] };
        while self.owed >= 4 {
            self.owed -= 4;
            if self.step()? {
                stepped(&self.playback);
            }
        }
        Ok(())
    }

    /// Goes to the moment after this many steps.
    pub fn seek(&mut self, position: u64) -> Result<(), ReplayError> {
        let nearest = &self.bookmarks[((position / self.spacing()) as usize).min(self.bookmarks.len() - 1)];
        if !(nearest.position()..=position).contains(&self.playback.position()) {
            self.playback = nearest.clone();
        }
        while self.playback.position() < position && self.step()? {}
        Ok(())
    }

    fn spacing(&self) -> u64 {
        (self.length / BOOKMARKS).max(120)
    }

    fn step(&mut self) -> Result<bool, ReplayError> {
        let stepped = self.playback.step()?;
        if self.playback.position() == self.bookmarks.len() as u64 * self.spacing() {
            self.bookmarks.push(self.playback.clone());
        }
        Ok(stepped)
    }
}
