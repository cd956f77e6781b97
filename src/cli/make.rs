//! The commands that make files for a maker: `new`, `import`, `sheet` and `pack`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Failure, check, names_a_stage, pictures, tell, unwritable};
use crate::check::examine;
use crate::content::{Game, MOST_PIXELS, Stage, suggestion};
use crate::disk::{open_whole, write_whole};
use crate::render::Frame;
use crate::sim::{Setup, World};

static TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/cli/template");
/// How programs start on Linux, Windows and macOS.
const PROGRAM_MARKS: [&[u8]; 4] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

pub fn new(dir: &Path, out: &mut impl Write) -> Result<(), Failure> {
    // Only once it is made can it be told what a path such as `new/..` leads to.
    let made = fs::create_dir_all(dir);
    if dir.exists() && dir.read_dir().map_or(true, |mut entries| entries.next().is_some()) {
        return Err(Failure::Other(format!("{} is not an empty folder", dir.display())));
    }
    let write = || {
        made?;
        TEMPLATE.extract(dir)?;
        let (file, folder) = (dir.join("assets/game.ron"), dir.canonicalize()?);
        let title = ron::to_string(&folder.file_name().unwrap_or_default().to_string_lossy())
            .map_err(std::io::Error::other)?;
        fs::write(&file, fs::read_to_string(&file)?.replacen("\"My game\"", &title, 1))
    };
    write().map_err(unwritable(dir))?;
    let dir = dir.display();
    Ok(writeln!(
        out,
        "Made a game in {dir}. In that folder:\n  ledgebrawl play .\n  ledgebrawl edit levels/alley.ron"
    )?)
}

pub fn import(source: &Path, output: &Path, force: bool, out: &mut impl Write) -> Result<(), Failure> {
    let stem = output.file_stem().unwrap_or_default().to_string_lossy();
    let imported = crate::import::convert(source, &stem).map_err(|note| Failure::Other(note.to_string()))?;
    let pictures = imported.pictures.iter().map(|(name, bytes)| (output.with_file_name(name), &bytes[..]));
    // The stage goes last, so that it is never there without its pictures.
    let files: Vec<_> = pictures.chain([(output.to_owned(), imported.stage.as_bytes())]).collect();
    output.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritable(output))?;
    if let Some((taken, _)) = files.iter().rfind(|(path, _)| !force && path.symlink_metadata().is_ok()) {
        return Err(Failure::Other(format!(
            "{} is there already; give --force to overwrite it",
            taken.display()
        )));
    }
    imported.notes.iter().for_each(|note| tell(format_args!("warning: {note}")));
    for (path, bytes) in files {
        write_whole(&path, bytes).map_err(unwritable(&path))?;
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}

pub fn sheet(
    name: &str,
    output: Option<PathBuf>,
    from: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (library, game) = match from.filter(|path| names_a_stage(path)) {
        Some(stage) => Stage::load(stage).map(|stage| (stage.library, stage.game))?,
        None => {
            let here = Game::root_of(Path::new(".")).map(|(root, _)| root);
            Game::load(from.or(here.as_deref())).map(|game| (game.library.clone(), game))?
        }
    };
    let help = || {
        suggestion(name, library.kinds().map(|(_, kind)| &*kind.name))
            .map(|help| format!("; {help}"))
            .unwrap_or_default()
    };
    let kind =
        library.find_kind(name).ok_or_else(|| Failure::Usage(format!("unknown kind `{name}`{}", help())))?;
    let frame = Frame::contact_sheet(library.kind(kind), &game.font);
    let frame = frame.ok_or_else(|| {
        Failure::Other(match library.kind(kind).look.sheet {
            Some(_) => format!("the frames of `{name}` do not fit in one picture of {MOST_PIXELS} px"),
            None => format!("`{name}` has no `sheet`"),
        })
    })?;
    let output = output.unwrap_or_else(|| format!("{name}-sheet.png").into());
    pictures::save(&frame, &output)?;
    Ok(writeln!(out, "{}", output.display())?)
}

pub fn pack(
    dir: &Path,
    output: &Path,
    runtime: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let game = Game::load(Some(dir))?;
    let stages = check::all_or_faults(check::stages_of(&game, dir))?;
    check::report(
        stages
            .iter()
            .flat_map(|stage| examine(stage).findings)
            .map(|finding| (finding.diagnostic, None))
            .collect(),
    )?;

    let runtime =
        runtime.map_or_else(std::env::current_exe, Ok).map_err(|error| Failure::Other(error.to_string()))?;
    let program = fs::read(&runtime)
        .map_err(|error| Failure::Other(format!("cannot read {}: {error}", runtime.display())))?;
    if !PROGRAM_MARKS.iter().any(|mark| program.starts_with(mark)) || !Game::can_be_packed_into(&program) {
        return Err(Failure::Other(format!("{} is not a ledgebrawl program", runtime.display())));
    }
    let packed = Game::pack(program, &stages).map_err(unwritable(output))?;
    for stage in stages {
        let name = stage.file_name().to_owned();
        World::new(stage, Setup::default())
            .map_err(|why| Failure::Other(format!("{name} cannot be played: {why}")))?;
    }
    let write = || {
        let mut file = open_whole(output)?;
        file.write_all(&packed)?;
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        file.commit()
    };
    write().map_err(unwritable(output))?;
    Ok(writeln!(out, "{}", output.display())?)
}
