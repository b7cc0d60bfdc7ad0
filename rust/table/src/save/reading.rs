//! A save from text. Its moves are checked when they are replayed.

use dominokit_engine::game::options::{Value, same_name};
use dominokit_engine::game::{Deal, Move, Seat, Start};
use dominokit_engine::games::AnyRules;
use dominokit_engine::players::{BuiltIn, Quick};
use dominokit_engine::tiles::Tile;
use serde::Deserialize;

use super::Save;
use super::finding::find;
use super::formats::{
    FORMAT_1_GAME, FORMAT_1_OPTIONS, LATEST, WITH_TEXT_SEED, always_written, past_format_2,
};
use super::writing::listed;
use crate::lenient::Json;
use crate::name::{Name, Utf16};
use crate::refused::{Answer, Reason, Refused, Wanted};
use crate::seats;
use crate::setup::{number_seed, options_in, rules_with};

#[derive(Deserialize)]
struct Version {
    v: i64,
}

#[derive(Deserialize)]
struct EveryFormat<'a> {
    players: Vec<Name>,
    #[serde(borrow)]
    seed: Json<'a>,
    computers: Vec<bool>,
    moves: String,
}

#[derive(Deserialize)]
struct Format1 {
    options: Format1Options,
    set: i64,
}

#[derive(Deserialize)]
struct Format1Options {
    length: String,
    doubles: String,
    mexican: String,
}

#[derive(Deserialize)]
struct LaterFormat<'a> {
    game: String,
    #[serde(borrow)]
    options: Json<'a>,
    deal: Option<SavedDeal>,
}

#[derive(Deserialize)]
struct SavedDeal {
    hands: Vec<Vec<i64>>,
    boneyard: Vec<i64>,
    round: Option<u32>,
    totals: Option<Vec<u32>>,
    leader: Option<Seat>,
    carried: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TableKeys<'a> {
    #[serde(borrow)]
    seats: Option<Json<'a>>,
    player_seed: Option<u64>,
    models: Option<Json<'a>>,
}

impl Save {
    pub fn read_plain(text: &str) -> Answer<Self> {
        Self::from_object(Json(&find(text)?))
    }

    pub fn read_for_a_table(text: &str) -> Answer<Self> {
        let found = find(text)?;
        let mut save = Self::from_object(Json(&found))?;
        let TableKeys { seats, player_seed, models } = Json(&found).read()?;
        if let Some(names) = seats {
            let named = seats::named(&names.read::<Vec<_>>().map_err(|_| Reason::SaveSeats)?)?;
            if !named.iter().map(Option::is_some).eq(save.computers.iter().map(Option::is_some)) {
                return Err(Reason::SaveSeats.into());
            }
            save.computers = named;
        }
        save.player_seed = player_seed.unwrap_or(0);
        // Earlier versions ignored this key, so a value that is not of this form is ignored too.
        let models = models.and_then(|models| models.read::<Vec<Option<Utf16>>>().ok());
        save.models = models.filter(|files| files.len() == save.names.len());
        Ok(save)
    }

    fn from_object(object: Json) -> Answer<Self> {
        let Version { v: version } = object.read()?;
        let (rules, deal) = match version {
            ..1 => Err(Reason::SaveNoSuchFormat { value: version })?,
            1 => (object.read::<Format1>()?.rules()?, None),
            2..=LATEST => object.read::<LaterFormat>()?.rules_and_deal(version)?,
            _ => Err(Reason::SaveTooNew { value: version })?,
        };
        let EveryFormat { players, seed, computers, moves } = object.read()?;
        let seed = match version {
            WITH_TEXT_SEED => seed.text().ok_or(Wanted::Text.at("seed"))?.parse()?,
            _ => number_seed(seed).ok_or(Wanted::Number.at("seed"))?,
        };
        let usual = if rules.game() == "draw" { Quick::First } else { Quick::Classic };
        let computers = seats::flagged(&computers, players.len(), BuiltIn::Quick(usual))?;
        let mut save = Self { deal, ..Self::new(rules, seed, players, computers) };
        for (played, number) in Move::parse_all(&moves).zip(1..) {
            if played.is_err() {
                // An illegal move before it is the first fault.
                save.game()?;
            }
            save.moves.push(played.map_err(|why| Refused::from(why).at_move(number))?);
        }
        Ok(save)
    }
}

impl Format1 {
    fn rules(self) -> Answer<AnyRules> {
        let Format1Options { length, doubles, mexican } = self.options;
        let words = FORMAT_1_OPTIONS.into_iter().zip([length, doubles, mexican].map(Value::Word));
        rules_with(FORMAT_1_GAME, &mut [("set", Value::Number(self.set))].into_iter().chain(words))
    }
}

impl LaterFormat<'_> {
    fn rules_and_deal(self, version: i64) -> Answer<(AnyRules, Option<Deal>)> {
        let options = options_in(self.options).ok_or(Wanted::Object.at("options"))?;
        let mut given = options.iter().map(|(name, value)| (name.as_str(), value.clone()));
        let rules = rules_with(&self.game, &mut given)?;
        if version == 2 {
            check_format_2(&rules, &options)?;
        }
        Ok((rules, self.deal.map(|deal| deal.arranged(version)).transpose()?))
    }
}

fn check_format_2(rules: &AnyRules, options: &[(String, Value)]) -> Answer<()> {
    let is_given = |option: &str| {
        options.iter().any(|(name, value)| same_name(name, option) && *value != Value::ByTable)
    };
    let mut given = listed(rules);
    given.retain(|(name, _)| is_given(name));
    if let Some(value) = past_format_2(rules.game(), &given) {
        return Err(Reason::SaveNeedsFormat3 { value }.into());
    }
    match always_written(rules.game()).find(|name| !is_given(name)) {
        Some(name) => Err(Wanted::Anything.at(&format!("options.{name}")).into()),
        None => Ok(()),
    }
}

impl SavedDeal {
    fn arranged(self, version: i64) -> Answer<Deal> {
        let Self { hands, boneyard, round, totals, leader, carried } = self;
        let later = [
            round.map(|_| "round"),
            totals.as_ref().map(|_| "totals"),
            leader.map(|_| "leader"),
            carried.map(|_| "carried"),
        ];
        if let Some(key) = later.into_iter().flatten().next().filter(|_| version == 2) {
            return Err(Reason::SaveNeedsFormat3 { value: format!("deal.{key}") }.into());
        }
        Ok(Deal {
            hands: hands.iter().map(|hand| tiles(hand)).collect::<Answer<_>>()?,
            boneyard: tiles(&boneyard)?,
            start: Start {
                round: round.unwrap_or(0),
                totals,
                leader,
                carried: carried.unwrap_or(0),
            },
        })
    }
}

fn tiles(numbers: &[i64]) -> Answer<Vec<Tile>> {
    let tile = |&number: &i64| {
        let tile = u8::try_from(number).ok().and_then(|number| Tile::try_from(number).ok());
        tile.ok_or_else(|| Reason::NotATile { value: number.to_string() }.into())
    };
    numbers.iter().map(tile).collect()
}
