//! The outlook is fitted by cross-entropy to who won, from each round's end.

use dominokit_engine::game::Board;
use dominokit_engine::players::Playable;
use dominokit_engine::players::expert::outlook::{self, OUTLOOK_FEATURES, OUTLOOK_UNITS};
use dominokit_engine::tiles::Stream;
use dominokit_engine::train::Fitter;

const STEPS: u32 = 30_000;
const BATCH: usize = 256;
const RATE: f32 = 0.004;
/// A long game's rounds say much the same, so it gives about this many at most.
const ENDS_A_GAME: u32 = 16;

/// For each side at a round's end: the network's inputs, and its share of the game's win.
type Lesson = Vec<([f32; OUTLOOK_FEATURES], f32)>;

#[derive(Default)]
pub struct Lessons(Vec<Lesson>);

impl Lessons {
    pub fn add<R: Playable>(&mut self, ends: &[Board<R>], last: &Board<R>, stream: &mut Stream) {
        for end in ends.iter().filter(|_| stream.below(ends.len() as u32) < ENDS_A_GAME) {
            let of = |side| (outlook::describe(end, side), outlook::win_chance(last, side) as f32);
            self.0.push((0..end.sides()).map(of).collect());
        }
    }

    pub fn fit(&self, stream: &mut Stream) -> Fitter {
        let mut fitter = Fitter::new(OUTLOOK_FEATURES, OUTLOOK_UNITS, stream);
        for left in (0..STEPS).rev() {
            let any = |_| &self.0[stream.below(self.0.len() as u32) as usize];
            let batch: Vec<&Lesson> = (0..BATCH).map(any).collect();
            let rows = batch.iter().copied().flatten().flat_map(|(row, _)| *row).collect();
            fitter.step(rows, RATE * left as f32 / STEPS as f32, |scores| {
                let mut slopes = Vec::new();
                for sides in &batch {
                    let own = &scores[slopes.len()..][..sides.len()];
                    let most = own.iter().copied().fold(f32::MIN, f32::max);
                    let odds = || own.iter().map(|score| libm::expf(score - most));
                    let sum: f32 = odds().sum();
                    slopes.extend(odds().zip(*sides).map(|(odds, (_, won))| won - odds / sum));
                }
                slopes
            });
        }
        fitter
    }
}
