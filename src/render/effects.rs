//! What events leave in the picture for a moment: sparks, dust, flashes, shake and lines of text.

use glam::{IVec2, Vec3};

use super::sprite::Finish;
use super::{Cut, Scene};
use crate::content::Deed;
use crate::physics::BodyId;
use crate::sim::{Bot, Event, EventKind, World};

const FLASH_TICKS: u32 = 2;
const SHAKE_TICKS: u32 = 10;
/// A line of text stays this long, and a little longer for each character.
const CAPTION_TICKS: u32 = 100;
/// The GO sign shows for this many ticks after a fight.
const GO_TICKS: u32 = 180;
/// It comes back once in this many.
const GO_AGAIN_TICKS: u32 = 420;
const MOST_SPARKS: usize = 256;
/// A spark shows in front of a body that is up to this much nearer, in px.
const SPARK_BIAS: i32 = 10;

struct Spark {
    /// Its number in the game's sheet of effects.
    animation: usize,
    at: Vec3,
    since: u32,
}

#[derive(Default)]
pub struct Effects {
    sparks: Vec<Spark>,
    /// Who was hit, and when.
    flashes: Vec<(BodyId, u32)>,
    shaken_at: Option<u32>,
    caption: Option<(String, u32)>,
    /// Knows the way, for the GO sign.
    guide: Bot,
    /// How far, and which way, the next stretch of it leads.
    pub way_on: Option<Vec3>,
}

impl Effects {
    pub fn observe(&mut self, world: &World) {
        let (now, sheet) = (world.tick(), world.stage().game.effects.as_ref());
        // What is dated now or later belongs to a future that has been undone.
        self.caption.take_if(|(_, since)| *since >= now);
        self.shaken_at.take_if(|since| *since >= now);
        self.sparks.retain(|spark| {
            sheet.is_some_and(|sheet| {
                now.wrapping_sub(spark.since) < sheet.animations[spark.animation].length()
            })
        });
        self.flashes.retain(|&(_, since)| now.wrapping_sub(since) < FLASH_TICKS);
        match world.ticks_since_fight().filter(|ticks| ticks % GO_AGAIN_TICKS < GO_TICKS) {
            Some(ticks) if ticks.is_multiple_of(30) => {
                self.way_on = self.guide.signpost(world).map(|(from, to)| to - from)
            }
            Some(_) => {}
            None => self.way_on = None,
        }
        for event in world.events() {
            let name = spark_for(event, world).filter(|_| self.sparks.len() < MOST_SPARKS);
            if let Some(animation) = name.and_then(|name| sheet?.find(name)) {
                self.sparks.push(Spark { animation, at: event.at, since: now });
            }
            if matches!(event.what, EventKind::Hit { .. } | EventKind::Burnt) {
                self.flashes.extend(event.who.map(|who| (who, now)));
            }
            if matches!(
                event.what,
                EventKind::Hit { heavy: true, .. } | EventKind::Broke | EventKind::Enraged(..)
            ) && world.camera().shows(event.at)
            {
                self.shaken_at = Some(now);
            }
            if let Some(text) = caption_for(event, world) {
                self.caption = Some((text, now));
            }
        }
    }

    pub fn shake(&self, now: u32) -> IVec2 {
        let left =
            self.shaken_at.map_or(0, |since| SHAKE_TICKS.saturating_sub(now.wrapping_sub(since))) as i32;
        IVec2::NEG_Y * if left & 2 == 0 { 0 } else { 1 + left / 6 }
    }

    pub fn is_flashing(&self, id: BodyId, now: u32) -> bool {
        self.flashes.iter().any(|&(who, since)| who == id && now.wrapping_sub(since) < FLASH_TICKS)
    }

    pub fn caption(&self, now: u32) -> Option<&str> {
        let (text, since) = self.caption.as_ref()?;
        (now.wrapping_sub(*since) < CAPTION_TICKS + 3 * text.len() as u32).then_some(text)
    }
}

fn spark_for<'a>(event: &Event, world: &'a World) -> Option<&'a str> {
    let liquid =
        || world.stage().library.material(world.stage().terrain.material_at(event.at.truncate().as_ivec2()));
    Some(match event.what {
        EventKind::Hit { heavy: true, .. } => "big_spark",
        EventKind::Hit { .. } | EventKind::Burnt => "spark",
        EventKind::Blocked => "guard",
        EventKind::Landed | EventKind::Thudded | EventKind::Opened => "dust",
        EventKind::Splashed => liquid().splash.as_deref().unwrap_or("splash"),
        EventKind::Broke => "debris",
        EventKind::Collected(_) => "glint",
        _ => return None,
    })
}

fn caption_for(event: &Event, world: &World) -> Option<String> {
    let stage = world.stage();
    match event.what {
        EventKind::RuleFired(rule) => {
            let deeds = stage.rules[usize::from(rule)].then.iter();
            let lines: Vec<_> = deeds
                .filter_map(|deed| if let Deed::Say(text) = deed { Some(&**text) } else { None })
                .collect();
            (!lines.is_empty()).then(|| lines.join("\n"))
        }
        EventKind::Enraged(kind, phase) => stage.library.kind(kind).minds[usize::from(phase)].say.clone(),
        EventKind::Checkpoint => Some(stage.game.phrases.say("CHECKPOINT").to_owned()),
        _ => None,
    }
}

impl<'a> Scene<'a> {
    pub(super) fn draw_sparks(&mut self) {
        let Some(sheet) = &self.stage.game.effects else { return };
        for spark in &self.effects.sparks {
            let (animation, age) =
                (&sheet.animations[spark.animation], self.world.tick().wrapping_sub(spark.since));
            if age >= animation.length() {
                continue;
            }
            let cell = animation.cells[animation.step_at(age)];
            let place = self.project(spark.at);
            if let Some(sprite) = self.sprites.visible(self.frame, Cut::cell(sheet, cell), place) {
                sprite.stand(self.frame, place, Finish::Plain, |row| {
                    Some(spark.at.y as i32 + SPARK_BIAS.max(row))
                });
            }
        }
    }

    /// One of the signs in the game's sheet of effects, as it looks now.
    pub(super) fn sign(&self, name: &str) -> Option<Cut<'a>> {
        let sheet = self.stage.game.effects.as_ref()?;
        let animation = &sheet.animations[sheet.find(name)?];
        Some(Cut::cell(sheet, animation.cells[animation.step_at(self.world.tick())]))
    }
}
