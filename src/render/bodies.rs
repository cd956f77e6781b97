//! Draws fighters, things, props and ladders from back to front.

use glam::{I8Vec2, IVec2, Vec2};

use super::sprite::DrawMode;
use super::{Cut, Scene, ink};
use crate::content::{Animation, Carry, Hand, Kind, Pose, Rhythm, Situation};
use crate::physics::Facing;
use crate::sim::{Actor, Outcome, State, Team};
use crate::terrain::Pixels;

/// Ticks for which a fighter crouches on landing.
const LANDING_TICKS: u8 = 5;
/// Nothing is drawn farther than this from its body, in px, so bodies farther off screen are passed over.
const FARTHEST: i32 = 512;

/// An entry of the draw queue, sorted by y and then by `Item`, so that at one y a player comes last.
pub(crate) type Queued = (i32, Item);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Item {
    Prop(usize),
    Ladder(usize),
    Thing(usize),
    Enemy(usize),
    Player(usize),
}

impl<'a> Scene<'a> {
    pub(super) fn draw_bodies(&mut self, queue: &mut Vec<Queued>) {
        let (actors, props, ladders) = (self.world.actors(), &self.stage.scenery.props, &self.stage.ladders);
        let others = actors.iter().enumerate().filter(|(_, actor)| !actor.is_solid() && !actor.is_hidden());
        let bodies = others.map(|(index, actor)| match actor.team {
            Team::Neutral => (actor.body.position, Item::Thing(index)),
            _ if actor.seat().is_some() => (actor.body.position, Item::Player(index)),
            _ => (actor.body.position, Item::Enemy(index)),
        });
        let all = bodies
            .chain(props.iter().enumerate().map(|(index, prop)| (prop.at, Item::Prop(index))))
            .chain(ladders.iter().enumerate().map(|(index, ladder)| (ladder.foot, Item::Ladder(index))));
        let columns = self.corner.x - FARTHEST..self.corner.x + self.frame.size().x + FARTHEST;
        queue.clear();
        let near = all.filter(|(at, item)| matches!(item, Item::Prop(_)) || columns.contains(&(at.x as i32)));
        queue.extend(near.map(|(at, item)| (at.y as i32, item)));
        queue.sort_unstable();
        for &(_, item) in queue.iter() {
            match item {
                Item::Prop(_) if self.backstage.hides_props => {}
                Item::Ladder(_) if self.backstage.hides_ladders => {}
                Item::Prop(index) => self.draw_prop(&props[index]),
                Item::Ladder(index) => self.draw_ladder(&ladders[index]),
                Item::Thing(index) if actors[index].is_carried() => {}
                Item::Thing(index) | Item::Enemy(index) | Item::Player(index) => {
                    self.draw_actor(index, &actors[index])
                }
            }
        }
    }

    fn draw_actor(&mut self, index: usize, actor: &Actor) {
        let Some((cut, hand)) = self.cut_of(actor) else { return };
        let flashing = self.options.flashes && self.effects.is_flashing(actor.id, self.world.tick());
        let place = self.place_of(actor);
        let tint = self.world.notes_of(actor.id).and_then(|notes| notes.tint);
        let mode = if flashing {
            DrawMode::Flat(ink::WHITE)
        } else {
            tint.map_or(DrawMode::Plain, DrawMode::Tinted)
        };
        let is_suspect = self.draw_at_body(actor, cut, place, mode);
        let (place, hand) = self.draw_rider(actor, place, hand, mode).unwrap_or((place, hand));
        if self.stage.game.see_through && actor.team != Team::Neutral && actor.health > 0 {
            self.cover.note_fighter(index, place, is_suspect);
        }
        let held = actor.grip().and_then(|id| self.world.actor(id)).filter(|held| held.team == Team::Neutral);
        if let Some(held) = held {
            self.draw_held(actor, held, place, hand);
        }
    }

    /// A rider's feet go where the mount's hand is. This gives the rider's own place and hand.
    fn draw_rider(
        &mut self,
        mount: &Actor,
        place: IVec2,
        saddle: Option<Hand>,
        mode: DrawMode,
    ) -> Option<(IVec2, Option<Hand>)> {
        let (kind, own) = (self.stage.library.kind(mount.rider()?), self.world.kind_of(mount));
        let (sheet, act) =
            (kind.look.sheet.as_ref()?, if let State::Acting(act) = mount.state { Some(act) } else { None });
        let in_move = act.and_then(|act| {
            Some((
                kind.look.animation(sheet.find(own.get(act.id).rider.as_ref()?)?)?,
                mount.frame(own)?.show.into(),
            ))
        });
        let (animation, step) =
            in_move.or_else(|| kind.look.pose(Pose::Ride).map(|pose| (pose, pose.step_at(mount.age))))?;
        let (step, costume) =
            (step.min(animation.cells.len() - 1), mount.seat().map_or(0, |seat| self.world.costume_of(seat)));
        let cut = Cut::cell(sheet, animation.cell(step))
            .recoloured(kind, costume)
            .flipped(mount.facing == Facing::Left);
        let place = place + offset_of(saddle.map_or(IVec2::ZERO, |saddle| saddle.0), mount);
        self.draw_at_body(mount, cut.scaled(kind.scale), place, mode);
        Some((place, animation.hands.get(step).copied()))
    }

    fn draw_held(&mut self, holder: &Actor, held: &Actor, place: IVec2, hand: Option<Hand>) {
        let kind = self.world.kind_of(held);
        let Some(sheet) = &kind.look.sheet else { return };
        let overhead = kind.carry == Some(Carry::Overhead);
        let usual = if overhead { IVec2::Y * holder.body.physique.size.z as i32 } else { IVec2::new(8, 24) };
        let Hand(offset, turn) = hand.unwrap_or(Hand(usual, 1));
        let pose = kind.look.pose(if overhead { Pose::Idle } else { Pose::Held });
        let cells = pose.map_or(&[0][..], |pose| &pose.cells);
        let cut = Cut::cell(sheet, cells[usize::from(turn) % cells.len()]).recoloured(kind, 0);
        let offset = offset_of(offset, holder);
        // A box's picture reaches below its origin by half its depth.
        let lift = if overhead { (kind.physique.size.y * held.scale() * 0.5) as i32 - 2 } else { 0 };
        let cut = cut.flipped(holder.facing == Facing::Left).scaled(held.scale());
        self.draw_at_body(holder, cut, place + offset - IVec2::Y * lift, DrawMode::Plain);
    }

    /// The y of each row of a sprite that is drawn for a body. Its rows below the body's own lie on the floor in front.
    pub(super) fn depths_of(&self, actor: &Actor, place: IVec2) -> impl Fn(i32) -> i32 + use<> {
        let (y, front) = (actor.body.position.y as i32, Pixels::under(&actor.body.bounds()).last.y);
        let feet_row = self.project(actor.body.position).y - place.y;
        move |row| front.max(y + row - feet_row)
    }

    /// Draws a sprite at a body's depth, and says whether any of it may have been hidden.
    fn draw_at_body(&mut self, actor: &Actor, cut: Cut, place: IVec2, mode: DrawMode) -> bool {
        let (depth, feet_row) = (self.depths_of(actor, place), self.project(actor.body.position).y - place.y);
        let wades = actor.team != Team::Neutral;
        let material = self.world.space().material_under(&actor.body).filter(|_| wades);
        let wade = material.map_or(0, |id| self.stage.library.material(id).wade);
        let blinking = self.is_blinking(actor);
        let is_sunk = sinking_of(actor, self.world.kind_of(actor)) > 0;
        let dry = |row: i32| (wade == 0 && !is_sunk) || row - feet_row <= -i32::from(wade);
        let shown = |row: i32| dry(row) && !(blinking && row & 1 == 0);
        self.draw_sprite(cut, place, mode, |row| shown(row).then(|| depth(row)))
    }

    /// Where an actor is drawn. The victim of a hit shakes during the hit-stop.
    pub(super) fn place_of(&self, actor: &Actor) -> IVec2 {
        let struck = actor.frozen > 0 && !matches!(actor.state, State::Acting(_));
        self.project(actor.body.position)
            + IVec2::new(
                if struck { i32::from(actor.frozen & 2) - 1 } else { 0 },
                sinking_of(actor, self.world.kind_of(actor)),
            )
    }

    /// Whether every other row of an actor is left out.
    fn is_blinking(&self, actor: &Actor) -> bool {
        let fading = actor.state == State::Down && actor.health == 0;
        let protected =
            actor.seat().is_some() && actor.protection() > 0 && self.world.outcome() == Outcome::Playing;
        self.options.flashes && (fading || protected) && self.world.tick() % 8 < 4
    }

    /// The picture of an actor now, and where its hand is in it.
    pub(super) fn cut_of(&self, actor: &Actor) -> Option<(Cut<'a>, Option<Hand>)> {
        let kind = self.world.kind_of(actor);
        let (animation, step) = self.step_of(actor, kind)?;
        let step = step.min(animation.cells.len() - 1);
        let costume = actor.seat().map_or(0, |seat| self.world.costume_of(seat));
        let cut = Cut::cell(kind.look.sheet.as_ref()?, animation.cell(step)).recoloured(kind, costume);
        let flip = actor.facing == Facing::Left && !actor.is_solid();
        Some((cut.flipped(flip).scaled(actor.scale()), animation.hands.get(step).copied()))
    }

    fn step_of(&self, actor: &Actor, kind: &'a Kind) -> Option<(&'a Animation, usize)> {
        let looped =
            |pose, tick: u32| kind.look.pose(pose).map(|animation| (animation, animation.step_at(tick)));
        let staged = |pose, share: f32| {
            kind.look.pose(pose).map(|animation| (animation, (share * animation.cells.len() as f32) as usize))
        };
        let (clock, body) = (f32::from(actor.clock), &actor.body);
        let at_rest = || {
            let (number, since) = self.world.notes_of(actor.id)?.animation?;
            kind.look
                .animation(number)
                .map(|animation| (animation, animation.step_at(actor.age.wrapping_sub(since))))
        };
        let Some(fighter) = actor.fighter() else {
            return at_rest().or_else(|| {
                match kind.hazard.as_ref().map(|hazard| hazard.rhythm_at(actor.age)) {
                    _ if actor.is_flying() => looped(Pose::Flying, actor.age),
                    Some(Rhythm::Warning(ticks)) => looped(Pose::Warning, ticks),
                    Some(Rhythm::On(ticks)) => looped(Pose::Active, ticks),
                    Some(Rhythm::Off(_)) | None => looped(Pose::Idle, actor.age),
                }
            });
        };
        let moving = fighter.intent.steering.heading != I8Vec2::ZERO;
        match actor.state {
            State::Acting(_) => actor
                .frame(kind)
                .and_then(|frame| Some((kind.look.animation(frame.animation)?, frame.show.into()))),
            State::Blocking(_) => looped(Pose::Block, actor.clock.into()),
            State::Reeling { ticks, low } => {
                staged(if low { Pose::HurtLow } else { Pose::Hurt }, clock / f32::from(ticks.max(1)))
            }
            State::Tumbling(_) => staged(Pose::Tumble, 0.5 - body.speed.z / 8.0),
            State::Down | State::Gone | State::Opening | State::Hidden { .. } => {
                looped(Pose::Lie, actor.clock.into())
            }
            State::Rising => staged(Pose::Rise, clock / f32::from(self.stage.game.rules.rise_ticks.max(1))),
            State::Held(_) => looped(if actor.frozen > 0 { Pose::HurtLow } else { Pose::Held }, 0),
            State::Free => match self.world.situation(actor) {
                None => looped(Pose::Climb, (body.position.z.abs() * 1.5) as u32),
                Some(Situation::Holding) => looped(Pose::Grab, actor.clock.into()),
                Some(Situation::Carrying) => {
                    looped(if moving { Pose::CarryWalk } else { Pose::Carry }, actor.age)
                }
                Some(Situation::Air) if body.speed.z > -1.5 => {
                    staged(Pose::Jump, 0.5 - (body.speed.z - 2.0) / 8.0)
                }
                Some(Situation::Air) => looped(Pose::Fall, actor.age),
                _ if fighter.since_landing < LANDING_TICKS && !moving => {
                    looped(Pose::Land, fighter.since_landing.into())
                }
                _ if fighter.stride.running() => looped(Pose::Run, actor.age),
                _ if moving => looped(Pose::Walk, actor.age),
                _ if self.world.outcome() == Outcome::Cleared && actor.seat().is_some() => {
                    looped(Pose::Win, actor.age)
                }
                _ => at_rest().or_else(|| looped(Pose::Idle, actor.age)),
            },
        }
    }
}

/// A hand's place, which is so many px forward and up, on the screen.
fn offset_of(hand: IVec2, actor: &Actor) -> IVec2 {
    (hand.as_vec2() * actor.scale() * Vec2::new(actor.facing.sign(), -1.0)).as_ivec2()
}

/// How far into the floor a move has a fighter, in px.
fn sinking_of(actor: &Actor, kind: &Kind) -> i32 {
    let State::Acting(act) = actor.state else { return 0 };
    let [frame, rest @ ..] = &kind.get(act.id).frames[usize::from(act.frame)..] else { return 0 };
    let (next, share) = (
        rest.first().unwrap_or(frame).sunk,
        f32::from(actor.clock.min(frame.ticks)) / f32::from(frame.ticks),
    );
    (frame.sunk + (next - frame.sunk) * share) as i32
}
