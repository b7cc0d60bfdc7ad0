//! The traits can be implemented from outside: rules with no player or picture, and a new player.

use std::sync::Arc;

use dominokit_engine::arena::RunPlan;
use dominokit_engine::game::options::{Listing, Options, Value};
use dominokit_engine::game::{
    Board, Fit, Move, PerSeat, Place, Record, Refusal, RoundResult, Rules, Seats, SetupError, State,
};
use dominokit_engine::games::DrawOrBlock;
use dominokit_engine::players::{
    Halt, Observer, Player, Policy, Quick, Randomness, Turn, next_move, play_on,
};
use dominokit_engine::tiles::{Stream, Tile, TileSet};

/// Any tile may be laid. Going out scores 1, but clears the totals if the other seat has points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Shedding;

impl Options for Shedding {
    fn game(&self) -> &'static str {
        "shedding"
    }
    fn options(&self) -> Vec<Listing> {
        Vec::new()
    }
    fn assign(&mut self, _: &str, _: &Value) -> Result<(), SetupError> {
        Ok(())
    }
}

impl Rules for Shedding {
    type Table = ();
    const LOWEST_WINS: bool = false;

    fn set(&self) -> u8 {
        3
    }
    fn hub(&self, _: u32) -> Option<u8> {
        None
    }
    fn rounds(&self) -> Option<u32> {
        Some(3)
    }
    fn hand_size(&self, _: u8) -> u8 {
        2
    }
    fn spelled_out(&self, _: u8) -> Self {
        *self
    }
    fn set_out(&self, _: u32) -> Option<Tile> {
        None
    }
    fn empty_table(&self, _: u8, _: u32, _: Option<u8>) {}
    fn end(_: &Board<Self>, _: Place) -> Option<u8> {
        None
    }
    fn fits(_: &Board<Self>, hand: &TileSet, each: impl FnMut(Fit)) {
        (0..4).map(|low| Fit::of(hand, 0, low).only(u16::MAX << low)).for_each(each);
    }
    fn stuck_move(_: &Board<Self>) -> Move {
        Move::Pass
    }
    fn objection(_: &Board<Self>, _: &TileSet, _: Tile, _: Place) -> Option<Refusal> {
        None
    }
    fn lay(board: &mut Board<Self>, _: Tile, _: Place) {
        Self::pass(board);
    }
    fn draw(_: &mut Board<Self>) {}
    fn pass(board: &mut Board<Self>) {
        board.to_play ^= 1;
    }
    fn is_blocked(_: &Board<Self>, _: &PerSeat<TileSet>) -> bool {
        false
    }
    fn score(board: &Board<Self>, _: &PerSeat<TileSet>, result: &mut RoundResult) {
        (result.winners, result.scores[board.leader]) = (board.side(board.leader), 1);
    }
    fn settle(board: &mut Board<Self>, _: &RoundResult) {
        if board.totals.first(2) == [1, 1] {
            board.totals = PerSeat::default();
        }
    }
    fn winners(board: &Board<Self>, result: &RoundResult) -> Option<Seats> {
        (board.round == 2).then_some(result.winners)
    }
}

struct LastListed;

impl<R: Rules> Policy<R> for LastListed {
    type Memory = ();

    fn choose(&self, turn: Turn<'_, R>, _: &mut ()) -> Option<Move> {
        turn.view.legal_moves().pop()
    }
}

struct TotalsByRound(Vec<Vec<u32>>);

impl<R: Rules> Observer<R> for TotalsByRound {
    fn after_round(&mut self, board: &Board<R>) -> bool {
        self.0.push(board.totals.first(board.seats).to_vec());
        true
    }
}

#[test]
fn rules_alone_make_a_game_and_may_clear_its_totals() {
    let (mut state, mut totals) =
        (State::new(Shedding, 2, 0, None).unwrap(), TotalsByRound(vec![]));
    let stream = &mut Stream::new(0);
    let (memories, randomness) = (&mut PerSeat::default(), Randomness::Shared(stream));
    assert!(play_on(&mut state, &LastListed, memories, randomness, &mut totals, &Halt::default()));
    assert_eq!(totals.0, [[1, 0], [0, 0], [1, 0]]);
}

#[test]
fn a_new_policy_takes_a_seat_in_a_run() {
    let (rules, halt) = (DrawOrBlock::block(), Halt::default());
    let players: Vec<Player<DrawOrBlock>> = vec![Arc::new(LastListed), Arc::new(Quick::Heaviest)];
    let table = State::new(rules, 2, 0, None).unwrap();
    let mut plan = RunPlan::new(table, players.clone(), vec![vec![vec![0, 1]]]).unwrap();
    plan.keep.games = true;
    let rows = plan.play(0..20, &halt).unwrap().games;
    assert_eq!(rows.len(), 20);
    for row in rows {
        let mut game = Record::new(rules, 2, row.seed, None).unwrap();
        let player = |seat: u8| &*players[usize::from(seat)];
        while let Some(chosen) = next_move(&game, player(game.board().to_play), 0, &halt) {
            game.play(chosen).unwrap();
        }
        assert_eq!(row.totals, game.board().totals);
    }
}
