//! Reads gamepads, and makes them rumble.

mod reading;

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder, MappingSource};
use glam::Vec2;

use crate::game::{Arcade, Control, Device, Devices};
use crate::input::MAX_PLAYERS;

const RUMBLE_MILLISECONDS: u32 = 120;

pub(crate) struct Pads {
    gilrs: Gilrs,
    /// An effect stops when it is dropped, so each pad's last is kept.
    rumbling: BTreeMap<usize, Effect>,
}

impl Pads {
    /// Where pads cannot be read at all, the game has only the keyboard. The threads that this starts never
    /// end, so a program opens its pads once.
    pub fn open() -> Option<Self> {
        // The default filters drop an axis's first move to its low end, taking that for a trigger at rest.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build().ok()?;
        Some(Self { gilrs, rumbling: BTreeMap::new() })
    }

    /// Reports what pads have done. They send it to every program at once, so only a window that has the
    /// focus takes any notice of what is pressed.
    pub fn report(&mut self, devices: &mut Devices, has_focus: bool) {
        while let Some(event) = self.gilrs.next_event() {
            let (pad, number) = (self.gilrs.gamepad(event.id), usize::from(event.id));
            let mut set = |changes: Vec<(String, bool)>| {
                for (name, down) in changes {
                    devices.set(Control { pad: Some(number), name }, down);
                }
            };
            match event.event {
                EventType::Connected => devices.plug(number),
                EventType::Disconnected => devices.unplug(number),
                _ if !has_focus => {}
                EventType::ButtonChanged(button, value, code) => {
                    let source = reading::Source {
                        is_known: pad.mapping_source() == MappingSource::SdlMappings,
                        is_axis: pad.deadzone(code).is_some(),
                        has: &|button: Button| pad.button_code(button).is_some(),
                    };
                    set(source.read(button, code.into_u32(), value));
                }
                EventType::AxisChanged(Axis::DPadX, right, _) => set(reading::hat(reading::ACROSS, right)),
                EventType::AxisChanged(Axis::DPadY, up, _) => set(reading::hat(reading::UP_AND_DOWN, -up)),
                EventType::AxisChanged(..) => {
                    devices.tilt(number, Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)))
                }
                _ => {}
            }
        }
    }

    /// Discards the events that have queued up while no game was running.
    pub fn discard_events(&mut self) {
        while self.gilrs.next_event().is_some() {}
    }

    pub fn rumble(&mut self, arcade: &Arcade) {
        for seat in 0..MAX_PLAYERS {
            if let (Some(Device::Pad(number)), Some(strength)) =
                (arcade.devices().device_of(seat), arcade.rumble(seat))
            {
                let effect = self.start_rumble(number, strength);
                self.rumbling.extend(effect.map(|effect| (number, effect)));
            }
        }
    }

    fn start_rumble(&mut self, number: usize, strength: f32) -> Option<Effect> {
        let (id, _) =
            self.gilrs.gamepads().find(|(id, pad)| usize::from(*id) == number && pad.is_ff_supported())?;
        let kind = BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 };
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect { kind, ..BaseEffect::default() })
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MILLISECONDS)))
            .gamepads(&[id])
            .finish(&mut self.gilrs)
            .ok()?;
        effect.play().ok().map(|()| effect)
    }
}
