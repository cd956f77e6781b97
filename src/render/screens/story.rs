//! Story cards.

use glam::IVec2;

use super::ScreenPainter;
use crate::input::Button;
use crate::render::ink;
use crate::run::Run;

impl ScreenPainter<'_> {
    pub(super) fn draw_card(&mut self) {
        let Some((card, typed)) = self.arcade.run().and_then(Run::card) else { return };
        let (width, mut row) = ((self.size.x - 32).min(300), self.size.y / 3);
        if let Some(picture) = &card.picture {
            let (top, size) = (self.middle(14), picture.size());
            self.frame.fill(top - IVec2::new(size.x / 2 + 2, 2), size + 4, ink::GREY);
            self.frame.fill(top - IVec2::new(size.x / 2 + 1, 1), size + 2, ink::BLACK);
            self.paste_centred(picture, top);
            row = top.y + size.y + 12;
        }
        let lines = self.game.font.wrap(&card.text, width);
        let place = self.middle(row) - IVec2::X * (width / 2);
        self.pen().type_lines(place, &lines, typed);
        self.draw_keys(0, &[(Button::Jump, "go on"), (Button::Kick, "skip")]);
    }
}
