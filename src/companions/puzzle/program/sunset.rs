//! The default picture. Its colours change both across and down, so that tiles differ.

use image::{Rgb, RgbImage};

const SIDE: u32 = 360;
const HORIZON: f32 = 0.62;
const SUN_X: f32 = 0.64;

type Shade = [f32; 3];

const DUSK: Shade = [30.0, 30.0, 110.0];
const GLOW: Shade = [255.0, 140.0, 70.0];
const SUN: Shade = [255.0, 235.0, 150.0];
const HILL: Shade = [25.0, 65.0, 60.0];
const SEA: Shade = [15.0, 95.0, 160.0];
const DEPTHS: Shade = [5.0, 20.0, 60.0];

pub fn draw() -> RgbImage {
    let fraction = |pixel: u32| pixel as f32 / SIDE as f32;
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        Rgb(shade(fraction(x), fraction(y)).map(|channel| channel as u8))
    })
}

/// `x` and `y` go from 0 to 1, rightwards and downwards.
fn shade(x: f32, y: f32) -> Shade {
    let from_sun = (x - SUN_X).hypot(y - 0.42);
    let hilltop = 0.3 + 0.7 * x + 0.04 * (22.0 * x).sin();
    if y > HORIZON {
        let water = blend(SEA, DEPTHS, (y - HORIZON) / (1.0 - HORIZON));
        let ripple = 0.04 * (130.0 * y).sin();
        blend(water, GLOW, 0.9 - 4.0 * (x - SUN_X + ripple).abs())
    } else if y > hilltop {
        blend(HILL, DEPTHS, 2.0 * (y - hilltop))
    } else if from_sun < 0.12 {
        SUN
    } else {
        blend(DUSK, GLOW, 0.7 - from_sun + 0.7 * y)
    }
}

fn blend(from: Shade, to: Shade, share: f32) -> Shade {
    std::array::from_fn(|channel| {
        from[channel] + (to[channel] - from[channel]) * share.clamp(0.0, 1.0)
    })
}
