//! What panels offer and say, and that their changes to any file lose nothing.

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;

use super::{Opened, game_with, path};
use crate::content::Diagnostic;
use crate::editor::literals::quoted;
use crate::editor::{Edit, Form, Format, Shape, Slot, Step, Travel, ValuePath, Workspace};
use crate::spec::{fuzz_cases, ground::seeded};

/// A file of each format, with comments in awkward places.
const FILES: [(&str, &str); 4] = [
    (
        "assets/kinds/rookie.ron",
        r##"// c1
Kind( /* c2 */
    extends: "hero", // c3
    recolour: {"#481820": "#14342c" /* c4 */},
    gait: (run: 3), vars: {"rage": 0},
    moves: {
        // c5
        "sweep": (animation: "stomp", input: "down+kick", spends: {"rage": 1}, frames: [
            (ticks: 5), // c6
            /* c7 */ (ticks: 4, hit: (box: (x: (0, 30)), damage: 8))
        ]),
        "dash": None // c8
    },
    rules: [(when: Hit, repeat: true, then: [Set("rage", "rage + 1") /* c9 */])]
) // c10
"##,
    ),
    (
        "assets/game.ron",
        r#"Game(version: 1, title: "a \"b\" ]", // c1
	heroes: ["rookie" /* c2 */, "juno"], rules: (lives: 2),
	// c3
	stages: [(stage: "alley", story: [(text: "c")]), // c4
		(stage: "street")],
	vars: {"keys": 0}, // c5
)"#,
    ),
    (
        "levels/alley.ron",
        r#"Stage(
    version: 1, size: (384, 96), start: (20, 48), vars: {"n": 0}, // c1
    objects: [(kind: "lift", at: (300, 48, 0), path: (to: [(300, 48, 60)])), /* c2 */ (kind: "crate", name: "box", at: (200, 20))],
    waves: [(enemies: [(kind: "goon")])], // c3
    rules: [
        // c4
        (when: WaveBeaten(1), if: "n < 3", then: [
            If(is: "n > 1", then: [Open("box")]), // c5
            Meanwhile([Wait(10), /* c6 */ Say("Oh")]),
            Talk(text: "Well?", choices: [(text: "Yes", then: [Clear])])
        ]), // c7
    ],
)
"#,
    ),
    (
        "assets/fighters/pip.ron",
        "Sheet(picture: \"fighters/hero.png\", /* c1 */ cell: (66, 56),\n  animations: {\"idle\": (cells: [0, 1])}, // c2\n)",
    ),
];

/// A path, and those of all the values in its value.
fn paths_from(form: &Form, path: ValuePath) -> Vec<ValuePath> {
    let steps = form
        .document
        .children(&path)
        .into_iter()
        .enumerate()
        .map(|(index, (key, _))| Slot::step_to(key, index));
    let inner = steps.flat_map(|step| paths_from(form, ValuePath([&path.0[..], &[step]].concat())));
    [path.clone()].into_iter().chain(inner).collect()
}

/// Everything that a panel offers to add to the value at a path.
fn additions(form: &Form, path: &ValuePath) -> Vec<Edit> {
    let form = form.within(path);
    let holder = form.slot(path).inside(form.document.get(path).unwrap());
    let (item, push) = (holder.part(&Step::Item(0)), |value| Edit::Push(path.clone(), value));
    let field = |(name, slot)| Some(Edit::Set(path.field(name), form.example(slot)?));
    match (holder.shape(), item.shape()) {
        _ if form.document.get(path) == Some("None") => Vec::new(),
        (Shape::Record, _) => form.missing_fields(path).into_iter().filter_map(field).collect(),
        (Shape::List, Shape::Choice) => {
            item.variants().filter_map(|(word, it)| form.variant_example(word, it)).map(push).collect()
        }
        (Shape::List, _) => Vec::from_iter(form.next_item(path).map(push)),
        (Shape::Map, _) => Vec::from_iter(
            form.fresh_key(path).zip(form.example(item)).map(|(key, it)| Edit::Put(path.clone(), key, it)),
        ),
        _ => Vec::new(),
    }
}

/// Every change that a panel could make to the value at a path.
fn changes(form: &Form, path: &ValuePath, words: &str) -> Vec<Edit> {
    let (slot, set) = (form.slot(path), |value| Edit::Set(path.clone(), value));
    let mut edits = additions(form, path);
    edits.extend(slot.variants().filter_map(|(word, variant)| form.switched(path, word, variant)).map(set));
    edits.extend(form.example(slot).map(set));
    edits.extend([set(quoted(words)), set(words.to_owned()), Edit::Rename(path.clone(), quoted(words))]);
    edits.extend([Edit::Remove(path.clone()), Edit::Move(path.clone(), -1), Edit::Duplicate(path.clone())]);
    edits.retain(|edit| {
        !matches!(edit, Edit::Rename(..))
            || path.split().is_some_and(|it| form.slot(&it.0).shape() == Shape::Map)
    });
    edits
}

fn comments(text: &str) -> BTreeSet<u32> {
    (1..=10)
        .filter(|number| {
            [format!("/* c{number} */"), format!("// c{number}\n")]
                .iter()
                .any(|it| text.replace('\r', "").contains(it))
        })
        .collect()
}

fn faults(opened: &Opened) -> Vec<Diagnostic> {
    let of_stage = opened.workspace.stage(&opened.page).map(|editor| editor.faults()).unwrap_or_default();
    [opened.workspace.faults(), of_stage].concat()
}

proptest! {
    #![proptest_config(seeded(fuzz_cases(96)))]

    #[test]
    fn any_changes_to_a_kind_a_game_or_rules_keep_the_comments_survive_a_kill_and_undo_to_the_original_bytes(
        file in 0..FILES.len(),
        choices in prop::collection::vec((any::<Index>(), any::<Index>(), r#"[a-c "'\\(),:\n]{0,5}|[0-9]|日本"#), 1..10),
        windows: bool,
    ) {
        let (name, text) = FILES[file];
        let original = if windows { format!("\u{feff}{}", text.replace('\n', "\r\n")) } else { text.to_owned() };
        let game = game_with(&[(name, &original)]);
        let file = game.path().join(name);
        let mut opened = Opened::at(&file);
        prop_assert_eq!(faults(&opened), []);
        for (place, change, words) in choices {
            let (form, before) = (opened.workspace.form(&opened.page).unwrap(), opened.text());
            let path = place.get(&paths_from(&form, ValuePath::default())).clone();
            let edit = change.get(&changes(&form, &path, &words)).clone();
            let is_replaced = matches!(edit, Edit::Set(..) | Edit::Remove(_));
            let replaced = comments(form.own.get(edit.path()).filter(|_| is_replaced).unwrap_or_default());
            if !edit.path().0.is_empty() {
                opened.workspace.edit(&opened.page, std::slice::from_ref(&edit));
            }
            let after = opened.text();
            prop_assert!(ron::from_str::<ron::Value>(&after).is_ok(), "{:?}\n{}", edit, after);
            prop_assert!((&comments(&before) - &replaced).is_subset(&comments(&after)), "{:?}\n{}", edit, after);
            prop_assert!(!windows || !after.replace("\r\n", "").contains('\n'), "{:?}\n{:?}", edit, after);
        }
        let unsaved = game.path().join("copy");
        for entry in fs::read_dir(file.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path()) {
            if entry.extension().is_some_and(|extension| extension == "unsaved") {
                fs::copy(entry, &unsaved).unwrap();
            }
        }
        prop_assert_eq!(fs::read_to_string(&unsaved).is_ok_and(|kept| kept.ends_with(&opened.text())), opened.text() != original.trim_start_matches('\u{feff}'));

        opened.workspace.save().unwrap();
        if let Ok(reopened) = Workspace::open(&file).map(Opened::of) {
            prop_assert_eq!(faults(&reopened), faults(&opened));
        }
        let draft = opened.workspace.draft_mut(&opened.page).unwrap();
        while draft.next_step(Travel::Undo).is_some() {
            draft.travel(Travel::Undo);
        }
        draft.save().unwrap();
        prop_assert_eq!(fs::read_to_string(&file).unwrap(), original);
    }
}

/// Tries each thing that is offered at a path, and each that is then offered in that, once for each sort of record.
/// It gives what did not load.
fn try_offers(opened: &mut Opened, path: &ValuePath, tried: &mut BTreeSet<String>) -> Vec<String> {
    // These are right only beside some of their neighbours.
    const DEPENDING: [&str; 11] = [
        "not both",
        "a solid needs a `size`",
        "animations need a `sheet`",
        "lower than the one before it",
        "a backdrop moves with the ground",
        "a fighter moves itself",
        "nothing to climb",
        "has an `around`",
        "has no `hazard`",
        "a fighter cannot be solid",
        "a kind's rule is for that kind",
    ];
    let form = opened.workspace.form(&opened.page).unwrap();
    let is_new = |edit: &Edit| {
        let place = edit.path().to_string().replace(|c: char| c.is_ascii_digit(), "");
        let place = place.rsplit('.').take(2).collect::<String>();
        tried.insert(match edit {
            Edit::Push(_, value) if value.starts_with(char::is_uppercase) => value.clone(),
            _ => place + form.slot(edit.path()).about + if matches!(edit, Edit::Set(..)) { "" } else { "+" },
        })
    };
    let own = paths_from(&form, path.clone()).into_iter().filter(|path| !form.is_inherited(path));
    let edits: Vec<_> = own.flat_map(|path| additions(&form, &path)).filter(is_new).collect();
    let mut failures = Vec::new();
    for edit in edits {
        assert!(opened.workspace.edit(&opened.page, std::slice::from_ref(&edit)), "{edit:?}");
        let messages: Vec<_> = faults(opened).into_iter().map(|fault| fault.message).collect();
        if messages.is_empty() {
            failures.extend(try_offers(opened, edit.path(), tried));
        }
        let unexpected =
            messages.iter().filter(|message| !DEPENDING.iter().any(|words| message.contains(words)));
        failures.extend(unexpected.map(|message| format!("{}: {edit:?}: {message}", edit.path())));
        opened.workspace.draft_mut(&opened.page).unwrap().travel(Travel::Undo);
    }
    opened.workspace.refresh();
    failures
}

#[test]
fn everything_that_a_panel_offers_loads() {
    let game =
        game_with(&[FILES[1], FILES[2], ("assets/kinds/goon.ron", r#"Kind(extends: "thug", moves: {})"#)]);
    let mut tried = BTreeSet::new();
    let files =
        ["levels/alley.ron", "assets/kinds/goon.ron", "assets/game.ron"].map(|file| game.path().join(file));
    let failures =
        files.map(|file| try_offers(&mut Opened::at(&file), &ValuePath::default(), &mut tried)).concat();
    assert!(failures.is_empty() && tried.len() > 300, "{}", failures.join("\n"));
}

#[test]
fn a_panel_gives_a_fields_meaning_limits_unit_and_names() {
    let editor = Opened::stage_with("");
    let form = editor.workspace.form(&editor.page).unwrap();
    assert_eq!(
        form.slot(&path("timer")).help(),
        "Seconds for each fight and the walk to it. From 1 to 36000."
    );
    let units = ["timer", "gravity", "waves.0.enemies.0.delay", "objects.0.path.speed", "objects.0.scale"];
    assert_eq!(units.map(|it| form.slot(&path(it)).unit()), ["s", "px/tick²", "ticks", "px/tick", ""]);
    let shapes = ["sky", "rules.0.if", "waves.0.enemies.0.kind"].map(|it| form.slot(&path(it)).shape());
    assert_eq!(shapes, [Shape::Colour, Shape::Code, Shape::Name("enemy")]);
    let enemies = form.names_of("enemy");
    assert!(enemies.contains(&"thug".to_owned()) && !enemies.contains(&"crate".to_owned()));
}

#[test]
fn every_value_of_every_format_has_a_widget() {
    fn unknown(slot: Slot, place: String, found: &mut Vec<String>) {
        match slot.shape() {
            _ if place.matches('.').count() > 7 => {}
            Shape::Unknown => found.push(place),
            Shape::Record => {
                slot.fields().for_each(|(name, field)| unknown(field, format!("{place}.{name}"), found))
            }
            Shape::Choice => slot
                .variants()
                .filter_map(|(_, it)| it.payload())
                .for_each(|it| unknown(it, format!("{place}."), found)),
            Shape::List | Shape::Map | Shape::Tuple(..) => {
                unknown(slot.part(&Step::Item(0)), format!("{place}.0"), found)
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    for format in [Format::Game, Format::Stage, Format::Kind, Format::Sheet] {
        unknown(format.root(), format!("{format:?}"), &mut found);
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn changing_what_is_inherited_writes_only_as_much_as_must_be() {
    let game = game_with(&[("assets/kinds/pip.ron", "Kind(\n    extends: \"hero\",\n)")]);
    let mut pip = Opened::at(&game.path().join("assets/kinds/pip.ron"));
    let set = |steps, value: &str| Edit::Set(path(steps), value.to_owned());
    assert!(pip.workspace.edit(&pip.page, &[set("gait.walk.0", "2"), set("moves.take.frames.0.ticks", "4")]));
    let expected = r#"Kind(
    extends: "hero",
    gait: (walk: (2, 1)),
    moves: {
        "take": (animation: "pickup", input: "punch", when: [Standing], near: Item, frames: [
            (ticks: 4, action: Take),
        ]),
    },
)"#;
    assert_eq!(pip.text(), expected);
}
