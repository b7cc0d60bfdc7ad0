//! Many games: who sits where, playing them on threads, and adding up the results.

mod batch;
mod decisions;
mod direct;
mod group;
mod instructions;
mod lanes;
mod origin;
mod plan;
mod rounds;
mod share;
mod tally;
mod threads;
mod timed;
mod underway;

pub use batch::{Batch, GameRow, Keep};
pub use decisions::{DecisionRow, Decisions, Outcome, Recorder, Valuer};
pub use group::GameGroup;
pub use instructions::Instructions;
pub use origin::Origin;
pub use plan::{Lineup, RunPlan};
pub use rounds::{RoundRow, SeatRow};
pub(crate) use share::share_out;
pub use tally::{EntrantTally, Tally, WIN};
pub use threads::play_on_threads;
pub use underway::{Failure, Seated, Underway};
