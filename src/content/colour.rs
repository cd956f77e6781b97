//! Colours, and mixing them.

use bytemuck::{Pod, Zeroable};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wide::{u16x8, u32x4};

/// Red, green, blue and alpha, in that order in memory. Files write it as `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(example = &r##""#181440""##, extend("format" = "colour"))]
#[repr(transparent)]
#[derive(Pod, Zeroable)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    /// The opaque colour `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// 0 is clear and 255 opaque.
    pub fn alpha(self) -> u8 {
        self.0[3]
    }

    /// This colour moved `amount` 255ths of the way to `other`, and no less opaque than it was.
    pub fn mixed(self, other: Self, amount: u8) -> Self {
        // Two channels are worked on at once, each in its own half of a word.
        const HALVES: u32 = 0x00ff_00ff;
        let (from, to, amount) = (u32::from_le_bytes(self.0), u32::from_le_bytes(other.0), u32::from(amount));
        let mix = |from: u32, to: u32| {
            let sum = (from & HALVES) * (255 - amount) + (to & HALVES) * amount;
            // This is each half divided by 255.
            (sum + 0x0001_0001 + (sum >> 8 & HALVES)) >> 8 & HALVES
        };
        let (red_and_blue, green) = (mix(from, to), mix(from >> 8, to >> 8) & 0xff);
        Self((red_and_blue | green << 8 | from & 0xff00_0000).to_le_bytes())
    }

    /// [`Self::mixed`] for four opaque colours at once, each by its own amount.
    #[inline]
    pub(crate) fn four_mixed(colours: [Self; 4], other: Self, amounts: u32x4) -> [Self; 4] {
        let [from, to] = [colours, [other; 4]].map(bytemuck::cast::<_, u16x8>);
        let (amounts, most) = (bytemuck::cast::<_, u16x8>(amounts | amounts << 16), u16x8::splat(255));
        let mix = |from: u16x8, to: u16x8| {
            let sum = from * (most - amounts) + to * amounts;
            (sum + u16x8::ONE + (sum >> 8)) >> 8
        };
        let (low, high): (u16x8, u16x8) = (mix(from & most, to & most), mix(from >> 8, to >> 8));
        bytemuck::cast::<u16x8, _>(low | high << 8)
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue, _]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        let rgb = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        rgb.map(Self::hex).ok_or("a colour is written \"#rrggbb\", such as \"#f8c444\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_at_once_mix_as_each_does_alone() {
        let (colours, other) =
            ([0x000000, 0xffffff, 0x123456, 0xfe8001].map(Colour::hex), Colour::hex(0x12fe1c));
        for amount in 0..=u8::MAX {
            let amounts = [amount, !amount, amount / 2, amount];
            let alone = std::array::from_fn(|at| colours[at].mixed(other, amounts[at]));
            assert_eq!(Colour::four_mixed(colours, other, amounts.map(u32::from).into()), alone);
        }
    }
}
