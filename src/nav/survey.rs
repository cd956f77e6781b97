//! Finds where a body can stand.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::block::{Block, LONGEST, Sample};
use super::decks::{Deck, Fixture, Presence};
use super::mobility::Mobility;
use super::patches::{Patch, SPACING};
use super::plot::Plot;
use crate::content::Stage;
use crate::locomotion::Course;
use crate::physics::{Aabb, Body, Footing, Index, Solids, Space, snap_xy};
use crate::terrain::Pixels;

/// A stage as it is for planning: the terrain, and only those solids that never move.
pub(crate) struct Survey<'a> {
    pub stage: &'a Stage,
    pub fixtures: &'a [Fixture],
    pub fixed: Solids,
    /// The numbers of the fixtures that bar the way while they are there.
    barriers: Index<u32>,
    mobility: Mobility,
}

impl<'a> Survey<'a> {
    pub fn new(stage: &'a Stage, fixtures: &'a [Fixture], mobility: Mobility) -> Self {
        let (mut fixed, mut barriers) = (Solids::default(), Index::default());
        for Fixture { deck, .. } in fixtures {
            match deck.presence {
                Presence::Fixed => _ = fixed.insert(deck.bounds, deck.solid),
                Presence::Barrier => _ = barriers.insert(deck.bounds, deck.number),
                Presence::Travelling | Presence::Loose => {}
            }
        }
        Self { stage, fixtures, fixed, barriers, mobility }
    }

    pub fn course(&self) -> Course<'_> {
        self.stage.course(&self.fixed)
    }

    /// The body standing at `place` on a deck or on the terrain, if it can.
    pub fn stand(&self, place: Vec2, deck: Option<Deck>) -> Option<Body> {
        let body = Body::new(Vec3::ZERO, self.mobility.physique);
        stand(&self.course().space, body, snap_xy(place), deck)
    }

    /// The first barrier in an area, other than these decks.
    pub fn barrier_in(&self, area: &Aabb, decks: &[Option<Deck>]) -> Option<u32> {
        let mut first = None;
        self.barriers.search(area, |_, number| {
            if !decks.iter().flatten().any(|deck| deck.number == number) {
                first = Some(first.map_or(number, |other| number.min(other)));
            }
        });
        first
    }

    pub fn patches(&self) -> Vec<Patch> {
        let whole = Aabb::between(Vec3::ZERO, self.stage.terrain.size().as_vec2().extend(0.0));
        let mut patches = Vec::new();
        self.cut(whole, None, &mut patches);
        for &Fixture { deck, .. } in self.fixtures {
            if deck.presence == Presence::Travelling {
                let top = Patch::new(Plot::under(&deck.bounds), [deck.bounds.max.z; 2], self.burns(deck));
                patches.push(Patch { deck: Some(deck), ..top });
            } else {
                self.cut(deck.bounds.grown(self.mobility.physique.size * 0.5), Some(deck), &mut patches);
            }
        }
        patches
    }

    fn burns(&self, deck: Deck) -> bool {
        self.stage.terrain.surface(deck.solid.material).damage > 0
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
                block.cut(self.mobility.physique.step, |patch| patches.push(Patch { deck, ..patch }));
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
        let (space, has_barriers) = (Space::new(terrain, near), self.barrier_in(&reach, &[deck]).is_some());
        block.samples.clear();
        for x in block.corner.x..block.corner.x + block.size.x {
            block.samples.extend((block.corner.y..block.corner.y + block.size.y).map(|y| {
                let standing = stand(&space, body, IVec2::new(x, y).as_vec2() * SPACING, deck)?;
                Some(Sample {
                    z: standing.position.z,
                    harmful: deck
                        .map_or_else(|| space.surface_under(&standing).damage > 0, |deck| self.burns(deck)),
                    barrier: has_barriers.then(|| self.barrier_in(&standing.bounds(), &[deck])).flatten(),
                })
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
