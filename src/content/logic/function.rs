//! What rules and scripts can ask of a world. A rule's command is a call of one of these, and a script calls them
//! by their names.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(crate) enum Function {
    // Done to bodies.
    Open, Start, Stop, Show, Hide, Remove, Teleport, Move, Walk, Run, Turn, Face, Act, Animate, Tint, Hurt, Heal,
    Protect, Push, Launch, Shoot, Hold, Free, Join, Become, Give, Disarm, Teach, Steer, Jump, Attack,
    // Done to the stage.
    Spawn, Say, Sound, Music, StartWave, Clear, Fail, GoTo, Save, Look, Scroll, Follow, Shake, Fade,
    // Questions.
    All, Count, First, Nearest, Player, IsA, Distance, Ground, Random,
}

/// What an argument must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parameter {
    /// A body, an array of them or the name of a group. The function is done to each.
    Bodies,
    /// A body, or the name of a group, which stands for its nearest member.
    Body,
    Number,
    /// Words for players to read.
    Text,
    // The rest are text that names something.
    Group,
    Kind,
    Move,
    Animation,
    Team,
    Sound,
    Music,
    Stage,
    Colour,
    Buttons,
}

/// As much of a call as is known before it is made.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub function: Function,
    /// The word for the bodies that it is done to.
    pub who: Option<Arc<str>>,
    /// The kind, stage or the like that it names.
    pub name: Option<Arc<str>>,
}

impl Function {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it takes, and how many of those it must be given.
    pub fn signature(self) -> (&'static [Parameter], usize) {
        use Parameter::{Bodies, Body, Number};
        match self {
            Self::Open | Self::Start | Self::Stop | Self::Show | Self::Hide | Self::Remove => (&[Bodies], 1),
            Self::Free | Self::Disarm | Self::Jump => (&[Bodies], 1),
            Self::Turn | Self::Heal | Self::Protect => (&[Bodies, Number], 2),
            Self::Walk | Self::Run | Self::Steer => (&[Bodies, Number, Number], 3),
            Self::Teleport | Self::Push | Self::Launch => (&[Bodies, Number, Number, Number], 3),
            Self::Hurt => (&[Bodies, Number, Number, Number], 2),
            Self::Move => (&[Bodies, Number, Number, Number, Number], 4),
            Self::Shoot => (&[Bodies, Parameter::Kind, Number, Number, Number, Number, Number, Number], 8),
            Self::Face => (&[Bodies, Body], 2),
            Self::Act | Self::Attack | Self::Teach => (&[Bodies, Parameter::Move], 2),
            Self::Become | Self::Give => (&[Bodies, Parameter::Kind], 2),
            Self::Animate => (&[Bodies, Parameter::Animation], 1),
            Self::Tint => (&[Bodies, Parameter::Colour], 1),
            Self::Hold => (&[Bodies, Parameter::Buttons], 1),
            Self::Join => (&[Bodies, Parameter::Team], 2),
            Self::Spawn => (&[Parameter::Kind, Number, Number, Number], 3),
            Self::Say => (&[Parameter::Text], 1),
            Self::Sound => (&[Parameter::Sound], 1),
            Self::Music => (&[Parameter::Music], 0),
            Self::Clear | Self::Fail | Self::Save | Self::Follow => (&[], 0),
            Self::StartWave | Self::Scroll | Self::Shake | Self::Player => (&[Number], 1),
            Self::GoTo => (&[Parameter::Stage, Number, Number], 1),
            Self::Look => (&[Number, Number, Number, Number], 3),
            Self::Fade => (&[Number, Number, Parameter::Colour], 2),
            Self::All | Self::Count | Self::First => (&[Parameter::Group], 1),
            Self::Nearest | Self::IsA => (&[Body, Parameter::Group], 2),
            Self::Distance => (&[Body, Body], 2),
            Self::Ground => (&[Number, Number], 2),
            Self::Random => (&[Number, Number], 0),
        }
    }

    /// The numbers of arguments that it can be given. Those that go in twos come together or not at all.
    pub fn arities(self) -> impl Iterator<Item = usize> {
        let (parameters, least) = self.signature();
        let step = if matches!(self, Self::Hurt | Self::GoTo | Self::Random) { 2 } else { 1 };
        (least..=parameters.len()).step_by(step)
    }

    pub fn is_for_bodies(self) -> bool {
        self.signature().0.first() == Some(&Parameter::Bodies)
    }

    /// Whether it can take a player where they could not go by themselves, or end the stage.
    pub fn bends_reach(self) -> bool {
        #[rustfmt::skip]
        let bends = matches!(self, Self::Show | Self::Hide | Self::Remove | Self::Teleport | Self::Move | Self::Act
            | Self::Push | Self::Launch | Self::Shoot | Self::Become | Self::Give | Self::Spawn | Self::StartWave
            | Self::Clear | Self::GoTo);
        bends
    }
}

impl Parameter {
    /// What it needs, if a value will not do.
    pub fn refuses(self, value: &Value) -> Option<&'static str> {
        match (self, value) {
            (Self::Bodies | Self::Body, Value::Body(_) | Value::Text(_)) | (Self::Text, _) => None,
            (Self::Bodies | Self::Body, _) => Some("a body"),
            (Self::Number, _) => value.number().is_none().then_some("a number"),
            (_, _) => value.text().is_none().then_some("a name"),
        }
    }
}
