//! Networks, their kernels and their gradients. Nothing here knows a game.
//!
//! A sum is of whole numbers, or is taken in one fixed order with multiplying never fused with adding,
//! so every processor gives the same bits.

mod adam;
mod dense;
mod dense_gradient;
mod error;
mod graph;
mod heads;
mod kernel;
mod layer;
mod pairs;
mod pass;
mod rounded;
mod scorer;
mod trunk;
mod trunk_gradient;

pub(crate) use adam::Adam;
pub use dense::Network;
pub(crate) use dense_gradient::Activations;
pub use error::ModelError;
pub use graph::{CHANNELS, GRAPH_INPUTS, Graph, NODE_INPUTS, Square};
pub(crate) use graph::{Line, MOST_NODES, lanes, quarter_of};
pub(crate) use heads::{ContenderRows, PairRows, StandingsRows, softmax};
pub(crate) use kernel::multiply_add;
pub use layer::Layer;
pub(crate) use pass::Pass;
pub(crate) use scorer::{Rows, Scorer};
pub use trunk::{CONTENDER_INPUTS, CONTEXT, STANDINGS_INPUTS, Trunk};
pub(crate) use trunk::{Focus, WIDTH, Worked};
pub(crate) use trunk_gradient::Slopes;
