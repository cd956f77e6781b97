//! Writes the cells of a grid, and keeps its legend in step.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

use crate::editor::{Document, ValuePath};

const LETTERS: &str = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&*+-:;<=>?@^|~";

/// Writes cells of a grid, adding to its legend what that lacks. A letter that is painted out of the grid
/// leaves the legend.
pub(super) fn set_cells(
    document: &mut Document,
    grid: &ValuePath,
    cells: &[(IVec2, String)],
    material: Option<&str>,
) -> Option<()> {
    let (mut letters, mut replaced) = (BTreeMap::new(), BTreeSet::new());
    let mut rows = BTreeMap::<i32, Vec<char>>::new();
    for (cell, ground) in cells {
        let letter = *letters.entry(ground).or_insert_with(|| letter_for(document, grid, ground, material));
        let row = rows.entry(cell.y).or_insert_with(|| {
            let written = document.read::<String>(&grid.field("rows").item(cell.y as usize));
            written.unwrap_or_default().chars().collect()
        });
        row.get_mut(cell.x as usize)
            .into_iter()
            .zip(letter)
            .for_each(|(old, new)| _ = replaced.insert(std::mem::replace(old, new)));
    }
    for (y, letters) in rows {
        let (path, row) = (grid.field("rows").item(y as usize), String::from_iter(letters));
        if document.read::<String>(&path)? != row {
            document.set(&path, &ron::to_string(&row).ok()?)?;
        }
    }
    let rows = document.read::<Vec<String>>(&grid.field("rows"))?.concat();
    for letter in replaced.into_iter().filter(|letter| !rows.contains(*letter)) {
        for map in ["legend", "materials"].map(|map| grid.field(map)) {
            let is_its =
                |(key, _): &(Option<&str>, &str)| key.and_then(|key| ron::from_str(key).ok()) == Some(letter);
            document
                .children(&map)
                .iter()
                .position(is_its)
                .and_then(|index| document.remove(&map.item(index)));
        }
    }
    Some(())
}

/// The letter that stands for this ground and material. With no material asked for, any will do.
fn letter_for(
    document: &mut Document,
    grid: &ValuePath,
    ground: &str,
    material: Option<&str>,
) -> Option<char> {
    let keyed = |map: &str| -> Vec<(char, String)> {
        let entries = document.children(&grid.field(map)).into_iter();
        entries.filter_map(|(key, value)| Some((ron::from_str(key?).ok()?, value.to_owned()))).collect()
    };
    let (legend, materials, usual) =
        (keyed("legend"), keyed("materials"), document.get(&grid.field("material")).map(str::to_owned));
    let wanted = material.map(ron::to_string).transpose().ok()?;
    let own = |letter: char| materials.iter().find(|entry| entry.0 == letter).map(|entry| &entry.1);
    let suits = |letter: char| match &wanted {
        Some(wanted) => own(letter).or(usual.as_ref()) == Some(wanted),
        None => own(letter).is_none(),
    };
    let is_ground = |written: &str| written.split_whitespace().collect::<String>() == ground.replace(' ', "");
    if let Some(&(letter, _)) = legend.iter().find(|(letter, known)| is_ground(known) && suits(*letter)) {
        return Some(letter);
    }
    // A digit that counts the height's steps makes the rows readable.
    let height = ground.trim_matches(|c: char| !c.is_ascii_digit() && c != '-').parse::<u32>().ok();
    let digit = height.filter(|z| z % 8 == 0).and_then(|z| char::from_digit(z / 8, 36));
    let fitting = digit.or((ground == "Keep").then_some('.'));
    let mut candidates = fitting.into_iter().chain(LETTERS.chars()).chain('À'..'ɏ');
    let letter = candidates.find(|letter| legend.iter().all(|entry| entry.0 != *letter))?;
    document.put(&grid.field("legend"), &format!("{letter:?}"), ground)?;
    if let Some(name) = wanted.filter(|name| Some(name) != usual.as_ref()) {
        document.put(&grid.field("materials"), &format!("{letter:?}"), &name)?;
    }
    Some(letter)
}
