//! A game at one moment, hidden tiles and all.

use multiversion::multiversion;

use super::view::HandOrder;
use crate::game::{
    Board, Deal, Ending, Move, PerSeat, Phase, Refusal, Rules, Seat, SetupError, View,
};
use crate::tiles::{
    Cipher, DealKey, MOST_TILES, Shuffle, Stream, Tile, TileSet, distinct, shuffle_set,
};

/// The last of these stands, whatever it deals.
const MOST_SHUFFLES: u32 = 100;

/// A game at one moment. It is flat, and no move allocates.
#[derive(Clone, Copy, Debug)]
pub struct State<R: Rules> {
    board: Board<R>,
    key: DealKey,
    hands: PerSeat<TileSet>,
    /// The round's tiles in the order dealt. The boneyard starts at `next_draw`.
    deck: [Tile; MOST_TILES],
    next_draw: u8,
    order: HandOrder,
}

/// States are equal if they would play on alike, wherever their tiles stood in the deck.
impl<R: Rules> PartialEq for State<R> {
    fn eq(&self, other: &Self) -> bool {
        (self.key, &self.board, self.boneyard()) == (other.key, &other.board, other.boneyard())
            && (0..self.board.seats).all(|seat| self.view(seat).tiles() == other.view(seat).tiles())
    }
}

impl<R: Rules> State<R> {
    /// The start of a game, dealt from `seed` except where `deal` arranges the first round.
    pub fn new(
        rules: R,
        seats: usize,
        seed: impl Into<DealKey>,
        deal: Option<&Deal>,
    ) -> Result<Self, SetupError> {
        let seats = rules.check_table(seats)?;
        let mut state = Self::holding(Board::undealt(rules, seats), seed.into());
        match deal {
            Some(deal) => {
                state.board = deal.start.board(rules, seats)?;
                deal.check(&rules, seats)?;
                state.arrange(deal);
                state.open_round();
            }
            None => state.deal(),
        }
        Ok(state)
    }

    fn holding(board: Board<R>, key: DealKey) -> Self {
        let deck = [Tile::default(); MOST_TILES];
        Self { board, key, hands: PerSeat::default(), deck, next_draw: 0, order: HandOrder::new() }
    }

    /// A state with only the view's own hand, for [`State::deal_hidden`] to complete. Later rounds
    /// are dealt from `seed`.
    pub(crate) fn imagined(view: View<'_, R>, seed: u32) -> Self {
        let mut state = Self::holding(*view.board, seed.into());
        for (tile, position) in view.tiles().into_iter().zip(0..) {
            state.deck[usize::from(position)] = tile;
            state.take(position);
        }
        state.hands[view.seat] = *view.hand;
        state
    }

    /// The state that has these tiles behind `board`. None unless they are just the unplayed ones.
    pub fn with_tiles(board: Board<R>, key: DealKey, tiles: &Deal) -> Option<Self> {
        let sizes = board.hand_sizes.first(board.seats).iter().map(|size| usize::from(*size));
        let is_whole = distinct(tiles.tiles()).is_ok_and(|all| all == board.unplayed);
        (is_whole && sizes.eq(tiles.hands.iter().map(Vec::len))).then(|| {
            let mut state = Self::holding(board, key);
            state.arrange(tiles);
            state
        })
    }

    /// The round that began on `opening`, shuffled from `seed` instead.
    pub(crate) fn dealt_again(opening: Board<R>, seed: u32) -> Self {
        let mut state = Self::holding(opening, seed.into());
        state.deal();
        state
    }

    /// Deals `hidden` to every seat but `known`, in turn, and leaves the rest as the boneyard.
    #[inline(always)]
    pub(crate) fn deal_hidden(&mut self, known: Seat, hidden: &[Tile]) {
        let held = self.board.hand_sizes[known];
        self.deck[usize::from(held)..][..hidden.len()].copy_from_slice(hidden);
        self.hand_out((0..self.board.seats).filter(|seat| *seat != known), held);
    }

    /// Takes these unplayed tiles, which nobody holds, to be on the table. They must be all that are.
    #[inline(always)]
    pub(crate) fn bury(&mut self, unplayed: TileSet, buried: &[Tile]) {
        self.board.unplayed = unplayed - buried.iter().copied().collect();
    }

    /// Later rounds are dealt from `key`, and the boneyard is drawn in an order of its own.
    pub(crate) fn reseed(&mut self, key: DealKey) {
        let (from, count) = (usize::from(self.next_draw), usize::from(self.board.boneyard_size));
        let (boneyard, round) = (&mut self.deck[from..][..count], self.board.round);
        match key.cipher {
            None => Stream::for_round(key.number, round).shuffle_tiles(boneyard),
            Some(key) => Cipher::for_round(&key, round).shuffle_tiles(boneyard),
        }
        self.key = key;
    }

    /// Starts a new game at the same table.
    #[inline(always)]
    pub fn restart(&mut self, seed: impl Into<DealKey>) {
        self.board = Board::undealt(self.board.rules, self.board.seats);
        self.key = seed.into();
        self.deal();
    }

    #[inline(always)]
    pub fn board(&self) -> &Board<R> {
        &self.board
    }

    /// The seed modulo 2³². For text, a number that seeds the players but tells nothing of the deal.
    pub fn seed(&self) -> u32 {
        self.key.number
    }

    pub fn key(&self) -> DealKey {
        self.key
    }

    #[inline(always)]
    pub fn hands(&self) -> &PerSeat<TileSet> {
        &self.hands
    }

    /// The boneyard, in the order in which it is drawn.
    pub fn boneyard(&self) -> &[Tile] {
        &self.deck[usize::from(self.next_draw)..][..usize::from(self.board.boneyard_size)]
    }

    #[inline(always)]
    pub fn view(&self, seat: Seat) -> View<'_, R> {
        View::new(&self.board, seat, &self.hands[seat], &self.order)
    }

    /// The view of the seat to play.
    #[inline(always)]
    pub fn turn(&self) -> View<'_, R> {
        self.view(self.board.to_play)
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.turn().check(played)?;
        self.play_unchecked(played);
        Ok(())
    }

    #[cold]
    pub(crate) fn after(&self, legal: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(legal);
        next
    }

    /// Makes a move that must be legal.
    #[inline(always)]
    pub fn play_unchecked(&mut self, played: Move) {
        debug_assert_eq!(self.turn().check(played), Ok(()));
        let seat = self.board.to_play;
        let mut ending = None;
        match played {
            Move::Lay { tile, .. } => {
                self.hands[seat].remove(tile);
                self.board.apply(played);
                ending = self.board.ending_by_lay(seat);
            }
            Move::Draw => {
                self.draw_for(seat);
                self.board.apply(played);
            }
            Move::Pass | Move::Stop => self.board.apply(played),
            Move::Next => return self.next_round(),
        }
        if ending.is_some() || R::is_blocked(&self.board, &self.hands) {
            self.end_round(ending.unwrap_or(Ending::Blocked), seat);
        }
    }

    /// The same for a move within a round. Each kind has its own copy of the code, so that a player
    /// that has just decided on the kind jumps straight to it.
    #[inline(always)]
    pub(crate) fn play_by_kind(&mut self, played: Move) {
        match played {
            Move::Lay { tile, place } => self.play_unchecked(Move::Lay { tile, place }),
            _ => self.play_unchecked(played),
        }
    }

    #[inline(never)]
    pub(crate) fn next_round(&mut self) {
        deal_next_round(self);
    }

    #[inline(always)]
    fn deal(&mut self) {
        match self.key.cipher {
            None => self.deal_from(&mut Stream::for_round(self.key.number, self.board.round)),
            Some(key) => self.deal_by_cipher(&key),
        }
    }

    #[cold]
    #[inline(never)]
    fn deal_by_cipher(&mut self, key: &[u8; 32]) {
        self.deal_from(&mut Cipher::for_round(key, self.board.round));
    }

    #[inline(always)]
    fn deal_from(&mut self, stream: &mut impl Shuffle) {
        self.shuffle_and_deal(stream);
        if self.board.rules.redeal() != 0 || R::needs_a_double(&self.board) {
            self.redeal(stream);
        }
        self.open_round();
    }

    #[inline(always)]
    fn shuffle_and_deal(&mut self, stream: &mut impl Shuffle) {
        let (rules, seats) = (&self.board.rules, self.board.seats);
        let (hand, set_out) = (rules.hand_size(seats), rules.set_out(self.board.round));
        self.board.unplayed = shuffle_set(&mut self.deck, rules.set(), set_out, stream);
        self.board.hand_sizes = PerSeat::from_fn(seats, |_| hand);
        self.board.boneyard_size = rules.tiles_dealt() - hand * seats;
        self.hand_out(0..seats, 0);
    }

    #[inline(never)]
    fn redeal(&mut self, stream: &mut impl Shuffle) {
        let (barred, needs_a_double) = (self.board.rules.redeal(), R::needs_a_double(&self.board));
        for _ in 1..MOST_SHUFFLES {
            let most = self.hands.0.iter().map(|hand| hand.doubles().count_ones()).max();
            let most = most.unwrap_or(0) as u8;
            if (barred == 0 || most < barred) && (most > 0 || !needs_a_double) {
                self.board.doubles_barred = barred;
                return;
            }
            self.shuffle_and_deal(stream);
        }
        self.board.doubles_barred = 0;
    }

    /// The seats draw in turn from `first` until one has the hub, and sets it out. Returns that seat.
    #[inline(never)]
    fn find_hub(&mut self, hub: Tile, first: Seat) -> Seat {
        let holder = (0..self.board.seats).find(|seat| self.hands[*seat].contains(hub));
        let mut seat = holder.unwrap_or(first);
        while holder.is_none() && self.deal_one(seat) != hub {
            seat = self.board.seat_after(seat);
        }
        self.hands[seat].remove(hub);
        self.board.unplayed.remove(hub);
        self.board.hand_sizes[seat] -= 1;
        if self.board.hand_sizes[seat] == 0 {
            self.deal_one(seat);
        }
        seat
    }

    fn deal_one(&mut self, seat: Seat) -> Tile {
        self.board.hand_sizes[seat] += 1;
        self.board.boneyard_size -= 1;
        self.draw_for(seat)
    }

    #[inline(always)]
    fn draw_for(&mut self, seat: Seat) -> Tile {
        let drawn = self.take(self.next_draw);
        self.hands[seat].insert(drawn);
        self.next_draw += 1;
        drawn
    }

    fn arrange(&mut self, deal: &Deal) {
        self.deck.iter_mut().zip(deal.tiles()).for_each(|(slot, tile)| *slot = tile);
        let size = |seat: Seat| deal.hands[usize::from(seat)].len() as u8;
        self.board.unplayed = deal.tiles().collect();
        self.board.hand_sizes = PerSeat::from_fn(self.board.seats, size);
        self.board.boneyard_size = deal.boneyard.len() as u8;
        self.hand_out(0..self.board.seats, 0);
    }

    /// Gives each of `seats` its share of the deck, from the tile at `dealt` on.
    #[inline(always)]
    fn hand_out(&mut self, seats: impl Iterator<Item = Seat>, mut dealt: u8) {
        for seat in seats {
            let mut hand = TileSet::EMPTY;
            for _ in 0..self.board.hand_sizes[seat] {
                hand.insert(self.take(dealt));
                dealt += 1;
            }
            self.hands[seat] = hand;
        }
        self.next_draw = dealt;
    }

    #[inline(always)]
    fn take(&mut self, position: u8) -> Tile {
        let tile = self.deck[usize::from(position)];
        self.order.set(tile, position);
        tile
    }

    #[inline(always)]
    fn open_round(&mut self) {
        let mut leader = self.board.leader_with(&self.hands);
        let hub = self.board.rules.hub(self.board.round).map(Tile::double);
        if let Some(hub) = hub.filter(|hub| self.board.unplayed.contains(*hub)) {
            let finder = self.find_hub(hub, leader);
            leader = self.board.due_leader.unwrap_or(finder);
        }
        self.board.open(leader);
        if R::is_blocked(&self.board, &self.hands) {
            self.end_round(Ending::Blocked, leader);
        }
    }

    #[inline(always)]
    fn end_round(&mut self, ending: Ending, last: Seat) {
        let pips = PerSeat::from_fn(self.board.seats, |seat| self.hands[seat].pips());
        self.board.end_round(ending, last, pips, &self.hands);
    }

    #[inline(always)]
    pub fn is_playing(&self) -> bool {
        self.board.phase == Phase::Playing
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn deal_next_round<R: Rules>(state: &mut State<R>) {
    state.board.apply(Move::Next);
    state.deal();
}
