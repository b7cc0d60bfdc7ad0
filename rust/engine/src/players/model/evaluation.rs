//! A trunk's two other answers: who will win, and who holds each hidden tile.

use std::array::from_fn;

use crate::game::{Board, History, PerSeat, Phase, Seat, View};
use crate::network::{CHANNELS, ContenderRows, PairRows, Pass, Trunk, softmax};
use crate::observe::features::Featured;
use crate::observe::{BONEYARD, ByHolder, Log, Sight, standings};
use crate::players::{Playable, Sampler};
use crate::tiles::{Stream, Tile};

/// Enough for the chances to add up to the hands' sizes.
const BALANCINGS: u32 = 30;

pub struct Evaluation {
    /// Of the game. Partners both have their side's.
    pub win_chances: PerSeat<f32>,
    pub holders: Vec<(Tile, ByHolder)>,
}

/// For a round that is being played. None if no deal agrees with the view.
pub fn evaluate<R: Playable>(
    trunk: &Trunk,
    view: View<'_, R>,
    history: &History<R>,
) -> Option<Evaluation> {
    let mut looked = Looked::at(trunk, view, &Log::after(history.clone()));
    let (win_chances, mut pairs) = (looked.win_chances(trunk, view.board), looked.pairs(view));
    let sight = &mut looked.sight;
    let possible = Sampler::new(view, history, None, &mut Stream::new(0))?.possible_holders();
    let scored = view.unseen().iter().zip(pairs.scores(trunk).chunks(CHANNELS));
    for ((tile, scores), possible) in scored.zip(possible) {
        let mut chances = believed(&sight.holders.of(tile), &sight.roles, scores);
        for (holder, chance) in chances.iter_mut().enumerate() {
            *chance = if possible >> holder & 1 == 0 { 0.0 } else { chance.max(1e-6) };
        }
        sight.holders.set(tile, &chances);
    }
    sight.holders.balance(BALANCINGS);
    Some(Evaluation {
        win_chances,
        holders: view.unseen().iter().map(|tile| (tile, sight.holders.of(tile))).collect(),
    })
}

/// For each unseen tile and holder: how far the trunk raises its log odds, from what the rules prove.
pub fn beliefs<R: Featured>(trunk: &Trunk, view: View<'_, R>, log: &Log<R>) -> Vec<ByHolder> {
    let looked = Looked::at(trunk, view, log);
    let roles = &looked.sight.roles;
    let by_holder = |scores: &[f32]| from_fn(|holder| scores[channel_of(holder, roles)]);
    looked.pairs(view).scores(trunk).chunks(CHANNELS).map(by_holder).collect()
}

/// The seat's chance of the game, in a round that is being played.
pub(crate) fn value<R: Featured>(trunk: &Trunk, view: View<'_, R>, log: &Log<R>) -> f32 {
    Looked::at(trunk, view, log).win_chances(trunk, view.board)[view.seat]
}

/// What a trunk has made of one view, which is the only graph in the pass.
#[derive(Default)]
struct Looked {
    sight: Sight,
    pass: Pass,
}

impl Looked {
    fn at<R: Featured>(trunk: &Trunk, view: View<'_, R>, log: &Log<R>) -> Self {
        let mut looked = Self::default();
        looked.sight.look(view, log, None);
        looked.pass.add(trunk, &looked.sight.graph);
        looked
    }

    /// One for each unseen tile.
    fn pairs<R: Featured>(&self, view: View<'_, R>) -> PairRows {
        let mut pairs = PairRows::default();
        view.unseen().iter().for_each(|tile| pairs.push(&self.pass, 0, [tile.low(), tile.high()]));
        pairs
    }

    fn win_chances<R: Featured>(&self, trunk: &Trunk, board: &Board<R>) -> PerSeat<f32> {
        let mut sides = ContenderRows::default();
        self.sight.contenders(board).iter().for_each(|side| sides.push(&self.pass, 0, side));
        let mut wins = sides.scores(trunk).to_vec();
        softmax(&mut wins);
        PerSeat::from_fn(board.seats, |seat| wins[usize::from(seat) % wins.len()])
    }
}

/// The chance that the seat's side wins the game, once a round is over. A shared win is split.
#[inline(always)]
pub fn chance_after_round<R: Featured>(trunk: &Trunk, board: &Board<R>, seat: Seat) -> f64 {
    if board.phase == Phase::Finished {
        let side = f64::from(board.side(seat).count());
        return f64::from(board.winners.contains(seat)) * side / f64::from(board.winners.count());
    }
    let own = seat % board.sides();
    let (mine, mut odds_against) = (trunk.standings_score(standings(board, own)), 0.0);
    for side in (0..board.sides()).filter(|side| *side != own) {
        // `min` also keeps off the NaN of weights that overflow.
        odds_against +=
            libm::expf((trunk.standings_score(standings(board, side)) - mine).min(40.0));
    }
    1.0 / (1.0 + f64::from(odds_against))
}

/// Which of a tile's scores weighs a holder. The viewer holds no unseen tile, so the boneyard has its.
#[inline(always)]
pub(crate) fn channel_of(holder: usize, roles: &PerSeat<u8>) -> usize {
    if holder == BONEYARD { 0 } else { roles.0[holder].into() }
}

/// A tile's `rough` chances, as its `scores` correct them.
#[inline(always)]
pub(crate) fn believed(rough: &ByHolder, roles: &PerSeat<u8>, scores: &[f32]) -> ByHolder {
    let (mut odds, mut chances) = ([0.0; CHANNELS], *rough);
    odds.copy_from_slice(scores);
    softmax(&mut odds);
    (0..).zip(&mut chances).for_each(|(holder, chance)| *chance *= odds[channel_of(holder, roles)]);
    let sum = chances.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    chances.map(|chance| chance / sum)
}
