//! Memory that is reused from tick to tick. Nothing in it affects a result, so a clone starts empty.

use glam::Vec3;

use crate::content::Hit;
use crate::locomotion::Ride;
use crate::nav::Routes;
use crate::physics::{Aabb, Body, BodyId, Footing, Handle, Index};
use crate::sim::Actor;

#[derive(Default)]
pub(crate) struct Scratch {
    pub routes: Routes,
    pub blows: Vec<Blow>,
    pub haul: Haul,
    /// The steps that rules and scripts have taken on this tick.
    pub work: usize,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Scratch {
    pub fn reserve(&mut self, actors: usize) {
        self.routes = Routes::roomy();
        self.blows.reserve(actors);
        self.haul.crowd.reserve(actors);
        self.haul.handles.reserve(actors);
        self.haul.touched.reserve(actors);
        self.haul.stack.reserve(actors);
    }
}

/// A hit box that has met a hurt box.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub attacker: usize,
    pub victim: usize,
    /// With its damage scaled.
    pub hit: Hit,
    /// The centre of the region that the boxes share.
    pub at: Vec3,
    /// The way in x that it drives the victim: -1 or 1.
    pub way: f32,
    pub blocked: bool,
    /// The seat that scores for it.
    pub credit: Option<u8>,
    /// If it is a hazard's, the ticks before that can hurt the victim again.
    pub respite: Option<u16>,
}

#[derive(Default)]
pub(crate) struct Haul {
    /// Every actor's index by where it is; empty until a solid first moves in a tick.
    pub crowd: Index<usize>,
    pub handles: Vec<Handle>,
    /// Each actor that the move touches, as it was before: the solid, its riders from the bottom up, then
    /// those that are pushed.
    pub touched: Vec<(usize, Body)>,
    /// The ids of the solid and its solid riders, in order.
    pub stack: Vec<BodyId>,
}

impl Haul {
    pub fn forget_crowd(&mut self) {
        self.handles.clear();
    }

    pub fn survey(&mut self, actors: &[Actor]) {
        if self.handles.len() != actors.len() {
            self.crowd.clear();
            self.handles.clear();
            self.handles.extend(
                actors.iter().enumerate().map(|(index, actor)| self.crowd.insert(actor.body.bounds(), index)),
            );
        }
    }

    /// Adds to `touched`, in order, the actors in an area that are not there yet and that `wanted` picks.
    pub fn gather(&mut self, actors: &[Actor], area: &Aabb, wanted: impl Fn(&Actor) -> bool) {
        let (known, touched) = (self.touched.len(), &mut self.touched);
        self.crowd.search(area, |_, index| {
            let actor = &actors[index];
            if wanted(actor)
                && actor.is_present()
                && touched[..known].iter().all(|&(other, _)| other != index)
            {
                touched.push((index, actor.body));
            }
        });
        touched[known..].sort_unstable_by_key(|&(index, _)| index);
    }

    pub fn gather_riders(&mut self, actors: &[Actor], index: usize) {
        self.touched.clear();
        self.touched.push((index, actors[index].body));
        self.stack.clear();
        let mut next = 0;
        while let Some(&(index, body)) = self.touched.get(next) {
            let carrier = &actors[index];
            if carrier.is_solid() {
                self.stack.push(carrier.id);
                self.gather(actors, &body.bounds().column(), |actor| match actor.body.footing {
                    Footing::Air => actor.ride == Ride::Aboard(carrier.id),
                    footing => footing == Footing::Solid(carrier.id),
                });
            }
            next += 1;
        }
        self.stack.sort_unstable();
    }
}
