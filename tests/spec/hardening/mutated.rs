//! Good files with a few of their words changed, taken through loading to some ticks and a frame.

use std::fs;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use crate::check::examine;
use crate::content::{Game, Stage};
use crate::editor::stage::Tool;
use crate::editor::{Travel, Workspace};
use crate::game::{Arcade, Control, Store};
use crate::render::{Display, Frame, Options, Renderer};
use crate::replay::Recorder;
use crate::script::Script;
use crate::sim::{Bot, Setup, World};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::spec::authoring::{Opened, StageFile};
use crate::spec::ground::seeded;

static BUILT_IN: LazyLock<Arc<Game>> = LazyLock::new(|| Game::load(None).unwrap());

static SET_PIECES: LazyLock<Arc<Game>> =
    LazyLock::new(|| Game::load(Some("examples/set-pieces".as_ref())).unwrap());
static PIECES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let file = |name| format!("examples/set-pieces/levels/{name}.ron");
    SET_PIECES.own_stage_names().iter().map(|name| fs::read_to_string(file(name)).unwrap()).collect()
});

const EVERYTHING: &str = include_str!("../../stages/everything.ron");
const NUMBERS: [&str; 18] = [
    "0",
    "0",
    "1",
    "-1",
    "0.001",
    "0.5",
    "3",
    "64",
    "255",
    "4096",
    "-4096",
    "16000",
    "65535",
    "4294967295",
    "1e30",
    "-1e30",
    "inf",
    "NaN",
];

fn cases(usual: u32) -> ProptestConfig {
    ProptestConfig { max_shrink_iters: 20, ..seeded(crate::spec::fuzz_cases(usual)) }
}

fn words(text: &str) -> Vec<Range<usize>> {
    let words =
        text.split(|c: char| !c.is_alphanumeric() && !"_.-".contains(c)).filter(|word| !word.is_empty());
    words
        .map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word.len()))
        .map(|(at, length)| at..at + length)
        .collect()
}

/// Mostly a number becomes an extreme one, so that many of the results still load.
fn mutants(original: &'static str) -> impl Strategy<Value = String> {
    let mutate = |mut text: String, (how, which, what): (u8, Index, Index)| {
        let words = words(&text);
        let numbers: Vec<_> =
            words.iter().filter(|&word| text[word.clone()].parse::<f64>().is_ok()).cloned().collect();
        let (span, new) = match if numbers.is_empty() { 0 } else { how } {
            0 => (which.get(&words).start..which.get(&words).end, String::new()),
            1 => (which.get(&words).clone(), text[what.get(&words).clone()].to_owned()),
            _ => (which.get(&numbers).clone(), (*what.get(&NUMBERS)).to_owned()),
        };
        text.replace_range(span, &new);
        text
    };
    prop::collection::vec((0..12u8, any::<Index>(), any::<Index>()), 1..4)
        .prop_map(move |changes| changes.into_iter().fold(original.to_owned(), mutate))
}

fn play_and_draw(stage: impl Into<Arc<Stage>>, ticks: u32) {
    let Ok(mut world) = World::new(stage, Setup::for_players(2)) else { return };
    let (mut bot, mut renderer) = (Bot::default(), Renderer::default());
    for tick in 0..ticks {
        world.step(bot.inputs(&world));
        renderer.observe(&world);
        assert!(world.actors().iter().all(|actor| actor.body.position.is_finite()));
        if tick % 100 == 1 {
            renderer.picture(&world, Options { overlay: true, ..Options::default() });
        }
    }
}

fn press_through_the_menus(game: Arc<Game>, store: Store) -> u32 {
    let (mut arcade, mut display) = (Arcade::new(game, store, Recorder::default()), Display::default());
    for tick in 0..200 {
        arcade.devices_mut().set(Control::key(if tick % 40 < 20 { "KeyX" } else { "Enter" }), tick % 4 == 0);
        arcade.step();
        display.observe(&arcade);
        if tick % 20 == 0 {
            display.draw(&arcade, &mut Frame::default());
        }
    }
    arcade.clock()
}

#[test]
fn the_stage_that_is_mutated_is_sound() {
    play_and_draw(Stage::from_text(&BUILT_IN, EVERYTHING).unwrap(), 400);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_stage_and_its_kinds_play_or_are_refused_with_a_place(text in mutants(EVERYTHING)) {
        match Stage::from_text(&BUILT_IN, &text) {
            Ok(stage) => {
                let stage = Arc::new(stage);
                examine(&stage);
                play_and_draw(stage, 400);
            }
            Err(faults) => prop_assert!(faults.0.iter().any(|fault| fault.location.is_some()), "{}", faults),
        }
    }

    #[test]
    fn a_set_piece_plays_or_is_refused_with_a_place(text in (0..PIECES.len()).prop_flat_map(|number| mutants(&PIECES[number]))) {
        match Stage::from_text(&SET_PIECES, &text) {
            Ok(stage) => play_and_draw(stage, 600),
            Err(faults) => prop_assert!(faults.0.iter().any(|fault| fault.location.is_some()), "{}", faults),
        }
    }

    #[test]
    fn a_script_plays_or_is_refused_with_a_reason(text in mutants("40 right; 1 right+jump; 30 wait; 2 punch+kick; 5 rewind")) {
        match text.parse::<Script>() {
            Ok(script) => prop_assert!(script.ticks().take(100).count() > 0),
            Err(why) => prop_assert!(!why.to_string().is_empty()),
        }
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_editor_undoes_a_stroke_on_any_file_that_it_opens(text in mutants(EVERYTHING)) {
        let file = StageFile::holding(&text);
        if let Ok(mut editor) = Workspace::open(&file.path).map(Opened::of) {
            editor.select_all();
            editor.selectables().iter().for_each(|thing| _ = editor.arrows(thing));
            editor.still(editor.stage().game.heroes[0], true);
            editor.paste(&text, None);
            editor.stroke(Tool::Brush, &[[100.0, 70.0]]);
            editor.draft.save().unwrap();
            (0..2).for_each(|_| editor.draft.travel(Travel::Undo));
            editor.draft.save().unwrap();
        }
        prop_assert_eq!(file.bytes(), text.as_bytes());
    }

    #[test]
    fn a_game_starts_or_is_refused_with_its_file(text in mutants(include_str!("../../../assets/game.ron"))) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("assets")).unwrap();
        fs::write(folder.path().join("assets/game.ron"), text).unwrap();
        match Game::load(Some(folder.path())) {
            Ok(game) => _ = press_through_the_menus(game, Store::default()),
            Err(faults) => prop_assert!(faults.to_string().contains("game.ron"), "{}", faults),
        }
    }

    #[test]
    fn a_saved_game_loads_or_is_refused_whatever_is_in_it(text in mutants(include_str!("../../saved/1/saved.ron"))) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("saved.ron"), text).unwrap();
        prop_assert!(press_through_the_menus(SET_PIECES.clone(), Store::at(folder.path())) > 0);
    }

    #[test]
    fn a_game_starts_whatever_is_in_its_saves(
        progress in mutants(include_str!("../../saved/1/progress.ron")),
        scores in mutants(include_str!("../../saved/1/scores.ron")),
        settings in mutants(include_str!("../../saved/1/settings.ron")),
    ) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("progress.ron", progress), ("scores.ron", scores), ("settings.ron", settings)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        prop_assert!(press_through_the_menus(BUILT_IN.clone(), Store::at(folder.path())) > 0);
    }
}
