//! Keyboards and pads, and which seat each one plays.

use std::collections::{BTreeMap, BTreeSet};

use glam::{I8Vec2, Vec2};

use super::{Bindings, Layout};
use crate::input::{Button, Buttons, Inputs, MAX_PLAYERS};

/// How far a stick must be pushed to count, as a share of its travel.
const DEAD_ZONE: f32 = 0.35;
/// The share of a stick's push that must be along an axis: each of eight directions gets an equal sector.
const SECTOR: f32 = 0.383;
/// A direction held in a menu repeats after this many ticks.
const REPEAT_AFTER: u32 = 20;
/// It then repeats this often.
const REPEAT_EVERY: u32 = 6;
/// The key that always goes back or pauses, and cannot be bound.
const ESCAPE: &str = "Escape";

/// Something that one player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Device {
    /// One of the keyboard's two layouts.
    Keys(Layout),
    /// The pad of this number.
    Pad(usize),
}

impl Device {
    pub fn layout(self) -> Layout {
        if let Self::Keys(layout) = self { layout } else { Layout::Pad }
    }
}

/// A physical key, or a button of a pad.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Control {
    /// The pad's number; none for the keyboard.
    pub pad: Option<usize>,
    /// Its name in [`Bindings`].
    pub name: String,
}

impl Control {
    pub fn key(name: &str) -> Self {
        Self { pad: None, name: name.to_owned() }
    }
}

/// What was pressed for one tick.
#[derive(Debug, Default)]
pub(super) struct Presses {
    /// Each seat's buttons.
    pub held: Inputs,
    /// Those of them that are new.
    pub fresh: Inputs,
    /// What is new on any device, with held directions repeating.
    pub menu: Buttons,
    pub escape: bool,
    /// The last control that went down, bound or not.
    pub control: Option<Control>,
    /// Whether a seat's pad has just been plugged back in, and none is missing any more.
    pub replugged: bool,
}

impl Presses {
    pub fn confirms(&self) -> bool {
        self.menu.confirms()
    }

    pub fn cancels(&self) -> bool {
        self.escape || self.menu.has(Button::Kick)
    }
}

/// The state of every key and pad.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    pub(super) bindings: Bindings,
    down: BTreeSet<Control>,
    /// What has gone down since the last tick, so that a tap shorter than a tick still counts.
    latched: Vec<Control>,
    sticks: BTreeMap<usize, Buttons>,
    /// What each device held on the last tick.
    before: BTreeMap<Device, Buttons>,
    /// The directions that each device has held since before the screen came up. Menus ignore them.
    stale: BTreeMap<Device, Buttons>,
    steady_for: u32,
    seats: [Option<Device>; MAX_PLAYERS],
    /// Seats whose pads have been unplugged.
    orphans: [bool; MAX_PLAYERS],
    replugged: bool,
    /// What is printed on keys, as far as presses have shown.
    legends: BTreeMap<String, String>,
}

impl Devices {
    pub(super) fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    /// Reports that a key or button went down or came up.
    pub fn set(&mut self, control: Control, down: bool) {
        if !down {
            self.down.remove(&control);
        } else if self.down.insert(control.clone()) {
            self.latched.push(control);
        }
    }

    /// Reports what is printed on the key at a position, so that the screen can call it that.
    pub fn set_legend(&mut self, name: &str, legend: &str) {
        self.legends.insert(name.to_owned(), legend.to_uppercase());
    }

    /// Reports where a pad's stick is, with x to the right and y toward the player, each from -1 to 1.
    pub fn tilt(&mut self, pad: usize, stick: Vec2) {
        let pushed = stick.abs().cmpge(Vec2::splat(stick.length() * SECTOR))
            & glam::BVec2::splat(stick.length() >= DEAD_ZONE);
        let buttons = Buttons::toward(I8Vec2::select(pushed, stick.signum().as_i8vec2(), I8Vec2::ZERO));
        self.sticks.insert(pad, buttons);
    }

    /// Reports that a pad was plugged in. It takes over a seat that lost one, its own if it can.
    pub fn plug(&mut self, pad: usize) {
        let orphans = || (0..MAX_PLAYERS).filter(|&seat| self.orphans[seat]);
        if let Some(seat) =
            orphans().find(|&seat| self.seats[seat] == Some(Device::Pad(pad))).or(orphans().next())
        {
            self.seats[seat] = Some(Device::Pad(pad));
            self.orphans[seat] = false;
            self.replugged = self.orphan().is_none();
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.down.retain(|control| control.pad != Some(pad));
        self.sticks.remove(&pad);
        if let Some(seat) = self.seat_of(Device::Pad(pad)) {
            self.orphans[seat] = true;
        }
    }

    pub fn device_of(&self, seat: usize) -> Option<Device> {
        self.seats.get(seat).copied().flatten()
    }

    /// A seat whose pad has been unplugged.
    pub fn orphan(&self) -> Option<usize> {
        self.orphans.iter().position(|&lost| lost)
    }

    /// What to call the first key or button that works a control.
    pub fn label(&self, layout: Layout, button: Button) -> &str {
        self.legend(self.bindings.names(layout, button).first().map_or("?", String::as_str))
    }

    /// What to call the key or button that has this name in [`Bindings`].
    pub(super) fn legend<'a>(&'a self, name: &'a str) -> &'a str {
        #[rustfmt::skip]
        const SHORT: [(&str, &str); 20] = [
            ("ArrowLeft", "←"), ("ArrowRight", "→"), ("ArrowUp", "↑"), ("ArrowDown", "↓"), ("ShiftLeft", "Shift"),
            ("DPadLeft", "←"), ("DPadRight", "→"), ("DPadUp", "↑"), ("DPadDown", "↓"), ("ShiftRight", "R Shift"),
            ("South", "A"), ("East", "B"), ("West", "X"), ("North", "Y"), ("ControlLeft", "Ctrl"),
            ("LeftTrigger", "LB"), ("RightTrigger", "RB"), ("LeftTrigger2", "LT"), ("RightTrigger2", "RT"), ("AltLeft", "Alt"),
        ];
        let short = SHORT.iter().find(|(long, _)| *long == name).map(|&(_, short)| short);
        let bare = name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(name);
        self.legends.get(name).map(String::as_str).or(short).unwrap_or(bare)
    }

    /// The layout that a seat plays with, or would by default.
    pub fn layout_of(&self, seat: usize) -> Layout {
        self.device_of(seat).map_or(Layout::Keyboard1, Device::layout)
    }

    pub(super) fn release_all(&mut self) {
        self.down.clear();
        self.latched.clear();
        self.sticks.clear();
    }

    /// Has menus ignore the directions that are held now, until they are let go.
    pub(super) fn keep_held_from_menus(&mut self) {
        self.stale =
            self.before.iter().map(|(&device, &held)| (device, held & Buttons::DIRECTIONS)).collect();
    }

    pub(super) fn unseat(&mut self, seat: usize) {
        self.seats[seat] = None;
        self.orphans[seat] = false;
    }

    pub(super) fn unseat_all(&mut self) {
        (0..MAX_PLAYERS).for_each(|seat| self.unseat(seat));
    }

    /// Reads a tick's presses. A device with no seat takes the first by any press, and a later one by start
    /// or, where players are `joining`, by any confirming button.
    pub(super) fn poll(&mut self, joining: bool) -> Presses {
        let mut now: BTreeMap<_, _> =
            self.sticks.iter().map(|(&pad, &buttons)| (Device::Pad(pad), buttons)).collect();
        for control in self.down.iter().chain(&self.latched) {
            for layout in
                Layout::ALL.into_iter().filter(|&layout| (layout == Layout::Pad) == control.pad.is_some())
            {
                let buttons = now.entry(control.pad.map_or(Device::Keys(layout), Device::Pad)).or_default();
                *buttons = *buttons | self.bindings.buttons(layout, &control.name);
            }
        }
        let escape = self.latched.contains(&Control::key(ESCAPE));
        let mut presses = Presses { escape, control: self.latched.pop(), ..Presses::default() };
        self.latched.clear();
        self.stale.retain(|device, stale| {
            let held = now.get(device).copied().unwrap_or_default() & Buttons::DIRECTIONS;
            // A thumb rolls from one direction to the next without letting go.
            let rolls = matches!(device, Device::Pad(_)) && *stale != Buttons::NONE;
            *stale = if rolls { held } else { *stale & held };
            *stale != Buttons::NONE
        });
        self.steady_for = if now == self.before { self.steady_for + 1 } else { 0 };
        let repeats = self.steady_for >= REPEAT_AFTER && self.steady_for.is_multiple_of(REPEAT_EVERY);
        for (&device, &held) in &now {
            let fresh = held & !self.before.get(&device).copied().unwrap_or_default();
            let repeated = if repeats { held & Buttons::DIRECTIONS } else { Buttons::NONE };
            presses.menu =
                presses.menu | (fresh | repeated) & !self.stale.get(&device).copied().unwrap_or_default();
            let asks = fresh.has(Button::Start) || (joining && fresh.confirms());
            let first = fresh != Buttons::NONE && self.seats.iter().all(Option::is_none);
            if let Some(seat) = self.seat_of(device).or_else(|| (asks || first).then(|| self.seat(device))?) {
                presses.held[seat] = held;
                presses.fresh[seat] = fresh;
            }
        }
        self.before = now;
        Presses { replugged: std::mem::take(&mut self.replugged), ..presses }
    }

    fn seat_of(&self, device: Device) -> Option<usize> {
        self.seats.iter().position(|seated| *seated == Some(device))
    }

    fn seat(&mut self, device: Device) -> Option<usize> {
        let seat = self.orphan().or(self.seats.iter().position(Option::is_none))?;
        self.seats[seat] = Some(device);
        self.orphans[seat] = false;
        Some(seat)
    }
}
