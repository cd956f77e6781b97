//! Screens that are tables: results, scores and moves, and the initials that go on the scores.

use glam::IVec2;

use super::ScreenPainter;
use crate::content::{Colour, InputSequence, Kind, Move, Near, Situation};
use crate::game::Scores;
use crate::input::{Button, Buttons, MAX_PLAYERS};
use crate::render::ink;
use crate::sim::TICK_RATE;

const TOP: i32 = 30;

impl ScreenPainter<'_> {
    pub(super) fn draw_results(&mut self) {
        self.draw_table_chrome();
        let heads = ["", "Beaten", "Coins", "Bonus", "Score"].map(|head| self.say(head).to_owned());
        let line = |seat: usize| {
            let tally = self.arcade.run()?.tally(seat)?;
            let title = &self.arcade.world()?.stage().library.kind(tally.stats.hero).title;
            let numbers = [tally.knockouts, tally.stats.coins, tally.bonus, tally.stats.score];
            let [beaten, coins, bonus, score] = numbers.map(|number| number.to_string());
            Some((ink::SEATS[seat], [title.clone(), beaten, coins, bonus, score]))
        };
        let lines: Vec<_> =
            [(ink::GREY, heads)].into_iter().chain((0..MAX_PLAYERS).filter_map(line)).collect();
        let bottom = self.draw_table(&lines, TOP + 30);
        let seconds = self.arcade.world().map_or(0, |world| world.tick() / TICK_RATE);
        let (place, time) = (self.middle(bottom + 6), self.say("Time"));
        self.pen().centred().write(place, &format!("{time}  {}:{:02}", seconds / 60, seconds % 60));
    }

    pub(super) fn draw_scores(&mut self) {
        self.draw_table_chrome();
        let stages = self.game.campaign.chapters.len();
        let line = |rank: usize| match self.arcade.scores().best.get(rank) {
            Some(score) => {
                let stage =
                    if score.cleared >= stages { "★".to_owned() } else { (score.cleared + 1).to_string() };
                let (name, points) = (format!("{} {}", rank + 1, score.name), score.score.to_string());
                let cells = [name, score.hero.clone(), score.difficulty.clone(), stage, points];
                (if rank == 0 { ink::GOLD } else { ink::WHITE }, cells)
            }
            None => (ink::DIM, [&format!("{} ...", rank + 1), "", "", "", "0"].map(str::to_owned)),
        };
        let heads = ["", "Hero", "Level", "Stage", "Score"].map(|head| self.say(head).to_owned());
        let lines: Vec<_> = [(ink::GREY, heads)].into_iter().chain((0..Scores::LINES).map(line)).collect();
        self.draw_table(&lines, TOP + 14);
    }

    pub(super) fn draw_initials(&mut self, seat: usize) {
        self.draw_heading(self.say("A HIGH SCORE!"), 30);
        let (score, place) = (self.arcade.stats(seat).map_or(0, |stats| stats.score), self.middle(68));
        let line = self.game.phrases.fill("Player {}: {}", &[&(seat + 1), &score]);
        self.pen().colour(ink::SEATS[seat]).centred().write(place, &line);
        let (letters, cursor) = self.arcade.initials();
        for (number, letter) in letters.into_iter().enumerate() {
            let (place, chosen) = (self.middle(104) + IVec2::X * (number as i32 - 1) * 24, number == cursor);
            let colour = if chosen { ink::GOLD } else { ink::WHITE };
            self.pen().heading().colour(colour).write(place, &letter.to_string());
            if chosen {
                let arrows = ["↑", "", "", "↓"];
                self.pen().colour(ink::GOLD).centred().write_lines(place - IVec2::Y * 10, &arrows);
            }
        }
        self.draw_keys(seat, &[(Button::Up, "letter"), (Button::Jump, "next")]);
    }

    /// Lists the moves of player 1's hero, read from the kind itself.
    pub(super) fn draw_moves(&mut self) {
        let Some(world) = self.arcade.world() else { return };
        let stats = world.players()[0].stats;
        let kind = world.stage().library.kind(stats.hero);
        let is_usable =
            |id, known: &Move| !known.when.is_empty() && (!known.locked || stats.learned.contains(id));
        let known = kind.numbered_moves().filter(|&(id, known)| is_usable(id, known));
        let right = self.key(0, Button::Right);
        let basics = [
            (self.say("Run").to_lowercase(), format!("{right} {right}")),
            (self.say("Block").to_lowercase(), self.key(0, Button::Block).to_owned()),
        ];
        let moves: Vec<_> =
            basics.into_iter().chain(known.filter_map(|(_, known)| self.describe(kind, known))).collect();
        let columns = (self.size.x / 190).max(1);
        // Lines may be squeezed by a quarter. A list that is longer still turns its own pages.
        const PAGE_TICKS: u32 = 240;
        let room = self.size.y - TOP - 30;
        let fitting = (columns * (room / (self.game.font.line_height * 3 / 4).max(1)).max(1)) as usize;
        let page = (self.arcade.clock() / PAGE_TICKS) as usize % moves.len().div_ceil(fitting);
        let rows = moves.len().min(fitting).div_ceil(columns as usize) as i32;
        let width = (self.size.x - 8) / columns;
        let spacing = (room / rows).min(self.game.font.line_height + 2);
        self.panel(IVec2::new(2, TOP - 2), IVec2::new(self.size.x - 4, rows * spacing + 6));
        for (number, (name, input)) in (0..).zip(moves.iter().skip(page * fitting).take(fitting)) {
            let left = IVec2::new(9 + number / rows * width, TOP + number % rows * spacing);
            self.pen().write(left, name);
            self.pen().colour(ink::GOLD).right().write(left + IVec2::X * (width - 12), input);
        }
        self.draw_table_chrome();
    }

    /// A move's name with when it works, and its input, which ends in "…" if repeating it makes a combo.
    fn describe(&self, kind: &Kind, known: &Move) -> Option<(String, String)> {
        let InputSequence { lead_in, last } = known.inputs.first()?;
        let chord = |step: &Buttons| {
            let keys =
                Button::ALL.into_iter().filter(|&button| step.has(button)).map(|button| self.key(0, button));
            keys.collect::<Vec<_>>().join("+")
        };
        let id = kind.find_move(&known.name)?;
        let chains = kind.moves.iter().any(|next| next.after.contains(id) && next.inputs == known.inputs);
        let input = lead_in.iter().chain([last]).map(chord).collect::<Vec<_>>().join(" ")
            + if chains { " …" } else { "" };
        let when = match (known.near, known.when[0]) {
            (Some(Near::Foe), _) => "a foe",
            (Some(Near::Stunned), _) => "a dazed foe",
            (Some(Near::Fallen), _) => "a fallen foe",
            (Some(Near::Item), _) => "an item",
            (_, Situation::Running) => "running",
            (_, Situation::Air) => "in the air",
            (_, Situation::Armed) => "a weapon",
            (_, Situation::Carrying) => "a crate",
            (_, Situation::Holding) => "in a grab",
            (_, Situation::Rising) => "getting up",
            (_, Situation::Standing | Situation::Stunned | Situation::Arriving | Situation::Beaten) => "",
        };
        let name = self.game.phrases.name_move(&known.name);
        Some((if when.is_empty() { name } else { format!("{name} ({})", self.say(when)) }, input))
    }

    /// Draws lines of cells, the first aligned left and the rest right, and gives the row below them.
    fn draw_table<const N: usize>(&mut self, lines: &[(Colour, [String; N])], top: i32) -> i32 {
        let (width, spacing) = ((self.size.x - 8).min(320), self.game.font.line_height + 2);
        let (corner, height) = (self.middle(top) - IVec2::X * (width / 2), lines.len() as i32 * spacing + 6);
        self.panel(corner, IVec2::new(width, height));
        for (line, (colour, cells)) in (0..).zip(lines) {
            let left = corner + IVec2::Y * (3 + line * spacing);
            self.pen().colour(*colour).write(left + IVec2::X * 8, &cells[0]);
            for (column, cell) in (1..).zip(cells).skip(1) {
                let right = left + IVec2::X * ((width - 8) * column / N as i32);
                self.pen().colour(*colour).right().write(right, cell);
            }
        }
        top + height
    }
}
