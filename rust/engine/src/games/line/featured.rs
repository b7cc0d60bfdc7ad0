//! The line games' own features. `docs/features.md` says what each means.

use super::table::Table;
use super::{Line, Scoring};
use crate::game::Move;
use crate::observe::features::{Columns, Featured, Names, Prospect, Sequel, feature_group, number};
use crate::players::Learned;
use crate::players::model::Model;
use crate::tiles::{Tile, TileSet, bits};

feature_group!(LEAD = fn lead<S: Scoring>(of: &Prospect<'_, Line<S>>) {} {
    is_lead: of.if_lay(of.board.table.open == 0),
});

feature_group!(COUNTED = fn counted<S: Scoring>(of: &Prospect<'_, Line<S>>) {
    let table = table_after(of);
    let (held, unseen) = (threat(of, table, &of.hand), threat(of, table, &of.unseen));
} {
    count: number(table.count()),
    places: number(table.open),
    held_best_points: number(held.best),
    held_points: number(held.sum),
    unseen_scorers: number(unseen.scorers),
    unseen_best_points: number(unseen.best),
    unseen_points: number(unseen.sum),
});

impl<S: Scoring> Featured for Line<S> {
    const FEATURES: [Names; 2] = [LEAD, if S::COUNTS_ENDS { COUNTED } else { &[] }];

    type Notes = ();

    /// Only the ends change, so the rest of the board need not be copied.
    #[inline(always)]
    fn sequel(of: &Prospect<'_, Self>) -> Sequel {
        let (table, mut ends) = (table_after(of), 0);
        for place in 0..if S::COUNTS_ENDS { table.open } else { 2 } {
            ends |= 1 << table.end(place);
        }
        let (points, keeps_turn) =
            (u32::from(of.is_lay) * S::lay_points(table.count()), of.candidate == Move::Draw);
        Sequel { points, keeps_turn, own_ends: ends, next_ends: ends }
    }

    #[inline(always)]
    fn measure(of: &Prospect<'_, Self>, groups: &[Columns; 2], _: &mut (), row: &mut [f32]) {
        lead(of, &groups[0], row);
        if S::COUNTS_ENDS {
            counted(of, &groups[1], row);
        }
    }
}

impl<S: Scoring> Learned for Line<S> {
    fn learned(&self) -> &'static Model {
        S::learned(self)
    }
}

#[inline(always)]
fn table_after<S: Scoring>(of: &Prospect<'_, Line<S>>) -> Table {
    let mut table = of.board.table;
    if of.is_lay {
        table.lay::<S>(of.tile, of.place, of.board.rules.spinner);
    }
    table
}

/// What some tiles could score at a table, each at its best place.
#[derive(Clone, Copy, Default)]
struct Threat {
    scorers: u32,
    best: u32,
    sum: u32,
}

#[inline(always)]
fn threat<S: Scoring>(of: &Prospect<'_, Line<S>>, table: Table, tiles: &TileSet) -> Threat {
    let (mut threat, mut counted) = (Threat::default(), 0u16);
    for end in (0..table.open).map(|place| table.end(place)) {
        let others = if counted >> end & 1 != 0 { 0 } else { tiles.row(end) & !counted };
        counted |= 1 << end;
        for tile in bits(others).map(|other| Tile::new(end, other)) {
            let mut best = 0;
            for place in (0..table.open).filter(|place| tile.shows(table.end(*place))) {
                let mut after = table;
                after.lay::<S>(tile, place, of.board.rules.spinner);
                best = best.max(S::lay_points(after.count()));
            }
            threat.scorers += u32::from(best > 0);
            threat.best = threat.best.max(best);
            threat.sum += best;
        }
    }
    threat
}
