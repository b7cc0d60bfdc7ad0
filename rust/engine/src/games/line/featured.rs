//! The line games' own features. `docs/features.md` says what each means.

use super::bonus::Bonus;
use super::options::{Block, Count, Drawing, Tie};
use super::table::Table;
use super::{Line, Scoring};
use crate::game::{Board, Move, Rules, Seat};
use crate::observe::features::{
    Columns, Featured, Names, TableAfter, WeighedMove, feature_group, number,
};
use crate::observe::{Stakes, Standing};
use crate::players::Learned;
use crate::players::Shipped;
use crate::tiles::{Tile, TileSet, bits};

const POINTS_A_ROUND: f32 = 25.0;
/// Within so many points of an exact target, a side must choose its scores.
const NEAR: u32 = 16;

feature_group!(LEAD = fn lead<S: Scoring>(of: &WeighedMove<'_, Line<S>>) {} {
    is_lead: of.if_lay(of.board.table.open == 0),
    block_by_hand: number(of.board.rules.block != Block::Sides),
    counts_rounds: number(of.board.rules.count == Count::Round),
    shut_out_bonus: in_rounds(of, of.board.rules.shut_out.into()),
    bonus_held: in_rounds(of, bonus_held(of)),
    bonus_ready: in_rounds(of, bonus_ready(of)),
});

feature_group!(COUNTED = fn counted<S: Scoring>(of: &WeighedMove<'_, Line<S>>) {
    let table = table_after(of);
    let (own, next) = (of.board.totals[of.seat] + points(of, &table), of.board.totals[of.next()]);
    let (held, unseen) = (threat(of, table, &of.hand, own), threat(of, table, &of.unseen, next));
} {
    count: number(table.count()),
    places: number(table.open),
    held_best_points: number(held.best),
    held_points: number(held.sum),
    unseen_scorers: number(unseen.scorers),
    unseen_best_points: number(unseen.best),
    unseen_points: number(unseen.sum),
    nearness: number(nearness(of, own)),
    next_nearness: number(nearness(of, next)),
});

impl<S: Scoring> Featured for Line<S> {
    const FEATURES: [Names; 2] = [LEAD, if S::COUNTS_ENDS { COUNTED } else { &[] }];

    type TurnCache = ();

    /// Only the ends change, so the rest of the board need not be copied.
    #[inline(always)]
    fn table_after(of: &WeighedMove<'_, Self>) -> TableAfter {
        if of.board.rules.pays_bonuses() {
            return of.table_after();
        }
        let (table, mut ends) = (table_after(of), 0);
        for place in 0..if S::COUNTS_ENDS { table.open } else { 2 } {
            ends |= 1 << table.end(place);
        }
        let (points, keeps_turn) = (points(of, &table), of.candidate == Move::Draw);
        TableAfter { points, keeps_turn, own_ends: ends, next_ends: ends }
    }

    #[inline(always)]
    fn stakes(Board { rules, round, carried, .. }: &Board<Self>) -> Stakes {
        let round_worth = number(rules.steps_of_a_round().0);
        let bonus = |points: u16| (number(points) / round_worth).sqrt().min(3.0);
        let rules = [
            number(rules.count == Count::All) - number(rules.count == Count::Net),
            number(rules.count == Count::Round),
            number(rules.block == Block::Lightest),
            number(rules.block == Block::Blocker),
            number(rules.tie == Tie::Leader) - number(rules.tie == Tie::AgainstBlocker),
            bonus(rules.capicua),
            bonus(rules.double_out.max(rules.blank_out)),
            bonus(rules.shut_out.max(rules.pass_points)),
            bonus(rules.opening_pass),
            bonus(
                carried + 25 * u16::from(rules.early_rounds) * 4u32.saturating_sub(*round) as u16,
            ),
            number(rules.love || rules.exact),
            number(rules.drawing == Drawing::One) - number(rules.spinner),
        ];
        Stakes { round_worth, rules }
    }

    /// A lead means less the more points are left to play for.
    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        let ahead = board.totals.0.iter().max().copied().unwrap_or(0);
        let (step, last) = board.rules.steps_of_a_round();
        (f64::from(step) * f64::from(board.rules.target().saturating_sub(ahead) + last)).sqrt()
    }

    #[inline(always)]
    fn standing(board: &Board<Self>, side: Seat, rival: Seat) -> Standing {
        let (rules, step) = (&board.rules, number(board.rules.steps_of_a_round().0));
        let nearness = |seat: Seat| {
            let rounds_left = number(rules.target().saturating_sub(board.totals[seat])) / step;
            3.0 / (1.0 + rounds_left)
        };
        let leads = board.due_leader.is_some_and(|leader| board.side(side).contains(leader));
        let in_love = number(rules.love) * (nearness(side) - nearness(rival));
        [
            nearness(side),
            nearness(rival),
            number(leads) * nearness(side).max(nearness(rival)),
            number(rules.love),
            in_love,
            number(rules.count == Count::Round),
            number(if rules.threes { rules.exact } else { rules.count == Count::All }),
            // The tiles that are left in the losers' hands make a round's worth.
            number(rules.hand_size(board.seats)) / 7.0,
        ]
    }

    #[inline(always)]
    fn measure(of: &WeighedMove<'_, Self>, groups: &[Columns; 2], _: &mut (), row: &mut [f32]) {
        lead(of, &groups[0], row);
        if S::COUNTS_ENDS {
            counted(of, &groups[1], row);
        }
    }
}

impl<S: Scoring> Learned for Line<S> {
    fn shipped(&self) -> &'static Shipped {
        S::shipped(self)
    }
}

#[inline(always)]
fn table_after<S: Scoring>(of: &WeighedMove<'_, Line<S>>) -> Table {
    let mut table = of.board.table;
    if of.is_lay {
        table.lay::<S>(of.tile, of.place, of.board.rules.spinner);
    }
    table
}

#[inline(always)]
fn points<S: Scoring>(of: &WeighedMove<'_, Line<S>>, after: &Table) -> u32 {
    let (goes_out, total) = (of.board.hand_sizes[of.seat] == 1, of.board.totals[of.seat]);
    u32::from(of.is_lay) * of.board.rules.lay_points(after.count(), goes_out, total)
}

/// Bonuses are on one scale whether a round is worth its pips or 1.
#[inline(always)]
fn in_rounds<S: Scoring>(of: &WeighedMove<'_, Line<S>>, points: u32) -> f32 {
    number(points) / if of.board.rules.count == Count::Round { 1.0 } else { POINTS_A_ROUND }
}

#[inline(always)]
fn bonus_held<S: Scoring>(of: &WeighedMove<'_, Line<S>>) -> u32 {
    let doubles = if of.board.rules.pays_bonuses() { of.hand.doubles() } else { 0 };
    bits(doubles).map(|number| for_going_out(of, None, Tile::double(number))).max().unwrap_or(0)
}

#[inline(always)]
fn bonus_ready<S: Scoring>(of: &WeighedMove<'_, Line<S>>) -> u32 {
    let is_last = of.board.rules.pays_bonuses() && of.hand.len() == 1;
    let last = if is_last { of.hand.iter().next() } else { None };
    last.map_or(0, |tile| for_going_out(of, table_after(of).both_ends(), tile))
}

fn for_going_out<S: Scoring>(
    of: &WeighedMove<'_, Line<S>>,
    ends: Option<(u8, u8)>,
    tile: Tile,
) -> u32 {
    Bonus::for_going_out(&of.board.rules, ends, tile).map_or(0, |bonus| bonus.points(of.board))
}

#[inline(always)]
fn nearness<S: Scoring>(of: &WeighedMove<'_, Line<S>>, total: u32) -> u32 {
    let target = of.board.rules.target();
    if of.board.rules.exact && target != 0 { (total + NEAR).saturating_sub(target) } else { 0 }
}

/// What some tiles could score at a table, each at its best place.
#[derive(Clone, Copy, Default)]
struct Threat {
    scorers: u32,
    best: u32,
    sum: u32,
}

#[inline(always)]
fn threat<S: Scoring>(
    of: &WeighedMove<'_, Line<S>>,
    table: Table,
    tiles: &TileSet,
    total: u32,
) -> Threat {
    let (mut threat, mut counted) = (Threat::default(), 0u16);
    for end in (0..table.open).map(|place| table.end(place)) {
        let others = if counted >> end & 1 != 0 { 0 } else { tiles.row(end) & !counted };
        counted |= 1 << end;
        for tile in bits(others).map(|other| Tile::new(end, other)) {
            let mut best = 0;
            for place in (0..table.open).filter(|place| tile.shows(table.end(*place))) {
                let mut after = table;
                after.lay::<S>(tile, place, of.board.rules.spinner);
                best = best.max(of.board.rules.lay_points(after.count(), false, total));
            }
            threat.scorers += u32::from(best > 0);
            threat.best = threat.best.max(best);
            threat.sum += best;
        }
    }
    threat
}

impl<S: Scoring> Line<S> {
    /// About what a round moves one side ahead, and what the last round adds to the doubt.
    #[inline(always)]
    fn steps_of_a_round(&self) -> (u32, u32) {
        match self.count {
            Count::Round => (1, 0),
            _ if self.threes => (2, 2),
            _ => (3 * u32::from(self.set), self.set.into()),
        }
    }
}
