//! Every game of a range of deals under way at once, so that a player can be asked in batches.

use std::ops::Range;
use std::sync::Arc;

use super::decisions::{Played, record};
use super::plan::by_seat;
use super::rounds::Watcher;
use super::tally::DealSums;
use super::timed::Timed;
use crate::arena::{Batch, Failure, RunPlan, Seated, Underway, share_out};
use crate::game::{Move, PerSeat};
use crate::players::{Halt, Playable, Player};

pub struct GameGroup<'a, R: Playable> {
    plan: &'a RunPlan<R>,
    deals: Range<u64>,
    entrants: Vec<Option<Player<R>>>,
    /// One for each entrant, if the run is timed.
    clocks: Vec<Arc<Timed<R>>>,
    games: Vec<Member<R>>,
    /// The entrant whose turn it is to be asked.
    next_asked: usize,
}

struct Member<R: Playable> {
    game: Underway<R>,
    lineup: PerSeat<u16>,
    watcher: Watcher,
    is_finished: bool,
}

impl<'a, R: Playable> GameGroup<'a, R> {
    pub fn new(plan: &'a RunPlan<R>, deals: Range<u64>) -> Self {
        let (mut games, needs) = (Vec::new(), plan.needs());
        for deal in deals.clone() {
            let seed = plan.seed(deal);
            let game = plan.game(seed, needs);
            games.extend(plan.lineups(deal).iter().map(|lineup| Member {
                lineup: by_seat(lineup),
                watcher: Watcher::new(seed, game.state(), plan.keep.rounds),
                game: game.clone(),
                is_finished: false,
            }));
        }
        let timed = plan.entrants.iter().filter(|_| plan.timed).cloned();
        let clocks: Vec<_> = timed.map(|player| Arc::new(Timed::new(player))).collect();
        let entrants = match plan.timed {
            true => clocks.iter().map(|clock| Some(clock.clone() as Player<R>)).collect(),
            false => plan.entrants.iter().cloned().map(Some).collect(),
        };
        Self { plan, deals, entrants, clocks, games, next_asked: 0 }
    }

    /// Plays each game on until it is finished or waits for a player that answers in batches.
    pub fn advance(&mut self, threads: usize, halt: &Halt) {
        let (threads, entrants) = (threads.min(self.games.len()), &self.entrants[..]);
        let unfinished = self.games.iter_mut().filter(|member| !member.is_finished);
        share_out(unfinished, threads, |member| {
            let seated = Seated { entrants, lineup: member.lineup, skip_forced: true };
            member.is_finished = member.game.play_on(&seated, &mut member.watcher, halt);
        });
    }

    /// Has the next player that answers in batches move in every game that waits for it. Returns
    /// false if no game waits. [`GameGroup::advance`] must come before each call.
    pub fn ask(&mut self) -> Result<bool, Failure<R>> {
        let unfinished = self.games.iter_mut().filter(|member| !member.is_finished);
        let waiting = unfinished.map(|member| (&mut member.game, member.lineup));
        let asked = Underway::answer_next(waiting, &self.entrants, self.next_asked);
        let asked = asked.map_err(|failure| {
            let key = failure.game.state().key();
            let failed = self.games.iter().find(|member| member.game.state().key() == key);
            Failure {
                seed: failed.map(|member| self.plan.full_seed(member.watcher.scorer.seed)),
                ..failure
            }
        })?;
        Ok(asked.map(|entrant| self.next_asked = entrant + 1).is_some())
    }

    /// Adds the results to `batch`, if every game is finished and it is not halted.
    pub fn collect(self, batch: &mut Batch, halt: &Halt) -> Option<()> {
        self.games.iter().all(|member| member.is_finished).then_some(())?;
        let (keep, mut games) = (self.plan.keep, self.games.into_iter());
        for deal in self.deals {
            let mut sums = DealSums::default();
            let lineups = self.plan.lineups(deal).iter().zip(0..);
            for ((lineup, rotation), mut member) in lineups.zip(&mut games) {
                let (state, moves) = (member.game.state(), member.game.log().moves());
                batch.add_game(&mut member.watcher, state.board(), lineup, keep, &mut sums);
                batch.moves.extend(keep.moves.then(|| Move::join(moves.iter().copied())));
                if let Some(recorder) = &self.plan.recorder {
                    let played =
                        Played { seed: member.watcher.scorer.seed, rotation, lineup, moves };
                    record((self.plan, recorder), played, &mut batch.decisions, halt);
                }
            }
            batch.tally.add_deal(&mut sums, self.entrants.len());
        }
        let clocks = self.clocks.iter().zip(&mut batch.tally.entrants);
        clocks.for_each(|(clock, tally)| clock.add_to(tally));
        (!halt.is_set()).then_some(())
    }
}
