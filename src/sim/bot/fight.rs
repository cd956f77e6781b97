//! How the bot fights.

use glam::{I8Vec2, Vec2, Vec3};

use super::turn::Turn;
use crate::content::{Guard, Situation};
use crate::input::{Button, Buttons};
use crate::physics::{Aabb, Facing, sign};
use crate::sim::{Actor, State};

/// How far off a foe's centre can be for a punch to land.
const PUNCH_RANGE: Vec3 = Vec3::new(31.0, 8.0, 20.0);
/// Foes this close on both sides are worth a special.
const SURROUNDED: Vec3 = Vec3::new(34.0, 10.0, 16.0);
/// Where it stands to fight, and to wait for someone to get up, in px from them.
const STAND_OFF: [f32; 2] = [25.0, 44.0];
/// A foe this near is gone after, even on or off a platform.
const NEXT_FLOOR: Vec3 = Vec3::new(56.0, 24.0, 8.0);
/// It notices a wind-up after this many ticks, as a practised player would.
const REACTION_TICKS: u16 = 14;
/// In a fight it takes up a prompt no more than once in this many ticks.
const PROMPT_TICKS: u32 = 240;

impl<'a> Turn<'a> {
    /// What to do about the enemies in view, if there is anything.
    pub(super) fn fight(&mut self) -> Option<Buttons> {
        let (world, feet) = (self.world, self.hero.body.position);
        if matches!(world.situation(self.hero), Some(Situation::Holding | Situation::Carrying)) {
            return Some(self.tap(Button::Kick.into()));
        }
        if let Some(danger) = world.actors().iter().find(|other| self.is_danger(other)) {
            return Some(self.dodge(danger));
        }
        let rank = |foe: &&Actor| {
            let gap = (foe.body.position - feet).abs();
            (!foe.state.is_upright(), (gap.x + 2.0 * gap.y + 3.0 * gap.z) as u32)
        };
        let foe = self.foes().min_by_key(rank)?;
        self.memory.foraging = 0;
        let gap = foe.body.position - feet;
        if foe.state.is_upright() && gap.abs().cmple(PUNCH_RANGE).all() && self.is_exposed(foe) {
            return Some(self.attack(foe, gap.x));
        }
        let hungry = self.hero.health < self.hero.full_health / 2;
        hungry.then(|| self.forage()).flatten().or_else(|| {
            let floor = world.space().floor_under(&foe.body).z;
            let side = self.hero.facing.flipped().toward(-gap.x).sign();
            let offset = Vec2::X * side * STAND_OFF[usize::from(!foe.state.is_upright())];
            let place = world.beside(self.hero, foe.body.position.with_z(floor), offset);
            // Whoever is on another floor that moves can come by itself, or be left.
            let platform = |actor| world.platform_of(actor).map(|platform| platform.id);
            let is_at_hand = platform(foe) == platform(self.hero) || gap.abs().cmple(NEXT_FLOOR).all();
            (floor.is_finite() && self.is_in_play(place) && is_at_hand).then(|| self.go_to(place))?
        })
    }

    /// Whether nothing stands between the hero and a foe.
    fn is_exposed(&self, foe: &Actor) -> bool {
        let fist = foe.body.position.with_z(self.hero.body.position.z + self.hero.body.physique.size.z * 0.7);
        self.world.can_get_at(self.hero, foe, &Aabb::between(fist, fist))
    }

    pub(super) fn break_free(&mut self) -> Buttons {
        if self.is_surrounded() { self.tap(Button::Special.into()) } else { Buttons::NONE }
    }

    fn foes(&self) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let (world, feet, hero) = (self.world, self.hero.body.position, self.hero);
        let is_foe = move |other: &&Actor| {
            other.is_fighting()
                && other.id != hero.id
                && world.stage().library.words.teams.fights(hero.team, other.team)
        };
        let present = move |foe: &&Actor| {
            world.camera().shows(foe.body.position) || foe.body.position.distance(feet) < 48.0
        };
        world.actors().iter().filter(is_foe).filter(present)
    }

    fn attack(&mut self, foe: &Actor, dx: f32) -> Buttons {
        if self.is_surrounded() {
            return self.tap(Button::Special.into());
        }
        let facing_away = self.hero.facing.toward(dx) != self.hero.facing;
        if facing_away || (matches!(foe.state, State::Blocking(_)) && self.world.kind_of(foe).grabbable) {
            // Walking into a guard is a grab.
            return self.step(I8Vec2::new(sign(dx) as i8, 0));
        }
        let buttons = self.prompted().or_else(|| self.super_move()).unwrap_or(Button::Punch.into());
        self.tap(buttons)
    }

    /// The button that it is being offered, now and then.
    fn prompted(&mut self) -> Option<Buttons> {
        let (clock, (button, _)) = (self.world.clock(), self.world.staging().prompts[self.seat].as_ref()?);
        let is_due = self.memory.rest == 0 && clock.wrapping_sub(self.memory.prompted_at) >= PROMPT_TICKS;
        is_due.then(|| self.memory.prompted_at = clock).map(|()| (*button).into())
    }

    /// The chord for a move that spends a meter, if it has enough for one.
    fn super_move(&self) -> Option<Buttons> {
        let moves = self.world.kind_of(self.hero).numbered_moves();
        let open =
            moves.filter(|(id, known)| !known.spends.is_empty() && self.world.can_start(self.hero, *id));
        let chord = open.flat_map(|(_, known)| &known.inputs).find(|input| input.lead_in.is_empty())?.last;
        Some(if self.hero.facing == Facing::Left { chord.mirrored() } else { chord })
    }

    fn is_surrounded(&self) -> bool {
        let gaps = || {
            self.foes()
                .filter(|foe| foe.state.is_upright())
                .map(|foe| foe.body.position - self.hero.body.position)
        };
        let on = |side: f32| gaps().any(|gap| gap.x * side > 0.0 && gap.abs().cmple(SURROUNDED).all());
        self.hero.health > self.hero.full_health / 4 && on(1.0) && on(-1.0)
    }

    /// Whether something is coming down the hero's lane that a punch would not stop.
    fn is_danger(&self, other: &Actor) -> bool {
        let gap = self.hero.body.position - other.body.position;
        let in_lane = gap.y.abs() < 15.0
            && gap.z.abs() < 48.0
            && gap.x.abs() < 130.0
            && gap.x * other.facing.sign() > -40.0;
        let missile = other
            .flight
            .is_some_and(|flight| flight.by != self.hero.id && self.world.hurts(flight.team, self.hero))
            && other.age >= REACTION_TICKS.into();
        let noticed =
            matches!(other.state, State::Acting(act) if act.frame > 0 || other.clock >= REACTION_TICKS);
        let unstoppable =
            other.frame(self.world.kind_of(other)).is_some_and(|frame| frame.guard != Guard::Open);
        in_lane
            && (missile
                || (noticed
                    && unstoppable
                    && other.id != self.hero.id
                    && self.world.hurts(other.team, self.hero)))
    }

    /// Gets out of the lane by the nearer side that has room, or else blocks.
    fn dodge(&mut self, danger: &Actor) -> Buttons {
        let (feet, lane) = (self.hero.body.position, danger.body.position.y);
        let nearer = if feet.y < lane { -1 } else { 1 };
        let has_room = |&way: &i8| {
            (self.world.beside(self.hero, feet, Vec2::Y * f32::from(way) * 30.0).y - lane) * f32::from(way)
                >= 15.0
        };
        match [nearer, -nearer].into_iter().find(has_room) {
            Some(way) => self.step(I8Vec2::new(0, way)),
            None if self.hero.state == State::Free => Button::Block.into(),
            None => {
                Buttons::toward(I8Vec2::new(sign(danger.body.position.x - feet.x) as i8, 0)) | Button::Block
            }
        }
    }
}
