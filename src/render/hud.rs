//! Health, lives and score, the enemy's name, and the signs that lead players on.

use glam::{IVec2, Vec3};

use super::gauges::{GAUGE_PITCH, bar};
use super::{Cut, Scene, ink};
use crate::content::Effect;
use crate::content::logic::Scope;
use crate::input::MAX_PLAYERS;
use crate::sim::{Actor, Outcome, Player, Status, Team};

/// Ticks for which the last enemy that a player fought stays on the HUD.
const FOE_TICKS: u32 = 150;
/// Ticks for which the stage's name shows.
const NAME_TICKS: u32 = 150;
/// The height of a player's panel, and of their foe's name and bar beneath it.
const PANEL_HEIGHT: i32 = 31;
const FOE_HEIGHT: i32 = 16;

fn health_of(actor: &Actor) -> f32 {
    f32::from(actor.health) / f32::from(actor.full_health.max(1))
}

impl Scene<'_> {
    pub(super) fn draw_hud(&mut self) {
        let (players, staging) = (self.world.players(), self.world.staging());
        let has_players = players.iter().any(|player| player.status != Status::Absent);
        match staging.cutscene {
            Some(ticks) => self.draw_cutscene_bars(ticks),
            None if has_players => self.draw_standing(),
            None => self.draw_shared_gauges(2),
        }
        match &staging.dialogue {
            Some(dialogue) => self
                .draw_dialogue(dialogue, if staging.cutscene.is_some() { 18 } else { self.hud_height() + 2 }),
            None if has_players => self.draw_messages(),
            None => {}
        }
    }

    /// The height of the players' panels and their gauges.
    fn hud_height(&self) -> i32 {
        let variables = &self.stage.library.words.variables;
        let own =
            self.stage.gauges.iter().filter(|gauge| variables.get(gauge.variable).scope == Scope::Player);
        PANEL_HEIGHT + GAUGE_PITCH * own.count() as i32
    }

    /// How everyone stands, and where they should go.
    fn draw_standing(&mut self) {
        self.draw_body_gauges();
        self.draw_signs();
        let (width, mut last_seat) = (self.frame.size().x / MAX_PLAYERS as i32, 0);
        for (seat, player) in
            self.world.players().iter().enumerate().filter(|(_, it)| it.status != Status::Absent)
        {
            self.draw_player(seat, player, IVec2::new(seat as i32 * width + 3, 3), width - 7);
            last_seat = seat;
        }
        let is_corner_free = last_seat == 0 || (last_seat < 3 && self.stage.timer.is_none());
        self.draw_shared_gauges(if is_corner_free { 2 } else { self.hud_height() + FOE_HEIGHT });
        self.draw_boss();
    }

    fn draw_player(&mut self, seat: usize, player: &Player, corner: IVec2, width: i32) {
        let (stats, font) = (player.stats, &self.stage.game.font);
        let kind = self.stage.library.kind(stats.hero);
        let face = kind.look.sheet.as_ref().and_then(|sheet| sheet.portrait.as_ref()).filter(|_| width >= 80);
        let (hud, phrases) = (&self.stage.game.hud, &self.stage.game.phrases);
        match &hud.panel {
            Some(panel) => self.sprites.paste(self.frame, Cut::whole(panel), corner - 3),
            None => self.frame.tint(corner - 3, IVec2::new(width + 7, PANEL_HEIGHT), ink::BLACK, 150),
        }
        let mut left = corner;
        if let Some(face) = face {
            self.frame.fill(corner - 1, face.size() + 2, ink::SEATS[seat]);
            let portrait = Cut::whole(face).recoloured(kind, self.world.costume_of(seat));
            self.sprites.paste(self.frame, portrait, corner);
            left.x += face.size().x + 4;
        }
        let right = corner + IVec2::X * width;
        let lives = format!("♥{}", stats.lives);
        let name = font.fit(&kind.title, right.x - left.x - font.width(&lives) - 2);
        self.pen().colour(ink::SEATS[seat]).write(left - IVec2::Y * 3, name);
        self.pen().right().write(right + IVec2::new(1, -3), &lives);
        if player.status == Status::Out {
            let text = phrases.say(if self.world.continues() > 0 { "CONTINUE?" } else { "GAME OVER" });
            self.pen().colour(ink::GREY).write(left + IVec2::Y * 7, text);
        } else {
            let health = self.world.hero(seat).map_or(0.0, health_of);
            let colour = if health > 0.25 { hud.health } else { hud.danger };
            bar(self.frame, left + IVec2::Y * 10, IVec2::new(right.x - left.x, 5), health, colour);
        }
        self.pen().write(corner + IVec2::Y * 16, &format!("{:06}", stats.score));
        self.pen().colour(ink::GOLD).right().write(right + IVec2::new(1, 16), &format!("${}", stats.coins));
        let corner = corner + IVec2::Y * self.draw_player_gauges(seat, corner + IVec2::Y * 27, width);

        let recent = player.foe.filter(|&(_, tick)| self.world.tick().wrapping_sub(tick) < FOE_TICKS);
        let foe = recent.and_then(|(id, _)| self.world.actor(id));
        if let Some(foe) = foe.filter(|foe| !self.world.kind_of(foe).boss) {
            let title = font.fit(&self.stage.library.kind(foe.rider().unwrap_or(foe.kind)).title, width);
            self.pen().colour(ink::GREY).write(corner + IVec2::Y * 27, title);
            let size = IVec2::new(width * 2 / 3, 3);
            bar(self.frame, corner + IVec2::new(1, 39), size, health_of(foe), hud.danger);
        }
    }

    /// A boss who vanishes in the middle of a fight keeps their bar.
    fn is_yet_to_appear(&self, boss: &Actor) -> bool {
        boss.is_hidden() && boss.health == boss.full_health
    }

    fn draw_boss(&mut self) {
        let is_boss = |actor: &&Actor| {
            self.world.kind_of(actor).boss
                && actor.health > 0
                && actor.team != Team::Players
                && !self.is_yet_to_appear(actor)
                && actor.seat().is_none()
        };
        let Some(boss) = self.world.actors().iter().find(is_boss) else { return };
        let (size, title) = (self.frame.size(), &self.world.kind_of(boss).title);
        let corner = IVec2::new(size.x / 4, size.y - 8);
        self.pen().write(corner - IVec2::Y * 12, title);
        bar(self.frame, corner, IVec2::new(size.x / 2, 5), health_of(boss), self.stage.game.hud.danger);
    }

    fn draw_messages(&mut self) {
        let (size, font, tick) = (self.frame.size(), &self.stage.game.font, self.world.tick());
        let middle = IVec2::X * (size.x / 2);
        if let Some(seconds) = self.world.seconds_left().filter(|_| self.world.staging().cutscene.is_none()) {
            let colour = if seconds <= 10 { ink::RED } else { ink::WHITE };
            let last_seat = self.world.players().iter().rposition(|player| player.status != Status::Absent);
            let place = match last_seat {
                Some(0) => middle,
                Some(1 | 2) => IVec2::X * (size.x - 24),
                _ => middle + IVec2::Y * 28,
            };
            self.pen().heading().colour(colour).write(place, &seconds.to_string());
        }
        let headline = match self.world.outcome() {
            Outcome::Cleared if self.world.staging().ending.is_none() => {
                self.stage.game.phrases.say("STAGE CLEAR")
            }
            Outcome::Playing if tick < NAME_TICKS => &self.stage.name,
            Outcome::Playing | Outcome::GameOver | Outcome::Cleared => "",
        };
        let lines = font.wrap(headline, size.x / 2 - 8);
        self.pen().heading().colour(ink::GOLD).write_lines(middle + IVec2::Y * 44, &lines);
        if let Some(text) = self.effects.caption(tick) {
            let lines = font.wrap(text, size.x - 32);
            let width = lines.iter().map(|line| font.width(line)).max().unwrap_or_default();
            let backing = IVec2::new(width + 12, lines.len() as i32 * font.line_height + 5);
            let top = middle + IVec2::Y * if headline.is_empty() { 52 } else { 74 };
            self.frame.tint(top - IVec2::new(width / 2 + 6, 2), backing, ink::BLACK, 200);
            self.pen().centred().write_lines(top, &lines);
        }
    }

    fn draw_signs(&mut self) {
        let (world, size) = (self.world, self.frame.size());
        for (seat, hero) in (0..MAX_PLAYERS).filter_map(|seat| Some((seat, world.hero(seat)?))) {
            if let Some((button, words)) =
                world.staging().prompts[seat].as_ref().filter(|_| world.staging().dialogue.is_none())
            {
                let arrow = ["←", "→", "↑", "↓"].get(*button as usize).map(|&arrow| arrow.to_owned());
                let name = || format!("{}:", self.stage.game.phrases.say(&format!("{button:?}")));
                let text = format!("{} {words}", arrow.unwrap_or_else(name));
                let (at, half) = (
                    self.project(hero.body.position + Vec3::Z * (hero.body.physique.size.z + 22.0)),
                    self.stage.game.font.width(&text) / 2 + 2,
                );
                self.pen()
                    .colour(ink::SEATS[seat])
                    .centred()
                    .write(at.with_x(at.x.min(size.x - half).max(half)), &text);
            }
            if world.players()[seat].out_of_sight > 0 {
                let at = self.project(hero.body.position);
                let (row, arrow) = if at.y < 0 { (46, '↑') } else { (size.y - 14, '↓') };
                let text = format!("{}P{arrow}", seat + 1);
                self.pen().colour(ink::SEATS[seat]).centred().write(at.with_y(row), &text);
            }
        }
        let is_free = world.outcome() == Outcome::Playing && world.staging().dialogue.is_none();
        let Some(goal) = world.objective().filter(|_| is_free) else { return };
        let floor = self.stage.terrain.shown_at(goal.centre().truncate().as_ivec2()).map_or(0.0, f32::from);
        let spot = Vec3::new(goal.centre().x, goal.centre().y, floor.clamp(goal.min.z, goal.max.z));
        let at = self.project(spot);
        let is_exit = self.stage.exit == Some(goal);
        if let Some(exit) = self.sign(Effect::Exit).filter(|_| is_exit) {
            let near_edge = (-16..size.x + 16).contains(&at.x);
            let x = if near_edge { at.x.clamp(18, size.x - 18) } else { at.x };
            self.sprites.paste(self.frame, exit, IVec2::new(x, at.y - 48));
        }
        if let Some(way) = self.effects.go_direction.filter(|_| !(is_exit && world.camera().shows(spot))) {
            self.draw_go(way);
        }
    }

    fn draw_go(&mut self, way: Vec3) {
        let (size, rise) = (self.frame.size(), way.z - way.y);
        let (place, text) = match self.sign(Effect::Go) {
            _ if rise.abs() > way.x.abs() => {
                (IVec2::new(size.x / 2, 28), if rise > 0.0 { "{} ↑" } else { "{} ↓" })
            }
            _ if way.x < 0.0 => (IVec2::new(36, 60), "← {}"),
            Some(sign) => return self.sprites.paste(self.frame, sign, IVec2::new(size.x - 34, 72)),
            None => (IVec2::new(size.x - 36, 60), "{} →"),
        };
        let text = text.replace("{}", self.stage.game.phrases.say("GO"));
        let bob = IVec2::Y * (self.world.tick() / 14 % 2) as i32 * 2;
        self.pen().heading().colour(ink::GOLD).write(place + bob, &text);
    }
}
