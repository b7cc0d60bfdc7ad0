//! A game in which any player may sit, and which can wait for a move from outside.

use std::error::Error;

use multiversion::multiversion;

use crate::game::{Move, PerSeat, Record, Rules, State};
use crate::observe::Log;
use crate::players::{
    Fault, Halt, Needs, Observer, Playable, Player, Policy, Randomness, Turn, play_on,
};
use crate::tiles::{DealKey, PlayerStreams, Seed, Stream};

/// Who holds each seat. Nobody is asked for a forced move.
pub struct Seated<'a, R: Playable> {
    /// None stands for an agent, whose moves the caller supplies.
    pub entrants: &'a [Option<Player<R>>],
    /// Which entrant holds each seat.
    pub lineup: PerSeat<u16>,
    /// Whether an agent's forced moves are made for it too.
    pub skip_forced: bool,
}

impl<R: Playable> Policy<R> for Seated<'_, R> {
    type Memory = R::Memory;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, memory: &mut R::Memory) -> Option<Move> {
        let entrant = self.entrants.get(usize::from(self.lineup[turn.view.seat]));
        let player = entrant.and_then(Option::as_ref);
        if (player.is_some() || self.skip_forced)
            && let Some(forced) = turn.view.forced_move()
        {
            return Some(forced);
        }
        player?.choose(turn, memory)
    }
}

/// A player failed, or chose an illegal move.
pub struct Failure<R: Rules> {
    pub entrant: usize,
    /// The game as it stood when the player was asked.
    pub game: Box<Record<R>>,
    /// That of the game, where it is known. A state keeps only a key, which does not spell a text.
    pub seed: Option<Seed>,
    /// A [`Refusal`](crate::game::Refusal), or the policy's own error.
    pub cause: Box<dyn Error + Send + Sync>,
}

#[derive(Clone)]
pub struct Underway<R: Playable> {
    streams: PlayerStreams,
    log: Log<R>,
    state: State<R>,
    memories: PerSeat<R::Memory>,
}

impl<R: Playable> Underway<R> {
    pub fn resume(game: &Record<R>, player_seed: u64) -> Self {
        Self {
            state: *game.state(),
            log: Log::after(game.history().clone()),
            memories: PerSeat::default(),
            streams: PlayerStreams::new(player_seed, game.state().seed()),
        }
    }

    /// The game of `seed` at the table of `table`, for players with these needs.
    pub fn dealt(
        table: &State<R>,
        seed: impl Into<DealKey>,
        player_seed: u64,
        needs: Needs,
    ) -> Self {
        let mut state = *table;
        deal_anew(&mut state, seed.into());
        let (log, streams) =
            (Log::at_deal(state.board()), PlayerStreams::new(player_seed, state.seed()));
        let mut game = Self { streams, log, state, memories: PerSeat::default() };
        game.provide(needs);
        game
    }

    /// Keeps from now on whatever players with these needs read.
    pub fn provide(&mut self, needs: Needs) {
        if needs.history && self.log.history().is_none() {
            self.log.keep_history(self.record().history().clone());
        }
    }

    pub fn restart(&mut self, seed: u32, player_seed: u64) {
        deal_anew(&mut self.state, seed.into());
        self.log.restart(self.state.board());
        self.memories = PerSeat::default();
        self.streams = PlayerStreams::new(player_seed, seed);
    }

    #[inline(always)]
    pub fn state(&self) -> &State<R> {
        &self.state
    }

    #[inline(always)]
    pub fn log(&self) -> &Log<R> {
        &self.log
    }

    pub fn record(&self) -> Record<R> {
        match self.log.history() {
            Some(history) => Record::joining(history.clone(), self.state),
            None => self.replayed(self.state.key(), self.log.moves()),
        }
    }

    /// The game of `seed` at this table, after `moves`, which were made in it.
    pub(crate) fn replayed(&self, seed: impl Into<DealKey>, moves: &[Move]) -> Record<R> {
        let mut start = self.state;
        deal_anew(&mut start, seed.into());
        Record::starting(start)
            .replay(moves.iter().copied().map(Ok))
            .expect("these moves were made")
    }

    /// As [`play_on`].
    #[inline(always)]
    pub fn play_on(
        &mut self,
        seated: &Seated<'_, R>,
        observer: &mut impl Observer<R>,
        halt: &Halt,
    ) -> bool {
        let (randomness, observer) =
            (Randomness::ByMove(self.streams), &mut (observer, Some(&mut self.log)));
        play_on(&mut self.state, seated, &mut self.memories, randomness, observer, halt)
    }

    /// The same to the round's end, where one more copy of the loop would not pay for its build.
    pub fn finish_round(&mut self, seated: &Seated<'_, R>, halt: &Halt) -> bool {
        finish_round(self, seated, halt)
    }

    /// Makes a move from outside, which must be legal.
    #[inline(never)]
    pub fn make(&mut self, played: Move) {
        self.make_inline(played);
    }

    #[inline(always)]
    pub(crate) fn make_inline(&mut self, played: Move) {
        if played == Move::Next {
            self.state.next_round();
            return self.log.note_deal(self.state.board());
        }
        self.log.note_move(&self.state, played);
        self.state.play_unchecked(played);
    }

    /// Has one player move in every game that waits for it: the first of `entrants` for which any
    /// does, counting round from `start`. Returns which it was. `games` must be in play, and each
    /// comes with its lineup.
    pub fn answer_next<'a>(
        games: impl Iterator<Item = (&'a mut Self, PerSeat<u16>)>,
        entrants: &[Option<Player<R>>],
        start: usize,
    ) -> Result<Option<usize>, Failure<R>> {
        let awaited = |(game, lineup): (&'a mut Self, PerSeat<u16>)| {
            let entrant = usize::from(lineup[game.state.board().to_play]);
            Some((entrant, entrants[entrant].as_ref()?, game))
        };
        let waiting: Vec<_> = games.filter_map(awaited).collect();
        let next = waiting.iter().min_by_key(|(entrant, ..)| (*entrant < start, *entrant));
        let Some(&(entrant, player, _)) = next else { return Ok(None) };
        let theirs = waiting.into_iter().filter(|(awaited, ..)| *awaited == entrant);
        let mut games: Vec<_> = theirs.map(|(.., game)| game).collect();
        let moves = Self::ask(&mut games, (entrant, player), &Halt::default())?;
        games.into_iter().zip(moves).for_each(|(game, chosen)| game.make(chosen));
        Ok(Some(entrant))
    }

    /// The legal move that `player` would make in each of `games`, which must be in play.
    pub fn ask(
        games: &mut [&mut Self],
        (entrant, player): (usize, &Player<R>),
        halt: &Halt,
    ) -> Result<Vec<Move>, Failure<R>> {
        games.iter_mut().for_each(|game| game.provide(player.needs()));
        let stream = |game: &&mut Self| game.streams.for_move(game.state.board().moves);
        let mut streams: Vec<Stream> = games.iter().map(stream).collect();
        let turns = games.iter().zip(&mut streams).map(|(game, stream)| Turn {
            view: game.state.turn(),
            log: Some(&game.log),
            stream,
            halt,
        });
        let checked = player.choose_all(turns.collect()).and_then(|moves| {
            if moves.len() != games.len() {
                return Err(Fault {
                    turn: 0,
                    cause: "it did not choose once for each game".into(),
                });
            }
            for (turn, (game, chosen)) in games.iter().zip(&moves).enumerate() {
                let checked = game.state.turn().check(*chosen);
                checked.map_err(|refusal| Fault { turn, cause: refusal.into() })?;
            }
            Ok(moves)
        });
        checked.map_err(|Fault { turn, cause }| Failure {
            entrant,
            game: Box::new(games[turn].record()),
            seed: None,
            cause,
        })
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn finish_round<R: Playable>(game: &mut Underway<R>, seated: &Seated<'_, R>, halt: &Halt) -> bool {
    game.play_on(seated, &mut (), halt)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn deal_anew<R: Rules>(state: &mut State<R>, key: DealKey) {
    state.restart(key);
}
