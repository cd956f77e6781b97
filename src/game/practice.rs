//! The training room, stepping and rewinding.

use super::devices::Presses;
use super::page::{Choice, Exercise};
use super::screen::{Aids, Mode};
use super::{Arcade, Row, Screen};
use crate::content::KindId;
use crate::input::{Button, Buttons, stepped};
use crate::run::Run;
use crate::sim::{Drill, Stance, World};

/// Ticks undone for each tick that rewind is held.
const REWIND_SPEED: u16 = 2;

impl Arcade {
    pub(crate) fn aids(&self) -> &Aids {
        &self.aids
    }

    pub(crate) fn toggle_boxes(&mut self) {
        self.aids.boxes ^= true;
    }

    /// Opens the training menu over the stage in play, starting practice there.
    pub(crate) fn train(&mut self) {
        if matches!(self.screen, Screen::PLAY | Screen::Pause) {
            self.start_practice(None);
            self.show(Screen::PLAY);
            self.open(Screen::Training);
        }
    }

    pub(crate) fn toggle_stepping(&mut self) {
        self.aids.stepping ^= true;
    }

    /// Makes play stand still, after one more tick.
    pub(crate) fn step_once(&mut self) {
        self.aids.stepping = true;
        self.aids.steps_asked += 1;
    }

    pub(super) fn is_practising(&self) -> bool {
        self.world().is_some_and(|world| world.drill().is_some())
    }

    pub(super) fn start_practice(&mut self, dummy: Option<KindId>) {
        self.aids.assisted = true;
        if self.world().is_some_and(|world| world.drill().is_none()) {
            self.set_drill(Some(Drill { dummy, stance: Stance::Stand }));
        }
    }

    fn set_drill(&mut self, drill: Option<Drill>) {
        if let Some(world) = self.run.as_mut().and_then(Run::world_mut) {
            self.services.session.set_drill(world, drill);
        }
    }

    pub(super) fn dummy_kinds(world: &World) -> Vec<KindId> {
        let kinds = world.stage().library.kinds().filter(|(_, kind)| kind.is_enemy());
        let mut partners: Vec<_> = kinds.map(|(id, kind)| (kind.score, id)).collect();
        partners.sort();
        partners.into_iter().map(|(_, id)| id).collect()
    }

    pub(super) fn training_rows(&self) -> Vec<Row> {
        let say = |phrase| self.game.phrases.say(phrase);
        let drill = self.world().and_then(World::drill).unwrap_or_default();
        let row = |label, exercise| Row::new(say(label), Choice::Train(exercise));
        let dummy = self.world().zip(drill.dummy).map(|(world, id)| &*world.stage().library.kind(id).title);
        vec![
            Row::new(say("Resume"), Choice::Back),
            row("Dummy", Exercise::Dummy).showing(dummy.unwrap_or(say("None"))),
            row("Stance", Exercise::Stance)
                .showing(say(["Stand", "Block", "Jump", "Fight"][drill.stance as usize])),
            row("Boxes", Exercise::Boxes).showing(self.on_or_off(self.aids.boxes)),
            row("Step by step", Exercise::Stepping).showing(self.on_or_off(self.aids.stepping)),
            row("Leave training", Exercise::Leave),
        ]
    }

    pub(super) fn exercise(&mut self, exercise: Exercise, way: i8) {
        let Some((world, mut drill)) = self.world().and_then(|world| Some((world, world.drill()?))) else {
            return;
        };
        match exercise {
            Exercise::Dummy => {
                let choices: Vec<_> =
                    [None].into_iter().chain(Self::dummy_kinds(world).into_iter().map(Some)).collect();
                let now = choices.iter().position(|&kind| kind == drill.dummy).unwrap_or(0);
                drill.dummy = choices[stepped(now, way, choices.len())];
            }
            Exercise::Stance => {
                drill.stance = Stance::ALL[stepped(drill.stance as usize, way, Stance::ALL.len())]
            }
            Exercise::Boxes => return self.toggle_boxes(),
            Exercise::Stepping => return self.toggle_stepping(),
            Exercise::Leave if way != 0 => return,
            Exercise::Leave if self.mode == Mode::Training => return self.return_to_title(),
            Exercise::Leave => {
                self.aids.stepping = false;
                self.set_drill(None);
                return self.go_back();
            }
        }
        self.set_drill(Some(drill));
    }

    /// Rewinds or stands still if that is what is asked for, and says whether the tick is spent.
    pub(super) fn rewind_or_hold(&mut self, presses: &Presses) -> bool {
        let any = |inputs: &[Buttons], button| inputs.iter().any(|buttons| buttons.has(button));
        let allowed = self.settings.rewind || self.is_practising() || self.mode == Mode::OneStage;
        let (buttons, ticks) =
            if self.aids.stepping { (&presses.fresh, 1) } else { (&presses.held, REWIND_SPEED) };
        if allowed && any(buttons, Button::Rewind) {
            let world = self.run.as_mut().and_then(Run::world_mut);
            self.aids.rewinding = world.is_some_and(|world| self.services.session.rewind(world, ticks));
            self.aids.assisted |= self.aids.rewinding;
            return true;
        }
        self.aids.assisted |= self.aids.stepping;
        let asked = std::mem::take(&mut self.aids.steps_asked) > 0 || any(&presses.fresh, Button::Run);
        self.aids.stepping && !asked
    }
}
