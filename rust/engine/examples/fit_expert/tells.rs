//! Tells are fitted so that the true deal outweighs each deal in which two hidden tiles have changed
//! places. That needs no sampling, and finds the same weights as the likelihood would.

use dominokit_engine::game::{Move, PerSeat, Record, Rules, Seat, State};
use dominokit_engine::players::tells::{TELL_FEATURES, TELL_UNITS, choices};
use dominokit_engine::players::{Clues, Playable};
use dominokit_engine::tiles::{Stream, Tile};
use dominokit_engine::train::Fitter;

const RATE: f32 = 0.004;
const BATCH: usize = 24;

/// By tile number: the seat that took the tile, and how many it had taken before.
pub struct Slots([Option<(Seat, u8)>; 256], PerSeat<u8>);

impl Slots {
    pub fn at_deal<R: Rules>(state: &State<R>) -> Self {
        let mut slots = Self([None; 256], PerSeat::default());
        for seat in 0..state.board().seats {
            state.view(seat).tiles().into_iter().for_each(|tile| slots.take(seat, tile));
        }
        slots
    }

    pub fn note<R: Rules>(&mut self, state: &State<R>, coming: Move) {
        if coming == Move::Draw {
            self.take(state.board().to_play, state.boneyard()[0]);
        }
    }

    fn take(&mut self, seat: Seat, tile: Tile) {
        self.0[usize::from(tile.number())] = Some((seat, self.1[seat]));
        self.1[seat] += 1;
    }
}

/// One position, with a row of inputs for each choice and each unseen tile.
struct Lesson {
    /// For each tile: the choices at which it was held, a bit each.
    held_at: Vec<u32>,
    /// The pairs of tiles that could have changed places.
    swaps: Vec<(usize, usize)>,
    choices: usize,
}

pub struct Lessons {
    pub fitter: Fitter,
    waiting: Vec<Lesson>,
    rows: Vec<f32>,
}

impl Lessons {
    pub fn new(stream: &mut Stream) -> Self {
        let fitter = Fitter::new(TELL_FEATURES, TELL_UNITS, stream);
        Self { fitter, waiting: Vec::new(), rows: Vec::new() }
    }

    /// Learns from a few of the positions, and from fewer where each is more work.
    pub fn perhaps_add<R: Playable>(
        &mut self,
        game: &Record<R>,
        slots: &Slots,
        left: f32,
        stream: &mut Stream,
    ) {
        let view = game.state().turn();
        if stream.below(u32::from(view.board.rules.tiles_dealt()).pow(2)) >= 60 {
            return;
        }
        let (choices, clues) = (choices(view, game.history()), Clues::gather(view, game.history()));
        let tiles: Vec<Tile> = view.unseen().iter().collect();
        choices.iter().for_each(|choice| choice.describe(&tiles, |row| self.rows.extend(row)));
        let slot = |at: usize| slots.0[usize::from(tiles[at].number())];
        let held_at = |at| {
            let was_held =
                |seat, taken| slot(at).is_some_and(|slot| slot.0 == seat && slot.1 < taken);
            choices
                .iter()
                .rfold(0, |held, each| held << 1 | u32::from(was_held(each.seat, each.taken)))
        };
        let fits = |at: usize, other| {
            slot(other).is_none_or(|(seat, slot)| clues.candidates(seat, tiles[at]).contains(&slot))
        };
        let pairs = (0..tiles.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        self.waiting.push(Lesson {
            held_at: (0..tiles.len()).map(held_at).collect(),
            swaps: pairs.filter(|&(a, b)| fits(a, b) && fits(b, a)).collect(),
            choices: choices.len(),
        });
        if self.waiting.len() == BATCH {
            let lessons = std::mem::take(&mut self.waiting);
            self.fitter.step(std::mem::take(&mut self.rows), RATE * left, |scores| {
                let mut slopes = Vec::new();
                lessons.iter().for_each(|each| slopes.extend(each.slopes(&scores[slopes.len()..])));
                slopes
            });
        }
    }
}

impl Lesson {
    fn slopes(&self, scores: &[f32]) -> Vec<f32> {
        let tiles = self.held_at.len();
        let mut slopes = vec![0.0; self.choices * tiles];
        for &(a, b) in &self.swaps {
            let differ = self.held_at[a] ^ self.held_at[b];
            let cells = (0..self.choices).filter(|at| differ >> at & 1 != 0).map(|at| {
                let (held, other) = if self.held_at[a] >> at & 1 != 0 { (a, b) } else { (b, a) };
                (at * tiles + held, at * tiles + other)
            });
            let margin: f32 = cells.clone().map(|(held, other)| scores[held] - scores[other]).sum();
            let slope = 1.0 / (1.0 + libm::expf(margin)) / tiles as f32;
            for (held, other) in cells {
                slopes[held] += slope;
                slopes[other] -= slope;
            }
        }
        slopes
    }
}
