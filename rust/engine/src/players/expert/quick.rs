//! Playouts by rules of thumb, which are some thirty times as quick as the model's, and what else the
//! search needs to know of a game.

use multiversion::multiversion;

use crate::game::{Board, Move, PerSeat, Seat, State, View};
use crate::network::Trunk;
use crate::observe::lead;
use crate::players::model::chance_after_round;
use crate::players::{Classic, Halt, Playable, Policy, Randomness, Sampler, Turn, play_on};
use crate::tiles::{Stream, Tile, TileSet};

const LOOPS_A_SAMPLE: u32 = 2;
const WORTH_OF_A_POINT: f64 = 1e-4;

pub trait Playout: Classic {
    /// What a seat keeps between its moves in a playout.
    type PlayoutMemory: Default + Clone;

    /// About how many quick playouts take a millisecond.
    const QUICK_PACE: u32;

    /// What is left of the quick playouts' usual weight, in chances that are shown.
    const WEIGHT_IN_ADVICE: f64 = 1.0;

    /// The expert's, in quick playouts: what takes under 5 ms on average. Most moves need a small
    /// part of it.
    fn usual_effort(board: &Board<Self>) -> u32;

    /// How far the expert heeds the model's doubts of a move at this table, from 0 to 1.
    fn trust_in_model(_board: &Board<Self>) -> f64 {
        1.0
    }

    /// How far a chance is taken from the model's value, where deals follow its beliefs alone.
    fn trust_in_value(_board: &Board<Self>) -> f64 {
        0.0
    }

    /// A seat's memory at the start of a playout. `is_own` marks the searching seat's.
    #[inline(always)]
    fn playout_memory(_view: View<'_, Self>, _is_own: bool) -> Self::PlayoutMemory {
        Self::PlayoutMemory::default()
    }

    /// The lay that a seat makes in a quick playout, if it has any.
    #[inline(always)]
    fn playout(view: View<'_, Self>, _memory: &mut Self::PlayoutMemory) -> Option<Move> {
        Self::classic(view, &mut Self::Memory::default())
    }

    /// The tiles that no seat can hold, if the rules make the seat to play lay `tile`.
    fn outranking(_board: &Board<Self>, _tile: Tile) -> TileSet {
        TileSet::EMPTY
    }

    /// The two numbers between which the tiles on the table must make one chain, if they must.
    fn chain_ends(_board: &Board<Self>) -> Option<(u8, u8)> {
        None
    }

    /// The measure by which the leader was dealt the heaviest hand, if leading `lead` proves that.
    fn lead_weight(_opening: &Board<Self>, _lead: Tile) -> Option<fn(&TileSet) -> u32> {
        None
    }
}

/// How every seat plays in a quick playout.
struct PlayoutPolicy;

impl<R: Playout> Policy<R> for PlayoutPolicy {
    type Memory = R::PlayoutMemory;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, memory: &mut R::PlayoutMemory) -> Option<Move> {
        Some(R::playout(turn.view, memory).unwrap_or_else(|| R::stuck_move(turn.view.board)))
    }
}

/// The move of another seat than the searching one, outside a quick playout.
pub(super) fn by_rule_of_thumb<R: Playout>(view: View<'_, R>) -> Move {
    let lay = R::playout(view, &mut R::playout_memory(view, false));
    lay.unwrap_or_else(|| R::stuck_move(view.board))
}

/// Plays candidates out by rules of thumb, on one sampled deal after another.
pub(super) struct QuickPlayouts<'a, R: Playable> {
    sampler: Sampler<R>,
    judge: &'a Trunk,
    position: State<R>,
    memories: PerSeat<R::PlayoutMemory>,
    worths: Vec<f64>,
    playouts: f64,
    lays: f64,
}

impl<'a, R: Playable> QuickPlayouts<'a, R> {
    pub(super) fn new(view: View<'a, R>, sampler: Sampler<R>, judge: &'a Trunk) -> Self {
        let mut memories = PerSeat::<R::PlayoutMemory>::default();
        memories[view.seat] = R::playout_memory(view, true);
        Self {
            sampler,
            judge,
            position: State::imagined(view, 0),
            memories,
            worths: Vec::new(),
            playouts: 0.0,
            lays: 0.0,
        }
    }

    /// What each of the `running` among `moves` is worth on the next deal.
    pub(super) fn play(
        &mut self,
        moves: &[Move],
        running: &[usize],
        stream: &mut Stream,
    ) -> &[f64] {
        play(self, moves, running, stream);
        &self.worths
    }

    /// How many tiles are still to be laid, on average.
    pub(super) fn length(&self) -> f64 {
        (self.lays / self.playouts).max(1.0)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play<R: Playable>(
    quick: &mut QuickPlayouts<'_, R>,
    moves: &[Move],
    running: &[usize],
    stream: &mut Stream,
) {
    let QuickPlayouts { sampler, judge, position, memories, worths, playouts, lays } = quick;
    sampler.redeal(position, LOOPS_A_SAMPLE, stream);
    let (seat, halt) = (position.board().to_play, &Halt::default());
    for other in (0..position.board().seats).filter(|other| *other != seat) {
        memories[other] = R::playout_memory(position.view(other), false);
    }
    worths.clear();
    for &at in running {
        let (mut state, mut memories) = (*position, memories.clone());
        state.play_unchecked(moves[at]);
        play_on(
            &mut state,
            &PlayoutPolicy,
            &mut memories,
            Randomness::Shared(stream),
            &mut (),
            halt,
        );
        worths.push(worth(state.board(), seat, chance_after_round(judge, state.board(), seat)));
        *lays += (position.board().unplayed - state.board().unplayed).len() as f64;
        *playouts += 1.0;
    }
}

/// What a search climbs: the seat's `win_chance`, and its lead to decide between moves that win as often.
#[inline(always)]
pub(super) fn worth<R: Playout>(board: &Board<R>, seat: Seat, win_chance: f64) -> f64 {
    win_chance + WORTH_OF_A_POINT * lead(board, seat)
}
