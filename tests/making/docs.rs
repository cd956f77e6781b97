//! Every RON and Rhai example in the documentation loads.
//!
//! Each page has a new game. An example that starts `// PATH` is that file, and one that starts `// in PATH`
//! is an edit to it; both stay in the game. One that starts `// from PATH` is quoted from that stage of the project's.
//! Any other is tried in each sort of file that it could be from.

use std::fs;
use std::path::{Path, PathBuf};

use ledgebrawl::content::{Diagnostics, Game, Stage};

use crate::{PROJECT, Workspace, samples};

const STAGE: &str = "levels/example.ron";
const KIND: &str = "assets/kinds/example.ron";
const GAME: &str = "assets/game.ron";

/// What a fragment of a stage can count on, for the fields that it does not give.
const STAGE_FIELDS: [(&str, &str); 4] = [
    ("version", "1"),
    ("size", "(2000, 200)"),
    ("waves", r#"[(enemies: [(kind: "thug")])]"#),
    (
        "objects",
        r#"[(kind: "door", name: "gate", at: (800, 48)),
            (kind: "lift", name: "hoist", at: (600, 60, 0), path: (to: [(600, 60, 99)], speed: 1))]"#,
    ),
];

/// Paths in a game, with their text.
type Files = Vec<(&'static str, String)>;

fn pages() -> Vec<PathBuf> {
    let folders = [Path::new(PROJECT).to_owned(), Path::new(PROJECT).join("docs")];
    let files =
        folders.into_iter().flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

fn examples(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().replace('\r', "");
    let blocks = text.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|block| block.strip_prefix("ron\n").or(block.strip_prefix("rhai\n")))
        .map(str::to_owned)
        .collect()
}

fn stage_with(fields: &str) -> Files {
    let is_given = |name: &str| fields.lines().any(|line| line.starts_with(&format!("{name}:")));
    let usual = STAGE_FIELDS
        .iter()
        .filter(|(name, _)| !is_given(name))
        .map(|(name, value)| format!("{name}: {value},\n"));
    vec![(STAGE, format!("Stage({}{fields})", usual.collect::<String>()))]
}

fn kind_with(fields: &str) -> Files {
    vec![(KIND, format!("Kind(extends: \"knifer\",\n{fields})"))]
}

fn game_with(fields: &str) -> Files {
    vec![(GAME, format!("Game(version: 1, title: \"Example\",\n{fields})"))]
}

/// The ways in which an example might be part of a game.
fn readings(example: &str) -> Vec<Files> {
    let whole = |path| vec![(path, example.to_owned())];
    let named_by = |user: Files| [user, whole("assets/example.ron")].concat();
    let first_line = example.lines().find(|line| !line.starts_with("//")).unwrap();
    match first_line.split('(').next().unwrap() {
        "Stage" => vec![whole(STAGE)],
        "Kind" => vec![whole(KIND)],
        "Game" => vec![whole(GAME)],
        "Tune" => vec![whole("assets/music/example.ron")],
        "Sheet" => vec![named_by(kind_with("sheet: \"../example.ron\""))],
        "Font" => vec![named_by(game_with("font: \"example.ron\""))],
        "{" => vec![whole("assets/materials.ron")],
        _ => vec![
            stage_with(example),
            stage_with(&format!("terrain: [{example}],\nobjects: []")),
            stage_with(&format!("objects: [{example}]")),
            kind_with(example),
            kind_with(&format!("moves: {{{example}}}")),
            game_with(example),
        ],
    }
}

/// Makes a file of the reader's own that an example names. A path with a folder must be a built-in file.
fn supply(workspace: &Workspace, fault: &str) -> Option<()> {
    let name =
        fault.strip_prefix("cannot find the file `")?.strip_suffix('`').filter(|name| !name.contains('/'))?;
    let bytes = match name.rsplit_once('.')?.1 {
        "png" => fs::read(Path::new(PROJECT).join("docs/images").join(name))
            .unwrap_or_else(|_| samples::png(528, 224)),
        "ttf" => samples::truetype(),
        "aseprite" => samples::aseprite(),
        _ => return None,
    };
    workspace.write(&format!("game/assets/{name}"), bytes);
    Some(())
}

fn load(workspace: &Workspace) -> Result<(), Diagnostics> {
    let loaded = Game::load(Some(&workspace.path("game"))).and_then(|game| {
        game.own_stage_names().iter().try_for_each(|name| Stage::of_game(&game, name).map(drop))
    });
    match &loaded {
        Err(faults) if faults.0.iter().any(|fault| supply(workspace, &fault.message).is_some()) => {
            load(workspace)
        }
        _ => loaded,
    }
}

/// Loads the game with some files changed, and changes them back.
fn load_with(workspace: &Workspace, files: &Files) -> Result<(), Diagnostics> {
    let change = |(path, text): &(&str, String)| {
        let path = format!("game/{path}");
        let before = fs::read(workspace.path(&path)).ok();
        workspace.write(&path, text);
        (path, before)
    };
    let (changed, loaded) = (files.iter().map(change).collect::<Vec<_>>(), load(workspace));
    for (path, before) in changed {
        before.map_or_else(
            || fs::remove_file(workspace.path(&path)).unwrap(),
            |bytes| workspace.write(&path, bytes),
        );
    }
    loaded
}

/// A file with a move added to it, or with one of its lists replaced.
fn edited(file: &str, edit: &str) -> String {
    if edit.starts_with('"') {
        return file.replacen("moves: {", &format!("moves: {{{edit}"), 1);
    }
    let (before, list) = file.split_once(edit.lines().next().unwrap()).unwrap();
    [before, edit, list.split_once("\n    ],").unwrap().1].concat()
}

/// Follows a page, and gives the game that is left.
fn follow(page: &Path) -> Workspace {
    let workspace = Workspace::new();
    for example in examples(page) {
        let (heading, rest) = example.split_once('\n').unwrap();
        let outcomes: Vec<_> = match heading
            .strip_prefix("// ")
            .filter(|heading| heading.ends_with(".ron") || heading.ends_with(".rhai"))
        {
            Some(heading) if let Some(path) = heading.strip_prefix("from ") => {
                let path = Path::new(PROJECT).join(path);
                let words = |text: &str| text.split_whitespace().collect::<String>();
                assert!(words(&fs::read_to_string(&path).unwrap()).contains(&words(rest)), "{example}");
                vec![Stage::load(path).map(drop)]
            }
            Some(heading) => {
                let path = format!("game/{}", heading.trim_start_matches("in "));
                workspace.write(
                    &path,
                    if heading.starts_with("in ") {
                        edited(&workspace.read(&path), rest)
                    } else {
                        rest.to_owned()
                    },
                );
                vec![load(&workspace)]
            }
            None => readings(&example).iter().map(|files| load_with(&workspace, files)).collect(),
        };
        let faults: Vec<_> =
            outcomes.iter().filter_map(|outcome| Some(outcome.as_ref().err()?.to_string())).collect();
        assert!(faults.len() < outcomes.len(), "{}:\n{example}\n{}", page.display(), faults.join("\n"));
    }
    workspace
}

#[test]
fn every_example_loads() {
    assert!(pages().iter().flat_map(|page| examples(page)).count() > 30);
    pages().iter().for_each(|page| drop(follow(page)));
}

#[test]
fn the_first_game_can_be_won_and_packed() {
    let workspace = follow(&Path::new(PROJECT).join("docs/first-game.md"));
    let game = workspace.read("game/assets/game.ron");
    assert!(game.contains("tyre marks"));
    // The editor does this as it makes a hero.
    workspace.write("game/assets/game.ron", game.replace("heroes: [", "heroes: [\"bolt\", "));
    let checked = workspace.run("check game");
    assert_eq!((checked.status, checked.out.trim()), (0, "game: ok"), "{}", checked.err);
    assert!(
        checked.err.contains("has no animation for") && checked.err.matches("warning:").count() == 1,
        "{}",
        checked.err
    );
    assert_eq!(workspace.run("run game/levels/roofs.ron --bot --hero bolt").state()["outcome"], "cleared");
    assert!(workspace.run("pack game -o packed.exe").status == 0 && workspace.path("packed.exe").is_file());
}
