//! Many recorded games that step together, pausing wherever an outside player has a choice.

use std::ops::Range;
use std::time::Instant;

use super::batch::Scorer;
use super::tally::Takings;
use super::{Batch, Contest, RoundRow};
use crate::share::share_out;
use crate::{Halt, Move, PerSeat, Phase, Record, Refusal, Rules};

/// Every game of a range of deals, under way at once.
pub struct Floor<R: Rules> {
    contest: Contest<R>,
    deals: Range<u64>,
    games: Vec<Underway<R>>,
}

struct Underway<R: Rules> {
    record: Record<R>,
    entrants: PerSeat<u8>,
    memories: PerSeat<R::Memory>,
    scorer: Scorer,
    rounds: Vec<RoundRow>,
    /// Each seat's decisions, and the nanoseconds that they took.
    clocks: PerSeat<(u64, u64)>,
    counted: bool,
}

impl<R: Rules> Floor<R> {
    pub fn new(contest: &Contest<R>, deals: Range<u64>) -> Self {
        let mut games = Vec::new();
        for deal in deals.clone() {
            let mut state = contest.table.clone();
            state.restart(contest.seed(deal));
            games.extend(contest.lineups(deal).iter().map(|lineup| Underway {
                entrants: PerSeat::from_fn(state.board().seats, |seat| lineup[usize::from(seat)]),
                memories: PerSeat::default(),
                scorer: Scorer::new(state.seed(), state.board().leader),
                rounds: Vec::new(),
                clocks: PerSeat::default(),
                counted: false,
                record: Record::starting(state.clone()),
            }));
        }
        Self { contest: contest.clone(), deals, games }
    }

    /// Plays each game on until it is finished or an outside player has a choice.
    pub fn advance(&mut self, threads: usize, halt: &Halt) {
        let (threads, contest) = (threads.min(self.games.len()), &self.contest);
        share_out(self.games.iter_mut(), threads, |game| game.advance(contest, halt));
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The indices of the games that wait for `entrant`.
    pub fn waiting(&self, entrant: u8) -> impl Iterator<Item = usize> {
        (0..self.games()).filter(move |index| {
            let Underway { record, entrants, .. } = &self.games[*index];
            record.state().is_playing() && entrants[record.board().to_play] == entrant
        })
    }

    /// Panics unless `index` is below [`Floor::games`].
    pub fn game(&self, index: usize) -> &Record<R> {
        &self.games[index].record
    }

    /// Makes an outside player's move. Panics unless `index` is below [`Floor::games`].
    pub fn play(&mut self, index: usize, played: Move) -> Result<(), Refusal> {
        self.games[index].record.play(played)
    }

    /// Adds the results to `batch`, if every game is finished.
    pub fn collect(&self, batch: &mut Batch) -> Option<()> {
        self.games.iter().all(|game| game.counted).then_some(())?;
        let (keep, mut games) = (self.contest.keep, self.games.iter());
        for deal in self.deals.clone() {
            let mut takings = Takings::default();
            for (lineup, game) in self.contest.lineups(deal).iter().zip(&mut games) {
                let row = game.scorer.game(game.record.board());
                batch.add_game(row, lineup, keep, &mut takings);
                for (entrant, (decisions, nanoseconds)) in lineup.iter().zip(game.clocks.0) {
                    let entrant = &mut batch.tally.entrants[usize::from(*entrant)];
                    entrant.decisions += decisions;
                    entrant.nanoseconds += nanoseconds;
                }
                batch.rounds.extend(&game.rounds);
                batch.moves.extend(keep.moves.then(|| Move::join(game.record.history().moves())));
            }
            batch.tally.add_deal(&takings, self.contest.entrants.len());
        }
        Some(())
    }
}

impl<R: Rules> Underway<R> {
    fn advance(&mut self, contest: &Contest<R>, halt: &Halt) {
        while !self.counted && !halt.is_set() {
            let board = self.record.board();
            if board.phase != Phase::Playing {
                self.scorer.round(board, contest.keep.rounds.then_some(&mut self.rounds));
            }
            let chosen = match board.phase {
                Phase::Playing => self.choose(contest, halt),
                Phase::RoundOver => Some(Move::Next),
                Phase::Finished => return self.counted = true,
            };
            let Some(chosen) = chosen else { return };
            self.record.play(chosen).expect("built-in players make legal moves");
        }
    }

    fn choose(&mut self, contest: &Contest<R>, halt: &Halt) -> Option<Move> {
        let view = self.record.state().turn();
        if let Some(forced) = view.forced_move() {
            return Some(forced);
        }
        let player = contest.entrants[usize::from(self.entrants[view.seat])]?;
        let mut stream = self.record.player_stream(contest.player_seed);
        let started = contest.timed.then(Instant::now);
        let seen = (view, self.record.history());
        let chosen = player.choose(seen, &mut self.memories[view.seat], &mut stream, halt);
        if let Some(started) = started {
            let clock = &mut self.clocks[view.seat];
            *clock = (clock.0 + 1, clock.1 + started.elapsed().as_nanos() as u64);
        }
        // A search that was cut short must not count as the player's move.
        (!halt.is_set()).then_some(chosen)
    }
}
