//! Routes take about as much finding on any shape, and no tick has to wait for them.

use crate::scenario::Scenario;
use crate::sim::{Bot, World};

/// Twenty ledges right across a stage, whose front edges are this far to the right of their back edges.
fn ledges(depth: i32, lean: i32, fields: &str) -> Scenario {
    let ledge = |x: i32| {
        format!(
            "Polygon(points: [({x}, 0), ({}, 0), ({}, {depth}), ({}, {depth})], ground: Flat(32)),",
            x + 60,
            x + 60 + lean,
            x + lean
        )
    };
    let terrain: String = (0..20).map(|number| ledge(500 + 140 * number)).collect();
    Scenario::new(&format!("size: (3800, {depth}), start: (30, 20), terrain: [{terrain}], {fields}"))
}

#[test]
fn slanted_ledges_make_under_three_times_as_many_patches_as_square_ones() {
    let patches = |depth, lean| {
        let world = ledges(depth, lean, "").world().clone();
        world.arena().atlas.graph(world.stage(), world.stage().game.heroes[0], true).patches().count()
    };
    for depth in [112, 400] {
        let square = patches(depth, 0);
        let slanted = [-depth, depth / 8, depth / 2, depth].map(|lean| patches(depth, lean));
        assert!(slanted.iter().all(|&count| count < 3 * square), "{square} {slanted:?}");
    }
}

#[test]
fn kinds_that_differ_a_little_share_their_routes_and_can_follow_them() {
    let kinds = (0..10).map(|n| {
        format!(
            r#""k{n}": (extends: "thug", gait: (walk: ({}, 1), jump_height: {})),"#,
            1.0 + 0.01 * n as f32,
            42.0 - 0.2 * n as f32
        )
    });
    let objects: String =
        (0..10).map(|n| format!(r#"(kind: "k{n}", at: (1000, {})),"#, 10 + 9 * n)).collect();
    let mut scene =
        ledges(112, 112, &format!("kinds: {{{}}}, objects: [{objects}]", kinds.collect::<String>()));
    scene.world().arena().prepare_routes([].into_iter());
    assert_eq!(scene.world().arena().atlas.graphs_made(), 1);
    assert!(
        scene.wait_until(2400, |scene| scene
            .world()
            .actors()
            .iter()
            .all(|actor| actor.body.position.x < 400.0))
    );
}

#[test]
fn once_routes_are_prepared_no_tick_makes_any_and_play_is_the_same() {
    let kinds = r#"kinds: {"imp": (extends: "thug", scale: 0.5), "egg": (extends: "crate", drops: ["imp"]),
        "hen": (extends: "thug", scale: 1.5, drops: ["egg"])}, waves: [(enemies: [(kind: "hen")])], exit: (x: (900, 990))"#;
    let play = |is_prepared: bool| {
        let (mut world, mut bot): (World, _) = (ledges(112, 40, kinds).world().clone(), Bot::default());
        let made = is_prepared.then(|| (world.prepare_routes(2), world.arena().atlas.graphs_made()).1);
        (0..2000).for_each(|_| _ = world.step(bot.inputs(&world)));
        assert!(made.is_none_or(|made| made == world.arena().atlas.graphs_made()));
        (made, world.checksum())
    };
    assert_eq!(play(true), (Some(5), play(false).1));
}
