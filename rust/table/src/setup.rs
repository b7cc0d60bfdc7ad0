//! Rules and seeds: those of a request, and those of a save.

use dominokit_engine::game::options::{Options, Value, same_name};
use dominokit_engine::games::{AnyRules, PRESETS, Preset};
use dominokit_engine::tiles::Seed;
use dominokit_engine::{map_game, with_game};

use crate::lenient::Json;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::save::spelled_out;

pub fn rules_with(
    game: &str,
    options: &mut dyn Iterator<Item = (&str, Value)>,
) -> Answer<AnyRules> {
    let mut any = AnyRules::named(game)?;
    for (name, value) in options {
        any = map_game!(any, |rules| rules.with(name, value)?);
    }
    with_game!(&any, |rules| rules.check())?;
    Ok(any)
}

/// From `game` or `preset`, and `options`.
pub fn rules_asked(request: &Request) -> Answer<AnyRules> {
    let options = required(request.options.map_or(Some(Vec::new()), options_in), "options")?;
    let mut options = options.iter().map(|(name, value)| (name.as_str(), value.clone()));
    let Some(name) = &request.preset else {
        return rules_with(required(request.game.as_ref(), "game")?, &mut options);
    };
    let preset = PRESETS.iter().find(|each| same_name(each.name, name)).ok_or_else(|| {
        let known = PRESETS.map(|each| each.name).join(", ");
        Reason::UnknownPreset { value: name.chars().take(40).collect(), known }
    })?;
    if request.game.as_ref().is_some_and(|game| !same_name(game, preset.game)) {
        return Err(Reason::PresetOfAnotherGame { preset: preset.name, game: preset.game }.into());
    }
    // What a preset says of the lead after a block lapses with its way of leading.
    let leads_otherwise =
        options.clone().any(|(name, lead)| name == "lead" && lead != "winner".into());
    let usual = preset.options().filter(|(name, _)| !leads_otherwise || *name != "after_block");
    let usual = usual.map(|(name, value)| (name as &str, value));
    rules_with(preset.game, &mut usual.chain(options))
}

/// The preset that has just these options at this table.
pub fn preset_of(rules: &AnyRules, seats: u8) -> Option<&'static str> {
    let is_it = |preset: &&Preset| {
        let mut options = preset.options().map(|(name, value)| (name as &str, value));
        let own = (preset.game == rules.game()).then(|| rules_with(preset.game, &mut options).ok());
        own.flatten().is_some_and(|own| spelled_out(&own, seats) == spelled_out(rules, seats))
    };
    PRESETS.iter().find(is_it).map(|preset| preset.name)
}

/// Anything that no option takes becomes a word, so that the engine names what would work.
pub fn options_in(object: Json) -> Option<Vec<(String, Value)>> {
    let value = |json: Json| match (json.0, json.integer()) {
        (_, Some(number)) => Value::Number(number),
        ("null", _) => Value::ByTable,
        (flag @ ("true" | "false"), _) => Value::Flag(flag == "true"),
        (other, _) => Value::Word(json.text().unwrap_or_else(|| other.into())),
    };
    Some(object.entries()?.into_iter().map(|(name, json)| (name, value(json))).collect())
}

/// A whole number of any size. Beyond what JavaScript holds exactly, it is kept modulo 2³².
pub fn number_seed(json: Json) -> Option<Seed> {
    const MODULUS: f64 = (1u64 << 32) as f64;
    let digits = json.0.trim_start_matches('-');
    let low = if digits.bytes().all(|digit| digit.is_ascii_digit()) {
        let add = |sum: u32, digit: u8| sum.wrapping_mul(10).wrapping_add((digit - b'0').into());
        let low = digits.bytes().fold(0, add);
        if digits == json.0 { low } else { low.wrapping_neg() }
    } else {
        json.whole().map(|number| number - (number / MODULUS).floor() * MODULUS)? as u32
    };
    let exact = json.integer().filter(|seed| seed.unsigned_abs() < 1 << 53);
    Some(Seed::Number(exact.unwrap_or(low.into())))
}
