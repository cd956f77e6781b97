//! The commands that make files for a maker: `new`, `import`, `sheet` and `pack`.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::output::{Format, Outputs};
use super::{Failure, args, check, names_a_stage, pictures, shown, tell, unwritable};
use crate::check::examine;
use crate::content::{Game, MOST_PIXELS, Stage, suggestion};
use crate::disk::{self, NamedBy};
use crate::render::Frame;
use crate::sim::{Setup, World};

/// The first bytes of executables on Linux, Windows and macOS.
const MAGIC_NUMBERS: [&[u8]; 4] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

pub fn new(dir: &Path, out: &mut impl Write) -> Result<(), Failure> {
    Game::create(dir).map_err(|error| match error.kind() {
        std::io::ErrorKind::DirectoryNotEmpty => Failure::Other(error.to_string()),
        _ => unwritable(dir)(error),
    })?;
    writeln!(out, "Made a game in {}. In that folder:", shown(dir))?;
    Ok(writeln!(out, "  ledgebrawl play .\n  ledgebrawl edit .")?)
}

#[cfg(feature = "import")]
pub fn import(args: &args::Import, out: &mut impl Write) -> Result<(), Failure> {
    let stem = args.output.file_stem().unwrap_or_default().to_string_lossy();
    let imported =
        crate::import::convert(&args.file, &stem).map_err(|note| Failure::Other(note.to_string()))?;
    args.output.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritable(&args.output))?;
    let mut outputs = Outputs::new(args.force, imported.sources);
    let stage = outputs.claim(&args.output, NamedBy::User, Format::Import)?;
    let mut files = Vec::new();
    for (name, bytes) in &imported.pictures {
        let picture = outputs.claim(&args.output.with_file_name(name), NamedBy::Program, Format::Import)?;
        files.push((picture, &bytes[..]));
    }
    // The stage goes last, so that it is never there without its pictures.
    files.push((stage, imported.stage.as_bytes()));
    imported.notes.iter().for_each(|note| tell(format_args!("warning: {note}")));
    files.iter().try_for_each(|(output, bytes)| output.write(bytes))?;
    Ok(files.iter().try_for_each(|(output, _)| writeln!(out, "{}", shown(output.path())))?)
}

pub fn sheet(args: &args::Sheet, out: &mut impl Write) -> Result<(), Failure> {
    let (name, from) = (&args.kind, args.from.as_deref());
    let (library, game) = match from.filter(|path| names_a_stage(path)) {
        Some(stage) => Stage::load(stage).map(|stage| (stage.library, stage.game))?,
        None => {
            let here = Game::root_of(Path::new(".")).map(|(root, _)| root);
            Game::load(from.or(here.as_deref())).map(|game| (game.library.clone(), game))?
        }
    };
    let Some(kind) = library.find_kind(name) else {
        let help = suggestion(name, library.kinds().map(|(_, kind)| &*kind.name));
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        return Err(Failure::Usage(format!("unknown kind `{name}`{help}")));
    };
    let frame = Frame::contact_sheet(library.kind(kind), &game.font);
    let frame = frame.ok_or_else(|| {
        Failure::Other(match library.kind(kind).look.sheet {
            Some(_) => format!("the frames of `{name}` do not fit in one picture of {MOST_PIXELS} px"),
            None => format!("`{name}` has no `sheet`"),
        })
    })?;
    let (path, named_by) = match &args.output {
        Some(path) => (path.clone(), NamedBy::User),
        None => (format!("{}-sheet.png", disk::portable_name(name)).into(), NamedBy::Program),
    };
    let mut outputs = Outputs::new(args.overwrite.force, game.sources().into_iter().chain(args.from.clone()));
    pictures::save(&frame, &outputs.claim(&path, named_by, Format::Png)?)?;
    Ok(writeln!(out, "{}", shown(&path))?)
}

pub fn pack(args: &args::Pack, out: &mut impl Write) -> Result<(), Failure> {
    let game = Game::load(Some(&args.dir))?;
    let stages = check::all_or_faults(check::stages_of(&game, &args.dir))?;
    let stages: Vec<_> = stages.into_iter().map(Arc::new).collect();
    let warnings =
        stages.iter().flat_map(|stage| stage.warnings()).cloned().chain(Game::stray_files(&args.dir));
    let findings = stages.iter().flat_map(|stage| examine(stage).findings).map(|finding| finding.diagnostic);
    check::report(warnings.chain(findings).map(|diagnostic| (diagnostic, None)).collect())?;

    let runtime = args.runtime.clone().map_or_else(std::env::current_exe, Ok);
    let runtime = runtime.map_err(|error| Failure::Other(error.to_string()))?;
    let mut program = Vec::new();
    disk::open(&runtime, NamedBy::User)
        .and_then(|mut file| file.read_to_end(&mut program))
        .map_err(|error| Failure::Other(format!("cannot read {}: {error}", runtime.display())))?;
    if !MAGIC_NUMBERS.iter().any(|magic| program.starts_with(magic)) || !Game::can_be_packed_into(&program) {
        return Err(Failure::Other(format!("{} is not a ledgebrawl program", runtime.display())));
    }
    let inputs = game.sources().into_iter().chain([args.dir.clone(), runtime]);
    let output = Outputs::new(args.overwrite.force, inputs).claim(
        &args.output,
        NamedBy::User,
        Format::PackedProgram,
    )?;
    let packed = Game::pack(program, &stages).map_err(output.unwritable())?;
    for stage in stages {
        let name = stage.file_name().to_owned();
        World::new(stage, Setup::default())
            .map_err(|why| Failure::Other(format!("{name} cannot be played: {why}")))?;
    }
    output.write(&packed)?;
    Ok(writeln!(out, "{}", shown(output.path()))?)
}
