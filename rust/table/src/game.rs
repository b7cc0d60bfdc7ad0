//! Any game behind one type, so that the rest of this crate is compiled once.

use dominokit_engine::game::{
    self as engine, Event, History, Message, Move, Phase, Place, Record, Refusal, RoundResult,
    Rules, Seat, SeatRecord, Shape, Shown, Start, View,
};
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::players::model::Model;
use dominokit_engine::players::{BuiltIn, Halt, next_move};
use dominokit_engine::tiles::Tile;
use dominokit_engine::with_game;

use crate::geometry::{Layout, OnTable};
use crate::refused::Answer;

/// What is asked only if this holds is left out of the quick build.
pub const IS_STRONG: bool = cfg!(feature = "strong");

pub struct OfSeatRecord;

impl Family for OfSeatRecord {
    type Of<R: Listed> = SeatRecord<R>;
}

pub fn as_table(record: &AnyGame<OfSeatRecord>) -> &dyn Table {
    with_game!(record, |seen| seen)
}

/// What every seat can see.
pub struct Facts {
    pub shape: Shape,
    pub phase: Phase,
    pub to_play: Option<Seat>,
    pub round: u32,
    pub rounds: Option<u32>,
    pub target: u32,
    pub set: u8,
    pub has_teams: bool,
    pub draws: bool,
    pub lowest_wins: bool,
    pub boneyard: u8,
    pub hand_sizes: Vec<u8>,
    pub moves: u32,
    pub totals: Vec<u32>,
    pub winners: Vec<Seat>,
    pub open_ends: Vec<(Place, u8)>,
}

/// What can be drawn: a game, or one seat's record of one.
pub trait Table {
    fn facts(&self) -> Facts;
    /// None unless a round is being played.
    fn to_play(&self) -> Option<Seat>;
    fn on_table(&self) -> OnTable;
    fn last_event(&self) -> Option<Event>;
    fn results(&self) -> Vec<RoundResult>;
    /// The totals as each round began.
    fn standings(&self) -> Vec<Vec<u32>>;
    /// How the seat's score for the round that has ended was made: each part's key, and its points.
    fn score_parts(&self, seat: Seat) -> Vec<(&'static str, u32)>;
    /// Empty if it is hidden.
    fn hand(&self, seat: Seat) -> Vec<Tile>;
    /// Those of the seat to play.
    fn legal_moves(&self) -> Vec<Move>;
    /// The places at which a lay comes to the same as at a lower one.
    fn twins(&self) -> Vec<Place>;
    fn check(&self, played: Move) -> Result<(), Refusal>;
    fn news(&self, you: Option<Seat>) -> Option<Message>;
    fn status(&self, seat: Option<Seat>) -> Message;
    fn place_name(&self, place: Place, you: Option<Seat>) -> Message;
}

/// A table at which every hand is known, so that it can be played on.
pub trait Game: Table {
    fn play(&mut self, played: Move) -> Result<(), Refusal>;
    /// Whether `learned` and the expert can play.
    fn has_networks(&self) -> bool;
    /// With `own` in place of the shipped model. None if halted.
    fn choose(
        &self,
        player: BuiltIn,
        own: Option<&Model>,
        player_seed: u64,
        halt: &Halt,
    ) -> Answer<Option<Move>>;
    /// None in the quick build, which gives no advice.
    fn record_of(&self, seat: Seat) -> Option<AnyGame<OfSeatRecord>>;
}

/// Where a [`Table`] gets what it tells.
pub trait Source {
    type Rules: Listed<Layout: Into<Layout>>;

    fn past(&self) -> &History<Self::Rules>;
    /// That of `seat`, or of the seat to play. A seat's record has only its own.
    fn view_of(&self, seat: Option<Seat>) -> View<'_, Self::Rules>;
}

impl<R: Listed<Layout: Into<Layout>>> Source for Record<R> {
    type Rules = R;

    fn past(&self) -> &History<R> {
        self.history()
    }

    fn view_of(&self, seat: Option<Seat>) -> View<'_, R> {
        self.state().view(seat.unwrap_or(self.board().to_play))
    }
}

impl<R: Listed<Layout: Into<Layout>>> Source for SeatRecord<R> {
    type Rules = R;

    fn past(&self) -> &History<R> {
        self.history()
    }

    fn view_of(&self, _: Option<Seat>) -> View<'_, R> {
        self.view()
    }
}

impl<S: Source> Table for S {
    fn facts(&self) -> Facts {
        let board = self.view_of(None).board;
        Facts {
            shape: S::Rules::SHAPE,
            phase: board.phase,
            to_play: self.to_play(),
            round: board.round,
            rounds: board.rules.rounds(),
            target: board.rules.target(),
            set: board.rules.set(),
            has_teams: board.rules.teams(),
            draws: board.rules.draws(),
            lowest_wins: S::Rules::LOWEST_WINS,
            boneyard: board.boneyard_size,
            hand_sizes: board.hand_sizes.first(board.seats).to_vec(),
            moves: board.moves,
            totals: board.totals.first(board.seats).to_vec(),
            winners: board.winners.iter().collect(),
            open_ends: board.open_ends().collect(),
        }
    }

    fn to_play(&self) -> Option<Seat> {
        let board = self.view_of(None).board;
        (board.phase == Phase::Playing).then_some(board.to_play)
    }

    fn on_table(&self) -> OnTable {
        OnTable::of(self.view_of(None).board, self.past())
    }

    fn last_event(&self) -> Option<Event> {
        self.past().last().copied()
    }

    fn results(&self) -> Vec<RoundResult> {
        self.past().results(self.view_of(None).board)
    }

    fn standings(&self) -> Vec<Vec<u32>> {
        self.past().openings().into_iter().filter_map(|opening| Start::of(opening).totals).collect()
    }

    fn score_parts(&self, seat: Seat) -> Vec<(&'static str, u32)> {
        engine::score_parts(self.view_of(None).board, self.past(), seat)
    }

    fn hand(&self, seat: Seat) -> Vec<Tile> {
        let view = self.view_of(Some(seat));
        if view.seat == seat { view.tiles().to_vec() } else { Vec::new() }
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.view_of(None).legal_moves()
    }

    fn twins(&self) -> Vec<Place> {
        let mut twins = Vec::new();
        self.view_of(None).fits(|fit| twins.extend(fit.twin.then_some(fit.place)));
        twins
    }

    fn check(&self, played: Move) -> Result<(), Refusal> {
        self.view_of(None).check(played)
    }

    fn news(&self, you: Option<Seat>) -> Option<Message> {
        engine::news(self.view_of(None).board, self.past(), you)
    }

    fn status(&self, seat: Option<Seat>) -> Message {
        engine::status(self.view_of(seat), seat)
    }

    fn place_name(&self, place: Place, you: Option<Seat>) -> Message {
        S::Rules::place_name(self.view_of(None).board, place, you)
    }
}

impl<R: Listed<Layout: Into<Layout>>> Game for Record<R> {
    fn play(&mut self, played: Move) -> Result<(), Refusal> {
        Record::play(self, played)
    }

    fn has_networks(&self) -> bool {
        IS_STRONG && self.board().rules.shipped().is_ready()
    }

    fn choose(
        &self,
        player: BuiltIn,
        own: Option<&Model>,
        player_seed: u64,
        halt: &Halt,
    ) -> Answer<Option<Move>> {
        Ok(match player {
            BuiltIn::Quick(quick) => next_move(self, &quick, player_seed, halt),
            _ if !IS_STRONG => None,
            _ => {
                let rules = &self.board().rules;
                let model = own.unwrap_or(rules.learned()).player(rules)?;
                next_move(self, &*player.with_model(|| model), player_seed, halt)
            }
        })
    }

    fn record_of(&self, seat: Seat) -> Option<AnyGame<OfSeatRecord>> {
        IS_STRONG.then(|| R::any(self.seen_throughout_by(seat)))
    }
}
