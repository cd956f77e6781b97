//! Games in zips, alone or on the end of a program.

use std::fs;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::store::MOST_BYTES_IN_ALL;
use super::{Bundle, Store};
use crate::disk::{self, MOST_BYTES, NamedBy};

const MOST_FILES: usize = 50_000;
/// A packed program ends with its zip, the zip's length in 8 bytes, and this.
const SEAL: &[u8; 16] = b"ledgebrawl game\x01";

/// The game that was packed into the running program, if any was.
pub static PACKED: LazyLock<Result<Option<Store>, String>> = LazyLock::new(|| {
    let Ok(mut program) = std::env::current_exe().and_then(fs::File::open) else { return Ok(None) };
    let Ok(Some((start, length))) = find_zip(&mut program) else { return Ok(None) };
    let mut unpack = || {
        let mut zip = Vec::new();
        program.seek(SeekFrom::Start(start))?;
        (&mut program).take(length).read_to_end(&mut zip)?;
        unzip(Cursor::new(zip))
    };
    let bundle = unpack().map_err(|error| error.to_string())?;
    Ok(Some(Store::Memory(Arc::new(bundle), "(built in) ".to_owned())))
});

/// Where a packed program's zip starts, and how long it is.
fn find_zip(program: &mut (impl Read + Seek)) -> io::Result<Option<(u64, u64)>> {
    let (mut length, mut seal) = ([0; 8], [0; SEAL.len()]);
    let end = program.seek(SeekFrom::End(-24))?;
    program.read_exact(&mut length)?;
    program.read_exact(&mut seal)?;
    let length = u64::from_le_bytes(length);
    Ok(end.checked_sub(length).filter(|_| seal == *SEAL).map(|start| (start, length)))
}

/// Opens a zip of a game. The game may be in a folder inside it, as it is when a folder is zipped.
pub fn open(path: &Path) -> io::Result<Store> {
    let bundle = unzip(io::BufReader::new(disk::open(path, NamedBy::User)?))?;
    Ok(Store::Memory(Arc::new(bundle), format!("{}/", path.display())))
}

fn unzip(reader: impl Read + Seek) -> io::Result<Bundle> {
    let mut zip = ZipArchive::new(reader)?;
    let sizes = (0..zip.len().min(MOST_FILES))
        .map(|index| Ok(zip.by_index_raw(index)?.size()))
        .collect::<io::Result<Vec<_>>>()?;
    if zip.len() > MOST_FILES
        || sizes.iter().any(|&size| size > MOST_BYTES)
        || sizes.iter().sum::<u64>() > MOST_BYTES_IN_ALL
    {
        let (all, each, files) = (MOST_BYTES_IN_ALL >> 20, MOST_BYTES >> 20, MOST_FILES);
        return Err(io::Error::other(format!(
            "a zip may unpack to at most {all} MiB, in {files} files of at most {each} MiB"
        )));
    }
    let path_of = |index| {
        let entry = zip.by_index_raw(index)?;
        // macOS and Info-ZIP write UTF-8 names without marking them as such.
        Ok(str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/"))
    };
    let paths = (0..sizes.len()).map(path_of).collect::<io::Result<Vec<_>>>()?;
    let roots = paths.iter().filter_map(|path| path.strip_suffix("assets/game.ron"));
    let roots = roots.filter(|root| root.is_empty() || root.ends_with('/'));
    let root =
        roots.min_by_key(|root| root.len()).ok_or_else(|| io::Error::other("it holds no assets/game.ron"))?;
    let mut bundle = Bundle::new();
    for (index, path) in paths.iter().enumerate().filter(|(_, path)| !path.ends_with('/')) {
        if let Some(inner) = path.strip_prefix(root) {
            let mut bytes = Vec::new();
            // One byte more than it claims, so that its checksum is checked and a lie about its size is caught.
            if zip.by_index(index)?.take(sizes[index] + 1).read_to_end(&mut bytes)? as u64 != sizes[index] {
                return Err(io::Error::other(format!("`{path}` is not the size that it claims")));
            }
            bundle.insert(inner.to_owned(), bytes.into());
        }
    }
    Ok(bundle)
}

pub fn is_packed(file: &mut (impl Read + Seek)) -> bool {
    matches!(find_zip(file), Ok(Some(_)))
}

/// Whether a program has the seal among its own bytes, as one does that looks for it.
pub fn is_runtime(program: &[u8]) -> bool {
    program.windows(SEAL.len()).any(|window| window == std::hint::black_box(SEAL))
}

/// A program with a game on its end, in place of any that it had.
pub fn pack(mut program: Vec<u8>, game: &Bundle) -> io::Result<Vec<u8>> {
    if let Ok(Some((start, _))) = find_zip(&mut Cursor::new(&program)) {
        program.truncate(start as usize);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in game {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    let zip = zip.finish()?.into_inner();
    unzip(Cursor::new(&zip))?;
    program.extend([&zip[..], &(zip.len() as u64).to_le_bytes(), SEAL].concat());
    Ok(program)
}
