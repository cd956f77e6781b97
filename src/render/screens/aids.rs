//! What is drawn over a stage for makers and learners: inputs, frame data, and faults in files.

use glam::IVec2;

use super::ScreenPainter;
use crate::content::Move;
use crate::input::{Button, Buttons};
use crate::render::ink;

const HISTORY_LINES: usize = 10;
const LETTERS: [(Button, char); 6] = [
    (Button::Jump, 'J'),
    (Button::Punch, 'P'),
    (Button::Kick, 'K'),
    (Button::Block, 'B'),
    (Button::Special, 'S'),
    (Button::Run, 'R'),
];

impl ScreenPainter<'_> {
    /// `last_move` is the name of the last move that player 1 made.
    pub(super) fn draw_aids(&mut self, last_move: &str) {
        let (aids, Some(world)) = (self.arcade.aids(), self.arcade.world()) else { return };
        if world.drill().is_some() {
            self.draw_history();
            let kind = world
                .stage()
                .library
                .kind(world.hero(0).map_or(world.players()[0].stats.hero, |hero| hero.kind));
            if let Some(id) = kind.find_move(last_move) {
                self.draw_frame_data(kind.get(id));
            }
        }
        let corner = IVec2::new(self.size.x - 4, 22);
        if aids.rewinding {
            self.pen().colour(ink::BLUE).right().write(corner, "◀◀");
        } else if aids.stepping {
            let (back, forward) = (self.key(0, Button::Rewind), self.key(0, Button::Run));
            let keys = format!("{back} ◀  {}  ▶ {forward}", world.tick());
            self.pen().colour(ink::BLUE).right().write(corner, &keys);
        }
    }

    /// What player 1 has held, the latest first, with for how many ticks.
    fn draw_history(&mut self) {
        let mut stretches: Vec<(Buttons, u32)> = Vec::new();
        for [held, ..] in self.arcade.timeline().recent_inputs() {
            let full = stretches.len() == HISTORY_LINES;
            match stretches.last_mut() {
                Some((same, ticks)) if *same == held => *ticks += 1,
                _ if full => break,
                _ => stretches.push((held, 1)),
            }
        }
        for (line, (held, ticks)) in (0..).zip(stretches) {
            let (heading, place) = (held.heading(), IVec2::new(18, 48 + line * 10));
            let arrows =
                [["←", "", "→"][(heading.x + 1) as usize], ["↑", "", "↓"][(heading.y + 1) as usize]].concat();
            let letters = LETTERS.iter().filter(|(button, _)| held.has(*button)).map(|(_, letter)| letter);
            self.pen().colour(ink::GREY).right().write(place, &ticks.min(99).to_string());
            self.pen().write(place + IVec2::X * 3, &(arrows + &String::from_iter(letters)));
        }
    }

    fn draw_frame_data(&mut self, known: &Move) {
        let [start_up, active, recovery] = known.timing();
        let advantage = known.advantage().map(|(hit, block)| {
            format!("  hit {}  block {block:+}", hit.map_or("down".to_owned(), |ticks| format!("{ticks:+}")))
        });
        let name = self.game.phrases.name_move(&known.name);
        let advantage = advantage.unwrap_or_default();
        let text = format!("{name}: start-up {start_up}  active {active}  recovery {recovery}{advantage}");
        let lines = self.game.font.wrap(&text, self.size.x - 12);
        let strip = self.size.with_y(lines.len() as i32 * self.game.font.line_height + 2);
        let top = self.size.y - strip.y;
        self.frame.tint(IVec2::Y * top, strip, ink::BLACK, 190);
        self.pen().centred().write_lines(IVec2::new(strip.x / 2, top), &lines);
    }

    pub(super) fn draw_faults(&mut self) {
        let text: Vec<_> = self.arcade.faults().take(3).map(|fault| fault.summary()).collect();
        if text.is_empty() {
            return;
        }
        let font = &self.game.font;
        let lines: Vec<_> =
            text.iter().flat_map(|fault| font.wrap(fault, self.size.x - 16)).take(8).collect();
        let size = IVec2::new(self.size.x - 4, lines.len() as i32 * font.line_height + 6);
        let corner = IVec2::new(2, self.size.y - size.y - 2);
        self.panel(corner, size);
        self.frame.outline(corner, size, ink::RED);
        self.pen().write_lines(corner + IVec2::new(6, 2), &lines);
    }
}
