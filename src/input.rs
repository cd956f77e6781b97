//! A player's buttons on one tick. This is all that the simulation knows of players.

use std::ops::{BitAnd, BitOr, Not};
use std::str::FromStr;

use glam::I8Vec2;
use serde::{Deserialize, Serialize};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// How many people can play at once.
pub const MAX_PLAYERS: usize = 4;

/// Every player's buttons on one tick.
pub type Inputs = [Buttons; MAX_PLAYERS];

/// One control.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema,
)]
pub enum Button {
    /// Toward lower x.
    Left,
    /// Toward higher x.
    Right,
    /// Away from the viewer, or up a ladder.
    Up,
    /// Toward the viewer, or down a ladder.
    Down,
    /// Jumps; higher if held.
    Jump,
    /// Punches, picks up and swings.
    Punch,
    /// Kicks and throws.
    Kick,
    /// Guards while held.
    Block,
    /// The special move, for those who would rather not press two buttons.
    Special,
    /// Runs while held, for those who would rather not tap twice.
    Run,
    /// Joins, continues and pauses.
    Start,
    /// Turns time back while held, where that is allowed. The simulation itself ignores it.
    Rewind,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 12] = {
        use Button::*;
        [Left, Right, Up, Down, Jump, Punch, Kick, Block, Special, Run, Start, Rewind]
    };

    /// What scripts and files call it.
    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down", "jump", "punch", "kick", "block", "special", "run", "start", "rewind"]
            [self as usize]
    }
}

impl FromStr for Button {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(name)).ok_or(())
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(u16);

impl Buttons {
    /// No buttons.
    pub const NONE: Self = Self(0);
    /// The four directions.
    pub const DIRECTIONS: Self = Self(0b1111);

    /// The buttons of some names, or the first that is not a button's.
    pub(crate) fn parse<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self, &'a str> {
        names.into_iter().map(str::trim).map(|name| name.parse::<Button>().map_err(|()| name)).collect()
    }

    /// The directions that make this heading.
    pub fn toward(heading: I8Vec2) -> Self {
        Self::NONE
            .with(Button::Left, heading.x < 0)
            .with(Button::Right, heading.x > 0)
            .with(Button::Up, heading.y < 0)
            .with(Button::Down, heading.y > 0)
    }

    /// The set with `button` added if `held`.
    pub fn with(self, button: Button, held: bool) -> Self {
        if held { self | button } else { self }
    }

    /// Whether all of `wanted` are in the set.
    pub fn has(self, wanted: impl Into<Self>) -> bool {
        let wanted = wanted.into();
        self & wanted == wanted
    }

    /// How many buttons are in the set.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// -1, 0 or 1 in x and y. Opposite directions cancel.
    pub fn heading(self) -> I8Vec2 {
        let axis = |minus, plus| i8::from(self.has(plus)) - i8::from(self.has(minus));
        I8Vec2::new(axis(Button::Left, Button::Right), axis(Button::Up, Button::Down))
    }

    /// Whether any of them means "yes" in a menu.
    pub(crate) fn confirms(self) -> bool {
        self & (Button::Jump | Button::Punch | Button::Start) != Self::NONE
    }

    /// The set with left and right exchanged.
    pub fn mirrored(self) -> Self {
        (self & !(Button::Left | Button::Right))
            .with(Button::Left, self.has(Button::Right))
            .with(Button::Right, self.has(Button::Left))
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self(1 << button as u16)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<B: Into<Self>> BitOr<B> for Buttons {
    type Output = Self;

    fn bitor(self, other: B) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitOr for Button {
    type Output = Buttons;

    fn bitor(self, other: Self) -> Buttons {
        Buttons::from(self) | other
    }
}

impl BitAnd for Buttons {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Buttons {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The next of `count` things, going round; backward only if `way` is negative.
pub(crate) fn stepped(at: usize, way: i8, count: usize) -> usize {
    (at + if way < 0 { count - 1 } else { 1 }) % count
}
