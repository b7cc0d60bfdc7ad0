//! Random tables, and what must hold after every move at any of them.

use dominokit_engine::game::options::{Choices, Value};
use dominokit_engine::game::{Phase, Rules, State};
use dominokit_engine::games::AnyRules;
use dominokit_engine::tiles::{Stream, TileSet};
use dominokit_engine::{map_game, with_game};

/// Any game with any options, and a number of seats at which it can be dealt.
pub fn random_table(stream: &mut Stream) -> (AnyRules, usize) {
    loop {
        let games = AnyRules::all();
        let game = &games[stream.below(games.len() as u32) as usize];
        let any: AnyRules = map_game!(game, |rules| with_random_options(*rules, stream));
        let seats = 2 + stream.below(7) as usize;
        if with_game!(&any, |rules| rules.check_table(seats)).is_ok() {
            return (any, seats);
        }
    }
}

fn with_random_options<R: Rules>(mut rules: R, stream: &mut Stream) -> R {
    for listing in rules.options() {
        let mut pick = |count: usize| stream.below(count as u32) as usize;
        let value = match listing.choices {
            _ if pick(3) == 0 => continue,
            Choices::Flag => Value::Flag(pick(2) == 0),
            Choices::Numbers(numbers) => Value::Number(numbers[pick(numbers.len())]),
            Choices::Words(words) => words[pick(words.len())].into(),
            // Targets stay low, so that games stay short.
            Choices::Range(least, most) => {
                Value::Number(least + pick((most.min(150) - least + 1) as usize) as i64)
            }
        };
        rules = rules.with(listing.name, value).expect("a listed value is allowed");
    }
    if rules.options().iter().any(|each| (each.name, &each.value) == ("love", &Value::Flag(true))) {
        rules = rules.with("target", 4).expect("a game with love has a target");
    }
    rules
}

/// Checks that tiles are conserved and that the public counts are true.
pub fn check_invariants<R: Rules>(state: &State<R>) {
    let board = state.board();
    let mut all: TileSet = state.boneyard().iter().copied().collect();
    assert_eq!(all.len(), usize::from(board.boneyard_size));
    for seat in 0..board.seats {
        let hand = state.hands()[seat];
        assert_eq!(hand.len(), usize::from(board.hand_sizes[seat]));
        assert_eq!(state.view(seat).tiles().iter().copied().collect::<TileSet>(), hand);
        assert!((hand & all).is_empty(), "a tile is in two places");
        assert_eq!(board.totals[seat], board.totals[board.partner(seat)]);
        all = all | hand;
    }
    assert_eq!(all, board.unplayed);
    assert_eq!(board.phase == Phase::Finished, board.winners.count() > 0);
    assert_eq!(board.phase == Phase::Finished, state.turn().legal_moves().is_empty());
}

/// Plays a game of random legal moves, calling `inspect` before each and at the end.
pub fn play_checked<R: Rules>(
    mut state: State<R>,
    stream: &mut Stream,
    mut inspect: impl FnMut(&State<R>),
) {
    loop {
        check_invariants(&state);
        inspect(&state);
        let moves = state.turn().legal_moves();
        let Some(&chosen) = moves.get(stream.below(moves.len() as u32) as usize) else { return };
        state.play(chosen).expect("a listed move is legal");
        assert!(state.board().moves < 1_000_000, "the game does not end");
    }
}
