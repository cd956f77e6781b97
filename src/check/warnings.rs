//! Warnings about the ground: hollows, things out of reach, pits that cannot be fallen into, hidden floors.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Issue, Sort, Subject, Walker, coordinates};
use crate::content::{Severity, Stage};
use crate::nav::{Patch, PatchId};
use crate::physics::{Aabb, Body, Solids, Space};
use crate::terrain::{Height, Pixels, grid};

/// The distance between the points of a floor that are tested for being hidden, in px.
const HIDDEN_SPACING: f32 = 8.0;
/// The least hidden width that is worth a warning, in px.
const HIDDEN_WIDTH: f32 = 24.0;

fn warning(sort: Sort, at: Vec3, subject: Subject, message: String, why: &str) -> Issue {
    Issue { sort, severity: Severity::Warning, at, subject, message, why: Some(why.to_owned()) }
}

impl Walker<'_> {
    pub(super) fn warnings(&self) -> Vec<Issue> {
        self.hollows().into_iter().chain(self.stranded_pickups()).chain(self.hidden_ground()).collect()
    }

    pub(super) fn reached_patches(&self) -> impl Iterator<Item = (PatchId, &Patch)> {
        self.graph.patches().filter(|(id, _)| self.reached.contains(id))
    }

    fn hollows(&self) -> Vec<Issue> {
        let last_goal = self.stage.exit.or(self.stage.waves.iter().rev().find_map(|wave| wave.trigger));
        let goal =
            last_goal.unwrap_or(Aabb::between(self.start, self.start).grown(Vec3::splat(4.0))).grown(Vec3::Z);
        if !self.reaches(&goal) {
            return Vec::new();
        }
        let deadly = self.reached_patches().filter(|(_, patch)| patch.harmful || self.borders_a_pit(patch));
        let ways_out = self.patches_in(&goal).into_iter().chain(deadly.map(|(id, _)| id));
        let mut has_way_out = self.graph.spread(ways_out, false, |_| true);
        let mut issues = Vec::new();
        for (id, patch) in self.reached_patches().filter(|(_, patch)| patch.is_safe()) {
            if !has_way_out.contains(&id) {
                has_way_out.extend(self.graph.spread([id], true, |_| true));
                let (at, name) = (patch.centre(), &self.kind.name);
                let hollow = format!("the hollow at {}", coordinates(at));
                let message =
                    format!("`{name}` can get into {hollow}, but can neither leave it nor die there");
                let help = "give it a step, a ramp or a ladder";
                issues.push(warning(Sort::Hollow, at, Subject::Ground(at.xy()), message, help));
            }
        }
        issues
    }

    fn borders_a_pit(&self, patch: &Patch) -> bool {
        let physique = self.kind.scaled_physique();
        let around = patch.area.grown(Vec3::splat(2.0));
        let along =
            |from: f32, to: f32| (0..=((to - from) / 2.0) as u32).map(move |count| from + 2.0 * count as f32);
        let rows = along(around.min.x, around.max.x)
            .flat_map(|x| [around.min.y, around.max.y].map(|y| Vec2::new(x, y)));
        let columns = along(around.min.y, around.max.y)
            .flat_map(|y| [around.min.x, around.max.x].map(|x| Vec2::new(x, y)));
        let footprint = |place: Vec2| Pixels::under(&Body::new(place.extend(0.0), physique).bounds());
        let outside = |place: Vec2| patch.plot.nearest(place, 0.0).move_towards(place, 3.0).round();
        rows.chain(columns)
            .map(outside)
            .any(|place| self.stage.terrain.highest(footprint(place)) == Height::Pit)
    }

    fn stranded_pickups(&self) -> impl Iterator<Item = Issue> {
        let upward = self.kind.gait.map_or(0.0, |gait| gait.jump_height) + self.kind.usual_box().max.z;
        let stranded = self.stage.objects.iter().enumerate().filter_map(move |(number, object)| {
            let (kind, mut at) = (self.stage.library.kind(object.kind), object.body.position);
            if object.body.physique.weight > 0.0 && !object.body.grounded() {
                at.z = Space::new(&self.stage.terrain, &Solids::default()).floor_under(&object.body).z;
            }
            let below = if kind.pickup.is_some() { upward } else { 16.0 };
            let reach = Aabb::between(at - Vec3::new(24.0, 14.0, below), at + Vec3::new(24.0, 14.0, 12.0));
            let wanted = kind.pickup.is_some() || kind.carry.is_some_and(|_| !kind.solid);
            (wanted && !self.stage.survey.bends_reach && !self.reaches(&reach)).then(|| {
                let message = format!("found no way for `{}` to reach this `{}`", self.kind.name, kind.name);
                let why = match reach.min.z.is_finite() {
                    true => self.obstacle_before(&reach.grown(Vec3::Z * -8.0)).1,
                    false => "it falls down a pit".to_owned(),
                };
                warning(Sort::UnreachablePickup, object.body.position, Subject::Object(number), message, &why)
            })
        });
        stranded.take(super::MOST_OF_A_SORT)
    }

    /// Ground is wholly hidden where the whole of a patch is, or where the whole of someone standing on it is.
    fn hidden_ground(&self) -> impl Iterator<Item = Issue> {
        let tall = self.kind.scaled_physique().size.z;
        let floors = self.reached_patches().filter(|(_, patch)| patch.deck.is_none());
        let wide = floors.filter(|(_, patch)| patch.area.size().x >= HIDDEN_WIDTH);
        wide.filter_map(move |(_, &Patch { area, plot, .. })| {
            let count = (area.size().xy() / HIDDEN_SPACING).as_ivec2();
            let places = grid(IVec2::ZERO, count + 1).map(|at| area.min.xy() + at.as_vec2() * HIDDEN_SPACING);
            let places = places.filter(|&place| plot.holds(place, 0.0));
            let cover = |place: Vec2, up| Some((place, self.cover_of(place.extend(area.max.z + up))?));
            let mut hidden: Vec<_> = places.clone().filter_map(|place| cover(place, tall)).collect();
            if hidden.len() as f32 * HIDDEN_SPACING <= HIDDEN_WIDTH {
                hidden =
                    places.map(|place| cover(place, 0.0)).collect::<Option<_>>().filter(|_| count.y > 0)?;
            }
            let &(place, ledge) = hidden.get(hidden.len() / 2)?;
            let at = place.extend(area.max.z);
            let ground = format!("the ground at {}", coordinates(at));
            let message = format!("{ground} can be walked on, but is wholly hidden behind this");
            let help = "lower the ledge, or fill in what is behind it with `Wall`";
            Some(warning(Sort::HiddenGround, at, Subject::Ground(ledge), message, help))
        })
    }

    /// The ground that stands between the viewer and a point.
    fn cover_of(&self, point: Vec3) -> Option<Vec2> {
        let (terrain, from) = (&self.stage.terrain, point.as_ivec3());
        let nearer =
            (1..=i32::from(terrain.span().1) - from.z).take_while(|ahead| from.y + ahead < terrain.size().y);
        let mut pixels = nearer.map(|ahead| (IVec2::new(from.x, from.y + ahead), from.z + ahead));
        let (pixel, _) =
            pixels.find(|&(pixel, z)| terrain.shown_at(pixel).is_some_and(|top| z <= top.into()))?;
        Some(pixel.as_vec2() + 0.5)
    }
}

/// Each pit in which the first hero's footprint does not fit.
pub(super) fn narrow_pits(stage: &Stage) -> Vec<Issue> {
    let (terrain, hero) = (&stage.terrain, stage.library.kind(stage.game.heroes[0]));
    let (size, footprint) =
        (terrain.size(), hero.scaled_physique().size.xy().ceil().as_ivec2().max(IVec2::ONE));
    let mut seen = vec![false; size.element_product() as usize];
    let mut visit = |pixel: IVec2| {
        terrain.height_at(pixel) == Height::Pit
            && !std::mem::replace(&mut seen[(pixel.y * size.x + pixel.x) as usize], true)
    };
    let (mut issues, mut frontier) = (Vec::new(), Vec::new());
    for first in terrain.pits() {
        frontier.extend(visit(first).then_some(first));
        let mut wide = frontier.is_empty();
        while let Some(pixel) = frontier.pop() {
            wide =
                wide || terrain.highest(Pixels { first: pixel, last: pixel + footprint - 1 }) == Height::Pit;
            let neighbours = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| pixel + way);
            frontier.extend(neighbours.into_iter().filter(|&next| visit(next)));
        }
        if !wide && issues.len() < 10 * super::MOST_OF_A_SORT {
            let at = (first.as_vec2() + 0.5).extend(0.0);
            let (name, IVec2 { x, y }) = (&hero.name, footprint);
            let why = format!("`{name}` stands on {x} × {y} px, and falls only where all of that is pit");
            let message = format!("the pit at {} is too narrow to fall into", coordinates(at));
            issues.push(warning(Sort::NarrowPit, at, Subject::Ground(at.xy()), message, &why));
        }
    }
    issues
}
