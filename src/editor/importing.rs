//! Copies pictures and sounds into a game.

use std::io::{self, Cursor};
use std::path::Path;

use image::{ImageFormat, ImageReader, RgbaImage};

use super::Workspace;
use super::project::write_new;
use crate::content::{MOST_PIXELS, composed};
use crate::disk::{self, NamedBy, portable_name};

/// What a file from outside the game is, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Import {
    Picture,
    Aseprite,
    Sound,
    Folder,
}

impl Import {
    pub fn of(path: &Path) -> io::Result<Self> {
        match &*extension_of(path) {
            _ if path.is_dir() => Ok(Self::Folder),
            "png" | "gif" | "bmp" | "jpg" | "jpeg" => Ok(Self::Picture),
            "ase" | "aseprite" => Ok(Self::Aseprite),
            "ogg" | "wav" => Ok(Self::Sound),
            _ => Err(io::Error::other("it is not a PNG, GIF, BMP, JPEG, Aseprite, Ogg or WAV file")),
        }
    }
}

impl Workspace {
    /// Copies a picture into a folder of `assets` as a PNG, and gives the name that files can call it.
    pub fn import_picture(&mut self, source: &Path, folder: &str) -> io::Result<String> {
        let bytes = disk::read(source, NamedBy::User)?;
        let image = decode_picture(&bytes)?;
        let is_png = image::guess_format(&bytes).is_ok_and(|format| format == ImageFormat::Png);
        self.add_asset(
            folder,
            &stem_of(source),
            "png",
            &if is_png { bytes.to_vec() } else { png_of(&image)? },
        )
    }

    /// Copies a recording into `sounds` or `music`, and gives the name that files can call it.
    pub fn import_sound(&mut self, source: &Path, folder: &str) -> io::Result<String> {
        let bytes = disk::read(source, NamedBy::User)?;
        crate::content::Sound::check_recording(bytes.clone()).map_err(io::Error::other)?;
        let name = self.add_asset(folder, &stem_of(source), &extension_of(source), &bytes)?;
        Ok(if self.root().is_some() { stem_of(name.as_ref()) } else { name })
    }

    /// Writes a file in a folder of `assets`, or beside a stage that is in no game, and gives its name. If another
    /// file has that name it takes a number, unless that file is the same.
    pub(super) fn add_asset(
        &mut self,
        folder: &str,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> io::Result<String> {
        let (top, folder) =
            if self.root().is_some() { ("assets/", format!("{folder}/")) } else { Default::default() };
        for number in 1.. {
            let suffix = if number == 1 { String::new() } else { format!("_{number}") };
            let name = format!("{folder}{stem}{suffix}.{extension}");
            let (path, like) =
                (self.root.join(format!("{top}{name}")), format!("{top}{name}").to_lowercase());
            if extension != "ron" && disk::read(&path, NamedBy::Program).is_ok_and(|known| known == bytes) {
                return Ok(name);
            }
            // A sound goes by its name alone, whatever its extension.
            let like =
                if matches!(extension, "ogg" | "wav") { like.trim_end_matches(extension) } else { &like };
            let is_taken = self.catalogue().paths.keys().any(|known| known.to_lowercase().starts_with(like));
            if !is_taken && path.symlink_metadata().is_err() {
                write_new(&path, bytes)?;
                self.read_afresh();
                return Ok(name);
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

pub(super) fn read_picture(path: &Path) -> io::Result<RgbaImage> {
    decode_picture(&disk::read(path, NamedBy::User)?)
}

fn decode_picture(bytes: &[u8]) -> io::Result<RgbaImage> {
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let (width, height) = reader()?.into_dimensions().map_err(io::Error::other)?;
    require_sane_size(width.into(), height.into())?;
    Ok(reader()?.decode().map_err(io::Error::other)?.into_rgba8())
}

pub(super) fn require_sane_size(width: u64, height: u64) -> io::Result<()> {
    let why =
        || io::Error::other(format!("it is {width} × {height} px; the limit is {MOST_PIXELS} px in all"));
    (width.saturating_mul(height) <= MOST_PIXELS).then_some(()).ok_or_else(why)
}

pub(super) fn png_of(image: &RgbaImage) -> io::Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}

pub(super) fn stem_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    portable_name(&composed(&stem)).replace('.', "_")
}

pub(super) fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
