//! Named features of a move, from the seat's view alone. None depends on which number is which, so
//! a model learns from them quickly. Saved models name them, so a feature's meaning never changes.

mod candidates;
mod common;
mod group;
mod past;
mod weighed_move;

use multiversion::multiversion;

pub use candidates::Candidates;
pub(crate) use group::feature_group;
pub use group::{Columns, Names, number};
pub use weighed_move::{TableAfter, WeighedMove};

use crate::game::{Board, Move, Seat, View};
use crate::observe::{Log, Observed, Stakes, Standing};

/// A game's own features, beside those that every game has.
pub trait Featured: Observed {
    /// Two groups: the first is cheap, and the second has work in common.
    const FEATURES: [Names; 2];
    /// Whether a tile's lays against one number come to the same thing at every place.
    const PLACES_ARE_ALIKE: bool = false;

    /// What is worked out once, and kept for the turn's other moves.
    type TurnCache: Default;

    #[inline(always)]
    fn table_after(of: &WeighedMove<'_, Self>) -> TableAfter {
        of.table_after()
    }

    #[inline(always)]
    fn stakes(board: &Board<Self>) -> Stakes {
        Stakes { round_worth: number(3 * board.rules.set()), rules: [0.0; _] }
    }

    /// Roughly the lead in the totals that makes a seat `e` times as likely to win, between rounds.
    fn swing(board: &Board<Self>) -> f64;

    /// What else bears on the side's chance then. `rival` is the best of the other sides.
    fn standing(board: &Board<Self>, side: Seat, rival: Seat) -> Standing;

    fn measure(
        of: &WeighedMove<'_, Self>,
        groups: &[Columns; 2],
        cache: &mut Self::TurnCache,
        row: &mut [f32],
    );
}

/// What is kept from one move to the next, within a turn.
pub struct TurnCache<R: Featured>(Option<past::Others>, R::TurnCache);

impl<R: Featured> Default for TurnCache<R> {
    #[inline(always)]
    fn default() -> Self {
        Self(None, R::TurnCache::default())
    }
}

/// The view of the seat to play, and the log.
pub type Seen<'a, R> = (View<'a, R>, Option<&'a Log<R>>);

const COMMON: [Names; 5] = [common::LAY, common::HAND, common::TABLE, past::LAY, past::TABLE];

/// Some of a game's features, each with its column in a row.
#[derive(Clone, Debug)]
pub struct Features<R: Featured> {
    common: [Columns; COMMON.len()],
    own: [Columns; 2],
    count: usize,
    game: std::marker::PhantomData<R>,
}

impl<R: Featured> Features<R> {
    /// The name of every feature that the game has.
    pub fn all_names() -> Vec<&'static str> {
        [&COMMON[..], &R::FEATURES].concat().concat()
    }

    /// The features of these names, or else the first name that the game lacks or that comes twice.
    pub fn named<Name: AsRef<str>>(names: &[Name]) -> Result<Self, &str> {
        let (mut common, mut own) = (COMMON.map(Columns::none), R::FEATURES.map(Columns::none));
        for (column, name) in names.iter().map(AsRef::as_ref).enumerate() {
            common
                .iter_mut()
                .chain(&mut own)
                .find_map(|group| group.place(name, column))
                .ok_or(name)?;
        }
        Ok(Self { common, own, count: names.len(), game: std::marker::PhantomData })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn reads_log(&self) -> bool {
        let [.., past_lay, past_table] = &self.common;
        past_lay.any() || past_table.any()
    }

    /// Puts a legal move's features at the start of `row`. `cache` must be this turn's, and the log
    /// must be there if the features read it.
    #[inline(always)]
    pub fn measure(
        &self,
        seen: Seen<'_, R>,
        candidate: Move,
        cache: &mut TurnCache<R>,
        row: &mut [f32],
    ) {
        measure(self, seen, candidate, cache, row);
    }

    /// A row for each of `candidates`, end to end.
    pub fn rows(&self, seen: Seen<'_, R>, candidates: &[Move]) -> Vec<f32> {
        let (mut rows, cache) =
            (vec![0.0; candidates.len() * self.count], &mut TurnCache::default());
        for (row, candidate) in rows.chunks_mut(self.count.max(1)).zip(candidates) {
            self.measure(seen, *candidate, cache, row);
        }
        rows
    }
}

/// It is large, so each further copy of it would add much to the time that a build takes.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn measure<R: Featured>(
    features: &Features<R>,
    seen: Seen<'_, R>,
    candidate: Move,
    cache: &mut TurnCache<R>,
    row: &mut [f32],
) {
    let (of, [lay, hand, table, past_lay, past_table]) =
        (&WeighedMove::new(seen.0, candidate), &features.common);
    common::lay(of, lay, row);
    common::hand(of, hand, row);
    let mut next_ends = 0;
    if table.any() || past_table.any() {
        let table_after = R::table_after(of);
        common::table(of, &table_after, table, row);
        next_ends = table_after.next_ends;
    }
    if let Some(log) = seen.1.filter(|_| features.reads_log()) {
        let others = match &mut cache.0 {
            Some(others) => others,
            none => none.insert(past::others(of, log)),
        };
        past::lay(of, log, others, past_lay, row);
        past::table(of, log, others, next_ends, past_table, row);
    }
    R::measure(of, &features.own, &mut cache.1, row);
}
