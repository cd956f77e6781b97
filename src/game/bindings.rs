//! Which key or pad button is which control.
//!
//! Keys are named by their position, as the W3C names them (`KeyZ` is the bottom left letter on any
//! keyboard), and pad buttons by theirs (`South` is the bottom face button).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::input::{Button, Buttons};

/// A set of controls. Two players can share a keyboard, and all pads are laid out alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Layout {
    /// Round the arrow keys.
    Keyboard1,
    /// Round W, A, S and D.
    Keyboard2,
    Pad,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Keyboard1, Self::Keyboard2, Self::Pad];

    /// The phrase that names it.
    pub(super) fn title(self) -> &'static str {
        ["Keyboard 1", "Keyboard 2", "Pads"][self as usize]
    }

    /// The usual names for each of [`Button::ALL`].
    fn usual(self) -> [&'static str; Button::ALL.len()] {
        #[rustfmt::skip]
        let names = match self {
            Self::Keyboard1 => [
                "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyZ Space Comma", "KeyX Period", "KeyC Slash",
                "KeyB KeyL", "KeyV Semicolon", "ShiftLeft ShiftRight", "Enter NumpadEnter", "Backspace",
            ],
            Self::Keyboard2 => ["KeyA", "KeyD", "KeyW", "KeyS", "KeyF", "KeyG", "KeyH", "KeyR", "KeyT", "KeyQ", "Tab", "KeyE"],
            Self::Pad => [
                "DPadLeft", "DPadRight", "DPadUp", "DPadDown", "South", "West", "East", "LeftTrigger LeftTrigger2",
                "North", "RightTrigger RightTrigger2", "Start", "Select",
            ],
        };
        names
    }

    /// Whether a name in one is the same physical control as in the other.
    fn shares_device_with(self, other: Self) -> bool {
        (self == Self::Pad) == (other == Self::Pad)
    }
}

/// The names that are bound to each control of each layout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<Layout, BTreeMap<Button, Vec<String>>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(BTreeMap::new()).completed()
    }
}

impl Bindings {
    /// The same, with the usual names for any control that has none.
    pub(super) fn completed(mut self) -> Self {
        for layout in Layout::ALL {
            for (button, usual) in Button::ALL.into_iter().zip(layout.usual()) {
                let names = self.0.entry(layout).or_default().entry(button).or_default();
                if names.is_empty() {
                    names.extend(usual.split(' ').map(str::to_owned));
                }
            }
        }
        self
    }

    pub fn names(&self, layout: Layout, button: Button) -> &[String] {
        self.0.get(&layout).and_then(|buttons| buttons.get(&button)).map_or(&[], Vec::as_slice)
    }

    /// The controls that a key or pad button works.
    pub(super) fn buttons(&self, layout: Layout, name: &str) -> Buttons {
        let is_bound = |&button: &Button| self.names(layout, button).iter().any(|bound| bound == name);
        Button::ALL.into_iter().filter(is_bound).collect()
    }

    /// The controls that are bound differently in another set.
    pub(super) fn differences(&self, other: &Self) -> impl Iterator<Item = (Layout, Button)> {
        let controls = Layout::ALL.into_iter().flat_map(|layout| Button::ALL.map(|button| (layout, button)));
        controls.filter(|&(layout, button)| self.names(layout, button) != other.names(layout, button))
    }

    /// The same, with `name` the one way to work a control. One that this leaves with none gets the old names.
    pub fn with(mut self, layout: Layout, button: Button, name: &str) -> Self {
        let mut freed = self.0.entry(layout).or_default().remove(&button).unwrap_or_default();
        freed.retain(|old| old != name);
        let rivals = self.0.iter_mut().filter(|(other, _)| other.shares_device_with(layout));
        for names in rivals.flat_map(|(_, buttons)| buttons.values_mut()) {
            names.retain(|old| old != name);
            if names.is_empty() {
                names.append(&mut freed);
            }
        }
        self.0.entry(layout).or_default().insert(button, vec![name.to_owned()]);
        self
    }

    /// The same, with the usual controls for a layout. If the other layout on its device has taken any of
    /// their keys, that gets its usual ones too.
    pub fn with_usual(mut self, layout: Layout) -> Self {
        self.0.remove(&layout);
        let usual = || layout.usual().into_iter().flat_map(|names| names.split(' '));
        let clashes = |names: &Vec<String>| usual().any(|name| names.iter().any(|taken| taken == name));
        self.0.retain(|other, buttons| !(other.shares_device_with(layout) && buttons.values().any(clashes)));
        self.completed()
    }
}
