//! `run`: plays a stage with no window.

use std::io::{self, Write};
use std::path::Path;

use super::output::{Format, Outputs};
use super::pictures::Pictures;
use super::{Failure, args, state};
use crate::content::{Diagnostics, Stage};
use crate::input::{Button, Inputs};
use crate::replay::{Recorder, Session};
use crate::script::Script;
use crate::sim::{Bot, Outcome};

pub fn run(args: &args::Run, out: &mut impl Write) -> Result<(), Failure> {
    let mut world = args.start.world(Stage::load(&args.stage)?)?;
    let mut outputs = Outputs::new(args.overwrite.force, world.stage().sources());
    let mut pictures = Pictures::new(&args.pictures, &mut outputs, args.ticks.into())?;
    let mut session = Session::new(recorder(args.record.as_deref(), &mut outputs, Recorder::add_whole_file)?);
    let rewinds = args.input.as_ref().is_some_and(|script| script.uses(Button::Rewind));
    session.begin(&world, rewinds);
    // Only the first seat has a script, so no other can join.
    let seated =
        world.possible_heroes().enumerate().filter(|&(seat, _)| seat == 0 || world.setup().seats[seat]);
    world.arena().prepare_routes(seated.map(|(_, hero)| hero));

    let (mut script, mut bot) = (args.input.iter().flat_map(Script::ticks), args.bot.then(Bot::default));
    let mut traced = false;
    for _ in 0..args.ticks {
        if world.outcome() != Outcome::Playing || world.fault().is_some() {
            break;
        }
        let mut inputs = bot.as_mut().map_or_else(Inputs::default, |bot| bot.inputs(&world));
        inputs[0] = script.next().unwrap_or(inputs[0]);
        if inputs[0].has(Button::Rewind) {
            _ = session.rewind(&mut world, 1)
        } else {
            session.step(&mut world, inputs)
        }
        pictures.observe(&world, true)?;
        if args.trace {
            traced = state::print(&world, out).map(|()| true)?;
        }
    }
    session.end(&world);
    session.recorder.finish();
    pictures.finish(&world)?;
    if !traced {
        state::print(&world, out)?;
    }
    world.fault().map_or(Ok(()), |fault| Err(Diagnostics::from(fault.clone())))?;
    session.recorder.take_failure().map_or(Ok(()), |failure| Err(Failure::Other(failure)))
}

/// A recorder for the file that `--record` names, if it names one.
pub fn recorder(
    path: Option<&Path>,
    outputs: &mut Outputs,
    add: fn(&mut Recorder, &Path) -> io::Result<()>,
) -> Result<Recorder, Failure> {
    let mut recorder = Recorder::default();
    if let Some(output) = outputs.claim_flag(path, Format::Replay)? {
        add(&mut recorder, output.path()).map_err(output.unwritable())?;
    }
    Ok(recorder)
}
