//! The input that starts a move, such as `"down forward punch"` or `"punch+kick"`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::suggestion;
use crate::input::{Button, Buttons};

const WORDS: [(&str, Button); 10] = [
    ("forward", Button::Right),
    ("back", Button::Left),
    ("up", Button::Up),
    ("down", Button::Down),
    ("jump", Button::Jump),
    ("punch", Button::Punch),
    ("kick", Button::Kick),
    ("block", Button::Block),
    ("special", Button::Special),
    ("run", Button::Run),
];

/// Steps to be pressed in order, written for a fighter who faces right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputSequence {
    pub lead_in: Vec<Buttons>,
    /// The last step. If it is only directions, holding them is enough.
    pub last: Buttons,
}

impl InputSequence {
    pub const MOST_STEPS: usize = 5;

    fn parse(text: &str) -> Result<Self, String> {
        let tidy = text.split('+').map(str::trim).collect::<Vec<_>>().join("+");
        let steps = tidy.split([' ', '\t', ',']).filter(|step| !step.is_empty());
        let mut lead_in =
            steps.map(|step| step.split('+').map(button).collect()).collect::<Result<Vec<_>, _>>()?;
        match lead_in.pop() {
            Some(last) if lead_in.len() < Self::MOST_STEPS => Ok(Self { lead_in, last }),
            _ => Err(format!("an input has from 1 to {} steps", Self::MOST_STEPS)),
        }
    }
}

fn button(word: &str) -> Result<Button, String> {
    let found = WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, button)| button).ok_or_else(|| {
        let help = suggestion(word, WORDS.map(|(name, _)| name)).unwrap_or_default();
        format!("unknown button `{word}`; {help}")
    })
}

/// Sequences separated by `|`, any of which will do.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub(super) struct Alternatives(pub Vec<InputSequence>);

impl TryFrom<String> for Alternatives {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.split('|').map(InputSequence::parse).collect::<Result<_, _>>().map(Self)
    }
}
