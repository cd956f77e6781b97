//! The reference pages say what the types that files are read into say.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::chip::TuneFile;
use crate::content::format::{FontFile, GameFile, KindFile, SheetFile, StageFile, schema_of};

/// Each field and variant in a schema, at any depth, with its own schema.
fn names_in(schema: &Value) -> Vec<(&str, &Value)> {
    let fields = schema["properties"].as_object().into_iter().flatten().map(|(name, field)| (&**name, field));
    let variants = schema["oneOf"].as_array().into_iter().flatten();
    let plain = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    let inner = fields.clone().map(|(_, field)| field).chain(variants);
    let inner = inner.chain(schema.get("items")).chain(schema.get("additionalProperties"));
    let plain = plain.filter_map(|name| Some((name.as_str()?, schema)));
    fields.chain(plain).chain(inner.flat_map(names_in)).collect()
}

/// Each page, with the formats that it describes. A kind that is written in a stage is described with the kinds.
fn pages() -> [(String, Vec<Value>); 4] {
    let (mut stage, mut game) = (schema_of::<StageFile>(), schema_of::<GameFile>());
    stage["properties"]["kinds"]["additionalProperties"].take();
    let layers = game["properties"]["layers"]["items"].take();
    let kind = schema_of::<KindFile>();
    stage["properties"]["objects"]["items"]["properties"]["mover"]["oneOf"].take();
    [
        ("stages", vec![stage, layers]),
        ("fighters", vec![kind, schema_of::<SheetFile>()]),
        ("games", vec![game, schema_of::<FontFile>(), schema_of::<crate::game::Settings>()]),
        ("sound", vec![schema_of::<TuneFile>()]),
    ]
    .map(|(page, schemas)| (fs::read_to_string(format!("docs/{page}.md")).unwrap(), schemas))
}

/// The words that are written as code in some text.
fn code_in(text: &str) -> BTreeSet<&str> {
    let code = text.split('`').skip(1).step_by(2);
    code.flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')).collect()
}

/// The rows of a page's tables of fields: the names in the first cell, and the rest.
fn rows(page: &str) -> impl Iterator<Item = (Vec<&str>, &str)> {
    let tables = page.split("\n\n").filter(|table| {
        table.lines().next().is_some_and(|head| head.contains("| Meaning") && !head.starts_with("| Word"))
    });
    tables.flat_map(|table| table.lines().skip(2)).filter_map(|row| {
        let (first, rest) = row.strip_prefix('|')?.split_once('|')?;
        let code = first.split('`').skip(1).step_by(2);
        Some((code.flat_map(|code| code.split(['(', ':']).next().unwrap().split('.')).collect(), rest))
    })
}

#[test]
fn every_field_and_variant_is_on_its_page() {
    for (page, schemas) in pages() {
        let code = code_in(&page);
        let missing: BTreeSet<_> = schemas
            .iter()
            .flat_map(names_in)
            .map(|(name, _)| name)
            .filter(|name| !code.contains(name))
            .collect();
        assert!(missing.is_empty(), "{} lacks {missing:?}", page.lines().next().unwrap());
    }
}

#[test]
fn every_field_in_a_pages_tables_exists_and_has_the_limits_that_they_give() {
    let (mut fields, mut limits) = (0, 0);
    for (page, schemas) in pages() {
        let known: Vec<_> = schemas.iter().flat_map(names_in).collect();
        for (names, meaning) in rows(&page) {
            for name in &names {
                assert!(known.iter().any(|known| known.0 == *name), "there is no `{name}`");
                fields += 1;
            }
            let words: Vec<_> = meaning.split(' ').map(|word| word.replace([',', '.'], "")).collect();
            for range in words.windows(3).filter(|words| words[1] == "to") {
                let (Ok(least), Ok(most)) = (range[0].parse::<i64>(), range[2].parse::<i64>()) else {
                    continue;
                };
                let same = known.iter().filter(|known| names.contains(&known.0));
                let numbers: Vec<_> = same.map(|(_, field)| field.get("items").unwrap_or(field)).collect();
                // A list's length is checked as it loads, not by its type.
                if numbers.iter().any(|number| number.get("maximum").is_some()) {
                    let agrees =
                        numbers.iter().any(|number| number["minimum"] == least && number["maximum"] == most);
                    assert!(agrees, "{names:?} is not from {least} to {most}");
                    limits += 1;
                }
            }
        }
    }
    assert!(fields > 200 && limits > 5, "only {fields} fields and {limits} limits were found");
}

#[test]
fn every_field_of_a_stage_a_kind_and_a_game_says_what_it_means() {
    fn undescribed(schema: &Value) -> Vec<&str> {
        let records = names_in(schema).into_iter().map(|(_, field)| field.get("items").unwrap_or(field));
        let records = records.chain([schema]).filter(|record| record["additionalProperties"] == false);
        let fields = records.flat_map(|record| record["properties"].as_object().into_iter().flatten());
        fields.filter(|(_, field)| field.get("description").is_none()).map(|(name, _)| &**name).collect()
    }
    for schema in [schema_of::<StageFile>(), schema_of::<KindFile>(), schema_of::<GameFile>()] {
        let in_variants =
            names_in(&schema).into_iter().filter(|(name, _)| name.starts_with(char::is_uppercase));
        let excused: Vec<_> = in_variants.flat_map(|(_, variant)| undescribed(variant)).collect();
        let mut lacking = undescribed(&schema);
        lacking.retain(|name| !excused.contains(name));
        assert_eq!(lacking, [""; 0]);
    }
}
