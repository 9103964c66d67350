//! The classifier of glyphs: a small neural network. `npm run train` makes `weights.bin`.

use super::glyph::{FEATURES, Glyph};

/// What a glyph can be: a digit, a flag, a mine, a question mark, nothing, or something else.
pub const CLASSES: &[u8; 15] = b"0123456789F*?.x";
/// Values in each layer, from the input on.
pub const WIDTHS: [usize; 4] = [FEATURES, 160, 56, CLASSES.len()];

/// The chance of each of [`CLASSES`].
#[derive(Debug, Clone, Copy)]
pub struct Chances(pub [f32; CLASSES.len()]);

impl Chances {
    /// With no doubt of one class.
    pub fn certain(class: u8) -> Self {
        Self(CLASSES.map(|other| f32::from(u8::from(other == class))))
    }

    /// From the last layer's values.
    pub fn from_scores(scores: &[f32]) -> Self {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES.len()] = std::array::from_fn(|class| (scores[class] - best).exp());
        let total: f32 = odds.iter().sum();
        Self(odds.map(|odds| odds / total))
    }

    /// The chance that it is any of these.
    pub fn of(&self, classes: &[u8]) -> f32 {
        CLASSES.iter().zip(self.0).filter(|(class, _)| classes.contains(class)).map(|(_, chance)| chance).sum()
    }

    /// The likeliest class.
    pub fn best(&self) -> u8 {
        CLASSES[(0..CLASSES.len()).max_by(|&one, &other| self.0[one].total_cmp(&self.0[other])).unwrap_or(0)]
    }
}

/// For each layer, a row of weights for each input, and then a row of biases.
#[derive(Clone)]
pub struct Network(pub [Vec<f32>; 3]);

impl Network {
    /// What one step of a stored weight is worth.
    const STEP: f32 = 1.0 / 64.0;

    pub(super) fn trained() -> Self {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    /// Reads one signed byte a weight.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.iter().map(|&byte| f32::from(byte as i8) * Self::STEP);
        Self(std::array::from_fn(|layer| weights.by_ref().take((WIDTHS[layer] + 1) * WIDTHS[layer + 1]).collect()))
    }

    /// Writes what [`Self::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flatten().map(|weight| (weight / Self::STEP).round() as i8 as u8).collect()
    }

    /// The values of each layer after the input.
    pub fn activate(&self, features: &[f32]) -> [Vec<f32>; 3] {
        let rectify = |values: Vec<f32>| values.into_iter().map(|value| value.max(0.0)).collect::<Vec<_>>();
        let first = rectify(apply(&self.0[0], features));
        let second = rectify(apply(&self.0[1], &first));
        let scores = apply(&self.0[2], &second);
        [first, second, scores]
    }

    /// What the glyph may be.
    pub fn classify(&self, glyph: &Glyph) -> Chances {
        Chances::from_scores(&self.activate(&glyph.features)[2])
    }
}

fn apply(weights: &[f32], inputs: &[f32]) -> Vec<f32> {
    let width = weights.len() / (inputs.len() + 1);
    let mut outputs = weights[inputs.len() * width..].to_vec();
    for (row, &input) in weights.chunks(width).zip(inputs).filter(|&(_, &input)| input != 0.0) {
        outputs.iter_mut().zip(row).for_each(|(output, weight)| *output += input * weight);
    }
    outputs
}
