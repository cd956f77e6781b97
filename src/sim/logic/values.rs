//! Reads and sets variables, and what bodies and the stage have.

use crate::content::logic::{Fact, Property, Scope, Slot, Subject, Value, VarId};
use crate::sim::{Actor, Command, State, Step, World};

/// The most that `power`, `defence` or `pace` multiplies by.
const MOST_BOOST: f32 = 64.0;

impl World {
    /// The value of one of the stage's or the game's variables, if it is a number. `true` and `false` are 1 and 0.
    pub fn variable(&self, name: &str) -> Option<f64> {
        match *self.value_of(Subject::NOBODY, self.stage().library.words.variables.find(name, true)?) {
            Value::Switch(is_on) => Some(u8::from(is_on).into()),
            ref value => value.number(),
        }
    }

    /// Whose a variable is, when it is asked of a subject. A hero's body has its own for each life.
    fn holder(&self, subject: Subject, id: VarId) -> Option<Subject> {
        match (self.stage().library.words.variables.get(id).scope, subject) {
            (Scope::Game | Scope::Stage, _) => None,
            (Scope::Body, Subject::Seat(seat)) => {
                Some(self.hero(seat.into()).map_or(Subject::NOBODY, |hero| Subject::Body(hero.id)))
            }
            (Scope::Body | Scope::Player, _) => Some(subject),
        }
    }

    pub(crate) fn value_of(&self, subject: Subject, id: VarId) -> &Value {
        let (holder, library) = (self.holder(subject, id), &self.stage().library);
        let of_kind = || {
            let kind = match holder? {
                Subject::Seat(seat) => self.players()[usize::from(seat)].stats.hero,
                Subject::Body(_) => self.body_of_subject(subject)?.kind,
            };
            library.kind(kind).vars.iter().rfind(|own| own.0 == id).map(|own| &own.1)
        };
        self.logic()
            .variables
            .get(&(holder, id))
            .or_else(of_kind)
            .unwrap_or(&library.words.variables.get(id).first)
    }

    /// A fighter's `power`, `defence` or `pace`.
    #[inline]
    pub(in crate::sim) fn boost(&self, actor: &Actor, id: VarId) -> f32 {
        let variables = &self.logic().variables;
        let set =
            (!variables.is_empty()).then(|| variables.get(&(Some(actor.subject()), id))?.number()).flatten();
        set.map_or(1.0, |boost| (boost as f32).clamp(0.0, MOST_BOOST))
    }

    pub(in crate::sim) fn read(&self, subject: Subject, slot: Slot) -> Value {
        match slot {
            Slot::Variable(id) => self.value_of(subject, id).clone(),
            Slot::Property(property) => self.property(subject, property),
            Slot::Fact(Fact::Tick) => Value::Whole(self.logic().clock.into()),
            Slot::Fact(Fact::Wave) => Value::Whole(self.wave().map_or(0, |wave| wave as i64 + 1)),
            Slot::Fact(Fact::WavesBeaten) => Value::Whole(self.waves_beaten() as i64),
            Slot::Fact(Fact::ViewLeft) => self.camera().corner.x.into(),
            Slot::Fact(Fact::ViewRight) => (self.camera().corner.x + self.camera().size.x).into(),
            Slot::Fact(Fact::Difficulty) => self.difficulty().name.as_str().into(),
        }
    }

    /// With no body, everything is zero, except what a player keeps between lives.
    fn property(&self, subject: Subject, property: Property) -> Value {
        let (actor, library) = (self.body_of_subject(subject), &self.stage().library);
        let seat = if let Subject::Seat(seat) = subject { Some(usize::from(seat)) } else { None };
        let player = seat.map(|seat| &self.players()[seat]);
        let place = || {
            let between_lives = || player.map(|player| self.place_of(player.safe_spot));
            actor.map(|actor| actor.body.position).or_else(between_lives).unwrap_or_default()
        };
        let speed = || actor.map(|actor| actor.body.speed).unwrap_or_default();
        // A rider is still who they were.
        let kind = || {
            let own = actor.map(|actor| actor.rider().unwrap_or(actor.kind));
            own.or(player.map(|player| player.stats.hero)).map(|kind| library.kind(kind))
        };
        let whole = |number: Option<u32>| Value::Whole(number.unwrap_or_default().into());
        let text = |text: Option<&str>| Value::from(text.unwrap_or_default());
        let switch = |holds: fn(&Actor) -> bool| Value::Switch(actor.is_some_and(holds));
        match property {
            Property::X => place().x.into(),
            Property::Y => place().y.into(),
            Property::Z => place().z.into(),
            Property::SpeedX => speed().x.into(),
            Property::SpeedY => speed().y.into(),
            Property::SpeedZ => speed().z.into(),
            Property::Facing => Value::Whole(actor.map_or(1, |actor| actor.facing.sign() as i64)),
            Property::Grounded => switch(|actor| actor.body.grounded()),
            Property::Alive => switch(|actor| actor.state != State::Gone && !actor.is_beaten()),
            Property::Hidden => switch(Actor::is_hidden),
            Property::Riding => switch(|actor| actor.rider().is_some()),
            Property::Age => whole(actor.map(|actor| actor.age)),
            Property::Id => whole(actor.map(|actor| actor.id.0)),
            Property::Kind => text(kind().map(|kind| &*kind.name)),
            Property::Title => text(kind().map(|kind| &*kind.title)),
            Property::Team => text(actor.map(|actor| library.words.teams.name(actor.team))),
            Property::State => text(actor.map(|actor| actor.activity(self.kind_of(actor)))),
            Property::Holding => {
                actor.and_then(Actor::grip).map_or(Value::NOBODY, |id| Value::Body(self.subject_of_id(id)))
            }
            Property::Seat => whole(seat.map(|seat| seat as u32 + 1)),
            Property::Health => whole(actor.map(|actor| actor.health.into())),
            Property::FullHealth => {
                let between_lives = || player.map(|player| player.stats.full_health(library));
                whole(actor.map(|actor| actor.full_health).or_else(between_lives).map(u32::from))
            }
            Property::Coins => whole(player.map(|player| player.stats.coins)),
            Property::Score => whole(player.map(|player| player.stats.score)),
            Property::Lives => whole(player.map(|player| player.stats.lives.into())),
        }
    }
}

impl Step<'_> {
    /// Setting something of nobody's does nothing.
    pub(in crate::sim) fn write(&mut self, subject: Subject, slot: Slot, value: Value) -> Result<(), String> {
        match slot {
            Slot::Variable(id) => {
                let (variable, holder) =
                    (self.stage.library.words.variables.get(id), self.holder(subject, id));
                let value =
                    value.like(&variable.first).map_err(|why| format!("`{}` {why}", variable.name))?;
                let is_nobody =
                    matches!(holder, Some(body @ Subject::Body(_)) if self.body_of_subject(body).is_none());
                if !is_nobody {
                    self.logic_mut().variables.insert((holder, id), value);
                }
            }
            Slot::Property(property) if property.can_be_set() => {
                let name: &str = property.into();
                let number = value
                    .number()
                    .ok_or_else(|| format!("`{name}` holds a number, and this is {}", value.sort()))?;
                self.set_property(subject, property, number.round());
            }
            Slot::Property(_) | Slot::Fact(_) => {
                return Err(
                    "this can only be read; to change it, use a function such as `teleport`".to_owned()
                );
            }
        }
        Ok(())
    }

    fn set_property(&mut self, subject: Subject, property: Property, number: f64) {
        let index = self.index_of_subject(subject).filter(|&index| !self.actors()[index].is_beaten());
        if let Subject::Seat(seat) = subject {
            let (library, stats) = (&self.stage.library, &mut self.player_mut(seat.into()).stats);
            match property {
                Property::Coins => stats.coins = number as u32,
                Property::Score => stats.score = number as u32,
                Property::Lives => stats.lives = (number as u8).max(1),
                Property::FullHealth => {
                    stats.vigour = (number as u16).saturating_sub(library.kind(stats.hero).health)
                }
                _ => {}
            }
        }
        let Some(index) = index else { return };
        let Actor { health, full_health, origin, team, .. } = self.actors()[index];
        match property {
            Property::Health if number < 1.0 => {
                self.apply(Some(index), Command::Hurt { damage: health, launch: None })
            }
            Property::Health => self.edit(index).set_health(number as u16),
            // The body keeps its wounds, so it gains what its full health does.
            Property::FullHealth => {
                let of_hero = |seat: usize| self.players()[seat].stats.full_health(&self.stage.library);
                let full = self.actors()[index].seat().map_or((number as u16).max(1), of_hero);
                self.edit(index).enlist(origin, team, full);
                self.edit(index).set_health(full.saturating_sub(full_health - health).max(1));
            }
            _ => {}
        }
    }
}
