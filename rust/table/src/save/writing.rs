//! A save as one line of JSON.

use dominokit_engine::game::options::{Listing, Options, Value};
use dominokit_engine::game::{Deal, Move, Rules, Seat};
use dominokit_engine::games::AnyRules;
use dominokit_engine::tiles::{Seed, Tile};
use dominokit_engine::with_game;
use serde::{Serialize, Serializer};

use super::Save;
use super::formats::{
    FORMAT_1_GAME, FORMAT_1_OPTIONS, WITH_TEXT_SEED, always_written, most_seats_in_format_2,
    past_format_2,
};
use crate::name::{Name, Utf16};
use crate::{json, seats, setup};

type Named = Vec<(&'static str, Value)>;

/// The keys in the order in which they are written.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    v: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'static str>,
    #[serde(serialize_with = "as_object")]
    options: Named,
    seed: &'a Seed,
    players: &'a [Name],
    computers: Vec<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<WrittenDeal<'a>>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    models: Option<&'a [Option<Utf16>]>,
}

#[derive(Serialize)]
struct WrittenDeal<'a> {
    hands: &'a [Vec<Tile>],
    boneyard: &'a [Tile],
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    totals: Option<&'a Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leader: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carried: Option<u32>,
}

impl Save {
    /// With the table's keys, which say who plays.
    pub fn for_a_table(&self) -> String {
        json(&Written {
            seats: Some(self.computers.iter().map(seats::name_of).collect()),
            player_seed: Some(self.player_seed),
            models: self.models.as_deref(),
            ..self.written()
        })
    }

    pub fn plain(&self) -> String {
        json(&self.written())
    }

    /// Every option, spelled out for this table.
    pub fn options(&self) -> Named {
        spelled_out(&self.rules, self.names.len() as u8)
    }

    /// In the earliest format that can express the game.
    fn written(&self) -> Written<'_> {
        let (game, mut options) = (self.rules.game(), self.options());
        let has_text_seed = matches!(self.seed, Seed::Text(_));
        let (v, set, game) = if !has_text_seed && self.is_format_1(&options) {
            let (_, set) = options.remove(0);
            options.retain(|(name, _)| FORMAT_1_OPTIONS.contains(name));
            (1, Some(set), None)
        } else {
            let usual = AnyRules::named(game).map(|rules| listed(&rules)).unwrap_or_default();
            options.retain(|option| {
                always_written(game).any(|name| name == option.0) || !usual.contains(option)
            });
            let is_later = past_format_2(game, &options).is_some()
                || self.names.len() > most_seats_in_format_2(game)
                || self.deal.as_ref().is_some_and(|deal| deal.start != Default::default());
            (if has_text_seed { WITH_TEXT_SEED } else { 2 + i64::from(is_later) }, None, Some(game))
        };
        Written {
            v,
            set,
            game,
            options,
            seed: &self.seed,
            players: &self.names,
            computers: self.computers.iter().map(Option::is_some).collect(),
            deal: self.deal.as_ref().map(|Deal { hands, boneyard, start }| WrittenDeal {
                hands,
                boneyard,
                round: (start.round != 0).then_some(start.round),
                totals: start.totals.as_ref(),
                leader: start.leader,
                carried: (start.carried != 0).then_some(start.carried),
            }),
            moves: Move::join(self.moves.iter().copied()),
            seats: None,
            player_seed: None,
            models: None,
        }
    }

    fn is_format_1(&self, options: &Named) -> bool {
        let is_its_own =
            |(name, _): &&(&str, Value)| *name == "set" || FORMAT_1_OPTIONS.contains(name);
        let plain =
            setup::rules_with(FORMAT_1_GAME, &mut options.iter().filter(is_its_own).cloned());
        self.deal.is_none()
            && self.rules.game() == FORMAT_1_GAME
            && plain.is_ok_and(|rules| spelled_out(&rules, self.names.len() as u8) == *options)
    }
}

pub(super) fn listed(rules: &AnyRules) -> Named {
    named(with_game!(rules, |rules| rules.options()))
}

pub fn spelled_out(rules: &AnyRules, seats: u8) -> Named {
    named(with_game!(rules, |rules| rules.spelled_out(seats).options()))
}

fn named(listings: Vec<Listing>) -> Named {
    listings.into_iter().map(|each| (each.name, each.value)).collect()
}

fn as_object<S: Serializer>(options: &Named, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(options.iter().map(|(name, value)| (name, value)))
}
