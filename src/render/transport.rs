//! The seek bar under a replay.

use glam::IVec2;

use super::{Frame, Pen, bar, ink};
use crate::replay::Viewer;
use crate::sim::TICK_RATE;

/// The room at each end of the bar, in px.
const MARGIN: i32 = 6;
/// The height of the strip that holds the bar, in px.
const STRIP: i32 = 22;

impl Frame {
    /// Draws a viewer's place in its replay along the bottom.
    pub(crate) fn draw_transport(&mut self, viewer: &Viewer) {
        let (size, playback) = (self.size(), viewer.playback());
        let rate = u64::from(TICK_RATE);
        let clock = |steps: u64| format!("{}:{:02}", steps / rate / 60, steps / rate % 60);
        let (font, top) = (&playback.world().stage().game.font, size.y - STRIP);
        self.tint(IVec2::Y * top, size.with_y(STRIP), ink::BLACK, 190);
        let share = playback.position() as f32 / viewer.length().max(1) as f32;
        bar(self, IVec2::new(MARGIN, size.y - 7), IVec2::new(size.x - 2 * MARGIN, 4), share, ink::BLUE);
        let state = if viewer.paused {
            format!("tick {}", playback.world().tick())
        } else {
            format!("▶ ×{}", viewer.speed())
        };
        let status = format!("{} / {}  {state}", clock(playback.position()), clock(viewer.length()));
        Pen::new(self, font).write(IVec2::new(MARGIN, top), &status);
        let (colour, note) = match playback.parted_at() {
            Some(tick) => (ink::RED, format!("parts at tick {tick}")),
            None => (ink::GREY, "Space  , .  ←→  ↑↓".to_owned()),
        };
        Pen::new(self, font).colour(colour).right().write(IVec2::new(size.x - MARGIN, top), &note);
    }

    /// The share of the replay that a pixel of the seek bar stands for.
    pub fn share_of_transport(&self, at: IVec2) -> Option<f32> {
        (at.y >= self.size().y - STRIP)
            .then(|| ((at.x - MARGIN) as f32 / (self.size().x - 2 * MARGIN) as f32).clamp(0.0, 1.0))
    }
}
