//! What a review weighs, with which seeds and how hard.

use super::hint::has_a_choice;
use super::judge::judge;
use super::review::{Chance, Finding};
use crate::game::{Move, Phase, SeatRecord};
use crate::observe::Log;
use crate::players::expert::usual_playouts;
use crate::players::{Halt, Playable, Search};
use crate::tiles::Stream;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The one round to review; by default, all.
    pub round: Option<u32>,
    /// For each choice; by default, half of a hint's.
    pub playouts: Option<u32>,
    pub seed: u32,
}

/// A review's steps, in the order of the game. Each has a seed of its own, so none waits for another.
pub struct Plan<R: Playable> {
    search: Search<R>,
    moments: Vec<SeatRecord<R>>,
    steps: Vec<(Step, u32)>,
    playouts: u32,
}

/// The numbers are places among the plan's moments.
#[derive(Clone, Copy)]
enum Step {
    Deal(usize),
    /// The seat's own draws, one after another.
    Draws {
        before: usize,
        after: usize,
    },
    Choice(usize, Move),
    /// The end of a round or of what has been played, or the position at which it was joined.
    End(usize),
}

impl<R: Playable> Plan<R> {
    /// None if the seat knew no moment to review.
    pub fn new(search: Search<R>, seen: &SeatRecord<R>, settings: Settings) -> Option<Self> {
        let (mut moments, moves) = (seen.moments(), seen.history().moves());
        let is_asked = |round| settings.round.is_none_or(|asked| asked == round);
        moments.retain(|each| is_asked(each.board().round) && !each.is_unscored());
        let (places, seeds): (Vec<_>, _) =
            ((0..moments.len()).collect(), &mut Stream::new(settings.seed));
        let rounds = places.chunk_by(|a, b| moments[*a].board().round == moments[*b].board().round);
        let steps = rounds.flat_map(|round| steps_of(round, &moments, &moves));
        let steps: Vec<_> = steps.map(|step| (step, seeds.word())).collect();
        let playouts = settings.playouts.unwrap_or(usual_playouts(&seen.board().rules) / 2);
        (!steps.is_empty()).then_some(Self { search, moments, steps, playouts })
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// What the seat knew as it made the move of this `number`, from 1.
    pub fn before_move(&self, number: u32) -> Option<&SeatRecord<R>> {
        self.moments.get(number.checked_sub(self.moments[0].board().moves + 1)? as usize)
    }

    pub fn last_moment(&self) -> &SeatRecord<R> {
        &self.moments[self.moments.len() - 1]
    }

    /// The numbers of the moves that dealt a round, after the first that is reviewed.
    pub fn deals(&self) -> Vec<u32> {
        let dealt = |(step, _): &(Step, u32)| match *step {
            Step::Deal(at @ 1..) => Some(self.moments[at].board().moves),
            _ => None,
        };
        self.steps.iter().filter_map(dealt).collect()
    }

    /// None if there is no such step, if it was halted, or if no deal agrees with the record.
    pub fn weigh(&self, step: usize, halt: &Halt) -> Option<Finding> {
        let (step, seed) = *self.steps.get(step)?;
        let (stream, playouts) = (&mut Stream::new(seed), (self.playouts / 2).max(2));
        let chance_at = |at: usize, seed: u32| {
            let (seen, stream) = (&self.moments[at], &mut Stream::new(seed));
            let log = &Log::after(seen.history().clone());
            let estimate = self.search.chance(seen.view(), log, playouts, stream, halt)?;
            Some(Chance { moves: seen.board().moves, estimate })
        };
        let found = match step {
            Step::Deal(at) => {
                let (view, own) = (self.moments[at].view(), &mut Stream::new(stream.word()));
                let estimate =
                    self.search.chance_before_deal(view.board, view.seat, playouts, own, halt);
                let before = Chance { moves: view.board.moves, estimate };
                Finding::Deal(before, chance_at(at, stream.word())?)
            }
            Step::Draws { before, after } => {
                Finding::Draws(chance_at(before, stream.word())?, chance_at(after, stream.word())?)
            }
            Step::Choice(at, made) => Finding::Choice(judge(
                &self.search,
                &self.moments[at],
                made,
                self.playouts,
                stream,
                halt,
            )?),
            Step::End(at) => Finding::End(chance_at(at, seed)?),
        };
        (!halt.is_set()).then_some(found)
    }
}

/// `round` has the places of one round's moments.
fn steps_of<R: Playable>(round: &[usize], moments: &[SeatRecord<R>], moves: &[Move]) -> Vec<Step> {
    let (first, last) = (round[0], round[round.len() - 1]);
    // A position has no deal whose luck could be weighed.
    let is_dealt = moments[first].history().setting().is_none();
    let mut steps = vec![if is_dealt { Step::Deal(first) } else { Step::End(first) }];
    let next_move = |at: usize| moves.get(moments[at].board().moves as usize).copied();
    for &at in round {
        match next_move(at).filter(|_| moments[at].view().is_my_turn()) {
            Some(made) if has_a_choice(&moments[at]) => steps.push(Step::Choice(at, made)),
            Some(Move::Draw) => match steps.last_mut() {
                Some(Step::Draws { after, .. }) if *after == at => *after = last.min(at + 1),
                _ => steps.push(Step::Draws { before: at, after: last.min(at + 1) }),
            },
            _ => {}
        }
    }
    // A round whose score is unknown has no moment after its last move.
    if moments[last].board().phase != Phase::Playing || next_move(last).is_none() {
        steps.push(Step::End(last));
    }
    steps
}
