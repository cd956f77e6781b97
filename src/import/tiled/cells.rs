//! Decodes the tiles of a layer or a chunk, reading no more than its size calls for.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};

/// The fourth flag of a tile's id. It turns a hexagonal tile, and on any other map it means nothing.
const HEXAGONAL_TURN: u32 = 1 << 28;

/// A tile's id with only the flags that the `tiled` crate knows.
pub fn plain_id(id: u32) -> u32 {
    id & !HEXAGONAL_TURN
}

/// The ids of `count` tiles, from text with no white space.
pub fn decode(text: &str, encoding: &str, compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let ids: Vec<u32> = match encoding {
        "csv" => {
            let numbers = text.trim_end_matches(',').split(',').take(count).map(str::parse);
            numbers.collect::<Result<_, _>>().map_err(|_| "these tiles are not a list of numbers")?
        }
        "base64" => {
            let bytes = unpack(text, compression, 4 * count as u64)?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        _ => return Err("tiles must be saved as CSV, Base64 or XML".to_owned()),
    };
    if ids.len() < count {
        return Err("this layer has fewer tiles than its size says".to_owned());
    }
    Ok(ids.into_iter().map(plain_id).collect())
}

fn unpack(text: &str, compression: &str, length: u64) -> Result<Vec<u8>, String> {
    let packed = BASE64_STANDARD.decode(text).map_err(|_| "these tiles are not Base64")?;
    let mut bytes = Vec::new();
    let mut read = |from: &mut dyn Read| from.take(length).read_to_end(&mut bytes);
    match compression {
        "" => read(&mut &*packed),
        "zlib" => read(&mut ZlibDecoder::new(&*packed)),
        "gzip" => read(&mut GzDecoder::new(&*packed)),
        "zstd" => zstd::Decoder::with_buffer(&*packed).and_then(|mut decoder| read(&mut decoder)),
        _ => return Err("tiles must be compressed with zlib, gzip or zstd, or not at all".to_owned()),
    }
    .map_err(|error| format!("these tiles are not {compression}: {error}"))?;
    Ok(bytes)
}
