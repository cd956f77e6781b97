//! Carries out the functions that commands and scripts call.

use glam::{I8Vec2, Vec2, Vec3};

use super::operands::BODIES_A_STEP;
use super::subjects::Subjects;
use crate::content::logic::{Function, Group, Parameter, Subject, Value};
use crate::content::{Colour, KindId, Library};
use crate::input::Buttons;
use crate::locomotion::Steering;
use crate::physics::{Body, Facing, Physique, sign};
use crate::sim::{Command, Director, EventKind, Manner, State, Step};

/// A number is brought within this before it is used.
const LARGEST: f64 = 1e6;
/// Rules may bring a world up to this many bodies beyond its stage's objects.
const MOST_MADE: usize = 5000;
/// The steps that any function counts as.
const STEPS_A_CALL: usize = 8;

/// A function's arguments, which are of the sorts that it takes.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    values: &'a [Value],
    library: &'a Library,
}

impl<'a> Given<'a> {
    fn new(function: Function, values: &'a [Value], library: &'a Library) -> Result<Self, String> {
        let parameters = &function.signature().0[function.is_for_bodies().into()..];
        let refusal = parameters
            .iter()
            .zip(values)
            .find_map(|(parameter, value)| Some((parameter.refuses(value)?, value)));
        refusal.map_or(Ok(Self { values, library }), |(needed, value)| {
            Err(format!("`{}` needs {needed} where it is given {}", function.name(), value.sort()))
        })
    }

    pub fn optional(self, at: usize) -> Option<f32> {
        self.values.get(at)?.number().map(|number| number.clamp(-LARGEST, LARGEST) as f32)
    }

    pub fn number(self, at: usize) -> f32 {
        self.optional(at).unwrap_or_default()
    }

    pub fn pair(self, first: usize) -> Option<Vec2> {
        Some(Vec2::new(self.optional(first)?, self.optional(first + 1)?))
    }

    pub fn triple(self, first: usize) -> Vec3 {
        Vec3::from_array([0, 1, 2].map(|axis| self.number(first + axis)))
    }

    pub fn text(self, at: usize) -> Option<&'a str> {
        self.values.get(at)?.text().map(|text| &**text)
    }

    /// What the name at a place stands for, if one is given, or else why it stands for nothing.
    pub fn named<T>(
        self,
        at: usize,
        sort: Parameter,
        find: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(name) = self.text(at) else { return Ok(None) };
        match (find(name), || self.library.lacks(sort, name)) {
            (Some(found), _) => Ok(Some(found)),
            (None, lack) => lack().map_or(Ok(None), |(message, help)| {
                Err([Some(message), help].into_iter().flatten().collect::<Vec<_>>().join("; "))
            }),
        }
    }

    pub fn colour(self, at: usize) -> Result<Option<Colour>, String> {
        self.named(at, Parameter::Colour, |text| text.to_owned().try_into().ok())
    }

    fn kind(self, at: usize) -> Result<Option<KindId>, String> {
        self.named(at, Parameter::Kind, |name| self.library.find_kind(name))
    }
}

impl Step<'_> {
    pub(super) fn group_named(&mut self, name: &str) -> Result<Group, String> {
        self.spend(self.actors().len() / BODIES_A_STEP)?;
        let (values, library) = (&[name.into()], &self.stage.library);
        let group = Given { values, library }.named(0, Parameter::Group, |name| library.group(name))?;
        Ok(group.unwrap_or(Group::Objects([].into())))
    }

    /// Counts the work of making a body, and fails if rules have made too many.
    pub(super) fn make_room(&mut self) -> Result<(), String> {
        self.spend(self.actors().len() / BODIES_A_STEP)?;
        let has_room = self.actors().len() < self.stage.objects.len() + MOST_MADE;
        has_room.then_some(()).ok_or_else(|| {
            format!("there are already {MOST_MADE} bodies besides the stage's objects, which is the limit")
        })
    }

    /// The body that an argument is, or the one of the group that it names that is nearest to `from`.
    fn body_in(&mut self, value: &Value, from: Subject) -> Result<Subject, String> {
        match value {
            Value::Body(subject) => Ok(*subject),
            other => self.group_named(&other.to_string()).map(|group| self.nearest(from, &group)),
        }
    }
}

impl Director<'_> {
    /// Does a function to one body. It does nothing to one that is gone, or that lacks the move or the animation.
    pub(super) fn do_to(
        &mut self,
        subject: Subject,
        function: Function,
        values: &[Value],
    ) -> Result<(), String> {
        let library = &self.stage.library;
        let given = Given::new(function, values, library)?;
        self.spend(STEPS_A_CALL)?;
        let Some(index) =
            self.index_of_subject(subject).filter(|&index| self.actors()[index].state != State::Gone)
        else {
            return Ok(());
        };
        let (actor, kind) = (self.actors()[index], self.kind(index));
        let own_move = || given.named(0, Parameter::Move, |name| kind.find_move(name));
        let steering = actor.fighter().map(|fighter| fighter.intent.steering).unwrap_or_default();
        let command = match function {
            Function::Open => Some(Command::Open(actor.id)),
            Function::Start => Some(Command::Start(actor.id)),
            Function::Stop => Some(Command::Stop(actor.id)),
            Function::Show => Some(Command::Show),
            Function::Hide => Some(Command::Hide),
            Function::Remove => Some(Command::Remove),
            Function::Disarm => Some(Command::Disarm),
            Function::Turn => Some(Command::Turn(given.number(0))),
            Function::Heal => Some(Command::Heal(given.number(0).round() as u16)),
            Function::Protect => Some(Command::Protect(given.number(0) as u16)),
            Function::Push => Some(Command::Push(given.triple(0))),
            Function::Launch => Some(Command::SetSpeed(given.triple(0))),
            Function::Hurt => {
                Some(Command::Hurt { damage: given.number(0).round() as u16, launch: given.pair(1) })
            }
            Function::Act => own_move()?.map(Command::Act),
            Function::Attack => own_move()?.map(Command::StartMove),
            Function::Become => given.kind(0)?.map(Command::Become),
            Function::Give => self.make_room().and(given.kind(0))?.map(Command::Give),
            Function::Shoot => {
                let (at, speed) = (given.triple(1), given.triple(4));
                self.make_room().and(given.kind(0))?.map(|kind| Command::Shoot { kind, at, speed })
            }
            Function::Join => {
                given.named(0, Parameter::Team, |name| library.words.teams.find(name))?.map(Command::Join)
            }
            Function::Jump => Some(Command::Steer(Steering { jump: true, ..steering })),
            Function::Steer => {
                let heading = I8Vec2::from_array([0, 1].map(|axis| sign(given.number(axis)) as i8));
                Some(Command::Steer(Steering { heading, wary: true, ..Steering::default() }))
            }
            Function::Face => {
                let other = self.body_in(&values[0], subject)?;
                self.body_of_subject(other)
                    .map(|other| Command::Turn(other.body.position.x - actor.body.position.x))
            }
            Function::Teleport => {
                let (place, z) = (given.triple(0).truncate(), given.optional(2));
                let room =
                    self.room_at(place, z, actor.body.physique, Some(actor.id)).map(|body| body.position);
                // The view cannot be in two places, so a player who leaves it takes the others along.
                match room.filter(|&room| actor.seat().is_some() && !self.camera().shows(room)) {
                    Some(room) => {
                        self.take_players_to(room);
                        None
                    }
                    None => Some(Command::Teleport(place, z)),
                }
            }
            _ => return self.note(index, function, given),
        };
        command.into_iter().for_each(|command| self.apply(Some(index), command));
        Ok(())
    }

    /// The functions whose effect on a body lasts, and is kept among its notes or its player's.
    fn note(&mut self, index: usize, function: Function, given: Given) -> Result<(), String> {
        let (actor, kind) = (self.actors()[index], self.kind(index));
        match function {
            Function::Move => {
                self.send(index, given.triple(0), Manner::Slide(given.optional(3).unwrap_or(1.0)))
            }
            Function::Walk => self.send(index, given.triple(0), Manner::Walk),
            Function::Run => self.send(index, given.triple(0), Manner::Run),
            Function::Tint => self.notes_mut(actor.id).tint = given.colour(0)?,
            Function::Free => self.notes_mut(actor.id).held = Buttons::NONE,
            Function::Hold => {
                let buttons =
                    given.named(0, Parameter::Buttons, |text| Buttons::parse(text.split('+')).ok())?;
                self.notes_mut(actor.id).held = buttons.unwrap_or(!Buttons::NONE);
            }
            Function::Animate => {
                let number = given.text(0).and_then(|name| kind.look.sheet.as_ref()?.find(name));
                self.notes_mut(actor.id).animation = number.map(|number| (number, actor.age));
            }
            Function::Teach => {
                let Some(seat) = actor.seat() else { return Ok(()) };
                let hero = given.library.kind(self.players()[seat].stats.hero);
                let (id, stats) = (
                    given.named(0, Parameter::Move, |name| hero.find_move(name))?,
                    &mut self.player_mut(seat).stats,
                );
                stats.learned = id.map_or(stats.learned, |id| stats.learned.with(id));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn all(&mut self, values: &[Value]) -> Result<Subjects, String> {
        let name = Given::new(Function::All, values, &self.stage.library)?.text(0).unwrap_or_default();
        self.group_named(name).map(|group| self.members(&group))
    }

    /// Calls a function that is not done to bodies. One that has no answer gives `true`.
    pub(super) fn direct(&mut self, function: Function, values: &[Value]) -> Result<Value, String> {
        let library = &self.stage.library;
        let given = Given::new(function, values, library)?;
        self.spend(STEPS_A_CALL)?;
        Ok(match function {
            Function::Count => Value::Whole(self.all(values)?.len() as i64),
            Function::First => self.all(values)?.first().map_or(Value::NOBODY, |&first| Value::Body(first)),
            Function::Player => {
                let seat = (given.number(0) as usize).checked_sub(1);
                let seat =
                    seat.filter(|&seat| self.players().get(seat).is_some_and(|player| player.is_in_play()));
                seat.map_or(Value::NOBODY, |seat| Value::Body(Subject::Seat(seat as u8)))
            }
            Function::Nearest | Function::IsA | Function::Distance => self.compare(function, values)?,
            Function::Ground => {
                let z = self.space().top_under(&Body::new(given.triple(0), Physique::POINT)).z;
                z.clamp(-LARGEST as f32, LARGEST as f32).into()
            }
            Function::Random => match given.pair(0).map(|ends| ends.round().as_i64vec2()) {
                Some(ends) => Value::Whole(
                    ends.min_element() + i64::from(self.random().roll(ends.x.abs_diff(ends.y) as u32 + 1)),
                ),
                None => Value::Fraction(f64::from(self.random().roll(1 << 24)) / f64::from(1 << 24)),
            },
            Function::Spawn => {
                self.make_room()?;
                let made = given.kind(0)?.and_then(|kind| {
                    let physique = library.kind(kind).scaled_physique();
                    let body = self.room_at(given.triple(1).truncate(), given.optional(3), physique, None)?;
                    let middle = self.camera().corner.x + self.camera().size.x * 0.5;
                    let toward_the_middle =
                        if library.kind(kind).is_fighter() { middle - body.position.x } else { 0.0 };
                    self.spawn(kind, body, Facing::Right.toward(toward_the_middle))
                });
                made.map_or(Value::NOBODY, |index| Value::Body(self.actors()[index].subject()))
            }
            Function::Say => {
                let words = self.words_for(values[0].clone());
                let line = self.add_line(words);
                self.announce(EventKind::Said(line));
                Value::Switch(true)
            }
            _ => self.stage_manage(function, given).map(|()| Value::Switch(true))?,
        })
    }

    /// The questions about one body and another, or a group.
    fn compare(&mut self, function: Function, values: &[Value]) -> Result<Value, String> {
        let one = self.body_in(&values[0], Subject::NOBODY)?;
        if function == Function::IsA {
            let group = self.group_named(&values[1].to_string())?;
            return Ok(Value::Switch(
                self.body_of_subject(one).is_some_and(|actor| self.is_in_group(actor, &group)),
            ));
        }
        let other = self.body_in(&values[1], one)?;
        let places = [one, other].map(|it| self.body_of_subject(it).map(|actor| actor.body.position));
        Ok(match places {
            _ if function == Function::Nearest => Value::Body(other),
            [Some(from), Some(to)] => from.distance(to).into(),
            _ => Value::Fraction(LARGEST),
        })
    }
}
