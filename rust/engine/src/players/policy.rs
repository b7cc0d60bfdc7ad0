//! The one seam for players: a seat's view in, and a move out.

use std::error::Error;
use std::sync::Arc;

use crate::game::{Move, PerSeat, Rules, View};
use crate::observe::Log;
use crate::players::model::Linear;
use crate::players::{Classic, Halt, Quick};
use crate::tiles::Stream;

/// All that a player is given. Nothing in it is hidden from the seat.
pub struct Turn<'a, R: Rules> {
    /// The view of the seat to play.
    pub view: View<'a, R>,
    /// There for any policy that [needs](Needs::log) it.
    pub log: Option<&'a Log<R>>,
    pub stream: &'a mut Stream,
    pub halt: &'a Halt,
}

/// What a policy asks of whoever plays it. Each costs time, so it is given only on request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    /// It reads the log.
    pub log: bool,
    /// It reads the log's history too.
    pub history: bool,
    /// It may think for long, so someone must watch for an interrupt meanwhile.
    pub time: bool,
    /// It answers through [`Policy::choose_all`], on the thread that started the work.
    pub batches: bool,
}

impl Needs {
    /// All that any of `players` needs.
    pub fn of_all<'a, R: Classic>(players: impl IntoIterator<Item = &'a Player<R>>) -> Self {
        players.into_iter().map(|player| player.needs()).fold(Self::default(), |a, b| Self {
            log: a.log || b.log,
            history: a.history || b.history,
            time: a.time || b.time,
            batches: a.batches || b.batches,
        })
    }
}

/// Why a policy gave no moves for a batch.
#[derive(Debug)]
pub struct Fault {
    /// The index of the turn to blame.
    pub turn: usize,
    pub cause: Box<dyn Error + Send + Sync>,
}

pub trait Policy<R: Rules>: Send + Sync {
    /// What it keeps between one seat's moves in a game.
    type Memory: Default;

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// A legal move. None leaves the game waiting: the policy was halted, or answers in batches.
    fn choose(&self, turn: Turn<'_, R>, memory: &mut Self::Memory) -> Option<Move>;

    /// A move for each of many games. The caller checks that they are legal.
    fn choose_all(&self, turns: Vec<Turn<'_, R>>) -> Result<Vec<Move>, Fault> {
        let answer = |(index, turn)| {
            let chosen = self.choose(turn, &mut Self::Memory::default());
            chosen.ok_or_else(|| Fault { turn: index, cause: "it chose no move".into() })
        };
        turns.into_iter().enumerate().map(answer).collect()
    }

    fn as_simple(&self) -> Option<Simple> {
        None
    }
}

/// A player around which a run can compile its loop, or which it can play in lanes.
pub enum Simple {
    Quick(Quick),
    Linear(Linear),
}

impl Simple {
    pub fn as_quick(&self) -> Option<Quick> {
        if let Self::Quick(quick) = self { Some(*quick) } else { None }
    }
}

/// A policy that is chosen at run time, and may take any seat.
pub type Player<R> = Arc<dyn Policy<R, Memory = <R as Classic>::Memory>>;

/// A policy for each seat.
impl<R: Rules, P: Policy<R>> Policy<R> for PerSeat<P> {
    type Memory = P::Memory;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, memory: &mut P::Memory) -> Option<Move> {
        self[turn.view.seat].choose(turn, memory)
    }
}
