//! What happens in a stage: waves, doors and the camera's limits.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::objects::{ObjectFile, Site};
use crate::content::kind::Names;
use crate::content::logic::compiler::Setting;
use crate::content::text::SourcePath;
use crate::content::text::values::{Coordinate, Factor, Point, Ranges, Span, Whole};
use crate::content::{KindId, MoveId, SoundId, Team};
use crate::physics::{Aabb, BodyId};

#[derive(Clone, Debug)]
pub(crate) struct CameraRules {
    /// Stretches of x. The view stays in the one that the players are in. Never empty.
    pub rooms: Vec<[f32; 2]>,
    pub rows: Option<[f32; 2]>,
    pub one_way: bool,
    pub scroll: f32,
}

impl CameraRules {
    /// Whether the view does not follow players back to the left.
    pub fn only_advances(&self) -> bool {
        self.one_way || self.scroll > 0.0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Wave {
    pub trigger: Option<Aabb>,
    pub by_rule: bool,
    pub is_optional: bool,
    pub lock: bool,
    pub screen: Option<f32>,
    pub at_once: u16,
    pub enemies: Vec<Entry>,
    pub music: Option<SoundId>,
}

impl Wave {
    /// Whether it starts when the wave before it is beaten.
    pub fn follows(&self) -> bool {
        self.trigger.is_none() && !self.by_rule
    }
}

/// Some of a wave's enemies.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub kind: KindId,
    pub count: u16,
    pub per_player: u16,
    pub from: Entrance,
    pub delay: u16,
    pub holding: Option<KindId>,
    pub team: Option<Team>,
    pub first_move: Option<MoveId>,
    pub drops: Option<Vec<KindId>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entrance {
    Left,
    Right,
    Above,
    Door(Vec3),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Door {
    pub area: Aabb,
    pub to: Vec3,
}

#[skip_serializing_none]
#[derive(Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Camera")]
pub(crate) struct CameraFile {
    /// The stretch of x that the view stays in.
    pub x: Option<Span>,
    /// The rows, in y - z, that the view stays in.
    pub y: Option<Span>,
    /// In place of `x`, several stretches, joined by doors.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(example = &"[(0, 384)]")]
    pub rooms: Vec<Span>,
    /// Whether it never scrolls back to the left.
    pub one_way: Option<bool>,
    /// The speed at which it scrolls right by itself, in px a tick.
    pub scroll: Option<Factor>,
}

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Wave")]
pub(crate) struct WaveFile {
    /// It starts when a player stands here; with none, when the wave before it is beaten.
    pub trigger: Option<Ranges>,
    /// Whether, with no trigger, it waits for a rule to start it.
    pub by_rule: Option<bool>,
    /// Whether the players may leave it unbeaten.
    pub optional: Option<bool>,
    /// Whether the screen holds still until it is beaten.
    #[schemars(example = &"false")]
    pub lock: Option<bool>,
    /// The left edge of the locked screen. With none, the screen stays where it was when the wave was set off.
    pub screen: Option<Coordinate>,
    /// How many of its enemies fight one player at once. Each further player adds one.
    #[schemars(example = &"3")]
    pub at_once: Option<Whole<1, 20_000>>,
    /// The enemies that come, in order.
    #[schemars(example = &r#"[(kind: "thug")]"#)]
    pub enemies: Vec<EntryFile>,
    /// The music that plays while it lasts, in place of the stage's.
    #[schemars(extend("names" = "music"))]
    pub music: Option<String>,
}

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Enemy")]
pub(crate) struct EntryFile {
    /// A kind that has a `gait` and `health`.
    #[schemars(extend("names" = "enemy"))]
    pub kind: String,
    /// How many come when there is one player.
    #[schemars(example = &"2")]
    pub count: Option<Whole<0, 20_000>>,
    /// How many more for each further player.
    pub per_player: Option<Whole<0, 1000>>,
    /// Where they come from.
    pub from: Option<EntranceFile>,
    /// Ticks to wait before each.
    #[schemars(example = &"20")]
    pub delay: Option<u16>,
    /// The weapon, or other thing to carry, that each brings.
    #[schemars(extend("names" = "carried"))]
    pub holding: Option<String>,
    /// Whose side they are on, in place of their kind's.
    #[schemars(extend("names" = "team"))]
    pub team: Option<String>,
    /// A move that each makes as it comes in.
    #[schemars(example = &"\"jab\"")]
    pub r#move: Option<String>,
    /// What each leaves, in place of what its kind does.
    #[schemars(extend("names" = "kind"))]
    pub drops: Option<Vec<String>>,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Entrance")]
pub(crate) enum EntranceFile {
    /// Past the left edge of the screen.
    Left,
    /// Past the right edge.
    Right,
    /// Dropping in from over the top.
    Above,
    /// Out of a doorway at this place.
    Door { at: Point },
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Door")]
pub(crate) struct DoorFile {
    /// A player standing here, with no fight going on, takes everyone through.
    pub area: Ranges,
    /// Where they come out.
    pub to: Point,
}

impl CameraFile {
    pub fn resolve(&self, site: &Site, at: &SourcePath) -> CameraRules {
        at.require(self.x.is_none() || self.rooms.is_empty(), "give `x` or `rooms`, not both");
        let spans = at.each("rooms", &self.rooms).chain(self.x.as_ref().map(|span| (span, at.field("x"))));
        let mut rooms: Vec<_> = spans.map(|(&span, at)| site.stretch(span, &at)).collect();
        if rooms.is_empty() {
            rooms.push([0.0, site.terrain.size().x as f32]);
        }
        CameraRules {
            rooms,
            rows: self.y.map(|span| span.0),
            one_way: self.one_way.unwrap_or(false),
            scroll: self.scroll.map_or(0.0, f32::from),
        }
    }
}

/// What the parts of a stage's flow can refer to.
pub(crate) struct Flow<'a> {
    pub site: &'a Site<'a>,
    pub names: &'a Names<'a>,
    pub objects: &'a [ObjectFile],
}

impl Flow<'_> {
    pub fn wave(&self, file: &WaveFile, music: Option<SoundId>, at: &SourcePath) -> Wave {
        at.field("enemies").require(!file.enemies.is_empty(), "a wave needs at least one enemy");
        at.field("by_rule").require(
            file.by_rule != Some(true) || file.trigger.is_none(),
            "give `trigger` or `by_rule`, not both",
        );
        let screen = file.screen.map(f32::from);
        let is_on_stage = screen.is_none_or(|left| left < self.site.terrain.size().x as f32);
        at.field("screen").require(is_on_stage, "this is beyond the end of the stage");
        Wave {
            trigger: file.trigger.map(|ranges| self.site.area(ranges, &at.field("trigger"))),
            by_rule: file.by_rule.unwrap_or(false),
            is_optional: file.optional.unwrap_or(false),
            lock: file.lock.unwrap_or(true),
            screen,
            at_once: file.at_once.map_or(3, |count| count.0 as u16),
            enemies: at.resolve_each("enemies", &file.enemies, |entry, at| self.entry(entry, at)),
            music,
        }
    }

    fn entry(&self, file: &EntryFile, at: &SourcePath) -> Option<Entry> {
        let library = self.names.library;
        let kind = self.names.kind(&file.kind, &at.field("kind"))?;
        let beatable = library.kind(kind).is_fighter() && library.kind(kind).health > 0;
        at.field("kind")
            .require(beatable, "a wave's enemy needs a `gait` and `health`, or it could not be beaten");
        let size = library.kind(kind).scaled_physique().size;
        at.field("kind").require(
            self.site.has_room_for(size.truncate()),
            format_args!(
                "`{}` stands on {} × {} px, and there is no room for that anywhere on this stage",
                file.kind, size.x, size.y
            ),
        );
        let holding = file.holding.as_ref().and_then(|name| self.names.kind(name, &at.field("holding")));
        at.field("holding")
            .require(holding.is_none_or(|held| library.kind(held).carry.is_some()), "this cannot be carried");
        let from = match file.from {
            Some(EntranceFile::Left) => Entrance::Left,
            Some(EntranceFile::Right) | None => Entrance::Right,
            Some(EntranceFile::Above) => Entrance::Above,
            Some(EntranceFile::Door { at: point }) => {
                Entrance::Door(self.spot(kind, point, &at.field("from").field("at"))?)
            }
        };
        Some(Entry {
            kind,
            count: file.count.map_or(1, |count| count.0 as u16),
            per_player: file.per_player.map_or(0, |count| count.0 as u16),
            from,
            delay: file.delay.unwrap_or(20),
            holding,
            team: self.names.team(file.team.as_ref(), at),
            first_move: file.r#move.as_ref().and_then(|name| {
                let kind = library.kind(kind);
                at.field("move")
                    .find("move", name, kind.moves.iter().map(|known| &*known.name))
                    .and(kind.find_move(name))
            }),
            drops: file.drops.as_ref().map(|drops| self.names.kinds("drops", drops, at)),
        })
    }

    pub fn door(&self, file: &DoorFile, at: &SourcePath) -> Option<Door> {
        Some(Door {
            area: self.site.area(file.area, &at.field("area")),
            to: self.site.player_spot(file.to, &at.field("to"))?,
        })
    }
}

impl Setting for Flow<'_> {
    fn area(&self, ranges: Ranges, at: &SourcePath) -> Aabb {
        self.site.area(ranges, at)
    }

    fn spot(&self, kind: KindId, point: Point, at: &SourcePath) -> Option<Vec3> {
        Some(self.site.spot(point, self.names.library.kind(kind).scaled_physique(), at)?.position)
    }

    fn has_path(&self, object: BodyId) -> bool {
        self.objects[object.0 as usize - 1].path.is_some()
    }
}
