//! Whom each attacker has hit with its present swing, so that no swing hits anyone twice.

use serde::{Deserialize, Serialize};

use crate::physics::BodyId;

/// Pairs of an attacker and a victim, in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Struck(Vec<(BodyId, BodyId)>);

impl Struck {
    pub fn reserve(&mut self, pairs: usize) {
        self.0.reserve(pairs);
    }

    pub fn has(&self, attacker: BodyId, victim: BodyId) -> bool {
        self.0.binary_search(&(attacker, victim)).is_ok()
    }

    pub fn add(&mut self, attacker: BodyId, victim: BodyId) {
        if let Err(at) = self.0.binary_search(&(attacker, victim)) {
            self.0.insert(at, (attacker, victim));
        }
    }

    pub fn forget(&mut self, attacker: BodyId) {
        let first = self.0.partition_point(|pair| pair.0 < attacker);
        self.0.drain(first..self.0.partition_point(|pair| pair.0 <= attacker));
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
}
