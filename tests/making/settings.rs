//! What `game.ron` decides.

use crate::Workspace;

#[test]
fn the_view_is_the_size_of_the_picture() {
    let workspace = Workspace::new();
    workspace.set_game("view: (256, 240)");
    assert_eq!(workspace.shot().dimensions(), (256, 240));
    workspace.set_game("view: (16, 240)");
    workspace.run("check game").fails_with("160");
}

#[test]
fn gravity_is_the_games_unless_a_stage_has_its_own() {
    let workspace = Workspace::new();
    workspace.set_game("gravity: 0.125");
    for (own, speed) in [("", -1.0), ("gravity: 0.5,", -4.0)] {
        let stage = format!(
            r#"Stage(version: 1, size: (99, 99), {own} objects: [(kind: "marker", at: (9, 9, 500))])"#
        );
        workspace.write("game/levels/drop.ron", stage);
        assert_eq!(
            workspace.run("run game/levels/drop.ron --ticks 8").state()["bodies"][0]["speed"][2],
            speed
        );
    }
}
