//! The expert: it plays its moves out on the same sampled deals, and weighs how often each wins the
//! game against the opinion of the playouts' model.

use multiversion::multiversion;

use super::Effort;
use super::outlook::{win_chance, worth};
use super::playout::PlayoutPolicy;
use super::race::Race;
use crate::game::{Move, PerSeat, State, View};
use crate::observe::Log;
use crate::observe::features::Candidates;
use crate::players::{Evidence, Halt, Needs, Playable, Policy, Randomness, Sampler, Turn, play_on};
use crate::tiles::Stream;

/// Rises whenever the expert's moves change.
pub const EXPERT_REVISION: u32 = 3;

const LOOPS_A_SAMPLE: u32 = 2;
const SAMPLES_BETWEEN_LOOKS: u32 = 32;
/// By how many standard errors a candidate must trail to drop out.
const ERRORS_TO_DROP: f64 = 2.2;
/// The gap in the scores of the playouts' model at which a move is half doubted.
const HALF_DOUBT: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Expert(pub Effort);

impl<R: Playable> Policy<R> for Expert {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        Needs { log: true, history: true, time: true, ..Needs::default() }
    }

    fn choose(&self, turn: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        let Turn { view, log, stream, halt } = turn;
        let chosen = view.forced_move().or_else(|| search(view, log?, self.0, stream, halt));
        // A search that was cut short must not count as the player's move.
        chosen.filter(|_| !halt.is_set())
    }
}

fn search<R: Playable>(
    view: View<'_, R>,
    log: &Log<R>,
    effort: Effort,
    stream: &mut Stream,
    halt: &Halt,
) -> Option<Move> {
    let (started, (candidates, doubts)) = (effort.start(), by_opinion(view, log));
    let sampler = (candidates.len() > 1)
        .then(|| Sampler::new(view, log.history()?, Evidence::Choices, stream));
    let Some(sampler) = sampler.flatten() else { return candidates.first().copied() };
    let mut trials = Trials::new(view, sampler);
    let (mut race, mut playouts, mut running) = (Race::new(doubts), 0, candidates.clone());
    while race.running.len() > 1 && !halt.is_set() {
        playouts += running.len() as u32;
        let spent = effort.spent(view, playouts, started);
        if spent > 1.0 && race.samples > 0 {
            break;
        }
        run_trial(&mut trials, &running, stream);
        race.add(&trials.worths);
        if race.samples.is_multiple_of(SAMPLES_BETWEEN_LOOKS) {
            // The field halves with each third of the effort.
            race.thin(ERRORS_TO_DROP, candidates.len().div_ceil(1 << (spent * 3.0) as u32));
            running = race.running.iter().map(|at| candidates[*at]).collect();
        }
    }
    Some(candidates[race.leader()])
}

/// The distinct moves, the favourite of the playouts' model first, and its doubt of each from 0 to 1.
fn by_opinion<R: Playable>(view: View<'_, R>, log: &Log<R>) -> (Vec<Move>, Vec<f64>) {
    let mut candidates = Candidates::default();
    let moves = candidates.gather(view);
    let scores = view.board.rules.playout_player().scores(view, log, moves);
    let mut ranked: Vec<(Move, f64)> =
        moves.iter().copied().zip(scores.into_iter().map(f64::from)).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = ranked[0].1;
    let doubt = |score: f64| (best - score) / (best - score + HALF_DOUBT);
    ranked.into_iter().map(|(each, score)| (each, doubt(score))).unzip()
}

/// Plays candidates out on one sampled deal after another.
struct Trials<'a, R: Playable> {
    sampler: Sampler<'a, R>,
    position: State<R>,
    memories: PerSeat<R::PlayoutMemory>,
    worths: Vec<f64>,
}

impl<'a, R: Playable> Trials<'a, R> {
    fn new(view: View<'a, R>, sampler: Sampler<'a, R>) -> Self {
        let mut memories = PerSeat::<R::PlayoutMemory>::default();
        memories[view.seat] = R::playout_memory(view, true);
        Self { sampler, position: State::imagined(view, 0), memories, worths: Vec::new() }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn run_trial<R: Playable>(trials: &mut Trials<'_, R>, candidates: &[Move], stream: &mut Stream) {
    let Trials { sampler, position, memories, worths } = trials;
    sampler.redeal(position, LOOPS_A_SAMPLE, stream);
    let seat = position.board().to_play;
    for other in (0..position.board().seats).filter(|other| *other != seat) {
        memories[other] = R::playout_memory(position.view(other), false);
    }
    worths.clear();
    let halt = &Halt::default();
    for &candidate in candidates {
        let (mut state, mut memories) = (*position, memories.clone());
        state.play_unchecked(candidate);
        play_on(
            &mut state,
            &PlayoutPolicy,
            &mut memories,
            Randomness::Shared(stream),
            &mut (),
            halt,
        );
        worths.push(worth(state.board(), seat, win_chance(state.board(), seat)));
    }
}
