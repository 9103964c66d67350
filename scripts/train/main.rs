//! Trains the classifier of glyphs on the boards that `samples.js` draws, and writes its weights to a file.

mod descent;
mod examples;

use minesweeper::picture::training::Network;

use examples::Example;

/// The last boards are kept out of training, to measure on.
const MEASURED: usize = 20_000;

fn share_right(network: &Network, examples: &[Example]) -> f32 {
    let right = examples.iter().filter(|example| network.classify(&example.glyph).best() == example.class);
    right.count() as f32 / examples.len() as f32
}

fn main() -> std::io::Result<()> {
    let file = std::env::args().nth(1).expect("the file to write");
    let examples = examples::read(std::io::stdin().lock())?;
    let (taught, measured) = examples.split_at(examples.len() - MEASURED);
    let bytes = descent::train(taught).to_bytes();
    let right = 100.0 * share_right(&Network::from_bytes(&bytes), measured);
    println!("Trained on {} glyphs. Of {MEASURED} others, {right:.2}% are named rightly.", taught.len());
    std::fs::write(file, bytes)
}
