//! The command line: arguments in, results and exit status out.

mod args;
mod check;
mod failure;
mod json;
mod make;
mod output;
mod pictures;
mod play;
mod replay;
mod run;
mod state;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Args, Command, names_a_stage};
use failure::{Failure, show, shown, unwritable, with_feature};

use crate::content::Stage;
use crate::terminal::{is_command, tell};

/// Runs the program.
pub fn main() -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let result = match arguments().command {
        None => play::built_in(),
        Some(Command::Play(args)) => play::play(&args),
        Some(Command::Run(args)) => run::run(&args, &mut out),
        Some(Command::Height(args)) => height(&args, &mut out),
        Some(Command::Check(args)) => check::check(&args, &mut out),
        Some(Command::Edit { path }) => play::edit(path.as_deref()),
        Some(Command::Replay(args)) => replay::replay(&args, &mut out),
        Some(Command::Import(args)) => with_feature!("import", args => make::import(&args, &mut out)),
        Some(Command::New { dir }) => make::new(&dir, &mut out),
        Some(Command::Sheet(args)) => make::sheet(&args, &mut out),
        Some(Command::Pack(args)) => make::pack(&args, &mut out),
        Some(Command::Completions { shell }) => completions(shell, &mut out),
    };
    match result.and(out.flush().map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has closed the pipe, as `head` does, and so has all that it wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Files(faults)) => {
            show(&faults);
            ExitCode::FAILURE
        }
        Err(failure) => {
            tell(&failure);
            if matches!(failure, Failure::Window(_) | Failure::Lacking("window")) {
                tell("To see a stage with no window: ledgebrawl run STAGE --ticks 60 --shot picture.png");
            }
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

/// The arguments. If they are wrong it says so and ends the program.
fn arguments() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        // clap quotes a wrong argument as it is, and a shell's `*` can make one of any file's name.
        if error.use_stderr() && std::env::args_os().any(|word| word.to_string_lossy().contains(is_command)) {
            error.render().to_string().lines().for_each(tell);
            std::process::exit(error.exit_code());
        }
        error.exit()
    })
}

fn height(args: &args::Height, out: &mut impl Write) -> Result<(), Failure> {
    let stage = Stage::load(&args.stage)?;
    let mut heights = args.points.iter().map(|point| stage.terrain.height_at(point.floor().as_ivec2()));
    Ok(heights.try_for_each(|height| writeln!(out, "{height}"))?)
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "ledgebrawl", &mut script);
    Ok(out.write_all(&script)?)
}
