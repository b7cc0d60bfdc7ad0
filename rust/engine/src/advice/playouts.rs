//! Each move's chance of winning the game, if every seat then plays on as the playouts' model.

use crate::game::{Board, History, Move, PerSeat, Phase, Rules, Seat, State, View};
use crate::observe::Log;
use crate::players::expert::outlook::{win_chance, worth};
use crate::players::expert::{Effort, Estimate};
use crate::players::{Evidence, Halt, Playable, Policy, Randomness, Sampler, Turn, play_on};
use crate::tiles::Stream;

/// A playout takes far longer than these, and its errors assume that samples are independent.
const LOOPS_A_SAMPLE: u32 = 10;
/// The usual playouts, times the square of the set's tiles. Their time grows about so.
const USUAL_WORK: u32 = 8_000_000;

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub candidate: Move,
    pub win_chance: Estimate,
    /// What the round adds to the seat's total.
    pub score: Estimate,
    /// How far its chance is below the best move's. Both met the same deals, so this is the surer.
    pub loss: Estimate,
    pub playouts: u32,
}

/// The sums of one move's playouts.
#[derive(Clone, Default)]
struct Sums {
    worth: f64,
    win_chance: f64,
    score: f64,
    score_squares: f64,
    /// Its chance times each move's.
    products: Vec<f64>,
}

/// The playouts that take a few tenths of a second.
pub fn usual_playouts(rules: &impl Rules) -> u32 {
    USUAL_WORK / u32::from(rules.tiles_dealt()).max(28).pow(2)
}

/// Legal moves played out equally often, the best first. Empty unless it is the seat's turn.
pub fn rank_moves<R: Playable>(
    view: View<'_, R>,
    history: &History<R>,
    candidates: &[Move],
    effort: Effort,
    stream: &mut Stream,
    halt: &Halt,
) -> Vec<Outcome> {
    let usual = Effort::Playouts(usual_playouts(&view.board.rules));
    let (started, effort) = (effort.start(), if effort == Effort::Usual { usual } else { effort });
    let sampler = view.is_my_turn().then(|| Sampler::new(view, history, Evidence::Choices, stream));
    let Some(mut sampler) = sampler.flatten().filter(|_| !candidates.is_empty()) else {
        return Vec::new();
    };
    let log = Log::after(history.clone()).brief();
    let (mut position, mut samples) = (State::imagined(view, 0), 0);
    let products = vec![0.0; candidates.len()];
    let mut sums = vec![Sums { products, ..Sums::default() }; candidates.len()];
    let playouts = |samples: u32| samples * candidates.len() as u32;
    // Two samples are the fewest that have a spread.
    while samples < 2
        || (effort.spent(view, playouts(samples + 1), started) <= 1.0 && !halt.is_set())
    {
        sampler.redeal(&mut position, LOOPS_A_SAMPLE, stream);
        let mut chances = Vec::with_capacity(candidates.len());
        for (&candidate, sums) in candidates.iter().zip(&mut sums) {
            let (mut state, mut log) = (position, log.clone());
            log.note_move(&state, candidate);
            state.play_unchecked(candidate);
            play_by_model(&mut state, log, stream, halt);
            let (board, chance) = (state.board(), win_chance(state.board(), view.seat));
            let score = board.result.map_or(0.0, |result| result.scores[view.seat].into());
            sums.worth += worth(board, view.seat, chance);
            sums.win_chance += chance;
            sums.score += score;
            sums.score_squares += score * score;
            chances.push(chance);
        }
        for (sums, own) in sums.iter_mut().zip(&chances) {
            sums.products.iter_mut().zip(&chances).for_each(|(sum, other)| *sum += own * other);
        }
        samples += 1;
    }
    let mut ranked: Vec<usize> = (0..candidates.len()).collect();
    ranked.sort_by(|a, b| sums[*b].worth.total_cmp(&sums[*a].worth));
    let outcome = |&at: &usize| {
        let (own, first) = (&sums[at], ranked[0]);
        let gap_squares =
            sums[first].products[first] - 2.0 * own.products[first] + own.products[at];
        Outcome {
            candidate: candidates[at],
            win_chance: Estimate::of(samples, own.win_chance, own.products[at]),
            score: Estimate::of(samples, own.score, own.score_squares),
            loss: Estimate::of(samples, sums[first].win_chance - own.win_chance, gap_squares),
            playouts: samples,
        }
    };
    ranked.iter().map(outcome).collect()
}

/// The seat's chance as things stand, whoever is to play. None if no deal agrees with the view.
pub(super) fn chance<R: Playable>(
    view: View<'_, R>,
    history: &History<R>,
    playouts: u32,
    stream: &mut Stream,
    halt: &Halt,
) -> Option<Estimate> {
    if view.board.phase != Phase::Playing {
        return Some(Estimate { mean: win_chance(view.board, view.seat), error: 0.0 });
    }
    let mut sampler = Sampler::new(view, history, Evidence::Choices, stream)?;
    let log = Log::after(history.clone()).brief();
    mean_chance(view.seat, playouts, stream, halt, |stream| {
        Some((sampler.sample(stream)?, log.clone()))
    })
}

/// The seat's chance before the round that began on `opening` was shuffled.
pub(super) fn chance_before_deal<R: Playable>(
    opening: &Board<R>,
    seat: Seat,
    playouts: u32,
    stream: &mut Stream,
    halt: &Halt,
) -> Option<Estimate> {
    mean_chance(seat, playouts, stream, halt, |stream| {
        let state = State::dealt_again(*opening, stream.word());
        Some((state, Log::at_deal(state.board())))
    })
}

fn mean_chance<R: Playable>(
    seat: Seat,
    playouts: u32,
    stream: &mut Stream,
    halt: &Halt,
    mut start: impl FnMut(&mut Stream) -> Option<(State<R>, Log<R>)>,
) -> Option<Estimate> {
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in (0..playouts).take_while(|_| !halt.is_set()) {
        let (mut state, log) = start(stream)?;
        play_by_model(&mut state, log, stream, halt);
        let chance = win_chance(state.board(), seat);
        (sum, squares) = (sum + chance, squares + chance * chance);
    }
    Some(Estimate::of(playouts, sum, squares))
}

/// To the round's end.
fn play_by_model<R: Playable>(
    state: &mut State<R>,
    mut log: Log<R>,
    stream: &mut Stream,
    halt: &Halt,
) {
    let model = state.board().rules.playout_player();
    let (memories, observer) = (&mut PerSeat::default(), &mut (&mut (), Some(&mut log)));
    play_on(state, &UnlessForced(&*model), memories, Randomness::Shared(stream), observer, halt);
}

struct UnlessForced<'a, P>(&'a P);

impl<R: Playable, P: Policy<R>> Policy<R> for UnlessForced<'_, P> {
    type Memory = P::Memory;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, memory: &mut P::Memory) -> Option<Move> {
        turn.view.forced_move().or_else(|| self.0.choose(turn, memory))
    }
}
