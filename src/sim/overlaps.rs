//! Whose boxes overlap.

use super::{Actor, World};
use crate::physics::{Aabb, Index};

impl World {
    /// Each pair of actors in an area whose boxes overlap, with the region that they share. A hit box
    /// counts as well as a hurt box.
    pub(crate) fn overlaps(&self, area: &Aabb) -> Vec<(&Actor, &Actor, Aabb)> {
        const MOST: usize = 4096;
        let (mut index, mut found) = (Index::default(), Vec::new());
        for actor in self.actors().iter().filter(|actor| actor.is_present()) {
            let boxes = [
                Some(actor.hurt_box(self.kind_of(actor))),
                self.strike_of(actor).or(self.hazard_of(actor, 0)).map(|hit| hit.bounds),
            ];
            let is_wanted = |bounds: &Aabb| bounds.intersects(area) && found.len() < MOST;
            let boxes: Vec<_> = boxes.into_iter().flatten().filter(is_wanted).collect();
            for own in &boxes {
                index.search(own, |bounds, other| {
                    found.extend(own.intersection(bounds).map(|shared| (other, actor, shared)))
                });
            }
            boxes.into_iter().for_each(|own| _ = index.insert(own, actor));
        }
        found.sort_by_key(|(a, b, _)| (a.id, b.id));
        found
    }
}
