//! Bodies that rules have sent somewhere, or have taken buttons from.

use glam::{I8Vec2, Vec3, Vec3Swizzles};

use crate::input::{Button, Buttons, TICK_RATE};
use crate::locomotion::Steering;
use crate::nav::Pilot;
use crate::physics::{Body, BodyId};
use crate::sim::{Actor, Anchor, Director, Errand, Intent, Manner, Notes, State, Step, World};

/// A walk ends this near to its place, and a slide this near, in px.
const WALKED: f32 = 2.0;
const SLID: f32 = 0.01;
/// A body gives up when it has not moved by a pixel in this many ticks, and a walker after this many in all.
const STALLED_TICKS: u16 = 2 * TICK_RATE as u16;
const LONGEST_WALK: u32 = 60 * TICK_RATE;

impl World {
    /// The buttons that a fighter cannot use. In a cutscene, one who is in the air can still steer to a landing.
    #[inline]
    pub(in crate::sim) fn withheld_from(&self, actor: &Actor) -> Buttons {
        match self.staging().cutscene {
            Some(_) if actor.body.grounded() => !Buttons::NONE,
            Some(_) => !(Buttons::DIRECTIONS | Button::Jump | Button::Run),
            None => self.notes_of(actor.id).map_or(Buttons::NONE, |notes| notes.held),
        }
    }

    pub(crate) fn notes_of(&self, id: BodyId) -> Option<&Notes> {
        self.logic().notes.get(&id)
    }
}

impl Step<'_> {
    pub(in crate::sim) fn notes_mut(&mut self, id: BodyId) -> &mut Notes {
        self.logic_mut().notes.entry(id).or_default()
    }

    /// A walker's place is on the highest floor, and goes with that floor.
    pub(super) fn send(&mut self, index: usize, place: Vec3, manner: Manner) {
        let Actor { id, body, .. } = self.actors()[index];
        let floor = self.space().without(&[id]).top_under(&Body::new(place, body.physique));
        let to = match manner {
            Manner::Slide(_) => Anchor::new(place, None),
            _ if !floor.z.is_finite() || self.actors()[index].fighter().is_none() => return,
            Manner::Walk | Manner::Run => {
                Anchor::aboard(place.with_z(floor.z), self.platform_at(floor.footing))
            }
        };
        let (pilot, last_at) = (Pilot::default(), body.position);
        self.notes_mut(id).errand = Some(Errand { to, manner, pilot, last_at, stalled: 0, ticks: 0 });
    }
}

impl Director<'_> {
    /// Overrides what fighters have chosen to do.
    pub(in crate::sim) fn run_errands(&mut self) {
        self.for_each_noted(|director, index, notes| {
            let actor = &director.actors()[index];
            if let Some(fighter) =
                actor.fighter().filter(|_| notes.held != Buttons::NONE && actor.seat().is_none())
            {
                let intent = without(fighter.intent, notes.held);
                director.edit(index).as_fighter(|fighter| fighter.intent = intent);
            }
            if let Some(errand) =
                notes.errand.as_mut().filter(|errand| !matches!(errand.manner, Manner::Slide(_)))
            {
                let steering = director.walk(index, errand);
                let intent = Intent { steering: steering.unwrap_or_default(), ..Intent::default() };
                director.edit(index).as_fighter(|fighter| fighter.intent = intent);
                notes.errand.take_if(|_| steering.is_none());
            }
        });
    }

    /// Gives each body that slides its speed, whatever its own feet and gravity would.
    pub(in crate::sim) fn run_slides(&mut self) {
        self.for_each_noted(|director, index, notes| {
            let Some(errand @ &mut Errand { manner: Manner::Slide(speed), .. }) = notes.errand.as_mut()
            else {
                return;
            };
            let Actor { body, .. } = director.actors()[index];
            let (gap, fall) =
                (director.place_of(errand.to) - body.position, director.stage.gravity * body.physique.weight);
            let goes_on = gap.length() > SLID && is_getting_on(errand, body.position);
            let drag = if body.grounded() && director.actors()[index].fighter().is_none() {
                body.physique.friction
            } else {
                0.0
            };
            let stride = gap.clamp_length_max(speed.max(0.0));
            let stride = stride + (stride.xy().normalize_or_zero() * drag).extend(fall);
            *director.edit(index).speed_mut() = if goes_on { stride } else { Vec3::ZERO };
            notes.errand.take_if(|_| !goes_on);
        });
    }

    fn for_each_noted(&mut self, mut visit: impl FnMut(&mut Self, usize, &mut Notes)) {
        if self.logic().notes.is_empty() {
            return;
        }
        let mut all = std::mem::take(&mut self.logic_mut().notes);
        for (&id, notes) in
            all.iter_mut().filter(|(_, notes)| notes.errand.is_some() || notes.held != Buttons::NONE)
        {
            match self
                .index_of(id)
                .filter(|&index| self.actors()[index].is_present() && !self.actors()[index].is_beaten())
            {
                Some(index) => visit(self, index, notes),
                None => notes.errand = None,
            }
        }
        self.logic_mut().notes = all;
    }

    /// How a fighter steers for its place; none once it is there, or has given up.
    fn walk(&mut self, index: usize, errand: &mut Errand) -> Option<Steering> {
        let (actor, place) = (self.actors()[index], self.place_of(errand.to));
        let is_there = actor.body.grounded() && actor.body.position.xy().distance(place.xy()) <= WALKED;
        let is_held_up = actor.state != State::Free || errand.pilot.is_waiting();
        errand.ticks += 1;
        if is_there
            || errand.ticks > LONGEST_WALK
            || !(is_held_up || is_getting_on(errand, actor.body.position))
        {
            return None;
        }
        if actor.state != State::Free {
            errand.pilot.interrupt();
            return Some(Steering::default());
        }
        let steering = self.with_routes(|world, routes| {
            world.with_journey(&actor, |journey| {
                let on_route =
                    journey.locate(place).and_then(|spot| errand.pilot.steer(journey, routes, spot));
                on_route.unwrap_or_else(|| journey.edge_toward(place.xy()))
            })
        });
        let hurries = errand.manner == Manner::Run
            && !errand.pilot.is_leaping()
            && (place - actor.body.position).x.abs() > 16.0;
        Some(Steering { run: steering.run || hurries, ..steering })
    }
}

fn is_getting_on(errand: &mut Errand, place: Vec3) -> bool {
    errand.stalled += 1;
    if place.distance(errand.last_at) >= 1.0 {
        errand.last_at = place;
        errand.stalled = 0;
    }
    errand.stalled < STALLED_TICKS
}

/// What an enemy can do of what it has chosen, without some buttons. Its attacks all go with punch.
fn without(intent: Intent, held: Buttons) -> Intent {
    let Intent { steering, block, start, face } = intent;
    let heading: I8Vec2 = (Buttons::toward(steering.heading) & !held).heading();
    Intent {
        steering: Steering {
            heading,
            jump: steering.jump && !held.has(Button::Jump),
            run: steering.run && !held.has(Button::Run),
            ..steering
        },
        block: block && !held.has(Button::Block),
        start: start.filter(|_| !held.has(Button::Punch)),
        face: if held.has(Button::Left | Button::Right) { 0 } else { face },
    }
}
