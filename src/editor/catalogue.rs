//! The pictures, sheets and fonts that a game can use, and how its stages use each picture.

use std::collections::BTreeMap;

use super::literals::unquoted;
use super::{Document, Format, Page, ValuePath};
use crate::content::GameFiles;

/// The lists of a stage that hold pictures.
const LISTS: [&str; 3] = ["props", "layers", "foreground"];

#[derive(Default)]
pub(crate) struct Catalogue {
    /// The game's own come first.
    pub pictures: Vec<Artwork>,
    pub sheets: Vec<String>,
    pub fonts: Vec<String>,
    /// The game's own stages and kinds.
    pub pages: Vec<Page>,
    /// Every file's path from the game's folder, and whether it is the game's own.
    pub(super) paths: BTreeMap<String, bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Artwork {
    /// What files call it.
    pub name: String,
    pub is_own: bool,
    /// The list that a stage has it in, if one does.
    pub list: Option<&'static str>,
    /// The fields that it has there, as RON, such as its `frames`.
    pub fields: Vec<(String, String)>,
}

impl Artwork {
    pub fn frames(&self) -> i32 {
        self.fields
            .iter()
            .find(|(name, _)| name == "frames")
            .and_then(|(_, count)| count.parse().ok())
            .unwrap_or(1)
    }

    /// Whether it is worth offering for one of a stage's lists of pictures.
    pub fn suits(&self, lists: &[&str]) -> bool {
        self.list.is_some_and(|list| lists.contains(&list))
            || (self.is_own && !self.name.starts_with("fighters/"))
    }
}

impl Catalogue {
    pub(super) fn of(files: &GameFiles) -> Self {
        let mut catalogue = Self { paths: files.paths(), ..Self::default() };
        let mut uses = BTreeMap::new();
        for (path, &is_own) in &catalogue.paths {
            let name = match path.split_once('/') {
                Some(("assets", name)) => name.to_owned(),
                Some(_) => format!("../{path}"),
                None => path.clone(),
            };
            let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
            let extension = file.rsplit_once('.').unwrap_or_default().1.to_lowercase();
            match (folder, &*extension) {
                (_, "png") => catalogue.pictures.push(Artwork { name, is_own, ..Artwork::default() }),
                (_, "ase" | "aseprite") => catalogue.sheets.push(name),
                (_, "ttf" | "otf") => catalogue.fonts.push(name),
                ("levels" | "assets/kinds", "ron") => {
                    let page = Page::at(path, "");
                    if page.format == Format::Stage {
                        files.layers(path).iter().for_each(|file| note_uses(file.text(), is_own, &mut uses));
                    }
                    catalogue.pages.extend(is_own.then_some(page));
                }
                ("assets/music" | "assets/sounds" | "", _) => {}
                (_, "ron") => {
                    let text = files.layers(path).first().map(|file| file.text()).unwrap_or_default();
                    match super::literals::word_of(&text[crate::content::outline::root(&text)]) {
                        "Sheet" => catalogue.sheets.push(name),
                        "Font" => catalogue.fonts.push(name),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        for picture in &mut catalogue.pictures {
            if let Some((list, fields)) = uses.remove(&picture.name) {
                (picture.list, picture.fields) = (Some(list), fields);
            }
        }
        catalogue.pictures.sort_by_key(|picture| !picture.is_own);
        catalogue.pages.sort();
        catalogue
    }
}

type Uses = BTreeMap<String, (&'static str, Vec<(String, String)>)>;

/// What one of the game's own stages does counts before what a built-in one does.
fn note_uses(stage: String, is_own: bool, uses: &mut Uses) {
    let stage = Document::new(stage);
    for list in LISTS {
        for (_, item) in stage.children(&ValuePath::to(list)) {
            let item = Document::new(item.to_owned());
            let Some(name) = item.get(&ValuePath::to("picture")).and_then(unquoted) else { continue };
            let is_of_picture =
                |key: &&str| !["picture", "flip"].contains(key) && (list != "props" || *key != "at");
            let fields = item.children(&ValuePath::default()).into_iter();
            let fields = fields
                .filter_map(|(key, value)| Some((key.filter(is_of_picture)?.to_owned(), value.to_owned())));
            if is_own || !uses.contains_key(&name) {
                uses.insert(name, (list, fields.collect()));
            }
        }
    }
}
