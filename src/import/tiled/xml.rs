//! Splits XML into tags and text, with their lines. Entities are left as they are written.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

pub enum Piece<'a> {
    Open(Tag<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Tag<'a> {
    pub name: &'a str,
    pub attributes: BTreeMap<&'a str, String>,
}

impl<'a> Tag<'a> {
    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    pub fn set(&mut self, attribute: &'a str, value: impl ToString) {
        self.attributes.insert(attribute, value.to_string());
    }
}

impl Display for Tag<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        for (name, value) in &self.attributes {
            write!(out, " {name}=\"{}\"", value.replace('"', "&quot;").replace('<', "&lt;"))?;
        }
        write!(out, ">")
    }
}

pub struct Scanner<'a> {
    rest: &'a str,
    /// The line on which the latest piece starts.
    pub line: usize,
    next_line: usize,
    /// The name of a tag that closed itself, whose `Close` comes next.
    closing: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, next_line: 1, closing: None }
    }

    /// The next piece. Comments and declarations come as empty text.
    pub fn piece(&mut self) -> Result<Option<Piece<'a>>, String> {
        if let Some(name) = self.closing.take() {
            return Ok(Some(Piece::Close(name)));
        }
        if self.rest.is_empty() {
            return Ok(None);
        }
        let before = self.rest;
        self.line = self.next_line;
        let piece = self.scan().ok_or("this is not well-formed XML")?;
        self.next_line += before[..before.len() - self.rest.len()].matches('\n').count();
        Ok(Some(piece))
    }

    fn scan(&mut self) -> Option<Piece<'a>> {
        if self.eat("<![CDATA[") {
            return self.until("]]>").map(Piece::Text);
        }
        for (opening, ending) in [("<!--", "-->"), ("<?", "?>"), ("<!", ">")] {
            if self.eat(opening) {
                return self.until(ending).map(|_| Piece::Text(""));
            }
        }
        if self.eat("</") {
            return self.until(">").map(|name| Piece::Close(name.trim()));
        }
        if self.eat("<") { self.tag().map(Piece::Open) } else { Some(Piece::Text(self.run(|c| c != '<'))) }
    }

    fn tag(&mut self) -> Option<Tag<'a>> {
        let mut tag = Tag { name: self.name()?, attributes: BTreeMap::new() };
        loop {
            self.run(char::is_whitespace);
            self.closing = self.eat("/>").then_some(tag.name);
            if self.closing.is_some() || self.eat(">") {
                return Some(tag);
            }
            let (name, is_prefix) = (self.name()?, self.eat(":"));
            self.run(|c| !matches!(c, '"' | '\'' | '<' | '>'));
            let quote = ["\"", "'"].into_iter().find(|quote| self.eat(quote))?;
            let value = self.until(quote)?;
            if !is_prefix {
                tag.set(name, value);
            }
        }
    }

    fn name(&mut self) -> Option<&'a str> {
        Some(self.run(|c| c.is_alphanumeric() || "_-.".contains(c))).filter(|name| !name.is_empty())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, ending: &str) -> Option<&'a str> {
        let found;
        (found, self.rest) = self.rest.split_once(ending)?;
        Some(found)
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let found;
        (found, self.rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        found
    }
}
