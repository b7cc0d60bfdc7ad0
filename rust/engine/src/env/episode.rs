//! One of a vector's games, played on from one decision of an agent to the next.

use super::{Episode, Lacks, Reward, rewards};
use crate::{Halt, Move, PerSeat, Phase, Player, PlayerStreams, Record, Rules, State};

/// After this many episodes in a row with no decision for an agent, there will be none.
const MOST_EMPTY_EPISODES: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The built-in player in each seat; None for an agent.
    pub players: PerSeat<Option<Player>>,
    pub player_seed: u64,
    pub episode: Episode,
    pub reward: Reward,
    /// Whether an agent's forced moves are made for it.
    pub skip_forced: bool,
    /// How much the seed grows from one game to the next.
    pub seed_step: u32,
}

pub(super) struct Seated<R: Rules> {
    pub(super) state: State<R>,
    pub(super) lacks: Lacks,
    moves: Vec<Move>,
    /// The seed and the moves of the last game in which an episode of an agent's ended.
    earlier: (u32, Vec<Move>),
    /// How many of those moves there were when it ended, or 0 if none has.
    ended_after: usize,
    memories: PerSeat<R::Memory>,
    streams: PlayerStreams,
}

impl<R: Rules> Seated<R> {
    pub(super) fn new(table: &State<R>, seed: u32, settings: &Settings) -> Self {
        let mut seated = Self {
            state: table.clone(),
            lacks: Lacks::at_deal(table.board()),
            moves: Vec::new(),
            earlier: (0, Vec::new()),
            ended_after: 0,
            memories: PerSeat::default(),
            streams: PlayerStreams::new(0, 0),
        };
        seated.restart(seed, settings);
        seated
    }

    /// Makes the agent's move, if any, and plays on to its next decision. Returns whether that ended
    /// the episode, or None if no decision ever comes. Once halted, the expert makes any move.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        mut next: Option<Move>,
        settings: &Settings,
        paid: &mut [f32],
        halt: &Halt,
    ) -> Option<bool> {
        // An episode in which the agents have yet to decide anything is nothing to them.
        let (mut has_decided, mut done, mut empty_episodes) = (next.is_some(), false, 0);
        loop {
            while self.state.is_playing() {
                let Some(played) = next.take().or_else(|| self.automatic_move(settings, halt))
                else {
                    return Some(done);
                };
                self.lacks.note(self.state.board(), played);
                self.state.play_unchecked(played);
                self.moves.push(played);
            }
            if has_decided {
                let earned = rewards(self.state.board(), settings.episode, settings.reward);
                paid.iter_mut().zip(earned.0).for_each(|(paid, earned)| *paid += earned);
            }
            if settings.episode.ends(self.state.board()) {
                if has_decided {
                    self.note_ending();
                }
                (done, has_decided) = (done | has_decided, false);
                empty_episodes += 1;
                (empty_episodes <= MOST_EMPTY_EPISODES).then_some(())?;
            }
            self.deal(settings);
        }
    }

    #[inline(always)]
    fn automatic_move(&mut self, settings: &Settings, halt: &Halt) -> Option<Move> {
        match settings.players[self.state.board().to_play] {
            Some(player) => Some(self.move_of(player, halt)),
            None if settings.skip_forced => self.state.turn().forced_move(),
            None => None,
        }
    }

    /// What a built-in player would do in the seat to play.
    #[inline(never)]
    pub(super) fn move_of(&mut self, player: Player, halt: &Halt) -> Move {
        let (view, mut stream) =
            (self.state.turn(), self.streams.for_move(self.state.board().moves));
        if let Player::Quick(quick) = player {
            return quick.choose(view, &mut self.memories[view.seat], &mut stream);
        }
        if halt.is_set() {
            return view.legal_moves()[0];
        }
        view.forced_move().unwrap_or_else(|| {
            let (record, mut memory) = (self.game(), R::Memory::default());
            player.choose((view, record.history()), &mut memory, &mut stream, halt)
        })
    }

    #[inline(always)]
    fn deal(&mut self, settings: &Settings) {
        if self.state.board().phase == Phase::Finished {
            if self.earlier.0 == self.state.seed() && self.ended_after > 0 {
                std::mem::swap(&mut self.earlier.1, &mut self.moves);
            }
            return self.restart(self.state.seed().wrapping_add(settings.seed_step), settings);
        }
        self.state.play_unchecked(Move::Next);
        self.moves.push(Move::Next);
        self.lacks = Lacks::at_deal(self.state.board());
    }

    #[inline(always)]
    fn restart(&mut self, seed: u32, settings: &Settings) {
        self.state.restart(seed);
        self.moves.clear();
        self.lacks = Lacks::at_deal(self.state.board());
        self.memories = PerSeat::default();
        self.streams = PlayerStreams::new(settings.player_seed, seed);
    }

    fn note_ending(&mut self) {
        (self.earlier.0, self.ended_after) = (self.state.seed(), self.moves.len());
    }

    pub(super) fn game(&self) -> Record<R> {
        self.replayed(self.state.seed(), &self.moves)
    }

    /// The game as it stood when its last episode ended.
    pub(super) fn ended_game(&self) -> Option<Record<R>> {
        let (seed, earlier) = &self.earlier;
        let moves = if *seed == self.state.seed() { &self.moves } else { earlier };
        Some(self.replayed(*seed, moves.get(..self.ended_after).filter(|moves| !moves.is_empty())?))
    }

    fn replayed(&self, seed: u32, moves: &[Move]) -> Record<R> {
        let mut start = self.state.clone();
        start.restart(seed);
        Record::starting(start)
            .replay(moves.iter().copied().map(Ok))
            .expect("these moves were made")
    }
}
