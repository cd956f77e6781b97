//! Works out which of a pad's buttons are down, where `gilrs` leaves that unclear.

use gilrs::Button;

/// How far a trigger must be pulled, or an axis pushed from its middle, to count.
const PRESSED: f32 = 0.75;
/// A press then lasts until the value falls back to this, so that it does not flutter.
const RELEASED: f32 = 0.65;
/// The buttons at the low and the high end of each of a D-pad's axes.
pub const ACROSS: [Button; 2] = [Button::DPadLeft, Button::DPadRight];
pub const UP_AND_DOWN: [Button; 2] = [Button::DPadUp, Button::DPadDown];
const AXES: [[Button; 2]; 2] = [ACROSS, UP_AND_DOWN];
/// How plain USB pads most often number their buttons.
const USUAL_ORDER: [Button; 12] = [
    Button::West,
    Button::South,
    Button::East,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
];
/// The code of such a pad's first button: Linux's `BTN_TRIGGER`, the first HID usage, or an index.
const FIRST_CODE: u16 = if cfg!(target_os = "linux") { 0x120 } else { cfg!(target_os = "macos") as u16 };

/// The two buttons of one axis of a hat, which is at -1, 0 or 1.
pub fn hat([low, high]: [Button; 2], value: f32) -> Vec<(String, bool)> {
    vec![(format!("{low:?}"), value < -0.5), (format!("{high:?}"), value > 0.5)]
}

/// What `gilrs` knows of one control and its pad.
pub(crate) struct Source<'a> {
    /// Whether the pad is in the database of mappings.
    pub is_known: bool,
    pub is_axis: bool,
    /// Whether any control of the pad is mapped to a button.
    pub has: &'a dyn Fn(Button) -> bool,
}

impl Source<'_> {
    /// The buttons that go down or come up when a control has a new value from 0 to 1, by their names in
    /// the bindings.
    pub fn read(&self, button: Button, code: u32, value: f32) -> Vec<(String, bool)> {
        // Many NES and SNES style pads have a D-pad of two axes. `gilrs` gives the whole of each axis to one
        // of its two buttons, at rest in the middle, and leaves the other unmapped.
        let is_half_mapped = |ends: &[Button; 2]| ends.contains(&button) && ends.map(self.has) != [true; 2];
        let axis = AXES.into_iter().find(|ends| self.is_axis && is_half_mapped(ends));
        let pushes = match axis {
            Some([low, high]) => vec![(low, 1.0 - value), (high, value)],
            None => vec![(button, value)],
        };
        let decided = pushes.into_iter().filter(|(_, push)| !(RELEASED..PRESSED).contains(push));
        decided.map(|(button, push)| (self.name(button, code as u16), push >= PRESSED)).collect()
    }

    /// Only its code tells one unknown button from another.
    fn name(&self, button: Button, code: u16) -> String {
        let number = code.checked_sub(FIRST_CODE).map_or(code.into(), usize::from);
        match USUAL_ORDER.get(number) {
            _ if button != Button::Unknown => format!("{button:?}"),
            Some(usual) if !self.is_known => format!("{usual:?}"),
            _ => format!("Button{}", number + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// What is down after each of some values of one control.
    fn held(source: &Source, button: Button, code: u16, values: &[f32]) -> Vec<String> {
        let mut down = BTreeSet::new();
        let after = |&value: &f32| {
            for (name, is_down) in source.read(button, code.into(), value) {
                _ = if is_down { down.insert(name) } else { down.remove(&name) };
            }
            down.iter().cloned().collect::<Vec<_>>().join("+")
        };
        values.iter().map(after).collect()
    }

    #[test]
    fn a_d_pad_of_two_axes_goes_all_four_ways_whichever_end_was_mapped() {
        for [low, high] in AXES {
            for mapped in [low, high] {
                let source = Source { is_known: true, is_axis: true, has: &|button| button == mapped };
                let [low, high] = [low, high].map(|button| format!("{button:?}"));
                let seen = held(&source, mapped, 0, &[0.0, 127.0 / 255.0, 1.0, 0.0, 128.0 / 255.0]);
                assert_eq!(seen, [&low, "", &high, &low, ""]);
            }
        }
    }

    #[test]
    fn letting_go_of_a_d_pad_of_buttons_does_not_press_the_opposite() {
        // Plain buttons, with and without their opposites, and buttons that feel pressure.
        for (is_axis, is_mapped) in [(false, false), (false, true), (true, true)] {
            let source = Source { is_known: true, is_axis, has: &|_| is_mapped };
            assert_eq!(held(&source, Button::DPadRight, 0, &[1.0, 0.0]), ["DPadRight", ""]);
        }
    }

    #[test]
    fn a_trigger_does_not_flutter() {
        let source = Source { is_known: true, is_axis: true, has: &|_| true };
        let seen = held(&source, Button::LeftTrigger2, 0, &[0.7, 0.8, 0.7, 0.5]);
        assert_eq!(seen, ["", "LeftTrigger2", "LeftTrigger2", ""]);
    }

    #[test]
    fn every_unknown_button_has_a_name_of_its_own() {
        let names = |is_known| {
            let source = Source { is_known, is_axis: false, has: &|_| false };
            let name = |number| held(&source, Button::Unknown, FIRST_CODE + number, &[1.0]);
            (0..40).flat_map(name).collect::<Vec<_>>()
        };
        assert_eq!([1, 9, 12].map(|number| names(false)[number].clone()), ["South", "Start", "Button13"]);
        assert_eq!(names(true)[2], "Button3");
        assert_eq!([true, false].map(|is_known| BTreeSet::from_iter(names(is_known)).len()), [40; 2]);
    }
}
