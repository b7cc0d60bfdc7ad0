//! A save from text, in which it may stand among other things.

use dominokit_engine::game::options::{Value, same_name};
use dominokit_engine::game::{Deal, Move, Start};
use dominokit_engine::games::AnyRules;
use dominokit_engine::players::{BuiltIn, Quick};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::Save;
use super::formats::{FORMAT_1_GAME, FORMAT_1_OPTIONS, LATEST, format_2_options, past_format_2};
use super::writing::listed;
use crate::fields::Fields;
use crate::name::Name;
use crate::refused::{Answer, Reason, Refused};
use crate::seats::{self, Sitter};
use crate::setup::rules_with;

const MOST_BYTES: usize = 1 << 20;
/// Each try may read to the end of the text.
const MOST_TRIES: usize = 64;

impl Save {
    /// Its moves are checked when they are replayed.
    pub fn read(text: &str) -> Answer<Self> {
        let found = find(text)?;
        let version = match found.need("v")? {
            value if value > LATEST => Err(Reason::SaveTooNew { value }),
            value if value < 1 => Err(Reason::SaveNoSuchFormat { value }),
            version => Ok(version),
        }?;
        let names: Vec<Name> = found.need("players")?;
        let rules = rules(&found, version)?;
        let sitters = sitters(&found, rules.game(), names.len())?;
        let mut save = Self::new(rules, found.seed("seed")?, names, sitters);
        if let Some(deal) = (version > 1).then(|| found.object("deal")).transpose()?.flatten() {
            save.deal = Some(arranged(&deal, version)?);
        }
        for (played, number) in Move::parse_all(&found.need::<String>("moves")?).zip(1..) {
            save.moves.push(played.map_err(|why| Refused::from(why).at_move(number))?);
        }
        save.player_seed = found.get("playerSeed")?.unwrap_or(0);
        save.models = found.raw("models").map(ToOwned::to_owned);
        Ok(save)
    }
}

/// The one object that has a version, or that holds a save as text.
fn find(text: &str) -> Answer<Fields> {
    if text.len() > MOST_BYTES {
        return Err(Reason::SaveTooLarge.into());
    }
    let line_at = |at: usize| text[..at].matches('\n').count() + 1;
    let (mut saves, mut failure, mut from) = (Vec::<(usize, String)>::new(), None, 0);
    for _ in 0..MOST_TRIES {
        let Some(at) = text[from..].find('{').map(|at| from + at) else { break };
        from = at + 1;
        match Deserializer::from_str(&text[at..]).into_iter::<&RawValue>().next() {
            Some(Ok(object)) => {
                let fields = Fields::of_save(object.get()).unwrap_or_default();
                let held = ["saved", "save"].iter().find_map(|key| fields.get(key).ok()?);
                if let Some(save) = fields.raw("v").map(|_| object.get().into()).or(held) {
                    from = at + object.get().len();
                    saves.push((at, save));
                }
            }
            Some(Err(error)) => {
                let (line, column) = (line_at(at) + error.line().max(1) - 1, error.column());
                failure.get_or_insert(Reason::SaveNotJson { line, column });
            }
            None => break,
        }
    }
    let Some((first, save)) = saves.first() else {
        let otherwise =
            if text.trim().is_empty() { Reason::SaveEmpty } else { Reason::SaveNotObject };
        return Ok(Fields::of_save(text).ok_or(failure.unwrap_or(otherwise))?);
    };
    match saves.iter().find(|(_, other)| other != save) {
        Some((second, _)) => {
            Err(Reason::SaveAmbiguous { first: line_at(*first), second: line_at(*second) }.into())
        }
        None => Ok(Fields::of_save(save).ok_or(Reason::SaveNotObject)?),
    }
}

fn rules(found: &Fields, version: i64) -> Answer<AnyRules> {
    let missing = |key: &str| Reason::SaveMissing { key: key.into() };
    let options = found.object("options")?.ok_or_else(|| missing("options"))?;
    if version == 1 {
        let mut frozen = vec![("set", Value::Number(found.need("set")?))];
        for name in FORMAT_1_OPTIONS {
            frozen.push((name, Value::Word(options.need(name)?)));
        }
        return rules_with(FORMAT_1_GAME, &mut frozen.into_iter());
    }
    let rules = rules_with(&found.need::<String>("game")?, &mut options.options())?;
    if version == 2 {
        let is_given = |option: &str| {
            options
                .options()
                .any(|(name, value)| same_name(name, option) && value != Value::ByTable)
        };
        let mut given = listed(&rules);
        given.retain(|(name, _)| is_given(name));
        if let Some(value) = past_format_2(rules.game(), &given) {
            return Err(Reason::SaveNeedsFormat3 { value }.into());
        }
        let mut needed = format_2_options(rules.game()).into_iter().flatten();
        if let Some(name) = needed.find(|name| !is_given(name)) {
            return Err(missing(&format!("options.{name}")).into());
        }
    }
    Ok(rules)
}

/// Where a save does not name its computers, they are the game's usual ones.
fn sitters(found: &Fields, game: &str, seats: usize) -> Answer<Vec<Sitter>> {
    let computers: Vec<bool> = found.need("computers")?;
    if computers.len() != seats {
        return Err(Reason::ComputersCount { computers: computers.len(), seats }.into());
    }
    let Some(named) = found.get::<Vec<String>>("seats").map_err(|_| Reason::SaveSeats)? else {
        let usual = BuiltIn::Quick(if game == "draw" { Quick::First } else { Quick::Classic });
        return Ok(computers.iter().map(|is_computer| is_computer.then_some(usual)).collect());
    };
    let sitters = named.iter().map(|name| seats::named(name)).collect::<Answer<Vec<_>>>()?;
    let agrees = sitters.iter().map(Option::is_some).eq(computers);
    if agrees { Ok(sitters) } else { Err(Reason::SaveSeats.into()) }
}

fn arranged(deal: &Fields, version: i64) -> Answer<Deal> {
    let later = ["round", "totals", "leader"].into_iter().find(|key| deal.raw(key).is_some());
    if let Some(key) = later.filter(|_| version == 2) {
        return Err(Reason::SaveNeedsFormat3 { value: format!("deal.{key}") }.into());
    }
    let round = deal.get("round")?.unwrap_or(0);
    let start = Start { round, totals: deal.get("totals")?, leader: deal.get("leader")? };
    Ok(Deal { hands: deal.need("hands")?, boneyard: deal.need("boneyard")?, start })
}
