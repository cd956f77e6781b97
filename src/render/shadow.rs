//! Shadows, draped pixel by pixel over whatever floor is beneath.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Scene, ink};
use crate::physics::Aabb;
use crate::sim::{Actor, State};

/// At this height above a floor, in px, a shadow has half its size and darkness.
const HALVING_HEIGHT: f32 = 72.0;
/// How dark a shadow is at the feet, in 255ths.
const DARKEST: f32 = 140.0;
/// An ellipse's depth as a share of its width.
const ROUNDNESS: f32 = 0.32;
/// A floor this far above the feet still takes the shadow, so that it lies on slopes and steps.
const UPHILL: f32 = 8.0;

impl Scene<'_> {
    pub(super) fn draw_shadows(&mut self) {
        let mut tops = Vec::new();
        for actor in self.world.actors() {
            let Some(radius) = self.shadow_radius(actor) else { continue };
            let reach = Aabb::standing(actor.body.position, (radius * 2.0).extend(0.0));
            if !self.frame.shows(self.project(reach.min).with_y(0), IVec2::new(reach.size().x as i32 + 2, 1))
            {
                continue;
            }
            let highest = actor.body.position.z + if actor.is_solid() { 0.0 } else { UPHILL };
            tops.clear();
            self.world.solids().search(&reach.column(), |bounds, _| {
                tops.extend((bounds.max.z <= highest).then_some(*bounds))
            });
            self.drape(actor, &reach, highest, &tops);
        }
    }

    /// Half of the shadow's width and depth when the body is on the floor.
    fn shadow_radius(&self, actor: &Actor) -> Option<Vec2> {
        let (look, size) = (&self.world.kind_of(actor).look, actor.body.physique.size);
        if actor.is_solid() {
            return Some(size.xy() * 0.5 + Vec2::new(1.0, 2.0));
        }
        let carried = matches!(actor.state, State::Held(_)) && self.world.kind_of(actor).gait.is_none();
        let width = look.shadow.map_or(size.x * 1.5, |width| width * actor.scale());
        (look.sheet.is_some() && !carried && width > 0.0)
            .then(|| Vec2::new(width, (width * ROUNDNESS).max(5.0)) * 0.5)
    }

    fn drape(&mut self, actor: &Actor, reach: &Aabb, highest: f32, tops: &[Aabb]) {
        let (feet, radius) = (actor.body.position, reach.size().xy() * 0.5);
        let centre = Vec2::new(feet.x.floor(), feet.y.floor() + 0.5);
        let (first, end) = (reach.min.xy().floor().as_ivec2(), reach.max.xy().ceil().as_ivec2());
        let columns = first.x.max(self.corner.x)..end.x.min(self.corner.x + self.frame.size().x);
        let per_radius = radius.x.recip();
        let (is_solid, mut cast) = (actor.is_solid(), Cast::on(feet.z, feet.z, highest));
        for y in first.y..end.y {
            let down = (y as f32 + 0.5 - centre.y) / radius.y;
            let half =
                if is_solid { radius.x } else { radius.x * (1.0 - down * down).max(0.0).sqrt() } as i32 + 1;
            let run = columns.start.max(centre.x as i32 - half)..columns.end.min(centre.x as i32 + half + 1);
            for (x, ground) in self.stage.terrain.shown_along(y, run) {
                let middle = Vec3::new(x as f32 + 0.5, y as f32 + 0.5, 0.0);
                let decks = tops.iter().filter(|top| top.column().contains(middle)).map(|top| top.max.z);
                let floor = decks.fold(ground.map_or(f32::NEG_INFINITY, f32::from), f32::max);
                if floor != cast.floor {
                    cast = Cast::on(floor, feet.z, highest);
                }
                let across = (middle.x - centre.x) * per_radius;
                if (is_solid || across * across + down * down <= cast.share * cast.share)
                    && let Some(rise) = cast.rise
                    && let Some(offset) = self.frame.offset(IVec2::new(x, y - rise) - self.corner)
                    && i32::from(self.frame.depths[offset]) == y
                {
                    self.frame.pixels[offset] = self.frame.pixels[offset].mixed(ink::BLACK, cast.darkness);
                }
            }
        }
    }
}

/// How one body's shadow falls on floors of one height.
struct Cast {
    floor: f32,
    /// How far up the picture the floor is drawn, unless it takes no shadow.
    rise: Option<i32>,
    /// Of the shadow's full size.
    share: f32,
    darkness: u8,
}

impl Cast {
    fn on(floor: f32, feet: f32, highest: f32) -> Self {
        let share = HALVING_HEIGHT / (HALVING_HEIGHT + (feet - floor).max(0.0));
        let rise = (floor.is_finite() && floor <= highest).then(|| floor.round() as i32);
        Self { floor, rise, share, darkness: (DARKEST * share) as u8 }
    }
}
