//! Aseprite's blend modes. They are those of the W3C's *Compositing and Blending* and three more, worked in
//! 8 bits and rounded as Aseprite rounds, so that a colour comes out as the artist saw it.

use aseprite_loader::binary::blend_mode::BlendMode;
use glam::DVec3;

use crate::content::Colour;

/// `top` over `under`, with an opacity from 0 to 255.
pub fn blend(mode: BlendMode, under: Colour, top: Colour, opacity: u8) -> Colour {
    let plain = over(under, top, opacity);
    if mode == BlendMode::Normal || under.alpha() == 0 {
        return plain;
    }
    let [red, green, blue] = mixed(mode, under, top);
    let blended = over(under, Colour([red, green, blue, top.alpha()]), opacity);
    // Where there is little beneath it, a layer looks much as it would with no blending.
    let both = scaled(under.alpha(), scaled(top.alpha(), opacity));
    toward(toward(plain, blended, under.alpha()), blended, both)
}

/// A value times a share in 255ths.
pub fn scaled(value: u8, share: u8) -> u8 {
    times(value.into(), share.into()) as u8
}

/// A product divided by 255 and rounded.
fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

/// A quotient in 255ths, and at most 1.
fn divided(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

fn over(under: Colour, top: Colour, opacity: u8) -> Colour {
    let (back, cover) = (i32::from(under.alpha()), i32::from(scaled(top.alpha(), opacity)));
    let alpha = cover + back - times(back, cover);
    if cover == 0 {
        return under;
    }
    let channel = |index: usize| {
        let (from, to) = (i32::from(under.0[index]), i32::from(top.0[index]));
        (from + (to - from) * cover / alpha) as u8
    };
    Colour([channel(0), channel(1), channel(2), alpha as u8])
}

fn toward(from: Colour, to: Colour, share: u8) -> Colour {
    Colour(std::array::from_fn(|index| {
        let (from, to) = (i32::from(from.0[index]), i32::from(to.0[index]));
        (from + times(to - from, share.into())) as u8
    }))
}

/// The red, green and blue that a mode makes of two opaque colours.
fn mixed(mode: BlendMode, under: Colour, top: Colour) -> [u8; 3] {
    let shares =
        |Colour([red, green, blue, _]): Colour| DVec3::new(red.into(), green.into(), blue.into()) / 255.0;
    let (back, front) = (shares(under), shares(top));
    let (colour, lightness) = match mode {
        BlendMode::Hue => (with_saturation(front, saturation(back)), back),
        BlendMode::Saturation => (with_saturation(back, saturation(front)), back),
        BlendMode::Color => (front, back),
        BlendMode::Luminosity => (back, front),
        _ => return [0, 1, 2].map(|index| channel(mode, under.0[index].into(), top.0[index].into()) as u8),
    };
    (with_luminosity(colour, luminosity(lightness)) * 255.0).as_u8vec3().to_array()
}

fn channel(mode: BlendMode, back: i32, front: i32) -> i32 {
    match mode {
        BlendMode::Multiply => times(back, front),
        BlendMode::Screen => back + front - times(back, front),
        BlendMode::Overlay => channel(BlendMode::HardLight, front, back),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => divided(back, 255 - front),
        BlendMode::ColorBurn => 255 - divided(255 - back, front),
        BlendMode::HardLight if front < 128 => times(back, 2 * front),
        BlendMode::HardLight => channel(BlendMode::Screen, back, 2 * front - 255),
        BlendMode::SoftLight => {
            (soft_light(f64::from(back) / 255.0, f64::from(front) / 255.0) * 255.0).round() as i32
        }
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2 * times(back, front),
        BlendMode::Addition => (back + front).min(255),
        BlendMode::Subtract => (back - front).max(0),
        BlendMode::Divide => divided(back, front),
        _ => front,
    }
}

fn soft_light(back: f64, front: f64) -> f64 {
    let lightest = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
    let room = if front <= 0.5 { back * (1.0 - back) } else { lightest - back };
    back + (2.0 * front - 1.0) * room
}

fn luminosity(colour: DVec3) -> f64 {
    colour.dot(DVec3::new(0.3, 0.59, 0.11))
}

fn saturation(colour: DVec3) -> f64 {
    colour.max_element() - colour.min_element()
}

fn with_saturation(colour: DVec3, wanted: f64) -> DVec3 {
    let current = saturation(colour);
    if current > 0.0 { (colour - colour.min_element()) * wanted / current } else { DVec3::ZERO }
}

/// A colour that this takes out of range is drawn toward grey until it fits.
fn with_luminosity(colour: DVec3, wanted: f64) -> DVec3 {
    let mut colour = colour + (wanted - luminosity(colour));
    let (grey, least, most) = (luminosity(colour), colour.min_element(), colour.max_element());
    if least < 0.0 {
        colour = grey + (colour - grey) * grey / (grey - least);
    }
    if most > 1.0 {
        colour = grey + (colour - grey) * (1.0 - grey) / (most - grey);
    }
    colour
}
