//! A whole game as a value.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::content::Game;
use crate::input::{Button, Buttons, Inputs};
use crate::run::{LoadError, Offer, Phase, Run, Sale};
use crate::sim::{Bot, Setup, Status};
use crate::spec::files::write_all;
use crate::spec::ground::{seeded, stream};

/// The built-in game's stages and shop, with a fork after the street whose ways meet again at the temple.
fn branching(line_end: &str) -> Arc<Game> {
    let built_in = fs::read_to_string("assets/game.ron").unwrap();
    let text = built_in
        .replace(r#"stage: "street","#, r#"stage: "street", next: ["site", "train"],"#)
        .replace(r#"stage: "factory","#, r#"stage: "factory", next: ["temple"],"#);
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &[("assets/game.ron", text.replace('\n', line_end).as_bytes())]);
    Game::load(Some(folder.path())).unwrap()
}

/// The bot plays the stages. In menus the players buy what they can, continue, and take the way of this number.
fn play_through(mut run: Run, way: usize) -> Vec<(Inputs, u64, Phase)> {
    let (mut bot, mut played) = (Bot::default(), Vec::new());
    while run.phase() != Phase::Over {
        assert!(played.len() < 300_000, "it is stuck at {:?} in chapter {}", run.phase(), run.chapter());
        let (offers, cursor) = run.offers();
        let ware = offers.iter().rposition(|offer| matches!(offer, Offer::Buy(_, Sale::Open)));
        let wanted = if run.phase() == Phase::Fork { way } else { ware.unwrap_or(0) };
        let button = if cursor == wanted { Button::Punch } else { Button::Down };
        let mut inputs = [Buttons::NONE.with(button, played.len() % 2 == 0); 4];
        match run.world().filter(|_| run.phase() == Phase::Play) {
            Some(world) => {
                let is_out =
                    |seat: usize| world.players()[seat].status == Status::Out && world.tick() % 400 == 0;
                let buttons = bot.inputs(world);
                inputs = std::array::from_fn(|seat| buttons[seat].with(Button::Start, is_out(seat)));
            }
            None if run.world().is_none() => bot = Bot::default(),
            None => {}
        }
        run.step(inputs);
        played.push((inputs, run.checksum(), run.phase()));
    }
    played
}

#[test]
fn a_campaign_that_is_saved_and_loaded_at_random_ticks_plays_on_to_the_same_checksums() {
    let mut chapters = Vec::new();
    for (way, seed) in [(0, 1), (1, 2)] {
        let start = |line_end, setup| Run::new(branching(line_end), setup, 0).unwrap();
        let mut run = start("\n", Setup { seed, difficulty: Some(0), ..Setup::for_players(2) });
        let played = play_through(run.clone(), way);
        // It shares nothing with the first but the text of its files, and has been elsewhere.
        let mut other = start("\r\n", Setup::for_players(4));
        let (mut dice, mut saved_in, mut visited) = (stream(0..100, seed), BTreeSet::new(), BTreeSet::new());
        let mut purchases = 0;
        for (tick, &(inputs, checksum, phase)) in played.iter().enumerate() {
            let before = run.stats(0);
            run.step(inputs);
            purchases +=
                u32::from(phase == Phase::Shop(0) && before.unwrap().coins > run.stats(0).unwrap().coins);
            assert_eq!(run.checksum(), checksum, "tick {tick}, in {phase:?}");
            if dice.next().unwrap() < if phase == Phase::Play { 1 } else { 80 } {
                other.load(&run.save()).unwrap();
                std::mem::swap(&mut run, &mut other);
                saved_in.insert(format!("{phase:?}"));
            }
            visited.insert(run.chapter());
        }
        for phase in ["Story(0)", "Play", "Results", "Fork", "Shop(0)", "Shop(1)"] {
            assert!(saved_in.contains(phase), "it was never saved in {phase}");
        }
        assert!(purchases > 1);
        chapters.push(Vec::from_iter(visited));
    }
    assert_eq!(chapters, [vec![0, 1, 2, 3, 5, 6], vec![0, 4, 5, 6]]);
}

#[test]
fn a_run_refuses_what_another_game_or_revision_saved() {
    let mut run = Run::new(Game::load(None).unwrap(), Setup::default(), 0).unwrap();
    assert_eq!(
        run.load(&Run::new(branching("\n"), Setup::default(), 0).unwrap().save()),
        Err(LoadError::Content)
    );

    let mut bytes = run.save();
    bytes.truncate(bytes.len() - 8);
    bytes[0] = 99;
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    assert_eq!(run.load(&bytes), Err(LoadError::Revision(99)));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_damaged_save_is_refused_and_changes_nothing(at: Index, flip in 1..=255_u8, cut: bool) {
        let mut run = Run::new(Game::load(None).unwrap(), Setup::default(), 0).unwrap();
        run.step([Button::Kick.into(); 4]);
        let mut bytes = run.save();
        let at = at.index(bytes.len());
        if cut { bytes.truncate(at) } else { bytes[at] ^= flip }
        run.step(Inputs::default());
        let before = run.checksum();
        prop_assert_eq!((run.load(&bytes), run.checksum()), (Err(LoadError::Damaged), before));
    }

    /// The timer ends each life in a second, so every menu comes up.
    #[test]
    fn any_buttons_play_alike_in_a_run_that_is_loaded_afresh_on_every_tick(seed: u64) {
        let folder = tempfile::tempdir().unwrap();
        let stage = |rest| format!("Stage(version: 1, size: (384, 96), start: (50, 48), {rest})");
        let game = r#"Game(version: 1, title: "T", rules: (lives: 1, continues: 1), shop: [(title: "Free", lives: 1)],
            stages: [(stage: "won", next: ["won", "lost"], story: [(text: "Go")]), (stage: "lost")])"#;
        write_all(folder.path(), &[
            ("assets/game.ron", game.as_bytes()),
            ("levels/won.ron", stage("exit: (x: (0, 384))").as_bytes()),
            ("levels/lost.ron", stage("timer: 1").as_bytes()),
        ]);
        let mut run = Run::new(Game::load(Some(folder.path())).unwrap(), Setup::for_players(2), 0).unwrap();
        let mut loaded = run.clone();
        for presses in stream(prop::array::uniform4(0..60_usize), seed).take(2500) {
            let inputs = presses.map(|press| Button::ALL.get(press).copied().into_iter().collect());
            loaded.load(&run.save()).unwrap();
            run.step(inputs);
            loaded.step(inputs);
            prop_assert_eq!(loaded.checksum(), run.checksum());
        }
    }
}
