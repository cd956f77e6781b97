//! A stranger's game stays in its folder, and within its limits.

use std::fs;

use crate::{Workspace, samples};

#[test]
fn a_path_may_wander_inside_a_game_but_not_out_of_it() {
    let workspace = Workspace::new();
    workspace.write("outside.png", samples::png(8, 8));
    workspace.write("game/inside.png", samples::png(8, 8));
    let check = |path: &str| {
        workspace.set_game(&format!(r#"stages: [(stage: "alley")], ladder: {path:?}"#));
        workspace.run("check game")
    };
    check("../inside.png").succeeds();
    for path in ["../../outside.png", "..\\..\\outside.png", "kinds/../../../outside.png"] {
        check(path).fails_with("inside its own folder");
    }
    check(workspace.path("outside.png").to_str().unwrap()).fails_with("must be a relative path");
}

#[test]
#[cfg(unix)]
fn a_link_may_not_lead_out_of_a_game() {
    let workspace = Workspace::new();
    workspace.write("private/outside.png", samples::png(8, 8));
    for (target, link, name) in
        [("private/outside.png", "link.png", "link.png"), ("private", "art", "art/outside.png")]
    {
        std::os::unix::fs::symlink(workspace.path(target), workspace.path("game/assets").join(link)).unwrap();
        workspace.set_game(&format!(r#"ladder: "{name}", stages: [(stage: "alley")]"#));
        workspace.run("check game").fails_with("leads out of the game's folder");
        workspace.run("pack game -o packed").fails_with("leads out of the game's folder");
    }
}

#[test]
fn a_zip_reaches_nothing_beside_it_and_unpacks_nothing() {
    let workspace = Workspace::new();
    workspace.write("outside.png", samples::png(8, 8));
    workspace.set_game(r#"ladder: "../../outside.png""#);
    let game = workspace.read("game/assets/game.ron").into_bytes();
    workspace.write(
        "zips/game.zip",
        samples::zip(&[("assets/game.ron".into(), game), ("../escaped".into(), vec![1])]),
    );
    workspace.run("check zips/game.zip").fails_with("inside its own folder");
    assert!(!workspace.path("escaped").exists());
}

/// A PNG whose header says that it is a square of this side.
fn boastful_png(side: u32) -> Vec<u8> {
    let mut png = samples::png(1, 1);
    png[16..24].copy_from_slice([side.to_be_bytes(); 2].as_flattened());
    let mut checksum = flate2::Crc::new();
    checksum.update(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.sum().to_be_bytes());
    png
}

#[test]
fn an_oversized_picture_is_refused_by_its_header() {
    let workspace = Workspace::new();
    workspace.write("game/assets/huge.png", boastful_png(30_000));
    workspace.set_game(r#"ladder: "huge.png""#);
    workspace.run("check game").fails_with("is 30000 × 30000 px; the limit is");
}

#[test]
fn pictures_and_files_are_limited_in_all() {
    let workspace = Workspace::new();
    let layers: String = (0..9).map(|number| format!(r#"(picture: "{number}.png"),"#)).collect();
    workspace.set_game(&format!("layers: [{layers}]"));
    (0..9).for_each(|number| workspace.write(&format!("game/assets/{number}.png"), boastful_png(8192)));
    workspace.run("check game").fails_with("with `2.png`, the pictures pass the limit");

    for number in 0..9 {
        let file = fs::File::create(workspace.path(&format!("game/assets/{number}.png"))).unwrap();
        file.set_len(60 << 20).unwrap();
    }
    workspace.run("check game").fails_with("at most 512 MiB in all");
}

#[test]
fn an_oversized_aseprite_file_is_refused_by_its_header() {
    let (workspace, mut file) = (Workspace::new(), samples::aseprite());
    file[8..12].fill(0xff);
    workspace.write("game/assets/huge.ase", file);
    workspace.set_game(r#"effects: "huge.ase""#);
    workspace.run("check game").fails_with("px in all");
}

#[test]
fn an_oversized_file_is_refused() {
    let workspace = Workspace::new();
    fs::File::create(workspace.path("game/assets/huge.png")).unwrap().set_len((64 << 20) + 1).unwrap();
    workspace.set_game(r#"ladder: "huge.png""#);
    workspace.run("check game").fails_with("at most 64 MiB");
}

#[test]
fn a_zip_is_refused_if_it_claims_too_much_or_holds_more_than_it_claims() {
    let workspace = Workspace::new();
    for (files, claim, fault) in
        [(1, 65_u32 << 20, "may unpack to"), (9, 60 << 20, "may unpack to"), (1, 10, "cannot open")]
    {
        let files: Vec<_> =
            (0..files).map(|number| (format!("{number}/assets/game.ron"), vec![b' '; 1000])).collect();
        let mut zip = samples::zip(&files);
        for start in samples::zip_records(&zip, b"PK\x01\x02") {
            zip[start + 24..][..4].copy_from_slice(&claim.to_le_bytes());
        }
        workspace.write("game.zip", zip);
        workspace.run("check game.zip").fails_with(fault);
    }
}
