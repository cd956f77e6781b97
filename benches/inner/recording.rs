//! Recording and verifying a long session.

use std::fs;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::clock::time;
use crate::content::Stage;
use crate::input::{Button, Inputs};
use crate::replay::{Playback, Recorder, Replay, Session};
use crate::sim::{Setup, TICK_RATE, World};

/// Four players who each press or let go of a button eight times a second, for an hour.
pub fn replays() {
    let (folder, mut recorder) = (tempfile::tempdir().unwrap(), Recorder::default());
    let path = folder.path().join("hour.replay");
    recorder.add_file(&path).unwrap();
    let (mut session, mut random, mut inputs) =
        (Session::new(recorder), Pcg32::seed_from_u64(1), Inputs::default());
    let setup = Setup { invincible: true, ..Setup::for_players(4) };
    let mut world = World::new(Stage::load("dojo").unwrap(), setup).unwrap();
    session.begin(&world, true);
    let mut play_minutes = |minutes: u32| {
        for _ in 0..minutes * 60 * TICK_RATE {
            for held in &mut inputs {
                let button = Button::ALL[random.next_u32() as usize % 10];
                *held = held.with(button, held.has(button) != (random.next_u32() % TICK_RATE < 8));
            }
            session.step(&mut world, inputs);
        }
    };
    let [early, late] =
        [2, 58].map(|minutes| allocation_counter::measure(|| play_minutes(minutes)).bytes_current);
    drop(session);
    let verify = time(|| {
        let mut playback = Playback::new(Replay::open(&path).unwrap()).unwrap();
        while playback.step().unwrap() {}
    });
    println!("an hour: {} KB, verified in {verify:.0?}", fs::metadata(&path).unwrap().len() / 1000);
    println!("memory: {} KB more after two minutes, and {} KB more by the end", early / 1000, late / 1000);
}
