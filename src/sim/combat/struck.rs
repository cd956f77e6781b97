//! Whom each attacker has hit with its present swing, so that no swing hits anyone twice.

use std::ops::Range;

use crate::physics::BodyId;

/// No body has this id.
const NOBODY: BodyId = BodyId(0);

/// Pairs of an attacker and a victim, in order. A forgotten pair keeps its place for that attacker's next, so
/// that a great crowd's blows do not shift the whole list.
#[derive(Clone, Debug, Default, Hash)]
pub(in crate::sim) struct Struck(Vec<(BodyId, BodyId)>);

impl Struck {
    pub fn reserve(&mut self, pairs: usize) {
        self.0.reserve(pairs);
    }

    pub fn has(&self, attacker: BodyId, victim: BodyId) -> bool {
        self.0.binary_search(&(attacker, victim)).is_ok()
    }

    pub fn add(&mut self, attacker: BodyId, victim: BodyId) {
        let at = self.0.partition_point(|pair| *pair < (attacker, victim));
        let first = self.places_of(attacker).start;
        if first < at && self.0[first].1 == NOBODY {
            self.0[first].1 = victim;
            self.0[first..at].rotate_left(1);
        } else {
            self.0.insert(at, (attacker, victim));
        }
    }

    pub fn forget(&mut self, attacker: BodyId) {
        let places = self.places_of(attacker);
        self.0[places].fill((attacker, NOBODY));
    }

    pub fn keep_attackers(&mut self, remains: impl Fn(BodyId) -> bool) {
        self.0.retain(|&(attacker, _)| remains(attacker));
    }

    /// The same with new ids, less the bodies that have none.
    pub fn renamed(&self, new: impl Fn(BodyId) -> Option<BodyId>) -> Self {
        let mut pairs: Vec<_> = self.0.iter().filter_map(|&(a, b)| new(a).zip(new(b))).collect();
        pairs.sort();
        Self(pairs)
    }

    fn places_of(&self, attacker: BodyId) -> Range<usize> {
        self.0.partition_point(|pair| pair.0 < attacker)..self.0.partition_point(|pair| pair.0 <= attacker)
    }
}
