//! A saved game with its table's keys. It is written byte for byte as the Python package writes it.

mod finding;
mod formats;
mod reading;
mod writing;

use dominokit_engine::game::{Deal, Move, Record, Seat};
use dominokit_engine::games::AnyRules;
use dominokit_engine::players::BuiltIn;
use dominokit_engine::tiles::Seed;
use dominokit_engine::with_game;

pub use self::writing::spelled_out;
use crate::game::Game;
use crate::name::{Name, Utf16};
use crate::refused::{Answer, Refused};

pub struct Save {
    pub rules: AnyRules,
    pub seed: Seed,
    pub names: Vec<Name>,
    /// The built-in player at each seat, or None for a person.
    pub computers: Vec<Option<BuiltIn>>,
    pub deal: Option<Deal>,
    pub moves: Vec<Move>,
    pub player_seed: u64,
    /// The terminal table's files of models, which are only kept.
    models: Option<Vec<Option<Utf16>>>,
}

impl Save {
    pub fn new(
        rules: AnyRules,
        seed: Seed,
        names: Vec<Name>,
        computers: Vec<Option<BuiltIn>>,
    ) -> Self {
        let (deal, moves) = (None, Vec::new());
        Self { rules, seed, names, computers, deal, moves, player_seed: 0, models: None }
    }

    pub fn dealt(&self) -> Answer<Box<dyn Game>> {
        let (seats, seed, deal) = (self.names.len(), &self.seed, self.deal.clone());
        with_game!(self.rules, |rules| Ok(Box::new(Record::new(rules, seats, seed, deal)?)))
    }

    pub fn game(&self) -> Answer<Box<dyn Game>> {
        self.replay(&mut |_, _| {})
    }

    /// The game after every move. `before` is shown it before each.
    pub fn replay(&self, before: &mut dyn FnMut(&dyn Game, Move)) -> Answer<Box<dyn Game>> {
        let mut game = self.dealt()?;
        for (&played, number) in self.moves.iter().zip(1..) {
            before(&*game, played);
            game.play(played).map_err(|why| Refused::from(why).at_move(number))?;
        }
        Ok(game)
    }

    pub fn people(&self) -> Vec<Seat> {
        (0..)
            .zip(&self.computers)
            .filter(|(_, each)| each.is_none())
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The seat that is called "you": that of a person who plays alone.
    pub fn you(&self) -> Option<Seat> {
        <[Seat; 1]>::try_from(self.people()).ok().map(|[seat]| seat)
    }
}
