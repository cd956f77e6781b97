//! What the players have left behind. A wave that was walked round begins as its trigger goes out of reach, and a
//! one-way view goes back for the only way on.

use glam::Vec3;

use crate::nav::{Graph, Hope, Layout, Outlook, PatchId, Routes};
use crate::physics::Aabb;
use crate::sim::{Actor, Director, WaveState, World};

/// A view that does not come back sets off a trigger whose end is this near to its left edge, in px.
pub(crate) const LAST_CHANCE: f32 = 24.0;
/// The ways to this many of the next triggers are looked at, one in every so many ticks.
const WATCHED: u32 = 4;
const WATCH_TICKS: u32 = 8;
/// A one-way view looks for dead ends once in this many ticks.
const DEAD_END_TICKS: u32 = 30;
/// It goes back until the way on is this far inside it, in px.
const ROOM_BEHIND: f32 = 48.0;
/// A way is looked for to no more than this many parts of a trigger.
const MOST_TRIED: usize = 8;

impl Director<'_> {
    pub(super) fn wave_that_is_overdue(&mut self) -> Option<usize> {
        if self.progress().locked_screen().is_some() {
            return None;
        }
        let edge = self.camera().corner.x;
        let is_passed = |&number: &usize| {
            self.progress().wave(number) == WaveState::Waiting
                && !self.stage.waves[number].is_optional
                && self.stage.waves[number].trigger.is_some_and(|area| self.is_scrolling_away(&area))
        };
        let passed = self.arena().triggers.between([edge, edge + LAST_CHANCE]).find(is_passed);
        if passed.is_some() || !self.clock().is_multiple_of(WATCH_TICKS) || self.wave().is_some() {
            return passed;
        }
        let (number, trigger) = self.triggers_ahead().nth((self.clock() / WATCH_TICKS % WATCHED) as usize)?;
        let is_lost = self.with_routes(|world, routes| {
            world.heroes().next().is_some()
                && world.heroes().all(|hero| world.is_cut_off(hero, &trigger, routes))
        });
        (is_lost || self.is_scrolling_away(&trigger)).then_some(number)
    }

    pub(super) fn watch_for_dead_ends(&mut self) {
        let is_due = self.stage.camera.one_way && self.clock().is_multiple_of(DEAD_END_TICKS);
        let Some(exit) = self.stage.exit.filter(|_| is_due) else { return };
        let is_free = self.progress().locked_screen().is_none() && !self.has_door_back();
        self.camera_mut().backs_up = is_free
            && self.with_routes(|world, routes| {
                world.heroes().any(|hero| world.is_at_dead_end(hero, &exit, routes))
            });
    }
}

impl World {
    fn is_scrolling_away(&self, trigger: &Aabb) -> bool {
        let behind = self.camera().behind();
        let is_behind = trigger.max.x > behind.start && trigger.max.x <= behind.end + LAST_CHANCE;
        self.stage().camera.only_advances() && !behind.is_empty() && is_behind
    }

    /// Whether a hero has come to a stop, and each way from there to the exit leads behind the view.
    fn is_at_dead_end(&self, hero: &Actor, exit: &Aabb, routes: &mut Routes) -> bool {
        let (graph, camera) = (self.graph(hero.kind, true), self.camera());
        let anywhere = self.layout().now().hoping(Hope::Reasonable);
        let left = camera.fence()[0] + if camera.backs_up { ROOM_BEHIND } else { 0.0 };
        let ahead = anywhere.between([left, f32::MAX]);
        if !hero.body.grounded() || (hero.body.speed.x != 0.0 && !camera.backs_up) {
            return camera.backs_up;
        }
        self.patch_under(hero, &anywhere).is_some_and(|here| {
            !leads_to(graph, here, exit, &ahead, routes) && leads_to(graph, here, exit, &anywhere, routes)
        })
    }

    fn patch_under(&self, hero: &Actor, outlook: &Outlook) -> Option<PatchId> {
        let aboard = self.platform_of(hero).map(|platform| platform.id);
        let graph = self.graph(hero.kind, true);
        hero.body.grounded().then(|| graph.locate(hero.body.position, aboard, outlook))?
    }

    /// Whether there was a way to a trigger from the start, and will never again be one from where a hero stands.
    fn is_cut_off(&self, hero: &Actor, trigger: &Aabb, routes: &mut Routes) -> bool {
        let (graph, now) = (self.graph(hero.kind, true), self.players_outlook());
        let area = self.kind_of(hero).within_a_jump_of(trigger);
        let here = self.patch_under(hero, &now);
        here.is_some_and(|here| !leads_to(graph, here, &area, &now.hoping(Hope::Reasonable), routes))
            && self
                .stage()
                .start
                .and_then(|start| graph.patch_at(self.stage(), start))
                .is_some_and(|start| leads_to(graph, start, &area, &Layout::all_open(), routes))
    }
}

fn leads_to(graph: &Graph, from: PatchId, area: &Aabb, outlook: &Outlook, routes: &mut Routes) -> bool {
    let (mut tried, mut is_found) = (0, false);
    graph.spots_in(area, area.min.max(Vec3::ZERO), outlook, |spot, _| {
        tried += 1;
        is_found = is_found
            || (tried <= MOST_TRIED && routes.to(graph, outlook, spot.patch).cost_from(from).is_some());
    });
    is_found
}
