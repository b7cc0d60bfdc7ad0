//! Mexican Train's own features. `docs/features.md` says what each means.

use super::super::hub;
use super::table::Turn;
use super::{Doubles, MexicanTrain};
use crate::game::{Board, Place, Seat};
use crate::observe::Standing;
use crate::observe::features::{Columns, Featured, Names, WeighedMove, feature_group, number};
use crate::players::Shipped;
use crate::players::{Learned, shipped};
use crate::tiles::run::Path;
use crate::tiles::{Tile, TileSet, bits};

/// The effort of the search for the hand's run, and of each search after a move.
const VISITS: u32 = 200;
const VISITS_AFTER: u32 = 60;
const BLANK: Tile = Tile::double(0);

type Weighed<'a> = WeighedMove<'a, MexicanTrain>;

feature_group!(TRAINS = fn trains(of: &Weighed<'_>) {
    let (board, table, is_home) = (of.board, &of.board.table, of.place == of.seat);
    let (is_marked, is_mexican) = (table.markers >> of.seat & 1 != 0, of.place == board.seats);
} {
    on_own_train: of.if_lay(is_home),
    on_mexican_train: of.if_lay(is_mexican),
    owner_hand: of.if_lay(u8::from(!is_home & !is_mexican) * board.hand_sizes[of.place]),
    marker_out: number(is_marked),
    clears_marker: of.if_lay(is_marked & is_home),
    other_markers: number((table.markers & !(1 << of.seat)).count_ones()),
    is_cover: of.if_lay(table.owed() == Some(of.place)),
    is_opening: number(table.turn != Turn::Ordinary),
    may_chain: number(board.rules.doubles == Doubles::Chain),
    blank_shed: of.if_lay(u8::from(of.tile == BLANK) * board.rules.blank),
    blank_held: number(u8::from(of.hand.contains(BLANK)) * board.rules.blank),
    home_fits: number(of.hand.showing(end_after(of, of.seat))),
    home_unseen: number(of.unseen.showing(end_after(of, of.seat))),
});

feature_group!(RUNS = fn runs(of: &Weighed<'_>, before: &Run, after: &Run) {
    let (spare, public) = (of.hand - after.tiles, public_ends(of));
} {
    in_run: of.if_lay(before.tiles.contains(of.tile)),
    starts_run: of.if_lay(before.first == Some(of.tile)),
    run_lost: number(before.length) - number(after.length),
    run_length: number(after.length),
    run_pips: number(after.tiles.pips()),
    run_doubles: number(after.tiles.doubles().count_ones()),
    run_end_unseen: number(of.unseen.showing(after.end)),
    spares: number(spare.len() as u32),
    spare_pips: number(spare.pips()),
    spare_doubles: number(spare.doubles().count_ones()),
    spare_numbers: number(spare.numbers().count_ones()),
    spares_opened: of.if_lay(spare.showing(of.opened)),
    spares_covered: of.if_lay(spare.showing(of.covered)),
    spare_fits: number(spare.showing_any(public)),
    spare_run: match of.is_lay && of.place != of.seat {
        true => number(Path::recall(&spare, of.opened, VISITS_AFTER).length),
        false => 0.0,
    },
    spare_reach: number(spare.within(spare.reach_of_any(public)).len() as u32),
});

impl Featured for MexicanTrain {
    const FEATURES: [Names; 2] = [TRAINS, RUNS];

    /// The whole hand's run.
    type TurnCache = Option<Run>;

    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        hub::swing(board)
    }

    #[inline(always)]
    fn standing(board: &Board<Self>, seat: Seat, _: Seat) -> Standing {
        hub::standing(board, seat, board.rules.blank)
    }

    #[inline(always)]
    fn measure(of: &Weighed<'_>, groups: &[Columns; 2], cache: &mut Option<Run>, row: &mut [f32]) {
        trains(of, &groups[0], row);
        if groups[1].any() {
            let home = of.board.table.end(of.seat);
            let before = cache.get_or_insert_with(|| Run::find(of.view.hand, home, VISITS));
            runs(of, before, &before.after(of), &groups[1], row);
        }
    }
}

impl Learned for MexicanTrain {
    fn shipped(&self) -> &'static Shipped {
        shipped!("mexican-train")
    }
}

/// What a hand could lay on its own train.
#[derive(Clone, Copy)]
pub struct Run {
    tiles: TileSet,
    length: u8,
    first: Option<Tile>,
    /// The number that it leaves open.
    end: u8,
}

impl Run {
    #[inline(always)]
    fn find(hand: &TileSet, end: u8, visits: u32) -> Self {
        let path = Path::recall(hand, end, visits);
        let first = (path.length > 0).then_some(path.tile(0));
        Self { tiles: path.tiles, length: path.length, first, end: path.last_number() }
    }

    /// A move that leaves the run alone, or lays its first tile at home, needs no search.
    #[inline(always)]
    fn after(&self, of: &Weighed<'_>) -> Self {
        let is_home = of.is_lay && of.place == of.seat;
        if is_home && self.first == Some(of.tile) {
            Self {
                tiles: self.tiles & of.hand,
                length: self.length - 1,
                first: None,
                end: self.end,
            }
        } else if !is_home && (self.tiles - of.hand).is_empty() {
            *self
        } else {
            Self::find(&of.hand, end_after(of, of.seat), VISITS_AFTER)
        }
    }
}

#[inline(always)]
fn end_after(of: &Weighed<'_>, train: Place) -> u8 {
    if of.is_lay && of.place == train { of.opened } else { of.board.table.end(train) }
}

/// The numbers at the ends of the Mexican Train and of others' marked trains, a bit each.
#[inline(always)]
fn public_ends(of: &Weighed<'_>) -> u16 {
    let trains = of.board.table.markers & !(1 << of.seat) | 1 << of.board.seats;
    bits(trains).fold(0, |ends, train| ends | 1 << end_after(of, train))
}
