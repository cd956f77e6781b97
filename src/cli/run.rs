//! `run`: plays a stage with no window.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use glam::{IVec2, Vec3};
use serde::Serialize;

use super::{Failure, args};
use crate::content::Stage;
use crate::input::Inputs;
use crate::physics::{BodyId, Facing};
use crate::render::{Frame, Gif, Options, Renderer, TICKS_A_GIF_FRAME};
use crate::script::Script;
use crate::sim::{Actor, Bot, Outcome, Status, World};

pub fn run(args: &args::Run, out: &mut impl Write) -> Result<(), Failure> {
    let mut world = args.start.world(Stage::load(&args.stage)?)?;
    let mut pictures = Pictures::new(args, &world)?;
    let (mut script, mut bot) = (args.input.iter().flat_map(Script::ticks), args.bot.then(Bot::default));
    while world.tick() < args.ticks && world.outcome() == Outcome::Playing {
        let mut inputs = bot.as_mut().map_or_else(Inputs::default, |bot| bot.inputs(&world));
        inputs[0] = script.next().unwrap_or(inputs[0]);
        world.step(inputs);
        pictures.observe(&world)?;
        if args.trace {
            print(&world, out)?;
        }
    }
    pictures.finish(&world)?;
    if !args.trace || world.tick() == 0 {
        print(&world, out)?;
    }
    Ok(())
}

/// The pictures that a run was asked for. Each file appears whole or not at all.
struct Pictures<'a> {
    renderer: Renderer,
    options: Options,
    frame: Frame,
    shot: Option<(&'a Path, AtomicWriteFile)>,
    gif: Option<(&'a Path, Gif<BufWriter<AtomicWriteFile>>)>,
}

impl<'a> Pictures<'a> {
    /// Opens the files now, so that a wrong path is not found only after a long run.
    fn new(args: &'a args::Run, world: &World) -> Result<Self, Failure> {
        let open =
            |path: &'a Path| AtomicWriteFile::open(path).map(|file| (path, file)).map_err(unwritable(path));
        let start_gif = |(path, file)| {
            Gif::new(BufWriter::new(file), world.stage().game.view)
                .map(|gif| (path, gif))
                .map_err(unwritable(path))
        };
        Ok(Self {
            renderer: Renderer::new(world),
            options: Options { hud: !args.no_hud, overlay: args.overlay, ..Options::default() },
            frame: Frame::default(),
            shot: args.shot.as_deref().map(open).transpose()?,
            gif: args.gif.as_deref().map(|path| open(path).and_then(start_gif)).transpose()?,
        })
    }

    fn observe(&mut self, world: &World) -> Result<(), Failure> {
        if self.shot.is_some() || self.gif.is_some() {
            self.renderer.observe(world);
        }
        if let Some((path, gif)) =
            self.gif.as_mut().filter(|_| world.tick().is_multiple_of(TICKS_A_GIF_FRAME))
        {
            self.renderer.draw(world, self.options, &mut self.frame);
            gif.push(&self.frame).map_err(unwritable(path))?;
        }
        Ok(())
    }

    fn finish(mut self, world: &World) -> Result<(), Failure> {
        if self.shot.is_some() || self.gif.is_some() {
            self.renderer.draw(world, self.options, &mut self.frame);
        }
        if let Some((path, mut file)) = self.shot {
            self.frame.write_png(&mut file).and_then(|()| file.commit()).map_err(unwritable(path))?;
        }
        if let Some((path, mut gif)) = self.gif {
            let finish = || {
                if world.tick() == 0 || !world.tick().is_multiple_of(TICKS_A_GIF_FRAME) {
                    gif.push(&self.frame)?;
                }
                gif.finish()?.into_inner()?.commit()
            };
            finish().map_err(unwritable(path))?;
        }
        Ok(())
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Other(format!("cannot write {}: {error}", path.display()))
}

#[derive(Serialize)]
struct WorldLine<'a> {
    tick: u32,
    outcome: Outcome,
    checksum: String,
    camera: IVec2,
    bodies: Vec<BodyLine<'a>>,
    players: Vec<PlayerLine>,
    /// The one being fought, counted from 1.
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
    facing: Facing,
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

fn print(world: &World, out: &mut impl Write) -> io::Result<()> {
    let joined = world.players().iter().enumerate().filter(|(_, player)| player.status != Status::Absent);
    let players = joined.map(|(seat, player)| {
        let (owned, body) = (player.belongings, world.hero(seat).map(|hero| hero.id));
        PlayerLine {
            player: seat + 1,
            body,
            lives: owned.lives,
            score: owned.score,
            coins: owned.coins,
            damage_taken: player.damage_taken,
        }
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
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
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
            facing: actor.facing,
            state: actor.activity(kind),
        }),
    }
}
