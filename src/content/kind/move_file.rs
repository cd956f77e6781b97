//! Moves as they are written.

use std::sync::Arc;

use glam::Vec2;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Names;
use super::input::Alternatives;
use super::moves::{Cancel, FollowUps, Frame, Guard, Hit, Move, Near, SheetLink, Situation, USUAL_HIT_BOX};
use crate::content::logic::compiler::Compiler;
use crate::content::logic::file::CommandFile;
use crate::content::logic::{Parameter, Property, Slot};
use crate::content::text::SourcePath;
use crate::content::text::values::{Entries, Factor, Length, Number, Offset, Pair, Point, Ranges, Ticks};
use crate::content::{Command, MoveId, Sheet};
use crate::physics::Aabb;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Move")]
#[schemars(example = &r#"(animation: "idle", frames: [(ticks: 8)])"#)]
pub(super) struct MoveFile {
    /// What it shows; with none, the animation of its own name.
    #[schemars(extend("names" = "animation"))]
    animation: Option<String>,
    /// What a player presses.
    #[serde(default)]
    #[schemars(example = &r#""down forward punch""#)]
    input: Alternatives,
    /// When a free fighter can start it.
    #[schemars(example = &"[Standing]")]
    when: Option<Vec<Situation>>,
    /// The moves whose cancel windows lead to it.
    #[serde(default)]
    #[schemars(extend("names" = "move"))]
    after: Vec<String>,
    /// What must be within reach for it to start.
    near: Option<Near>,
    /// Health that it costs. It cannot start if that would leave none.
    #[serde(default)]
    cost: u16,
    /// How much it takes from each of some variables, or from `coins`. It cannot start without that much.
    #[serde(default)]
    #[schemars(extend("keys" = "variable", "refers" = true))]
    spends: Entries<String, Number<0, 1_000_000>>,
    /// Whether a player must first buy it.
    #[serde(default)]
    locked: bool,
    /// The move that it goes on to once it has hit someone.
    #[schemars(extend("names" = "move"))]
    on_hit: Option<String>,
    /// The move that it goes on to at the top of its flight.
    #[schemars(extend("names" = "move"))]
    on_apex: Option<String>,
    /// The move that it goes on to when it comes down.
    #[schemars(extend("names" = "move"))]
    on_landing: Option<String>,
    /// The move that it goes on to after its last frame.
    #[schemars(extend("names" = "move"))]
    on_end: Option<String>,
    /// In a mount's move, the animation that the rider shows.
    #[schemars(extend("names" = "animation"))]
    rider: Option<String>,
    /// What happens, in order.
    #[schemars(example = &"[(ticks: 8)]")]
    frames: Vec<FrameFile>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Frame")]
#[schemars(example = &"(ticks: 6)")]
struct FrameFile {
    /// How many ticks it lasts.
    #[schemars(example = &"6")]
    ticks: Option<Ticks>,
    /// Whether it lasts until the fighter is on the ground, in place of `ticks`.
    until_landing: bool,
    /// Whether it lasts until the fighter has stopped rising.
    until_apex: bool,
    /// Another animation than the move's.
    #[schemars(extend("names" = "animation"))]
    animation: Option<String>,
    /// Which step of the animation shows, counted from 0. With none, each frame shows the next.
    #[schemars(example = &"0")]
    show: Option<u16>,
    /// The blow that it strikes.
    hit: Option<HitFile>,
    /// Whether it can hit those whom the move has already hit.
    again: bool,
    /// Where the fighter can be hit meanwhile, in place of the kind's box.
    #[schemars(example = &"(x: (-7, 7), z: (0, 42))")]
    hurt: Option<Ranges<Offset>>,
    /// The speed forward throughout, and upward at its start.
    #[schemars(example = &"(1, 0)")]
    motion: Option<Pair<Offset>>,
    /// The speed toward the viewer throughout.
    depth: Offset,
    /// The speed at which up and down steer it. An enemy steers for its foe's lane.
    steer: Factor,
    /// How far into the floor it is drawn, in px. That changes evenly to the next frame's.
    sunk: Length,
    /// What blows do to the fighter meanwhile.
    guard: Guard,
    /// Whether a move that comes `after` this one can start.
    cancel: Cancel,
    /// What the fighter does as the frame starts.
    action: Option<ActionFile>,
    /// Commands that begin on the tick on which the frame does.
    then: Vec<CommandFile>,
    /// The sound that plays as the frame starts.
    #[schemars(extend("names" = "sound"))]
    sound: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Action")]
enum ActionFile {
    /// Picks up the nearest thing.
    Take,
    /// Lets fly whoever or whatever is held.
    Throw {
        speed: Pair<Offset>,
        #[serde(default)]
        #[schemars(example = &"6")]
        damage: u16,
    },
    /// Makes a new body and lets it fly.
    #[schemars(example = &r#"Shoot(kind: "bullet", at: (20, 0, 26), speed: (5, 0, 0))"#, extend("names" = "kind"))]
    Shoot { kind: String, at: Point<Offset>, speed: Point<Offset> },
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Hit")]
#[schemars(example = &"(damage: 6)")]
pub(super) struct HitFile {
    /// Where it lands, facing right from the origin.
    #[serde(rename = "box")]
    #[schemars(example = &"(x: (0, 24), z: (12, 36))")]
    bounds: Option<Ranges<Offset>>,
    /// Health taken, before power and difficulty.
    #[schemars(example = &"6")]
    damage: u16,
    /// Ticks for which the victim reels.
    #[schemars(example = &"20")]
    stun: Option<u8>,
    /// Ticks for which both sides freeze.
    #[schemars(example = &"5")]
    stop: Option<u8>,
    /// The speed at which a reeling victim slides away.
    push: Option<Offset>,
    /// The speed, away and up, at which the victim is knocked down.
    #[schemars(example = &"(2, 3)")]
    launch: Option<Pair<Offset>>,
    /// Whether the victim doubles over.
    low: bool,
    /// Whether it takes hold of the victim. Blocking does not stop it.
    grab: bool,
    /// Whether it goes through a block.
    unblockable: bool,
    /// Health taken from someone who blocks it.
    chip: Option<u16>,
    /// Whether blocking it breaks the guard at once.
    breaks_guard: bool,
    /// Whether it hits those who lie on the floor.
    fallen: bool,
    /// Played when it lands, in place of the usual sound.
    #[schemars(extend("names" = "sound"))]
    sound: Option<String>,
}

/// What a move needs to know of its kind.
pub(super) struct Siblings<'a> {
    /// The names of all of its moves.
    pub names: &'a [String],
    /// Its usual hurt box.
    pub body: Aabb,
    pub of_weapon: bool,
}

impl Siblings<'_> {
    fn find(&self, name: &str, at: &SourcePath) -> Option<MoveId> {
        at.find("move", name, self.names.iter().map(String::as_str)).map(|index| MoveId(index as u8))
    }
}

impl MoveFile {
    pub(super) fn resolve(
        &self,
        name: &str,
        siblings: &Siblings,
        names: &Names,
        at: &SourcePath,
    ) -> Option<Move> {
        let after = at.each("after", &self.after).filter_map(|(name, at)| siblings.find(name, &at));
        let usual_when = || match siblings.of_weapon {
            _ if !self.after.is_empty() => vec![],
            true => vec![Situation::Armed],
            false => vec![Situation::Standing, Situation::Running],
        };
        let follow_up =
            |field: &'static str, name: &Option<String>| siblings.find(name.as_ref()?, &at.field(field));
        let spent = |(name, amount): &(String, Number<0, 1_000_000>), at: &SourcePath| {
            let variable = || names.library.words.variables.named_number(name, &at.key()).map(Slot::Variable);
            Some((if name == "coins" { Slot::Property(Property::Coins) } else { variable()? }, amount.0))
        };
        let usual = self.animation.as_deref().unwrap_or(name);
        let shown: Vec<_> =
            self.frames.iter().map(|frame| frame.animation.as_deref().unwrap_or(usual)).collect();
        let frame = |(index, (frame, at)): (usize, (&FrameFile, SourcePath))| {
            let step = shown[..index].iter().filter(|earlier| **earlier == shown[index]).count();
            frame.resolve(step as u16, siblings.body, names, &at)
        };
        for name in shown.iter().filter(|_| siblings.of_weapon) {
            names.later.borrow_mut().add_name(Parameter::Animation, name, &at.field("animation"));
        }
        let link = |(frame, name): (&FrameFile, &&str)| SheetLink {
            animation: name.to_string(),
            takes_hit_box: frame.hit.as_ref().is_some_and(|hit| hit.bounds.is_none()),
            takes_hurt_box: frame.hurt.is_none(),
        };
        let enough = (1..=255).contains(&self.frames.len());
        at.field("frames").require(enough, "a move has from 1 to 255 frames").then(|| Move {
            name: name.to_owned(),
            links: self.frames.iter().zip(&shown).map(link).collect(),
            inputs: self.input.0.clone(),
            when: self.when.clone().unwrap_or_else(usual_when),
            after: after.collect(),
            near: self.near,
            cost: self.cost,
            spends: at.resolve_each("spends", &self.spends.0, spent),
            locked: self.locked,
            follow_ups: FollowUps {
                on_hit: follow_up("on_hit", &self.on_hit),
                on_apex: follow_up("on_apex", &self.on_apex),
                on_landing: follow_up("on_landing", &self.on_landing),
                on_end: follow_up("on_end", &self.on_end),
            },
            weapon: None,
            rider: self.rider.clone().inspect(|name| {
                names.later.borrow_mut().add_name(Parameter::Animation, name, &at.field("rider"))
            }),
            frames: at.each("frames", &self.frames).enumerate().map(frame).collect(),
        })
    }

    /// Reports each animation that the move, called `name`, shows and that a sheet lacks.
    pub(super) fn check_animations(&self, name: &str, sheet: &Sheet, at: &SourcePath) {
        for (frame, frame_at) in at.each("frames", &self.frames) {
            let at = if frame.animation.is_some() { &frame_at } else { at };
            let shown = frame.animation.as_deref().or(self.animation.as_deref()).unwrap_or(name);
            sheet.require("animation", shown, &at.field("animation"));
        }
    }
}

impl FrameFile {
    fn resolve(&self, step: u16, body: Aabb, names: &Names, at: &SourcePath) -> Frame {
        let ends = self.ticks.is_some() || self.until_landing || self.until_apex;
        at.require(ends, "a frame needs `ticks`, `until_landing: true` or `until_apex: true`");
        let command = self.action.as_ref().and_then(|action| match action {
            ActionFile::Take => Some(Command::Take),
            &ActionFile::Throw { speed, damage } => Some(Command::Throw { speed: speed.into(), damage }),
            ActionFile::Shoot { kind, at: from, speed } => {
                let kind = names.kind(kind, &at.field("action").field("kind"))?;
                Some(Command::Shoot { kind, at: (*from).into(), speed: (*speed).into() })
            }
        });
        Frame {
            ticks: self.ticks.map_or(1, |ticks| ticks.0 as u16),
            until_landing: self.until_landing,
            until_apex: self.until_apex,
            animation: 0,
            show: self.show.unwrap_or(step),
            hit: self.hit.as_ref().map(|hit| hit.resolve(names, &at.field("hit"))),
            again: self.again,
            hurt_box: self.hurt.map(|ranges| ranges.or(body)),
            motion: self.motion.map(Vec2::from),
            depth: self.depth.0,
            steer: self.steer.0,
            sunk: self.sunk.0,
            guard: self.guard,
            cancel: self.cancel,
            command,
            then: (!self.then.is_empty()).then(|| {
                let mut compiler = Compiler::new(names, None);
                compiler.list(&self.then, &at.field("then"));
                Arc::new(compiler.finish())
            }),
            sound: self.sound.as_ref().and_then(|sound| names.sound(sound, &at.field("sound"))),
        }
    }
}

impl HitFile {
    pub(super) fn resolve(&self, names: &Names, at: &SourcePath) -> Hit {
        self.resolve_in(USUAL_HIT_BOX, names, at)
    }

    /// Its box is `usual` on each axis that it leaves out.
    pub(super) fn resolve_in(&self, usual: Aabb, names: &Names, at: &SourcePath) -> Hit {
        Hit {
            bounds: self.bounds.map_or(usual, |ranges| ranges.or(usual)),
            damage: self.damage,
            stun: self.stun.unwrap_or(20),
            stop: self.stop.unwrap_or((4 + self.damage / 4).min(8) as u8),
            push: self.push.map_or(1.0, f32::from),
            launch: self.launch.map(Vec2::from),
            low: self.low,
            grab: self.grab,
            unblockable: self.unblockable,
            chip: self.chip,
            breaks_guard: self.breaks_guard,
            fallen: self.fallen,
            sound: self.sound.as_ref().and_then(|sound| names.sound(sound, &at.field("sound"))),
        }
    }
}
