//! The command line: arguments in, results and exit status out.

mod args;
mod check;
mod play;
mod run;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

use crate::content::{Diagnostics, Stage};

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The user's files are at fault.
    #[error("{0:#}")]
    Files(#[from] Diagnostics),
    /// The arguments are.
    #[error("error: {0}")]
    Usage(String),
    /// Something could not be done.
    #[error("error: {0}")]
    Other(String),
    #[error("error: cannot write the result: {0}")]
    Output(#[from] io::Error),
}

/// Runs the program.
pub fn main() -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let result = match Args::parse().command {
        None => play::built_in(),
        Some(Command::Play(args)) => play::play(&args),
        Some(Command::Run(args)) => run::run(&args, &mut out),
        Some(Command::Height(args)) => height(&args, &mut out),
        Some(Command::Check { paths }) => check::check(&paths, &mut out),
    };
    match out.flush().map_err(Failure::from).and(result) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            _ = writeln!(anstream::stderr(), "{failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn height(args: &args::Height, out: &mut impl Write) -> Result<(), Failure> {
    let stage = Stage::load(&args.stage)?;
    Ok(args
        .points
        .iter()
        .try_for_each(|point| writeln!(out, "{}", stage.terrain.height_at(point.floor().as_ivec2())))?)
}
