//! Flattens a list of commands into a program.

use std::sync::Arc;

use super::compiler::{Compiler, Form};
use super::coordinates::Coordinates;
use super::file::{ChoiceFile, CommandFile};
use super::{Amount, Call, Choice, Function, Group, Op, Parameter, Question, Slot, Value, Who};
use crate::content::text::SourcePath;
use crate::content::text::values::Point;

/// Ticks that a `Fade` takes, if it does not say.
const FADE_TICKS: Value = Value::Whole(30);

/// One argument of a command as it is written, with the name of its field. A field with no name is the command's
/// only one.
enum Written<'a> {
    Number(&'static str, &'a Value),
    Text(&'static str, &'a str),
    /// Two or three numbers. This stands in for the third, if that is needed.
    Place(&'static str, &'a Coordinates, Option<&'a Value>),
    Pair(&'static str, &'a (Value, Value)),
    Absent,
}

use Written::{Absent, Number, Pair, Place, Text};

fn field(at: &SourcePath, name: &'static str) -> SourcePath {
    if name.is_empty() { at.item(0) } else { at.field(name) }
}

impl Compiler<'_> {
    /// Compiles the list at `at`.
    pub fn list(&mut self, commands: &[CommandFile], at: &SourcePath) {
        for (number, command) in commands.iter().enumerate() {
            self.command(command, &at.item(number));
        }
    }

    /// Compiles the Rhai at `at`, to be run.
    pub fn run(&mut self, source: &str, at: &SourcePath) -> Option<()> {
        let code = self.code(source, Form::Statements, (at, 0))?;
        self.push(Op::Run(code), at);
        Some(())
    }

    fn command(&mut self, command: &CommandFile, at: &SourcePath) -> Option<()> {
        use CommandFile as C;
        let op = match command {
            C::Set(target, value) => self.set(target, value, at)?,
            C::Run(source) => return self.run(source, &at.item(0)),
            C::Wait(ticks) => Op::Wait(self.number(ticks, &at.item(0))?),
            C::Until(source) => Op::Until(self.expression(source, &at.item(0))?),
            C::If { is, then, r#else } => return self.branch(is, [then, r#else], at),
            C::Repeat { times, r#while, then } => {
                let times = times.as_ref().map(|times| self.number(times, &at.field("times")));
                return self
                    .repeat(times.flatten(), r#while.as_deref(), at, |it| it.list(then, &at.field("then")));
            }
            C::Meanwhile(commands) => return self.fork(commands, false, &at.item(0)),
            C::Cutscene(commands) => {
                self.push(Op::Cutscene(true), at);
                self.list(commands, &at.item(0));
                Op::Cutscene(false)
            }
            C::Drop { kind, at: point } => return self.drop(kind, *point, at),
            C::Spawn { kind, at: place, then } => {
                let own = Coordinates(["me.x", "me.y", "me.z"].map(Value::from).into());
                self.direct(
                    Function::Spawn,
                    &[Text("kind", kind), Place("at", place.as_ref().unwrap_or(&own), None)],
                    at,
                );
                return (!then.is_empty()).then(|| self.fork(then, true, &at.field("then")))?;
            }
            C::Wind { who, area, speed, ticks } => {
                let ticks = self.number(ticks, &at.field("ticks"));
                let area = area.map(|area| self.area(area, &at.field("area")));
                return self.repeat(ticks, None, at, |it| {
                    let (who, arguments) =
                        (who.as_deref().unwrap_or("everyone"), [Place("speed", speed, None)]);
                    if it.call(Function::Push, ("who", who), &arguments, at).is_some()
                        && let Some((Op::Command { within, .. }, _)) = it.program.ops.last_mut()
                    {
                        *within = area;
                    }
                    it.wait_a_tick(at);
                });
            }
            C::Talk { who, name, text, choices } => {
                return self.ask([who, name], text, ("choices", choices), at);
            }
            C::Shop { who, name, text, wares } => return self.ask([who, name], text, ("wares", wares), at),
            _ => return self.body_command(command, at).or_else(|| self.stage_command(command, at)),
        };
        self.push(op, at);
        Some(())
    }

    fn body_command(&mut self, command: &CommandFile, at: &SourcePath) -> Option<()> {
        use {CommandFile as C, Function as F};
        let only = |function, who| (function, ("", who), vec![]);
        fn on<'a>(
            function: F,
            who: &'a Option<String>,
            arguments: Vec<Written<'a>>,
        ) -> (F, (&'static str, &'a str), Vec<Written<'a>>) {
            (function, ("who", who.as_deref().unwrap_or("me")), arguments)
        }
        fn optional<'a>(name: &'static str, text: &'a Option<String>) -> Vec<Written<'a>> {
            vec![text.as_ref().map_or(Absent, |text| Text(name, text))]
        }
        let (own_height, level, sign);
        let (function, who, arguments) = match command {
            C::Open(who) => only(F::Open, &**who),
            C::Start(who) => only(F::Start, who),
            C::Stop(who) => only(F::Stop, who),
            C::Show(who) => only(F::Show, who),
            C::Hide(who) => only(F::Hide, who),
            C::Remove(who) => only(F::Remove, who),
            C::Free(who) => only(F::Free, who),
            C::Disarm(who) => only(F::Disarm, who),
            C::Teleport { who, to } => on(F::Teleport, who, vec![Place("to", to, None)]),
            C::Move { who, to, speed } => {
                own_height = (to.0.len() < 3).then(|| Value::from("it.z"));
                let speed = speed.as_ref().map_or(Absent, |speed| Number("speed", speed));
                on(F::Move, who, vec![Place("to", to, own_height.as_ref()), speed])
            }
            C::Walk { who, to, run } => {
                on(if *run == Some(true) { F::Run } else { F::Walk }, who, vec![Place("to", to, None)])
            }
            C::Turn { who, way } => {
                sign = Value::from(way.sign());
                on(F::Turn, who, vec![Number("way", &sign)])
            }
            C::Face { who, toward } => on(F::Face, who, vec![Text("toward", toward)]),
            C::Act { who, r#move } => on(F::Act, who, vec![Text("move", r#move)]),
            C::Teach { who, r#move } => on(F::Teach, who, vec![Text("move", r#move)]),
            C::Animate { who, animation } => on(F::Animate, who, optional("animation", animation)),
            C::Tint { who, colour } => on(F::Tint, who, optional("colour", colour)),
            C::Hold { who, buttons } => on(F::Hold, who, optional("buttons", buttons)),
            C::Hurt { who, damage, launch } => {
                let launch = launch.as_ref().map_or(Absent, |launch| Pair("launch", launch));
                on(F::Hurt, who, vec![Number("damage", damage), launch])
            }
            C::Heal { who, health } => on(F::Heal, who, vec![Number("health", health)]),
            C::Protect { who, ticks } => on(F::Protect, who, vec![Number("ticks", ticks)]),
            C::Launch { who, speed } => on(F::Launch, who, vec![Place("speed", speed, None)]),
            C::Shoot { who, kind, at, speed } => {
                level = Value::Whole(0);
                let [at, speed] = [("at", at), ("speed", speed)].map(|it| Place(it.0, it.1, Some(&level)));
                on(F::Shoot, who, vec![Text("kind", kind), at, speed])
            }
            C::Join { who, team } => on(F::Join, who, vec![Text("team", team)]),
            C::Become { who, kind } => on(F::Become, who, vec![Text("kind", kind)]),
            C::Give { who, kind } => on(F::Give, who, vec![Text("kind", kind)]),
            _ => return None,
        };
        let bodies = self.call(function, who, &arguments, at)?;
        if matches!(function, F::Move | F::Walk | F::Run | F::Act) {
            self.wait_a_tick(at);
            self.push(Op::AwaitBodies(bodies), at);
        }
        Some(())
    }

    fn stage_command(&mut self, command: &CommandFile, at: &SourcePath) -> Option<()> {
        use {CommandFile as C, Function as F};
        match command {
            C::Say(text) => self.direct(F::Say, &[Text("", text)], at),
            C::Sound(name) => self.direct(F::Sound, &[Text("", name)], at),
            C::Music(name) => {
                self.direct(F::Music, &[name.as_ref().map_or(Absent, |name| Text("", name))], at)
            }
            C::StartWave(number) => {
                number.number().map_or(Some(0), |number| self.wave(number, at))?;
                self.direct(F::StartWave, &[Number("", number)], at)
            }
            C::Clear => self.direct(F::Clear, &[], at),
            C::Fail => self.direct(F::Fail, &[], at),
            C::Save => self.direct(F::Save, &[], at),
            C::GoTo { stage, at: place } => self.direct(
                F::GoTo,
                &[Text("stage", stage), place.as_ref().map_or(Absent, |it| Pair("at", it))],
                at,
            ),
            C::Scroll(speed) => self.direct(F::Scroll, &[Number("", speed)], at),
            C::Shake(ticks) => self.direct(F::Shake, &[Number("", ticks)], at),
            C::Look { at: place, speed } => {
                let speed = speed.as_ref().map_or(Absent, |speed| Number("speed", speed));
                self.direct(F::Look, &[Place("at", place, Some(&Value::Whole(0))), speed], at)?;
                self.push(Op::AwaitView, at);
                Some(())
            }
            C::Follow => self.direct(F::Follow, &[], at).map(|()| _ = self.push(Op::AwaitView, at)),
            C::Fade { to, ticks, colour } => {
                let ticks = ticks.as_ref().unwrap_or(&FADE_TICKS);
                let colour = colour.as_ref().map_or(Absent, |colour| Text("colour", colour));
                self.direct(F::Fade, &[Number("to", to), Number("ticks", ticks), colour], at)?;
                self.push(Op::AwaitFade, at);
                Some(())
            }
            _ => None,
        }
    }

    /// The arguments for some parameters, less any that are left over.
    fn arguments(
        &mut self,
        parameters: &[Parameter],
        written: &[Written],
        at: &SourcePath,
    ) -> Option<Vec<Amount>> {
        let mut amounts = Vec::new();
        for argument in written {
            match *argument {
                Absent => {}
                Number(name, value) => amounts.push(self.number(value, &field(at, name))),
                Text(name, text) if parameters[amounts.len()] == Parameter::Body => {
                    amounts.push(self.who(text, &field(at, name)).and_then(|who| match who {
                        Who::Group(_) => Some(Amount::Fixed(text.into())),
                        Who::Role(_) | Who::Code(_) => self.amount(&text.into(), &field(at, name)),
                    }))
                }
                Text(name, text) => {
                    amounts.push(self.text(text, parameters[amounts.len()], &field(at, name)))
                }
                Pair(name, (first, second)) => amounts.extend(self.numbers([first, second], &at.field(name))),
                Place(name, place, third) => {
                    amounts.extend(self.numbers(place.0.iter().chain(third).take(3), &at.field(name)))
                }
            }
        }
        amounts.into_iter().take(parameters.len()).collect()
    }

    fn numbers<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
        at: &SourcePath,
    ) -> Vec<Option<Amount>> {
        values.into_iter().enumerate().map(|(number, value)| self.number(value, &at.item(number))).collect()
    }

    fn note_call(&mut self, function: Function, who: Option<&str>, arguments: &[Amount]) {
        let name =
            if let Some(Amount::Fixed(value)) = arguments.first() { value.text().cloned() } else { None };
        self.program.calls.push(Call { function, who: who.map(Arc::from), name });
    }

    /// Calls a function for the bodies that are written in a field, and gives those.
    fn call(
        &mut self,
        function: Function,
        who: (&'static str, &str),
        written: &[Written],
        at: &SourcePath,
    ) -> Option<Who> {
        let (bodies, arguments) =
            (self.who(who.1, &field(at, who.0)), self.arguments(&function.signature().0[1..], written, at));
        let (bodies, arguments) = bodies.zip(arguments)?;
        if let (Function::Start | Function::Stop, Who::Group(Group::Objects(ids))) = (function, &bodies) {
            let has_path = self.setting.is_none_or(|setting| ids.iter().all(|&id| setting.has_path(id)));
            at.require(has_path, format_args!("`{}` has no `path`", who.1));
        }
        self.note_call(function, Some(who.1), &arguments);
        self.push(Op::Command { function, who: bodies.clone(), within: None, arguments }, at);
        Some(bodies)
    }

    fn direct(&mut self, function: Function, written: &[Written], at: &SourcePath) -> Option<()> {
        let arguments = self.arguments(function.signature().0, written, at)?;
        self.note_call(function, None, &arguments);
        self.push(Op::Direct(function, arguments), at);
        Some(())
    }

    fn drop(&mut self, name: &str, point: Point, at: &SourcePath) -> Option<()> {
        let kind = self.names.kind(name, &at.field("kind"))?;
        let Some(setting) = self.setting else {
            let place =
                Coordinates(point.xy.to_array().into_iter().chain(point.z).map(Value::from).collect());
            return self.direct(Function::Spawn, &[Text("kind", name), Place("at", &place, None)], at);
        };
        self.push(Op::Drop(kind, setting.spot(kind, point, &at.field("at"))?), at);
        Some(())
    }

    fn set(&mut self, target: &str, value: &Value, at: &SourcePath) -> Option<Op> {
        let ((who, slot), amount) = self.target(target, &at.item(0)).zip(self.amount(value, &at.item(1)))?;
        if let (Slot::Variable(id), Amount::Fixed(value)) = (slot, &amount) {
            let variable = self.names.library.words.variables.get(id);
            let fault = |why| at.item(1).fault(format_args!("`{}` {why}", variable.name));
            value.clone().like(&variable.first).map_err(fault).ok()?;
        }
        Some(Op::Set(who, slot, amount))
    }

    fn wait_a_tick(&mut self, at: &SourcePath) {
        self.push(Op::Wait(Amount::Fixed(Value::Whole(1))), at);
    }

    /// Makes the op at a position, which has somewhere to go on to, go on to the next that is added.
    fn land(&mut self, from: usize) {
        let here = self.program.ops.len();
        match &mut self.program.ops[from].0 {
            Op::Jump(to) | Op::JumpUnless(_, to) | Op::Round(to) | Op::Fork { past: to, .. } => *to = here,
            _ => {}
        }
    }

    fn test(&mut self, source: &str, at: &SourcePath) -> Option<usize> {
        self.expression(source, at).map(|code| self.push(Op::JumpUnless(code, 0), at))
    }

    fn branch(
        &mut self,
        condition: &str,
        [then, otherwise]: [&[CommandFile]; 2],
        at: &SourcePath,
    ) -> Option<()> {
        let test = self.test(condition, &at.field("is"));
        self.list(then, &at.field("then"));
        let skip = self.push(Op::Jump(0), at);
        test.inspect(|&test| self.land(test));
        self.list(otherwise, &at.field("else"));
        self.land(skip);
        Some(())
    }

    fn repeat(
        &mut self,
        times: Option<Amount>,
        condition: Option<&str>,
        at: &SourcePath,
        body: impl FnOnce(&mut Self),
    ) -> Option<()> {
        let count = times.map(|times| self.push(Op::Count(times), at));
        let top = self.program.ops.len();
        let round = count.map(|_| self.push(Op::Round(0), at));
        let test = condition.and_then(|source| self.test(source, &at.field("while")));
        body(self);
        self.push(Op::Jump(top), at);
        round.into_iter().chain(test).for_each(|exit| self.land(exit));
        count.map(|_| _ = self.push(Op::EndCount, at))
    }

    fn fork(&mut self, commands: &[CommandFile], for_new: bool, at: &SourcePath) -> Option<()> {
        let fork = self.push(Op::Fork { past: 0, for_new }, at);
        self.list(commands, at);
        self.push(Op::End, at);
        self.land(fork);
        Some(())
    }

    /// After a choice's commands, a shop asks again and a talk goes on.
    fn ask(
        &mut self,
        [who, name]: [&Option<String>; 2],
        text: &str,
        (list, written): (&'static str, &[ChoiceFile]),
        at: &SourcePath,
    ) -> Option<()> {
        let (asking, is_shop) = (self.push(Op::End, at), list == "wares");
        let (mut choices, mut exits) = (Vec::new(), Vec::new());
        for (choice, at) in at.each(list, written) {
            choices.extend(self.choice(choice, &at));
            self.list(&choice.then, &at.field("then"));
            exits.extend(Some(self.push(Op::Jump(asking), &at)).filter(|_| !is_shop));
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        let speaker = who.as_ref().and_then(|who| self.who(who, &at.field("who")));
        let name = name.as_ref().and_then(|name| self.text(name, Parameter::Text, &at.field("name")));
        let (text, past) = (self.text(text, Parameter::Text, &at.field("text"))?, self.program.ops.len());
        self.program.ops[asking].0 =
            Op::Ask(Box::new(Question { speaker, name, text, choices, is_shop, past }));
        Some(())
    }

    fn choice(&mut self, file: &ChoiceFile, at: &SourcePath) -> Option<Choice> {
        Some(Choice {
            about: file
                .about
                .as_ref()
                .and_then(|about| self.text(about, Parameter::Text, &at.field("about"))),
            price: file.price.as_ref().and_then(|price| self.number(price, &at.field("price"))),
            condition: file.r#if.as_ref().and_then(|source| self.expression(source, &at.field("if"))),
            text: self.text(&file.text, Parameter::Text, &at.field("text"))?,
            start: self.program.ops.len(),
        })
    }

    /// The number, counted from 0, of a wave that is written as counted from 1.
    pub(super) fn wave(&self, number: f64, at: &SourcePath) -> Option<usize> {
        let waves = self.names.library.words.waves;
        let exists = number >= 1.0 && waves.is_none_or(|waves| number <= waves as f64);
        let known = waves.map(|waves| format!(", and there are {waves}")).unwrap_or_default();
        at.require(exists, format_args!("waves are counted from 1{known}")).then(|| number as usize - 1)
    }
}
