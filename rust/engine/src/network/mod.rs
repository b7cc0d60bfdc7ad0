//! Networks, their kernels and their gradients. Nothing here knows a game.
//!
//! Each unit's sum is taken in one fixed order, and multiplying is never fused with adding, so every
//! processor gives the same bits.

mod adam;
mod dense;
mod dense_gradient;
mod error;
mod heads;
mod kernel;
mod layer;
mod trunk;
mod trunk_gradient;

pub(crate) use adam::Adam;
pub use dense::Network;
pub(crate) use dense_gradient::Activations;
pub use error::ModelError;
pub(crate) use heads::{ContenderRows, PairRows, StandingsRows, softmax};
pub(crate) use kernel::multiply_add;
pub use layer::Layer;
pub use trunk::{
    CHANNELS, CONTENDER_INPUTS, CONTEXT, Edge, GRAPH_INPUTS, Graph, NODE_INPUTS, STANDINGS_INPUTS,
    Trunk,
};
pub(crate) use trunk::{Focus, Pass, WIDTH};
pub(crate) use trunk_gradient::Slopes;
