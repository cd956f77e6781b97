//! Questions that are asked before something is lost.

use super::page::Choice;
use super::screen::Question;
use super::{Arcade, Bindings, Layout, Row, Screen};
use crate::input::Button;
use crate::run::Run;

/// The most changes to other controls that a question lists.
const MOST_LISTED: usize = 3;

impl Arcade {
    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.open(Screen::Confirm);
    }

    /// The heading and the rows. No comes first, so that a press too many loses nothing.
    pub(super) fn question_page(&self) -> Option<(&'static str, Vec<Row>)> {
        let (heading, about) = match self.question.as_ref()? {
            Question::GiveUp => ("GIVE UP?", self.game.phrases.say("This ends the game.").to_owned()),
            Question::Rebind(bindings, others) => ("CHANGE BOTH?", self.describe(bindings, others)),
        };
        let row = |phrase, choice| Row { about: about.clone(), ..self.row(phrase, choice) };
        Some((heading, vec![row("No", Choice::Back), row("Yes", Choice::Yes)]))
    }

    pub(super) fn agree(&mut self) {
        match self.question.take() {
            Some(Question::GiveUp) => self.with_run(Run::give_up),
            Some(Question::Rebind(bindings, _)) => {
                self.set_bindings(bindings);
                self.go_back();
            }
            None => {}
        }
    }

    fn describe(&self, bindings: &Bindings, others: &[(Layout, Button)]) -> String {
        let phrases = &self.game.phrases;
        let change = |&(layout, button): &(Layout, Button)| {
            let keys: Vec<_> =
                bindings.names(layout, button).iter().map(|name| self.devices.legend(name)).collect();
            let (device, control) = (phrases.say(layout.title()), format!("{button:?}"));
            phrases.fill("{}: {} becomes {}.", &[&device, &phrases.say(&control), &keys.join(" / ")])
        };
        let rest = (others.len() > MOST_LISTED).then(|| "…".to_owned());
        others.iter().take(MOST_LISTED).map(change).chain(rest).collect::<Vec<_>>().join(" ")
    }
}
