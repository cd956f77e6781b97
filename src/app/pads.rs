//! Reads pads, and shakes them.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, EventType, Gilrs};
use glam::Vec2;

use crate::game::{Arcade, Control, Device, Devices};
use crate::input::MAX_PLAYERS;

const RUMBLE_MILLISECONDS: u32 = 120;

pub struct Pads {
    gilrs: Gilrs,
    /// An effect stops when it is dropped, so each pad's last is kept.
    rumbling: BTreeMap<usize, Effect>,
}

impl Pads {
    /// Where pads cannot be read at all, the game has only the keyboard.
    pub fn open() -> Option<Self> {
        Some(Self { gilrs: Gilrs::new().ok()?, rumbling: BTreeMap::new() })
    }

    pub fn report(&mut self, devices: &mut Devices) {
        while let Some(event) = self.gilrs.next_event() {
            let (pad, number) = (self.gilrs.gamepad(event.id), usize::from(event.id));
            let control = |button| Control { pad: Some(number), name: format!("{button:?}") };
            match event.event {
                EventType::ButtonPressed(button, _) => devices.set(control(button), true),
                EventType::ButtonReleased(button, _) => devices.set(control(button), false),
                EventType::AxisChanged(..) => {
                    devices.tilt(number, Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)))
                }
                EventType::Connected => devices.plug(number),
                EventType::Disconnected => devices.unplug(number),
                _ => {}
            }
        }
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
