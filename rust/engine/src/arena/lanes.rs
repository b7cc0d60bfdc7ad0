//! The tight loop for quick players.
//!
//! Each move of a game waits on the one before it, which leaves much of a processor idle. So a few
//! games are played side by side, a move of each in turn. That pays in the line games; in the others
//! it costs more, in branches guessed wrong, than it gains.

use std::ops::Range;

use multiversion::multiversion;

use super::batch::Scorer;
use super::tally::Takings;
use super::{Batch, Contest, Lineup, RoundRow};
use crate::{Halt, Move, PerSeat, Phase, PlayerStreams, Quick, Rules, State, Stream, View};

const LANES: usize = 4;

struct Lane<R: Rules> {
    state: State<R>,
    players: PerSeat<Quick>,
    memories: PerSeat<R::Memory>,
    streams: PlayerStreams,
    scorer: Scorer,
    rounds: Vec<RoundRow>,
}

/// A game to play: its deal, who sits where, and whether it is the deal's last.
type Fixture<'a> = (u64, &'a Lineup, bool);

/// Adds `deals` to `batch`. None if it was halted.
///
/// The same source is compiled for newer processors too, which count and find bits in one step.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn play_quick_deals<R: Rules>(
    contest: &Contest<R>,
    players: &[Quick],
    deals: Range<u64>,
    halt: &Halt,
    batch: &mut Batch,
) -> Option<()> {
    let mut fixtures = deals.flat_map(|deal| {
        let lineups = contest.lineups(deal);
        lineups.iter().enumerate().map(move |(at, lineup)| (deal, lineup, at + 1 == lineups.len()))
    });
    let mut lanes: [Lane<R>; LANES] = std::array::from_fn(|_| Lane::new(&contest.table));
    let (mut takings, all_random) =
        (Takings::default(), players.iter().all(|each| *each == Quick::Random));
    while !halt.is_set() {
        let mut seated: [Option<Fixture<'_>>; LANES] = [None; LANES];
        for fixture in seated.iter_mut().take(if R::HAS_FEW_PLACES { LANES } else { 1 }) {
            *fixture = fixtures.next();
        }
        let lanes = &mut lanes[..seated.iter().flatten().count()];
        if lanes.is_empty() {
            return Some(());
        }
        for (lane, (deal, lineup, _)) in lanes.iter_mut().zip(seated.iter().flatten()) {
            lane.seat(contest, *deal, lineup, players);
        }
        if all_random {
            play_out(
                lanes,
                contest,
                #[inline(always)]
                |_, view, memory, stream| Quick::Random.choose(view, memory, stream),
            );
        } else {
            play_out(
                lanes,
                contest,
                #[inline(always)]
                |player, view, memory, stream| player.choose(view, memory, stream),
            );
        }
        for (lane, (_, lineup, ends_deal)) in lanes.iter_mut().zip(seated.iter().flatten()) {
            batch.add_game(
                lane.scorer.game(lane.state.board()),
                lineup,
                contest.keep,
                &mut takings,
            );
            if contest.keep.rounds {
                batch.rounds.append(&mut lane.rounds);
            }
            if *ends_deal {
                batch.tally.add_deal(&std::mem::take(&mut takings), players.len());
            }
        }
    }
    None
}

#[inline(always)]
fn play_out<R: Rules>(
    lanes: &mut [Lane<R>],
    contest: &Contest<R>,
    choose: impl Fn(Quick, View<'_, R>, &mut R::Memory, &mut Stream) -> Move,
) {
    let mut unfinished = lanes.len();
    while unfinished > 0 {
        for Lane { state, players, memories, streams, scorer, rounds } in lanes.iter_mut() {
            if !state.is_playing() {
                continue;
            }
            let (view, mut stream) = (state.turn(), streams.for_move(state.board().moves));
            state.play_unchecked(choose(
                players[view.seat],
                view,
                &mut memories[view.seat],
                &mut stream,
            ));
            if !state.is_playing() {
                scorer.round(state.board(), contest.keep.rounds.then_some(rounds));
                match state.board().phase {
                    Phase::Finished => unfinished -= 1,
                    _ => state.next_round(),
                }
            }
        }
    }
}

impl<R: Rules> Lane<R> {
    fn new(table: &State<R>) -> Self {
        Self {
            state: table.clone(),
            players: PerSeat::default(),
            memories: PerSeat::default(),
            streams: PlayerStreams::new(0, 0),
            scorer: Scorer::new(0, 0),
            rounds: Vec::new(),
        }
    }

    #[inline(always)]
    fn seat(&mut self, contest: &Contest<R>, deal: u64, lineup: &Lineup, players: &[Quick]) {
        let seed = contest.seed(deal);
        self.state.restart(seed);
        // A shuffle deals every tile, so some seat can lay and the loop above always gets a move.
        assert!(self.state.is_playing());
        for (player, entrant) in self.players.0.iter_mut().zip(lineup) {
            *player = players[usize::from(*entrant)];
        }
        self.memories = PerSeat::default();
        self.streams = PlayerStreams::new(contest.player_seed, seed);
        self.scorer = Scorer::new(seed, self.state.board().leader);
    }
}
