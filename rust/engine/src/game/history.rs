//! What every seat has seen happen.

use std::sync::Arc;

use super::list::List;
use crate::game::{Board, Move, Phase, Place, RoundResult, Rules, Seat, Setting, State};
use crate::tiles::{LaidTile, TileSet};

/// A move as the table saw it. A draw does not show its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    /// Nobody's, for the deal of a new round.
    pub seat: Option<Seat>,
    pub played: Move,
    /// What the move scored at once, for whichever side.
    pub points: u16,
    touching: u8,
}

impl Event {
    /// The place and the tile as it lies, if the move was a lay.
    pub fn laid(&self) -> Option<(Place, LaidTile)> {
        match self.played {
            Move::Lay { tile, place } => Some((place, tile.laid_against(self.touching))),
            _ => None,
        }
    }
}

/// The public history of a game. Copying it takes constant time.
#[derive(Clone)]
pub struct History<R: Rules> {
    events: List<Event>,
    /// The board as each round was dealt.
    openings: List<Board<R>>,
    /// If there is one, the first opening is this position, and no deal.
    setting: Option<Arc<Setting>>,
}

impl<R: Rules> History<R> {
    pub fn starting(opening: Board<R>) -> Self {
        Self::joining(opening, None)
    }

    pub(crate) fn joining(opening: Board<R>, setting: Option<&Setting>) -> Self {
        let mut openings = List::new();
        openings.push(opening);
        Self { events: List::new(), openings, setting: setting.cloned().map(Arc::new) }
    }

    /// The position at which the game was joined, if it was not followed from a deal.
    pub fn first_setting(&self) -> Option<&Setting> {
        self.setting.as_deref()
    }

    /// The same while that round lasts.
    pub fn setting(&self) -> Option<&Setting> {
        self.first_setting().filter(|_| self.openings.newest_first().nth(1).is_none())
    }

    /// The same history for one who knows which tiles were buried.
    pub(crate) fn unburying(&self, buried: TileSet) -> Self {
        let Some(setting) = self.setting().filter(|_| !buried.is_empty()) else {
            return self.clone();
        };
        let (mut opening, mut setting) = (*self.opening(), setting.clone());
        opening.unplayed = opening.unplayed - buried;
        setting.laid.extend(buried.iter());
        Self { events: self.events.clone(), ..Self::joining(opening, Some(&setting)) }
    }

    /// Adds the move that took the board from `before` to `after`.
    #[inline]
    pub(crate) fn push(&mut self, before: &Board<R>, played: Move, after: &Board<R>) {
        let mut event = Event { seat: Some(before.to_play), played, points: 0, touching: 0 };
        if played == Move::Next {
            event.seat = None;
            self.openings.push(*after);
        } else {
            // A pass pays another side than the mover's.
            let gains = after.scored.0.iter().zip(before.scored.0).map(|(now, was)| now - was);
            event.points = gains.max().unwrap_or(0) as u16;
        }
        if let Move::Lay { tile, place } = played {
            event.touching = R::end(before, place).unwrap_or(tile.low());
        }
        self.events.push(event);
    }

    /// Adds a move within a round, which is about to be made in `state`. Only the hands can show
    /// that it ends the round, and so is paid less.
    #[inline(never)]
    pub(crate) fn push_coming(&mut self, state: &State<R>, played: Move) {
        let mut after = *state.board();
        after.apply(played);
        if after.scored != state.board().scored {
            after = *state.after(played).board();
        }
        self.push(state.board(), played, &after);
    }

    pub fn last(&self) -> Option<&Event> {
        self.events.newest_first().next()
    }

    pub fn events(&self) -> Vec<Event> {
        oldest_first(self.events.newest_first().copied())
    }

    pub fn moves(&self) -> Vec<Move> {
        oldest_first(self.events.newest_first().map(|event| event.played))
    }

    /// The events since the last deal.
    pub fn round_events(&self) -> Vec<Event> {
        oldest_first(self.events.newest_first().copied().take_while(|e| e.played != Move::Next))
    }

    /// The board as the present round was dealt.
    pub fn opening(&self) -> &Board<R> {
        self.openings.newest_first().next().expect("a history starts with an opening")
    }

    pub fn openings(&self) -> Vec<&Board<R>> {
        oldest_first(self.openings.newest_first())
    }

    /// The number of the round at which the game started.
    pub fn first_round(&self) -> u32 {
        self.openings.newest_first().last().map_or(0, |opening| opening.round)
    }

    /// The result of each round that has ended, in a game that stands at `board`.
    pub fn results(&self, board: &Board<R>) -> Vec<RoundResult> {
        let ended = (board.phase != Phase::Playing).then_some(board);
        // An opening holds the result of the round before it, unless it was blocked as dealt.
        let openings = self.openings.newest_first().filter(|each| each.phase == Phase::Playing);
        oldest_first(ended.into_iter().chain(openings).filter_map(|each| each.result))
    }
}

fn oldest_first<T>(newest_first: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = newest_first.collect();
    items.reverse();
    items
}
