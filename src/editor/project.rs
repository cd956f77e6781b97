//! Making, copying and renaming a game's stages and kinds.

use std::path::Path;
use std::{fs, io};

use super::literals::quoted;
use super::page::title_of;
use super::references::Renaming;
use super::{Document, Edit, Format, Page, Template, ValuePath, Workspace};
use crate::content::composed;
use crate::disk::{self, NamedBy, portable_name};

const LONGEST_NAME: usize = 64;

impl Workspace {
    /// Why a new stage or kind cannot have a name, if it cannot.
    pub fn objection_to(&self, format: Format, name: &str) -> Option<String> {
        let path = Page::named(format, name).path.to_lowercase();
        let taken = self
            .catalogue()
            .paths
            .iter()
            .find(|(known, _)| composed(known).to_lowercase() == composed(&path));
        Some(match taken {
            _ if name.is_empty() => "Type a name.".to_owned(),
            _ if name.chars().count() > LONGEST_NAME => format!("A name has at most {LONGEST_NAME} letters."),
            _ if portable_name(name) != name || name.contains('.') || name.trim() != name => {
                r#"A name cannot have any of . / \ : * ? " < > |, nor a space at its end."#.to_owned()
            }
            Some((path, true)) => format!("The game already has {path}."),
            Some((path, false)) => format!("That would replace the built-in {path}."),
            None => return None,
        })
    }

    /// Makes and opens a file. A stage goes on the end of the campaign, and a hero among the heroes.
    pub fn create(&mut self, template: Template, name: &str) -> io::Result<Page> {
        let page = self.add_page(template.format(), name, &template.text(name))?;
        if matches!(template, Template::Stage | Template::Hero) { self.enlist(&page) } else { Ok(()) }
            .map(|()| page)
    }

    /// Makes and opens a copy of a file, with any unsaved work. A stage goes on the end of the campaign.
    pub fn duplicate(&mut self, page: &Page, name: &str) -> io::Result<Page> {
        self.open_for_change(page)?;
        let text = self.draft(page).map(|draft| draft.document().text().to_owned()).unwrap_or_default();
        let copy = self.add_page(page.format, name, &text)?;
        if page.format == Format::Stage { self.enlist(&copy) } else { Ok(()) }.map(|()| copy)
    }

    /// Puts a stage on the end of the campaign, or a kind among the heroes.
    pub fn enlist(&mut self, page: &Page) -> io::Result<()> {
        let (name, title) = (quoted(page.name()), quoted(&title_of(page.name())));
        let listing = match page.format {
            Format::Stage => Edit::Push(ValuePath::to("stages"), format!("(stage: {name}, title: {title})")),
            _ => Edit::Push(ValuePath::to("heroes"), name),
        };
        self.open_for_change(&Page::game())?;
        self.edit(&Page::game(), &[listing]);
        Ok(())
    }

    /// Renames a stage or a kind, mends the references to it, and saves everything. The old file goes last, so
    /// that the game loads at every moment.
    pub fn rename(&mut self, page: &Page, name: &str) -> io::Result<Page> {
        self.require_free(page.format, name)?;
        let (renamed, old) = (Page::named(page.format, name), composed(page.name()).into_owned());
        let renaming = Renaming {
            sort: if page.format == Format::Kind { "kind" } else { "stage" },
            old: &old,
            new: name,
        };
        let mentions_it =
            |page: &&Page| self.files.layers(&page.path).iter().any(|file| file.text().contains(&old));
        let others: Vec<_> = self.catalogue().pages.iter().filter(mentions_it).cloned().collect();
        others.iter().chain([page, &Page::game()]).try_for_each(|page| self.open_for_change(page))?;
        self.save_or_say()?;
        let (from, to) = (self.root.join(&page.path), self.root.join(&renamed.path));
        disk::write(&to, NamedBy::Program, &disk::read(&from, NamedBy::User)?)?;
        self.draft_mut(page).map_or(Ok(()), |draft| draft.move_to(&to))?;
        self.stages.remove(page).map(|editor| self.stages.insert(renamed.clone(), editor));
        self.assets.remove(page).map(|asset| self.assets.insert(renamed.clone(), asset));
        for (other, draft) in self.drafts_mut() {
            draft.revise(|document| _ = mend(renaming, other.format, *other == renamed, document));
        }
        self.save_or_say()?;
        self.mend_scripts(renaming)?;
        fs::remove_file(from)?;
        self.read_afresh();
        Ok(renamed)
    }

    fn mend_scripts(&self, renaming: Renaming) -> io::Result<()> {
        for (path, _) in
            self.catalogue().paths.iter().filter(|(path, is_own)| **is_own && path.ends_with(".rhai"))
        {
            let mut script = super::Draft::open(&self.root.join(path), "")?;
            if let Some(mended) = renaming.mend_code(script.document().text()) {
                script.change_to(Document::new(mended));
                script.save().map_err(io::Error::other)?;
            }
        }
        Ok(())
    }

    fn add_page(&mut self, format: Format, name: &str, text: &str) -> io::Result<Page> {
        self.require_free(format, name)?;
        let page = Page::named(format, name);
        write_new(&self.root.join(&page.path), text.as_bytes())?;
        self.read_afresh();
        self.open_for_change(&page).map(|()| page)
    }

    fn require_free(&self, format: Format, name: &str) -> io::Result<()> {
        let is_there = self.root.join(Page::named(format, name).path).symlink_metadata().is_ok();
        let objection =
            self.objection_to(format, name).or(is_there.then(|| format!("The game already has {name}.")));
        objection.map_or(Ok(()), |why| Err(io::Error::other(why)))
    }

    pub(super) fn open_for_change(&mut self, page: &Page) -> io::Result<()> {
        let first = |faults: crate::content::Diagnostics| faults.0.first().map(|fault| fault.summary());
        self.open_page(page).map_err(|faults| io::Error::other(first(faults).unwrap_or_default()))
    }

    /// Saves every file, or names the first that cannot be saved.
    pub fn save_or_say(&mut self) -> io::Result<()> {
        self.save().map_err(|(page, why)| io::Error::other(format!("{}: {why}", page.path)))
    }
}

/// A kind that extended its own name goes on extending the built-in kind of that name.
fn mend(renaming: Renaming, format: Format, is_renamed: bool, document: &mut Document) -> Option<()> {
    let extends = ValuePath::to("extends");
    let base = document.copy(&extends).filter(|_| is_renamed);
    renaming.mend(format, document);
    base.map_or(Some(()), |base| document.set(&extends, &base))
}

/// Writes a file that is not there yet, and its folder.
pub(super) fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(io::Error::new(
            io::ErrorKind::AlreadyExists,
            format!("{} is there already", path.display()),
        ));
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    disk::write(path, NamedBy::Program, bytes)
}
