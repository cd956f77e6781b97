//! What events leave in the picture for a moment: sparks, dust, flashes, shake and lines of text.

use glam::{IVec2, Vec3};

use crate::content::Effect;
use crate::physics::BodyId;
use crate::sim::{Anchor, Bot, Event, EventKind, World};

const FLASH_TICKS: u32 = 2;
const SHAKE_TICKS: u32 = 10;
/// A line of text stays this long, and a little longer for each character.
const CAPTION_TICKS: u32 = 100;
/// The GO sign shows for this many ticks after a fight.
const GO_TICKS: u32 = 180;
/// The GO sign then comes back once in this many ticks.
const GO_AGAIN_TICKS: u32 = 420;
const MOST_SPARKS: usize = 256;

pub(crate) struct Spark {
    /// An index into the game's sheet of effects.
    pub animation: usize,
    pub at: Anchor,
    pub since: u32,
}

#[derive(Default)]
pub(crate) struct Effects {
    pub sparks: Vec<Spark>,
    /// Who was hit, and when.
    flashes: Vec<(BodyId, u32)>,
    /// When the view began to shake, and for how many ticks it does.
    shaken: Option<(u32, u32)>,
    caption: Option<(String, u32)>,
    /// Finds the route that the GO sign points along.
    guide: Bot,
    /// The next leg of that route, while the sign shows.
    pub go_direction: Option<Vec3>,
}

impl Effects {
    pub fn observe(&mut self, world: &World) {
        let (now, sheet) = (world.tick(), world.stage().game.effects.as_ref());
        // Anything dated now or later has been undone by a rewind.
        self.caption.take_if(|(_, since)| *since >= now);
        self.shaken.take_if(|(since, _)| *since >= now);
        let length = |spark: &Spark| sheet.map_or(0, |sheet| sheet.animations[spark.animation].length());
        self.sparks.retain(|spark| now.wrapping_sub(spark.since) < length(spark));
        self.flashes.retain(|&(_, since)| now.wrapping_sub(since) < FLASH_TICKS);
        match world.ticks_since_fight().filter(|ticks| ticks % GO_AGAIN_TICKS < GO_TICKS) {
            Some(ticks) if ticks.is_multiple_of(30) => {
                self.go_direction = self.guide.signpost(world).map(|(from, to)| to - from)
            }
            Some(_) => {}
            None => self.go_direction = None,
        }
        for event in world.events() {
            if let Some(animation) = spark_for(event, world).filter(|_| self.sparks.len() < MOST_SPARKS) {
                self.sparks.push(Spark { animation, at: world.anchor_of_event(event), since: now });
            }
            if matches!(event.what, EventKind::Hit { .. } | EventKind::Burnt | EventKind::Hurt) {
                self.flashes.extend(event.who.map(|who| (who, now)));
            }
            let ticks = match event.what {
                EventKind::Shook(ticks) => ticks.into(),
                EventKind::Hit { heavy: true, .. }
                | EventKind::Broke
                | EventKind::Enraged(..)
                | EventKind::GuardBroken
                    if world.camera().shows(event.at) =>
                {
                    SHAKE_TICKS
                }
                _ => 0,
            };
            if ticks > self.shaking_left(now) {
                self.shaken = Some((now, ticks));
            }
        }
        let lines: Vec<_> = world.events().iter().filter_map(|event| caption_for(event, world)).collect();
        if !lines.is_empty() {
            self.caption = Some((lines.join("\n"), now));
        }
    }

    fn shaking_left(&self, now: u32) -> u32 {
        self.shaken.map_or(0, |(since, ticks)| ticks.saturating_sub(now.wrapping_sub(since)))
    }

    pub fn shake(&self, now: u32) -> IVec2 {
        let left = self.shaking_left(now) as i32;
        IVec2::NEG_Y * if left & 2 == 0 { 0 } else { 1 + (left / 6).min(2) }
    }

    pub fn is_flashing(&self, id: BodyId, now: u32) -> bool {
        self.flashes.iter().any(|&(who, since)| who == id && now.wrapping_sub(since) < FLASH_TICKS)
    }

    pub fn caption(&self, now: u32) -> Option<&str> {
        let (text, since) = self.caption.as_ref()?;
        (now.wrapping_sub(*since) < CAPTION_TICKS + 3 * text.len() as u32).then_some(text)
    }
}

/// The index of the animation that an event spawns.
fn spark_for(event: &Event, world: &World) -> Option<usize> {
    world.stage().game.effect(match event.what {
        EventKind::Hit { heavy: true, .. } | EventKind::GuardBroken => Effect::BigSpark,
        EventKind::Hit { .. } | EventKind::Burnt => Effect::Spark,
        EventKind::Blocked => Effect::Guard,
        EventKind::Landed | EventKind::Thudded | EventKind::Opened => Effect::Dust,
        EventKind::Splashed => return world.stage().splash_at(event.at.truncate().as_ivec2()),
        EventKind::Broke => Effect::Debris,
        EventKind::Collected(_) => Effect::Glint,
        _ => return None,
    })
}

fn caption_for<'a>(event: &Event, world: &'a World) -> Option<&'a str> {
    let stage = world.stage();
    match event.what {
        EventKind::Said(line) => Some(world.line(line)),
        EventKind::Enraged(kind, phase) => stage.library.kind(kind).minds[usize::from(phase)].say.as_deref(),
        EventKind::Checkpoint => Some(stage.game.phrases.say("CHECKPOINT")),
        _ => None,
    }
}
