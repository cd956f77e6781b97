//! `replay`: verifies a replay, exports it, or opens it in the window.

use std::io::Write;

use super::output::Outputs;
use super::pictures::Pictures;
use super::{Failure, args, play, state, tell};
use crate::content::Diagnostics;
use crate::replay::{Playback, Replay, ReplayError, Viewer};
use crate::sim::REVISION;

pub fn replay(args: &args::Replay, out: &mut impl Write) -> Result<(), Failure> {
    let name = args.file.display();
    let unplayable = |error: ReplayError| Failure::Other(format!("{name}: {error}"));
    let mut playback = Replay::open(&args.file).and_then(Playback::new).map_err(unplayable)?;
    let (length, revision) = (playback.replay().length(), playback.replay().revision());
    let end = args.ticks.map_or(length, |ticks| ticks.min(length));
    if args.from > end {
        return Err(Failure::Usage(format!("--from is past the end, which is at {end}")));
    }
    if !playback.replay().is_whole() {
        tell(format_args!("warning: {name} is cut off; it plays as far as it goes, which is {length} ticks"));
    }
    if revision != REVISION {
        tell(format_args!(
            "warning: {name} was recorded with revision {revision} of the simulation, and this is {REVISION}"
        ));
    }
    if args.watch {
        let mut viewer = Viewer::new(playback);
        viewer.seek(args.from).map_err(unplayable)?;
        return play::watch(viewer);
    }

    let mut outputs = Outputs::new(args.overwrite.force, [args.file.clone()]);
    let mut pictures = Pictures::new(&args.pictures, &mut outputs, end)?;
    // With no limit it goes on past the last tick, for whatever was done after that.
    while args.ticks.is_none_or(|_| playback.position() < end) && playback.step().map_err(unplayable)? {
        pictures.observe(playback.world(), playback.position() > args.from)?;
        if args.trace {
            state::print(playback.world(), out)?;
        }
    }
    pictures.finish(playback.world())?;
    if !args.trace || end == 0 {
        state::print(playback.world(), out)?;
    }
    playback.world().fault().map_or(Ok(()), |fault| Err(Diagnostics::from(fault.clone())))?;
    let parted = |tick| Err(Failure::Other(format!("{name} parts from its recording at tick {tick}")));
    playback.parted_at().map_or(Ok(()), parted)
}
