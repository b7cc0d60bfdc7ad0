//! A score pad: rounds that are told only by how they ended, and scored by the rules.

use serde::{Deserialize, Serialize};

use super::{Cause, Fault};
use crate::game::{Board, Claims, Ending, Move, PerSeat, Phase, RoundResult, Seat, Seats, Shown};
use crate::tiles::{Tile, TileSet};

const MOST_ROUNDS: usize = 1000;
const MOST_BONUSES: usize = 200;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct PadRound {
    /// For each side: what it scored in play, or without `pips`, in the whole round.
    pub points: Vec<u16>,
    /// Those left in each hand.
    pub pips: Option<Vec<u16>>,
    /// None for a block.
    pub out: Option<Seat>,
    pub leader: Seat,
    /// Who laid last in a block, and who was left with the 0-0.
    pub blocker: Seat,
    pub blank: Option<Seat>,
    /// Each by its key among the [`Claims`], in the order earned.
    pub bonuses: Vec<(Seat, String)>,
}

#[derive(Serialize)]
pub struct Pad {
    /// For each round up to the game's end: the seats' scores, and their totals after it.
    pub scores: Vec<Vec<u32>>,
    pub totals: Vec<Vec<u32>>,
    pub winners: Vec<Seat>,
    pub carried: u16,
    pub claims: Claims,
}

pub fn score_pad<R: Shown>(rules: R, seats: usize, rounds: &[PadRound]) -> Result<Pad, Fault> {
    let at = |at| move |cause| Fault { at, cause };
    let seats = rules.check_table(seats).map_err(Cause::from).map_err(at(None))?;
    let (mut board, mut scores, mut totals) =
        (Board::undealt(rules, seats), Vec::new(), Vec::new());
    (rounds.len() <= MOST_ROUNDS).then_some(()).ok_or(Cause::PadMalformed).map_err(at(None))?;
    for (index, round) in rounds.iter().enumerate() {
        if board.phase == Phase::Finished {
            break;
        } else if index > 0 {
            board.apply(Move::Next);
        }
        scores
            .push(score(&mut board, round).map_err(at(Some(index)))?.scores.first(seats).to_vec());
        totals.push(board.totals.first(seats).to_vec());
    }
    let (winners, carried) = (board.winners.iter().collect(), board.carried);
    Ok(Pad { scores, totals, winners, carried, claims: R::claims(&board) })
}

fn score<R: Shown>(board: &mut Board<R>, round: &PadRound) -> Result<RoundResult, Cause> {
    let (seats, last) = (board.seats, round.out.unwrap_or(round.blocker));
    let named =
        round.bonuses.iter().map(|(seat, _)| *seat).chain(round.blank).chain([round.leader, last]);
    let is_sound = named.into_iter().all(|seat| seat < seats)
        && round.points.len() <= board.sides().into()
        && round.bonuses.len() <= MOST_BONUSES
        && round.pips.as_ref().is_none_or(|pips| pips.len() == usize::from(seats));
    is_sound.then_some(()).ok_or(Cause::PadMalformed)?;
    board.open(round.leader);
    board.to_play = board.seat_after(last);
    for (seat, points) in (0..).zip(&round.points) {
        board.pay(seat, (*points).into());
        if let Some(most) = R::claims(board).most.filter(|most| board.totals[seat] > *most) {
            return Err(Cause::PadPastTheTarget { seat, most });
        }
    }
    for (seat, key) in &round.bonuses {
        R::claim(board, *seat, key).then_some(()).ok_or(Cause::PadMalformed)?;
    }
    match &round.pips {
        Some(pips) => {
            end_by_pips(board, round, PerSeat::from_fn(seats, |seat| pips[usize::from(seat)]))?
        }
        None => {
            let merit = |seat: Seat| board.scored[seat] ^ if R::LOWEST_WINS { 0 } else { u32::MAX };
            let (winners, scores) = (Seats::with_least(seats, merit), board.scored);
            board.close(RoundResult {
                leader: round.leader,
                winners,
                scores,
                ..RoundResult::default()
            });
        }
    }
    Ok(board.result.unwrap_or_default())
}

fn end_by_pips<R: Shown>(
    board: &mut Board<R>,
    round: &PadRound,
    pips: PerSeat<u16>,
) -> Result<(), Cause> {
    let most = board.rules.dealable(board.round).pips();
    if let Some(seat) = round.out.filter(|seat| pips[*seat] != 0 || round.blank == Some(*seat)) {
        return Err(Cause::PadOutWithPips { seat });
    } else if pips.0.iter().map(|pips| u32::from(*pips)).sum::<u32>() > most.into() {
        return Err(Cause::PadTooManyPips { most });
    }
    let ending = match round.out {
        _ if (0..board.seats).any(|seat| R::reached_target(board, seat)) => Ending::Target,
        Some(_) => Ending::Domino,
        None => Ending::Blocked,
    };
    let mut hands = PerSeat::<TileSet>::default();
    round.blank.inspect(|seat| hands[*seat].insert(Tile::double(0)));
    board.end_round(ending, round.out.unwrap_or(round.blocker), pips, &hands);
    Ok(())
}
