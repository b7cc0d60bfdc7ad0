//! One table's episodes, played on from one decision of an agent to the next.

use serde::{Deserialize, Serialize};

use super::reward::rewards;
use crate::arena::{Failure, Seated, Underway};
use crate::env::{Episode, League, Reward, StepError};
use crate::game::{Board, Move, PerSeat, Phase, Record, Seat, State};
use crate::players::{Halt, Observer, Playable};
use crate::tiles::{mix, prefetch};

/// After this many episodes in a row with no decision for an agent, there will be none.
const MOST_EMPTY_EPISODES: u32 = 10_000;

#[derive(Clone)]
pub struct Settings<R: Playable> {
    pub league: League<R>,
    pub player_seed: u64,
    pub episode: Episode,
    pub reward: Reward,
    /// Whether an agent's forced moves are made for it.
    pub skip_forced: bool,
    /// How much the seed grows from one game to the next.
    pub seed_step: u32,
    /// That of the observations.
    pub version: u32,
}

pub struct Episodes<R: Playable> {
    /// An episode in which the agents have yet to decide anything is nothing to them.
    has_decided: bool,
    /// The agent that decided last.
    decider: Seat,
    /// The episodes that have ended since an agent last decided.
    empty_episodes: u32,
    pub(super) game: Underway<R>,
    /// Which of the league's entrants holds each seat.
    pub(super) lineup: PerSeat<u16>,
    /// The seed and the count of moves at which the agents' last episode ended.
    ended: Option<(u32, usize)>,
    /// That game's moves, once a later game has taken its place.
    earlier_moves: Vec<Move>,
}

/// All that [`Episodes`] needs to go on from an agent's turn. Pickles hold it.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    seed: u32,
    moves: String,
    has_decided: bool,
    empty_episodes: u32,
    /// The seed and the moves of the game in which the agents' last episode ended, to that end.
    ended: Option<(u32, String)>,
}

/// Pays for each round, and stops play at the episode's end.
struct Payer<'a, R: Playable> {
    settings: &'a Settings<R>,
    paid: &'a mut [f32],
}

impl<R: Playable> Observer<R> for Payer<'_, R> {
    #[inline(always)]
    fn after_round(&mut self, board: &Board<R>) -> bool {
        let earned = rewards(board, self.settings.episode, self.settings.reward);
        self.paid.iter_mut().zip(earned.0).for_each(|(paid, earned)| *paid += earned);
        !self.settings.episode.ends(board)
    }
}

impl<R: Playable> Episodes<R> {
    pub fn new(game: Underway<R>, settings: &Settings<R>) -> Self {
        let (lineup, earlier_moves) = (PerSeat::default(), Vec::new());
        let mut episodes = Self {
            game,
            lineup,
            has_decided: false,
            decider: 0,
            empty_episodes: 0,
            ended: None,
            earlier_moves,
        };
        episodes.draw_lineup(settings);
        episodes
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let text = |moves: &[Move]| Move::join(moves.iter().copied());
        Snapshot {
            seed: self.game.state().seed(),
            moves: text(self.game.log().moves()),
            has_decided: self.has_decided,
            empty_episodes: self.empty_episodes,
            ended: self.ended_moves().map(|(seed, moves)| (seed, text(moves))),
        }
    }

    /// None if the snapshot is not of this table.
    pub(super) fn restored(
        table: &State<R>,
        settings: &Settings<R>,
        snapshot: &Snapshot,
    ) -> Option<Self> {
        let replayed = |seed: u32, moves: &str| {
            let needs = settings.league.needs();
            let mut game = Underway::dealt(table, seed, settings.player_seed, needs);
            for played in Move::parse_all(moves) {
                let played =
                    played.ok().filter(|played| game.state().turn().check(*played).is_ok());
                game.make(played?);
            }
            Some(game)
        };
        let mut episodes = Self::new(replayed(snapshot.seed, &snapshot.moves)?, settings);
        episodes.has_decided = snapshot.has_decided;
        episodes.empty_episodes = snapshot.empty_episodes;
        if let Some((seed, moves)) = &snapshot.ended {
            episodes.earlier_moves = replayed(*seed, moves)?.log().moves().to_vec();
            episodes.ended = Some((*seed, episodes.earlier_moves.len()));
        }
        (episodes.game.state().board().phase == Phase::Playing).then_some(episodes)
    }

    /// The draw follows from the seeds and the episode, so it can be made again at any time.
    #[inline(always)]
    pub(super) fn draw_lineup(&mut self, settings: &Settings<R>) {
        let (seed, board) = (self.game.state().seed(), self.game.state().board());
        let round = if settings.episode == Episode::Round { board.round } else { 0 };
        let key = mix(settings.player_seed) ^ u64::from(seed) << 32 ^ u64::from(round);
        self.lineup = settings.league.lineup(board, key);
    }

    /// Whether the game stands at the turn of a player that answers in batches.
    #[inline(always)]
    pub(super) fn awaits_player(&self, settings: &Settings<R>) -> bool {
        let entrant = self.lineup[self.game.state().board().to_play];
        settings.league.entrants()[usize::from(entrant)].is_some()
    }

    /// Asks the cache for what a step touches at a table of up to four.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch(self.game.state().board());
        prefetch(&self.game.state().hands().0[..4]);
        prefetch(&self.lineup);
        self.game.log().prefetch();
    }

    /// Makes an agent's move, which must be legal.
    #[inline(always)]
    pub fn decide(&mut self, chosen: Move) {
        self.decider = self.game.state().board().to_play;
        self.game.make_inline(chosen);
        (self.has_decided, self.empty_episodes) = (true, 0);
    }

    /// Ends the episode where it stands, and the game with it. `at_end` is as in [`Self::advance`].
    pub(super) fn forfeit(
        &mut self,
        settings: &Settings<R>,
        at_end: impl FnOnce(&Underway<R>, Seat),
    ) {
        at_end(&self.game, self.game.state().board().to_play);
        self.ended = Some((self.game.state().seed(), self.game.log().moves().len()));
        self.begin_next(settings);
    }

    /// Has a player that answers in batches move, if the game waits for one.
    pub fn ask(&mut self, settings: &Settings<R>) -> Result<bool, Failure<R>> {
        let waiting = self.game.state().is_playing().then_some((&mut self.game, self.lineup));
        Ok(Underway::answer_next(waiting.into_iter(), settings.league.entrants(), 0)?.is_some())
    }

    /// Plays on to an agent's next decision, and adds what the way there pays to `paid`. Returns
    /// true if the episode ended first.
    #[inline(always)]
    pub fn play_on(&mut self, settings: &Settings<R>, paid: &mut [f32], halt: &Halt) -> bool {
        let (entrants, lineup) = (settings.league.entrants(), self.lineup);
        let seated = Seated { entrants, lineup, skip_forced: settings.skip_forced };
        let paid = if self.has_decided { paid } else { &mut [] };
        self.game.play_on(&seated, &mut Payer { settings, paid }, halt)
    }

    /// The same, but it goes on into later episodes until an agent has a decision. `at_end` is
    /// shown the game as an episode ends, with the agent that decided last.
    #[inline(always)]
    pub fn advance(
        &mut self,
        settings: &Settings<R>,
        paid: &mut [f32],
        halt: &Halt,
        mut at_end: impl FnMut(&Underway<R>, Seat),
    ) -> Result<bool, StepError> {
        if !settings.skip_forced && self.game.state().is_playing() && !self.awaits_player(settings)
        {
            return Ok(false);
        }
        let mut is_done = false;
        while self.empty_episodes <= MOST_EMPTY_EPISODES {
            if !self.play_on(settings, paid, halt) {
                return Ok(is_done);
            }
            if self.has_decided {
                at_end(&self.game, self.decider);
                self.ended = Some((self.game.state().seed(), self.game.log().moves().len()));
                is_done = true;
            }
            self.empty_episodes += 1;
            self.begin_next(settings);
        }
        Err(StepError::NoDecisions)
    }

    /// Deals the next round if one is due, and else the next seed's game.
    #[inline(always)]
    pub fn begin_next(&mut self, settings: &Settings<R>) {
        self.has_decided = false;
        let seed = self.game.state().seed();
        if self.game.state().board().phase == Phase::RoundOver {
            self.game.make(Move::Next);
        } else {
            if self.ended.is_some_and(|(ended, _)| ended == seed) {
                self.game.log().moves().clone_into(&mut self.earlier_moves);
            }
            self.game.restart(seed.wrapping_add(settings.seed_step), settings.player_seed);
        }
        self.draw_lineup(settings);
    }

    pub fn game(&self) -> Record<R> {
        self.game.record()
    }

    /// The game as it stood when its last episode ended.
    pub(super) fn ended_game(&self) -> Option<Record<R>> {
        self.ended_moves().map(|(seed, moves)| self.game.replayed(seed, moves))
    }

    fn ended_moves(&self) -> Option<(u32, &[Move])> {
        let ((seed, count), game) = (self.ended?, &self.game);
        let moves =
            if seed == game.state().seed() { game.log().moves() } else { &self.earlier_moves };
        Some((seed, moves.get(..count)?))
    }
}
