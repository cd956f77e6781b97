//! Puts a stage's objects, ladders and marked places on its ground, and checks that they fit there.

use std::cell::OnceCell;

use glam::{IVec2, Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::path::{LiftPath, PathFile};
use crate::content::kind::{MoverFile, Names};
use crate::content::logic::variables::VariablesFile;
use crate::content::logic::{Value, VarId};
use crate::content::text::SourcePath;
use crate::content::text::values::{
    Coordinate, Entries, Length, Number, Offset, Pair, Point, Ranges, Share, Span,
};
use crate::content::{Hazard, Kind, KindId, Mover, Team};
use crate::locomotion::Ladder;
use crate::physics::{
    Aabb, Body, BodyId, Facing, Physique, PlacementError, Solid, Solids, Space, TALLEST_PILE,
};
use crate::terrain::{Height, MAX_AREA, MaterialId, Pixels, Terrain, grid};

/// The most points in all solids' paths together.
const MOST_STOPS: usize = 2048;
/// The most pixels in all solids' tops together, each taken 16 px longer each way and once for each stop.
const MOST_TOPS: f64 = (2 * MAX_AREA) as f64;

/// A body that is there from the first tick. Object number `n` becomes the body with id `n + 1`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Object {
    pub kind: KindId,
    pub name: Option<String>,
    /// Where it is, at its own size and speed.
    pub body: Body,
    pub facing: Facing,
    pub scale: f32,
    pub rotation: f32,
    pub material: MaterialId,
    pub mover: Mover,
    pub route: Option<LiftPath>,
    pub drops: Option<Vec<KindId>>,
    pub team: Team,
    pub is_hidden: bool,
    /// Its age on the first tick, which is where a hazard is in its round.
    pub age: u32,
    pub vars: Vec<(VarId, Value)>,
    /// Whether a rule may slide it about.
    pub is_moved: bool,
}

impl Object {
    /// A body that is just as its kind says.
    pub fn of_kind(id: KindId, kind: &Kind, body: Body, facing: Facing) -> Self {
        let &Kind { scale, rotation, material, mover, team, .. } = kind;
        Self {
            kind: id,
            name: None,
            body,
            facing,
            scale,
            rotation,
            material,
            mover,
            route: None,
            drops: None,
            team,
            is_hidden: false,
            age: 0,
            vars: Vec::new(),
            is_moved: false,
        }
    }

    /// Where its path has it on a tick, if it has been going from the first.
    pub fn place_at(&self, tick: u32) -> Vec3 {
        self.route.as_ref().map_or(self.body.position, |path| path.position(path.first_tick() + tick))
    }

    /// Whether, if it is solid, it is a floor that moves by itself.
    pub fn travels(&self) -> bool {
        let drifts = self.body.physique.weight == 0.0 && self.body.speed != Vec3::ZERO;
        self.route.is_some() || self.mover != Mover::None || drifts || self.is_moved
    }
}

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Object")]
pub(crate) struct ObjectFile {
    /// The name of its kind.
    #[schemars(extend("names" = "kind"))]
    pub kind: String,
    /// The middle of its underside. With no z, it stands on the floor.
    pub at: Point,
    /// Its starting speed, in px a tick.
    #[schemars(example = &"(0, 0, 0)")]
    pub speed: Option<Point<Offset>>,
    /// A name for rules to refer to.
    pub name: Option<String>,
    /// Which way it looks.
    pub facing: Option<Facing>,
    /// Its width, depth and height in px, in place of its kind's.
    #[schemars(example = &"(48, 32, 6)")]
    pub size: Option<Point<Length>>,
    /// Scales its boxes and picture.
    pub scale: Option<Number<0, 8>>,
    /// Turns its box, in degrees.
    pub rotation: Option<Number<-360, 360>>,
    /// What it is made of, if it is solid.
    #[schemars(extend("names" = "material"))]
    pub material: Option<String>,
    /// How it moves, in place of its kind's `mover`.
    pub mover: Option<MoverFile>,
    /// The path that it goes along.
    pub path: Option<PathFile>,
    /// What it leaves, in place of what its kind does.
    #[schemars(extend("names" = "kind"))]
    pub drops: Option<Vec<String>>,
    /// Whose side it is on, in place of its kind's.
    #[schemars(extend("names" = "team"))]
    pub team: Option<String>,
    /// Whether it waits for a rule to show it.
    pub hidden: Option<bool>,
    /// The share of its hazard's round that is done by the first tick.
    #[schemars(example = &"0.5")]
    pub phase: Option<Share>,
    /// First values for its variables.
    #[serde(default, skip_serializing_if = "Entries::is_empty")]
    #[schemars(extend("keys" = "variable", "refers" = true))]
    pub vars: VariablesFile,
}

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Ladder")]
#[schemars(example = &"(at: (96, 32), bottom: 0, top: 64)")]
pub(crate) struct LadderFile {
    /// Its foot, on the front edge of a ledge.
    pub at: Pair<Coordinate>,
    /// The height of its foot; with none, of the floor there.
    pub bottom: Option<Coordinate>,
    /// The height of its top; with none, of the ledge.
    pub top: Option<Coordinate>,
}

/// The ground, with the solids that have been placed on it.
pub(crate) struct Site<'a> {
    pub terrain: &'a Terrain,
    solids: Solids,
    /// Whether the ground is as its author meant. If not, placement errors may only follow from that.
    valid: bool,
    hero: Physique,
    widths: OnceCell<Vec<i32>>,
}

impl<'a> Site<'a> {
    pub fn new(terrain: &'a Terrain, valid: bool, hero: Physique) -> Self {
        Self { terrain, solids: Solids::default(), valid, hero, widths: OnceCell::new() }
    }

    /// Solids go first, in order, so that whatever is placed on one stands on it.
    pub fn place_objects(&mut self, files: &[ObjectFile], names: &Names, at: &SourcePath) -> Vec<Object> {
        self.valid &= at.field("objects").is_whole() && at.field("kinds").is_whole();
        let mut objects: Vec<_> =
            at.each("objects", files).map(|(file, at)| file.resolve(names, &at)).collect();
        let written = objects.iter().zip(files).filter_map(|(object, file)| Some((object.as_ref()?, file)));
        let solids = written.filter(|(object, _)| names.library.kind(object.kind).solid);
        if !within_limits(solids, &at.field("objects").key()) {
            return Vec::new();
        }
        for solid_turn in [true, false] {
            for ((id, object), (file, at)) in (1..).zip(&mut objects).zip(at.each("objects", files)) {
                let Some(object) = object.as_mut().filter(|o| names.library.kind(o.kind).solid == solid_turn)
                else {
                    continue;
                };
                let Some((body, route)) = self.put(file, object.body.physique, &at) else {
                    // The editor still shows it.
                    object.body.position = file.at.into();
                    continue;
                };
                object.body = Body { speed: object.body.speed, ..body };
                object.route = route;
                if solid_turn && !object.is_hidden && self.has_room_over(&body, &at.field("at")) {
                    self.solids.insert(body.bounds(), Solid { id: BodyId(id), material: object.material });
                }
            }
        }
        LiftPath::keep_time(
            objects.iter_mut().flatten().filter_map(|object| object.route.as_mut()).collect(),
        );
        objects.into_iter().flatten().collect()
    }

    /// Where an object is on the first tick, and its path.
    fn put(
        &self,
        file: &ObjectFile,
        physique: Physique,
        at: &SourcePath,
    ) -> Option<(Body, Option<LiftPath>)> {
        let route = |home| file.path.as_ref().map(|path| path.resolve(home, &at.field("path")));
        if file.path.as_ref().is_none_or(|path| path.phase.is_none()) {
            let body = self.spot(file.at, physique, &at.field("at"))?;
            return Some((body, route(body.position)));
        }
        // Platforms that share a path share its start, so they must not be in each other's way there.
        let bare = Self::new(self.terrain, self.valid, self.hero);
        let route = route(bare.spot(file.at, physique, &at.field("at"))?.position)?;
        let body = Body::new(route.position(route.first_tick()), physique);
        let message = "this starts it inside a wall, the ground or another solid, or outside the stage";
        at.field("path").field("phase").require(!self.valid || self.space().fits(&body), message);
        Some((body, Some(route)))
    }

    /// Whether a footprint fits anywhere between the walls.
    pub fn has_room_for(&self, footprint: Vec2) -> bool {
        let footprint = footprint.ceil().as_ivec2().max(IVec2::ONE);
        let fits_at =
            |first| self.terrain.highest(Pixels { first, last: first + footprint - 1 }) != Height::Wall;
        let mut likely =
            grid(IVec2::ONE, IVec2::splat(4)).map(|at| (self.terrain.size() - footprint) * at / 4);
        let widest = || self.widths.get_or_init(|| self.terrain.open_widths()).get(footprint.y as usize);
        !self.valid || likely.any(fits_at) || widest().is_some_and(|&width| width >= footprint.x)
    }

    fn has_room_over(&self, body: &Body, at: &SourcePath) -> bool {
        let mut at_middle = 0;
        self.solids
            .search(&Body::new(body.position, Physique::POINT).bounds().column(), |_, _| at_middle += 1);
        let message = format_args!("at most {TALLEST_PILE} solids may be over one spot");
        at.require(at_middle < TALLEST_PILE, message)
    }

    /// Where a body is that was written as at `point`.
    pub fn spot(&self, point: Point, physique: Physique, at: &SourcePath) -> Option<Body> {
        self.space().place(point.xy, point.z, physique).map_err(|error| self.fault(error, at)).ok()
    }

    /// Where a player is who was written as at `point`. A player also needs a floor.
    pub fn player_spot(&self, point: Point, at: &SourcePath) -> Option<Vec3> {
        let body = self.spot(point, self.hero, at)?;
        if self.space().floor_under(&body).z.is_infinite() {
            self.fault(PlacementError::OverPit, at);
        }
        Some(body.position)
    }

    /// A region, which reaches as far as can be on each axis that it leaves out.
    pub fn area(&self, ranges: Ranges, at: &SourcePath) -> Aabb {
        let area = ranges.or(self.extent());
        at.require(area.intersects(&self.extent()), "this lies wholly outside the stage");
        area
    }

    pub fn stretch(&self, x: Span, at: &SourcePath) -> [f32; 2] {
        self.area(Ranges { x: Some(x), y: None, z: None }, at);
        x.0
    }

    fn extent(&self) -> Aabb {
        Aabb::between(Vec3::ZERO, self.terrain.size().as_vec2().extend(0.0)).column()
    }

    pub fn ladder(&self, file: &LadderFile, at: &SourcePath) -> Option<Ladder> {
        let place = Vec2::from(file.at);
        let floor_at = |dy: f32| {
            self.space().top_under(&Body::new((place + Vec2::Y * dy).extend(0.0), Physique::POINT)).z
        };
        let bottom = file.bottom.map_or_else(|| floor_at(0.0), f32::from);
        let top = file.top.map_or_else(|| floor_at(-1.0), f32::from);
        if !at.field("at").require(self.extent().contains(place.extend(0.0)), "this is outside the stage") {
            return None;
        }
        let climbs = bottom.is_finite() && top.is_finite() && bottom < top;
        if !climbs && self.valid {
            let help = "put its y on the front edge of a ledge, or give its `bottom` and `top`";
            at.fault_with("this ladder has nothing to climb", Some(help.to_owned()));
        }
        climbs.then(|| Ladder { foot: place.extend(bottom), top })
    }

    fn space(&self) -> Space<'_> {
        Space::new(self.terrain, &self.solids)
    }

    fn fault(&self, error: PlacementError, at: &SourcePath) {
        if self.valid {
            at.fault(format_args!("this is {error}"));
        }
    }
}

/// Routes are worked out over the top of every solid, at each of its stops.
fn within_limits<'a>(solids: impl Iterator<Item = (&'a Object, &'a ObjectFile)>, at: &SourcePath) -> bool {
    let (mut stops, mut tops) = (0, 0.0);
    for (solid, file) in solids {
        let own = file.path.as_ref().map_or(0, |path| path.to.len().max(1));
        stops += own;
        tops += (solid.body.physique.size.truncate() + 16.0).as_dvec2().element_product() * (own + 1) as f64;
    }
    let many_stops = format_args!("the solids' paths have {stops} points; the limit is {MOST_STOPS}");
    let large_tops = format_args!("the solids' tops come to {tops:.0} px; the limit is {MOST_TOPS}");
    at.require(stops <= MOST_STOPS, many_stops) && at.require(tops <= MOST_TOPS, large_tops)
}

impl ObjectFile {
    fn resolve(&self, names: &Names, at: &SourcePath) -> Option<Object> {
        let id = names.kind(&self.kind, &at.field("kind"))?;
        let kind = names.library.kind(id);
        let (scale, rotation) =
            (self.scale.map_or(kind.scale, f32::from), self.rotation.map_or(kind.rotation, f32::from));
        let mut size = self.size.map_or(kind.physique.size, Vec3::from) * scale;
        if kind.solid {
            size = Aabb::standing(Vec3::ZERO, size).rotated(rotation).size();
            at.require(size.min_element() >= 1.0, "a solid must be at least 1 px on each of its three sides");
        }
        let steered = self.path.is_some() || !matches!(self.mover, None | Some(MoverFile::Custom(_)));
        at.require(!steered || kind.gait.is_none(), "a fighter moves itself, so it has no `path` or `mover`");
        let round = kind.hazard.as_ref().map(Hazard::round);
        at.field("phase").require(self.phase.is_none() || round.is_some(), "its kind has no `hazard`");
        let body = Body::new(Vec3::ZERO, Physique { size, ..kind.physique });
        Some(Object {
            kind: id,
            name: self.name.clone(),
            body: Body { speed: self.speed.map_or(Vec3::ZERO, Vec3::from), ..body },
            facing: self.facing.unwrap_or_default(),
            scale,
            rotation,
            material: names.material(self.material.as_ref(), at).unwrap_or(kind.material),
            mover: self.mover.as_ref().map_or(kind.mover, |mover| mover.resolve(names, at)),
            route: None,
            drops: self.drops.as_ref().map(|drops| names.kinds("drops", drops, at)),
            team: names.team(self.team.as_ref(), at).unwrap_or(kind.team),
            is_hidden: self.hidden.unwrap_or(false),
            age: self.phase.zip(round).map_or(0, |(share, round)| (share.0 * round as f32).round() as u32),
            vars: names.library.words.variables.values(&self.vars, at),
            is_moved: false,
        })
    }
}
