//! Gradient descent with momentum, on the cross-entropy.

use minesweeper::picture::training::{CLASSES, Chances, Network, WIDTHS};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::examples::{Example, jitter};

const BATCH: usize = 128;
const BATCHES: usize = 70_000;
const FIRST_RATE: f32 = 0.05;
const MOMENTUM: f32 = 0.9;
const DECAY: f32 = 6e-5;
/// The share of each label that is spread over the other classes, so that the network is not too sure of itself.
const DOUBT: f32 = 0.005;

fn filled(mut weight: impl FnMut(usize) -> f32) -> Network {
    Network(std::array::from_fn(|layer| (0..(WIDTHS[layer] + 1) * WIDTHS[layer + 1]).map(|_| weight(layer)).collect()))
}

pub fn train(examples: &[Example]) -> Network {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let mut network = filled(|layer| jitter(rng, (4.0 / WIDTHS[layer] as f32).sqrt()));
    let mut gradient = filled(|_| 0.0);
    for batch in 0..BATCHES {
        for _ in 0..BATCH {
            add_gradient(&network, &examples[rng.next_u32() as usize % examples.len()], &mut gradient);
        }
        let rate = FIRST_RATE * (1.0 - batch as f32 / BATCHES as f32);
        for (weights, slopes) in network.0.iter_mut().zip(&mut gradient.0) {
            for (weight, slope) in weights.iter_mut().zip(slopes) {
                *slope += DECAY * BATCH as f32 * *weight;
                *weight -= rate / BATCH as f32 * *slope;
                *slope *= MOMENTUM;
            }
        }
    }
    network
}

fn add_gradient(network: &Network, example: &Example, gradient: &mut Network) {
    let [first, second, scores] = network.activate(&example.glyph.features);
    let wanted = |class: u8| DOUBT / CLASSES.len() as f32 + if class == example.class { 1.0 - DOUBT } else { 0.0 };
    let chances = Chances::from_scores(&scores).0;
    let mut errors: Vec<f32> = chances.iter().zip(CLASSES).map(|(chance, &class)| chance - wanted(class)).collect();
    for (layer, inputs) in [&example.glyph.features[..], &first, &second].into_iter().enumerate().rev() {
        let rows = gradient.0[layer].chunks_mut(errors.len());
        for (row, &input) in rows.zip(inputs.iter().chain(&[1.0])).filter(|&(_, &input)| input != 0.0) {
            row.iter_mut().zip(&errors).for_each(|(slope, error)| *slope += input * error);
        }
        if layer > 0 {
            let passed_back = |row: &[f32]| row.iter().zip(&errors).map(|(weight, error)| weight * error).sum();
            let rows = network.0[layer].chunks(errors.len()).zip(inputs);
            errors = rows.map(|(row, &input)| if input > 0.0 { passed_back(row) } else { 0.0 }).collect();
        }
    }
}
