//! Tiles arranged by hand, and the point at which a game starts.

use serde::{Deserialize, Serialize};

use crate::game::{Board, PerSeat, Phase, Rules, Seat, SetupError};
use crate::tiles::{Tile, TileSet, distinct};

/// The most that a game may start with, as a total and as a round's number.
pub const MOST_AT_START: u32 = 1_000_000;
/// Twice the highest target, so that it never keeps a side from winning.
pub const MOST_CARRIED: u16 = 10_000;

/// A first round arranged by the caller. Tiles that it leaves out take no part in that round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deal {
    pub hands: Vec<Vec<Tile>>,
    /// Drawn from the front.
    pub boneyard: Vec<Tile>,
    pub start: Start,
}

/// Where a game stands at its first deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Start {
    pub round: u32,
    /// One for each seat.
    pub totals: Option<Vec<u32>>,
    pub leader: Option<Seat>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub carried: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Deal {
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.hands.iter().flatten().chain(&self.boneyard).copied()
    }

    pub(crate) fn check(&self, rules: &impl Rules, seats: u8) -> Result<(), SetupError> {
        if self.hands.len() != usize::from(seats) {
            return Err(SetupError::DealHandCount { hands: self.hands.len(), seats });
        }
        if let Some(seat) = self.hands.iter().position(Vec::is_empty) {
            return Err(SetupError::DealEmptyHand { seat: seat as u8 });
        }
        check_tiles(self.tiles(), rules, self.start.round)?;
        let hub = rules.hub(self.start.round).map(Tile::double);
        let is_only_the_hub = |hand: &Vec<Tile>| hand[..] == *hub.as_slice();
        match self.hands.iter().position(is_only_the_hub).filter(|_| self.boneyard.is_empty()) {
            Some(seat) => Err(SetupError::DealEmptyHand { seat: seat as u8 }),
            None => Ok(()),
        }
    }
}

/// Checks that these tiles could all be dealt in `round`.
pub(crate) fn check_tiles(
    tiles: impl Iterator<Item = Tile>,
    rules: &impl Rules,
    round: u32,
) -> Result<(), SetupError> {
    let (tiles, set) = (distinct(tiles)?, rules.set());
    if let Some(tile) = (tiles - TileSet::whole(set)).iter().next() {
        return Err(SetupError::TileOutsideSet { tile, set });
    }
    match rules.set_out(round).filter(|tile| tiles.contains(*tile)) {
        Some(tile) if rules.hub(round).is_some() => Err(SetupError::HubDealt { tile }),
        Some(tile) => Err(SetupError::TileTakenOut { tile }),
        None => Ok(()),
    }
}

impl Start {
    pub fn of<R: Rules>(opening: &Board<R>) -> Self {
        // A round that was blocked as dealt has been scored already.
        let own = opening.result.filter(|_| opening.phase != Phase::Playing);
        let gained = own.map_or_else(PerSeat::default, |result| result.scores);
        let totals = (0..opening.seats).map(|seat| opening.totals[seat] - gained[seat]).collect();
        let (leader, carried) = (opening.due_leader, opening.carried.into());
        Self { round: opening.round, totals: Some(totals), leader, carried }
    }

    /// The board that awaits the deal, for a table that has been checked.
    pub(crate) fn board<R: Rules>(&self, rules: R, seats: u8) -> Result<Board<R>, SetupError> {
        let (mut board, round) = (Board::undealt(rules, seats), self.round);
        let last = rules.rounds().map_or(MOST_AT_START, |rounds| rounds - 1);
        if round > last {
            return Err(SetupError::DealRound { round, last });
        } else if let Some(leader) = self.leader.filter(|leader| *leader >= seats) {
            return Err(SetupError::DealLeader { leader, seats });
        } else if self.carried != 0 && !rules.carries() {
            return Err(SetupError::OptionNeeds { option: "carried", needs: "tie=carry" });
        } else if self.carried > MOST_CARRIED.into() {
            let (value, allowed) = (self.carried.to_string(), format!("0..{MOST_CARRIED}"));
            return Err(SetupError::BadOption { option: "carried", value, allowed });
        }
        (board.round, board.carried) = (round, self.carried as u16);
        board.due_leader = self.leader.or(rules.first_leader(seats, round));
        let Some(totals) = &self.totals else { return Ok(board) };
        if totals.len() != usize::from(seats) {
            return Err(SetupError::DealTotalCount { totals: totals.len(), seats });
        }
        board.totals = PerSeat::from_fn(seats, |seat| totals[usize::from(seat)]);
        for (seat, &total) in (0..).zip(totals) {
            if total != board.totals[board.partner(seat)] {
                return Err(SetupError::DealPartnersDiffer);
            } else if (1..=total).contains(&board.rules.target()) {
                return Err(SetupError::DealGameOver { total });
            } else if total > MOST_AT_START {
                return Err(SetupError::DealTotalTooLarge { total, most: MOST_AT_START });
            }
        }
        Ok(board)
    }
}
