//! Scripts: where they are called from, what they cannot do, and what is said when they go wrong.

use super::{Project, yard};
use crate::content::Stage;
use crate::game::{Arcade, Store};
use crate::replay::Recorder;
use crate::sim::{Setup, World};

const CALL: &str = r#"vars: {"n": 0}, rules: [(when: Every(1), then: [Run("work()")])]"#;

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{parts:?} is not all in:\n{message}");
}

#[test]
fn rules_frames_and_minds_call_scripts() {
    let project = Project::with_script(
        "const STEP = 10;\nfn add(n) { stage.total += n * STEP; }\nfn flee(me) { steer(me, 1, 0); }",
        r#"vars: {"total": 0}, rules: [(when: Begin, then: [Run("add(1)")])], objects: [(kind: "thug", at: (200, 48))],
        kinds: {
            "hero": (extends: "hero", moves: {"jab": (input: "punch", frames: [(ticks: 3), (ticks: 3, then: [Run("add(2)")])])}),
            "thug": (extends: "thug", mind: (script: "flee(me)")),
        }"#,
    );
    let mut scene = project.play();
    assert_eq!(scene.play("1 punch; 99 wait").var("total"), 30.0);
    assert!(scene.the("thug").body.position.x > 280.0);
}

#[test]
fn a_script_asks_about_bodies_and_the_ground() {
    let project = Project::with_script(
        r#"fn work() {
            let near = nearest(player(1), "item");
            let made = spawn("thug", 300, 10);
            say(`${count("item")} ${near.kind} ${distance(near, "players")} ${made.is_a("brawler")} ${ground(300, 10)} ${made.z}`);
        }"#,
        r#"terrain: [Rect(x: (280, 384), y: (0, 96), ground: Flat(12))], rules: [(when: Begin, then: [Run("work()")])],
        objects: [(kind: "coin", at: (9, 9)), (kind: "pipe", at: (130, 88))]"#,
    );
    assert_eq!(project.play().listen(1), ["2 pipe 50.0 true 12.0 12.0"]);
}

#[test]
fn a_script_that_never_ends_is_stopped_with_its_place() {
    for (body, why) in [
        ("loop {}", "100000 steps"),
        ("loop { try { loop {} } catch {} }", "100000 steps"),
        ("work()", "16 calls deep"),
        ("work() + work()", "16 calls deep"),
        ("let a = [1]; loop { a += a; }", "grown past 1024"),
        ("let a = []; loop { a = [a]; }", "grown past 1024"),
        ("let a = #{}; loop { a = #{a: a, b: a}; }", "grown past 1024"),
        (r#"let s = "x"; loop { s += s; }"#, "grown past 1024"),
        ("let a = []; a.pad(9000000000000, 0);", "grown past 1024"),
        (r#"let s = ""; s.pad(9000000000000, "x");"#, "grown past 1024"),
        (r#"for i in 0..500 { spawn("coin", 9, 9); }"#, "5000 bodies"),
        (r#"loop { spawn("thug", 9, 9); }"#, "steps"),
    ] {
        let mut scene = Project::with_script(&format!("\nfn work() {{ {body} }}"), CALL).play();
        assert!(scene.wait_until(60, |it| it.world().fault().is_some()), "{body}");
        assert_says(&scene.fault(), &[why, "own.rhai:2"]);
    }
}

#[test]
fn commands_that_never_end_are_stopped_too() {
    for (rule, why) in [
        ("when: Begin, then: [Repeat(then: [])]", "a `Repeat` needs a `Wait`"),
        (r#"when: Begin, then: [Repeat(then: [Spawn(kind: "marker", at: (9, 9))])]"#, "steps in one tick"),
        (r#"when: Every(1), then: [Repeat(times: 999, then: [Meanwhile([Wait(9999)])])]"#, "20000 lists"),
        (
            r#"for: "everyone", when: Begin, then: [Spawn(kind: "marker"), Spawn(kind: "marker")]"#,
            "5000 bodies",
        ),
    ] {
        let mut scene = yard(&format!("\nrules: [({rule})]"));
        assert!(scene.wait_until(60, |it| it.world().fault().is_some()), "{rule}");
        assert_says(&scene.fault(), &[why, ":2:"]);
    }
}

#[test]
fn a_script_has_no_way_to_a_file_the_clock_or_the_terminal() {
    for body in [
        r#"import "/etc/passwd" as secrets;"#,
        r#"open_file("/etc/passwd")"#,
        r#"eval("1")"#,
        r#"Fn("work").call()"#,
        "timestamp()",
        "sleep(1)",
        "print(1)",
        "|| 1",
    ] {
        let script = format!("fn work() {{\n{body}\n}}");
        assert_says(&Project::with_script(&script, CALL).refusal(), &["own.rhai:2:"]);
    }
}

#[test]
fn a_misspelt_name_is_found_as_the_stage_loads() {
    for (body, meant) in [
        ("stage.tikc", "tick"),
        ("player(1).helth", "health"),
        ("shaek(9)", "shake"),
        (r#"spawn("thgu", 1, 1)"#, "thug"),
        (r#"sound("cion")"#, "coin"),
        (r#"act("players", "jabb")"#, "jab"),
        (r#"hide("plyers")"#, "players"),
        ("LIMT", "LIMIT"),
        ("let across = 1; acros + 1", "across"),
    ] {
        let refusal =
            Project::with_script(&format!("const LIMIT = 1;\nfn work() {{ {body} }}"), CALL).refusal();
        assert_says(&refusal, &["own.rhai:2:", &format!("did you mean `{meant}`?")]);
    }
    for (command, meant) in [
        (r#"Set("cuont", 1)"#, "count"),
        (r#"Set("count", "cuont + 1")"#, "count"),
        (r#"Say("${player.helth}")"#, "health"),
        (r#"Until("health < 9")"#, "me.health"),
        (r#"Hide("plyers")"#, "players"),
        (r#"GoTo(stage: "frist")"#, "first"),
        (r#"Hold(buttons: "up+dwon")"#, "down"),
        (r#"Join(team: "enemy")"#, "enemies"),
        (r#"Animate(animation: "wlak")"#, "walk"),
        (r#"Music("bos")"#, "boss"),
        ("Wiat(1)", "Wait"),
    ] {
        let refusal =
            Project::new("", &format!(r#"vars: {{"count": 0}}, rules: [(when: Begin, then: [{command}])]"#))
                .refusal();
        assert_says(&refusal, &["first.ron:2:", &format!("did you mean `{meant}`?")]);
    }
}

#[test]
fn a_fault_in_play_names_its_line_and_halts_the_world() {
    for (body, why) in [
        ("1 / stage.n", "division by zero"),
        ("stage.n = 1.0 / stage.n", "not a finite number"),
        ("stage.n = true", "`n` holds a number"),
        ("[1][stage.n + 1]", "out of bounds"),
        (r#"spawn("no" + stage.n, 1, 1)"#, "unknown kind `no0`"),
        (r#"throw "on purpose""#, "on purpose"),
        ("let p = player(1); p.x = 1", "can only be read"),
    ] {
        let mut scene =
            Project::with_script(&format!("fn work() {{ inner() }}\n\nfn inner() {{ {body} }}"), CALL).play();
        let place = scene.wait(1).hero().body.position;
        assert_says(&scene.play("30 right").fault(), &[why, "own.rhai:3:"]);
        assert_eq!(scene.hero().body.position, place);
    }
}

#[test]
fn a_script_that_is_saved_takes_over_in_play_and_mends_a_fault() {
    let project = Project::with_script("fn work() { stage.n += 1 }", CALL);
    let world = World::new(Stage::load(project.first()).unwrap(), Setup::default()).unwrap();
    let mut arcade = Arcade::for_stage(world, Store::default(), Recorder::default());
    let mut after_saving = |script: &str| {
        project.write("assets/scripts/own.rhai", script);
        (0..5).for_each(|_| arcade.step());
        while arcade.is_reloading() {
            arcade.step();
        }
        arcade.step();
        let count = arcade.world().unwrap().variable("n").unwrap();
        arcade.step();
        let world = arcade.world().unwrap();
        (count > 0.0, world.variable("n").unwrap() - count, world.fault().is_some())
    };
    assert_eq!(after_saving("fn work() { stage.n += 100 }"), (true, 100.0, false));
    assert_eq!(after_saving("fn work() { stage.n += }"), (true, 100.0, false));
    assert_eq!(after_saving("fn work() { throw 1234567 }"), (true, 0.0, true));
    assert_eq!(after_saving("fn work() { stage.n += 2 }"), (true, 2.0, false));
}
