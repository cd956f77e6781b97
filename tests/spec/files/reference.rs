//! The reference pages say what the types that files are read into say.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use strum::{VariantArray, VariantNames};

use crate::chip::TuneFile;
use crate::content::format::{FontFile, GameFile, KindFile, SheetFile, StageFile, schema_of};
use crate::content::logic::{Fact, Function, Property, Role};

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

/// A schema without what is inside its rules, commands, gauges and teams, which have a page of their own.
fn less_rules(mut schema: Value) -> Value {
    fn strip(schema: &mut Value) {
        for (name, inner) in schema.as_object_mut().into_iter().flatten() {
            let is_of_rules = ["rules", "stage_rules", "then", "gauges", "teams"].contains(&&**name);
            if let Some(field) = inner.as_object_mut().filter(|_| is_of_rules) {
                field.retain(|key, _| key != "items" && key != "additionalProperties");
            }
            strip(inner);
        }
    }
    strip(&mut schema);
    schema
}

/// Each page, with the formats that it describes. A kind that is written in a stage is described with the kinds.
fn pages() -> [(String, Vec<Value>); 5] {
    let rules =
        ["stage_rules", "gauges", "teams"].map(|name| schema_of::<GameFile>()["properties"][name].take());
    let [mut stage, mut game, kind] =
        [schema_of::<StageFile>(), schema_of::<GameFile>(), schema_of::<KindFile>()].map(less_rules);
    stage["properties"]["kinds"]["additionalProperties"].take();
    let layers = game["properties"]["layers"]["items"].take();
    stage["properties"]["objects"]["items"]["properties"]["mover"]["oneOf"].take();
    [
        ("stages", vec![stage, layers]),
        ("fighters", vec![kind, schema_of::<SheetFile>()]),
        ("games", vec![game, schema_of::<FontFile>(), schema_of::<crate::game::Settings>()]),
        ("rules", rules.into()),
        ("sound", vec![schema_of::<TuneFile>()]),
    ]
    .map(|(page, schemas)| (fs::read_to_string(format!("docs/{page}.md")).unwrap(), schemas))
}

/// The words that are written as code in some text.
fn code_in(text: &str) -> BTreeSet<&str> {
    let code = text
        .lines()
        .flat_map(|line| line.split('`').skip(1).step_by(2))
        .chain(text.split("```").skip(1).step_by(2));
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

#[test]
fn every_function_and_word_that_a_script_can_use_is_on_the_rules_page() {
    let page = fs::read_to_string("docs/rules.md").unwrap();
    let functions = <Function as VariantArray>::VARIANTS.iter().map(|function| function.name());
    let words =
        [<Property as VariantNames>::VARIANTS, <Fact as VariantNames>::VARIANTS, Role::VARIANTS].concat();
    let code = code_in(&page);
    assert_eq!(functions.chain(words).filter(|name| !code.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
