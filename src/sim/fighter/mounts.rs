//! Fighters who turn into another kind, as a rider does into their mount.

use glam::Vec3;

use crate::content::{KindId, Object};
use crate::nav::Pilot;
use crate::physics::Body;
use crate::sim::{Actor, Fighter, Intent, Role, State, Step};

impl Step<'_> {
    /// The fighter keeps its place, its health and its team. With no room to grow, it grows only as far as it was.
    pub(in crate::sim) fn transform(&mut self, index: usize, id: KindId, rider: Option<KindId>) {
        let (old, kind) = (self.actors()[index], self.stage.library.kind(id));
        let Some(&fighter) = old.fighter().filter(|_| kind.gait.is_some()) else { return };
        let (physique, space) = (kind.scaled_physique(), self.space());
        let sized = |size: Vec3| {
            let mut body = Body { physique, ..old.body };
            body.resize(size);
            body
        };
        let moved = || space.place(old.body.position.truncate(), Some(old.body.position.z), physique).ok();
        let mut body = (Some(sized(physique.size)).filter(|body| space.fits(body)).or_else(moved))
            .unwrap_or_else(|| sized(physique.size.min(old.body.physique.size)));
        space.find_footing(&mut body);
        let fresh = self.fresh_actor(&Object::of_kind(id, kind, body, old.facing), true);
        self.replace_actor(
            index,
            Actor {
                kind: id,
                body,
                figure: fresh.figure,
                state: if matches!(old.state, State::Acting(_)) { State::Free } else { old.state },
                role: Role::Fighter(Fighter { intent: Intent::default(), rider, ..fighter }),
                driver: if old.seat().is_some() { old.driver } else { fresh.driver },
                ..old
            },
        );
        if self.notes_of(old.id).is_some() {
            let notes = self.notes_mut(old.id);
            notes.animation = None;
            notes.errand.iter_mut().for_each(|errand| errand.pilot = Pilot::default());
        }
    }

    /// Puts a fighter on a mount that stands by.
    pub(in crate::sim) fn mount(&mut self, index: usize, mount: usize) {
        let (rider, kind) = (self.actors()[index].kind, self.actors()[mount].kind);
        self.discard(mount);
        self.transform(index, kind, Some(rider));
    }

    /// Leaves the mount standing, if the fighter is on one.
    pub(in crate::sim) fn dismount(&mut self, index: usize) {
        let actor = self.actors()[index];
        if let Some(rider) = actor.rider() {
            self.transform(index, rider, None);
            self.spawn_from(actor.kind, actor.body.position, Vec3::ZERO, actor.facing);
        }
    }
}
