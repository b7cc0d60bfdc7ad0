//! What a seat's choices tell of its hand. One that passed over a heavy double probably lacks it.
//!
//! Asking a model how likely each choice was with each sampled hand would take forty times as long
//! as a playout. So a small network, fitted to its games, gives for each choice and each unseen tile
//! how much that choice raises the log odds that the seat then held the tile.

use multiversion::multiversion;

use crate::game::{Board, Fit, History, Move, PerSeat, Place, Seat, View};
use crate::observe::Observed;
use crate::observe::features::number;
use crate::players::Learned;
use crate::tiles::{Tile, TileSet};

/// Older choices cost time, and say little of a hand that has since changed.
const MOST_CHOICES: usize = 24;
const OF_THE_CHOICE: usize = 20;
pub const TELL_FEATURES: usize = OF_THE_CHOICE + 12;
pub const TELL_UNITS: usize = 16;

/// A lay that another seat chose.
pub struct Choice<R: Observed> {
    pub seat: Seat,
    /// How many tiles the seat had taken by then.
    pub taken: u8,
    board: Board<R>,
    tile: Tile,
    place: Place,
    /// The tiles that the seat has laid since.
    later: TileSet,
}

/// The round's last choices by the other seats. A tile that was drawn to be laid is no choice.
pub fn choices<R: Observed>(view: View<'_, R>, history: &History<R>) -> Vec<Choice<R>> {
    let (mut board, mut choices) = (*history.opening(), Vec::<Choice<R>>::new());
    let (mut taken, mut has_drawn): (PerSeat<u8>, _) = (board.hand_sizes, false);
    for event in history.round_events() {
        let seat = board.to_play;
        if let (Move::Lay { tile, place }, false) = (event.played, seat == view.seat) {
            let own = choices.iter_mut().filter(|choice| choice.seat == seat);
            own.for_each(|choice| choice.later.insert(tile));
            let later = TileSet::EMPTY;
            choices.extend((!has_drawn).then_some(Choice {
                seat,
                taken: taken[seat],
                board,
                tile,
                place,
                later,
            }));
        }
        has_drawn = event.played == Move::Draw;
        taken[seat] += u8::from(has_drawn);
        board.apply(event.played);
    }
    choices.split_off(choices.len().saturating_sub(MOST_CHOICES))
}

impl<R: Observed> Choice<R> {
    /// The network's inputs for each of `tiles` in turn.
    #[inline(always)]
    pub fn describe(&self, tiles: &[Tile], mut each: impl FnMut([f32; TELL_FEATURES])) {
        let Self { board, tile: laid, place, later, .. } = self;
        let covered = R::end(board, *place).unwrap_or(laid.low());
        let (opened, wanted) = (laid.other_end(covered), board.wanted());
        let slot = R::slot(board, Fit::of(&board.unplayed, *place, covered), *laid);
        let (mut fitting, mut at_home, mut points) = (TileSet::EMPTY, TileSet::EMPTY, [0; 256]);
        R::fits(board, &board.unplayed, |fit| {
            for tile in fit.tiles() {
                fitting.insert(tile);
                if R::slot(board, fit, tile) == 0 {
                    at_home.insert(tile);
                }
                let best = &mut points[usize::from(tile.number())];
                *best = R::points_for(board, tile, fit.place).max(*best);
            }
        });
        let a_suit = 1.0 / number(board.rules.set() + 1);
        let share =
            |tiles: &TileSet, number_shown: u8| number(tiles.showing(number_shown)) * a_suit;
        let weight = |tile: Tile| number(tile.pips()) * a_suit;
        let scored = R::points_for(board, *laid, *place);
        let of_the_choice: [f32; OF_THE_CHOICE] = [
            weight(*laid),
            number(laid.is_double()),
            number(scored > 0),
            number(board.awaits_lead()),
            number(board.due_leader.is_none()),
            number(slot == 0),
            number(slot + 1 == board.rules.slots(board.seats)),
            number(wanted >> opened & 1),
            number(wanted.count_ones()) / 4.0,
            number(board.hand_sizes[self.seat]) / 8.0,
            share(&board.unplayed, covered),
            share(&board.unplayed, opened),
            number(later.showing(covered)),
            number(later.showing(opened)),
            number((*later & fitting).len() as u32),
            number(later.len() as u32) / 4.0,
            number(board.rules.teams()),
            number(board.seats == 2),
            number(board.rules.draws() && board.boneyard_size > 0),
            number(board.rules.rounds() == Some(1)),
        ];
        for &tile in tiles {
            let (fits, best) = (fitting.contains(tile), points[usize::from(tile.number())]);
            let far = if wanted >> tile.low() & 1 != 0 { tile.high() } else { tile.low() };
            let mut row = [0.0; TELL_FEATURES];
            row[..OF_THE_CHOICE].copy_from_slice(&of_the_choice);
            row[OF_THE_CHOICE..].copy_from_slice(&[
                number(fits),
                number(fits) * (weight(tile) - weight(*laid)),
                number(fits) * (number(best > scored) - number(best < scored)),
                number(fits) * share(&board.unplayed, far),
                number(fits) * number(later.showing(far)),
                number(at_home.contains(tile)),
                number(tile.is_double()),
                number(tile.shows(covered)),
                number(tile.shows(opened)),
                number((wanted & !(1 << covered)) & (1 << tile.low() | 1 << tile.high()) != 0),
                weight(tile),
                number(later.showing(tile.low()) + later.showing(tile.high())) / 2.0,
            ]);
            each(row);
        }
    }
}

/// What the choice adds to the log odds of each of `tiles`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn read<R: Learned>(choice: &Choice<R>, tiles: &[Tile]) -> Vec<f32> {
    let (network, mut odds) =
        (choice.board.rules.shipped().tells(), Vec::with_capacity(tiles.len()));
    choice.describe(
        tiles,
        #[inline(always)]
        |mut row| odds.push(network.score(&mut row, &mut [0.0; TELL_UNITS])),
    );
    odds
}
