//! Screens that are lists to choose from.

use glam::IVec2;

use super::ScreenPainter;
use crate::game::{Page, Screen};
use crate::input::Button;
use crate::render::{bar, ink};

/// The room between a list's lines and its panel's sides, which holds the cursor.
const GUTTER: i32 = 14;
const KEYS: [(Button, &str); 3] = [(Button::Up, "move"), (Button::Jump, "choose"), (Button::Kick, "back")];

impl ScreenPainter<'_> {
    pub(super) fn draw_title(&mut self) {
        match &self.game.campaign.screens.logo {
            Some(logo) => self.paste_centred(logo, self.middle(8)),
            None => self.draw_heading(&self.game.title, 40),
        }
        let Some(page) = self.arcade.page() else { return };
        let height = self.height_of(&page);
        self.draw_list(&page, self.middle(self.size.y - 18 - height), height);
        self.draw_keys(0, &KEYS[..2]);
    }

    pub(super) fn draw_menu(&mut self) {
        let Some(page) = self.arcade.page() else { return };
        let height = self.height_of(&page).min(self.size.y - 42);
        let top = ((self.size.y - height) / 2).max(27);
        self.draw_heading(&page.heading, top - 28);
        self.draw_list(&page, self.middle(top), height);
        match page.rows[page.cursor].about.as_str() {
            "" if matches!(self.arcade.screen(), Screen::Run(_)) => self.draw_keys(0, &KEYS[..2]),
            "" => self.draw_keys(0, &KEYS),
            about => self.footer(about),
        }
    }

    /// A question, with what a yes would do between it and the answers.
    pub(super) fn draw_question(&mut self) {
        let Some(page) = self.arcade.page() else { return };
        let about = self.game.font.wrap(&page.rows[page.cursor].about, self.size.x - 4 * GUTTER);
        let (said, height) = (about.len() as i32 * self.game.font.line_height + 8, self.height_of(&page));
        let top = self.middle((self.size.y - said - height) / 2);
        self.draw_heading(&page.heading, top.y - 28);
        self.pen().centred().write_lines(top, &about);
        self.draw_list(&page, top + IVec2::Y * said, height);
        self.draw_keys(0, &KEYS);
    }

    /// Draws a table's heading, and its few choices at the bottom.
    pub(super) fn draw_table_chrome(&mut self) {
        let Some(page) = self.arcade.page() else { return };
        let height = self.height_of(&page);
        self.draw_heading(&page.heading, 2);
        self.draw_list(&page, self.middle(self.size.y - 4 - height), height);
    }

    pub(super) fn draw_shop(&mut self, seat: usize) {
        let Some((page, stats)) = self.arcade.page().zip(self.arcade.stats(seat)) else { return };
        let kind = self.game.library.kind(stats.hero);
        // A shop's picture has its keeper on the left.
        let has_picture = self.game.campaign.screens.shop.is_some();
        let from_right = if has_picture { (self.size.x * 3 / 10).max(96) } else { self.size.x / 2 };
        let (centre, half) = (self.size.x - from_right, 84);
        let full = stats.full_health(&self.game.library);
        let health = full.saturating_sub(stats.wounds);
        let player = format!("{}P {}  ♥{}", seat + 1, kind.title, stats.lives);
        self.pen().colour(ink::SEATS[seat]).write(IVec2::new(centre - half, 8), &player);
        let coins = format!("${}", stats.coins);
        self.pen().colour(ink::GOLD).right().write(IVec2::new(centre + half, 8), &coins);
        let share = f32::from(health) / f32::from(full);
        bar(self.frame, IVec2::new(centre - half, 25), IVec2::new(2 * half - 56, 5), share, ink::GOLD);
        self.pen().right().write(IVec2::new(centre + half, 21), &format!("{health}/{full}"));
        let height = self.height_of(&page).min(self.size.y - 90);
        self.draw_list(&page, IVec2::new(centre, 40), height);
        let about = self.game.font.wrap(&page.rows[page.cursor].about, 2 * half + 16);
        self.pen().centred().write_lines(IVec2::new(centre, 48 + height), &about);
        self.draw_keys(seat, &KEYS[..2]);
    }

    pub(super) fn draw_heading(&mut self, text: &str, row: i32) {
        let place = self.middle(row);
        self.pen().heading().colour(ink::GOLD).write(place, text);
    }

    fn height_of(&self, page: &Page) -> i32 {
        page.rows.len() as i32 * self.game.font.line_height + 6
    }

    /// Draws a list in a panel that hangs from `top`. If it is too long for `height`, it scrolls.
    fn draw_list(&mut self, page: &Page, top: IVec2, height: i32) {
        let font = &self.game.font;
        let has_values = page.rows.iter().any(|row| !row.value.is_empty());
        let widest = page.rows.iter().map(|row| font.width(&row.label)).max().unwrap_or_default();
        let width = if has_values { (widest + 72).max(150) } else { widest.max(0) } + 2 * GUTTER;
        let corner = top - IVec2::X * (width / 2);
        self.panel(corner, IVec2::new(width, height));
        let shown = ((height - 6) / font.line_height).max(1) as usize;
        let first = page.cursor.saturating_sub(shown / 2).min(page.rows.len().saturating_sub(shown));
        for (line, (number, row)) in (0..).zip(page.rows.iter().enumerate().skip(first).take(shown)) {
            let left = corner + IVec2::new(GUTTER, 2 + line * font.line_height);
            let colour = match (row.enabled, number == page.cursor) {
                (false, _) => ink::DIM,
                (true, true) => ink::GOLD,
                (true, false) => ink::WHITE,
            };
            if number == page.cursor {
                self.pen().colour(ink::GOLD).write(left - IVec2::X * 9, "▶");
            }
            self.pen().colour(colour).write(left, &row.label);
            self.pen().colour(colour).right().write(left + IVec2::X * (width - 2 * GUTTER), &row.value);
        }
    }
}
