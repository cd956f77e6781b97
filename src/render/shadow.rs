//! Shadows, draped pixel by pixel over whatever floor is beneath.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3Swizzles};

use super::{Frame, Scene};
use crate::physics::Aabb;
use crate::sim::Actor;
use crate::terrain::{Height, Pixels, Terrain};

/// At this height above a floor, in px, a shadow has half its size and darkness.
const HALVING_HEIGHT: f32 = 72.0;
/// How dark a shadow is at the feet, in 255ths.
const DARKEST: f32 = 140.0;
/// An ellipse's depth as a share of its width.
const ROUNDNESS: f32 = 0.32;
/// A floor this far above the feet still takes the shadow, so that it lies on slopes and steps.
const UPHILL: f32 = 8.0;
/// Ground that falls by more than this from one pixel to the next is a face, which takes no shadow.
const STEEPEST: f32 = 8.0;

impl Scene<'_> {
    /// `tops` is a scratch buffer for the solids under one body. Shadows that fall on a faded deck are drawn after
    /// it, and the others before.
    pub(super) fn draw_shadows(&mut self, tops: &mut Vec<Aabb>, on_faded_decks: bool) {
        for actor in self.world.actors() {
            let Some(radius) = self.shadow_radius(actor) else { continue };
            let reach = Aabb::standing(actor.body.position, (radius * 2.0).extend(0.0));
            if !self.frame.shows(self.project(reach.min).with_y(0), IVec2::new(reach.size().x as i32 + 2, 1))
            {
                continue;
            }
            let highest = actor.body.position.z + if actor.is_solid() { 0.0 } else { UPHILL };
            tops.clear();
            let mut is_on_faded_deck = false;
            self.world.solids().search(&reach.column(), |bounds, solid| {
                if bounds.max.z <= highest {
                    tops.push(*bounds);
                    is_on_faded_deck |= self.cover.is_faded(solid.id);
                }
            });
            if is_on_faded_deck == on_faded_decks {
                self.draw_shadow(actor, &reach, highest, tops);
            }
        }
    }

    /// Half of the shadow's width and depth when the body is on the floor.
    fn shadow_radius(&self, actor: &Actor) -> Option<Vec2> {
        let (look, size) = (&self.world.kind_of(actor).look, actor.body.physique.size);
        if actor.is_solid() {
            return Some(size.xy() * 0.5 + Vec2::new(1.0, 2.0));
        }
        let width = look.shadow.map_or(size.x * 1.5, |width| width * actor.scale());
        (look.sheet.is_some() && actor.is_present() && width > 0.0)
            .then(|| Vec2::new(width, (width * ROUNDNESS).max(5.0)) * 0.5)
    }

    fn draw_shadow(&mut self, actor: &Actor, reach: &Aabb, highest: f32, tops: &[Aabb]) {
        let (feet, radius) = (actor.body.position, reach.size().xy() * 0.5);
        let centre = feet.xy().as_ivec2();
        let (first, end) = (reach.min.xy().floor().as_ivec2(), reach.max.xy().ceil().as_ivec2());
        let columns = first.x.max(self.corner.x).max(0)..end.x.min(self.corner.x + self.frame.size().x);
        // Gives a function that shades part of a row, on a floor of this height that takes up so many rows of the screen.
        let shade_on = |floor: f32| {
            let share = HALVING_HEIGHT / (HALVING_HEIGHT + (feet.z - floor).max(0.0));
            let (lift, darkness) = (IVec2::Y * floor.round() as i32 + self.corner, (DARKEST * share) as u8);
            move |frame: &mut Frame, y: i32, stretch: Range<i32>, rows: i32| {
                let down = (y - centre.y) as f32 / radius.y;
                let half = (radius.x * (share * share - down * down).max(0.0).sqrt() + 0.5) as i32;
                let covered = match actor.is_solid() {
                    true => stretch,
                    false => stretch.start.max(centre.x - half)..stretch.end.min(centre.x + half),
                };
                for start in (y..y + rows).map(|row| IVec2::new(covered.start, row) - lift) {
                    frame.shade(start, covered.end - covered.start, y as u16, darkness);
                }
            }
        };
        if let Some(Height::Floor(floor)) = self.stage.terrain.level(Pixels { first, last: end - 1 })
            && tops.is_empty()
            && f32::from(floor) <= highest
        {
            let shade = shade_on(floor.into());
            return (first.y..end.y).for_each(|y| shade(self.frame, y, columns.clone(), 1));
        }
        for y in first.y..end.y {
            let mut x = columns.start;
            while let Some((floor, end)) = level_stretch(&self.stage.terrain, tops, y, x..columns.end) {
                // Ground that falls toward the viewer is stretched down the screen to meet the next row.
                let (next, end) =
                    level_stretch(&self.stage.terrain, tops, y + 1, x..end).unwrap_or((floor, end));
                let fall = Some(floor - next).filter(|fall| (0.0..=STEEPEST).contains(fall)).unwrap_or(0.0);
                if floor.is_finite() && floor <= highest {
                    shade_on(floor)(self.frame, y, x..end, 1 + fall as i32);
                }
                x = end;
            }
        }
    }
}

/// The highest floor at the start of a run of pixels, and the x up to which it is sure to stay the same.
fn level_stretch(terrain: &Terrain, tops: &[Aabb], y: i32, run: Range<i32>) -> Option<(f32, i32)> {
    let (ground, mut end) = terrain.shown_stretch(y, run.clone())?;
    let mut floor = ground.map_or(f32::NEG_INFINITY, f32::from);
    for top in tops.iter().filter(|top| (top.min.y..top.max.y).contains(&(y as f32 + 0.5))) {
        let [left, right] = [top.min.x, top.max.x].map(|side| (side - 0.5).ceil() as i32);
        if run.start < left {
            end = end.min(left);
        } else if run.start < right {
            floor = floor.max(top.max.z);
            end = end.min(right);
        }
    }
    Some((floor, end))
}
