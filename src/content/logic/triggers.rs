//! Checks a rule, and what sets it off.

use std::sync::Arc;

use super::compiler::{Compiler, Setting};
use super::file::{RuleFile, TriggerFile};
use super::{Incident, Parameter, Rule, Trigger};
use crate::content::kind::Names;
use crate::content::text::SourcePath;
use crate::content::text::values::Ranges;
use crate::input::Button;

/// Whose list a rule is in.
#[derive(Clone, Copy)]
pub(crate) enum Owner<'a> {
    Game,
    Stage(&'a dyn Setting),
    Kind,
}

impl RuleFile {
    /// Resolves the list in a field of the record at `at`.
    pub fn resolve_all(
        (field, all): (&'static str, &[Self]),
        owner: Owner,
        names: &Names,
        at: &SourcePath,
    ) -> Vec<Arc<Rule>> {
        at.resolve_each(field, all, |file, at| file.resolve(owner, names, at).map(Arc::new))
    }

    fn resolve(&self, owner: Owner, names: &Names, at: &SourcePath) -> Option<Rule> {
        let mut compiler =
            Compiler::new(names, if let Owner::Stage(setting) = owner { Some(setting) } else { None });
        let (is_of_kind, when) = (matches!(owner, Owner::Kind), at.field("when"));
        at.field("for").require(!is_of_kind || self.r#for.is_none(), "a kind's rule is for that kind");
        let has_body = is_of_kind || self.r#for.is_some() || !matches!(self.when, TriggerFile::Touch(_));
        when.require(has_body, "`Touch` needs a body of its own: give the rule a `for`");
        let is_regular = matches!(self.when, TriggerFile::Every(_));
        let (when, owners) = (compiler.trigger(&self.when, &when), self.r#for.as_ref());
        let owners = owners.and_then(|name| names.group(name, &at.field("for")));
        let condition = self.r#if.as_ref().and_then(|source| compiler.expression(source, &at.field("if")));
        compiler.list(&self.then, &at.field("then"));
        let then = compiler.finish();
        Some(Rule { when: when?, condition, repeats: self.repeat.unwrap_or(is_regular), owners, then })
    }
}

impl Compiler<'_> {
    fn trigger(&mut self, file: &TriggerFile, at: &SourcePath) -> Option<Trigger> {
        Some(match *file {
            TriggerFile::Enter { x, y, z } => Trigger::Enter(self.area(Ranges { x, y, z }, at)),
            TriggerFile::Leave { x, y, z } => Trigger::Leave(self.area(Ranges { x, y, z }, at)),
            TriggerFile::Press { button, ref prompt, x, y, z } => {
                let is_free = !matches!(button, Button::Start | Button::Rewind);
                at.field("button").require(is_free, "that button is the engine's own");
                let mut later = self.names.later.borrow_mut();
                prompt.iter().for_each(|prompt| later.add_name(Parameter::Text, prompt, &at.field("prompt")));
                let prompt = prompt.as_deref().map(Arc::from);
                Trigger::Press { button, area: self.area(Ranges { x, y, z }, at), prompt }
            }
            TriggerFile::WaveStarted(number) => Trigger::WaveStarted(self.wave(number as f64, at)?),
            TriggerFile::WaveBeaten(number) => Trigger::WaveBeaten(self.wave(number as f64, at)?),
            TriggerFile::Gone(ref name) => {
                let objects = &self.names.library.words.objects;
                at.item(0).find("object", name, objects.keys().map(String::as_str))?;
                Trigger::Gone(objects[name].clone())
            }
            TriggerFile::Begin => Trigger::Begin,
            TriggerFile::Tick(tick) => Trigger::Tick(tick),
            TriggerFile::Every(ticks) => Trigger::Every(ticks.0 as u32),
            TriggerFile::Is(ref source) => Trigger::Is(self.expression(source, &at.item(0))?),
            TriggerFile::Touch(ref name) => Trigger::Touch(self.names.group(name, &at.item(0))?),
            TriggerFile::Hit => Trigger::On(Incident::Hit),
            TriggerFile::Hits => Trigger::On(Incident::Hits),
            TriggerFile::Blocks => Trigger::On(Incident::Blocks),
            TriggerFile::Lands => Trigger::On(Incident::Lands),
            TriggerFile::Beaten => Trigger::On(Incident::Beaten),
            TriggerFile::Taken => Trigger::On(Incident::Taken),
        })
    }
}
