//! Observations and action numbers. Seats are counted on from the viewer, so one policy serves all.

use std::ops::Range;

use multiversion::multiversion;

use super::fields::{Fields, Recorder, Writer};
use super::small_masks::SmallMasks;
use super::{Lacks, Log, hidden, round_so_far};
use crate::game::{Board, Fit, Move, Phase, State, View};
use crate::observe::Observed;
use crate::tiles::{Tile, TileSet, bits};

/// The latest. A version never changes, and each begins with the fields of the one before.
pub const ENCODING_VERSION: u32 = 2;

const POINTS_A_UNIT: f32 = 100.0;
/// These follow the lays, in this order.
const OTHER_ACTIONS: [Move; 3] = [Move::Draw, Move::Pass, Move::Stop];

/// The encoding at one table. A lay's number is `slot * tiles + tile`, with the tiles in ascending
/// order and the slots as the game defines them.
#[derive(Clone, Debug)]
pub struct Encoding {
    tiles: Vec<Tile>,
    /// By a tile's ends, either way round.
    index_of: [[u8; 16]; 16],
    lays: usize,
    /// What each action means where a slot is a place.
    plain_meanings: Vec<Move>,
    small_masks: Option<SmallMasks>,
    /// That of the full state, which begins with an observation.
    layout: Vec<(&'static str, Range<usize>)>,
    /// The cells of version 1, and of this version.
    first_size: usize,
    size: usize,
}

impl Encoding {
    /// The encoding at the table of `view`.
    pub fn new<R: Observed>(view: View<'_, R>, version: u32) -> Self {
        let (board, mut index_of) = (view.board, [[0; 16]; 16]);
        let tiles: Vec<Tile> = TileSet::whole(board.rules.set()).iter().collect();
        for (tile, index) in tiles.iter().zip(0..) {
            let (low, high) = (usize::from(tile.low()), usize::from(tile.high()));
            (index_of[low][high], index_of[high][low]) = (index, index);
        }
        let mut layout = Recorder::default();
        let table = (board.rules.set() + 1, board.seats);
        describe(view, &Lacks::at_deal(board), table, &mut layout);
        let first_size = layout.size();
        if version > 1 {
            round_so_far::describe((view, &Log::at_deal(board)), table, |_| 0, &mut layout);
        }
        let size = layout.size();
        hidden::describe(&State::imagined(view, 0), &mut layout);
        let lays = tiles.len() * usize::from(board.rules.slots(board.seats));
        let small_masks = SmallMasks::new(&board.rules, &index_of);
        let at = |place| tiles.iter().map(move |&tile| Move::Lay { tile, place });
        let plain_meanings =
            (0..board.rules.slots(board.seats)).flat_map(at).chain(OTHER_ACTIONS).collect();
        Self {
            tiles,
            index_of,
            lays,
            plain_meanings,
            small_masks,
            layout: layout.0,
            first_size,
            size,
        }
    }

    pub fn layout(&self) -> &[(&'static str, Range<usize>)] {
        &self.layout
    }

    pub fn observation_size(&self) -> usize {
        self.size
    }

    pub fn state_size(&self) -> usize {
        self.layout.last().map_or(0, |(_, cells)| cells.end)
    }

    pub fn action_count(&self) -> usize {
        self.lays + OTHER_ACTIONS.len()
    }

    /// Fills an observation and a mask of this encoding's sizes. The view must be of its table.
    /// Returns actions that [`Encoding::plain_meaning`] can read, a bit each: all or none of the legal.
    #[inline(always)]
    pub fn observe<R: Observed>(
        &self,
        view: View<'_, R>,
        log: &Log<R>,
        row: &mut [f32],
        mask: &mut [i8],
    ) -> u128 {
        if self.size > self.first_size {
            observe_round_so_far(self, view, log, &mut row[self.first_size..]);
        }
        observe(self, view, log.lacks(), row, mask)
    }

    /// An observation for which no mask is wanted.
    #[inline(never)]
    pub fn observe_alone<R: Observed>(&self, view: View<'_, R>, log: &Log<R>, row: &mut [f32]) {
        self.observe(view, log, row, &mut vec![0; self.action_count()]);
    }

    /// The observation of the seat to play, then every hand and the boneyard.
    pub fn fill_state<R: Observed>(&self, state: &State<R>, log: &Log<R>, row: &mut [f32]) {
        let (seen, unseen) = row.split_at_mut(self.size);
        self.observe_alone(state.turn(), log, seen);
        hidden::describe(state, &mut Writer::new(unseen));
    }

    #[inline(always)]
    fn fill_mask<R: Observed>(&self, view: View<'_, R>, mask: &mut [i8]) -> u128 {
        let stuck = self.other_number(R::stuck_move(view.board));
        match &self.small_masks {
            Some(masks) if R::HAS_FEW_PLACES && view.is_my_turn() => {
                return masks.fill(view, stuck, mask);
            }
            _ => mask.fill(0),
        }
        if !view.is_my_turn() {
            return 0;
        }
        let mut can_lay = false;
        view.fits(
            #[inline(always)]
            |fit| {
                can_lay |= fit.others != 0;
                for other in bits(fit.others) {
                    mask[self.lay_number(view.board, fit, other)] = 1;
                }
            },
        );
        mask[stuck] = i8::from(!can_lay | R::may_stop(view.board));
        0
    }

    /// The same for many views, with the rows and the masks end to end.
    pub fn observe_all<'a, R: Observed>(
        &self,
        views: impl Iterator<Item = (View<'a, R>, &'a Log<R>)>,
        rows: &mut [f32],
        masks: &mut [i8],
    ) {
        let cells =
            rows.chunks_mut(self.observation_size()).zip(masks.chunks_mut(self.action_count()));
        views
            .zip(cells)
            .for_each(|((view, log), (row, mask))| _ = self.observe(view, log, row, mask));
    }

    /// The number of a move that is legal for the seat to play.
    pub fn action<R: Observed>(&self, view: View<'_, R>, legal: Move) -> usize {
        let Move::Lay { tile, place } = legal else { return self.other_number(legal) };
        let touching = R::end(view.board, place).unwrap_or(tile.low());
        self.lay_number(
            view.board,
            Fit { place, touching, ..Fit::default() },
            tile.other_end(touching),
        )
    }

    /// The move that a number stands for: a legal one if there is any. None if out of range.
    #[inline(always)]
    pub fn meaning<R: Observed>(&self, view: View<'_, R>, action: usize) -> Option<Move> {
        if action >= self.lays {
            return OTHER_ACTIONS.get(action - self.lays).copied();
        }
        let (action, tiles) = (action as u32, self.tiles.len() as u32);
        let tile = self.tiles[(action % tiles) as usize];
        Some(Move::Lay { tile, place: R::place_of_slot(view.board, (action / tiles) as u8, tile) })
    }

    /// The move of an action that is among `legal`, which [`Encoding::observe`] gave.
    #[inline(always)]
    pub fn plain_meaning(&self, legal: u128, action: usize) -> Option<Move> {
        self.plain_meanings.get(action).copied().filter(|_| legal >> (action % 128) & 1 != 0)
    }

    #[inline(always)]
    fn lay_number<R: Observed>(&self, board: &Board<R>, fit: Fit, other: u8) -> usize {
        let index = self.index_of[usize::from(fit.touching & 15)][usize::from(other & 15)];
        let slot = R::slot(board, fit, Tile::new(fit.touching, other));
        usize::from(slot) * self.tiles.len() + usize::from(index)
    }

    #[inline(always)]
    fn other_number(&self, played: Move) -> usize {
        self.lays + OTHER_ACTIONS.iter().position(|other| *other == played).unwrap_or(0)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn observe_round_so_far<R: Observed>(
    encoding: &Encoding,
    view: View<'_, R>,
    log: &Log<R>,
    cells: &mut [f32],
) {
    let index_of =
        |tile: Tile| encoding.index_of[usize::from(tile.low())][usize::from(tile.high())].into();
    let (seen, out) = ((view, log), &mut Writer::new(cells));
    match (view.board.rules.set() + 1, view.board.seats) {
        (7, 4) if R::HAS_FEW_PLACES => round_so_far::describe(seen, (7, 4), index_of, out),
        table => round_so_far::describe(seen, table, index_of, out),
    }
}

/// A function of its own, so that the play loop does not crowd it out of the registers.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn observe<R: Observed>(
    encoding: &Encoding,
    view: View<'_, R>,
    lacks: &Lacks,
    row: &mut [f32],
    mask: &mut [i8],
) -> u128 {
    // The same code is compiled for the commonest tables too, where its loops are unrolled.
    match (view.board.rules.set() + 1, view.board.seats) {
        (7, 2) if R::HAS_FEW_PLACES => describe(view, lacks, (7, 2), &mut Writer::new(row)),
        (7, 4) if R::HAS_FEW_PLACES => describe(view, lacks, (7, 4), &mut Writer::new(row)),
        table => describe(view, lacks, table, &mut Writer::new(row)),
    }
    encoding.fill_mask(view, mask)
}

#[inline(always)]
fn describe<R: Observed>(
    view: View<'_, R>,
    lacks: &Lacks,
    (numbers, count): (u8, u8),
    out: &mut impl Fields,
) {
    let board = view.board;
    let seats = || (0..count).map(|steps| board.seat_from(view.seat, steps));
    out.tiles("hand", view.hand, numbers);
    out.tiles("laid", &(TileSet::whole(15) - board.unplayed), numbers);
    out.field("lacks");
    for seat in seats() {
        out.bits(lacks.of(seat), numbers);
    }
    R::describe_table(view, numbers, out);
    out.field("to_play");
    let is_playing = board.phase == Phase::Playing;
    out.bits(u16::from(is_playing) << board.steps_to(view.seat, board.to_play), count);
    let a_tile = 1.0 / f32::from(board.rules.hand_size(board.seats));
    out.field("hand_sizes");
    for seat in seats() {
        out.value(f32::from(board.hand_sizes[seat]) * a_tile);
    }
    out.field("boneyard");
    out.value(f32::from(board.boneyard_size) / f32::from(board.rules.tiles_dealt()));
    out.field("totals");
    for seat in seats() {
        out.value(board.totals[seat] as f32 * (1.0 / POINTS_A_UNIT));
    }
    out.field("round");
    out.value(board.rules.rounds().map_or(0.0, |rounds| board.round as f32 / rounds as f32));
}
