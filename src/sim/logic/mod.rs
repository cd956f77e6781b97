//! Runs rules and scripts.
//!
//! A trigger starts a job, which is a position in a list of commands. Its expressions, and the scripts that those
//! call, run in Rhai and reach the world through the same functions as its commands do.

mod bridge;
mod dialogue;
mod errands;
mod functions;
mod jobs;
mod operands;
mod remembering;
mod staging;
mod subjects;
mod triggers;
mod values;

use std::sync::Arc;

use super::{Director, Driver, Job, Outcome, Roles, Source, World};
use crate::content::Diagnostic;
use crate::content::logic::Subject;

impl World {
    /// What went wrong, if a rule or a script has failed. Such a world plays no further.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.logic().fault.as_deref()
    }
}

impl Director<'_> {
    /// Jobs that are due go on, and then rules are looked at in order: the stage's, each body's, and those that wait
    /// for something to happen to a body.
    pub(super) fn run_rules(&mut self) {
        let is_idle =
            self.stage.rules.is_empty() && !self.stage.survey.has_body_rules && self.logic().jobs.is_empty();
        if is_idle || self.outcome() != Outcome::Playing {
            return self.logic_mut().incidents.clear();
        }
        self.staging_mut().prompts = Default::default();
        self.unless_halted(|director| {
            director.resume_jobs()?;
            director.look_at_stage_rules()?;
            director.look_at_body_rules()?;
            director.hear_incidents()?;
            director.count_jobs()
        });
    }

    pub(super) fn run_mind_scripts(&mut self) {
        if !self.stage.survey.has_mind_scripts || self.staging().cutscene.is_some() {
            return;
        }
        self.unless_halted(|director| {
            for index in 0..director.actors().len() {
                let actor = &director.actors()[index];
                if let Driver::Enemy(brain) = &actor.driver
                    && actor.is_fighting()
                    && actor.frozen == 0
                    && director.kind(index).minds[usize::from(brain.phase)].script.is_some()
                {
                    let roles = Roles::new(Subject::Body(actor.id), director.subject_of_id(brain.target));
                    director.resume(&mut Job::new(Source::Mind(actor.kind, brain.phase), roles, None))?;
                }
            }
            Ok(())
        });
    }

    /// Does some work for rules, and halts the world if that fails.
    fn unless_halted(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Diagnostic>) {
        if !self.logic().is_halted
            && let Err(fault) = work(self)
        {
            self.logic_mut().is_halted = true;
            self.logic_mut().fault = Some(Arc::new(fault));
        }
        self.note_cutscene();
    }
}
