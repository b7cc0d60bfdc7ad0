//! What the page or the module asks. Each action takes only some of the fields.

use dominokit_engine::game::{Move, Seat};
use dominokit_engine::tiles::Seed;
use serde::Deserialize;

use crate::lenient::Json;
use crate::name::Name;
use crate::refused::{Answer, Reason, WrongKey};
use crate::save::Save;
use crate::setup;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request<'a> {
    pub action: String,
    pub save: Option<String>,
    pub game: Option<String>,
    pub preset: Option<String>,
    #[serde(borrow)]
    pub options: Option<Json<'a>>,
    seed: Option<Json<'a>>,
    pub seats: Option<Vec<String>>,
    pub names: Option<Vec<Name>>,
    pub players: Option<Vec<Name>>,
    pub computers: Option<Vec<bool>>,
    #[serde(rename = "move")]
    made: Option<String>,
    pub player: Option<String>,
    pub player_seed: Option<u64>,
    pub seat: Option<Seat>,
    /// In place of a save: the engine's `Account` of a round.
    pub round: Option<Json<'a>>,
    /// Those of a score pad.
    pub rounds: Option<Json<'a>>,
    /// An earlier moment, by the count of moves made then.
    pub at: Option<u32>,
    pub step: Option<u32>,
    pub findings: Option<Json<'a>>,
    pub room: Option<Vec<u32>>,
}

impl<'a> Request<'a> {
    pub fn read(body: &'a [u8]) -> Answer<Self> {
        let object = str::from_utf8(body).ok().and_then(|text| serde_json::from_str(text).ok());
        let object: &serde_json::value::RawValue = object.ok_or(Reason::RequestNotJson)?;
        Json(object.get()).read().map_err(|WrongKey { key, .. }| match key.split('[').next() {
            None | Some("") => Reason::RequestNotJson.into(),
            Some(key) => Reason::RequestField { key: key.into() }.into(),
        })
    }

    /// Without the table's keys, which a program has no use for.
    pub fn plain_save(&self) -> Answer<Save> {
        Save::read_plain(required(self.save.as_ref(), "save")?)
    }

    pub fn table_save(&self) -> Answer<Save> {
        Save::read_for_a_table(required(self.save.as_ref(), "save")?)
    }

    pub fn made(&self) -> Answer<Move> {
        Ok(required(self.made.as_ref(), "move")?.parse()?)
    }

    pub fn seed(&self) -> Answer<Seed> {
        match self.seed.and_then(Json::text) {
            Some(text) => Ok(text.parse()?),
            None => required(self.seed.and_then(setup::number_seed), "seed"),
        }
    }
}

pub fn required<T>(field: Option<T>, key: &str) -> Answer<T> {
    field.ok_or_else(|| Reason::RequestField { key: key.into() }.into())
}
