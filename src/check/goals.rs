//! Whether the exit and the waves can be reached, and the waves fought.

use glam::Vec3;

use super::bound::{Bound, tallest_crate};
use super::{Issue, MOST_OF_A_SORT, Sort, Subject, Walker, coordinates};
use crate::content::{Entrance, Severity, Wave};
use crate::nav::Patch;
use crate::physics::Aabb;
use crate::sim::VIEW_EDGE;

/// How near two fighters must get to trade blows.
const ARMS_REACH: Vec3 = Vec3::new(32.0, 10.0, 32.0);
const BEYOND_BOUNDS: &str = "it lies beyond the camera's bounds, which stop the players";

impl Walker<'_> {
    /// Once the bot has proved that the stage can be cleared, nothing that must be reached is in doubt.
    pub(super) fn goals(&self, is_proved: bool) -> Vec<Issue> {
        let mut issues = Vec::new();
        for (number, wave) in self.stage.waves.iter().enumerate() {
            let about = (Sort::UnreachableTrigger, Subject::Wave(number, "trigger"));
            let what = format!("wave {}'s trigger", number + 1);
            let judge = |area: Aabb| self.judge(&area, &self.kind.within_a_jump_of(&area), about, &what);
            if issues.len() < 2 * MOST_OF_A_SORT {
                issues.extend(
                    wave.trigger
                        .filter(|_| !is_proved && !wave.is_optional)
                        .and_then(judge)
                        .or_else(|| self.judge_meeting(number, wave)),
                );
            }
        }
        let about = (Sort::UnreachableExit, Subject::Exit);
        issues.extend(
            self.stage
                .exit
                .filter(|_| !is_proved)
                .and_then(|area| self.judge(&area, &area, about, "the exit")),
        );
        issues
    }

    /// Reports `area` if it cannot be reached by standing in `footing`.
    fn judge(&self, area: &Aabb, footing: &Aabb, about: (Sort, Subject), what: &str) -> Option<Issue> {
        let ((sort, subject), name) = (about, &self.kind.name);
        let in_room =
            |&[left, right]: &[f32; 2]| area.min.x <= right - VIEW_EDGE && left + VIEW_EDGE < area.max.x;
        let shuts_out = |room: &[f32; 2]| (room[0]..room[1]).contains(&self.start.x) && !in_room(room);
        let bounded = matches!(&self.stage.camera.rooms[..], [room] if shuts_out(room));
        let footing = Aabb { min: footing.min - Vec3::Z * 0.5, ..*footing };
        let (at, why) = match self.reaches(&footing) {
            true if !bounded => return None,
            true => (area.centre().with_z(0.0), BEYOND_BOUNDS.to_owned()),
            false => self.obstacle_before(&footing),
        };
        let is_beyond = |bound: &Bound| match sort {
            Sort::UnreachableTrigger => !bound.sets_off(area, self.stage),
            _ => !bound.touches(area),
        };
        let (severity, message) = match (bounded && !self.stage.survey.bends_reach)
            || self.bound().is_some_and(is_beyond)
        {
            true => (Severity::Error, format!("`{name}` cannot reach {what}")),
            false => {
                let message = format!("found no way for `{name}` to reach {what}, but cannot rule one out");
                (Severity::Warning, format!("{message}: {}", self.doubt()))
            }
        };
        Some(Issue { sort, severity, at, subject, message, why: Some(why) })
    }

    /// An enemy who comes by a door should be able to meet the players inside the locked screen.
    fn judge_meeting(&self, number: usize, wave: &Wave) -> Option<Issue> {
        let (view, trigger) = (self.stage.game.view.x as f32, wave.trigger.filter(|_| wave.lock)?);
        let doors = wave.enemies.iter().filter_map(|entry| {
            if let Entrance::Door(at) = entry.from { Some((entry.kind, at)) } else { None }
        });
        let mut doors = doors.filter(|&(_, door)| self.stage.platform_under(door).is_none()).peekable();
        doors.peek()?;
        let span =
            wave.screen.map_or([trigger.min.x - view, trigger.max.x + view], |left| [left, left + view]);
        let [left, right] = [span[0].min(trigger.min.x), span[1].max(trigger.max.x)];
        let within = |left: f32, right: f32| {
            move |patch: &Patch| patch.travels() || (patch.area.max.x >= left && patch.area.min.x <= right)
        };
        let starts =
            self.patches_in(&trigger.grown(Vec3::Z)).into_iter().filter(|id| self.reached.contains(id));
        let arena = self.graph.spread(starts, true, within(left, right));
        let is_near_arena = |patch: &Patch| {
            patch.travels()
                || self.patches_in(&patch.area.grown(ARMS_REACH)).iter().any(|id| arena.contains(id))
        };
        let (enemy, door) = doors.find(|&(enemy, door)| {
            let (graph, allowed) = (
                self.atlas.graph(self.stage, enemy, false),
                within(left.min(door.x) - view, right.max(door.x) + view),
            );
            let range = graph.spread(graph.patch_at(self.stage, door), true, allowed);
            !range.into_iter().any(|id| is_near_arena(graph.patch(id)))
        })?;
        let (name, place) = (&self.stage.library.kind(enemy).name, coordinates(door));
        Some(Issue {
            sort: Sort::SeparatedWave,
            severity: Severity::Warning,
            at: door,
            subject: Subject::Wave(number, "enemies"),
            message: format!(
                "found no way for the `{name}` who comes in at {place} to meet the players within wave {}'s screen",
                number + 1
            ),
            why: Some(
                "it will drop in from above after a wait; move its door, or join the two places".to_owned(),
            ),
        })
    }

    fn bound(&self) -> Option<&Bound> {
        self.bound
            .get_or_init(|| Bound::new(self.stage, &self.atlas.fixtures, self.kind, self.start, None))
            .as_ref()
    }

    /// What might make a way that the navigation graph lacks.
    fn doubt(&self) -> String {
        let lifts = self.stage.objects.iter().any(|object| object.route.is_some());
        let moves = self.kind.moves.iter().any(|known| known.locked);
        let doubts = [
            (self.stage.survey.bends_reach, "a rule"),
            (lifts, "a lift"),
            (tallest_crate(self.stage) > 0.0, "a crate"),
            (moves, "a move bought later"),
            (true, "a perfect jump"),
        ];
        let ways: Vec<_> = doubts.iter().filter_map(|&(applies, way)| applies.then_some(way)).collect();
        format!("{} might do it", ways.join(" or "))
    }
}
