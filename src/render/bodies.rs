//! Draws fighters, things, props and ladders from back to front.

use glam::{I8Vec2, IVec2, Vec2};

use super::sprite::DrawMode;
use super::{Cut, Scene, ink};
use crate::content::{Animation, Carry, Hand, Kind, Pose, Situation};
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
        let others = actors.iter().enumerate().filter(|(_, actor)| !actor.is_solid());
        let bodies = others.map(|(index, actor)| match actor.team {
            Team::Neutral => (actor.body.position, Item::Thing(index)),
            Team::Enemies => (actor.body.position, Item::Enemy(index)),
            Team::Players => (actor.body.position, Item::Player(index)),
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
        let mode = if flashing { DrawMode::Flat(ink::WHITE) } else { DrawMode::Plain };
        let is_suspect = self.draw_at_body(actor, cut, place, mode);
        if self.stage.game.see_through && actor.team != Team::Neutral && actor.health > 0 {
            self.cover.note_fighter(index, place, is_suspect);
        }
        let held = actor.grip().and_then(|id| self.world.actor(id)).filter(|held| held.team == Team::Neutral);
        if let Some(held) = held {
            self.draw_held(actor, held, place, hand);
        }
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
        let offset = (offset.as_vec2() * holder.scale() * Vec2::new(holder.facing.sign(), -1.0)).as_ivec2();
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
        let dry = |row: i32| wade == 0 || row - feet_row <= -i32::from(wade);
        let shown = |row: i32| dry(row) && !(blinking && row & 1 == 0);
        self.draw_sprite(cut, place, mode, |row| shown(row).then(|| depth(row)))
    }

    /// Where an actor is drawn. The victim of a hit shakes during the hit-stop.
    pub(super) fn place_of(&self, actor: &Actor) -> IVec2 {
        let struck = actor.frozen > 0 && !matches!(actor.state, State::Acting(_));
        self.project(actor.body.position)
            + IVec2::X * if struck { i32::from(actor.frozen & 2) - 1 } else { 0 }
    }

    /// Whether every other row of an actor is left out.
    fn is_blinking(&self, actor: &Actor) -> bool {
        let fading = actor.state == State::Down && actor.health == 0;
        let protected =
            actor.team == Team::Players && actor.protection() > 0 && self.world.outcome() == Outcome::Playing;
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
        let Some(fighter) = actor.fighter() else {
            return looped(if actor.is_flying() { Pose::Flying } else { Pose::Idle }, actor.age);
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
            State::Down | State::Gone | State::Opening => looped(Pose::Lie, actor.clock.into()),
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
                _ => looped(Pose::Idle, actor.age),
            },
        }
    }
}
