//! What happens in a stage: waves, rules, doors and the camera's limits.

use glam::Vec3;
use serde::Deserialize;

use super::objects::{ObjectFile, Site};
use crate::content::kind::Names;
use crate::content::text::SourcePath;
use crate::content::text::values::{Coordinate, Factor, Point, Ranges, Span, Whole};
use crate::content::{KindId, SoundId};
use crate::physics::{Aabb, Body, BodyId};

/// How the view moves.
#[derive(Clone, Debug)]
pub struct CameraRules {
    /// Stretches of x. The view stays in the one that the players are in. Never empty.
    pub rooms: Vec<[f32; 2]>,
    /// The rows, in y - z, that the view stays within.
    pub rows: Option<[f32; 2]>,
    /// Whether it never scrolls back to the left.
    pub one_way: bool,
    /// The speed at which it scrolls right by itself, in px a tick.
    pub scroll: f32,
}

/// A fight.
#[derive(Clone, Debug)]
pub struct Wave {
    /// It starts when a player stands here; with none, when the wave before it is beaten.
    pub trigger: Option<Aabb>,
    /// Whether the screen holds still until it is beaten.
    pub lock: bool,
    /// The left edge of the locked screen. With none, the screen stays where it was when the wave was set off.
    pub screen: Option<f32>,
    /// How many of its enemies fight one player at once. Each further player adds one.
    pub at_once: u16,
    /// Who comes, in order.
    pub enemies: Vec<Entry>,
    /// Played while it lasts.
    pub music: Option<SoundId>,
}

/// Some of a wave's enemies.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Who.
    pub kind: KindId,
    /// How many against one player.
    pub count: u16,
    /// How many more for each further player.
    pub per_player: u16,
    /// Where they come from.
    pub from: Entrance,
    /// Ticks to wait before each.
    pub delay: u16,
    /// The weapon that each brings.
    pub holding: Option<KindId>,
    /// What each leaves, in place of what its kind does.
    pub drops: Option<Vec<KindId>>,
}

/// Where an enemy comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrance {
    /// Past the left edge of the screen.
    Left,
    /// Past the right edge.
    Right,
    /// Dropping in from over the top.
    Above,
    /// Out of a doorway at this place.
    Door(Vec3),
}

/// Something that happens once.
#[derive(Clone, Debug)]
pub struct Rule {
    /// What sets it off.
    pub when: Trigger,
    /// What it does.
    pub then: Vec<Deed>,
}

/// What sets a rule off.
#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    /// A player is in this region.
    Enter(Aabb),
    /// This wave, counted from 0, has begun.
    WaveStarted(usize),
    /// This wave, counted from 0, is beaten.
    WaveBeaten(usize),
    /// This object is beaten, broken or taken.
    Gone(BodyId),
    /// This many ticks have passed.
    Tick(u32),
}

/// What a rule does.
#[derive(Clone, Debug)]
pub enum Deed {
    /// Sinks this object into the floor and removes it.
    Open(BodyId),
    /// Sets this object going along its path.
    Start(BodyId),
    /// Halts it.
    Stop(BodyId),
    /// Shows a line of text.
    Say(String),
    /// Makes a body.
    Drop(KindId, Vec3),
}

/// A way from one room to another.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    /// A player standing here, with no fight going on, takes everyone through.
    pub area: Aabb,
    /// Where they come out.
    pub to: Vec3,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Camera")]
pub struct CameraFile {
    x: Option<Span>,
    y: Option<Span>,
    rooms: Vec<Span>,
    one_way: bool,
    scroll: Factor,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Wave")]
pub struct WaveFile {
    trigger: Option<Ranges>,
    lock: Option<bool>,
    screen: Option<Coordinate>,
    at_once: Option<Whole<1, 20_000>>,
    enemies: Vec<EntryFile>,
    pub music: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Enemy")]
struct EntryFile {
    kind: String,
    count: Option<Whole<0, 20_000>>,
    per_player: Option<Whole<0, 1000>>,
    from: Option<EntranceFile>,
    delay: Option<u16>,
    holding: Option<String>,
    drops: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Entrance")]
enum EntranceFile {
    Left,
    Right,
    Above,
    Door { at: Point },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Rule")]
pub struct RuleFile {
    when: TriggerFile,
    then: Vec<DeedFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Trigger")]
enum TriggerFile {
    Enter { x: Option<Span>, y: Option<Span>, z: Option<Span> },
    WaveStarted(usize),
    WaveBeaten(usize),
    Gone(String),
    Tick(u32),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Deed")]
enum DeedFile {
    Open(String),
    Start(String),
    Stop(String),
    Say(String),
    Drop { kind: String, at: Point },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Door")]
pub struct DoorFile {
    area: Ranges,
    to: Point,
}

impl CameraFile {
    pub fn resolve(&self, site: &Site, at: &SourcePath) -> CameraRules {
        at.require(self.x.is_none() || self.rooms.is_empty(), "give `x` or `rooms`, not both");
        let spans = at.each("rooms", &self.rooms).chain(self.x.as_ref().map(|span| (span, at.field("x"))));
        let mut rooms: Vec<_> = spans.map(|(&span, at)| site.stretch(span, &at)).collect();
        if rooms.is_empty() {
            rooms.push([0.0, site.terrain.size().x as f32]);
        }
        CameraRules { rooms, rows: self.y.map(|span| span.0), one_way: self.one_way, scroll: self.scroll.0 }
    }
}

/// What the parts of a stage's flow can refer to.
pub struct Flow<'a> {
    pub site: &'a Site<'a>,
    pub names: &'a Names<'a>,
    pub objects: &'a [ObjectFile],
    /// How many there are.
    pub waves: usize,
}

impl Flow<'_> {
    pub fn wave(&self, file: &WaveFile, music: Option<SoundId>, at: &SourcePath) -> Wave {
        at.field("enemies").require(!file.enemies.is_empty(), "a wave needs at least one enemy");
        let screen = file.screen.map(f32::from);
        let is_on_stage = screen.is_none_or(|left| left < self.site.terrain.size().x as f32);
        at.field("screen").require(is_on_stage, "this is beyond the end of the stage");
        Wave {
            trigger: file.trigger.map(|ranges| self.site.area(ranges, &at.field("trigger"))),
            lock: file.lock.unwrap_or(true),
            screen,
            at_once: file.at_once.map_or(3, |count| count.0 as u16),
            enemies: at
                .each("enemies", &file.enemies)
                .filter_map(|(entry, at)| self.entry(entry, &at))
                .collect(),
            music,
        }
    }

    fn entry(&self, file: &EntryFile, at: &SourcePath) -> Option<Entry> {
        let library = self.names.library;
        let kind = self.names.kind(&file.kind, &at.field("kind"))?;
        let beatable = library.kind(kind).gait.is_some() && library.kind(kind).health > 0;
        at.field("kind")
            .require(beatable, "a wave's enemy needs a `gait` and `health`, or it could not be beaten");
        let holding = file.holding.as_ref().and_then(|name| self.names.kind(name, &at.field("holding")));
        at.field("holding")
            .require(holding.is_none_or(|held| library.kind(held).carry.is_some()), "this cannot be carried");
        let from = match file.from {
            Some(EntranceFile::Left) => Entrance::Left,
            Some(EntranceFile::Right) | None => Entrance::Right,
            Some(EntranceFile::Above) => Entrance::Above,
            Some(EntranceFile::Door { at: point }) => {
                Entrance::Door(self.spot(kind, point, &at.field("from"))?.position)
            }
        };
        Some(Entry {
            kind,
            count: file.count.map_or(1, |count| count.0 as u16),
            per_player: file.per_player.map_or(0, |count| count.0 as u16),
            from,
            delay: file.delay.unwrap_or(20),
            holding,
            drops: file.drops.as_ref().map(|drops| self.names.kinds("drops", drops, at)),
        })
    }

    pub fn rule(&self, file: &RuleFile, at: &SourcePath) -> Option<Rule> {
        let then = at.each("then", &file.then).filter_map(|(deed, at)| self.deed(deed, &at)).collect();
        let at = at.field("when");
        let wave = |number: usize| {
            let exists = (1..=self.waves).contains(&number);
            at.require(exists, format_args!("waves are counted from 1, and there are {}", self.waves))
                .then(|| number - 1)
        };
        let when = match file.when {
            TriggerFile::Enter { x, y, z } => Trigger::Enter(self.site.area(Ranges { x, y, z }, &at)),
            TriggerFile::WaveStarted(number) => Trigger::WaveStarted(wave(number)?),
            TriggerFile::WaveBeaten(number) => Trigger::WaveBeaten(wave(number)?),
            TriggerFile::Gone(ref name) => Trigger::Gone(self.object(name, &at)?.0),
            TriggerFile::Tick(tick) => Trigger::Tick(tick),
        };
        Some(Rule { when, then })
    }

    fn deed(&self, file: &DeedFile, at: &SourcePath) -> Option<Deed> {
        let lift = |name| {
            let (id, object) = self.object(name, at)?;
            at.require(object.path.is_some(), format_args!("`{name}` has no `path`")).then_some(id)
        };
        Some(match file {
            DeedFile::Open(name) => Deed::Open(self.object(name, at)?.0),
            DeedFile::Start(name) => Deed::Start(lift(name)?),
            DeedFile::Stop(name) => Deed::Stop(lift(name)?),
            DeedFile::Say(text) => Deed::Say(text.clone()),
            DeedFile::Drop { kind, at: point } => {
                let kind = self.names.kind(kind, &at.field("kind"))?;
                Deed::Drop(kind, self.spot(kind, *point, at)?.position)
            }
        })
    }

    pub fn door(&self, file: &DoorFile, at: &SourcePath) -> Option<Door> {
        Some(Door {
            area: self.site.area(file.area, &at.field("area")),
            to: self.site.player_spot(file.to, &at.field("to"))?,
        })
    }

    /// Where a body of a kind is, for the `at` field of the record at `at`.
    fn spot(&self, kind: KindId, point: Point, at: &SourcePath) -> Option<Body> {
        self.site.spot(point, self.names.library.kind(kind).scaled_physique(), &at.field("at"))
    }

    /// The one object of this name.
    fn object(&self, name: &str, at: &SourcePath) -> Option<(BodyId, &ObjectFile)> {
        at.item(0).find("object", name, self.objects.iter().filter_map(|object| object.name.as_deref()))?;
        let mut named =
            (1..).map(BodyId).zip(self.objects).filter(|(_, object)| object.name.as_deref() == Some(name));
        named
            .next()
            .filter(|_| at.require(named.next().is_none(), format_args!("two objects are named `{name}`")))
    }
}
