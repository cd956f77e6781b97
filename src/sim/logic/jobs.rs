//! Carries out lists of commands, as far as each can go before it must wait.

use std::sync::Arc;

use crate::content::logic::{Op, Program, Rule, Subject, Value};
use crate::content::{Diagnostic, Stage};
use crate::physics::Aabb;
use crate::sim::{Command, Director, Job, Roles, Source, State};

/// The most jobs that may be waiting at once.
const MOST_JOBS: usize = 20_000;

/// What a job does after an op.
enum Next {
    Op,
    Jump(usize),
    /// It does the same op again on the next tick.
    Retry,
    /// It goes on to the next op in this many ticks.
    Sleep(u32),
    End,
}

impl Stage {
    pub(in crate::sim) fn rule_at(&self, source: Source) -> Option<&Rule> {
        match source {
            Source::Stage(number) => self.rules.get(usize::from(number)),
            Source::Kind(kind, number) => self.library.kind(kind).rules.get(usize::from(number)),
            Source::Frame(..) | Source::Mind(..) => None,
        }
        .map(Arc::as_ref)
    }

    pub(in crate::sim) fn program_at(&self, source: Source) -> Option<&Program> {
        match source {
            Source::Stage(_) | Source::Kind(..) => self.rule_at(source).map(|rule| &rule.then),
            Source::Frame(kind, id, frame) => {
                self.library.kind(kind).get(id).frames.get(usize::from(frame))?.then.as_deref()
            }
            Source::Mind(kind, phase) => {
                self.library.kind(kind).minds.get(usize::from(phase))?.script.as_deref()
            }
        }
    }
}

impl<'a> Director<'a> {
    /// Does a new job, and keeps it if it must wait. One that fails is kept too, for a live edit to mend.
    pub(super) fn start(&mut self, mut job: Job) -> Result<(), Diagnostic> {
        let outcome = self.resume(&mut job);
        if !matches!(outcome, Ok(false)) {
            self.logic_mut().jobs.push(job);
        }
        outcome.map(drop)
    }

    pub(super) fn resume_jobs(&mut self) -> Result<(), Diagnostic> {
        let (mut jobs, mut outcome) = (std::mem::take(&mut self.logic_mut().jobs), Ok(()));
        jobs.retain_mut(|job| {
            let is_due = outcome.is_ok() && job.wakes_at <= self.logic().clock && !job.is_asking;
            !is_due || self.resume(job).map_err(|fault| outcome = Err(fault)).unwrap_or(true)
        });
        jobs.append(&mut self.logic_mut().jobs);
        self.logic_mut().jobs = jobs;
        outcome
    }

    pub(super) fn count_jobs(&self) -> Result<(), Diagnostic> {
        let extra = self.logic().jobs.get(MOST_JOBS);
        let op = extra.and_then(|job| self.stage.program_at(job.source)?.ops.get(job.next.saturating_sub(1)));
        op.map_or(Ok(()), |(_, at)| {
            let help = "a rule that is set off again and again must come to an end".to_owned();
            Err(at
                .path()
                .diagnostic(format_args!("over {MOST_JOBS} lists of commands are waiting"), Some(help)))
        })
    }

    /// Goes on with a job, and says whether it has more to do.
    pub(super) fn resume(&mut self, job: &mut Job) -> Result<bool, Diagnostic> {
        let (ops, mut made) =
            (self.stage.program_at(job.source).map_or(&[][..], |it| &it.ops), Subject::NOBODY);
        while let Some((op, at)) = ops.get(job.next) {
            let located = |message| at.path().diagnostic(message, None);
            self.spend(1).map_err(located)?;
            match self.perform_op(op, job, &mut made, &located)? {
                Next::Op => job.next += 1,
                Next::Jump(to) => job.next = to,
                Next::Retry => return Ok(true),
                Next::Sleep(ticks) => {
                    job.next += 1;
                    job.wakes_at = self.logic().clock.saturating_add(ticks);
                    return Ok(true);
                }
                Next::End => break,
            }
        }
        Ok(false)
    }

    /// `made` is the body that the job last made. `located` puts a message at the op's command.
    fn perform_op(
        &mut self,
        op: &'a Op,
        job: &mut Job,
        made: &mut Subject,
        located: &dyn Fn(String) -> Diagnostic,
    ) -> Result<Next, Diagnostic> {
        let (roles, wait_if) = (job.roles, |waits| if waits { Next::Retry } else { Next::Op });
        match op {
            Op::Command { function, who, within, arguments } => {
                for it in self.select(who, &roles)? {
                    let is_within = |area: &Aabb| {
                        self.body_of_subject(it).is_some_and(|actor| area.contains(actor.body.position))
                    };
                    if within.as_ref().is_none_or(is_within) {
                        let arguments = self.amounts(arguments, &roles, it)?;
                        self.do_to(it, *function, &arguments).map_err(located)?;
                    }
                }
            }
            Op::Direct(function, arguments) => {
                let arguments = self.amounts(arguments, &roles, roles.me)?;
                if let Value::Body(new) = self.direct(*function, &arguments).map_err(located)? {
                    *made = new;
                }
            }
            &Op::Drop(kind, at) => {
                self.make_room().map_err(located)?;
                self.apply(None, Command::Drop(kind, at));
            }
            Op::Set(who, slot, amount) => {
                for it in self.select(who, &roles)? {
                    let value = self.amount(amount, &roles, it)?;
                    self.write(it, *slot, value).map_err(located)?;
                }
            }
            Op::Run(code) => _ = self.evaluate(code, &roles, roles.me)?,
            Op::Wait(ticks) => {
                let ticks = self.count(ticks, &roles)?;
                return Ok(if ticks == 0 { Next::Op } else { Next::Sleep(ticks) });
            }
            Op::Until(condition) => return Ok(wait_if(!self.holds(condition, &roles)?)),
            Op::AwaitBodies(who) => {
                let (bodies, notes) = (self.select(who, &roles)?, &self.logic().notes);
                let mut actors =
                    bodies.into_iter().filter_map(|it| Some(&self.actors()[self.index_of_subject(it)?]));
                return Ok(wait_if(actors.any(|actor| {
                    matches!(actor.state, State::Acting(_))
                        || notes.get(&actor.id).is_some_and(|it| it.errand.is_some())
                })));
            }
            Op::AwaitView => return Ok(wait_if(self.camera().is_panning())),
            Op::AwaitFade => return Ok(wait_if(self.logic().clock < self.staging().fade.clocks[1])),
            &Op::Jump(to) => return Ok(Next::Jump(to)),
            Op::JumpUnless(condition, to) => {
                return Ok(if self.holds(condition, &roles)? { Next::Op } else { Next::Jump(*to) });
            }
            Op::Count(times) => job.counts.push(self.count(times, &roles)?),
            &Op::Round(past) => match job.counts.last_mut() {
                Some(left @ 1..) => *left -= 1,
                _ => return Ok(Next::Jump(past)),
            },
            Op::EndCount => _ = job.counts.pop(),
            &Op::Fork { past, for_new } => {
                let mut fork = Job { next: job.next + 1, ..Job::new(job.source, roles, job.owner) };
                match (for_new, *made) {
                    (true, Subject::NOBODY) => return Ok(Next::Jump(past)),
                    (true, me @ Subject::Body(id)) => {
                        fork.roles = Roles { me, other: roles.me, ..roles };
                        fork.owner = Some(id);
                    }
                    _ => {}
                }
                // A fault is the fork's own, and this job goes on from past it.
                job.next = past;
                return self.start(fork).map(|()| Next::Jump(past));
            }
            Op::End => return Ok(Next::End),
            &Op::Cutscene(begins) => {
                job.cutscenes = job.cutscenes.saturating_add_signed(if begins { 1 } else { -1 })
            }
            Op::Ask(question) => {
                if self.staging().dialogue.is_none() {
                    self.ask(question, job)?;
                }
                return Ok(Next::Retry);
            }
        }
        Ok(Next::Op)
    }
}
