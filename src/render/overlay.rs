//! The maker's view: heights, footprints, boxes, and what overlaps what.

use glam::{IVec2, Vec3};

use super::{Scene, ink};
use crate::content::Colour;
use crate::physics::{Aabb, Footing};
use crate::sim::Actor;
use crate::terrain::{Height, grid};

/// Heights are written this far apart on the screen, in px.
const LABEL_SPACING: IVec2 = IVec2::new(32, 24);
const MOST_LISTED: usize = 8;
const HIT: Colour = Colour::hex(0xe88c24);

impl Scene<'_> {
    pub(super) fn draw_overlay(&mut self) {
        self.draw_heights();
        let world = self.world;
        let on_screen = |actor: &Actor| world.camera().shows(actor.body.position);
        for actor in world.actors().iter().filter(|actor| actor.is_solid() || on_screen(actor)) {
            self.draw_boxes(actor);
        }
        let name = |actor: &Actor| format!("{}#{}", world.kind_of(actor).name, actor.id.0);
        let mut lines = Vec::new();
        let (view, size) = (self.corner.as_vec2(), self.frame.size().as_vec2());
        let depth = self.stage.terrain.size().y as f32;
        let in_view = Aabb::between(Vec3::X * view.x, Vec3::new(view.x + size.x, depth, 0.0));
        for (a, b, shared) in world.overlaps(&in_view.column()) {
            let (corner, extent) = self.silhouette(&shared);
            self.frame.tint(corner, extent, ink::OVERLAP, 128);
            lines.push(format!("{} × {}", name(a), name(b)));
        }
        for actor in world.actors().iter().filter(|actor| on_screen(actor)) {
            if let Footing::Solid(id) = actor.body.footing
                && let Some(solid) = world.actor(id)
            {
                lines.push(format!("{} on {}", name(actor), name(solid)));
            }
        }
        if lines.len() > MOST_LISTED {
            let more = lines.drain(MOST_LISTED - 1..).count();
            lines.push(format!("and {more} more"));
        }
        let position = world.hero(0).map(|hero| hero.body.position);
        let hero = position.map(|at| format!("x {:.1}  y {:.1}  z {:.1}", at.x, at.y, at.z));
        let lines: Vec<_> = hero.iter().chain(&lines).map(String::as_str).collect();
        self.pen().right().write_lines(IVec2::new(size.x as i32 - 3, 34), &lines);
    }

    /// Writes the height of the ground that is seen at even steps across the screen, and tints the walls.
    fn draw_heights(&mut self) {
        let (terrain, size) = (&self.stage.terrain, self.frame.size());
        for at in grid(IVec2::ZERO, size) {
            let point = at + self.corner;
            let pixel = IVec2::new(point.x, self.frame.depth(at).unwrap_or_default().into());
            let (height, shown) = (terrain.height_at(pixel), terrain.shown_at(pixel));
            let on_top = shown.map_or(pixel.y > 0, |z| pixel.y - i32::from(z) == point.y);
            if on_top && height == Height::Wall && (point.x + point.y) % 4 == 0 {
                self.frame.tint(at, IVec2::ONE, ink::SEATS[3], 200);
            }
            if on_top && point.rem_euclid(LABEL_SPACING) == LABEL_SPACING / 2 {
                self.pen().colour(ink::GREY).centred().write(at - IVec2::Y * 7, &height.to_string());
            }
        }
    }

    fn draw_boxes(&mut self, actor: &Actor) {
        let (bounds, floor) = (actor.body.bounds(), self.world.space().floor_under(&actor.body).z);
        let colour = if actor.is_solid() { ink::GOLD } else { ink::BLUE };
        self.draw_wireframe(&actor.hurt_box(self.world.kind_of(actor)), colour);
        if let Some(hit) = self.world.strike_of(actor) {
            self.draw_wireframe(&hit.bounds, HIT);
        }
        if floor.is_finite() {
            let footprint = Aabb { min: bounds.min.with_z(floor), max: bounds.max.with_z(floor) };
            self.draw_wireframe(&footprint, ink::GREEN);
        }
    }

    /// A box's outline, and that of its top.
    fn draw_wireframe(&mut self, bounds: &Aabb, colour: Colour) {
        let (corner, size) = self.silhouette(bounds);
        self.frame.outline(corner, size, colour);
        self.frame.outline(corner, size.with_y(bounds.size().y.round() as i32), colour);
    }

    /// The corner and the size of the rectangle that a box covers on the screen.
    fn silhouette(&self, bounds: &Aabb) -> (IVec2, IVec2) {
        let corner = self.project(bounds.min.with_z(bounds.max.z));
        (corner, (self.project(bounds.max.with_z(bounds.min.z)) - corner).max(IVec2::ONE))
    }
}
