//! Who may hold each seat, and which of them does in an episode.

use std::ops::Range;

use crate::game::{Board, PerSeat, Seat};
use crate::players::{Needs, Playable, Player};
use crate::tiles::{mix, scale};

#[derive(Clone)]
pub struct League<R: Playable> {
    /// Every seat's list, end to end. None stands for an agent.
    entrants: Vec<Option<Player<R>>>,
    lists: PerSeat<Range<u16>>,
}

impl<R: Playable> League<R> {
    pub const LONGEST_LIST: usize = 1000;

    /// A list for each seat. A seat with an empty list, or with none, is an agent's.
    pub fn new(seats: Vec<Vec<Option<Player<R>>>>) -> Self {
        let (mut entrants, mut lists) = (vec![None], PerSeat(std::array::from_fn(|_| 0..1)));
        for (list, players) in lists.0.iter_mut().zip(seats).filter(|(_, each)| !each.is_empty()) {
            let start = entrants.len() as u16;
            entrants.extend(players.into_iter().take(Self::LONGEST_LIST));
            *list = start..entrants.len() as u16;
        }
        Self { entrants, lists }
    }

    #[inline(always)]
    pub fn entrants(&self) -> &[Option<Player<R>>] {
        &self.entrants
    }

    pub fn needs(&self) -> Needs {
        Needs::of_all(self.entrants.iter().flatten())
    }

    /// The entrant in each seat, drawn by `key`. Partners draw with one number, so that those who
    /// have one list take the same player from it.
    #[inline(always)]
    pub fn lineup(&self, board: &Board<R>, key: u64) -> PerSeat<u16> {
        PerSeat::from_fn(board.seats, |seat| match &self.lists[seat] {
            list if list.len() == 1 => list.start,
            list => {
                let word = mix(mix(key) ^ u64::from(board.side(seat).0)) as u32;
                list.start + scale(word, list.len() as u32) as u16
            }
        })
    }

    /// An entrant's seat, and its place in that seat's list. None for an agent that has no list.
    pub fn place_of(&self, entrant: usize) -> Option<(Seat, usize)> {
        let entrant = u16::try_from(entrant).ok().filter(|entrant| *entrant > 0)?;
        let seat = self.lists.0.iter().position(|list| list.contains(&entrant))? as Seat;
        Some((seat, (entrant - self.lists[seat].start).into()))
    }
}
