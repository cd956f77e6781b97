//! What rules put over a stage: fades, a cutscene's bars, and dialogue.

use glam::IVec2;

use super::{Cut, Scene, ink};
use crate::sim::Dialogue;

/// The height of a cutscene's bars, which slide in at a pixel a tick.
const BAR: i32 = 14;
/// Between the box and the view's sides, and between it and what is in it.
const MARGIN: i32 = 8;
const PADDING: i32 = 5;
/// A portrait no taller than this is drawn at twice its size.
const SMALL_PORTRAIT: i32 = 24;

impl Scene<'_> {
    /// A cutscene that is being skipped is not seen.
    pub(super) fn draw_fade(&mut self) {
        let (staging, size) = (self.world.staging(), self.frame.size());
        match (staging.fade.share_at(self.world.clock()) * 255.0) as u8 {
            _ if staging.is_skipping => self.frame.fill(IVec2::ZERO, size, ink::BLACK),
            0 => {}
            opacity => self.frame.tint(IVec2::ZERO, size, staging.fade.colour, opacity),
        }
    }

    pub(super) fn draw_cutscene_bars(&mut self, ticks: u32) {
        let bar = self.frame.size().with_y(ticks.min(BAR as u32) as i32);
        self.frame.fill(IVec2::ZERO, bar, ink::BLACK);
        self.frame.fill(IVec2::Y * (self.frame.size().y - bar.y), bar, ink::BLACK);
    }

    /// It hangs from a row, so that it leaves those who stand on the floor in sight.
    pub(super) fn draw_dialogue(&mut self, dialogue: &Dialogue, top: i32) {
        let (font, library) = (&self.stage.game.font, &self.stage.library);
        let face = dialogue.speaker.and_then(|(kind, costume)| {
            let (kind, portrait) =
                (library.kind(kind), library.kind(kind).look.sheet.as_ref()?.portrait.as_ref()?);
            let scale = if portrait.size().y <= SMALL_PORTRAIT { 2 } else { 1 };
            Some((
                Cut::whole(portrait).recoloured(kind, costume).scaled(scale as f32),
                portrait.size() * scale,
            ))
        });
        let (corner, width) = (IVec2::new(MARGIN, top), self.frame.size().x - 2 * MARGIN);
        let indent = PADDING + face.map_or(2, |(_, size)| size.x + PADDING + 2);
        let about = dialogue
            .lines
            .get(dialogue.cursor)
            .and_then(|line| line.about.as_deref())
            .filter(|_| dialogue.is_typed());
        let (text, about) = (
            font.wrap(&dialogue.text, width - indent - PADDING),
            about.map(|it| font.wrap(it, width - indent - PADDING)),
        );
        let name_rows = i32::from(!dialogue.name.is_empty());
        let has_about = dialogue.lines.iter().any(|line| line.about.is_some());
        let rows = name_rows
            + text.len() as i32
            + about.as_ref().map_or(has_about.into(), |about| about.len() as i32);
        let height = (rows * font.line_height).max(face.map_or(0, |(_, size)| size.y)) + 2 * PADDING;
        self.draw_box_for_words(corner, IVec2::new(width, height));
        if let Some((face, size)) = face {
            self.frame.fill(corner + PADDING - 1, size + 2, ink::DARK);
            self.sprites.paste(self.frame, face, corner + PADDING);
        }
        let row = |number: i32| corner + IVec2::new(indent, PADDING - 1 + number * font.line_height);
        self.pen().colour(ink::GOLD).write(row(0), &dialogue.name);
        self.pen().type_lines(row(name_rows), &text, dialogue.typed());
        self.pen()
            .colour(ink::BLUE)
            .write_lines(row(name_rows + text.len() as i32), &about.unwrap_or_default());
        let end = corner + IVec2::new(width, height);
        match dialogue.lines.is_empty() {
            _ if !dialogue.is_typed() => {}
            true => {
                self.pen().colour(ink::GOLD).right().write(end - IVec2::new(4, font.line_height + 2), "▶")
            }
            false => self.draw_choices(dialogue, end + IVec2::Y * 2),
        }
    }

    /// They hang to the left of a corner, and scroll if there are too many.
    fn draw_choices(&mut self, Dialogue { lines, cursor, .. }: &Dialogue, corner: IVec2) {
        let font = &self.stage.game.font;
        let prices: Vec<_> = lines
            .iter()
            .map(|line| line.price.map(|price| format!("  ${price}")).unwrap_or_default())
            .collect();
        let widest =
            lines.iter().zip(&prices).map(|(line, price)| font.width(&line.text) + font.width(price)).max();
        let width = (widest.unwrap_or_default() + 4 * PADDING).min(corner.x - MARGIN);
        let shown = (((self.frame.size().y - BAR - corner.y - PADDING) / font.line_height).max(1) as usize)
            .min(lines.len());
        let (first, corner) =
            (cursor.saturating_sub(shown / 2).min(lines.len() - shown), corner - IVec2::X * width);
        self.draw_box_for_words(corner, IVec2::new(width, shown as i32 * font.line_height + PADDING + 1));
        for (row, number) in (0..).zip(first..first + shown) {
            let (line, left) = (&lines[number], corner + IVec2::new(3 * PADDING, 2 + row * font.line_height));
            let colour = if !line.is_affordable {
                ink::DIM
            } else if number == *cursor {
                ink::GOLD
            } else {
                ink::WHITE
            };
            let is_cut =
                (number == first && first > 0, number + 1 == first + shown && number + 1 < lines.len());
            let sign = if number == *cursor {
                "▶"
            } else if is_cut.0 {
                "↑"
            } else if is_cut.1 {
                "↓"
            } else {
                ""
            };
            self.pen().colour(ink::GOLD).write(left - IVec2::X * 10, sign);
            self.pen()
                .colour(colour)
                .write(left, font.fit(&line.text, width - 4 * PADDING - font.width(&prices[number])));
            self.pen().colour(colour).right().write(left + IVec2::X * (width - 4 * PADDING), &prices[number]);
        }
    }

    fn draw_box_for_words(&mut self, corner: IVec2, size: IVec2) {
        self.frame.tint(corner, size, ink::BLACK, 232);
        self.frame.outline(corner, size, ink::GREY);
    }
}
