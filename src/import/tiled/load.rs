//! Loads a map with its tilesets and templates, and says where any fault in them is.

use std::cell::RefCell;
use std::io::{self, BufRead, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tiled::{Error, Loader, Map, ResourceReader};

use super::sanitise::Sanitiser;
use crate::import::notes::{Note, brief};
use crate::import::source::Reader;

/// The file and line that the `tiled` crate read last, which its errors do not give.
type Bookmark = Rc<RefCell<(Rc<PathBuf>, usize)>>;

/// A map, and the line of its `<map>`.
pub fn map(path: &Path, text: Reader) -> Result<(Map, usize), Note> {
    let bookmark = Rc::new(RefCell::new((Rc::new(path.to_owned()), 1)));
    let files = Files { sanitiser: Sanitiser::new(), text, bookmark, root: None, fault: None };
    let mut loader = Loader::with_reader(files);
    let map = loader.load_tmx_map(path);
    let (_, files) = loader.into_inner();
    let explain = |error: Error| {
        let (file, line) = &*files.bookmark.borrow();
        let message = format!("cannot read this: {}", brief(&error.to_string()));
        files.fault.unwrap_or_else(|| Note::new(file, Some(*line), message))
    };
    Ok((map.map_err(explain)?, files.root.unwrap_or(1)))
}

struct Files {
    sanitiser: Sanitiser,
    text: Reader,
    bookmark: Bookmark,
    /// The line of the map's root, once the map has been read.
    root: Option<usize>,
    fault: Option<Note>,
}

impl Files {
    fn sanitised(&mut self, path: &Path) -> Result<String, Note> {
        let is_map = self.root.is_none();
        let text = self.text.read_text(path).map_err(|reason| {
            let (file, line) = &*self.bookmark.borrow();
            let what = if is_map { "this map".to_owned() } else { format!("`{}`", path.display()) };
            Note::new(file, (!is_map).then_some(*line), format_args!("cannot read {what}: {reason}"))
        })?;
        if text.trim_start().starts_with('{') {
            let advice = if is_map {
                "this map is in JSON; in Tiled, use File > Save As and choose TMX"
            } else {
                "this is in JSON; in Tiled, save a tileset as .tsx or a template as .tx, and use that in the map"
            };
            return Err(Note::new(path, None, advice));
        }
        let refusal = |(line, reason)| Note::new(path, Some(line), reason);
        let (text, root) = self.sanitiser.rewrite(&text, is_map).map_err(refusal)?;
        self.root.get_or_insert(root);
        Ok(text)
    }
}

impl ResourceReader for Files {
    type Resource = Lines;
    type Error = Note;

    fn read_from(&mut self, path: &Path) -> Result<Lines, Note> {
        let text = Cursor::new(self.sanitised(path).inspect_err(|fault| self.fault = Some(fault.clone()))?);
        Ok(Lines { text, file: Rc::new(path.to_owned()), line: 1, bookmark: self.bookmark.clone() })
    }
}

/// Gives out at most a line at a time, and moves the bookmark to it.
struct Lines {
    text: Cursor<String>,
    file: Rc<PathBuf>,
    line: usize,
    bookmark: Bookmark,
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bookmark.replace((self.file.clone(), self.line));
        let ahead = self.text.fill_buf()?.iter().take(buffer.len()).position(|&byte| byte == b'\n');
        self.line += usize::from(ahead.is_some());
        let length = ahead.map_or(buffer.len(), |end| end + 1);
        self.text.read(&mut buffer[..length])
    }
}
