//! The screens of the built-in game that are reached with keys pressed at random in the menus, and by the
//! bot in play.

use std::collections::BTreeMap;

use crate::content::Game;
use crate::game::{Arcade, Control, Screen, Store};
use crate::input::Button;
use crate::render::{Display, Frame};
use crate::replay::Recorder;
use crate::sim::{Bot, TICK_RATE};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::clock::time;

/// In the order of [`Button::ALL`].
const PLAY_KEYS: [&str; 10] =
    ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyZ", "KeyX", "KeyC", "KeyB", "KeyV", "ShiftLeft"];
const MENU_KEYS: [&str; 4] = ["Enter", "Enter", "ArrowDown", "Escape"];

pub fn every_screen() {
    let mut times = BTreeMap::<String, Vec<_>>::new();
    for seed in 0..12 {
        let mut arcade = Arcade::new(Game::load(None).unwrap(), Store::default(), Recorder::default());
        let (mut display, mut frame) = (Display::default(), Frame::default());
        let (mut random, mut bot) = (Pcg32::seed_from_u64(seed), Bot::default());
        for tick in 0..5 * 60 * TICK_RATE {
            let screen = arcade.screen();
            if arcade.world().is_none_or(|world| world.tick() == 0) {
                bot = Bot::default();
            }
            let buttons = arcade.world().filter(|_| screen == Screen::PLAY).map(|world| bot.inputs(world)[0]);
            for (key, button) in PLAY_KEYS.into_iter().zip(Button::ALL) {
                arcade.devices_mut().set(Control::key(key), buttons.is_some_and(|held| held.has(button)));
            }
            let key = match screen {
                Screen::PLAY => (tick % 4000 == 0).then_some("Escape"),
                Screen::Controls(..) => (tick % 60 == 0).then_some("Escape"),
                _ => (tick % 8 == 0).then(|| MENU_KEYS[random.next_u32() as usize % MENU_KEYS.len()]),
            };
            if let Some(key) = key {
                [true, false].into_iter().for_each(|down| arcade.devices_mut().set(Control::key(key), down));
            }
            let spent = time(|| {
                arcade.step();
                display.observe(&arcade);
                display.draw(&arcade, &mut frame);
            });
            let name = format!("{:?}", arcade.screen())
                .replace("Run(", "")
                .replace(')', "")
                .split('(')
                .next()
                .unwrap()
                .to_owned();
            times.entry(name).or_default().push(spent);
        }
    }
    for (name, mut times) in times {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{name:>10}: a tick and its frame {median:.0?}, at worst {worst:.1?}, of {}", times.len());
    }
}
