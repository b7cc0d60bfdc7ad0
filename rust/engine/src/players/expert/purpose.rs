//! What differs between a search for a move to make, and one for chances to show.

/// How often a seat plays just as the model does, leans to what it scores well, plays anyhow, and
/// follows the rule of thumb.
pub(super) type Kinds = [f64; 4];

#[derive(Clone, Copy)]
pub(super) struct Purpose {
    pub(super) kinds: Kinds,
    /// The handicap of a move that the model wholly doubts, however many quick playouts favour it.
    pub(super) handicap: f64,
}

impl Purpose {
    /// The others play as the model does, unless their moves say otherwise. With a larger handicap,
    /// its favourite would be shown a better chance than its playouts bear out.
    pub(super) const ADVICE: Self = Self { kinds: [0.80, 0.11, 0.03, 0.06], handicap: 0.2 };
    /// It must win against anyone. It keeps closer to the model, whose moves a partner can read.
    pub(super) const PLAY: Self = Self { kinds: [0.38, 0.36, 0.08, 0.18], handicap: 1.6 };
}
