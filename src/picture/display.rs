//! Reads a red seven-segment display, whose unlit segments often show too.

use super::image::{Colour, Image, Rect};

/// The middle of each segment, as shares of a digit's width and height: clockwise from the top, then the bar.
const SEGMENTS: [(f32, f32); 7] =
    [(0.5, 0.06), (0.87, 0.28), (0.87, 0.72), (0.5, 0.94), (0.13, 0.72), (0.13, 0.28), (0.5, 0.5)];
const HOLES: [(f32, f32); 2] = [(0.5, 0.28), (0.5, 0.72)];
/// The lit segments of 0 to 9, one bit each.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const DIGIT_COUNT: usize = 3;

/// How bright the red is, in a colour that is nearly all red.
pub fn red([brightness, _, redness]: Colour) -> f32 {
    let beyond_grey = 2.0 * (redness - 128.0);
    if beyond_grey > 0.6 * brightness { brightness + beyond_grey } else { 0.0 }
}

/// `rect` is the box around all that is red. `None` for a minus, too.
pub fn read(image: &Image, rect: Rect) -> Option<usize> {
    if !(1.3..2.3).contains(&(rect.width / rect.height)) {
        return None;
    }
    // Digits stand about a seventh of their width apart.
    let pitch = rect.width / (DIGIT_COUNT as f32 - 0.13);
    // JPEG smears colour, but keeps brightness sharp.
    let glow = |digit: usize, (x, y): (f32, f32)| {
        let middle = Rect {
            x: rect.x + (digit as f32 + 0.87 * x) * pitch,
            y: rect.y + y * rect.height,
            width: 0.0,
            height: 0.0,
        };
        let samples = image.sample::<3>(middle.grown(0.06 * rect.height, 0.06 * rect.height));
        samples.as_flattened().iter().map(|colour| colour[0]).sum::<f32>()
    };
    let glows: [[f32; 7]; DIGIT_COUNT] = std::array::from_fn(|digit| SEGMENTS.map(|middle| glow(digit, middle)));
    let dark = (0..2 * DIGIT_COUNT).map(|hole| glow(hole / 2, HOLES[hole % 2])).sum::<f32>() / (2 * DIGIT_COUNT) as f32;
    let bright = glows.as_flattened().iter().copied().fold(0.0, f32::max);
    if bright < 1.8 * dark {
        return None;
    }
    let mut value = 0;
    for segments in glows {
        let mut lit = 0;
        for (bit, glow) in segments.into_iter().enumerate() {
            let share = (glow - dark) / (bright - dark);
            if (0.42..0.5).contains(&share) {
                return None;
            }
            lit |= u8::from(share >= 0.5) << bit;
        }
        value = 10 * value + DIGITS.iter().position(|&digit| digit == lit)?;
    }
    Some(value)
}
