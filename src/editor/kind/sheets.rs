//! Gives a kind a sheet of its own.

use std::io;
use std::path::Path;

use glam::{IVec2, UVec2};
use image::RgbaImage;

use super::Drawing;
use super::animations::write_animation;
use super::cutting::{clear_backdrop, guess_cell, guess_origin};
use super::frames::{Gathered, gather};
use crate::content::{Picture, Sheet};
use crate::disk::{self, NamedBy};
use crate::editor::importing::{extension_of, png_of, read_picture};
use crate::editor::literals::{quoted, tuple};
use crate::editor::{Document, Edit, Format, Import, Page, ValuePath, Workspace};

const FOLDER: &str = "fighters";

impl Workspace {
    /// The RON file of a kind's sheet, if that is the game's own.
    pub fn sheet_page(&self, kind: &Page) -> Option<Page> {
        let form = self.form(kind).filter(|form| form.format == Format::Kind)?;
        let name: String = form.document.read(&ValuePath::to("sheet"))?;
        let file = self.files.named_in(&kind.path, &name).filter(|_| extension_of(name.as_ref()) == "ron")?;
        file.is_own.then_some(Page { format: Format::Sheet, path: file.path })
    }

    /// Copies a picture, an Aseprite file or a folder of frames into the game, as a kind's sheet.
    pub fn import_sheet(&mut self, kind: &Page, source: &Path) -> io::Result<()> {
        match Import::of(source)? {
            Import::Sound => Err(io::Error::other("a sound cannot be a sheet")),
            Import::Aseprite => {
                let name =
                    self.add_asset(FOLDER, kind.name(), "aseprite", &disk::read(source, NamedBy::User)?)?;
                self.edit(kind, &[Edit::Set(ValuePath::to("sheet"), quoted(&name))]);
                Ok(())
            }
            Import::Folder => self.cut_sheet(kind, gather(source)?),
            Import::Picture => {
                let mut image = read_picture(source)?;
                clear_backdrop(&mut image);
                if self.repaint_sheet(kind, &image)? {
                    return Ok(());
                }
                let cell = guess_cell(&image);
                self.cut_sheet(kind, Gathered { image, cell, animations: vec![("idle".to_owned(), vec![0])] })
            }
        }
    }

    /// Gives a kind a copy of the sheet that it has, to be changed and painted over.
    pub fn copy_sheet(&mut self, kind: &Page) -> io::Result<()> {
        let sheet =
            self.kind(kind).and_then(|kind| kind.look.sheet.clone()).ok_or(io::ErrorKind::NotFound)?;
        let mut text = self.start_sheet(kind, &image_of(&sheet.picture), sheet.cell, sheet.origin)?;
        if let Some(face) = &sheet.portrait {
            let name =
                self.add_asset(FOLDER, &format!("{}_face", kind.name()), "png", &png_of(&image_of(face))?)?;
            text.set(&ValuePath::to("portrait"), &beside_sheet(&name));
        }
        sheet.animations.iter().for_each(|it| _ = write_animation(&mut text, &it.name, &Drawing::all_of(it)));
        self.finish_sheet(kind, &text)
    }

    /// A new picture of as many cells as the sheet has, or more, is taken to be a new painting of it.
    fn repaint_sheet(&mut self, kind: &Page, image: &RgbaImage) -> io::Result<bool> {
        let size = UVec2::from(image.dimensions()).as_ivec2();
        let fits = |old: &Sheet| size.x == old.picture.size().x && size.y >= old.picture.size().y;
        let is_alike = self.kind(kind).and_then(|kind| kind.look.sheet.as_deref()).is_some_and(fits);
        let Some(sheet) = self.sheet_page(kind).filter(|_| is_alike) else { return Ok(false) };
        let name = self.add_asset(FOLDER, kind.name(), "png", &png_of(image)?)?;
        self.open_for_change(&sheet)?;
        Ok(self.edit(&sheet, &[Edit::Set(ValuePath::to("picture"), quoted(&name))]))
    }

    fn cut_sheet(&mut self, kind: &Page, Gathered { image, cell, animations }: Gathered) -> io::Result<()> {
        if cell.max_element() > 4096 {
            return Err(io::Error::other("no cells of at most 4096 px a side were found in it"));
        }
        let mut text = self.start_sheet(kind, &image, cell, guess_origin(&image, cell))?;
        let old = self.sheet_page(kind).and(self.kind(kind)).and_then(|kind| kind.look.sheet.as_deref());
        let mut all: Vec<_> = animations
            .into_iter()
            .map(|(name, cells)| (name, cells.into_iter().map(Drawing::of).collect()))
            .collect();
        old.inspect(|old| carry_over(old, (&image, cell), &mut all));
        all.iter().for_each(|(name, steps)| _ = write_animation(&mut text, name, steps));
        self.finish_sheet(kind, &text)
    }

    fn start_sheet(
        &mut self,
        kind: &Page,
        image: &RgbaImage,
        cell: IVec2,
        origin: IVec2,
    ) -> io::Result<Document> {
        let picture = beside_sheet(&self.add_asset(FOLDER, kind.name(), "png", &png_of(image)?)?);
        let [cell, origin] = [cell, origin].map(|pair| tuple(pair.to_array()));
        Ok(Document::new(format!(
            "Sheet(\n    picture: {picture},\n    cell: {cell},\n    origin: {origin},\n)\n"
        )))
    }

    fn finish_sheet(&mut self, kind: &Page, text: &Document) -> io::Result<()> {
        let name = self.add_asset(FOLDER, kind.name(), "ron", text.text().as_bytes())?;
        self.settle();
        self.change(kind, &[Edit::Set(ValuePath::to("sheet"), quoted(&name))]);
        // These numbered the cells of the old sheet. Whichever still can be are in the new one.
        self.change(kind, &[Edit::Remove(ValuePath::to("animations"))]);
        if let Some(mut document) = self.draft(kind).map(|draft| draft.document().clone()) {
            self.supply_animations(kind, &ValuePath::to("moves"), &mut document);
            if let Some(draft) = self.draft_mut(kind) {
                draft.change_to(document);
            }
        }
        self.settle();
        self.sheet_page(kind).map_or(Ok(()), |sheet| self.open_for_change(&sheet))
    }
}

/// Gives a new sheet's animations the times and hands that those of their names had in the old one. The old one's
/// other animations are added too, if each of their pictures is in the new one.
fn carry_over(old: &Sheet, (image, cell): (&RgbaImage, IVec2), all: &mut Vec<(String, Vec<Drawing>)>) {
    let hashes = |image: &RgbaImage, cell: UVec2| {
        let count = UVec2::from(image.dimensions()) / cell;
        let hash = |number: u32| {
            let corner = UVec2::new(number % count.x, number / count.x) * cell;
            xxhash_rust::xxh3::xxh3_64(
                &image::imageops::crop_imm(image, corner.x, corner.y, cell.x, cell.y).to_image(),
            )
        };
        (0..count.element_product().min(u16::MAX.into())).map(hash).collect::<Vec<_>>()
    };
    let (before, now) =
        (hashes(&image_of(&old.picture), old.cell.as_uvec2()), hashes(image, cell.as_uvec2()));
    let found = |step: Drawing| {
        let cell = now.iter().position(|hash| Some(hash) == before.get(usize::from(step.cell)))?;
        Some(Drawing { cell: cell as u16, ..step })
    };
    for animation in &old.animations {
        let known = Drawing::all_of(animation);
        match all.iter_mut().find(|(name, _)| *name == animation.name) {
            Some((_, steps)) => {
                let like = known.iter().chain(known.last().into_iter().cycle());
                steps
                    .iter_mut()
                    .zip(like)
                    .for_each(|(step, like)| *step = Drawing { cell: step.cell, ..*like });
            }
            None => all.extend(
                known
                    .into_iter()
                    .map(found)
                    .collect::<Option<_>>()
                    .map(|steps| (animation.name.clone(), steps)),
            ),
        }
    }
}

fn beside_sheet(name: &str) -> String {
    quoted(name.rsplit('/').next().unwrap_or(name))
}

fn image_of(picture: &Picture) -> RgbaImage {
    let size = picture.size().as_uvec2();
    RgbaImage::from_fn(size.x, size.y, |x, y| picture.row(y as i32)[x as usize].0.into())
}
