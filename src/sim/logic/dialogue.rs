//! Pages of dialogue, choices and shops.

use crate::content::logic::{Group, Op, Question, Role, Subject, Who};
use crate::content::{Cue, Diagnostic, KindId};
use crate::input::{Button, Buttons, MAX_PLAYERS, stepped};
use crate::sim::{Dialogue, Director, EventKind, Job, Line, Roles};

impl Director<'_> {
    /// Opens a page for a job, which then waits for its answer.
    pub(super) fn ask(&mut self, question: &Question, job: &mut Job) -> Result<(), Diagnostic> {
        if question.choices.iter().any(|choice| choice.price.is_some())
            && let Subject::Seat(seat) = self.in_role(Role::Player, &job.roles, job.roles.me)
        {
            job.roles.seat = Some(seat);
        }
        let roles = job.roles;
        let speaker = question.speaker.as_ref().map(|who| self.speaker(who, &roles)).transpose()?.flatten();
        let title = speaker.map_or("", |(kind, _)| &self.stage.library.kind(kind).title);
        let name = question.name.as_ref().map_or(Ok(title.into()), |name| self.words(name, &roles))?;
        let (text, lines) = (self.words(&question.text, &roles)?, self.lines(question, &roles)?);
        let cursor = job.cursor.unwrap_or_default().min(lines.len().saturating_sub(1));
        let seat =
            roles.seat.filter(|&seat| !lines.is_empty() && self.players()[usize::from(seat)].is_in_play());
        let mut dialogue = Dialogue { speaker, name, text, lines, cursor, clock: 0, seat };
        if job.cursor.is_some() {
            dialogue.finish_typing();
        }
        self.staging_mut().dialogue = Some(dialogue);
        job.is_asking = true;
        Ok(())
    }

    /// The kind and the costume of the first of some bodies. A kind can speak with no body.
    fn speaker(&mut self, who: &Who, roles: &Roles) -> Result<Option<(KindId, usize)>, Diagnostic> {
        Ok(match (self.select(who, roles)?.first(), who) {
            (Some(&Subject::Seat(seat)), _) => {
                Some((self.players()[usize::from(seat)].stats.hero, self.costume_of(seat.into())))
            }
            (Some(&body), _) => {
                self.body_of_subject(body).map(|actor| (actor.rider().unwrap_or(actor.kind), 0))
            }
            (None, &Who::Group(Group::Kind(kind))) => Some((kind, 0)),
            (None, Who::Group(Group::Objects(ids))) => {
                self.stage.object(ids[0]).map(|object| (object.kind, 0))
            }
            (None, _) => None,
        })
    }

    /// There is always a line that can be chosen.
    fn lines(&mut self, question: &Question, roles: &Roles) -> Result<Vec<Line>, Diagnostic> {
        let (mut lines, coins) =
            (Vec::new(), roles.seat.map_or(0, |seat| self.players()[usize::from(seat)].stats.coins));
        for choice in &question.choices {
            if choice.condition.as_ref().map_or(Ok(true), |condition| self.holds(condition, roles))? {
                let price = choice.price.as_ref().map(|price| self.count(price, roles)).transpose()?;
                lines.push(Line {
                    text: self.words(&choice.text, roles)?,
                    about: choice.about.as_ref().map(|about| self.words(about, roles)).transpose()?,
                    price,
                    is_affordable: price.is_none_or(|price| price <= coins),
                    start: Some(choice.start),
                });
            }
        }
        if question.is_shop || (!lines.is_empty() && !lines.iter().any(|line| line.is_affordable)) {
            let text = self.stage.game.phrases.say("Leave").into();
            lines.push(Line { text, about: None, price: None, is_affordable: true, start: None });
        }
        Ok(lines)
    }

    /// A tick of the page that is open. A press finishes its text, and then answers it. Kick goes to the way out.
    pub(in crate::sim) fn converse(&mut self) {
        let (staging, mut cue) = (self.staging_mut(), None);
        let Some(dialogue) = &mut staging.dialogue else { return };
        dialogue.clock = dialogue.clock.saturating_add(1);
        let may_answer =
            |&seat: &u8| dialogue.seat.is_none_or(|only| only == seat) && dialogue.is_listening();
        let presses =
            (0..MAX_PLAYERS as u8).filter(may_answer).map(|seat| (seat, staging.pressed[usize::from(seat)]));
        let (seat, pressed) = presses.into_iter().find(|it| it.1 != Buttons::NONE).unwrap_or_default();
        let (way, exit) = (pressed.heading().y, dialogue.lines.iter().position(|line| line.start.is_none()));
        if staging.is_skipping || (pressed.confirms() && dialogue.is_typed()) {
            return self.answer(seat);
        } else if pressed.confirms() {
            dialogue.finish_typing();
        } else if let Some(exit) = exit.filter(|_| pressed.has(Button::Kick)) {
            dialogue.cursor = exit;
            cue = Some(Cue::MenuBack);
        } else if way != 0 && dialogue.lines.len() > 1 && dialogue.is_typed() {
            dialogue.cursor = stepped(dialogue.cursor, way, dialogue.lines.len());
            cue = Some(Cue::MenuMove);
        }
        cue.into_iter().for_each(|cue| self.sound_cue(cue));
    }

    fn sound_cue(&mut self, cue: Cue) {
        self.stage.library.cue(cue).into_iter().for_each(|sound| self.announce(EventKind::Sounded(sound)));
    }

    /// Closes the page, and goes on with its job from the line that was chosen.
    fn answer(&mut self, seat: u8) {
        let is_open = |dialogue: &mut Dialogue| {
            dialogue.lines.get(dialogue.cursor).is_none_or(|line| line.is_affordable)
        };
        let Some(dialogue) = self.staging_mut().dialogue.take_if(is_open) else {
            return self.sound_cue(Cue::Refuse);
        };
        let line = dialogue.lines.get(dialogue.cursor);
        let price = line.and_then(|line| line.price);
        self.sound_cue(if price.is_some() {
            Cue::Buy
        } else if line.is_some() {
            Cue::MenuPick
        } else {
            Cue::MenuMove
        });
        let stats = &mut self.player_mut(seat.into()).stats;
        stats.coins = stats.coins.saturating_sub(price.unwrap_or_default());
        // What answered must not go on to jump or punch.
        for seat in 0..MAX_PLAYERS {
            self.player_mut(seat).ignored = self.staging().held[seat] & !Buttons::DIRECTIONS;
        }
        let Some(asking) = self.logic().jobs.iter().position(|job| job.is_asking) else { return };
        let mut job = self.logic_mut().jobs.remove(asking);
        let op = self.stage.program_at(job.source).and_then(|program| program.ops.get(job.next));
        let Some((Op::Ask(question), _)) = op else { return };
        let start = line.and_then(|line| line.start);
        job.is_asking = false;
        job.next = start.unwrap_or(question.past);
        job.cursor = start.filter(|_| question.is_shop).and(Some(dialogue.cursor));
        job.roles.seat = line.and(Some(seat)).or(job.roles.seat);
        self.unless_halted(|director| director.start(job));
    }
}
