//! The bars and counters that a game or a stage shows its variables in.

use glam::{IVec2, Vec3};

use super::{Frame, Scene, ink};
use crate::content::Colour;
use crate::content::logic::{Gauge, Limit, Scope, Subject};

/// From one gauge to the next, in px.
pub(super) const GAUGE_PITCH: i32 = 10;
/// The width of one of the stage's or the game's, and of one over a body.
const SHARED_WIDTH: i32 = 96;
const OVERHEAD_WIDTH: i32 = 22;

/// Draws a meter that is `share` full. Any health at all shows.
pub(crate) fn bar(frame: &mut Frame, corner: IVec2, size: IVec2, share: f32, colour: Colour) {
    frame.fill(corner - 1, size + 2, ink::BLACK);
    frame.fill(corner, size, ink::DARK);
    let filled = size.with_x((size.x as f32 * share.clamp(0.0, 1.0)).ceil() as i32);
    frame.fill(corner, filled, colour);
    frame.tint(corner, filled.with_y(1), ink::WHITE, 140);
}

impl<'a> Scene<'a> {
    /// Those of some scopes that are to be seen for a subject.
    fn gauges_of(
        &self,
        scopes: &'static [Scope],
        subject: Subject,
    ) -> impl Iterator<Item = &'a Gauge> + use<'a> {
        let (world, variables) = (self.world, &self.stage.library.words.variables);
        self.stage.gauges.iter().filter(move |gauge| {
            scopes.contains(&variables.get(gauge.variable).scope)
                && gauge.condition.is_none_or(|id| !world.value_of(subject, id).is_blank())
        })
    }

    /// Draws a player's own downward from a corner, and gives the height that they take.
    pub(super) fn draw_player_gauges(&mut self, seat: usize, corner: IVec2, width: i32) -> i32 {
        self.draw_column(&[Scope::Player], Subject::Seat(seat as u8), corner, width)
    }

    /// The stage's and the game's go down the right side from a row.
    pub(super) fn draw_shared_gauges(&mut self, top: i32) {
        let corner = IVec2::new(self.frame.size().x - SHARED_WIDTH - 5, top);
        self.draw_column(&[Scope::Game, Scope::Stage], Subject::NOBODY, corner, SHARED_WIDTH);
    }

    fn draw_column(&mut self, scopes: &'static [Scope], subject: Subject, corner: IVec2, width: i32) -> i32 {
        let (mut height, font) = (0, &self.stage.game.font);
        for gauge in self.gauges_of(scopes, subject) {
            let (left, title) = (corner + IVec2::Y * height, font.fit(&gauge.title, width * 2 / 3));
            let indent = if title.is_empty() { 0 } else { font.width(title) + 3 };
            self.pen().write(left, title);
            match self.share_of(gauge, subject) {
                Some(share) => bar(
                    self.frame,
                    left + IVec2::new(indent, 4),
                    IVec2::new(width - indent, 4),
                    share,
                    gauge.colour,
                ),
                None => {
                    let figures = self.world.value_of(subject, gauge.variable).to_string();
                    self.pen().colour(gauge.colour).right().write(left + IVec2::X * (width + 1), &figures);
                }
            }
            height += GAUGE_PITCH;
        }
        height
    }

    /// A body's own show over its head, while they are not 0.
    pub(super) fn draw_body_gauges(&mut self) {
        let (world, is_of_bodies) = (self.world, |gauge: &Gauge| {
            self.stage.library.words.variables.get(gauge.variable).scope == Scope::Body
        });
        if !self.stage.gauges.iter().any(is_of_bodies) {
            return;
        }
        for actor in world
            .actors()
            .iter()
            .filter(|it| it.is_present() && !it.is_beaten() && world.camera().shows(it.body.position))
        {
            let mut place = self.project(actor.body.position + Vec3::Z * (actor.body.physique.size.z + 10.0));
            for gauge in self.gauges_of(&[Scope::Body], actor.subject()) {
                match (world.value_of(actor.subject(), gauge.variable), self.share_of(gauge, actor.subject()))
                {
                    (value, _) if value.is_blank() => {}
                    (_, Some(share)) => {
                        bar(
                            self.frame,
                            place - IVec2::X * (OVERHEAD_WIDTH / 2),
                            IVec2::new(OVERHEAD_WIDTH, 2),
                            share,
                            gauge.colour,
                        );
                        place.y -= 5;
                    }
                    (value, None) => {
                        let text = format!("{} {value}", gauge.title);
                        self.pen().colour(gauge.colour).centred().write(place - IVec2::Y * 8, text.trim());
                        place.y -= GAUGE_PITCH;
                    }
                }
            }
        }
    }

    /// How full a gauge is, if it is a bar.
    fn share_of(&self, gauge: &Gauge, subject: Subject) -> Option<f32> {
        let number = |id| self.world.value_of(subject, id).number().unwrap_or_default();
        let most = match gauge.limit? {
            Limit::Fixed(most) => most,
            Limit::Variable(id) => number(id),
        };
        Some(if most > 0.0 { (number(gauge.variable) / most) as f32 } else { 0.0 })
    }
}
