//! A save as one line of JSON.

use dominokit_engine::game::options::{Listing, Options, Value};
use dominokit_engine::game::{Deal, Move, Rules};
use dominokit_engine::games::AnyRules;
use dominokit_engine::with_game;

use super::Save;
use super::formats::{FORMAT_1_GAME, FORMAT_1_OPTIONS, is_always_spelled, past_format_2};
use crate::{json, seats, setup};

type Named = Vec<(&'static str, Value)>;

impl Save {
    /// With the table's keys, which say who plays.
    pub fn for_a_table(&self) -> String {
        let mut keys = self.keys();
        keys.push(("seats", json(&self.sitters.iter().map(seats::name_of).collect::<Vec<_>>())));
        keys.push(("playerSeed", self.player_seed.to_string()));
        keys.extend(self.models.as_ref().map(|models| ("models", models.get().into())));
        object(&keys)
    }

    pub fn plain(&self) -> String {
        object(&self.keys())
    }

    /// Every option, spelled out for this table.
    pub fn options(&self) -> Named {
        spelled_out(&self.rules, self.names.len() as u8)
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        let (game, mut options) = (self.rules.game(), self.options());
        let start = self.deal.as_ref().map(start_of).unwrap_or_default();
        let mut keys = if self.is_format_1(&options) {
            let set = json(&options[0].1);
            options.retain(|(name, _)| FORMAT_1_OPTIONS.contains(name));
            vec![("v", "1".into()), ("set", set)]
        } else {
            let usual = AnyRules::named(game).map(|rules| listed(&rules)).unwrap_or_default();
            options.retain(|option| is_always_spelled(option.0) || !usual.contains(option));
            let is_later = !start.is_empty() || past_format_2(game, &options).is_some();
            vec![("v", if is_later { "3" } else { "2" }.into()), ("game", json(&game))]
        };
        let options: Vec<_> = options.iter().map(|(name, value)| (*name, json(value))).collect();
        let computers: Vec<bool> = self.sitters.iter().map(Option::is_some).collect();
        keys.extend([("options", object(&options)), ("seed", self.seed.to_string())]);
        keys.extend([("players", json(&self.names)), ("computers", json(&computers))]);
        if let Some(Deal { hands, boneyard, .. }) = &self.deal {
            let tiles = vec![("hands", json(hands)), ("boneyard", json(boneyard))];
            keys.push(("deal", object(&[tiles, start].concat())));
        }
        keys.push(("moves", json(&Move::join(self.moves.iter().copied()))));
        keys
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

fn spelled_out(rules: &AnyRules, seats: u8) -> Named {
    named(with_game!(rules, |rules| rules.spelled_out(seats).options()))
}

fn named(listings: Vec<Listing>) -> Named {
    listings.into_iter().map(|each| (each.name, each.value)).collect()
}

fn start_of(Deal { start, .. }: &Deal) -> Vec<(&'static str, String)> {
    let round = (start.round != 0).then(|| ("round", json(&start.round)));
    let totals = start.totals.as_ref().map(|totals| ("totals", json(totals)));
    let leader = start.leader.map(|leader| ("leader", json(&leader)));
    [round, totals, leader].into_iter().flatten().collect()
}

fn object(keys: &[(&str, String)]) -> String {
    let pairs: Vec<_> = keys.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
    format!("{{{}}}", pairs.join(","))
}
