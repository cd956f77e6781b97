//! The editor's commands, with no window.

use crate::content::Stage;
use crate::editor::{Brush, Document, Editor, Pointer, SaveError, Tool, ValuePath};
use crate::terrain::Height;
use glam::{IVec2, Vec2};
use proptest::prelude::*;

use super::StageFile;
use crate::spec::ground::seeded;

const YARD: &str = r#"// A yard. (This bracket is never closed.
Stage(
    version: 1, name: "Café ]",
    size: (256,   96),
    start: (8, 8),
    terrain: [
        /* the wall */ Rect(x: (200, 256), y: (0, 32), ground: Flat(48)), // tall
        Grid(cell: 16, at: (32, 16), legend: {'0': Keep, '1': Flat(8), '2': Flat(16), '4': Flat(32)}, rows: [
            "0000", // back
            "0120",
            "0000"
        ])
    ],
    objects: [(kind: "crate", at: (150, 80))]
)
"#;

fn stroke(editor: &mut Editor, tool: Tool, points: &[Vec2]) {
    let pointer = |&at| Pointer { at, reach: 4.0 };
    editor.toolbox.tool = tool;
    editor.press(pointer(&points[0]));
    for point in &points[1..] {
        if tool == Tool::Polygon { editor.press(pointer(point)) } else { editor.drag(*point) }
    }
    editor.finish();
}

fn draw_ledge(editor: &mut Editor) {
    stroke(editor, Tool::Rect, &[Vec2::new(112.0, 0.0), Vec2::new(144.0, 40.0)]);
}

fn heights(stage: &Stage) -> Vec<Height> {
    let size = stage.terrain.size();
    (0..size.x * size.y).map(|at| stage.terrain.height_at(IVec2::new(at % size.x, at / size.x))).collect()
}

#[derive(Clone, Debug)]
enum Command {
    Stroke(Tool, Brush, i16, Vec<Vec2>),
    Delete,
    Duplicate,
    Reorder(isize),
    Widen(u32),
    Undo,
    Redo,
}

impl Command {
    fn any() -> impl Strategy<Value = Self> {
        let tool = prop_oneof![
            3 => prop::sample::select(Tool::ALL.map(|(tool, ..)| tool).to_vec()),
            1 => Just(Tool::Brush),
            1 => Just(Tool::Select),
        ];
        let brush =
            prop::sample::select(vec![Brush::Set, Brush::Raise, Brush::Lower, Brush::Fill, Brush::Erase]);
        let point = (-20.0..280f32, -20.0..110f32).prop_map(|(x, y)| Vec2::new(x, y));
        prop_oneof![
            10 => (tool, brush, -20..90i16, prop::collection::vec(point, 1..5))
                .prop_map(|(tool, brush, height, points)| Self::Stroke(tool, brush, height, points)),
            1 => Just(Self::Delete),
            1 => Just(Self::Duplicate),
            1 => (-1..=1isize).prop_map(Self::Reorder),
            1 => (200..400u32).prop_map(Self::Widen),
            1 => Just(Self::Undo),
            1 => Just(Self::Redo),
        ]
    }

    fn apply(self, editor: &mut Editor) {
        match self {
            Self::Stroke(tool, brush, height, points) => {
                (editor.toolbox.brush, editor.toolbox.height) = (brush, height);
                stroke(editor, tool, &points);
            }
            Self::Delete => editor.delete(),
            Self::Duplicate => editor.duplicate(),
            Self::Reorder(way) => editor.reorder(way),
            Self::Widen(width) => {
                _ = editor.edit(|text| text.set(&ValuePath::to("size").item(0), &width.to_string()))
            }
            Self::Undo => editor.undo(),
            Self::Redo => editor.redo(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_edits_save_as_the_stage_that_is_shown_and_undo_to_the_original_bytes(
        commands in prop::collection::vec(Command::any(), 1..12),
        windows: bool,
    ) {
        let original = if windows { format!("\u{feff}{}", YARD.replace('\n', "\r\n")) } else { YARD.to_owned() };
        let file = StageFile::holding(&original);
        let mut editor = Editor::open(&file.path).unwrap();
        prop_assert_eq!(editor.faults(), []);
        commands.into_iter().for_each(|command| command.apply(&mut editor));
        editor.save().unwrap();

        // A crate may be drawn over by a pit, and then the editor and the loader must both say so.
        let reopened = Editor::open(&file.path).unwrap();
        prop_assert!(heights(reopened.stage()) == heights(editor.stage()));
        prop_assert_eq!(reopened.stage().objects.len(), editor.stage().objects.len());
        prop_assert_eq!(Stage::load(&file.path).err().map(|faults| faults.0).unwrap_or_default(), editor.faults());
        prop_assert!(!windows || !editor.document().text().replace("\r\n", "").contains('\n'));

        while editor.can_undo_and_redo().0 {
            editor.undo();
        }
        editor.save().unwrap();
        prop_assert_eq!(String::from_utf8(file.bytes()).unwrap(), original);
    }
}

#[test]
fn painting_one_cell_changes_one_line() {
    let file = StageFile::holding(YARD);
    let mut editor = Editor::open(&file.path).unwrap();
    stroke(&mut editor, Tool::Brush, &[Vec2::new(40.0, 20.0)]);
    editor.save().unwrap();
    assert_eq!(String::from_utf8(file.bytes()).unwrap(), YARD.replacen("0000", "4000", 1));
}

#[test]
fn a_file_is_saved_in_the_encoding_that_it_had() {
    let utf_16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let file = StageFile::holding(utf_16(YARD));
    let mut editor = Editor::open(&file.path).unwrap();
    stroke(&mut editor, Tool::Brush, &[Vec2::new(40.0, 20.0)]);
    editor.save().unwrap();
    assert_eq!(file.bytes(), utf_16(&YARD.replacen("0000", "4000", 1)));
}

#[test]
fn a_stage_that_is_not_there_is_made() {
    let path = StageFile::holding("").path;
    let mut editor = Editor::open(&path).unwrap();
    draw_ledge(&mut editor);
    editor.save().unwrap();
    assert_eq!(Stage::load(&path).unwrap().terrain.height(120.0, 20.0), Height::Floor(32));
    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn unsaved_work_comes_back_after_a_kill() {
    let file = StageFile::holding(YARD);
    let mut killed = Editor::open(&file.path).unwrap();
    draw_ledge(&mut killed);
    let work = killed.document().text().to_owned();
    drop(killed);
    let editor = Editor::open(&file.path).unwrap();
    assert_eq!(editor.document().text(), work);
    assert!(editor.is_modified() && file.bytes() == YARD.as_bytes());
}

#[test]
fn editors_on_one_stage_each_keep_their_own_unsaved_work() {
    let file = StageFile::holding(YARD);
    let name = |editor: &mut Editor, name: &str| {
        assert!(!editor.is_modified());
        editor.edit(|text| text.set(&ValuePath::to("name"), &format!("{name:?}"))).unwrap();
    };
    let mut editors = ["first", "second", "third"].map(|work| {
        let mut editor = Editor::open(&file.path).unwrap();
        name(&mut editor, work);
        editor
    });
    editors[1].discard();
    drop(editors);
    let recovered = [(); 3].map(|()| Editor::open(&file.path).unwrap());
    assert_eq!([0, 1].map(|index| recovered[index].stage().name.as_str()), ["first", "third"]);
    assert!(!recovered[2].is_modified());
}

#[test]
#[cfg(unix)]
fn unsaved_work_is_private_and_never_goes_through_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (file, private) = (StageFile::holding(YARD), StageFile::holding("a\nsecret"));
    symlink(&private.path, file.path.with_file_name(".stage.ron.unsaved")).unwrap();
    let mut editor = Editor::open(&file.path).unwrap();
    assert_eq!(editor.document().text(), YARD);
    draw_ledge(&mut editor);
    let own = file.path.with_file_name(".stage.ron.unsaved-2");
    assert_eq!(own.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    editor.save().unwrap();
    assert!(private.bytes() == b"a\nsecret" && !own.exists());
}

#[test]
fn an_outside_change_is_loaded_or_under_unsaved_work_is_not_overwritten() {
    let file = StageFile::holding(YARD);
    let mut editor = Editor::open(&file.path).unwrap();
    file.replace(&YARD.replace("Flat(48)", "Flat(8)"));
    editor.look_outside();
    assert_eq!(editor.stage().terrain.height(210.0, 10.0), Height::Floor(8));

    draw_ledge(&mut editor);
    file.replace(YARD);
    assert!(matches!(editor.save(), Err(SaveError::ChangedOutside)));
    assert_eq!(file.bytes(), YARD.as_bytes());
    editor.settle_conflict(true);
    editor.save().unwrap();
    assert_eq!(Stage::load(&file.path).unwrap().terrain.height(120.0, 20.0), Height::Floor(32));
}

/// Tries each thing that the panel offers at a path, and each that it then offers inside that. Gives how many.
fn try_offers(editor: &mut Editor, path: &ValuePath) -> usize {
    // Commands hold commands, without end.
    if path.to_string().split('.').count() > 1 && path.to_string().starts_with("rules") {
        return 0;
    }
    let slot = editor.slot(path);
    let fields =
        slot.missing_fields(path).into_iter().map(|(name, slot)| (path.field(name), slot.example().unwrap()));
    let mut offers: Vec<_> = fields.map(|(field, value)| (Some(field), value)).collect();
    let is_list = editor.document().get(path).is_some_and(|text| text.starts_with('['));
    offers.extend(slot.new_items().into_iter().filter(|_| is_list).map(|item| (None, item)));
    let inner: Vec<_> = (editor.document().children(path).into_iter().enumerate())
        .map(|(index, (key, _))| key.map_or(path.item(index), |name| path.field(name)))
        .collect();
    let mut tried = offers.len();
    for (field, value) in offers {
        let added = editor.edit(|text| match field {
            Some(field) => text.set(&field, &value).map(|()| field),
            None => text.push(path, &value),
        });
        let added = added.unwrap();
        // These are right only beside some of their neighbours.
        let depends = [
            "not both",
            "a backdrop moves with the ground",
            "a fighter moves itself",
            "nothing to climb",
            "has an `around`",
            "has no `hazard`",
        ];
        let faults: Vec<_> = editor
            .faults()
            .iter()
            .filter(|fault| !depends.iter().any(|words| fault.message.contains(words)))
            .collect();
        assert!(faults.is_empty(), "{added}: {value}: {faults:?}");
        tried += if editor.faults().is_empty() { try_offers(editor, &added) } else { 0 };
        editor.undo();
    }
    tried + inner.iter().map(|inner| try_offers(editor, inner)).sum::<usize>()
}

#[test]
fn everything_that_the_panel_offers_loads() {
    let lift = r#"objects: [(kind: "lift", name: "hoist", at: (300, 48, 0), path: (to: [(300, 48, 60)]))]"#;
    let file = StageFile::holding(format!("Stage(version: 1, size: (384, 96), {lift})"));
    assert!(try_offers(&mut Editor::open(&file.path).unwrap(), &ValuePath::default()) > 100);
}

#[test]
fn the_panel_gives_a_fields_meaning_limits_and_choices() {
    let file = StageFile::holding(YARD);
    let editor = Editor::open(&file.path).unwrap();
    let slot = |path: ValuePath| editor.slot(&path);
    let enemy = || ValuePath::to("waves").item(0).field("enemies").item(0);
    assert_eq!(
        slot(ValuePath::to("timer")).help(),
        "Seconds for each fight and the walk to it. From 1 to 36000."
    );
    assert_eq!(slot(enemy().field("from")).choices(), ["Left", "Right", "Above", "Door(at: (96, 48))"]);
    assert_eq!(slot(ValuePath::to("objects").item(0).field("facing")).choices(), ["Left", "Right"]);
    assert_eq!(slot(ValuePath::to("terrain").item(0).field("ground")).choices().len(), 6);
    let kinds = slot(enemy().field("kind")).choices();
    assert!(kinds.contains(&"\"thug\"".to_owned()) && !kinds.contains(&"\"crate\"".to_owned()));
}

#[test]
fn a_fill_goes_on_past_the_edge_of_a_grid_and_stops_at_a_ledge() {
    let ledge = "terrain: [Rect(x: (1800, 1840), y: (0, 96), ground: Flat(8))]";
    let file = StageFile::holding(format!("Stage(version: 1, size: (2000, 96), {ledge})"));
    let mut editor = Editor::open(&file.path).unwrap();
    editor.toolbox.brush = Brush::Fill;
    stroke(&mut editor, Tool::Brush, &[Vec2::new(40.0, 20.0)]);
    let heights = [0.0, 1799.0, 1800.0, 1900.0].map(|x| editor.stage().terrain.height(x, 90.0));
    assert_eq!(heights, [32, 32, 8, 0].map(Height::Floor));
}

#[test]
fn the_brush_waits_while_a_faulty_shape_puts_the_numbers_out() {
    let grid = |x| format!("Grid(at: ({x}, 0), cell: 16, legend: {{'.': Keep}}, rows: [\"..\"])");
    let text = format!(
        "Stage(version: 1, size: (64, 16), terrain: [Rect(x: (0, 8), y: (0, 8), ground: Flt(8)), {}, {}])",
        grid(0),
        grid(32)
    );
    let file = StageFile::holding(&text);
    let mut editor = Editor::open(&file.path).unwrap();
    stroke(&mut editor, Tool::Brush, &[Vec2::new(40.0, 8.0)]);
    assert_eq!(editor.document().text(), text);
}

#[test]
fn a_material_with_a_space_in_its_name_takes_one_letter() {
    let file = StageFile::holding(
        r#"Stage(version: 1, size: (256, 96), materials: {"wet sand": (extends: "dirt")})"#,
    );
    let mut editor = Editor::open(&file.path).unwrap();
    editor.toolbox.material = Some("wet sand".to_owned());
    stroke(&mut editor, Tool::Brush, &[20.0, 60.0, 100.0].map(|x| Vec2::new(x, 40.0)));
    assert_eq!(editor.document().count(&ValuePath::to("terrain").item(0).field("materials")), 1);
}

#[test]
fn a_level_drag_makes_a_trigger_that_cannot_be_walked_round() {
    let file = StageFile::holding(YARD);
    let mut editor = Editor::open(&file.path).unwrap();
    stroke(&mut editor, Tool::Wave, &[Vec2::new(104.0, 40.0), Vec2::new(136.0, 40.0)]);
    assert_eq!(
        editor.document().get(&ValuePath::to("waves").item(0).field("trigger")),
        Some("(x: (104, 136))")
    );
}

#[test]
fn comments_round_a_last_element_and_a_key_survive() {
    let mut document = Document::new(
        "(\n    list /* a */ : [\n        1,\n        2\n        // more\n    ],\n)".to_owned(),
    );
    document.remove(&ValuePath::to("list").item(1)).unwrap();
    assert_eq!(document.text(), "(\n    list /* a */ : [\n        1,\n        // more\n    ],\n)");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_document_that_has_been_changed_reads_as_a_fresh_one_does(changes in prop::collection::vec((0..5usize, 0..100_000), 1..8)) {
        let (rect, grid) = (ValuePath::to("terrain").item(0), ValuePath::to("terrain").item(1));
        let routes = [ValuePath::to("size").item(1), rect.field("x"), rect.field("ground"), grid.field("rows").item(2), ValuePath::to("objects")];
        let mut document = Document::new(YARD.to_owned());
        for (which, value) in changes {
            document.set(&routes[which], &format!("({value}, 1)")).unwrap();
            let fresh = Document::new(document.text().to_owned());
            for route in routes.iter().chain([&rect, &grid]) {
                prop_assert_eq!((document.get(route), document.children(route)), (fresh.get(route), fresh.children(route)));
            }
        }
    }
}
