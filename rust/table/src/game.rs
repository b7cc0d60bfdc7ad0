//! Any game behind one type, so that the rest of this crate is compiled once.

use dominokit_engine::game::{
    self as engine, Event, Message, Move, Phase, Place, Record, Refusal, RoundResult, Seat, Shape,
};
use dominokit_engine::games::Listed;
use dominokit_engine::players::expert::{self, Effort, Judgement};
use dominokit_engine::players::{BuiltIn, Halt, next_move};
use dominokit_engine::tiles::{Stream, Tile};

use crate::geometry::{Layout, OnTable};

/// A review judges many choices while someone waits, so each gets this part of a hint's playouts.
const CHOICES_A_HINT: u32 = 4;
const IS_STRONG: bool = cfg!(feature = "strong");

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
    pub totals: Vec<u32>,
    pub winners: Vec<Seat>,
    pub open_ends: Vec<(Place, u8)>,
}

pub trait Game {
    fn facts(&self) -> Facts;
    /// None unless a round is being played.
    fn to_play(&self) -> Option<Seat>;
    fn on_table(&self) -> OnTable;
    fn last_event(&self) -> Option<Event>;
    fn results(&self) -> Vec<RoundResult>;
    fn hand(&self, seat: Seat) -> Vec<Tile>;
    /// Those of the seat to play.
    fn legal_moves(&self) -> Vec<Move>;
    /// The places at which a lay comes to the same as at a lower one.
    fn twins(&self) -> Vec<Place>;
    /// The seat to play, if it has a real choice.
    fn chooser(&self) -> Option<Seat>;
    fn check(&self, played: Move) -> Result<(), Refusal>;
    fn play(&mut self, played: Move) -> Result<(), Refusal>;
    fn news(&self, you: Option<Seat>) -> Option<Message>;
    fn status(&self, seat: Option<Seat>) -> Message;
    fn place_name(&self, place: Place, you: Option<Seat>) -> Message;
    /// Whether `learned` and the expert can play. The three that follow give None if halted.
    fn has_networks(&self) -> bool;
    fn choose(&self, player: BuiltIn, player_seed: u64, halt: &Halt) -> Option<Move>;
    fn hint(&self, seed: u32, halt: &Halt) -> Option<Move>;
    fn judge(&self, made: Move, halt: &Halt) -> Option<Judgement>;
}

impl<R: Listed<Layout: Into<Layout>>> Game for Record<R> {
    fn facts(&self) -> Facts {
        let board = self.board();
        Facts {
            shape: R::SHAPE,
            phase: board.phase,
            to_play: self.to_play(),
            round: board.round,
            rounds: board.rules.rounds(),
            target: board.rules.target(),
            set: board.rules.set(),
            has_teams: board.rules.teams(),
            draws: board.rules.draws(),
            lowest_wins: R::LOWEST_WINS,
            boneyard: board.boneyard_size,
            totals: board.totals.first(board.seats).to_vec(),
            winners: board.winners.iter().collect(),
            open_ends: board.open_ends().collect(),
        }
    }

    fn to_play(&self) -> Option<Seat> {
        self.state().is_playing().then_some(self.board().to_play)
    }

    fn on_table(&self) -> OnTable {
        OnTable::of(self.board(), self.history())
    }

    fn last_event(&self) -> Option<Event> {
        self.history().last().copied()
    }

    fn results(&self) -> Vec<RoundResult> {
        self.history().results(self.board())
    }

    fn hand(&self, seat: Seat) -> Vec<Tile> {
        self.state().view(seat).tiles().to_vec()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.state().turn().legal_moves()
    }

    fn twins(&self) -> Vec<Place> {
        let mut twins = Vec::new();
        self.state().turn().fits(|fit| twins.extend(fit.twin.then_some(fit.place)));
        twins
    }

    fn chooser(&self) -> Option<Seat> {
        let view = self.state().turn();
        (view.is_my_turn() && view.forced_move().is_none()).then_some(view.seat)
    }

    fn check(&self, played: Move) -> Result<(), Refusal> {
        self.state().turn().check(played)
    }

    fn play(&mut self, played: Move) -> Result<(), Refusal> {
        Record::play(self, played)
    }

    fn news(&self, you: Option<Seat>) -> Option<Message> {
        engine::news(self.board(), self.history(), you)
    }

    fn status(&self, seat: Option<Seat>) -> Message {
        engine::status(self.state().view(seat.unwrap_or(0)), seat)
    }

    fn place_name(&self, place: Place, you: Option<Seat>) -> Message {
        R::place_name(self.board(), place, you)
    }

    fn has_networks(&self) -> bool {
        IS_STRONG && self.board().rules.shipped().is_ready()
    }

    fn choose(&self, player: BuiltIn, player_seed: u64, halt: &Halt) -> Option<Move> {
        match player {
            BuiltIn::Quick(quick) => next_move(self, &quick, player_seed, halt),
            _ if !IS_STRONG => None,
            _ => next_move(self, &*player.player(&self.board().rules), player_seed, halt),
        }
    }

    fn hint(&self, seed: u32, halt: &Halt) -> Option<Move> {
        let (view, stream) = (IS_STRONG.then(|| self.state().turn())?, &mut Stream::new(seed));
        let moves = if self.chooser().is_some() { view.legal_moves() } else { Vec::new() };
        let ranked = expert::analyse(view, self.history(), &moves, Effort::Usual, stream, halt);
        ranked.first().map(|best| best.candidate).or_else(|| view.legal_moves().first().copied())
    }

    fn judge(&self, made: Move, halt: &Halt) -> Option<Judgement> {
        let playouts = expert::usual_playouts(&self.board().rules) / CHOICES_A_HINT;
        let stream = &mut Stream::new(self.board().moves);
        let view = IS_STRONG.then(|| self.state().turn())?;
        expert::judge((view, self.history()), made, playouts, stream, halt)
    }
}
