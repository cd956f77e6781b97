//! The screen on which players join and choose their heroes.

use glam::IVec2;

use super::ScreenPainter;
use crate::content::{Kind, Pose};
use crate::game::{Layout, Pick};
use crate::input::{Button, MAX_PLAYERS};
use crate::render::{Cut, bar, ink};

const TOP: i32 = 28;
const KEYS: [(Button, &str); 3] =
    [(Button::Left, "change"), (Button::Jump, "choose"), (Button::Kick, "leave")];
type Measure = fn(&Kind) -> f32;
const STATS: [(&str, Measure); 3] = [
    ("Life", |kind| kind.health.into()),
    ("Power", |kind| kind.power),
    ("Speed", |kind| kind.gait.map_or(0.0, |gait| gait.walk.x)),
];

impl ScreenPainter<'_> {
    pub(super) fn draw_heroes(&mut self) {
        self.draw_heading(self.say("CHOOSE A HERO"), 0);
        let picks = self.arcade.picks();
        let size = IVec2::new(self.size.x / MAX_PLAYERS as i32 - 4, self.size.y - TOP - 32);
        for (seat, pick) in picks.iter().enumerate() {
            let corner = IVec2::new(seat as i32 * (size.x + 4) + 2, TOP);
            self.panel(corner, size);
            match pick {
                Some(pick) => self.draw_pick(seat, *pick, corner, size),
                None => self.draw_join_prompt(seat, corner + size / 2, size.x - 4),
            }
        }
        let choosing = |seat: usize| Some((seat, picks[seat].filter(|pick| !pick.ready)?));
        if let Some((seat, pick)) = (0..picks.len()).find_map(choosing) {
            let about = &self.game.library.kind(self.game.heroes[pick.hero]).about;
            let place = self.middle(self.size.y - 29);
            self.pen().centred().write(place, about);
            self.draw_keys(seat, &KEYS);
        }
    }

    fn draw_pick(&mut self, seat: usize, pick: Pick, corner: IVec2, size: IVec2) {
        let kind_of = |hero| self.game.library.kind(hero);
        let (kind, top) = (kind_of(self.game.heroes[pick.hero]), corner + IVec2::X * (size.x / 2));
        self.frame.outline(corner, size, ink::SEATS[seat]);
        let title =
            if pick.ready { format!("{} ✓", kind.title) } else { format!("◀ {} ▶", kind.title) };
        self.pen().colour(ink::SEATS[seat]).centred().write(top + IVec2::Y * 2, &title);
        let pose = kind.look.pose(if pick.ready { Pose::Win } else { Pose::Idle });
        if let Some((sheet, pose)) = kind.look.sheet.as_ref().zip(pose) {
            let costume =
                self.arcade.picks()[..seat].iter().flatten().filter(|other| other.hero == pick.hero).count();
            let cut =
                Cut::cell(sheet, pose.cells[pose.step_at(self.arcade.clock())]).recoloured(kind, costume);
            self.frame.tint(corner + IVec2::new(1, 16), IVec2::new(size.x - 2, 62), ink::SEATS[seat], 56);
            self.sprites.paste(self.frame, cut, top + IVec2::Y * 73);
        }
        for (line, (name, measure)) in (0..).zip(STATS) {
            let best =
                self.game.heroes.iter().map(|&hero| measure(kind_of(hero))).fold(f32::EPSILON, f32::max);
            let (left, name) = (corner + IVec2::new(4, 78 + line * 10), self.say(name));
            self.pen().colour(ink::GREY).write(left, name);
            let extent = IVec2::new((size.x - 51).max(4), 3);
            bar(self.frame, left + IVec2::new(42, 5), extent, measure(kind) / best, ink::SEATS[seat]);
        }
        for (line, button) in (0..).zip([Button::Jump, Button::Punch, Button::Kick, Button::Block]) {
            let (left, key) = (corner + IVec2::new(4, 111 + line * 10), self.key(seat, button).to_owned());
            let name = self.game.phrases.fill(&format!("{button:?}"), &[]);
            self.pen().write(left, &name);
            self.pen().colour(ink::GOLD).right().write(left + IVec2::X * (size.x - 7), &key);
        }
    }

    /// Names the start button of the first layout that nobody has.
    fn draw_join_prompt(&mut self, seat: usize, centre: IVec2, width: i32) {
        let devices = self.arcade.devices();
        let taken = || (0..MAX_PLAYERS).filter_map(|seat| devices.device_of(seat));
        let is_free = |layout: &Layout| taken().all(|device| device.layout() != *layout);
        let is_next = self.arcade.picks()[..seat].iter().all(Option::is_some);
        let layout = Layout::ALL.into_iter().find(is_free).filter(|_| is_next).unwrap_or(Layout::Pad);
        let key = if layout == Layout::Pad {
            self.say("on a pad").to_owned()
        } else {
            self.game.phrases.fill("or {}", &[&devices.label(layout, Button::Start)])
        };
        let (name, press) = (format!("{}P", seat + 1), self.say("Press start"));
        let colour = if is_next && self.blink() { ink::WHITE } else { ink::DIM };
        let lines = [&name, press, &key].map(|line| self.game.font.wrap(line, width)).concat();
        self.pen().colour(colour).centred().write_lines(centre - IVec2::Y * 20, &lines);
    }
}
