//! Shows a move being made beside a dummy, over and over, with its frame data.

use std::sync::Arc;

use egui::{Color32, Rect, Slider, TextureHandle, Ui};
use glam::IVec2;

use crate::app::editor::project::Project;
use crate::app::editor::textures::upload;
use crate::app::editor::theme::{WHOLE, crisp, icon, icon_button, named, to_glam};
use crate::content::{Game, KindId, Move, MoveId};
use crate::editor::kind::Rehearsal;
use crate::input::TICK_RATE;
use crate::render::{Frame, Options, Renderer};
use crate::sim::Stance;

/// The room under the picture, in points.
const CONTROLS: f32 = 132.0;

#[derive(Default)]
pub(super) struct Sparring {
    pub is_paused: bool,
    is_slow: bool,
    stance: Stance,
    /// In ticks.
    time: f32,
    rehearsal: Option<Rehearsal>,
    /// What that is of.
    rehearsed: Option<(Arc<Game>, MoveId, Stance)>,
    renderer: Renderer,
    /// The tick that the renderer last took in.
    observed: usize,
    frame: Frame,
    texture: Option<TextureHandle>,
}

impl Sparring {
    /// Rehearses the move afresh if anything has changed, moves on in time, and gives the frame that then shows.
    pub fn prepare(&mut self, ui: &Ui, project: &Project, kind: KindId, id: MoveId) -> Option<usize> {
        let game = project.workspace.game();
        let is_current = |(known, old, stance): &(Arc<Game>, _, _)| {
            Arc::ptr_eq(known, game) && (*old, *stance) == (id, self.stance)
        };
        if !self.rehearsed.as_ref().is_some_and(is_current) {
            self.rehearsal = project
                .workspace
                .faults()
                .is_empty()
                .then(|| Rehearsal::of(game, kind, id, self.stance))
                .flatten();
            self.rehearsed = Some((game.clone(), id, self.stance));
        }
        let rehearsal = self.rehearsal.as_ref()?;
        if !self.is_paused {
            self.time += ui.input(|input| input.unstable_dt).min(0.1)
                * TICK_RATE as f32
                * if self.is_slow { 0.25 } else { 1.0 };
            ui.request_repaint_after_secs(1.0 / TICK_RATE as f32);
        }
        self.time %= rehearsal.worlds.len() as f32;
        rehearsal.frame_at(self.time as usize)
    }

    pub fn show(&mut self, ui: &mut Ui, known: &Move) {
        let (_, room) = ui
            .allocate_space(ui.available_size() - egui::vec2(0.0, CONTROLS.min(ui.available_height() - 1.0)));
        self.paint(ui, room);
        let Some(rehearsal) = &self.rehearsal else {
            ui.weak("A move is played here when its kind is a fighter, and the game has no errors.");
            return;
        };
        ui.horizontal(|ui| {
            self.is_paused ^=
                icon_button(ui, if self.is_paused { icon::PLAY } else { icon::PAUSE }, "Play or pause")
                    .clicked();
            ui.toggle_value(&mut self.is_slow, "Slow");
            ui.spacing_mut().slider_width = ui.available_width();
            let last = (rehearsal.worlds.len() - 1) as f32;
            let bar = Slider::new(&mut self.time, 0.0..=last)
                .show_value(false)
                .clamping(egui::SliderClamping::Edits);
            self.is_paused |= named(ui.add(bar), "Tick").dragged();
        });
        ui.horizontal(|ui| {
            ui.label("The dummy");
            for (stance, name) in
                [(Stance::Stand, "stands"), (Stance::Block, "blocks"), (Stance::Jump, "jumps")]
            {
                ui.selectable_value(&mut self.stance, stance, name);
            }
        });
        let [start_up, active, recovery] = known.timing().map(|ticks| ticks.to_string());
        let (on_hit, on_block) =
            known.advantage().map_or(("-".to_owned(), "-".to_owned()), |(hit, block)| {
                (hit.map_or("down".to_owned(), |ticks| format!("{ticks:+}")), format!("{block:+}"))
            });
        let figures = [
            ("Start-up", start_up),
            ("Active", active),
            ("Recovery", recovery),
            ("On hit", on_hit),
            ("On block", on_block),
            ("Damage", rehearsal.damage.to_string()),
        ];
        egui::Grid::new("frame data").min_col_width(30.0).spacing([10.0, 3.0]).show(ui, |ui| {
            for row in figures.chunks(3) {
                for (name, figure) in row {
                    ui.weak(*name);
                    ui.strong(figure);
                }
                ui.end_row();
            }
        });
    }

    fn paint(&mut self, ui: &Ui, room: Rect) -> Option<()> {
        let (worlds, tick) = (&self.rehearsal.as_ref()?.worlds, self.time as usize);
        let (world, feet) = (worlds.get(tick)?, worlds[0].hero(0)?.body.position);
        if tick < self.observed {
            self.renderer = Renderer::default();
        }
        let since = if tick < self.observed { 0 } else { self.observed + 1 };
        worlds.iter().take(tick + 1).skip(since).for_each(|world| self.renderer.observe(world));
        self.observed = tick;
        let zoom = crisp((room.width() / 150.0).min(room.height() / 100.0).clamp(1.0, 3.0), ui.ctx());
        let size = (to_glam(room.size()) / zoom).as_ivec2().max(IVec2::ONE);
        let corner = IVec2::new(feet.x as i32 - size.x * 2 / 5, feet.y as i32 + 18 - size.y);
        self.renderer.draw_view(
            world,
            (corner, size),
            Options { hud: false, flashes: false, ..Options::default() },
            &mut self.frame,
        );
        let texture = upload(&mut self.texture, ui.ctx(), &self.frame);
        ui.painter().image(
            texture.id(),
            Rect::from_min_size(room.min, texture.size_vec2() * zoom),
            WHOLE,
            Color32::WHITE,
        );
        Some(())
    }
}
