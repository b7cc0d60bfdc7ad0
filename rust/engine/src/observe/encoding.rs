//! Observations and action numbers. Seats are counted on from the viewer, so one policy serves all.

use std::ops::Range;

use multiversion::multiversion;

use super::Lacks;
use super::fields::{Fields, Recorder, Writer};
use crate::game::{Board, Fit, Move, Phase, View};
use crate::observe::Observed;
use crate::tiles::{Tile, TileSet, bits};

/// Rises with any change to the layout or the action numbers.
pub const ENCODING_VERSION: u32 = 1;

const POINTS_A_UNIT: f32 = 100.0;
/// These follow the lays, in this order.
const OTHER_ACTIONS: [Move; 3] = [Move::Draw, Move::Pass, Move::Stop];

/// The encoding at one table. A lay's number is `slot * tiles + tile`, with the tiles in ascending
/// order and the slots as the game defines them.
#[derive(Clone, Debug)]
pub struct Encoding {
    tiles: Vec<Tile>,
    index_of: [u8; 256],
    lays: usize,
    layout: Vec<(&'static str, Range<usize>)>,
}

impl Encoding {
    /// The encoding at the table of `view`.
    pub fn new<R: Observed>(view: View<'_, R>) -> Self {
        let (board, mut index_of) = (view.board, [0; 256]);
        let tiles: Vec<Tile> = TileSet::whole(board.rules.set()).iter().collect();
        tiles
            .iter()
            .zip(0..)
            .for_each(|(tile, index)| index_of[usize::from(tile.number())] = index);
        let mut layout = Recorder::default();
        describe(view, &Lacks::at_deal(board), &mut layout);
        let lays = tiles.len() * usize::from(board.rules.slots(board.seats));
        Self { tiles, index_of, lays, layout: layout.0 }
    }

    pub fn layout(&self) -> &[(&'static str, Range<usize>)] {
        &self.layout
    }

    pub fn observation_size(&self) -> usize {
        self.layout.last().map_or(0, |(_, cells)| cells.end)
    }

    pub fn action_count(&self) -> usize {
        self.lays + OTHER_ACTIONS.len()
    }

    /// Fills an observation and a mask of this encoding's sizes. The view must be of its table.
    #[inline(always)]
    pub fn observe<R: Observed>(
        &self,
        view: View<'_, R>,
        lacks: &Lacks,
        row: &mut [f32],
        mask: &mut [i8],
    ) {
        observe(self, view, lacks, row, mask);
    }

    #[inline(always)]
    fn fill<R: Observed>(
        &self,
        view: View<'_, R>,
        lacks: &Lacks,
        row: &mut [f32],
        mask: &mut [i8],
    ) {
        describe(view, lacks, &mut Writer { row, at: 0 });
        mask.fill(0);
        if !view.is_my_turn() {
            return;
        }
        let mut can_lay = false;
        view.fits(
            #[inline(always)]
            |fit| {
                can_lay |= fit.others != 0;
                for other in bits(fit.others) {
                    mask[self.lay_number(view.board, fit, Tile::new(fit.touching, other))] = 1;
                }
            },
        );
        if !can_lay || R::may_stop(view.board) {
            mask[self.other_number(R::stuck_move(view.board))] = 1;
        }
    }

    /// The same for many views, with the rows and the masks end to end.
    pub fn observe_all<'a, R: Observed>(
        &self,
        views: impl Iterator<Item = (View<'a, R>, &'a Lacks)>,
        rows: &mut [f32],
        masks: &mut [i8],
    ) {
        let cells =
            rows.chunks_mut(self.observation_size()).zip(masks.chunks_mut(self.action_count()));
        views
            .zip(cells)
            .for_each(|((view, lacks), (row, mask))| self.observe(view, lacks, row, mask));
    }

    /// The number of a move that is legal for the seat to play.
    pub fn action<R: Observed>(&self, view: View<'_, R>, legal: Move) -> usize {
        let Move::Lay { tile, place } = legal else { return self.other_number(legal) };
        let touching = R::end(view.board, place).unwrap_or(tile.low());
        self.lay_number(view.board, Fit { place, touching, ..Fit::default() }, tile)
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

    #[inline(always)]
    fn lay_number<R: Observed>(&self, board: &Board<R>, fit: Fit, tile: Tile) -> usize {
        let index = usize::from(self.index_of[usize::from(tile.number())]);
        usize::from(R::slot(board, fit, tile)) * self.tiles.len() + index
    }

    #[inline(always)]
    fn other_number(&self, played: Move) -> usize {
        self.lays + OTHER_ACTIONS.iter().position(|other| *other == played).unwrap_or(0)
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
) {
    encoding.fill(view, lacks, row, mask);
}

#[inline(always)]
fn describe<R: Observed>(view: View<'_, R>, lacks: &Lacks, out: &mut impl Fields) {
    let (board, numbers) = (view.board, view.board.rules.set() + 1);
    let seats = || (0..board.seats).map(|steps| board.seat_from(view.seat, steps));
    for (name, tiles) in [("hand", *view.hand), ("laid", TileSet::whole(15) - board.unplayed)] {
        out.field(name);
        (0..numbers).for_each(|low| out.bits(tiles.row(low) >> low, numbers - low));
    }
    out.field("lacks");
    seats().for_each(|seat| out.bits(lacks.of(seat), numbers));
    R::describe_table(view, out);
    out.field("to_play");
    let is_playing = board.phase == Phase::Playing;
    out.bits(u16::from(is_playing) << board.steps_to(view.seat, board.to_play), board.seats);
    let a_tile = 1.0 / f32::from(board.rules.hand_size(board.seats));
    out.field("hand_sizes");
    seats().for_each(|seat| out.value(f32::from(board.hand_sizes[seat]) * a_tile));
    out.field("boneyard");
    out.value(f32::from(board.boneyard_size) / f32::from(board.rules.tiles_dealt()));
    out.field("totals");
    seats().for_each(|seat| out.value(board.totals[seat] as f32 * (1.0 / POINTS_A_UNIT)));
    out.field("round");
    out.value(board.rules.rounds().map_or(0.0, |rounds| board.round as f32 / rounds as f32));
}
