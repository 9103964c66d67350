//! A picture's pixels at every size, and samples of them.

use std::array::from_fn;

/// Brightness, blueness and redness. The last two count for less, because JPEG blurs them.
pub type Colour = [f32; 3];

pub fn difference(one: Colour, other: Colour) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2) + (one[2] - other[2]).powi(2)).sqrt()
}

/// A box in a picture, in pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// From left to right.
    pub width: f32,
    /// From top to bottom.
    pub height: f32,
}

impl Rect {
    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(super) fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(super) fn contains(self, (x, y): (f32, f32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let shared = self.within(other);
        shared.width > 0.0 && shared.height > 0.0
    }

    pub(super) fn grown(self, across: f32, down: f32) -> Self {
        Self {
            x: self.x - across,
            y: self.y - down,
            width: self.width + 2.0 * across,
            height: self.height + 2.0 * down,
        }
    }

    /// The part that lies in `bounds`, which may be empty.
    pub(super) fn within(self, bounds: Self) -> Self {
        let x = self.x.max(bounds.x);
        let y = self.y.max(bounds.y);
        let width = (self.right().min(bounds.right()) - x).max(0.0);
        let height = (self.bottom().min(bounds.bottom()) - y).max(0.0);
        Self { x, y, width, height }
    }
}

/// The picture at one size.
pub struct Layer {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels one of these spans.
    pub scale: f32,
    /// A [`Colour`] and a spare byte a pixel.
    bytes: Vec<u8>,
}

impl Layer {
    pub fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.bytes.as_chunks().0[y * self.width..][..self.width]
    }

    /// The columns and rows that a box covers.
    pub fn span(&self, rect: Rect) -> [std::ops::Range<usize>; 2] {
        let index = |at: f32, length: usize| ((at / self.scale) as usize).min(length);
        [
            index(rect.x, self.width)..index(rect.right(), self.width),
            index(rect.y, self.height)..index(rect.bottom(), self.height),
        ]
    }

    fn halved(&self) -> Self {
        let width = self.width / 2;
        let height = self.height / 2;
        let mut bytes = Vec::with_capacity(4 * width * height);
        (0..height).for_each(|y| halve_rows(self.row(2 * y), self.row(2 * y + 1), &mut bytes));
        Self { width, height, scale: 2.0 * self.scale, bytes }
    }
}

// A browser speeds up a hot function only from its next call on, so the long loops are called for each row.

/// From RGBA to a [`Colour`] and a spare byte.
#[inline(never)]
fn convert_row(bytes: &mut [u8]) {
    for pixel in bytes.as_chunks_mut::<4>().0 {
        let alpha = i32::from(pixel[3]);
        let on_white = |value: i32| if alpha == 255 { value } else { 255 - (255 - value) * alpha / 255 };
        let [red, green, blue] = from_fn(|channel| on_white(pixel[channel].into()));
        let brightness = (77 * red + 150 * green + 29 * blue) >> 8;
        *pixel = [brightness, 128 + (blue - brightness) / 3, 128 + (red - brightness) / 2, 0].map(|part| part as u8);
    }
}

#[inline(never)]
fn halve_rows(upper: &[[u8; 4]], lower: &[[u8; 4]], bytes: &mut Vec<u8>) {
    for (&[a, b], &[c, d]) in upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0) {
        let sum = |channel: usize| [a, b, c, d].iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>();
        bytes.extend_from_slice(&from_fn::<u8, 4, _>(|channel| ((sum(channel) + 2) / 4) as u8));
    }
}

/// How unlike two pixels are, from 0 to 8. Faint edges count for nearly as much as strong ones.
pub fn edge_strength(one: [u8; 4], other: [u8; 4]) -> f32 {
    let step: u32 = (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum();
    (step.min(64) as f32).sqrt()
}

/// A picture, halved again and again.
pub struct Image {
    pub(super) layers: Vec<Layer>,
}

impl Image {
    /// Takes four bytes for each of at least one pixel. What is transparent lies on white.
    pub fn from_rgba(mut bytes: Vec<u8>, width: usize, height: usize) -> Self {
        bytes.chunks_mut(4 * width).for_each(convert_row);
        let mut layers = vec![Layer { width, height, scale: 1.0, bytes }];
        while let Some(last) = layers.last().filter(|last| last.width.min(last.height) >= 48) {
            layers.push(last.halved());
        }
        Self { layers }
    }

    pub(super) fn bounds(&self) -> Rect {
        Rect { x: 0.0, y: 0.0, width: self.layers[0].width as f32, height: self.layers[0].height as f32 }
    }

    /// The smallest layer in which `length` still spans `pixels`, or else the whole picture.
    pub(super) fn layer_for(&self, length: f32, pixels: f32) -> &Layer {
        self.layers.iter().rfind(|layer| length / layer.scale >= pixels).unwrap_or(&self.layers[0])
    }

    /// The box, stretched to a square. Beyond the picture its edge repeats.
    pub(super) fn sample<const SIDE: usize>(&self, rect: Rect) -> [[Colour; SIDE]; SIDE] {
        let layer = self.layer_for(rect.width.min(rect.height), 0.75 * SIDE as f32);
        let columns = taps::<SIDE>(rect.x / layer.scale, rect.width / layer.scale, layer.width);
        let rows = taps::<SIDE>(rect.y / layer.scale, rect.height / layer.scale, layer.height);
        let mut samples = [[[0.0; 3]; SIDE]; SIDE];
        for (samples, row) in samples.iter_mut().zip(rows) {
            let upper = layer.row(row.before);
            let lower = layer.row(row.after);
            for (sample, column) in samples.iter_mut().zip(&columns) {
                let corners = [upper[column.before], upper[column.after], lower[column.before], lower[column.after]];
                for (channel, value) in sample.iter_mut().enumerate() {
                    let above = mix(corners[0][channel].into(), corners[1][channel].into(), column.share);
                    let below = mix(corners[2][channel].into(), corners[3][channel].into(), column.share);
                    *value = mix(above, below, row.share);
                }
            }
        }
        samples
    }
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A place between two neighbouring values.
#[derive(Clone, Copy)]
pub struct Tap {
    before: usize,
    after: usize,
    share: f32,
}

impl Tap {
    pub fn at(index: f32, length: usize) -> Self {
        let index = index.clamp(0.0, (length - 1) as f32);
        let before = index as usize;
        Self { before, after: (before + 1).min(length - 1), share: index - before as f32 }
    }

    pub fn blend(self, value: impl Fn(usize) -> f32) -> f32 {
        mix(value(self.before), value(self.after), self.share)
    }
}

/// The middles of equal parts of a stretch.
pub fn taps<const COUNT: usize>(start: f32, stretch: f32, length: usize) -> [Tap; COUNT] {
    from_fn(|part| Tap::at(start + (part as f32 + 0.5) * stretch / COUNT as f32 - 0.5, length))
}
