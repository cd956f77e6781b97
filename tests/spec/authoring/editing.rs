//! The editor's commands, with no window.

use crate::content::Stage;
use crate::editor::stage::{Brush, Tool};
use crate::editor::{Document, SaveError, Travel, ValuePath};
use crate::terrain::Height;
use glam::{IVec2, Vec2};
use proptest::prelude::*;

use super::{Opened, StageFile};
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

fn draw_ledge(editor: &mut Opened) {
    editor.stroke(Tool::Rect, &[[112.0, 0.0], [144.0, 40.0]]);
}

fn heights(stage: &Stage) -> Vec<Height> {
    let size = stage.terrain.size();
    (0..size.x * size.y).map(|at| stage.terrain.height_at(IVec2::new(at % size.x, at / size.x))).collect()
}

#[derive(Clone, Debug)]
enum Command {
    Stroke(Tool, Brush, i16, Vec<[f32; 2]>),
    Delete,
    SelectAll,
    Paste([f32; 2]),
    Nudge([f32; 2]),
    /// Along a line, from one distance and height to another.
    Sculpt(Vec<[f32; 2]>),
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
        let brush = prop::sample::select(Brush::ALL.map(|(brush, _)| brush).to_vec());
        let point = (-20.0..280f32, -20.0..110f32).prop_map(|(x, y)| [x, y]);
        prop_oneof![
            10 => (tool, brush, -20..90i16, prop::collection::vec(point.clone(), 1..5))
                .prop_map(|(tool, brush, height, points)| Self::Stroke(tool, brush, height, points)),
            1 => Just(Self::Delete),
            1 => Just(Self::SelectAll),
            1 => point.clone().prop_map(Self::Paste),
            1 => point.clone().prop_map(Self::Nudge),
            1 => prop::collection::vec(point, 4).prop_map(Self::Sculpt),
            1 => Just(Self::Duplicate),
            1 => (-1..=1isize).prop_map(Self::Reorder),
            1 => (200..400u32).prop_map(Self::Widen),
            1 => Just(Self::Undo),
            1 => Just(Self::Redo),
        ]
    }

    fn apply(self, editor: &mut Opened) {
        match self {
            Self::Stroke(tool, brush, height, points) => {
                (editor.toolbox.brush, editor.toolbox.height) = (brush, height);
                editor.stroke(tool, &points);
            }
            Self::Delete => editor.delete(),
            Self::SelectAll => editor.select_all(),
            Self::Paste(at) => {
                editor.copy().into_iter().for_each(|text| _ = editor.paste(&text, Some(at.into())))
            }
            Self::Nudge(by) => editor.nudge(Vec2::from(by).round()),
            Self::Sculpt(points) => {
                editor.stroke(Tool::Profile, &points[..2]);
                editor.press_profile(points[2][0], points[2][1]);
                editor.drag_profile(points[3][0], points[3][1]);
                editor.release();
            }
            Self::Duplicate => editor.duplicate(),
            Self::Reorder(way) => editor.reorder(way),
            Self::Widen(width) => {
                _ = editor.edit(|text| text.set(&ValuePath::to("size").item(0), &width.to_string()))
            }
            Self::Undo => editor.draft.travel(Travel::Undo),
            Self::Redo => editor.draft.travel(Travel::Redo),
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_edits_save_as_the_stage_that_is_shown_and_undo_to_the_original_bytes(
        commands in prop::collection::vec(Command::any(), 1..12),
        windows: bool,
    ) {
        let original = if windows { format!("\u{feff}{}", YARD.replace('\n', "\r\n")) } else { YARD.to_owned() };
        let file = StageFile::holding(&original);
        let mut editor = Opened::at(&file.path);
        prop_assert_eq!(editor.faults(), []);
        editor.toolbox.artwork = editor.workspace.catalogue().pictures.iter().find(|it| it.frames() > 1).cloned();
        commands.into_iter().for_each(|command| command.apply(&mut editor));
        editor.draft.save().unwrap();

        // A crate may be drawn over by a pit, and then the editor and the loader must both say so.
        let reopened = Opened::at(&file.path);
        prop_assert!(heights(reopened.stage()) == heights(editor.stage()));
        prop_assert_eq!(reopened.stage().objects.len(), editor.stage().objects.len());
        prop_assert_eq!(Stage::load(&file.path).err().map(|faults| faults.0).unwrap_or_default(), editor.faults());
        prop_assert!(!windows || !editor.document().text().replace("\r\n", "").contains('\n'));

        while editor.draft.next_step(Travel::Undo).is_some() {
            editor.draft.travel(Travel::Undo);
        }
        editor.draft.save().unwrap();
        prop_assert_eq!(String::from_utf8(file.bytes()).unwrap(), original);
    }
}

#[test]
fn painting_one_cell_changes_one_line() {
    let file = StageFile::holding(YARD);
    let mut editor = Opened::at(&file.path);
    editor.stroke(Tool::Brush, &[[40.0, 20.0]]);
    editor.draft.save().unwrap();
    assert_eq!(String::from_utf8(file.bytes()).unwrap(), YARD.replacen("0000", "4000", 1));
}

#[test]
fn a_file_is_saved_in_the_encoding_that_it_had() {
    let utf_16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let file = StageFile::holding(utf_16(YARD));
    let mut editor = Opened::at(&file.path);
    editor.stroke(Tool::Brush, &[[40.0, 20.0]]);
    editor.draft.save().unwrap();
    assert_eq!(file.bytes(), utf_16(&YARD.replacen("0000", "4000", 1)));
}

#[test]
fn a_stage_that_is_not_there_is_made() {
    let path = StageFile::holding("").path;
    let mut editor = Opened::at(&path);
    draw_ledge(&mut editor);
    editor.draft.save().unwrap();
    assert_eq!(Stage::load(&path).unwrap().terrain.height(120.0, 20.0), Height::Floor(32));
    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn unsaved_work_comes_back_after_a_kill() {
    let file = StageFile::holding(YARD);
    let mut killed = Opened::at(&file.path);
    draw_ledge(&mut killed);
    let work = killed.document().text().to_owned();
    drop(killed);
    let editor = Opened::at(&file.path);
    assert_eq!(editor.document().text(), work);
    assert!(editor.draft.is_modified() && file.bytes() == YARD.as_bytes());
}

#[test]
fn editors_on_one_stage_each_keep_their_own_unsaved_work() {
    let file = StageFile::holding(YARD);
    let name = |editor: &mut Opened, name: &str| {
        assert!(!editor.draft.is_modified());
        editor.edit(|text| text.set(&ValuePath::to("name"), &format!("{name:?}"))).unwrap();
    };
    let mut editors = ["first", "second", "third"].map(|work| {
        let mut editor = Opened::at(&file.path);
        name(&mut editor, work);
        editor
    });
    editors[1].draft.discard();
    drop(editors);
    let recovered = [(); 3].map(|()| Opened::at(&file.path));
    assert_eq!([0, 1].map(|index| recovered[index].stage().name.as_str()), ["first", "third"]);
    assert!(!recovered[2].draft.is_modified());
}

#[test]
#[cfg(unix)]
fn unsaved_work_is_private_and_never_goes_through_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (file, private) = (StageFile::holding(YARD), StageFile::holding("a\nsecret"));
    symlink(&private.path, file.path.with_file_name(".stage.ron.unsaved")).unwrap();
    let mut editor = Opened::at(&file.path);
    assert_eq!(editor.document().text(), YARD);
    draw_ledge(&mut editor);
    let own = file.path.with_file_name(".stage.ron.unsaved-2");
    assert_eq!(own.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    editor.draft.save().unwrap();
    assert!(private.bytes() == b"a\nsecret" && !own.exists());
}

#[test]
fn an_outside_change_is_loaded_or_under_unsaved_work_is_not_overwritten() {
    let file = StageFile::holding(YARD);
    let mut editor = Opened::at(&file.path);
    file.replace(&YARD.replace("Flat(48)", "Flat(8)"));
    editor.workspace.look_outside();
    editor.refresh();
    assert_eq!(editor.stage().terrain.height(210.0, 10.0), Height::Floor(8));

    draw_ledge(&mut editor);
    file.replace(YARD);
    assert!(matches!(editor.draft.save(), Err(SaveError::ChangedOutside)));
    assert_eq!(file.bytes(), YARD.as_bytes());
    editor.draft.settle_conflict(true);
    editor.draft.save().unwrap();
    assert_eq!(Stage::load(&file.path).unwrap().terrain.height(120.0, 20.0), Height::Floor(32));
}

#[test]
fn a_fill_goes_on_past_the_edge_of_a_grid_and_stops_at_a_ledge() {
    let ledge = "terrain: [Rect(x: (1800, 1840), y: (0, 96), ground: Flat(8))]";
    let file = StageFile::holding(format!("Stage(version: 1, size: (2000, 96), {ledge})"));
    let mut editor = Opened::at(&file.path);
    editor.toolbox.brush = Brush::Fill;
    editor.stroke(Tool::Brush, &[[40.0, 20.0]]);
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
    let mut editor = Opened::at(&file.path);
    editor.stroke(Tool::Brush, &[[40.0, 8.0]]);
    assert_eq!(editor.document().text(), text);
}

#[test]
fn a_material_with_a_space_in_its_name_takes_one_letter() {
    let file = StageFile::holding(
        r#"Stage(version: 1, size: (256, 96), materials: {"wet sand": (extends: "dirt")})"#,
    );
    let mut editor = Opened::at(&file.path);
    editor.toolbox.material = Some("wet sand".to_owned());
    editor.stroke(Tool::Brush, &[20.0, 60.0, 100.0].map(|x| [x, 40.0]));
    assert_eq!(editor.document().count(&ValuePath::to("terrain").item(0).field("materials")), 1);
}

#[test]
fn a_level_drag_makes_a_trigger_that_cannot_be_walked_round() {
    let file = StageFile::holding(YARD);
    let mut editor = Opened::at(&file.path);
    editor.stroke(Tool::Wave, &[[104.0, 40.0], [136.0, 40.0]]);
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
    #![proptest_config(seeded(512))]

    #[test]
    fn a_document_that_has_been_changed_reads_as_a_fresh_one_does(changes in prop::collection::vec((0..9usize, 0..100_000usize), 1..12)) {
        let (rect, grid) = (ValuePath::to("terrain").item(0), ValuePath::to("terrain").item(1));
        let routes = [ValuePath::to("size").item(1), rect.field("x"), rect.field("ground"), grid.field("rows").item(2), ValuePath::to("objects")];
        let lists = [ValuePath::to("terrain"), grid.field("rows"), ValuePath::to("objects")];
        let mut document = Document::new(YARD.to_owned());
        for (which, value) in changes {
            let list = &lists[value % 3];
            match which {
                0..5 => _ = document.set(&routes[which], &format!("({value}, 1)")),
                5..7 => _ = document.push(list, &format!("(\n    {value}, \"a/b\",\n)")),
                _ => _ = document.remove(&list.item(value / 3 % 3)),
            }
            let fresh = Document::new(document.text().to_owned());
            for route in routes.iter().chain([&rect, &grid]).chain(&lists) {
                prop_assert_eq!((document.get(route), document.children(route)), (fresh.get(route), fresh.children(route)));
            }
        }
    }
}

#[test]
fn a_list_stays_tidy_as_it_grows_and_shrinks() {
    let (mut document, list) =
        (Document::new("(\n    rule: (then: [Clear]),\n)".to_owned()), super::path("rule.then"));
    let say = format!("Say({:?})", "la".repeat(24));
    document.push(&list, &say).unwrap();
    document.remove(&list.item(1)).unwrap();
    assert_eq!(document.get(&list), Some("[Clear]"));
    (0..2).for_each(|_| _ = document.push(&list, &say).unwrap());
    assert_eq!(
        document.get(&list).unwrap(),
        format!("[\n        Clear,\n        {say},\n        {say},\n    ]")
    );
}
