//! Teaching the trunk who will win and who holds what. Play gives the true answers for nothing.

use std::ops::Range;

use crate::game::{Board, PerSeat, Seat, State};
use crate::network::{
    CHANNELS, ContenderRows, PairRows, Pass, Slopes, StandingsRows, Trunk, softmax,
};
use crate::observe::features::Featured;
use crate::observe::{BONEYARD, ByHolder, Sight, standings};
use crate::players::model::{believed, channel_of};

/// Beside a move's advantage, whose spread is about a half.
const WEIGHT_OF_WINS: f32 = 0.5;
const WEIGHT_OF_HANDS: f32 = 0.15;
/// A position teaches one hidden tile in so many. The round's others have the same hands to teach.
const TILES_A_LESSON: usize = 3;

#[derive(Default)]
pub(super) struct Answers {
    tiles: PairRows,
    hidden: Vec<HiddenTile>,
    sides: ContenderRows,
    /// Each position's rows among the sides.
    positions: Vec<Range<usize>>,
    /// For the rows of the rounds that have ended: the side's chance of the game then.
    outcomes: Vec<f32>,
    /// Each side at a round's end, and how far the next round then raised its chance.
    standings: StandingsRows,
    gains: Vec<f32>,
}

struct HiddenTile {
    rough: ByHolder,
    roles: PerSeat<u8>,
    holder: usize,
    weight: f32,
}

impl Answers {
    /// `sight` is of `state`, and is `graph` in `pass`.
    pub(super) fn ask<R: Featured>(
        &mut self,
        sight: &Sight,
        (state, viewer): (&State<R>, Seat),
        (pass, graph): (&Pass, usize),
    ) {
        let unseen = state.view(viewer).unseen();
        let weight = WEIGHT_OF_HANDS * TILES_A_LESSON as f32 / (unseen.len() as f32).sqrt();
        let skipped =
            (self.positions.len() + state.seed() as usize % TILES_A_LESSON) % TILES_A_LESSON;
        for tile in unseen.iter().skip(skipped).step_by(TILES_A_LESSON) {
            let holder = state.hands().0.iter().position(|hand| hand.contains(tile));
            self.tiles.push(pass, graph, [tile.low(), tile.high()]);
            self.hidden.push(HiddenTile {
                rough: sight.holders.of(tile),
                roles: sight.roles,
                holder: holder.unwrap_or(BONEYARD),
                weight,
            });
        }
        let (first, sides) =
            (self.positions.last().map_or(0, |last| last.end), sight.contenders(state.board()));
        sides.iter().for_each(|side| self.sides.push(pass, graph, side));
        self.positions.push(first..first + sides.len());
    }

    /// Whether a position of this round waits for its outcome.
    pub(super) fn is_waiting(&self) -> bool {
        self.positions.last().is_some_and(|last| last.end > self.outcomes.len())
    }

    pub(super) fn end_round(&mut self, chances_by_side: &[f32]) {
        while self.is_waiting() {
            self.outcomes.extend(chances_by_side);
        }
    }

    /// Moves the chances at a round's `end`, which were `before`, towards those `after` the next.
    pub(super) fn correct<R: Featured>(&mut self, end: &Board<R>, before: &[f32], after: &[f32]) {
        for (side, (before, after)) in (0..).zip(before.iter().zip(after)) {
            self.standings.push(&standings(end, side));
            self.gains.push(WEIGHT_OF_WINS * (after - before));
        }
    }

    /// For the log of the chance that is given to each true answer.
    pub(super) fn backward(
        &mut self,
        pass: &Pass,
        [trunk, reversed]: [&Trunk; 2],
        slopes: &mut Slopes,
        gradient: &mut Trunk,
    ) {
        let mut of_tiles = Vec::with_capacity(self.hidden.len() * CHANNELS);
        for (tile, scores) in self.hidden.iter().zip(self.tiles.scores(trunk).chunks(CHANNELS)) {
            let mut of_tile = [0.0; CHANNELS];
            for (holder, chance) in
                believed(&tile.rough, &tile.roles, scores).into_iter().enumerate()
            {
                let truth = f32::from(u8::from(holder == tile.holder));
                of_tile[channel_of(holder, &tile.roles)] += tile.weight * (truth - chance);
            }
            of_tiles.extend(of_tile);
        }
        self.tiles.backward((pass, reversed), &of_tiles, slopes, gradient);

        let mut chances = self.sides.scores(trunk).to_vec();
        self.positions.iter().for_each(|rows| softmax(&mut chances[rows.clone()]));
        let missed = self
            .outcomes
            .iter()
            .zip(chances)
            .map(|(outcome, chance)| WEIGHT_OF_WINS * (outcome - chance));
        self.sides.backward(reversed, &missed.collect::<Vec<_>>(), slopes, gradient);
        self.standings.backward([trunk, reversed], &std::mem::take(&mut self.gains), gradient);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.tiles.clear();
        self.hidden.clear();
        self.sides.clear();
        self.positions.clear();
        self.outcomes.clear();
    }
}
