//! Finds where a body can stand, and cuts it into rectangles.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use crate::content::{Command, Mover, Stage};
use crate::locomotion::{Course, Gait};
use crate::physics::{Aabb, Body, BodyId, Footing, Physique, Solid, Solids, Space, snap_xy};
use crate::terrain::Pixels;

/// The ground is sampled this many pixels apart.
pub const SPACING: f32 = 2.0;
/// The most samples along a side of a patch. Small patches keep routes close to straight.
const LONGEST: i32 = 56;

/// Everything about a kind that decides where it can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mobility {
    pub physique: Physique,
    pub gait: Gait,
    /// Only players go through doors between rooms.
    pub takes_doors: bool,
}

/// Places where a body's centre can be, all within one step of each other's height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    /// From the first sample to the last, and from the lowest floor to the highest.
    pub area: Aabb,
    /// Whether its floor burns.
    pub harmful: bool,
    /// The solid that it is the top of; with none, it is on the terrain.
    pub deck: Option<Deck>,
}

/// The top of a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deck {
    pub solid: Solid,
    pub bounds: Aabb,
    pub presence: Presence,
}

/// How long a deck is where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    /// A bridge: always.
    Fixed,
    /// A crate or a gate: until it is broken, moved or opened.
    Temporary,
    /// A lift: while it is at its stop of this number.
    AtStop(usize),
}

impl Patch {
    pub fn closest(&self, point: Vec3) -> Vec3 {
        point.clamp(self.area.min, self.area.max)
    }

    /// The part of it that lies in an area, which it must reach into.
    pub fn part_in(&self, area: &Aabb) -> Aabb {
        Aabb { min: self.area.min.max(area.min), max: self.area.max.min(area.max) }
    }

    /// Whether a body standing at `feet` is on it.
    #[inline]
    pub fn holds(&self, feet: Vec3, slack: f32) -> bool {
        (self.area.min - feet).max(feet - self.area.max).cmple(Vec3::new(slack, slack, 4.0)).all()
    }

    /// Its deck, if that is one which may be away.
    pub fn movable_deck(&self) -> Option<Deck> {
        self.deck.filter(|deck| deck.presence != Presence::Fixed)
    }

    /// Whether it is always there and does no harm.
    pub fn is_safe(&self) -> bool {
        !self.harmful && self.movable_deck().is_none()
    }
}

/// A stage as it is for planning: the terrain, and only those solids that never move.
pub(crate) struct Survey<'a> {
    pub stage: &'a Stage,
    pub fixed: Solids,
    mobility: Mobility,
    decks: Vec<Deck>,
}

/// Whether a stage's solid object of this number stays for ever where it is put.
pub(crate) fn is_fixed(stage: &Stage, number: usize) -> bool {
    let object = &stage.objects[number];
    let (kind, body) = (stage.library.kind(object.kind), &object.body);
    let opens = || {
        stage.commands().any(|command| matches!(command, Command::Open(id) if id.0 as usize == number + 1))
    };
    let rests = body.speed == Vec3::ZERO && (body.physique.weight == 0.0 || body.footing == Footing::Ground);
    let lasts = kind.health == 0 && kind.carry.is_none() && kind.lifetime.is_none();
    rests && lasts && object.route.is_none() && object.mover == Mover::None && !opens()
}

/// The floor at a sample, and whether it burns.
type Sample = Option<(f32, bool)>;

impl<'a> Survey<'a> {
    pub fn new(stage: &'a Stage, mobility: Mobility) -> Self {
        let (mut fixed, mut decks) = (Solids::default(), Vec::new());
        for (id, object) in (1..).map(BodyId).zip(&stage.objects) {
            let (kind, body) = (stage.library.kind(object.kind), &object.body);
            if !kind.solid || object.mover != Mover::None {
                continue;
            }
            let solid = Solid { id, material: object.material };
            let deck =
                |position, presence| Deck { solid, bounds: Body { position, ..*body }.bounds(), presence };
            if let Some(route) = &object.route {
                let stops = route.stops.iter().enumerate();
                decks.extend(stops.map(|(number, &stop)| deck(stop, Presence::AtStop(number))));
            } else if is_fixed(stage, id.0 as usize - 1) {
                fixed.insert(body.bounds(), solid);
                decks.push(deck(body.position, Presence::Fixed));
            } else {
                decks.push(deck(body.position, Presence::Temporary));
            }
        }
        Self { stage, fixed, mobility, decks }
    }

    pub fn course(&self) -> Course<'_> {
        self.stage.course(&self.fixed)
    }

    /// The body standing at `place` on a deck or on the terrain, if it can.
    pub fn stand(&self, place: Vec2, deck: Option<Deck>) -> Option<Body> {
        let body = Body::new(Vec3::ZERO, self.mobility.physique);
        stand(&self.course().space, body, snap_xy(place), deck)
    }

    pub fn patches(&self) -> Vec<Patch> {
        let whole = Aabb::between(Vec3::ZERO, self.stage.terrain.size().as_vec2().extend(0.0));
        let mut patches = Vec::new();
        self.cut(whole, None, &mut patches);
        for &deck in &self.decks {
            self.cut(deck.bounds.grown(self.mobility.physique.size * 0.5), Some(deck), &mut patches);
        }
        patches
    }

    /// Cuts one level into patches, a block at a time. Most blocks of most stages are one patch.
    fn cut(&self, area: Aabb, deck: Option<Deck>, patches: &mut Vec<Patch>) {
        let first = (area.min.xy() / SPACING).ceil().as_ivec2();
        let end = (area.max.xy() / SPACING).floor().as_ivec2() + 1;
        let (mut block, mut near) = (Block::default(), Solids::default());
        for y in (first.y..end.y).step_by(LONGEST as usize) {
            for x in (first.x..end.x).step_by(LONGEST as usize) {
                block.corner = IVec2::new(x, y);
                block.size = (end - block.corner).min(IVec2::splat(LONGEST));
                self.sample(&mut block, deck, &mut near);
                block.cut(self.mobility.physique.step, |area, harmful| {
                    patches.push(Patch { area, harmful, deck })
                });
            }
        }
    }

    /// Fills a block. Few solids are at the right height to be in the way, and only those are put in `near`.
    fn sample(&self, block: &mut Block, deck: Option<Deck>, near: &mut Solids) {
        let (terrain, body) = (&self.stage.terrain, Body::new(Vec3::ZERO, self.mobility.physique));
        let (lowest, highest) = deck.map_or((terrain.span().0.into(), terrain.span().1.into()), |deck| {
            (deck.bounds.max.z, deck.bounds.max.z)
        });
        let corner = |sample: IVec2, z| (sample.as_vec2() * SPACING).extend(z);
        let top = highest + body.physique.size.z + 1.0;
        let reach = Aabb::between(corner(block.corner, lowest), corner(block.corner + block.size, top));
        let reach = reach.grown(body.physique.size.with_z(0.0) + Vec3::new(1.0, 1.0, 0.0));
        near.clear();
        self.fixed.search(&reach, |bounds, solid| _ = near.insert(*bounds, solid));
        let space = Space::new(terrain, near);
        let burns = |body: &Body| match deck {
            Some(deck) => terrain.surface(deck.solid.material).damage > 0,
            None => space.surface_under(body).damage > 0,
        };
        block.samples.clear();
        for y in block.corner.y..block.corner.y + block.size.y {
            block.samples.extend((block.corner.x..block.corner.x + block.size.x).map(|x| {
                let standing = stand(&space, body, IVec2::new(x, y).as_vec2() * SPACING, deck)?;
                Some((standing.position.z, burns(&standing)))
            }));
        }
    }
}

/// A body moved to stand at `place` on a deck or on the terrain, if it can.
#[inline]
fn stand(space: &Space, mut body: Body, place: Vec2, deck: Option<Deck>) -> Option<Body> {
    let footprint = body.bounds_at(place);
    let ground = space.ground(Pixels::under(&footprint));
    let (z, footing) = match deck {
        Some(deck) => (deck.bounds.max.z, Footing::Solid(deck.solid.id)),
        None => (ground, Footing::Ground),
    };
    body.position = place.extend(z);
    body.footing = footing;
    let supported = deck.map_or(z.is_finite(), |deck| deck.bounds.column().intersects(&body.bounds()));
    (supported && space.fits_over(ground, &body)).then_some(body)
}

/// A square of samples, from which patches are taken until none is left.
#[derive(Default)]
struct Block {
    corner: IVec2,
    size: IVec2,
    samples: Vec<Sample>,
}

impl Block {
    /// Takes greedily: as far forward as the ground allows, then as far right.
    fn cut(&mut self, step: f32, mut found: impl FnMut(Aabb, bool)) {
        let (width, depth) = (self.size.x as usize, self.size.y as usize);
        for (left, back) in (0..width).flat_map(|x| (0..depth).map(move |y| (x, y))) {
            let Some((z, harmful)) = self.samples[back * width + left] else { continue };
            let widen = |(low, high): (f32, f32), at: usize| {
                let (z, _) = self.samples[at].filter(|sample| sample.1 == harmful)?;
                Some((low.min(z), high.max(z))).filter(|(low, high)| high - low <= step)
            };
            let (mut heights, mut front, mut right) = ((z, z), back + 1, left + 1);
            while front < depth
                && let Some(wider) = widen(heights, front * width + left)
            {
                heights = wider;
                front += 1;
            }
            while right < width
                && let Some(wider) = (back..front).map(|y| y * width + right).try_fold(heights, widen)
            {
                heights = wider;
                right += 1;
            }
            (back..front).for_each(|y| self.samples[y * width..][left..right].fill(None));
            let place =
                |x: usize, y: usize| (self.corner + IVec2::new(x as i32, y as i32)).as_vec2() * SPACING;
            let min = place(left, back).extend(heights.0);
            let max = place(right - 1, front - 1).extend(heights.1);
            found(Aabb { min, max }, harmful);
        }
    }
}
