//! Stages that are longer, fuller and rougher than the shipped ones.

use std::fs;
use std::path::{Path, PathBuf};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub const SHIPPED: [&str; 6] = ["street", "site", "docks", "factory", "train", "temple"];
/// About that of a shipped stage.
const LENGTH: u32 = 3200;
const DEPTH: u32 = 112;

/// Writes them all in a folder.
pub fn made(folder: &Path) -> [PathBuf; 4] {
    [
        ("50-shapes", LENGTH, shapes(LENGTH, 60)),
        ("long-530-shapes", 10 * LENGTH, shapes(10 * LENGTH, 60)),
        ("long-3175-shapes", 10 * LENGTH, shapes(10 * LENGTH, 10)),
        ("rough", LENGTH, hills(folder)),
    ]
    .map(|(name, length, terrain)| {
        let wave =
            |x| format!("(trigger: (x: ({x}, {})), enemies: [(kind: \"thug\", count: 3)]),\n", x + 100);
        let waves: String = (400..length - 400).step_by(800).map(wave).collect();
        let ends = format!("start: (40, 56), exit: (x: ({}, {length}))", length - 30);
        let text = format!(
            "Stage(version: 1, size: ({length}, {DEPTH}), {ends}, terrain: [\n{terrain}], waves: [\n{waves}])"
        );
        let path = folder.join(name).with_extension("ron");
        fs::write(&path, text).unwrap();
        path
    })
}

/// Pairs of stages whose times should be close, or in a given ratio: twenty ledges, square and then slanted, at two
/// depths; and 10 waves and then 100, each of whose enemies comes in behind a wall.
pub fn pairs(folder: &Path) -> [[PathBuf; 2]; 3] {
    let write = |name: String, length: u32, depth: u32, fields: String| {
        let ends = format!("start: (30, 92), exit: (x: ({}, {length}))", length - 30);
        let path = folder.join(name).with_extension("ron");
        fs::write(&path, format!("Stage(version: 1, size: ({length}, {depth}), {ends}, {fields})")).unwrap();
        path
    };
    let ledges = |depth: u32| {
        [("square", 0), ("slanted", depth)].map(|(name, lean)| {
            let ledge = |x: u32| {
                let corners = [(x, 0), (x + 60, 0), (x + 60 + lean, depth), (x + lean, depth)];
                format!("Polygon(points: {corners:?}, ground: Flat(32)),")
            };
            let terrain: String = (200..3000).step_by(140).map(ledge).collect();
            write(format!("{name}-{depth}"), 3100 + depth, depth, format!("terrain: [{terrain}]"))
        })
    };
    let waves = [10, 100].map(|count| {
        let wave = |x| {
            format!(
                "(trigger: (x: ({x}, {})), enemies: [(kind: \"thug\", from: Door(at: ({}, 10)))]),",
                x + 40,
                x + 100
            )
        };
        let waves: String = (0..count).map(|number| wave(200 + 300 * number)).collect();
        let wall = "Rect(x: (0, 65000), y: (20, 40), ground: Wall)";
        write(format!("{count}-waves"), 320 * count, DEPTH, format!("terrain: [{wall}], waves: [{waves}]"))
    });
    [ledges(DEPTH), ledges(400), waves]
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// A ledge, a ramp or a pit at every `spacing` px.
fn shapes(length: u32, spacing: usize) -> String {
    let mut random = Pcg32::seed_from_u64(length.into());
    let shape = |x| {
        let [y, width, depth, z] = [80, 60, 24, 40].map(|bound| random.next_u32() % bound);
        let ground = match z % 4 {
            2 => format!("SlopeX(0, {z})"),
            3 => "Pit".to_owned(),
            _ => format!("Flat({z})"),
        };
        format!("Rect(x: ({x}, {}), y: ({y}, {}), ground: {ground}),\n", x + 16 + width, y + 8 + depth)
    };
    (100..length - 150).step_by(spacing).map(shape).collect()
}

/// Rolling ground up to 64 px high, from a picture in which no pixel is sure to match the next.
fn hills(folder: &Path) -> String {
    let mut random = Pcg32::seed_from_u64(1);
    let height = |x: u32, y: u32| {
        let swell = libm::sinf(x as f32 / 37.0) + libm::sinf(y as f32 / 17.0 + x as f32 / 91.0);
        image::Luma([(120.0 + 55.0 * swell) as u8 + (random.next_u32() % 16) as u8])
    };
    image::GrayImage::from_fn(LENGTH, DEPTH, height).save(folder.join("hills.png")).unwrap();
    "Image(picture: \"hills.png\", heights: (0, 64)),\n".to_owned()
}
