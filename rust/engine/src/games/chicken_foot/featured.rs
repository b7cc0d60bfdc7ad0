//! Chicken Foot's own features. `docs/features.md` says what each means.

use super::super::hub;
use super::ChickenFoot;
use super::table::Table;
use crate::game::{Board, Seat};
use crate::observe::Standing;
use crate::observe::features::{Columns, Featured, Names, WeighedMove, feature_group, number};
use crate::players::Shipped;
use crate::players::{Learned, shipped};
use crate::tiles::{Tile, bits};

const BLANK: Tile = Tile::double(0);

feature_group!(COSTS = fn costs(of: &WeighedMove<'_, ChickenFoot>) {} {
    blank_shed: blank_if(of, of.is_lay && of.tile == BLANK),
    blank_held: blank_if(of, of.hand.contains(BLANK)),
    double_pips: number(bits(of.hand.doubles()).map(|double| 2 * double).sum::<u8>()),
});

feature_group!(ARMS = fn arms(of: &WeighedMove<'_, ChickenFoot>, table: &Table) {
    let (counts, ends) = count_arms(table);
} {
    blank_freed: blank_if(of, of.hand.contains(BLANK) && counts[0] > 0),
    blank_unseen: blank_if(of, of.unseen.contains(BLANK) && counts[0] > 0),
    toes_owed: number(table.toes_owed),
    arms_covered: of.if_lay(arms_at(&counts, 1 << of.covered)),
    arms_opened: of.if_lay(arms_at(&counts, 1 << of.opened)),
    arms_held: number(arms_at(&counts, ends & of.hand.numbers())),
    arm_fits: number(of.hand.showing_any(ends)),
    double_arms: number(arms_at(&counts, ends & of.hand.doubles())),
});

impl Featured for ChickenFoot {
    const FEATURES: [Names; 2] = [COSTS, ARMS];
    const PLACES_ARE_ALIKE: bool = true;

    type TurnCache = ();

    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        hub::swing(board)
    }

    #[inline(always)]
    fn standing(board: &Board<Self>, seat: Seat, _: Seat) -> Standing {
        hub::standing(board, seat, board.rules.blank)
    }

    #[inline(always)]
    fn measure(of: &WeighedMove<'_, Self>, groups: &[Columns; 2], _: &mut (), row: &mut [f32]) {
        costs(of, &groups[0], row);
        if groups[1].any() {
            let mut table = of.board.table;
            if of.is_lay {
                table.lay(of.tile, of.place);
            }
            arms(of, &table, &groups[1], row);
        }
    }
}

impl Learned for ChickenFoot {
    fn shipped(&self) -> &'static Shipped {
        shipped!("chicken-foot")
    }
}

#[inline(always)]
fn blank_if(of: &WeighedMove<'_, ChickenFoot>, test: bool) -> f32 {
    number(u8::from(test) * of.board.rules.blank)
}

/// How many open arms end in each number, and the numbers in which any does.
#[inline(always)]
fn count_arms(table: &Table) -> ([u8; 16], u16) {
    let (mut counts, mut ends) = ([0; 16], 0);
    for end in bits(table.open).map(|arm| table.end(arm)) {
        counts[usize::from(end)] += 1;
        ends |= 1 << end;
    }
    (counts, ends)
}

#[inline(always)]
fn arms_at(counts: &[u8; 16], numbers: u16) -> u8 {
    bits(numbers).map(|end| counts[usize::from(end & 15)]).sum()
}
