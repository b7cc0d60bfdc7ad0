//! Resolving an account move by move.

use super::dealing::{check_lead, dealt, join, leader};
use super::hidden::Hidden;
use super::{Account, Act, Cause, Fault, Offers, Resolved, ResolvedMove, ToldMove, scoring};
use crate::game::{
    Board, Ending, Fit, Move, Opening, PerSeat, Place, Refusal, RoundResult, Seat, SeatRecord,
    Setting, SetupError, Shape, Shown, Start,
};
use crate::players::{Playable, Sampler};
use crate::tiles::{Stream, Tile, TileSet};

/// Fills in what `account` leaves out, or says why it cannot be true.
pub fn resolve<R: Playable + Shown>(rules: R, account: &Account) -> Result<Resolved<R>, Fault> {
    let resolved =
        Reading::of(rules, account)?.finish(account).map_err(|cause| Fault { at: None, cause })?;
    let is_known =
        |seen: &&SeatRecord<R>| !account.hands[usize::from(seen.view().seat)].contains(&None);
    let has_no_chain = |seen: &SeatRecord<R>| {
        let is_open = seen.board().buried() > 0 && resolved.result.is_none();
        is_open && Sampler::new(seen.view(), seen.history(), None, &mut Stream::new(0)).is_none()
    };
    match resolved.records.iter().filter(is_known).any(has_no_chain) {
        true => Err(Fault { at: None, cause: Cause::NoChain }),
        false => Ok(resolved),
    }
}

/// The moves that could be added to `account`.
pub fn offers<R: Playable + Shown>(rules: R, account: &Account) -> Result<Offers, Fault> {
    let reading = Reading::of(rules, account)?;
    let (board, seat) = (&reading.board, reading.board.to_play);
    if reading.ending.is_some() {
        return Ok(Offers::default());
    }
    let is_possible = |played: Move, drawn| {
        let mut next = reading.clone();
        next.add(&ToldMove::of(played, None, drawn)).and_then(|()| next.check_lead(account)).is_ok()
    };
    let (possible, mut lays) = (reading.hidden.possible(board)[seat], Vec::new());
    if board.awaits_lead() {
        lays.extend(possible.iter().map(|tile| Move::Lay { tile, place: 0 }));
    } else {
        R::fits(board, &possible, |fit| {
            lays.extend(fit.tiles().map(|tile| Move::Lay { tile, place: fit.place }))
        });
    }
    let unplaced =
        if reading.hidden.is_known(seat) { reading.hidden.unplaced(board) } else { TileSet::EMPTY };
    let draws: Vec<_> =
        unplaced.iter().filter(|tile| is_possible(Move::Draw, Some(*tile))).collect();
    lays.extend([Move::Draw, Move::Pass, Move::Stop].into_iter().filter(|_| !board.awaits_lead()));
    lays.retain(|each| is_possible(*each, draws.first().copied()));
    Ok(Offers { moves: lays, draws })
}

#[derive(Clone)]
struct Reading<R: Playable + Shown> {
    opening: Board<R>,
    setting: Option<Setting>,
    board: Board<R>,
    hidden: Hidden,
    /// Each move, with the board before it.
    past: Vec<(Board<R>, ResolvedMove)>,
    /// The tiles that a forced lead has shown not to have been dealt.
    outranking: TileSet,
    ending: Option<Ending>,
}

impl<R: Playable + Shown> Reading<R> {
    fn of(rules: R, account: &Account) -> Result<Self, Fault> {
        let at = |at| move |cause| Fault { at, cause };
        let mut reading = Self::at_deal(rules, account).map_err(at(None))?;
        for (index, told) in account.moves.iter().enumerate() {
            let made = reading.add(told).and_then(|()| reading.check_lead(account));
            made.map_err(at(Some(index)))?;
        }
        reading.check_lead(account).map_err(at(None)).map(|()| reading)
    }

    fn at_deal(rules: R, account: &Account) -> Result<Self, Cause> {
        let mut board = dealt(rules, account)?;
        account.setting.as_ref().map(|setting| join(&mut board, account, setting)).transpose()?;
        let (hidden, pile) = (Hidden::new(account, &board), Some(board.boneyard_size));
        let setting = account.setting.clone().map(|setting| Setting { pile, ..setting });
        if setting.is_some() {
            hidden.possible_deal(&board).ok_or(Cause::NoSuchPosition)?;
        } else {
            board.open(0);
            let leader = leader(&mut board, account, &hidden)?;
            board.open(leader);
        }
        let (past, outranking) = (Vec::new(), TileSet::EMPTY);
        let mut reading =
            Self { opening: board, setting, board, hidden, past, outranking, ending: None };
        reading.notice_a_block();
        Ok(reading)
    }

    fn check_lead(&self, account: &Account) -> Result<(), Cause> {
        check_lead(&self.opening, &self.board, account, &self.hidden)
    }

    fn add(&mut self, told: &ToldMove) -> Result<(), Cause> {
        let named = told.seat.filter(|seat| *seat < self.board.seats);
        while self.ending.is_none() && named.is_some_and(|seat| seat != self.board.to_play) {
            let (seat, may_stop) = (self.board.to_play, R::may_stop(&self.board));
            let untold = if may_stop { Move::Stop } else { R::stuck_move(&self.board) };
            if untold == Move::Draw || self.board.awaits_lead() {
                return Err(Cause::OutOfTurn { seat });
            }
            self.make(untold, None, false)?;
        }
        match (told.act, told.tile) {
            // People pass all round to show a block, which the engine sees at once.
            (Act::Pass, _) if self.ending == Some(Ending::Blocked) => Ok(()),
            _ if self.ending.is_some() => Err(Cause::AfterTheEnd),
            (Act::Lay, Some(tile)) => self.lay(tile, told),
            (Act::Draw, named) => self.draw(named),
            (Act::Stop, _) => self.make(Move::Stop, None, false),
            (Act::Pass | Act::Lay, _) => self.make(Move::Pass, None, false),
        }
    }

    fn lay(&mut self, tile: Tile, told: &ToldMove) -> Result<(), Cause> {
        self.check_holder(tile)?;
        let (board, held) = (&self.board, self.hidden.held(&self.board));
        let (hand, mut fits) = (held[board.to_play] | TileSet::of(tile), Vec::new());
        R::fits(board, &hand, |fit| fits.extend(fit.holds(tile).then_some(fit)));
        let place = if board.awaits_lead() { 0 } else { self.place(tile, &hand, told, &fits)? };
        let outranking = R::outranking(board, tile);
        let holder = |seat| Some((seat, (held[seat] & outranking).iter().last()?));
        if let Some((seat, tile)) = (0..board.seats).find_map(holder) {
            return Err(Cause::Outranked { seat, tile });
        }
        self.outranking = self.outranking | outranking;
        self.make(Move::Lay { tile, place }, None, fits.len() > 1)
    }

    fn check_holder(&self, tile: Tile) -> Result<(), Cause> {
        let (board, seat) = (&self.board, self.board.to_play);
        self.check_in_round(tile)?;
        if !board.unplayed.contains(tile) {
            Err(Cause::LaidTwice { tile })
        } else if self.hidden.possible(board)[seat].contains(tile) {
            Ok(())
        } else if self.hidden.is_known(seat) || !self.hidden.unplaced(board).contains(tile) {
            Err(Cause::NotHeld { seat, tile })
        } else if self.outranking.contains(tile) {
            Err(Cause::Outranked { seat, tile })
        } else {
            Err(Cause::PassedOn { seat, tile })
        }
    }

    fn check_in_round(&self, tile: Tile) -> Result<(), Cause> {
        match self.board.rules.set() {
            set if tile.high() > set => Err(SetupError::TileOutsideSet { tile, set }.into()),
            _ if !self.opening.unplayed.contains(tile) => Err(Cause::NotInRound { tile }),
            _ => Ok(()),
        }
    }

    /// The one of `fits` that was meant.
    fn place(
        &self,
        tile: Tile,
        hand: &TileSet,
        told: &ToldMove,
        fits: &[Fit],
    ) -> Result<Place, Cause> {
        let is_meant = |place: Place, end: u8| {
            told.place.is_none_or(|at| at == place) && told.against.is_none_or(|at| at == end)
        };
        let mut meant = fits.iter().filter(|fit| is_meant(fit.place, fit.touching));
        let Some(one) = meant.next() else {
            let mut ends = self.board.open_ends();
            let tried = ends.find(|(place, end)| is_meant(*place, *end) && tile.shows(*end));
            let tried = tried.map(|(place, _)| place).or(told.place);
            let refusal =
                tried.and_then(|place| self.board.check(hand, Move::Lay { tile, place }).err());
            return Err(match (refusal, told.against) {
                (Some(refusal), _) => refusal.into(),
                (None, Some(against)) => Cause::NotAgainst { tile, against },
                (None, None) => Cause::FitsNowhere { tile },
            });
        };
        match meant.find(|other| !self.are_alike(tile, one, other)) {
            Some(other) => Err(Cause::TwoPlaces { tile, one: one.place, other: other.place }),
            None => Ok(one.place),
        }
    }

    /// Whether the rest of the round is the same at either of two places.
    fn are_alike(&self, tile: Tile, one: &Fit, other: &Fit) -> bool {
        let after = |fit: &Fit| {
            let mut board = self.board;
            board.apply(Move::Lay { tile, place: fit.place });
            (board.ending_by_lay(self.board.to_play), board.scored)
        };
        let is_same_end = one.touching == other.touching && R::SHAPE == Shape::Feet;
        other.twin || is_same_end || (after(one).0.is_some() && after(one) == after(other))
    }

    fn draw(&mut self, named: Option<Tile>) -> Result<(), Cause> {
        self.check(Move::Draw)?;
        let (seat, unplaced) = (self.board.to_play, self.hidden.unplaced(&self.board));
        let next = self.hidden.boneyard.pop_front();
        if let Some(tile) = named {
            self.check_in_round(tile)?;
            if next.map_or(!unplaced.contains(tile), |next| next != tile) {
                return Err(Cause::NotDrawn { tile });
            }
        } else if next.is_none() && self.hidden.is_known(seat) {
            return Err(Cause::DrawUnnamed { seat });
        }
        self.make(Move::Draw, next.or(named), false)
    }

    /// Whether the move is legal, for all that is known of the hand.
    fn check(&self, played: Move) -> Result<(), Cause> {
        let seat = self.board.to_play;
        let mut hand = self.hidden.held(&self.board)[seat];
        if let Move::Lay { tile, .. } = played {
            hand.insert(tile);
        }
        self.board.check(&hand, played).map_err(|refusal| match refusal {
            Refusal::MustLay { tile } => Cause::CouldLay { seat, tile },
            other => other.into(),
        })
    }

    fn make(&mut self, played: Move, drawn: Option<Tile>, needs_place: bool) -> Result<(), Cause> {
        self.check(played)?;
        let seat = self.board.to_play;
        let resolved = ResolvedMove { seat, played, drawn, needs_place };
        self.past.push((self.board, resolved));
        self.hidden.clues.note(&self.board, played);
        self.board.apply(played);
        match played {
            Move::Draw => self.hidden.received[usize::from(seat)].push(drawn),
            Move::Lay { .. } => self.ending = self.board.ending_by_lay(seat),
            _ => {}
        }
        self.hidden.possible_deal(&self.board).ok_or(Cause::NoDeal)?;
        self.notice_a_block();
        Ok(())
    }

    /// Passes can show that the round had ended before them.
    fn notice_a_block(&mut self) {
        let hands = &self.hidden.possible(&self.board);
        if self.ending.is_none() && is_blocked(&self.board, hands) {
            self.ending = Some(Ending::Blocked);
            let is_late = |(before, last): &mut (Board<R>, ResolvedMove)| {
                last.played == Move::Pass && is_blocked(before, hands)
            };
            while let Some((before, _)) = self.past.pop_if(is_late) {
                self.board = before;
            }
        }
    }

    /// Takes it that no hidden hand holds a tile that would let the round go on.
    fn assume_a_block(&mut self) {
        let (board, held) = (&self.board, self.hidden.held(&self.board));
        for seat in 0..board.seats {
            let plays_on = |tile: &Tile| {
                let mut hands = held;
                hands[seat].insert(*tile);
                !is_blocked(board, &hands)
            };
            let unheld = self.hidden.unplaced(board).iter().filter(plays_on).collect();
            self.hidden.clues.rule_out(seat, unheld);
        }
        self.notice_a_block();
    }

    fn finish(mut self, account: &Account) -> Result<Resolved<R>, Cause> {
        let is_told_over = account.is_blocked || account.pips.is_some() || account.scores.is_some();
        if is_told_over && self.ending.is_none() {
            self.assume_a_block();
        }
        let possible_deal = self.hidden.possible_deal(&self.board);
        let possible_deal = possible_deal.filter(|_| !is_told_over || self.ending.is_some());
        let refusal = if account.is_blocked { Cause::NotBlocked } else { Cause::NotOver };
        let possible_deal = possible_deal.ok_or(refusal)?;
        let last = self.past.last().map_or(0, |(_, last)| last.seat);
        let scored = |ending| {
            scoring::score(&self.board, &self.hidden, &possible_deal, account, ending, last)
        };
        let (result, is_scored) = self.ending.map(scored).transpose()?.unzip();
        let barred = self.opening.rules.redeal();
        if account.is_shuffled
            && self.setting.is_none()
            && self.hidden.allows_barring(barred, &self.opening.hand_sizes)
        {
            self.opening.doubles_barred = barred;
        }
        Ok(self.resolved(possible_deal, result, is_scored == Some(true)))
    }

    fn resolved(
        self,
        mut possible_deal: Vec<Vec<Tile>>,
        result: Option<RoundResult>,
        is_scored: bool,
    ) -> Resolved<R> {
        let (seats, possible) = (0..self.board.seats, self.hidden.possible(&self.board));
        let played: Vec<Move> = self.past.iter().map(|(_, each)| each.played).collect();
        let is_unscored = result.is_some() && !is_scored;
        // Who wins a block is not to be made up.
        let shown = result.filter(|result| is_scored || result.ending != Ending::Blocked);
        let record = |seat: Seat| {
            let received = &possible_deal[usize::from(seat)];
            SeatRecord::of_round(
                (self.opening, self.setting.as_ref()),
                seat,
                received,
                &played,
                shown,
                is_unscored,
            )
        };
        let records: Vec<_> = seats.clone().map(record).collect();
        let hand = |seen: &SeatRecord<R>| {
            let view = seen.view();
            (possible[view.seat] == *view.hand).then(|| view.tiles().to_vec())
        };
        let may_hold = |seat: Seat, number: u8| possible[seat].row(number) != 0;
        let lacks = |seat: Seat| {
            let is_out = |number: &u8| seats.clone().any(|other| may_hold(other, *number));
            let numbers = (0..=self.board.rules.set()).filter(is_out);
            numbers.filter(|number| !may_hold(seat, *number)).collect()
        };
        let before_last = self.past.last().map_or(&self.opening, |(before, _)| before);
        let totals = if is_unscored { before_last.totals } else { records[0].board().totals };
        Resolved {
            totals: totals.first(self.board.seats).to_vec(),
            hands: records.iter().map(hand).collect(),
            lacks: seats.clone().map(lacks).collect(),
            records,
            start: Start::of(&self.opening),
            opening: Opening::of(&self.opening),
            setting: self.setting,
            moves: self.past.into_iter().map(|(_, each)| each).collect(),
            boneyard: possible_deal.pop().unwrap_or_default(),
            result,
            is_scored,
        }
    }
}

/// With no boneyard, the rules take each unplayed tile to be in some hand. A buried one is not.
fn is_blocked<R: Playable>(board: &Board<R>, hands: &PerSeat<TileSet>) -> bool {
    let mut board = *board;
    if board.boneyard_size == 0 && board.buried() > 0 {
        board.unplayed = hands.0.iter().fold(TileSet::EMPTY, |all, hand| all | *hand);
    }
    R::is_blocked(&board, hands)
}
