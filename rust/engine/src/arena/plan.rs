//! All that decides a run: a table, its entrants, their seats and the seeds.

use std::ops::Range;

use super::direct::{play_deals, play_quick_deals};
use super::lanes::play_in_lanes;
use crate::arena::{Batch, GameGroup, Instructions, Keep, Origin, Recorder, Underway};
use crate::game::{MOST_SEATS, PerSeat, State};
use crate::players::{Halt, Needs, Playable, Player, Quick, Simple};
use crate::tiles::{DealKey, Seed};

/// Which entrant holds each seat.
pub type Lineup = Vec<u8>;

#[inline(always)]
pub(super) fn by_seat(lineup: &Lineup) -> PerSeat<u16> {
    PerSeat::from_fn(lineup.len() as u8, |seat| lineup[usize::from(seat)].into())
}

/// Reading the clock costs more than a quick player's move, and slows a model. So one deal in this
/// many is timed.
const QUICK_DEALS_A_TIMING: u64 = 4096;
const DEALS_A_TIMING: u64 = 64;

pub struct RunPlan<R: Playable> {
    pub(super) table: State<R>,
    pub(super) entrants: Vec<Player<R>>,
    schedule: Vec<Vec<Lineup>>,
    /// Deals are numbered from 0, and deal `i` comes from this seed plus `i`.
    pub first_seed: u32,
    /// With one, the game whose seed would be `n` is dealt from the text `SECRET-n` instead.
    pub secret: Option<String>,
    pub player_seed: u64,
    pub origin: Option<Origin<R>>,
    pub keep: Keep,
    /// With one, each real choice is kept too.
    pub recorder: Option<Recorder<R>>,
    /// Whether to measure the time that decisions take.
    pub timed: bool,
    pub instructions: Instructions,
}

impl<R: Playable> RunPlan<R> {
    /// A run at the table of `table`. Deal `i` is played once for each lineup in
    /// `schedule[i % schedule.len()]`. None if a lineup does not seat the entrants at that table.
    pub fn new(
        table: State<R>,
        entrants: Vec<Player<R>>,
        schedule: Vec<Vec<Lineup>>,
    ) -> Option<Self> {
        let fills_table = |lineup: &Lineup| {
            lineup.len() == usize::from(table.board().seats)
                && lineup.iter().all(|entrant| usize::from(*entrant) < entrants.len())
        };
        let is_sound = entrants.len() <= MOST_SEATS
            && !schedule.is_empty()
            && schedule.iter().flatten().all(fills_table);
        let keep = Keep::default();
        is_sound.then_some(Self {
            table,
            entrants,
            schedule,
            first_seed: 0,
            secret: None,
            player_seed: 0,
            origin: None,
            keep,
            recorder: None,
            timed: false,
            instructions: Instructions::best(),
        })
    }

    #[inline(always)]
    pub(super) fn lineups(&self, deal: u64) -> &[Lineup] {
        match &self.schedule[..] {
            [only] => only,
            all => &all[(deal % all.len() as u64) as usize],
        }
    }

    #[inline(always)]
    pub(super) fn seed(&self, deal: u64) -> u32 {
        self.first_seed.wrapping_add(deal as u32)
    }

    /// What deals the game that a row lists under `seed`.
    pub(super) fn full_seed(&self, seed: u32) -> Seed {
        match &self.secret {
            Some(secret) => Seed::Text(format!("{secret}-{seed}").into()),
            None => Seed::Number(seed.into()),
        }
    }

    /// That game as the run takes it up, for players with these needs.
    pub fn game(&self, seed: u32, needs: Needs) -> Underway<R> {
        let key = DealKey::from(&self.full_seed(seed));
        match &self.origin {
            Some(origin) => Underway::resume(&origin.record(key), self.player_seed),
            None => Underway::dealt(&self.table, key, self.player_seed, needs),
        }
    }

    /// All that the entrants need between them.
    pub fn needs(&self) -> Needs {
        Needs::of_all(&self.entrants)
    }

    /// Plays `deals` on this thread. None if it was halted, or if an entrant answers in
    /// batches, which takes a [`GameGroup`].
    pub fn play(&self, deals: Range<u64>, halt: &Halt) -> Option<Batch> {
        let as_simple = |each: &Player<R>| each.as_simple().filter(|_| !self.keep.rounds);
        let simple: Option<Vec<Simple>> = self.entrants.iter().map(as_simple).collect();
        let quick: Option<Vec<Quick>> =
            simple.as_ref().and_then(|all| all.iter().map(Simple::as_quick).collect());
        let Needs { history, time, batches, .. } = self.needs();
        let is_kept = self.keep.moves || self.recorder.is_some();
        let is_direct = !(history || time || batches || is_kept || self.secret.is_some());
        let mut stretch = if simple.is_some() { QUICK_DEALS_A_TIMING } else { DEALS_A_TIMING };
        let mut batch = Batch::default();
        let mut next = deals.start;
        while next < deals.end {
            if halt.is_set() {
                return None;
            }
            if is_direct && !(self.timed && next.is_multiple_of(stretch)) {
                let end = (next + 1).next_multiple_of(stretch).min(deals.end);
                match (&simple, &quick) {
                    (Some(players), _)
                        if play_in_lanes(self, players, next..end, halt, &mut batch) => {}
                    (_, Some(players)) => {
                        play_quick_deals(self, players, next..end, halt, &mut batch)?
                    }
                    // The lanes have refused a linear model, which is then no quick player.
                    _ if stretch != DEALS_A_TIMING => {
                        stretch = DEALS_A_TIMING;
                        continue;
                    }
                    _ => play_deals(self, next..end, halt, &mut batch)?,
                }
                next = end;
            } else {
                let mut group = GameGroup::new(self, next..next + 1);
                group.advance(1, halt);
                group.collect(&mut batch, halt)?;
                next += 1;
            }
        }
        (!halt.is_set()).then_some(batch)
    }
}
