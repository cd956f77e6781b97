//! Buttons written out as text, such as `40 right; 1 right+jump; 30 wait`.

use std::str::FromStr;

use crate::content::suggestion;
use crate::input::{Button, Buttons};

/// Stretches of ticks, each with the buttons that are held throughout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Script(Vec<(u32, Buttons)>);

impl Script {
    pub fn uses(&self, button: Button) -> bool {
        self.0.iter().any(|(_, buttons)| buttons.has(button))
    }

    pub fn ticks(&self) -> impl Iterator<Item = Buttons> {
        self.0.iter().flat_map(|&(ticks, buttons)| std::iter::repeat_n(buttons, ticks as usize))
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let steps = text.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty());
        let stretches = steps.map(|step| stretch(step).map_err(|why| format!("in `{step}`: {why}")));
        stretches.collect::<Result<_, _>>().map(Self)
    }
}

fn stretch(step: &str) -> Result<(u32, Buttons), String> {
    const FORM: &str = "write a number of ticks and then buttons, as in `40 right+jump`";
    let (ticks, buttons) = step.split_once(char::is_whitespace).ok_or(FORM)?;
    let names = buttons.split('+').filter(|name| !name.trim().eq_ignore_ascii_case("wait"));
    let unknown = |name: &str| {
        let help = suggestion(name, Button::ALL.map(Button::name).into_iter().chain(["wait"]));
        format!("unknown button `{name}`; {}", help.unwrap_or_default())
    };
    let ticks = ticks.parse().map_err(|_| format!("{FORM}; the number may be up to {}", u32::MAX))?;
    Ok((ticks, Buttons::parse(names).map_err(unknown)?))
}
