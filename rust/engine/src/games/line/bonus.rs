//! The bonuses of Draw and Block.

use super::table::Table;
use super::{Line, Scoring, last_to_lay};
use crate::game::{Board, Rules, Seat};
use crate::tiles::Tile;

const FOR_EARLY_ROUNDS: [u32; 4] = [100, 75, 50, 25];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Bonus {
    Capicua,
    CapicuaDouble,
    DoubleOut,
    BlankOut,
    EarlyRound,
    ShutOut,
    OpeningPass,
    Pass,
}

/// What the bonuses need to know of the round so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BonusProgress {
    stage: Stage,
    /// What the tile that emptied a hand has earned.
    pub(super) way_out: Option<Bonus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Only the lead is on the table.
    Led,
    /// The last move was paid for an opening pass.
    JustPaid,
    Other,
}

impl BonusProgress {
    pub(super) const NEW: Self = Self { stage: Stage::Other, way_out: None };
}

impl Bonus {
    pub(super) const GOING_OUT: [Self; 4] =
        [Self::Capicua, Self::CapicuaDouble, Self::DoubleOut, Self::BlankOut];
    pub(super) const IN_PLAY: [Self; 3] = [Self::ShutOut, Self::OpeningPass, Self::Pass];

    /// That of its name.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Capicua => "bonus.capicua",
            Self::CapicuaDouble => "bonus.capicua_double",
            Self::DoubleOut => "bonus.double_out",
            Self::BlankOut => "bonus.blank_out",
            Self::EarlyRound => "bonus.early_rounds",
            Self::ShutOut => "bonus.shut_out",
            Self::OpeningPass => "bonus.opening_pass",
            Self::Pass => "bonus.pass_points",
        }
    }

    /// What `tile` earns as a hand's last, on a table with these `ends`.
    #[inline(always)]
    pub(super) fn for_going_out<S: Scoring>(
        rules: &Line<S>,
        ends: Option<(u8, u8)>,
        tile: Tile,
    ) -> Option<Self> {
        let fits_both = ends.is_some_and(|(left, right)| tile.shows(left) && tile.shows(right));
        match (tile.is_double(), fits_both) {
            (true, _) if tile.pips() == 0 && rules.blank_out != 0 => Some(Self::BlankOut),
            (true, true) => Some(Self::CapicuaDouble),
            (true, false) => Some(Self::DoubleOut),
            (false, true) => Some(Self::Capicua),
            (false, false) => None,
        }
    }

    pub(super) fn points<S: Scoring>(self, board: &Board<Line<S>>) -> u32 {
        let rules = &board.rules;
        match self {
            Self::Capicua => rules.capicua.into(),
            Self::CapicuaDouble => rules.capicua_double.into(),
            Self::DoubleOut => rules.double_out.into(),
            Self::BlankOut => rules.blank_out.into(),
            Self::ShutOut => rules.shut_out.into(),
            Self::OpeningPass => rules.opening_pass.into(),
            Self::Pass => rules.pass_points.into(),
            Self::EarlyRound => {
                let points = FOR_EARLY_ROUNDS.get(board.round as usize);
                points.copied().filter(|_| rules.early_rounds).unwrap_or(0)
            }
        }
    }
}

impl Table {
    #[inline(always)]
    pub(super) fn both_ends(&self) -> Option<(u8, u8)> {
        (self.open != 0).then(|| (self.end(0), self.end(1)))
    }
}

/// What the winners of the round that has ended on `board` add.
pub(super) fn for_winners<S: Scoring>(board: &Board<Line<S>>) -> impl Iterator<Item = Bonus> {
    board.table.watch.way_out.into_iter().chain([Bonus::EarlyRound])
}

/// Those in the seat's score for the round that has ended. The ones for passes come as one.
pub(super) fn earned<S: Scoring>(board: &Board<Line<S>>, seat: Seat) -> Vec<(&'static str, u32)> {
    let winners = board.result.map(|result| result.winners).unwrap_or_default();
    let at_the_end = for_winners(board).filter(|_| winners == board.side(seat));
    let all = at_the_end
        .map(|bonus| (bonus.key(), bonus.points(board)))
        .chain([("bonus.passes", board.scored[seat])]);
    all.filter(|(_, points)| board.rules.pays_bonuses() && *points != 0).collect()
}

/// `tile` has left the hand, and is about to join the table.
#[inline(never)]
pub(super) fn note_lay<S: Scoring>(board: &mut Board<Line<S>>, tile: Tile) {
    let (seat, watch) = (board.to_play, board.table.watch);
    let follows_a_pass = watch.stage == Stage::Led && board.table.passes == 1;
    let stage = if board.table.open == 0 {
        Stage::Led
    } else if follows_a_pass && pay(board, seat, Bonus::OpeningPass) {
        Stage::JustPaid
    } else {
        Stage::Other
    };
    let way_out = Bonus::for_going_out(&board.rules, board.table.both_ends(), tile);
    let way_out = way_out.filter(|_| board.hand_sizes[seat] == 0);
    board.table.watch = BonusProgress { stage, way_out };
}

#[inline(always)]
pub(super) fn note_draw<S: Scoring>(board: &mut Board<Line<S>>) {
    if board.table.watch.stage == Stage::JustPaid {
        board.table.watch.stage = Stage::Other;
    }
}

/// The turn has already moved on.
#[inline(never)]
pub(super) fn note_pass<S: Scoring>(board: &mut Board<Line<S>>) {
    for bonus in for_the_pass(board) {
        pay(board, last_to_lay(board), bonus);
    }
}

/// What the pass that has just been made earns the side that laid last, in the order of payment.
pub(super) fn for_the_pass<S: Scoring>(
    board: &Board<Line<S>>,
) -> impl Iterator<Item = Bonus> + use<S> {
    let is_by_a_rival = !board.side(last_to_lay(board)).contains(board.seat_before(board.to_play));
    let shuts_out = board.table.passes == board.seats - 1;
    is_by_a_rival.then_some(Bonus::Pass).into_iter().chain(shuts_out.then_some(Bonus::ShutOut))
}

#[inline(always)]
pub(super) fn withdraw<S: Scoring>(board: &mut Board<Line<S>>) {
    if board.table.watch.stage == Stage::JustPaid {
        board.pay(board.leader, -i32::from(board.rules.opening_pass));
    }
}

/// A game is not won by a bonus in the middle of a round. Returns whether it was paid.
pub(super) fn pay<S: Scoring>(board: &mut Board<Line<S>>, seat: Seat, bonus: Bonus) -> bool {
    let points = bonus.points(board);
    let is_due = !(1..=board.totals[seat] + points).contains(&board.rules.target());
    board.pay(seat, if is_due { points as i32 } else { 0 });
    is_due
}
