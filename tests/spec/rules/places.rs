//! Going from stage to stage, what is remembered, and saved games.

use std::sync::Arc;

use super::Project;
use crate::content::Game;
use crate::input::{Buttons, Inputs};
use crate::run::{Host, Run, SavedGame};
use crate::script::Script;
use crate::sim::{Setup, World};

/// Two stages side by side. Block saves. In `first`, a coin lies on the way, a thug comes and a rule acts once.
fn town(remembers: bool) -> Project {
    let save = r#"(when: Press(button: Block), repeat: true, then: [Save])"#;
    let project = Project::new(
        &format!(r#"vars: {{"trips": 0}}, player_vars: {{"steps": 0}}, stage_rules: [{save}]"#),
        &format!(
            r#"remembers: {remembers}, vars: {{"greetings": 0}}, objects: [(kind: "coin", at: (200, 48))],
            waves: [(lock: false, optional: true, enemies: [(kind: "thug", delay: 1)])],
            rules: [
                (when: Enter(x: (150, 384)), then: [Set("greetings", "greetings + 1"), Hurt(who: "thug", damage: 99)]),
                (when: Enter(x: (370, 384)), repeat: true, then: [Set("trips", "trips + 1"), Set("steps", "steps + 2"), GoTo(stage: "second", at: (30, 20))]),
            ]"#
        ),
    );
    project.write_stage(
        "second",
        r#"rules: [(when: Enter(x: (0, 10)), then: [GoTo(stage: "first", at: (350, 48))])]"#,
    );
    project
}

#[derive(Default)]
struct Disk(Option<SavedGame>);

impl Host for Disk {
    fn save(&mut self, game: SavedGame) {
        self.0 = Some(game);
    }
}

fn game_of(project: &Project) -> Arc<Game> {
    Game::load(Some(project.0.path())).unwrap()
}

fn play<'a>(run: &'a mut Run, disk: &mut Disk, script: &str) -> &'a World {
    let inputs = |buttons| -> Inputs { [buttons, Buttons::NONE, Buttons::NONE, Buttons::NONE] };
    script.parse::<Script>().unwrap().ticks().for_each(|buttons| run.step_in(disk, inputs(buttons)));
    run.world().unwrap()
}

/// The stage, the variables, the coins in hand and the number of bodies.
fn summary(world: &World) -> (String, [Option<f64>; 2], u32, usize) {
    let variables = ["trips", "greetings"].map(|name| world.variable(name));
    (world.stage().key().into_owned(), variables, world.players()[0].stats.coins, world.actors().len())
}

const THERE_AND_BACK: &str = "200 right; 50 left; 30 wait";

#[test]
fn a_place_that_remembers_is_as_it_was_left_and_any_other_starts_afresh() {
    let back_in = |remembers| {
        let mut run = Run::new(game_of(&town(remembers)), Setup::default(), 0).unwrap();
        let world = play(&mut run, &mut Disk::default(), THERE_AND_BACK);
        assert!(world.hero(0).unwrap().body.position.x > 300.0);
        summary(world)
    };
    let (remembered, forgotten) = (back_in(true), back_in(false));
    assert_eq!(remembered, ("first".to_owned(), [Some(1.0), Some(1.0)], 1, 1));
    assert_eq!((forgotten.1, forgotten.3 > 1), ([Some(1.0), Some(1.0)], true));
}

#[test]
fn a_saved_game_comes_back_to_its_place_with_the_party_and_the_variables() {
    let (project, mut disk) = (town(true), Disk::default());
    let mut run = Run::new(game_of(&project), Setup::default(), 0).unwrap();
    let saved = summary(play(&mut run, &mut disk, "200 right; 30 wait; 1 block"));
    let text = ron::to_string(&disk.0.take().unwrap()).unwrap();
    assert!(text.len() < 800 && text.contains(r#""steps":2"#), "{text}");

    // The game has changed since: there is a kind that comes before the hero.
    project.write("assets/kinds/aardvark.ron", "Kind()");
    let mut loaded =
        Run::resume(game_of(&project), &ron::from_str(&text).unwrap(), Setup::default(), &mut disk).unwrap();
    assert_eq!(summary(loaded.world().unwrap()), saved);
    assert_eq!(
        summary(play(&mut loaded, &mut disk, "80 left")),
        summary(play(&mut run, &mut disk, "80 left"))
    );
}

#[test]
fn a_run_that_goes_between_places_plays_alike_when_it_is_loaded_afresh_on_every_tick() {
    let project = town(true);
    let start = || Run::new(game_of(&project), Setup::default(), 0).unwrap();
    let (mut run, mut loaded) = (start(), start());
    for buttons in THERE_AND_BACK.parse::<Script>().unwrap().ticks() {
        loaded.load(&run.save()).unwrap();
        [&mut run, &mut loaded].into_iter().for_each(|run| run.step([buttons; 4]));
        assert_eq!(loaded.checksum(), run.checksum());
    }
    assert_eq!(run.world().unwrap().variable("trips"), Some(1.0));
}
