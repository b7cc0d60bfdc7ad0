//! A seat's record as plain facts, and back.

use serde::{Deserialize, Serialize};

use crate::game::{
    Board, History, Malformed, Move, PerSeat, Phase, RoundResult, Rules, Seat, SeatRecord, Setting,
    Start,
};
use crate::tiles::{Tile, TileSet, distinct};

/// A [`SeatRecord`] as plain facts. Stored pickles hold this, so fields may only be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatFacts {
    seats: u8,
    seat: Seat,
    hand: Vec<Tile>,
    moves: String,
    openings: Vec<Opening>,
    results: Vec<RoundResult>,
    #[serde(default)]
    start: Start,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setting: Option<Setting>,
}

/// What every seat knows of a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    leader: Seat,
    hand_sizes: PerSeat<u8>,
    tiles: Vec<Tile>,
    #[serde(default)]
    doubles_barred: u8,
}

impl<R: Rules> SeatRecord<R> {
    pub fn facts(&self) -> SeatFacts {
        SeatFacts {
            seats: self.board().seats,
            seat: self.view().seat,
            hand: self.view().tiles().to_vec(),
            moves: Move::join(self.history().moves()),
            openings: self.history().openings().into_iter().map(Opening::of).collect(),
            results: self.history().results(self.board()),
            start: Start::of(self.history().openings()[0]),
            setting: self.history().first_setting().cloned(),
        }
    }

    /// Rebuilds a record, checking all that can be checked without the hidden tiles.
    pub fn restore(rules: R, facts: &SeatFacts) -> Result<Self, Malformed> {
        Self::replay(rules, facts).ok_or(Malformed::NotAView)
    }

    fn replay(rules: R, facts: &SeatFacts) -> Option<Self> {
        let mut board =
            facts.start.board(rules, rules.check_table(facts.seats.into()).ok()?).ok()?;
        let rounds_before = |board: &Board<R>| (board.round - facts.start.round) as usize;
        let moves: Vec<Move> = Move::parse_all(&facts.moves).collect::<Result<_, _>>().ok()?;
        // A round ends with the move before the next deal, or with the last move of all.
        let close_if_last = |board: &mut Board<R>| {
            let is_last = moves.get(board.moves as usize).is_none_or(|next| *next == Move::Next);
            match facts.results.get(rounds_before(board)) {
                Some(result) if is_last => {
                    R::withdraw(board);
                    is_sound(result, board).then(|| board.close(*result))
                }
                _ => Some(()),
            }
        };
        facts.openings.first()?.deal(&mut board)?;
        facts.setting.as_ref().map(|setting| setting.apply(&mut board)).transpose().ok()?;
        close_if_last(&mut board)?;
        let mut history = History::joining(board, facts.setting.as_ref());
        for &played in &moves {
            let before = board;
            is_possible(played, &board).then(|| board.apply(played))?;
            if played == Move::Next {
                facts.openings.get(rounds_before(&board))?.deal(&mut board)?;
            }
            close_if_last(&mut board)?;
            history.push(&before, played, &board);
        }
        let hand = distinct(facts.hand.iter().copied()).ok()?;
        let all_hold_tiles = board.hand_sizes.first(board.seats).iter().all(|size| *size > 0);
        let is_sound = facts.seat < board.seats
            && (hand - board.unplayed).is_empty()
            && hand.len() == usize::from(board.hand_sizes[facts.seat])
            && (all_hold_tiles || board.phase != Phase::Playing);
        is_sound.then(|| Self::new(board, history, facts.seat, &facts.hand))
    }
}

impl Opening {
    pub fn of<R: Rules>(board: &Board<R>) -> Self {
        let Board { leader, hand_sizes, doubles_barred, unplayed, .. } = *board;
        Self { leader, hand_sizes, tiles: unplayed.iter().collect(), doubles_barred }
    }

    fn deal<R: Rules>(&self, board: &mut Board<R>) -> Option<()> {
        board.doubles_barred = self.doubles_barred;
        board.unplayed = self.tiles.iter().copied().collect();
        board.hand_sizes = PerSeat::from_fn(board.seats, |seat| self.hand_sizes[seat]);
        let held: usize = board.hand_sizes.0.iter().map(|size| usize::from(*size)).sum();
        board.boneyard_size = board.unplayed.len().checked_sub(held)? as u8;
        let is_sound = self.leader < board.seats
            && (board.unplayed - board.rules.dealable(board.round)).is_empty();
        is_sound.then(|| board.open(self.leader))
    }
}

/// Whether some hand would make this move legal.
fn is_possible<R: Rules>(played: Move, board: &Board<R>) -> bool {
    let mut hand = TileSet::EMPTY;
    if let Move::Lay { tile, .. } = played {
        if !board.unplayed.contains(tile) || board.hand_sizes[board.to_play] == 0 {
            return false;
        }
        hand.insert(tile);
    }
    board.check(&hand, played).is_ok()
}

fn is_sound<R: Rules>(result: &RoundResult, board: &Board<R>) -> bool {
    let mut scores = result.scores.0.iter().zip(board.scored.0);
    result.leader < board.seats
        && result.out.is_none_or(|seat| seat < board.seats)
        && result.winners.count() > 0
        && result.winners.iter().all(|seat| seat < board.seats)
        && scores.all(|(score, scored)| (scored..=u16::MAX.into()).contains(score))
}
