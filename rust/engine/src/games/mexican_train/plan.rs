//! The classic player's plan, kept between moves for as long as a new search would find it again.

use super::MexicanTrain;
use crate::game::View;
use crate::tiles::run::{Coverage, Run};
use crate::tiles::{Tile, TileSet, run};

const VISITS: u32 = 4000;
/// Each tile laid gives the next search one more visit to spend below it. A search takes this many
/// beforehand, so that it can answer for those to come.
const VISITS_AHEAD: u32 = 16;
/// A smaller hand is searched to its end sooner than its ceiling is worked out.
const WORTH_A_CEILING: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    run: Run,
    /// How many tiles of the run have left the hand.
    laid: usize,
    /// The tiles of the run that remain, and the end from which they start.
    tiles: TileSet,
    end: u8,
    /// The hand that was searched, and the numbers that its runs could reach.
    searched: TileSet,
    reach: u16,
    /// The round of the search, and how much it saw.
    search: Option<(u32, Coverage)>,
}

impl Plan {
    #[inline(always)]
    pub(super) fn first(&self) -> Option<Tile> {
        self.run.get(self.laid).copied()
    }

    #[inline(always)]
    pub(super) fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    #[inline(always)]
    pub(super) fn renew(&mut self, view: View<'_, MexicanTrain>) {
        let end = view.board.table.end(view.seat);
        self.reach = view.hand.reach(end);
        let joinable = view.in_hand_order(&view.hand.within(self.reach));
        let is_whole = run::best_within(&joinable, end, VISITS, &mut self.run);
        let coverage = if is_whole { Coverage::default() } else { self.search(&joinable, end) };
        self.search = Some((view.board.round, coverage));
        self.tiles = self.run.iter().copied().collect();
        (self.laid, self.end, self.searched) = (0, end, *view.hand);
    }

    #[inline(always)]
    fn search(&mut self, hand: &[Tile], end: u8) -> Coverage {
        let is_long = hand.len() >= WORTH_A_CEILING;
        let ceiling =
            if is_long { run::ceiling(&hand.iter().copied().collect(), end) } else { u32::MAX };
        let found = run::search(hand, end, VISITS + VISITS_AHEAD, ceiling, &mut self.run);
        if found.found_at > VISITS.into() {
            return Coverage {
                shared: 0,
                ..run::search(hand, end, VISITS, ceiling, &mut self.run)
            };
        }
        Coverage { shared: found.shared.min(VISITS_AHEAD as usize), ..found }
    }

    /// Whether a new search would find the rest of the run.
    #[inline(always)]
    pub(super) fn holds(&mut self, view: View<'_, MexicanTrain>) -> bool {
        let Some((round, coverage)) = self.search else { return false };
        // If so, every run open to the hand now, put after the tiles that have left, was open to the
        // hand that was searched. A new search would reach the rest of the run no later than that one.
        let is_within = round == view.board.round
            && self.follows_on(view)
            && (self.tiles - *view.hand).is_empty()
            && (*view.hand - self.searched).numbers() & self.reach == 0;
        // Nor would it find a better run, if the old search ruled out every one that it could visit.
        is_within
            && (self.laid >= coverage.whole_from
                || self.laid <= coverage.shared
                    && (self.searched - *view.hand).within(self.reach).len() == self.laid)
    }

    /// Passes over the run's first tiles that have left the hand, and says whether the rest starts at
    /// the end of the seat's train.
    #[inline(always)]
    fn follows_on(&mut self, view: View<'_, MexicanTrain>) -> bool {
        while let Some(tile) = self.first().filter(|tile| !view.hand.contains(*tile)) {
            self.end = tile.other_end(self.end);
            self.tiles.remove(tile);
            self.laid += 1;
        }
        self.end == view.board.table.end(view.seat)
    }
}

#[cfg(test)]
mod tests {
    use super::{MexicanTrain, Plan, VISITS, VISITS_AHEAD};
    use crate::game::State;
    use crate::game::options::Options;
    use crate::tiles::run::longest_run;

    #[test]
    fn a_better_run_just_past_the_limit_is_not_planned() {
        let (rules, mut tempted) = (MexicanTrain::default().with("hand", 22).unwrap(), 0);
        for seed in 0..5000 {
            let (state, mut plan) = (State::new(rules, 2, seed, None).unwrap(), Plan::default());
            let within = |visits| longest_run(&state.turn().tiles(), 12, Some(visits)).unwrap();
            plan.renew(state.turn());
            assert_eq!(plan.run, within(VISITS));
            tempted += u32::from(plan.run != within(VISITS + VISITS_AHEAD));
        }
        assert!(tempted > 0);
    }
}
