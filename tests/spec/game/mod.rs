//! The built-in game, and everything around a stage.

mod balance;
mod devices;
mod menus;
mod saves;
mod sound;

use crate::content::Game;
use crate::game::{Arcade, Control, Screen, Store};
use crate::input::{Button, Buttons};
use crate::render::{Display, Frame};
use crate::replay::Recorder;
use crate::sim::Bot;

/// A game with someone at its keyboard. Every screen that comes up is drawn.
struct Tester {
    arcade: Arcade,
    display: Display,
}

impl Tester {
    fn new(store: Store) -> Self {
        Self::of(Arcade::new(Game::load(None).unwrap(), store, Recorder::default()))
    }

    fn of(arcade: Arcade) -> Self {
        Self { arcade, display: Display::default() }
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.arcade.step();
            self.display.observe(&self.arcade);
            if self.arcade.clock() == 1 {
                self.display.draw(&self.arcade, &mut Frame::default());
            }
        }
        self
    }

    /// Presses and lets go of a control between two ticks.
    fn tap(&mut self, control: Control) -> &mut Self {
        self.arcade.devices_mut().set(control.clone(), true);
        self.arcade.devices_mut().set(control, false);
        self.wait(2)
    }

    fn type_keys(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |tester, key| tester.tap(Control::key(key)))
    }

    /// Moves to the line of a menu that has this label, and chooses it.
    fn choose(&mut self, label: &str) -> &mut Self {
        let page = self.arcade.page().unwrap();
        let line = page
            .rows
            .iter()
            .position(|row| row.label.contains(label))
            .unwrap_or_else(|| panic!("no {label} in {page:?}"));
        (0..(line + page.rows.len() - page.cursor) % page.rows.len())
            .for_each(|_| _ = self.type_keys("ArrowDown"));
        self.type_keys("Enter")
    }

    /// From the title to the first tick of the first stage.
    fn start(&mut self) -> &mut Self {
        self.choose("Start").type_keys("Enter Escape")
    }

    /// Has the bot play player 1 through the keyboard, until the stage gives way to another screen.
    fn let_bot_play(&mut self) -> &mut Self {
        const KEYS: [&str; 10] = [
            "ArrowLeft",
            "ArrowRight",
            "ArrowUp",
            "ArrowDown",
            "KeyZ",
            "KeyX",
            "KeyC",
            "KeyB",
            "KeyV",
            "ShiftLeft",
        ];
        let mut bot = Bot::default();
        while self.arcade.screen() == Screen::PLAY {
            let world = self.arcade.world().unwrap();
            assert!(world.tick() < 60_000);
            let buttons: Buttons = bot.inputs(world)[0];
            KEYS.iter().zip(Button::ALL).for_each(|(key, button)| {
                self.arcade.devices_mut().set(Control::key(key), buttons.has(button))
            });
            self.wait(1);
        }
        self.arcade.on_focus_lost();
        self.wait(40)
    }
}
