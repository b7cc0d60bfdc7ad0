//! Many games that take one step together, into the caller's arrays.

use std::iter::repeat_with;
use std::sync::atomic::{AtomicBool, Ordering};

use multiversion::multiversion;
use serde::Serialize;
use thiserror::Error;

use crate::arena::{Failure, Underway, share_out};
use crate::env::{Episodes, League, Settings, Snapshot};
use crate::game::{Board, Move, Record, Refusal, State};
use crate::observe::{Encoding, MoveArrays, MoveCells};
use crate::players::{Halt, Playable, Player};

/// How many games ahead of its step a game is fetched.
const AHEAD: usize = 3;

/// A row for each game. The rows of the first two are as long as the [`Encoding`] says, and those
/// of `rewards` have a cell for each seat.
pub struct Arrays<'a> {
    pub observations: &'a mut [f32],
    pub masks: &'a mut [i8],
    pub to_play: &'a mut [i8],
    pub rewards: &'a mut [f32],
    pub done: &'a mut [bool],
    /// Where an episode ends, the last observation of the agent that decided last. It may be empty.
    pub finals: &'a mut [f32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum StepError {
    NoSuchAction { env: usize, action: i64, last: usize },
    Illegal { env: usize, action: i64, cause: Refusal },
    WrongArrays,
    NoDecisions,
    NoMemory,
    NotASnapshot,
}

/// What is left to do in one game for the step under way.
#[derive(Clone, Copy, PartialEq)]
enum Due {
    Start,
    Decide(Move),
    Forfeit,
    /// It stopped for a player that answers in batches, and goes on once that one has moved.
    GoOn,
    Nothing,
}

/// A step is [`VectorEnv::decide`], and then [`VectorEnv::advance`] and [`VectorEnv::ask`] by turns
/// until nobody is left to ask.
pub struct VectorEnv<R: Playable> {
    encoding: Encoding,
    settings: Settings<R>,
    games: Vec<Episodes<R>>,
    due: Vec<Due>,
    /// Actions that are known to be legal in each game, so that reading them need not touch it.
    legal: Vec<u128>,
    /// The entrant whose turn it is to be asked.
    next_asked: usize,
    pub threads: usize,
}

impl<R: Playable> VectorEnv<R> {
    /// Deals `count` games, at least one, at the table of `table`, game `i` from `seed + i`. They must then be
    /// advanced as in a step.
    pub fn new(
        table: &State<R>,
        settings: Settings<R>,
        count: u32,
        seed: u32,
    ) -> Result<Self, StepError> {
        let mut games = Vec::new();
        games.try_reserve_exact(count as usize).map_err(|_| StepError::NoMemory)?;
        let needs = settings.league.needs();
        let dealt = |i| Underway::dealt(table, seed.wrapping_add(i), settings.player_seed, needs);
        games.extend((0..count).map(|i| Episodes::new(dealt(i), &settings)));
        Ok(Self::of(games, settings, Due::Start))
    }

    fn of(games: Vec<Episodes<R>>, settings: Settings<R>, due: Due) -> Self {
        let encoding = Encoding::new(games[0].game.state().turn(), settings.version);
        let (due, legal) = (vec![due; games.len()], vec![0; games.len()]);
        Self { encoding, settings, games, due, legal, next_asked: 0, threads: 1 }
    }

    /// Each game as it stands between steps.
    pub fn snapshots(&self) -> Vec<Snapshot> {
        self.games.iter().map(Episodes::snapshot).collect()
    }

    /// The environment of which these are the snapshots, ready for [`VectorEnv::decide`].
    pub fn restored(
        table: &State<R>,
        settings: Settings<R>,
        snapshots: &[Snapshot],
    ) -> Result<Self, StepError> {
        let games = snapshots.iter().map(|each| Episodes::restored(table, &settings, each));
        let games = games.collect::<Option<Vec<_>>>().filter(|games| !games.is_empty());
        Ok(Self::of(games.ok_or(StepError::NotASnapshot)?, settings, Due::Nothing))
    }

    /// There must be a game.
    pub fn board(&self) -> &Board<R> {
        self.games[0].game.state().board()
    }

    pub fn rules(&self) -> &R {
        &self.board().rules
    }

    pub fn league(&self) -> &League<R> {
        &self.settings.league
    }

    /// Changes the players between steps. The agents must keep their seats.
    pub fn set_league(&mut self, league: League<R>) {
        let needs = league.needs();
        self.settings.league = league;
        for episodes in &mut self.games {
            episodes.game.provide(needs);
            episodes.draw_lineup(&self.settings);
        }
    }

    /// For each game and seat, the place in the seat's list of the player there; -1 for an agent.
    pub fn opponents(&self) -> Vec<i64> {
        let place = |entrant: &u16| self.league().place_of((*entrant).into());
        let lineups =
            self.games.iter().map(|each| each.lineup.first(each.game.state().board().seats));
        lineups.flatten().map(|entrant| place(entrant).map_or(-1, |(_, at)| at as i64)).collect()
    }

    /// Takes a move for every game. An illegal one `forfeits` its episode, or else no game changes.
    /// Returns the games that are forfeit.
    pub fn decide(&mut self, actions: &[i64], forfeits: bool) -> Result<Vec<usize>, StepError> {
        if actions.len() != self.games.len() {
            return Err(StepError::WrongArrays);
        }
        read_actions(&self.encoding, &self.games, (&self.legal, &mut self.due), actions, forfeits)
    }

    /// Takes back what was decided in these games, so that the step only observes them again.
    pub fn hold(&mut self, games: &[bool]) {
        let held = self.due.iter_mut().zip(games).filter(|(_, is_held)| **is_held);
        held.for_each(|(due, _)| *due = Due::Start);
    }

    /// Each game's full state, end to end.
    pub fn states(&self) -> Vec<f32> {
        let size = self.encoding.state_size();
        let mut rows = vec![0.0; size * self.games.len()];
        for (Episodes { game, .. }, row) in self.games.iter().zip(rows.chunks_mut(size)) {
            self.encoding.fill_state(game.state(), game.log(), row);
        }
        rows
    }

    /// Fills `cells` for the turn at which each game stands. `arrays` must be for this table.
    pub fn candidates(
        &self,
        arrays: &MoveArrays<R>,
        mut cells: MoveCells<'_>,
    ) -> Result<(), StepError> {
        let (sizes, count, encoding) = (arrays.sizes(), self.games.len(), &self.encoding);
        if cells.lengths() != sizes.map(|size| size * count) {
            return Err(StepError::WrongArrays);
        }
        let share = count.div_ceil(self.threads.max(1));
        let parts = self.games.chunks(share).map(|games| (games, cells.take(sizes, games.len())));
        share_out(parts, count.div_ceil(share), |(games, cells)| {
            let turns = games.iter().map(|each| (each.game.state().turn(), each.game.log()));
            arrays.fill(encoding, turns, cells);
        });
        Ok(())
    }

    /// Has the next player that answers in batches move in every game that waits for it. Returns
    /// false if no game waits.
    pub fn ask(&mut self) -> Result<bool, Failure<R>> {
        let waiting = self.games.iter_mut().zip(&self.due).filter(|(_, due)| **due == Due::GoOn);
        let waiting = waiting.map(|(episodes, _)| (&mut episodes.game, episodes.lineup));
        let entrants = self.settings.league.entrants();
        let asked = Underway::answer_next(waiting, entrants, self.next_asked)?;
        self.next_asked = asked.map_or(0, |entrant| entrant + 1);
        Ok(asked.is_some())
    }

    /// The action that `player` would take in each game.
    pub fn actions_of(&mut self, player: &Player<R>, halt: &Halt) -> Result<Vec<i64>, Failure<R>> {
        let mut games: Vec<_> = self.games.iter_mut().map(|each| &mut each.game).collect();
        let moves = Underway::ask(&mut games, (0, player), halt)?;
        let action = |(game, chosen): (&mut Underway<R>, Move)| {
            self.encoding.action(game.state().turn(), chosen) as i64
        };
        Ok(games.into_iter().zip(moves).map(action).collect())
    }

    pub fn game(&self, index: usize) -> Option<Record<R>> {
        self.games.get(index).map(Episodes::game)
    }

    /// Game `index` as it stood when its last episode ended.
    pub fn ended_game(&self, index: usize) -> Option<Record<R>> {
        self.games.get(index)?.ended_game()
    }

    /// Plays each game on to an agent's decision, or until it waits. If halted it ends soon, and
    /// may leave games waiting for an expert.
    pub fn advance(&mut self, arrays: Arrays<'_>, halt: &Halt) -> Result<(), StepError> {
        let Arrays { observations, masks, to_play, rewards, done, finals } = arrays;
        let (encoding, settings, count) = (&self.encoding, &self.settings, self.games.len());
        let seats =
            self.games.first().ok_or(StepError::WrongArrays)?.game.state().board().seats.into();
        let widths = [encoding.observation_size(), encoding.action_count(), 1, seats, 1];
        let sizes = [observations.len(), masks.len(), to_play.len(), rewards.len(), done.len()];
        if sizes != widths.map(|width| width * count) || ![0, sizes[0]].contains(&finals.len()) {
            return Err(StepError::WrongArrays);
        }
        let share = count.div_ceil(self.threads.max(1));
        let finals = finals.chunks_mut(share * widths[0]).chain(repeat_with(Default::default));
        let outputs =
            (observations.chunks_mut(share * widths[0]).zip(masks.chunks_mut(share * widths[1])))
                .zip(to_play.chunks_mut(share).zip(rewards.chunks_mut(share * seats)))
                .zip(done.chunks_mut(share).zip(finals))
                .map(|(((observations, masks), (to_play, rewards)), (done, finals))| Arrays {
                    observations,
                    masks,
                    to_play,
                    rewards,
                    done,
                    finals,
                });
        let cache = self.due.chunks_mut(share).zip(self.legal.chunks_mut(share));
        let parts = self.games.chunks_mut(share).zip(cache).zip(outputs);
        let stuck = AtomicBool::new(false);
        share_out(parts, count.div_ceil(share), |((games, cache), arrays)| {
            if advance_games(encoding, settings, games, cache, arrays, halt).is_none() {
                stuck.store(true, Ordering::Relaxed);
            }
        });
        if stuck.into_inner() { Err(StepError::NoDecisions) } else { Ok(()) }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn read_actions<R: Playable>(
    encoding: &Encoding,
    games: &[Episodes<R>],
    (legal, due): (&[u128], &mut [Due]),
    actions: &[i64],
    forfeits: bool,
) -> Result<Vec<usize>, StepError> {
    let mut forfeit = Vec::new();
    for (env, ((episodes, &action), due)) in games.iter().zip(actions).zip(due).enumerate() {
        if let Some(meant) = encoding.plain_meaning(legal[env], action as usize) {
            *due = Due::Decide(meant);
            continue;
        }
        let (view, last) = (episodes.game.state().turn(), encoding.action_count() - 1);
        let meant = usize::try_from(action).ok().and_then(|action| encoding.meaning(view, action));
        let meant = meant.ok_or(StepError::NoSuchAction { env, action, last })?;
        *due = match view.check(meant) {
            Ok(()) => Due::Decide(meant),
            Err(cause) if !forfeits => return Err(StepError::Illegal { env, action, cause }),
            Err(_) => {
                forfeit.push(env);
                Due::Forfeit
            }
        };
    }
    Ok(forfeit)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn advance_games<R: Playable>(
    encoding: &Encoding,
    settings: &Settings<R>,
    games: &mut [Episodes<R>],
    (due, legal): (&mut [Due], &mut [u128]),
    arrays: Arrays<'_>,
    halt: &Halt,
) -> Option<()> {
    let mut observations = arrays.observations.chunks_exact_mut(encoding.observation_size());
    let mut masks = arrays.masks.chunks_exact_mut(encoding.action_count());
    if due[0] != Due::GoOn && due[0] != Due::Nothing {
        arrays.rewards.fill(0.0);
        arrays.done.fill(false);
    }
    let mut rewards = arrays.rewards.chunks_exact_mut(arrays.rewards.len() / games.len());
    for (index, due) in due.iter_mut().enumerate() {
        if let Some(later) = games.get(index + AHEAD) {
            later.prefetch();
        }
        let episodes = &mut games[index];
        let (paid, row, mask) = (rewards.next()?, observations.next()?, masks.next()?);
        let mut at_end = |game: &Underway<R>, seat| {
            if let Some(last) = arrays.finals.chunks_mut(encoding.observation_size()).nth(index) {
                encoding.observe_alone(game.state().view(seat), game.log(), last);
            }
        };
        match *due {
            Due::Decide(chosen) => episodes.decide(chosen),
            Due::Forfeit => {
                episodes.forfeit(settings, &mut at_end);
                arrays.done[index] = true;
            }
            Due::Nothing => continue,
            Due::Start | Due::GoOn => {}
        }
        legal[index] = 0;
        arrays.done[index] |= episodes.advance(settings, paid, halt, at_end).ok()?;
        *due = if episodes.awaits_player(settings) { Due::GoOn } else { Due::Nothing };
        if *due == Due::Nothing {
            let view = episodes.game.state().turn();
            arrays.to_play[index] = view.seat as i8;
            legal[index] = encoding.observe(view, episodes.game.log(), row, mask);
        }
    }
    Some(())
}
