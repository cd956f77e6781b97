//! Whether the exit and the waves can be reached, and the waves fought.

use glam::Vec3;

use super::bound::{Bound, tallest_crate};
use super::{Remark, Sort, Subject, Walker, coordinates};
use crate::content::{Entrance, Severity, Wave};
use crate::nav::Patch;
use crate::physics::Aabb;
use crate::sim::VIEW_EDGE;

/// How near two fighters must get to trade blows.
const ARMS_REACH: Vec3 = Vec3::new(32.0, 10.0, 32.0);

impl Walker<'_> {
    pub(super) fn goals(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for (number, wave) in self.stage.waves.iter().enumerate() {
            // A trigger can be touched in the air.
            let from_below = |area: Aabb| Aabb {
                min: area.min - Vec3::Z * self.kind.gait.map_or(0.0, |gait| gait.jump_height),
                ..area
            };
            let (subject, what) =
                (Subject::Wave(number, "trigger"), format!("wave {}'s trigger", number + 1));
            let trigger = wave.trigger.and_then(|area| {
                self.judge(&area, &from_below(area), (Sort::UnreachableTrigger, subject), &what)
            });
            remarks.extend(trigger.or_else(|| self.judge_meeting(number, wave)));
        }
        remarks.extend(
            self.stage.exit.and_then(|area| {
                self.judge(&area, &area, (Sort::UnreachableExit, Subject::Exit), "the exit")
            }),
        );
        remarks
    }

    /// Whether `area` can be reached, by standing in `footing`.
    fn judge(
        &self,
        area: &Aabb,
        footing: &Aabb,
        (sort, subject): (Sort, Subject),
        what: &str,
    ) -> Option<Remark> {
        let name = &self.kind.name;
        let in_room =
            |&[left, right]: &[f32; 2]| area.min.x <= right - VIEW_EDGE && left + VIEW_EDGE < area.max.x;
        let bounded = matches!(self.stage.camera.rooms[..], [room] if (room[0]..room[1]).contains(&self.start.x) && !in_room(&room));
        let footing = Aabb { min: footing.min - Vec3::Z * 0.5, ..*footing };
        let (at, why) = match self.reaches(&footing) {
            true if !bounded => return None,
            true => (
                area.centre().with_z(0.0),
                "it lies beyond the camera's bounds, which stop the players".to_owned(),
            ),
            false => self.obstacle_before(&footing),
        };
        let (severity, message) = match bounded || self.bound().is_some_and(|bound| !bound.touches(area)) {
            true => (Severity::Error, format!("`{name}` cannot reach {what}")),
            false => (
                Severity::Warning,
                format!(
                    "found no way for `{name}` to reach {what}, but cannot rule one out: {}",
                    self.doubt()
                ),
            ),
        };
        Some(Remark { sort, severity, at, subject, message, why: Some(why) })
    }

    /// An enemy who comes by a door must be able to meet the players inside the locked screen.
    fn judge_meeting(&self, number: usize, wave: &Wave) -> Option<Remark> {
        let (view, trigger) = (self.stage.game.view.x as f32, wave.trigger.filter(|_| wave.lock)?);
        let span =
            wave.screen.map_or([trigger.min.x - view, trigger.max.x + view], |left| [left, left + view]);
        let on_screen = |patch: &Patch| {
            patch.area.max.x >= span[0].min(trigger.min.x) && patch.area.min.x <= span[1].max(trigger.max.x)
        };
        let starts =
            self.patches_in(&trigger.grown(Vec3::Z)).into_iter().filter(|id| self.reached[id.index()]);
        let arena = self.graph.spread(starts, true, on_screen);
        let near_arena =
            |area: &Aabb| self.patches_in(&area.grown(ARMS_REACH)).iter().any(|id| arena[id.index()]);
        let mut doors = wave.enemies.iter().filter_map(|entry| {
            if let Entrance::Door(at) = entry.from { Some((entry.kind, at)) } else { None }
        });
        let (enemy, door) = doors.find(|&(enemy, door)| {
            let graph = self.atlas.graph(self.stage, enemy, false);
            let range = graph.spread(graph.locate(door), true, |_| true);
            !graph.patches().any(|(id, patch)| range[id.index()] && near_arena(&patch.area))
        })?;
        let enemy = self.stage.library.kind(enemy);
        let apart = self
            .bound()
            .zip(Bound::new(self.stage, enemy, door))
            .is_some_and(|(players, theirs)| !players.meets(&theirs, span, ARMS_REACH));
        let (name, place) = (&enemy.name, coordinates(door));
        let (severity, message) = match apart {
            true => (
                Severity::Error,
                format!(
                    "the `{name}` who comes in at {place} and the players cannot meet within wave {}'s screen",
                    number + 1
                ),
            ),
            false => (
                Severity::Warning,
                format!(
                    "found no way for the `{name}` who comes in at {place} to meet the players within wave {}'s screen, but cannot rule one out",
                    number + 1
                ),
            ),
        };
        let why = Some("move its door, or join the two places".to_owned());
        Some(Remark {
            sort: Sort::SeparatedWave,
            severity,
            at: door,
            subject: Subject::Wave(number, "enemies"),
            message,
            why,
        })
    }

    fn bound(&self) -> Option<&Bound> {
        self.bound.get_or_init(|| Bound::new(self.stage, self.kind, self.start)).as_ref()
    }

    /// What might make a way that the routes do not know.
    fn doubt(&self) -> String {
        let lifts = self.stage.objects.iter().any(|object| object.route.is_some());
        let moves = self.kind.moves.iter().any(|known| known.locked);
        let doubts = [
            (lifts, "a lift"),
            (tallest_crate(self.stage) > 0.0, "a crate"),
            (moves, "a move bought later"),
            (true, "a perfect jump"),
        ];
        format!(
            "{} might do it",
            doubts.iter().filter(|doubt| doubt.0).map(|doubt| doubt.1).collect::<Vec<_>>().join(" or ")
        )
    }
}
