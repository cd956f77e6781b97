//! A world as one line of JSON.

use std::io::{self, Write};

use glam::{IVec2, Vec3};
use serde::Serialize;

use crate::physics::{BodyId, Facing};
use crate::sim::{Actor, Outcome, PlayerStats, Status, World};

#[derive(Serialize)]
struct WorldLine<'a> {
    tick: u32,
    outcome: Outcome,
    checksum: String,
    camera: IVec2,
    bodies: Vec<BodyLine<'a>>,
    players: Vec<PlayerLine>,
    /// The wave being fought, counted from 1.
    wave: Option<usize>,
    waves_beaten: usize,
}

#[derive(Serialize)]
struct BodyLine<'a> {
    id: BodyId,
    kind: &'a str,
    position: Vec3,
    speed: Vec3,
    grounded: bool,
    #[serde(flatten)]
    fighter: Option<FighterLine<'a>>,
}

#[derive(Serialize)]
struct FighterLine<'a> {
    health: u16,
    facing: &'static str,
    /// The name of its move, if it is making one.
    state: &'a str,
}

#[derive(Serialize)]
struct PlayerLine {
    player: usize,
    body: Option<BodyId>,
    lives: u8,
    score: u32,
    coins: u32,
    damage_taken: u32,
}

pub fn print(world: &World, out: &mut impl Write) -> io::Result<()> {
    let joined = world.players().iter().enumerate().filter(|(_, player)| player.status != Status::Absent);
    let players = joined.map(|(seat, player)| {
        let PlayerStats { lives, score, coins, .. } = player.stats;
        let body = world.hero(seat).map(|hero| hero.id);
        PlayerLine { player: seat + 1, body, lives, score, coins, damage_taken: player.damage_taken }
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
    };
    super::json::print(&line, out)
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
        fighter: kind.gait.map(|_| FighterLine {
            health: actor.health,
            facing: if actor.facing == Facing::Left { "left" } else { "right" },
            state: actor.activity(kind),
        }),
    }
}
