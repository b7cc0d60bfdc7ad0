//! Rounds played out by the model, in every seat but those that seem to follow the rule of thumb.

use std::collections::HashMap;
use std::thread;

use super::quick::by_rule_of_thumb;
use crate::game::{Board, Move, PerSeat, Seats, State};
use crate::observe::Log;
use crate::players::model::ModelPlayer;
use crate::players::{Halt, Playable, Policy, Randomness, Turn, play_on};
use crate::tiles::{Stream, TileSet};

/// A larger hand seldom comes up twice.
const MOST_TILES_REMEMBERED: u8 = 5;
const MOST_REMEMBERED: usize = 1 << 15;

/// A seat's move, by its hand and the moves since the search's position.
type Remembered = HashMap<(TileSet, Vec<Move>), Move>;

pub(super) struct Playouts<'a, R: Playable> {
    policy: Remembering<'a, R>,
    memories: PerSeat<Remembered>,
}

struct Remembering<'a, R: Playable> {
    model: &'a ModelPlayer<R>,
    by_rule: Seats,
}

impl<'a, R: Playable> Playouts<'a, R> {
    /// For positions that differ only in their hidden tiles.
    pub(super) fn new(model: &'a ModelPlayer<R>) -> Self {
        Self {
            policy: Remembering { model, by_rule: Seats::default() },
            memories: PerSeat::default(),
        }
    }

    /// The round's end, if it goes on from `state` with the move `first`.
    pub(super) fn play(
        &mut self,
        (mut state, by_rule): (State<R>, Seats),
        log: &Log<R>,
        first: Option<Move>,
    ) -> Board<R> {
        self.policy.by_rule = by_rule;
        let (mut log, unused) = (log.brief(), &mut Stream::new(0));
        if let Some(first) = first {
            log.note_move(&state, first);
            state.play_unchecked(first);
        }
        let (observer, halt) = (&mut (&mut (), Some(&mut log)), &Halt::default());
        play_on(
            &mut state,
            &self.policy,
            &mut self.memories,
            Randomness::Shared(unused),
            observer,
            halt,
        );
        *state.board()
    }
}

impl<R: Playable> Policy<R> for Remembering<'_, R> {
    type Memory = Remembered;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, known: &mut Remembered) -> Option<Move> {
        let Turn { view, log, .. } = turn;
        if let Some(forced) = view.forced_move() {
            return Some(forced);
        } else if self.by_rule.contains(view.seat) {
            return Some(by_rule_of_thumb(view));
        } else if view.board.hand_sizes[view.seat] > MOST_TILES_REMEMBERED
            || known.len() > MOST_REMEMBERED
        {
            return Some(self.model.best_move(view, log));
        }
        let key = (*view.hand, log?.moves().to_vec());
        Some(*known.entry(key).or_insert_with(|| self.model.best_move(view, log)))
    }
}

/// `work` on each of `items`, in their order. Each worker but the first takes its share to a thread.
pub(super) fn on_threads<W: Send, T: Sync, A: Send>(
    workers: &mut [W],
    items: &[T],
    work: impl Fn(&mut W, &T) -> A + Sync,
) -> Vec<A> {
    let (mut answers, share): (Vec<_>, _) =
        (items.iter().map(|_| None).collect(), items.len().div_ceil(workers.len()).max(1));
    let answer = |(worker, (items, answers)): (&mut W, (&[T], &mut [Option<A>]))| {
        for (item, answer) in items.iter().zip(answers) {
            answer.get_or_insert_with(|| work(worker, item));
        }
    };
    if workers.len() > 1 && !cfg!(target_family = "wasm") {
        thread::scope(|scope| {
            let mut shares =
                workers.iter_mut().zip(items.chunks(share).zip(answers.chunks_mut(share)));
            let own = shares.next();
            shares
                .for_each(|share| _ = thread::Builder::new().spawn_scoped(scope, || answer(share)));
            own.into_iter().for_each(answer);
        });
    }
    // This also takes the share of a thread that could not be started.
    answer((&mut workers[0], (items, &mut answers)));
    answers.into_iter().flatten().collect()
}
