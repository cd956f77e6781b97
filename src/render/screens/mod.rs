//! Draws a whole game: its stage, if one is in play, and its menus.

mod aids;
mod heroes;
mod lists;
mod story;
mod tables;

use std::sync::Arc;

use glam::IVec2;

use super::{Cut, Frame, Options, Pen, Renderer, Sprites, ink};
use crate::content::{Game, Move, Picture};
use crate::game::{Arcade, Screen};
use crate::input::Button;
use crate::run::Phase;
use crate::sim::{Outcome, State, Status, World};

/// Ticks for which the controls show as a stage begins.
const HINT_TICKS: u32 = 420;
const HINTS: [(Button, &str); 4] =
    [(Button::Jump, "Jump"), (Button::Punch, "Punch"), (Button::Kick, "Kick"), (Button::Start, "Pause")];
/// Ticks over which a new scene comes up out of the dark.
const FADE_TICKS: u32 = 12;

/// Draws whatever an [`Arcade`] is showing.
#[derive(Default)]
pub(crate) struct Display {
    renderer: Renderer,
    sprites: Sprites,
    /// The game that `sprites` were cut for.
    game: Option<Arc<Game>>,
    /// The name of the last move that player 1 made.
    last_move: String,
}

struct ScreenPainter<'a> {
    frame: &'a mut Frame,
    sprites: &'a mut Sprites,
    arcade: &'a Arcade,
    game: &'a Game,
    size: IVec2,
}

impl Display {
    /// Takes in a tick. Call it after every step.
    pub fn observe(&mut self, arcade: &Arcade) {
        if let Some(world) = arcade.stepped_world() {
            self.renderer.observe(world);
            if let Some(known) = move_under_way(world) {
                self.last_move.clone_from(&known.name);
            }
        }
    }

    pub fn draw(&mut self, arcade: &Arcade, frame: &mut Frame) {
        let (game, settings, screen) = (&**arcade.game(), arcade.settings(), arcade.screen());
        let in_play = matches!(screen, Screen::PLAY | Screen::Demo);
        let options = Options {
            hud: in_play,
            overlay: arcade.aids().boxes && in_play,
            foreground: true,
            shake: settings.shake,
            flashes: settings.flashes,
        };
        match arcade.world() {
            Some(world) => self.renderer.draw(world, options, frame),
            None => frame.reset(game.view, ink::BLACK),
        }
        if self.game.replace(arcade.game().clone()).is_some_and(|old| !Arc::ptr_eq(&old, arcade.game())) {
            self.sprites.forget_recoloured();
        }
        let mut painter = ScreenPainter { frame, sprites: &mut self.sprites, arcade, game, size: game.view };
        painter.draw_backdrop();
        match screen {
            Screen::PLAY => {
                painter.draw_hints();
                painter.draw_aids(&self.last_move);
            }
            Screen::Demo => painter.draw_demo(),
            Screen::Title => painter.draw_title(),
            Screen::Heroes => painter.draw_heroes(),
            Screen::Run(Phase::Story(_)) => painter.draw_card(),
            Screen::Run(Phase::Shop(seat)) => painter.draw_shop(seat),
            Screen::Initials(seat) => painter.draw_initials(seat),
            Screen::Run(Phase::Results) => painter.draw_results(),
            Screen::Scores => painter.draw_scores(),
            Screen::Confirm => painter.draw_question(),
            Screen::Moves => painter.draw_moves(),
            Screen::Run(Phase::Over | Phase::Fork | Phase::Continue)
            | Screen::Stages
            | Screen::Training
            | Screen::Pause
            | Screen::Options
            | Screen::Controls(..) => painter.draw_menu(),
        }
        painter.draw_notice();
        painter.draw_faults();
    }
}

impl<'a> ScreenPainter<'a> {
    fn say(&self, phrase: &'a str) -> &'a str {
        self.game.phrases.say(phrase)
    }

    /// Says along the bottom what a seat's keys do. A direction stands for its opposite too.
    fn draw_keys(&mut self, seat: usize, uses: &[(Button, &'a str)]) {
        let describe = |&(button, phrase): &(Button, &'a str)| {
            let opposite = match button {
                Button::Up => self.key(seat, Button::Down),
                Button::Left => self.key(seat, Button::Right),
                _ => "",
            };
            format!("{}{opposite} {}", self.key(seat, button), self.say(phrase))
        };
        self.footer(&uses.iter().map(describe).collect::<Vec<_>>().join("  ·  "));
    }

    fn pen(&mut self) -> Pen<'_> {
        Pen::new(self.frame, &self.game.font)
    }

    fn middle(&self, row: i32) -> IVec2 {
        IVec2::new(self.size.x / 2, row)
    }

    /// Draws a picture with the middle of its top edge at `place`.
    fn paste_centred(&mut self, picture: &Arc<Picture>, place: IVec2) {
        self.sprites.paste(self.frame, Cut::whole(picture), place - IVec2::X * (picture.size().x / 2));
    }

    fn panel(&mut self, corner: IVec2, size: IVec2) {
        self.frame.tint(corner, size, ink::BLACK, 208);
        self.frame.outline(corner, size, ink::DARK);
    }

    /// On for about half of each second, unless flashes are off.
    fn blink(&self) -> bool {
        self.arcade.clock() % 56 < 36 || !self.arcade.settings().flashes
    }

    /// The label of the key or pad button that a seat has bound to `button`.
    fn key(&self, seat: usize, button: Button) -> &str {
        self.arcade.devices().label(self.arcade.devices().layout_of(seat), button)
    }

    fn draw_backdrop(&mut self) {
        let (screens, screen) = (&self.game.campaign.screens, self.arcade.screen());
        let own = match screen {
            Screen::Title => screens.title.as_ref(),
            Screen::Run(Phase::Shop(_)) => screens.shop.as_ref(),
            _ => None,
        };
        match (self.arcade.world(), own, &screens.menu) {
            (Some(world), ..) if matches!(screen, Screen::PLAY | Screen::Demo) => {
                let dark = FADE_TICKS.saturating_sub(world.tick()) * 255 / FADE_TICKS;
                if dark > 0 {
                    self.frame.tint(IVec2::ZERO, self.size, ink::BLACK, dark as u8);
                }
            }
            (Some(_), ..) => self.frame.tint(IVec2::ZERO, self.size, ink::BLACK, 150),
            (None, Some(picture), _) => {
                self.paste_centred(picture, self.middle((self.size.y - picture.size().y) / 2))
            }
            (None, None, Some(tile)) => {
                for y in (0..self.size.y).step_by(tile.size().y as usize) {
                    for x in (0..self.size.x).step_by(tile.size().x as usize) {
                        self.sprites.paste(self.frame, Cut::whole(tile), IVec2::new(x, y));
                    }
                }
            }
            (None, None, None) => {}
        }
    }

    fn draw_hints(&mut self) {
        let Some(world) = self.arcade.world() else { return };
        let is_playing = world.outcome() == Outcome::Playing && world.players()[0].status != Status::Absent;
        let (staging, is_new) =
            (world.staging(), world.tick() < HINT_TICKS && world.setup().arrival.is_none());
        let (go_on, skip) = ((Button::Jump, "go on"), (Button::Kick, "skip"));
        match &staging.dialogue {
            _ if staging.is_skipping => {}
            Some(dialogue) if !dialogue.lines.is_empty() => self.draw_keys(
                dialogue.seat.unwrap_or_default().into(),
                &[(Button::Up, "move"), (Button::Jump, "choose")],
            ),
            Some(_) => self.draw_keys(0, &[go_on, skip][..1 + usize::from(staging.can_skip())]),
            None if staging.can_skip() => self.draw_keys(0, &[skip]),
            None if is_playing && is_new && world.drill().is_none() && staging.cutscene.is_none() => {
                self.draw_keys(0, &HINTS)
            }
            None => {}
        }
    }

    fn draw_demo(&mut self) {
        if self.blink() {
            let (place, text) = (self.middle(self.size.y - 40), self.say("PRESS START"));
            self.pen().heading().write(place, text);
        }
    }

    /// Writes along the bottom of the screen.
    fn footer(&mut self, text: &str) {
        let lines = self.game.font.wrap(text, self.size.x - 12);
        let place = self.middle(self.size.y - 2 - lines.len() as i32 * self.game.font.line_height);
        self.pen().colour(ink::GREY).centred().write_lines(place, &lines);
    }

    fn draw_notice(&mut self) {
        let Some(text) = self.arcade.notice() else { return };
        let lines = self.game.font.wrap(text, self.size.x - 16);
        let height = lines.len() as i32 * self.game.font.line_height + 6;
        self.panel(IVec2::splat(2), IVec2::new(self.size.x - 4, height));
        self.pen().colour(ink::GOLD).write_lines(IVec2::new(8, 4), &lines);
    }
}

/// The move that player 1 is making.
fn move_under_way(world: &World) -> Option<&Move> {
    let hero = world.hero(0)?;
    let State::Acting(act) = hero.state else { return None };
    Some(world.kind_of(hero).get(act.id))
}
