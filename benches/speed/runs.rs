//! Starting, cloning, saving and loading a whole game.

use ledgebrawl::content::Game;
use ledgebrawl::input::Button;
use ledgebrawl::run::Run;
use ledgebrawl::sim::{Bot, Setup};

use crate::clock::{median, time};

pub fn saving() {
    let start = |game| Run::new(game, Setup::for_players(4), 0).unwrap();
    let starting = median(5, || {
        let game = Game::load(None).unwrap();
        time(|| start(game))
    });
    let (mut run, mut bot) = (start(Game::load(None).unwrap()), Bot::default());
    run.step([Button::Kick.into(); 4]);
    (0..3000).for_each(|_| run.step(bot.inputs(run.world().unwrap())));
    let (bytes, mut other) = (run.save(), run.clone());
    let [clone, checksum, save, load] = [
        median(101, || time(|| run.clone())),
        median(101, || time(|| run.checksum())),
        median(101, || time(|| run.save())),
        median(101, || time(|| other.load(&bytes).unwrap())),
    ];
    println!(
        "start {starting:.1?}; clone {clone:.1?}, checksum {checksum:.1?}, save {save:.1?}, load {load:.1?}"
    );
    println!("a save has {} bytes", bytes.len());
}
