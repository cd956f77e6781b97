//! The editor's whole window, driven by the pointer and the keys as a maker would, with no display.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::Vec3;

use super::game_with;
use crate::app::editor::EditorUi;
use crate::check::examine;
use crate::content::{Game, Stage};
use crate::editor::stage::{Tool, View};
use crate::editor::{RecentGames, Workspace};
use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::{Outcome, Setup};

struct Maker {
    window: Harness<'static, EditorUi>,
    /// Each click, drag, drop, key and word that is typed counts as one.
    actions: u32,
}

impl Maker {
    fn new(workspace: Option<Workspace>, recent: RecentGames) -> Self {
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(1.0 / 60.0);
        let mut window = builder
            .build_ui_state(|ui, editor: &mut EditorUi| editor.lay_out(ui), EditorUi::new(workspace, recent));
        window.run_steps(3);
        Self { window, actions: 0 }
    }

    fn editing(path: &Path) -> Self {
        Self::new(Some(Workspace::open(path).unwrap()), RecentGames::default())
    }

    fn act(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        events.into_iter().for_each(|event| self.window.event(event));
        self.window.run_steps(4);
        self.actions += 1;
        self
    }

    /// The last widget of a name, so one in a menu comes before one under it.
    #[track_caller]
    fn rect(&self, name: &str) -> Rect {
        self.window
            .query_all_by_label(name)
            .last()
            .unwrap_or_else(|| panic!("nothing is called `{name}`"))
            .rect()
    }

    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = [0.5, 1.0, 1.0].map(|share| Event::PointerMoved(from.lerp(to, share)));
        self.act(
            [Event::PointerMoved(from), button(from, true)]
                .into_iter()
                .chain(moves)
                .chain([button(to, false)]),
        )
    }

    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        self.drag(self.rect(name).center(), self.rect(name).center())
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.window.key_press_modifiers(modifiers, key);
        self.act([])
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.press(Modifiers::NONE, key)
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.act([Event::Text(text.to_owned())])
    }

    fn enter(&mut self, text: &str) -> &mut Self {
        self.write(text).key(Key::Enter)
    }

    fn drop_file(&mut self, path: &str) -> &mut Self {
        self.window
            .input_mut()
            .dropped_files
            .push(egui::DroppedFile { path: Some(path.into()), ..Default::default() });
        self.act([])
    }

    /// Drags across cells of a sheet that is six across and two down.
    fn pick_cells(&mut self, cells: [u8; 2]) -> &mut Self {
        let sheet = self.rect("Cells");
        let [from, to] = cells.map(|cell| {
            sheet.lerp_inside(vec2((f32::from(cell % 6) + 0.5) / 6.0, (f32::from(cell / 6) + 0.5) / 2.0))
        });
        self.drag(from, to)
    }

    fn place(&mut self, point: [f32; 3]) -> Pos2 {
        let room = self.rect("Picture");
        self.window.state_mut().place_in(View::Picture, room, Vec3::from(point)).unwrap()
    }

    /// Drags in the stage's picture.
    fn draw(&mut self, from: [f32; 3], to: [f32; 3]) -> &mut Self {
        let (from, to) = (self.place(from), self.place(to));
        self.drag(from, to)
    }

    fn text(&self) -> String {
        let editor = self.window.state();
        editor
            .project
            .as_ref()
            .unwrap()
            .workspace
            .draft(editor.page().unwrap())
            .unwrap()
            .document()
            .text()
            .to_owned()
    }
}

/// The steps of `docs/first-game.md`.
fn make_the_first_game(maker: &mut Maker) {
    maker.click("Make a game").enter("Bike Thief");

    maker.click("New hero").enter("bolt").drop_file("docs/images/bolt.png");
    maker
        .click("Animations")
        .pick_cells([0, 1])
        .click("walk")
        .pick_cells([6, 9])
        .click("jab")
        .pick_cells([2, 4]);
    maker.click("New animation").enter("piston").pick_cells([2, 4]).click("Make a move");
    let reach = maker.rect("Hit box").right_center() - vec2(3.0, 0.0);
    let zoom = (maker.rect("Hit box").width() - 6.0) / 30.0;
    maker
        .drag(reach, reach + vec2(6.0 * zoom, 0.0))
        .click("Add to moves.piston.frames 2.hit")
        .click("launch");

    maker.press(Modifiers::COMMAND, Key::N).enter("roofs");
    maker.key(Key::R).click("Height").enter("96").click("brick").draw([480.0, 56.0, 0.0], [672.0, 56.0, 0.0]);
    maker.key(Key::F).draw([320.0, 56.0, 0.0], [480.0, 56.0, 0.0]);
    maker.key(Key::N).click("goon").draw([400.0, 56.0, 6.0], [432.0, 56.0, 6.0]);
    maker.draw([588.0, 56.0, 0.0], [400.0, 56.0, 190.0]);
    maker
        .key(Key::U)
        .draw([400.0, 56.0, 6.0], [432.0, 56.0, 6.0])
        .click("Add to rules 1.then")
        .enter("start");
    maker.click("Add to rules 1.then").click("Say").click("rules 1.then 2 1").enter("Going up!");
    maker
        .key(Key::D)
        .click("Search")
        .write("street lamp")
        .click("scenery/street/lamp.png")
        .draw([120.0, 8.0, 0.0], [120.0, 8.0, 0.0]);
    maker
        .click("Search")
        .press(Modifiers::COMMAND, Key::A)
        .write("window lit")
        .click("scenery/street/window_lit.png");
    maker.draw([540.0, 112.0, 30.0], [540.0, 112.0, 30.0]).draw([610.0, 112.0, 30.0], [610.0, 112.0, 30.0]);
    maker.press(Modifiers::COMMAND, Key::S);
}

#[test]
fn a_game_is_made_from_nothing_with_no_ron_typed_and_is_as_the_guide_shows() {
    let (home, mut recent) = (tempfile::tempdir().unwrap(), RecentGames::default());
    recent.folders.push(home.path().join("an older game"));
    let mut maker = Maker::new(None, recent);
    make_the_first_game(&mut maker);
    let (root, guide) =
        (home.path().join("Bike Thief"), fs::read_to_string("docs/first-game.md").unwrap().replace('\r', ""));
    let files = ["assets/fighters/bolt.ron", "assets/kinds/bolt.ron", "levels/roofs.ron"];
    let files = files.map(|file| format!("// {file}\n{}```", fs::read_to_string(root.join(file)).unwrap()));
    assert!(files.iter().all(|file| guide.contains(file)), "{}\n{}", maker.actions, files.join("\n"));
    assert!(guide.contains(&format!("{} clicks", maker.actions)), "{}", maker.actions);

    let game = Game::load(Some(&root)).unwrap();
    let verdict = examine(&Stage::of_game(&game, "roofs").unwrap().into());
    assert!(verdict.cleared == Some(true) && verdict.findings.is_empty(), "{verdict:?}");
    let mut scene =
        Scenario::load(root.join("levels/roofs.ron")).with(Setup::as_hero(&game, game.heroes[1], 1));
    scene.play("2 down; 2 right; 2 punch");
    assert_eq!(scene.activity(scene.hero()), "piston");
    let is_lift_fight = |scene: &Scenario| {
        scene
            .all("goon")
            .iter()
            .any(|goon| goon.body.grounded() && (12.0..90.0).contains(&goon.body.position.z))
    };
    assert!(scene.hold_until(Button::Right, 900, is_lift_fight));
    assert_eq!(scene.let_bot_play(9000), Outcome::Cleared);
}

#[test]
fn a_drag_in_a_panel_is_one_step_of_undo_and_typed_words_stay_text() {
    let game = game_with(&[]);
    let mut maker = Maker::editing(&game.path().join("assets/kinds/goon.ron"));
    let (original, health) = (maker.text(), maker.rect("health").center());
    maker.drag(health, health + vec2(40.0, 0.0));
    assert!(maker.text().contains("health: 50"), "{}", maker.text());
    maker.click("title").write(r#"悪党 "), health: (\"#).press(Modifiers::COMMAND, Key::S);
    let loaded = Game::load(Some(game.path())).unwrap();
    assert_eq!(
        loaded.library.kind(loaded.library.find_kind("goon").unwrap()).title,
        r#"悪党 "), health: (\"#
    );
    maker.key(Key::Escape).press(Modifiers::COMMAND, Key::Z).press(Modifiers::COMMAND, Key::Z);
    assert_eq!(maker.text(), original);
}

#[test]
fn things_are_copied_between_tabs_and_the_campaign_is_put_in_order() {
    let game = game_with(&[]);
    let mut maker = Maker::editing(&game.path().join("levels/alley.ron"));
    maker
        .draw([180.0, 80.0, 10.0], [180.0, 80.0, 10.0])
        .act([Event::Copy])
        .press(Modifiers::COMMAND, Key::N)
        .enter("yard");
    let place = maker.place([200.0, 40.0, 0.0]);
    maker.act([Event::PointerMoved(place)]).press(Modifiers::COMMAND, Key::V).key(Key::ArrowLeft);
    assert!(maker.text().contains(r#"(kind: "crate", at: (203, 40), drops: ["apple"])"#), "{}", maker.text());
    maker
        .key(Key::F2)
        .enter("court")
        .click("Tab game")
        .click("Play earlier: court")
        .press(Modifiers::COMMAND, Key::Q);
    assert!(!maker.window.state().has_quit && maker.key(Key::Enter).window.state().has_quit);
    let chapters = &Game::load(Some(game.path())).unwrap().campaign.chapters;
    assert_eq!(chapters.iter().map(|chapter| &*chapter.stage).collect::<Vec<_>>(), ["court", "alley"]);
}

#[test]
fn a_picture_that_is_dropped_on_a_stage_is_copied_in_and_placed_with_a_click() {
    let game = game_with(&[]);
    let mut maker = Maker::editing(&game.path().join("levels/alley.ron"));
    maker.drop_file("docs/images/bolt.png").draw([240.0, 90.0, 0.0], [240.0, 90.0, 0.0]);
    assert!(maker.text().contains(r#"(picture: "scenery/bolt.png", at: (240, 90))"#), "{}", maker.text());
    assert!(game.path().join("assets/scenery/bolt.png").exists());
    assert!(maker.drop_file("README.md").window.query_by_label_contains("it is not a PNG").is_some());
}

#[test]
fn every_page_of_the_shipped_games_is_shown_and_looking_changes_nothing() {
    for root in [".", "examples/set-pieces"] {
        let mut maker = Maker::editing(root.as_ref());
        let workspace = &maker.window.state().project.as_ref().unwrap().workspace;
        for page in workspace.catalogue().pages.clone() {
            maker.window.state_mut().open(&page);
            maker.act([]);
            let rows = if page.path.starts_with("levels") {
                &["List of Rules"][..]
            } else {
                &["Animations", "Moves"]
            };
            rows.iter().for_each(|row| _ = maker.click(row));
            maker.press(Modifiers::COMMAND, Key::W);
        }
        assert!(!maker.window.state().title().starts_with('*'));
    }
}

#[test]
fn closing_the_profile_and_typing_in_a_menu_do_nothing_else() {
    let game = game_with(&[]);
    let mut maker = Maker::editing(&game.path().join("levels/alley.ron"));
    let original = maker.text();
    maker.key(Key::X).draw([200.0, 60.0, 0.0], [200.0, 60.0, 0.0]).click("Close the profile");
    assert!(maker.window.query_all_by_label("Plan").count() == 1 && maker.text() == original);
    maker.click("Add camera").click("Add to camera").key(Key::R);
    let editor = maker.window.state();
    assert_eq!(
        editor.project.as_ref().unwrap().workspace.stage(editor.page().unwrap()).unwrap().toolbox.tool,
        Tool::Profile
    );
}

#[test]
fn a_recolouring_is_picked_from_the_sheet_and_a_renamed_move_stays_chosen() {
    let game = game_with(&[("assets/kinds/pip.ron", "Kind(\n    extends: \"thug\",\n)")]);
    let mut maker = Maker::editing(&game.path().join("assets/kinds/pip.ron"));
    maker.click("Add recolour").click("Add to recolour").click("#e04c94");
    assert!(maker.text().contains(r##""#e04c94": "#e04c94""##), "{}", maker.text());
    maker.click("Moves").click("Frame").click("Name of moves.jab").enter("poke");
    assert!(
        maker.text().contains(r#""poke": (animation: "jab""#)
            && maker.window.query_by_label("Name of moves.poke").is_some()
    );
}
