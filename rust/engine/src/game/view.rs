//! What one seat may know, and the moves that follow from it.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use crate::game::{Board, Fit, Move, Phase, Place, Refusal, Rules, Seat};
use crate::tiles::{MOST_TILES, Tile, TileSet, bits};

/// Each held tile's place in the deck. Hands are dealt and drawn from the front of the deck, so
/// this is also the order of a hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HandOrder([u8; 256]);

impl HandOrder {
    pub(crate) const fn new() -> Self {
        Self([0; 256])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, tile: Tile, position: u8) {
        self.0[usize::from(tile.number())] = position;
    }

    #[inline(always)]
    pub(crate) fn of(&self, tile: Tile) -> u8 {
        self.0[usize::from(tile.number())]
    }
}

impl<R: Rules> Board<R> {
    /// Says why the seat to play could not make this move with `hand`.
    pub(crate) fn check(&self, hand: &TileSet, played: Move) -> Result<(), Refusal> {
        self.turn_with(hand).check(played)
    }

    /// What the seat to play would see with `hand`, which is in no order.
    pub(crate) fn turn_with<'a>(&'a self, hand: &'a TileSet) -> View<'a, R> {
        View::new(self, self.to_play, hand, const { &HandOrder::new() })
    }
}

/// The board and one seat's hand. This is all that a player is given.
#[derive(Clone, Copy, Debug)]
pub struct View<'a, R: Rules> {
    pub board: &'a Board<R>,
    pub seat: Seat,
    pub hand: &'a TileSet,
    /// Private, since it also covers the other hands.
    order: &'a HandOrder,
}

impl<'a, R: Rules> View<'a, R> {
    #[inline(always)]
    pub(crate) fn new(
        board: &'a Board<R>,
        seat: Seat,
        hand: &'a TileSet,
        order: &'a HandOrder,
    ) -> Self {
        Self { board, seat, hand, order }
    }

    /// A number that is lower the earlier `tile`, which must be in the hand, stands in it.
    #[inline(always)]
    pub(crate) fn position(&self, tile: Tile) -> u8 {
        debug_assert!(self.hand.contains(tile));
        self.order.of(tile)
    }

    /// The order of the hand and of the `laid` tiles, and of no other.
    pub(crate) fn order_with(&self, laid: TileSet) -> HandOrder {
        let (mut order, kept) = (*self.order, laid | *self.hand);
        for (positions, low) in order.0.chunks_exact_mut(16).zip(0..) {
            for (position, high) in positions.iter_mut().zip(0..16) {
                *position *= u8::from(kept.row(low) & 1 << high != 0);
            }
        }
        order
    }

    /// The hand in its order.
    pub fn tiles(&self) -> ArrayVec<Tile, MOST_TILES> {
        self.in_hand_order(self.hand)
    }

    /// Those of `tiles` that are in the hand, in its order.
    #[inline(always)]
    pub fn in_hand_order(&self, tiles: &TileSet) -> ArrayVec<Tile, MOST_TILES> {
        let (mut by_position, mut taken) = ([Tile::default(); 256], [0u64; 4]);
        for tile in (*tiles & *self.hand).iter() {
            let position = usize::from(self.position(tile));
            by_position[position] = tile;
            taken[position / 64] |= 1 << (position % 64);
        }
        let mut ordered = ArrayVec::new();
        for (word, start) in taken.into_iter().zip([0, 64, 128]) {
            bits(word).for_each(|bit| ordered.push(by_position[usize::from(start + bit)]));
        }
        ordered
    }

    /// The tiles in other hands and in the boneyard.
    pub fn unseen(&self) -> TileSet {
        self.board.unplayed - *self.hand
    }

    /// Lists the seat's lays. It must be the seat's turn.
    #[inline(always)]
    pub fn fits(&self, each: impl FnMut(Fit)) {
        R::fits(self.board, self.hand, each);
    }

    pub fn is_my_turn(&self) -> bool {
        self.board.phase == Phase::Playing && self.board.to_play == self.seat
    }

    /// The seat's legal moves: place by place, and in hand order at each. Between rounds, any seat
    /// may deal the next.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.board.phase == Phase::RoundOver {
            return vec![Move::Next];
        } else if !self.is_my_turn() {
            return Vec::new();
        }
        let mut moves = Vec::with_capacity(16);
        self.fits(
            #[inline(always)]
            |fit| {
                for tile in fit.tiles() {
                    let stands_later = |listed: &&Move| {
                        matches!(**listed, Move::Lay { tile: other, place }
                        if place == fit.place && self.position(other) > self.position(tile))
                    };
                    let at = moves.len() - moves.iter().rev().take_while(stands_later).count();
                    // As `insert`, whose call of `memmove` costs more than the rest of this function.
                    moves.push(Move::Lay { tile, place: fit.place });
                    (at + 1..moves.len()).rev().for_each(|to| moves.swap(to - 1, to));
                }
            },
        );
        if moves.is_empty() {
            moves.push(R::stuck_move(self.board));
        } else if R::may_stop(self.board) {
            moves.push(Move::Stop);
        }
        moves
    }

    /// Whether the move is among [`View::legal_moves`].
    pub fn is_legal(&self, played: Move) -> bool {
        (self.is_my_turn() || played == Move::Next) && self.check(played).is_ok()
    }

    /// The move of the seat to play if it has no real choice: lays that come to the same thing
    /// count as one.
    #[inline(always)]
    pub fn forced_move(&self) -> Option<Move> {
        let (mut count, mut only) = (0, Fit::default());
        self.fits(
            #[inline(always)]
            |fit| {
                count += fit.distinct().count_ones();
                only = select_unpredictable(fit.distinct() != 0, fit, only);
            },
        );
        match count {
            0 => Some(R::stuck_move(self.board)),
            1 if !R::may_stop(self.board) => {
                let tile = Tile::new(only.touching, only.others.trailing_zeros() as u8);
                Some(Move::Lay { tile, place: only.place })
            }
            _ => None,
        }
    }

    /// Says why the seat to play may not make this move.
    #[inline(always)]
    pub fn check(&self, played: Move) -> Result<(), Refusal> {
        match (self.board.phase, played) {
            (Phase::Finished, _) => Err(Refusal::GameOver),
            (Phase::RoundOver, Move::Next) => Ok(()),
            (Phase::RoundOver, _) => Err(Refusal::RoundOver),
            (_, Move::Next) => Err(Refusal::RoundNotOver),
            (_, Move::Lay { tile, place }) => self.check_lay(tile, place),
            (_, Move::Stop) => R::may_stop(self.board).then_some(()).ok_or(Refusal::CannotStop),
            (_, Move::Draw | Move::Pass) => self.check_stuck(played),
        }
    }

    #[inline(always)]
    fn check_lay(&self, tile: Tile, place: Place) -> Result<(), Refusal> {
        let mut legal = false;
        self.fits(|fit| legal |= (fit.place == place) & fit.holds(tile));
        if legal { Ok(()) } else { Err(self.why_not(tile, place)) }
    }

    #[cold]
    fn why_not(&self, tile: Tile, place: Place) -> Refusal {
        if !self.hand.contains(tile) {
            return Refusal::NotInHand { tile };
        }
        let objection = R::objection(self.board, self.hand, tile, place);
        objection.unwrap_or(match R::end(self.board, place) {
            Some(needs) => Refusal::DoesNotFit { tile, place, needs },
            None => Refusal::NoSuchPlace { place },
        })
    }

    fn check_stuck(&self, played: Move) -> Result<(), Refusal> {
        let mut playable = None;
        self.fits(|fit| playable = playable.or(fit.tiles().next()));
        match (playable, R::stuck_move(self.board)) {
            (Some(tile), _) => Err(Refusal::MustLay { tile }),
            (None, due) if due == played => Ok(()),
            (None, Move::Draw) => Err(Refusal::MustDraw),
            (None, Move::Stop) => Err(Refusal::MustStop),
            (None, _) => Err(Refusal::MustPass),
        }
    }
}
