//! A world as one line of JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use glam::{IVec2, Vec3};
use serde::Serialize;

use crate::content::logic::{Scope, Subject, Value, VarId};
use crate::physics::{BodyId, Facing};
use crate::sim::{Actor, Ending, Outcome, PlayerStats, Status, World};

#[derive(Serialize)]
struct WorldLine<'a> {
    tick: u32,
    outcome: Outcome,
    checksum: String,
    camera: IVec2,
    bodies: Vec<BodyLine<'a>>,
    players: Vec<PlayerLine<'a>>,
    /// The wave being fought, counted from 1.
    wave: Option<usize>,
    waves_beaten: usize,
    /// The game's and the stage's.
    vars: Values<'a>,
    /// What rules said on this tick, and the dialogue that is open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    said: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dialogue: Option<DialogueLine<'a>>,
    /// The stage that a rule has gone to.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<&'a str>,
}

type Values<'a> = BTreeMap<&'a str, &'a Value>;

#[derive(Serialize)]
struct DialogueLine<'a> {
    name: &'a str,
    text: &'a str,
    choices: Vec<&'a str>,
    cursor: usize,
}

#[derive(Serialize)]
struct BodyLine<'a> {
    id: BodyId,
    kind: &'a str,
    position: Vec3,
    speed: Vec3,
    grounded: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
    /// Those that its kind declares or that have been set.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    vars: Values<'a>,
    #[serde(flatten)]
    fighter: Option<FighterLine<'a>>,
}

#[derive(Serialize)]
struct FighterLine<'a> {
    health: u16,
    facing: &'static str,
    team: &'a str,
    /// The name of its move, if it is making one.
    state: &'a str,
}

#[derive(Serialize)]
struct PlayerLine<'a> {
    player: usize,
    body: Option<BodyId>,
    lives: u8,
    score: u32,
    coins: u32,
    damage_taken: u32,
    vars: Values<'a>,
}

pub fn print(world: &World, out: &mut impl Write) -> io::Result<()> {
    let joined = world.players().iter().enumerate().filter(|(_, player)| player.status != Status::Absent);
    let players = joined.map(|(seat, player)| {
        let PlayerStats { lives, score, coins, .. } = player.stats;
        let body = world.hero(seat).map(|hero| hero.id);
        let vars = values(world, Subject::Seat(seat as u8), |_, scope| scope == Scope::Player);
        PlayerLine { player: seat + 1, body, lives, score, coins, damage_taken: player.damage_taken, vars }
    });
    let line = WorldLine {
        tick: world.tick(),
        outcome: world.outcome(),
        checksum: format!("{:016x}", world.checksum()),
        camera: world.camera().corner(),
        bodies: world.actors().iter().map(|actor| describe(world, actor)).collect(),
        players: players.collect(),
        wave: world.wave().map(|wave| wave + 1),
        waves_beaten: world.waves_beaten(),
        vars: values(world, Subject::NOBODY, |_, scope| scope.is_shared()),
        said: world.said().collect(),
        dialogue: world.staging().dialogue.as_ref().map(|open| DialogueLine {
            name: &open.name,
            text: &open.text,
            choices: open.lines.iter().map(|line| &*line.text).collect(),
            cursor: open.cursor,
        }),
        next: if let Some(Ending::GoTo(name, _)) = &world.staging().ending { Some(name) } else { None },
    };
    super::json::print(&line, out)
}

fn values(world: &World, subject: Subject, is_wanted: impl Fn(VarId, Scope) -> bool) -> Values<'_> {
    let wanted =
        world.stage().library.words.variables.all().filter(|(id, variable)| is_wanted(*id, variable.scope));
    wanted.map(|(id, variable)| (&*variable.name, world.value_of(subject, id))).collect()
}

fn describe<'a>(world: &'a World, actor: &Actor) -> BodyLine<'a> {
    let kind = world.kind_of(actor);
    BodyLine {
        id: actor.id,
        kind: &kind.name,
        // Adding zero turns -0.0 into 0.0.
        position: actor.body.position + 0.0,
        speed: actor.body.speed + 0.0,
        grounded: actor.body.grounded(),
        hidden: actor.is_hidden(),
        vars: values(world, actor.subject(), |id, scope| {
            scope == Scope::Body
                && (kind.vars.iter().any(|own| own.0 == id)
                    || !world.value_of(actor.subject(), id).is_blank())
        }),
        fighter: actor.fighter().map(|_| FighterLine {
            team: world.stage().library.words.teams.name(actor.team),
            health: actor.health,
            facing: if actor.facing == Facing::Left { "left" } else { "right" },
            state: actor.activity(kind),
        }),
    }
}
