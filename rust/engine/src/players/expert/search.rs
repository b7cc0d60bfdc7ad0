//! The expert: it plays each candidate out on the same sampled deals, and takes the one that most
//! often wins the game.

use std::time::{Duration, Instant};

use multiversion::multiversion;

use super::outlook::{lead, win_chance};
use super::playout::ByHabit;
use super::race::{Estimate, Race};
use crate::game::{History, Move, PerSeat, State, View};
use crate::players::{Halt, Needs, Playable, Policy, Randomness, Sampler, Turn, play_on};
use crate::tiles::Stream;

/// Rises whenever the expert's moves change.
pub const EXPERT_REVISION: u32 = 2;

const LOOPS_A_SAMPLE: u32 = 2;
const SAMPLES_BETWEEN_LOOKS: u32 = 32;
/// By how many standard errors a candidate must trail to drop out, and lead to displace the habit.
const ERRORS_TO_DROP: f64 = 2.2;
const ERRORS_TO_DEPART: f64 = 0.4;
/// What a point of lead is worth beside a win.
const WORTH_OF_A_POINT: f64 = 1e-4;

/// How long the expert thinks about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// The game's usual count of playouts.
    Usual,
    /// At most this many playouts, or one for each candidate if that is more.
    Playouts(u32),
    /// The one effort whose moves cannot be repeated.
    Time(Duration),
}

impl Effort {
    pub const MOST_PLAYOUTS: u32 = 100_000_000;
    pub const MOST_TIME: Duration = Duration::from_secs(600);

    /// The part of the effort that is spent.
    fn spent<R: Playable>(self, view: View<'_, R>, playouts: u32, started: Instant) -> f64 {
        match self {
            Self::Usual => f64::from(playouts) / f64::from(R::usual_playouts(view.board.seats)),
            Self::Playouts(most) => f64::from(playouts) / f64::from(most.max(1)),
            Self::Time(_) if playouts > Self::MOST_PLAYOUTS => 2.0,
            Self::Time(most) => started.elapsed().div_duration_f64(most),
        }
    }
}

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub candidate: Move,
    pub win_chance: Estimate,
    /// What the round adds to the seat's total.
    pub score: Estimate,
    pub playouts: u32,
}

#[derive(Clone, Copy, Default)]
struct Outcome {
    win_chance: f64,
    score: f64,
    value: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Expert(pub Effort);

impl<R: Playable> Policy<R> for Expert {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        Needs { log: true, history: true, time: true, ..Needs::default() }
    }

    fn choose(&self, turn: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        let chosen = search(turn.view, turn.log?.history()?, self.0, turn.stream, turn.halt);
        // A search that was cut short must not count as the player's move.
        (!turn.halt.is_set()).then_some(chosen)
    }
}

fn search<R: Playable>(
    view: View<'_, R>,
    history: &History<R>,
    effort: Effort,
    stream: &mut Stream,
    halt: &Halt,
) -> Move {
    if let Some(forced) = view.forced_move() {
        return forced;
    }
    let (started, mut candidates, mut numbered) = (Instant::now(), Vec::new(), Vec::new());
    view.fits(|fit| {
        // Lays that share an action number, as on two arms that end alike, come to the same thing.
        for tile in fit.only(fit.distinct()).tiles() {
            let number = (tile, R::slot(view.board, fit, tile));
            if !numbered.contains(&number) {
                numbered.push(number);
                candidates.push(Move::Lay { tile, place: fit.place });
            }
        }
    });
    candidates.extend(R::may_stop(view.board).then_some(Move::Stop));
    let Some(mut trials) = Trials::new(view, history, stream) else { return candidates[0] };
    let habitual = R::playout(view, &mut trials.habits[view.seat].clone());
    let habitual = candidates.iter().position(|each| Some(*each) == habitual).unwrap_or(0);
    let (mut race, mut playouts) = (Race::new(candidates.len()), 0);
    let (mut running, mut values) = (candidates.clone(), Vec::new());
    while race.running.len() > 1 && !halt.is_set() {
        playouts += running.len() as u32;
        let spent = effort.spent(view, playouts, started);
        if spent > 1.0 && race.samples > 0 {
            break;
        }
        values.clear();
        values.extend(trials.run(&running, stream).iter().map(|outcome| outcome.value));
        race.add(&values);
        if race.samples.is_multiple_of(SAMPLES_BETWEEN_LOOKS) {
            // The field halves with each third of the effort.
            let most = candidates.len().div_ceil(1 << (spent * 3.0) as u32);
            race.thin(ERRORS_TO_DROP, most, habitual);
            running = race.running.iter().map(|at| candidates[*at]).collect();
        }
    }
    // Noise alone makes some other move look a little better than the habitual one.
    let leader = race.leader();
    let gap = race.running.contains(&habitual).then(|| race.gap(leader, habitual));
    let is_in_doubt = gap.is_some_and(|gap| gap.mean <= ERRORS_TO_DEPART * gap.error);
    candidates[if is_in_doubt { habitual } else { leader }]
}

/// Every legal move played out equally often, the best first. Empty unless it is the seat's turn.
pub fn analyse<R: Playable>(
    view: View<'_, R>,
    history: &History<R>,
    effort: Effort,
    stream: &mut Stream,
    halt: &Halt,
) -> Vec<Advice> {
    let (started, candidates) = (Instant::now(), view.legal_moves());
    let trials = view.is_my_turn().then(|| Trials::new(view, history, stream)).flatten();
    let Some(mut trials) = trials else { return Vec::new() };
    let (mut sums, mut samples) = (vec![[Outcome::default(); 2]; candidates.len()], 0);
    let playouts = |samples: u32| samples * candidates.len() as u32;
    // Two samples are the fewest that have a spread.
    while samples < 2
        || (effort.spent(view, playouts(samples + 1), started) <= 1.0 && !halt.is_set())
    {
        for ([sum, squares], outcome) in sums.iter_mut().zip(trials.run(&candidates, stream)) {
            sum.value += outcome.value;
            sum.win_chance += outcome.win_chance;
            sum.score += outcome.score;
            squares.win_chance += outcome.win_chance * outcome.win_chance;
            squares.score += outcome.score * outcome.score;
        }
        samples += 1;
    }
    let mut ranked: Vec<_> = candidates.iter().zip(sums).collect();
    ranked.sort_by(|(_, [a, _]), (_, [b, _])| b.value.total_cmp(&a.value));
    let advice = |(candidate, [sum, squares]): (&Move, [Outcome; 2])| Advice {
        candidate: *candidate,
        win_chance: Estimate::of(samples, sum.win_chance, squares.win_chance),
        score: Estimate::of(samples, sum.score, squares.score),
        playouts: samples,
    };
    ranked.into_iter().map(advice).collect()
}

/// Plays candidates out on one sampled deal after another.
struct Trials<'a, R: Playable> {
    sampler: Sampler<'a, R>,
    position: State<R>,
    habits: PerSeat<R::Habit>,
    outcomes: Vec<Outcome>,
}

impl<'a, R: Playable> Trials<'a, R> {
    fn new(view: View<'a, R>, history: &History<R>, stream: &mut Stream) -> Option<Self> {
        let mut habits = PerSeat::<R::Habit>::default();
        habits[view.seat] = R::habit(view, true);
        let sampler = Sampler::new(view, history, stream)?;
        Some(Self { sampler, position: State::imagined(view, 0), habits, outcomes: Vec::new() })
    }

    fn run(&mut self, candidates: &[Move], stream: &mut Stream) -> &[Outcome] {
        run_trial(self, candidates, stream);
        &self.outcomes
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn run_trial<R: Playable>(trials: &mut Trials<'_, R>, candidates: &[Move], stream: &mut Stream) {
    let Trials { sampler, position, habits, outcomes } = trials;
    sampler.redeal(position, LOOPS_A_SAMPLE, stream);
    let seat = position.board().to_play;
    for other in (0..position.board().seats).filter(|other| *other != seat) {
        habits[other] = R::habit(position.view(other), false);
    }
    outcomes.clear();
    let halt = &Halt::default();
    for &candidate in candidates {
        let (mut state, mut habits) = (position.clone(), habits.clone());
        state.play_unchecked(candidate);
        play_on(&mut state, &ByHabit, &mut habits, Randomness::Shared(stream), &mut (), halt);
        let (board, win_chance) = (state.board(), win_chance(state.board(), seat));
        outcomes.push(Outcome {
            win_chance,
            score: board.result.map_or(0.0, |result| result.scores[seat].into()),
            value: win_chance + WORTH_OF_A_POINT * lead(board, seat),
        });
    }
}
