//! The pictures that a run or a replay is asked for. Each file appears whole or not at all.

use std::io::{self, BufWriter};

use atomic_write_file::AtomicWriteFile;
use indicatif::{ProgressBar, ProgressFinish};

use super::output::{Format, Output, Outputs};
use super::{Failure, args};
use crate::render::{Frame, Gif, Options, Renderer, TICKS_A_GIF_FRAME};
use crate::sim::World;

/// The progress bar moves once in this many ticks, so short work never shows it.
const TICKS_A_REPORT: u64 = 1024;

pub(crate) struct Pictures {
    renderer: Renderer,
    options: Options,
    frame: Frame,
    shot: Option<(Output, AtomicWriteFile)>,
    gif: Option<(Output, Gif<BufWriter<AtomicWriteFile>>)>,
    ticks: u64,
    /// Ticks since the GIF began.
    filmed: u32,
    progress: ProgressBar,
}

impl Pictures {
    /// Opens the files now, so that a wrong path is not found only after `ticks` of work.
    pub fn new(args: &args::Pictures, outputs: &mut Outputs, ticks: u64) -> Result<Self, Failure> {
        let mut open = |path: Option<_>, format| {
            let output = outputs.claim_flag(path, format)?;
            output.map(|output| output.create().map(|file| (output, file))).transpose()
        };
        Ok(Self {
            renderer: Renderer::default(),
            options: Options { hud: !args.no_hud, overlay: args.overlay, ..Options::default() },
            frame: Frame::default(),
            shot: open(args.shot.as_deref(), Format::Png)?,
            gif: open(args.gif.as_deref(), Format::Gif)?
                .map(|(output, file)| (output, Gif::new(BufWriter::new(file)))),
            ticks: 0,
            filmed: 0,
            progress: if args.gif.is_some() { ProgressBar::new(ticks) } else { ProgressBar::hidden() }
                .with_finish(ProgressFinish::AndClear),
        })
    }

    /// Takes in a tick, which goes in the GIF if `filming`.
    pub fn observe(&mut self, world: &World, filming: bool) -> Result<(), Failure> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_A_REPORT) {
            self.progress.set_position(self.ticks);
        }
        if self.shot.is_some() || self.gif.is_some() {
            self.renderer.observe(world);
        }
        self.filmed += u32::from(filming);
        let is_due = filming && self.filmed.is_multiple_of(TICKS_A_GIF_FRAME);
        if is_due && let Some((output, gif)) = &mut self.gif {
            self.renderer.draw(world, self.options, &mut self.frame);
            gif.push(&self.frame).map_err(output.unwritable())?;
        }
        Ok(())
    }

    pub fn finish(mut self, world: &World) -> Result<(), Failure> {
        if self.shot.is_some() || self.gif.is_some() {
            self.renderer.draw(world, self.options, &mut self.frame);
        }
        if let Some((output, mut file)) = self.shot {
            self.frame.write_png(&mut file).and_then(|()| file.commit()).map_err(output.unwritable())?;
        }
        if let Some((output, mut gif)) = self.gif {
            let finish = || -> io::Result<()> {
                if self.filmed == 0 || !self.filmed.is_multiple_of(TICKS_A_GIF_FRAME) {
                    gif.push(&self.frame)?;
                }
                gif.finish()?.into_inner()?.commit()
            };
            finish().map_err(output.unwritable())?;
        }
        Ok(())
    }
}

pub fn save(frame: &Frame, output: &Output) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    frame.write_png(&mut bytes).map_err(output.unwritable())?;
    output.write(&bytes)
}
