//! Which pixels a shape covers, and how high it makes them.

use crate::scenario::Scenario;

/// The ground of a small stage, row by row.
fn map(size: (i32, i32), shapes: &str) -> Vec<String> {
    let scene = Scenario::new(&format!("size: {size:?}, terrain: [{shapes}]"));
    let at = |x: i32, y: i32| scene.world().stage().terrain.height(x as f32, y as f32).to_string();
    (0..size.1).map(|y| (0..size.0).map(|x| at(x, y)).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn ranges_are_half_open_and_a_later_shape_replaces_an_earlier_one() {
    let shapes =
        "Rect(x: (1, 4), y: (0, 2), ground: Flat(5)), Rect(x: (3, 99), y: (-9, 1), ground: Flat(-2))";
    assert_eq!(map((5, 3), shapes), ["0 5 5 -2 -2", "0 5 5 5 0", "0 0 0 0 0"]);
}

#[test]
fn a_pixel_belongs_to_a_shape_when_its_centre_does() {
    assert_eq!(map((4, 1), "Rect(x: (0.6, 2.6), y: (0, 1), ground: Pit)"), ["0 pit pit 0"]);
    let triangle = "Polygon(points: [(0, 0), (3.2, 0), (0, 3.2)], ground: Flat(1))";
    assert_eq!(map((4, 3), triangle), ["1 1 1 0", "1 1 0 0", "1 0 0 0"]);
}

#[test]
fn a_polygon_may_be_concave() {
    let cup =
        "Polygon(points: [(0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (3, 0), (3, 2), (0, 2)], ground: Wall)";
    assert_eq!(map((3, 2), cup), ["wall 0 wall", "wall wall wall"]);
}

#[test]
fn a_slope_is_sampled_at_pixel_centres_across_its_whole_box() {
    assert_eq!(map((4, 1), "Rect(x: (0, 4), y: (0, 1), ground: SlopeX(0, 8))"), ["1 3 5 7"]);
    assert_eq!(map((1, 2), "Rect(x: (0, 1), y: (-2, 2), ground: SlopeY(80, 0))"), ["30", "10"]);
}

#[test]
fn a_grid_slopes_across_each_cell_and_keep_leaves_the_ground_alone() {
    let shapes = r#"Rect(x: (0, 8), y: (0, 2), ground: Flat(9)),
        Grid(at: (0, 0), cell: 2, legend: {'.': Keep, '/': SlopeX(0, 4), '段': Pit}, rows: ["/./段"])"#;
    assert_eq!(map((8, 1), shapes), ["1 3 9 9 1 3 pit pit"]);
}

#[test]
fn everything_outside_is_wall_and_a_wall_does_not_change_what_is_shown() {
    let scene = Scenario::new(
        "size: (8, 8), terrain: [Rect(x: (0, 4), y: (0, 8), ground: Flat(7)), Rect(x: (0, 2), y: (0, 8), ground: Wall)]",
    );
    let terrain = &scene.world().stage().terrain;
    for (x, y) in [(-0.01, 4.0), (8.0, 4.0), (4.0, -1.0), (4.0, 8.0), (1.0, 1.0), (1e30, 0.0)] {
        assert_eq!(terrain.height(x, y).to_string(), "wall");
    }
    assert_eq!(terrain.shown_at((1, 1).into()), Some(7));
}

#[test]
fn a_greyscale_picture_gives_heights_and_its_clear_pixels_leave_the_ground() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayAlphaImage::from_raw(4, 1, vec![0, 255, 51, 255, 255, 255, 90, 0])
        .unwrap()
        .save(folder.path().join("hill.png"))
        .unwrap();
    let stage = r#"Stage(version: 1, size: (8, 2), terrain: [
        Rect(x: (0, 8), y: (0, 2), ground: Flat(3)), Image(picture: "hill.png", cell: 2, heights: (-10, 40))])"#;
    std::fs::write(folder.path().join("hill.ron"), stage).unwrap();
    let scene = Scenario::load(folder.path().join("hill.ron"));
    assert_eq!(
        [1.0, 2.0, 5.0, 7.0].map(|x| scene.world().stage().terrain.height(x, 1.0).z()),
        [-10.0, 0.0, 40.0, 3.0]
    );
}
