//! The public past of a game, kept up move by move.

use arrayvec::ArrayVec;

use super::Lacks;
use crate::game::{Board, History, Move, PerSeat, Rules, Seat, State};
use crate::tiles::{MOST_TILES, Tile, bits, prefetch};

#[derive(Clone)]
pub struct Log<R: Rules> {
    /// Every move since the log began.
    moves: Vec<Move>,
    lacks: Lacks,
    /// By seat and number: how often the seat has opened that number this round.
    opened: PerSeat<[u8; 16]>,
    lays: PerSeat<SeatLays>,
    /// The round's tiles in the order laid, each with its seat.
    laid: ArrayVec<(Tile, Seat), MOST_TILES>,
    /// Those since the last lay.
    passes: u8,
    /// It allocates at every move, so it is kept only for players that read it.
    history: Option<History<R>>,
}

/// What one seat has laid this round.
#[derive(Clone, Copy, Default)]
pub struct SeatLays {
    /// By number, the tiles that show it.
    pub showing: [u8; 16],
    /// The numbers of its doubles, and those of its last tile, a bit each.
    pub doubles: u16,
    pub last: u16,
}

impl<R: Rules> Log<R> {
    /// The log of a game that has just been dealt. It keeps no history.
    pub fn at_deal(board: &Board<R>) -> Self {
        let (lacks, (opened, lays, laid)) = (Lacks::at_deal(board), Default::default());
        Self { moves: Vec::new(), lacks, opened, lays, laid, passes: 0, history: None }
    }

    #[inline(always)]
    fn begin_round(&mut self, board: &Board<R>) {
        self.lacks = Lacks::at_deal(board);
        (self.opened, self.lays, self.passes) = Default::default();
        self.laid.clear();
    }

    /// That of the round's start, with no history.
    pub(crate) fn at_opening(history: &History<R>) -> Self {
        let mut log = Self::at_deal(history.opening());
        for (seat, room) in (0..).zip(&mut log.lacks.0.0) {
            let lacked = history.setting().map_or(0, |setting| setting.lacked_by(seat));
            bits(lacked).for_each(|number| room[usize::from(number)] = 0);
        }
        log
    }

    /// A log that goes on from `history`.
    pub fn after(history: History<R>) -> Self {
        let mut board = *history.opening();
        let mut log = Self::at_opening(&history);
        for event in history.round_events() {
            log.note_on(&board, event.played);
            board.apply(event.played);
        }
        Self { moves: Vec::new(), history: Some(history), ..log }
    }

    /// A copy with no history and no moves, which is quicker to keep up.
    pub(crate) fn brief(&self) -> Self {
        Self { moves: Vec::new(), history: None, laid: self.laid.clone(), ..*self }
    }

    /// Keeps a history from now on. `so_far` must be that of the game up to here.
    pub(crate) fn keep_history(&mut self, so_far: History<R>) {
        self.history = Some(so_far);
    }

    /// Begins again with a game that has just been dealt.
    #[inline(always)]
    pub(crate) fn restart(&mut self, board: &Board<R>) {
        self.moves.clear();
        self.begin_round(board);
        if let Some(history) = &mut self.history {
            *history = History::starting(*board);
        }
    }

    /// Notes a move that is about to be made in `state`, of which it keeps only what is public.
    #[inline(always)]
    pub fn note_move(&mut self, state: &State<R>, played: Move) {
        self.note_on(state.board(), played);
        if let Some(history) = &mut self.history {
            history.push_coming(state, played);
        }
    }

    #[inline(always)]
    pub(crate) fn note_on(&mut self, board: &Board<R>, played: Move) {
        self.lacks.note(board, played);
        if let Move::Lay { tile, place } = played {
            let opened = tile.other_end(R::end(board, place).unwrap_or(tile.low()));
            self.opened[board.to_play][usize::from(opened)] += 1;
            let lays = &mut self.lays[board.to_play];
            lays.showing[usize::from(tile.low())] += 1;
            lays.showing[usize::from(tile.high())] += u8::from(!tile.is_double());
            lays.doubles |= u16::from(tile.is_double()) << tile.low();
            lays.last = 1 << tile.low() | 1 << tile.high();
            self.laid.push((tile, board.to_play));
            self.passes = 0;
        }
        self.passes = self.passes.saturating_add((played == Move::Pass).into());
        self.moves.push(played);
    }

    /// Notes that the next round has been dealt.
    #[inline(always)]
    pub(crate) fn note_deal(&mut self, board: &Board<R>) {
        self.begin_round(board);
        self.moves.push(Move::Next);
        if let Some(history) = &mut self.history {
            history.push(board, Move::Next, board);
        }
    }

    /// Asks the cache for what the next move will touch.
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        prefetch(&self.moves);
        prefetch(&self.lacks.0.0[..4]);
        prefetch(&self.opened.0[..4]);
    }

    #[inline(always)]
    pub fn lacks(&self) -> &Lacks {
        &self.lacks
    }

    /// For each number, how many of the seat's lays this round left it open.
    #[inline(always)]
    pub fn opened_by(&self, seat: Seat) -> &[u8; 16] {
        &self.opened[seat]
    }

    #[inline(always)]
    pub fn lays_of(&self, seat: Seat) -> &SeatLays {
        &self.lays[seat]
    }

    #[inline(always)]
    pub fn last_to_lay(&self) -> Option<Seat> {
        self.laid.last().map(|(_, seat)| *seat)
    }

    #[inline(always)]
    pub(super) fn laid(&self) -> &[(Tile, Seat)] {
        &self.laid
    }

    #[inline(always)]
    pub fn passes(&self) -> u8 {
        self.passes
    }

    /// The moves since the log began.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn history(&self) -> Option<&History<R>> {
        self.history.as_ref()
    }
}
