//! The trait behind which every game stands.

use std::fmt::Debug;
use std::hash::Hash;

use crate::game::options::Options;
use crate::game::{
    Board, Fit, MOST_SEATS, Move, PerSeat, Place, Refusal, RoundResult, Seat, Seats, Setting,
    SettingError, SetupError,
};
use crate::tiles::{Tile, TileSet};

/// A game with its options: what is dealt, what is legal and what is scored.
///
/// Moves change the [`Board`], which holds only what every seat can see. The hands are shown to a
/// game just to choose the leader, to notice a block and to count the score.
pub trait Rules: Options + Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// The state of the tiles on the table, as far as it affects play.
    type Table: Copy + Eq + Hash + Debug + Send + Sync;

    /// Whether four places at most are ever open. It only chooses the quicker of two ways to work.
    const HAS_FEW_PLACES: bool = false;
    /// Whether a low total is good.
    const LOWEST_WINS: bool;

    fn most_seats(&self) -> u8 {
        MOST_SEATS as u8
    }

    /// The highest number on a tile.
    fn set(&self) -> u8;

    /// The number of the double that lies on the table when round `round` begins.
    fn hub(&self, round: u32) -> Option<u8>;

    /// The tile that is taken out before the shuffle. A hub that is not must be found.
    fn set_out(&self, round: u32) -> Option<Tile>;

    /// The count of doubles in one hand for which the tiles are dealt again; 0 if they never are.
    #[inline(always)]
    fn redeal(&self) -> u8 {
        0
    }

    /// Whether the tiles are dealt again if no hand has a double, in the round that `board` awaits.
    #[inline(always)]
    fn needs_a_double(_board: &Board<Self>) -> bool {
        false
    }

    /// Whether a round's worth can be left for a later one, in [`Board::carried`].
    fn carries(&self) -> bool {
        false
    }

    /// The total that ends the game, in rules that have been spelled out; 0 if none does.
    #[inline(always)]
    fn target(&self) -> u32 {
        0
    }

    /// The number of rounds, where it is known from the start.
    fn rounds(&self) -> Option<u32>;

    fn hand_size(&self, seats: u8) -> u8;

    /// Whether seats 0 and 2 play against 1 and 3.
    #[inline(always)]
    fn teams(&self) -> bool {
        false
    }

    /// These rules with each option that depends on the table spelled out.
    fn spelled_out(&self, seats: u8) -> Self;

    /// The [`Board::due_leader`] of a game that starts at `round`.
    #[inline(always)]
    fn first_leader(&self, _seats: u8, _round: u32) -> Option<Seat> {
        None
    }

    /// Who leads the round that `board` is about to begin, if nobody is due to.
    #[inline(always)]
    fn leader(board: &Board<Self>, _hands: &PerSeat<TileSet>) -> Seat {
        (board.round % u32::from(board.seats)) as Seat
    }

    fn empty_table(&self, seats: u8, round: u32, due_leader: Option<Seat>) -> Self::Table;

    /// Makes the empty table that of a position. It returns the tiles that this shows to be on it.
    fn set_table(_board: &mut Board<Self>, setting: &Setting) -> Result<TileSet, SettingError> {
        setting.takes_only(&[]).map(|()| TileSet::EMPTY)
    }

    /// The number that a tile must show to be laid at `place`, if that place is open.
    fn end(board: &Board<Self>, place: Place) -> Option<u8>;

    /// Lists the lays that the seat to play would have with `hand`, in the order of the move list.
    fn fits(board: &Board<Self>, hand: &TileSet, each: impl FnMut(Fit));

    /// The one legal move of a seat that cannot lay.
    fn stuck_move(board: &Board<Self>) -> Move;

    /// Whether a seat that cannot lay ever draws.
    fn draws(&self) -> bool {
        true
    }

    #[inline(always)]
    fn may_stop(_board: &Board<Self>) -> bool {
        false
    }

    /// Why `tile`, which is in `hand`, may not go to `place`, where more is wrong than its fit.
    fn objection(board: &Board<Self>, hand: &TileSet, tile: Tile, place: Place) -> Option<Refusal>;

    /// Lays a tile that has just left the hand, and moves the turn on.
    fn lay(board: &mut Board<Self>, tile: Tile, place: Place);

    /// Notes that the seat to play has drawn.
    fn draw(board: &mut Board<Self>);

    fn pass(board: &mut Board<Self>);

    fn stop(_board: &mut Board<Self>) {}

    /// Whether the lay that `seat` has just made ends the game at once.
    #[inline(always)]
    fn reached_target(_board: &Board<Self>, _seat: Seat) -> bool {
        false
    }

    fn is_blocked(board: &Board<Self>, hands: &PerSeat<TileSet>) -> bool;

    /// Takes back whatever the last lay was paid only if the round went on. It has ended.
    #[inline(always)]
    fn withdraw(_board: &mut Board<Self>) {}

    /// Fills in the winners of `result`, and adds to its scores what the round's end awards.
    fn score(board: &Board<Self>, hands: &PerSeat<TileSet>, result: &mut RoundResult);

    /// The bonuses in the seat's score for the round that has ended, each by its message's key.
    fn bonuses(_board: &Board<Self>, _seat: Seat) -> Vec<(&'static str, u32)> {
        Vec::new()
    }

    /// Follows a round that has just been added to the totals: clears them, or names the next leader.
    #[inline(always)]
    fn settle(_board: &mut Board<Self>, _result: &RoundResult) {}

    /// The game's winners, if the round just added to the totals was the last.
    fn winners(board: &Board<Self>, result: &RoundResult) -> Option<Seats>;

    /// Checks that these rules can be dealt to `seats` players.
    fn check_table(&self, seats: usize) -> Result<u8, SetupError> {
        self.check()?;
        let (least, most) = (2, self.most_seats());
        let seated = u8::try_from(seats).ok().filter(|seats| (least..=most).contains(seats));
        let seats =
            seated.ok_or(SetupError::SeatCount { game: self.game(), seats, least, most })?;
        if self.teams() && seats != 4 {
            return Err(SetupError::TeamsNeedFour { seats });
        }
        let (hand, most) = (self.hand_size(seats).max(1), self.tiles_dealt() / seats);
        if hand > most {
            return Err(SetupError::HandTooLarge { hand, seats, most });
        }
        Ok(seats)
    }

    /// The tiles that are in the hands or the boneyard as play begins.
    fn dealable(&self, round: u32) -> TileSet {
        let apart = [self.hub(round).map(Tile::double), self.set_out(round)];
        TileSet::whole(self.set()) - apart.into_iter().flatten().collect()
    }

    /// The tiles that are shuffled for a round.
    #[inline(always)]
    fn tiles_dealt(&self) -> u8 {
        let set = u16::from(self.set());
        ((set + 1) * (set + 2) / 2) as u8 - u8::from(self.set_out(0).is_some())
    }
}
