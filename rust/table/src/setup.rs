//! Rules from names: those of a request, and those of a save.

use dominokit_engine::game::options::{Options, Value, same_name};
use dominokit_engine::games::{AnyRules, PRESETS};
use dominokit_engine::{map_game, with_game};

use crate::fields::Fields;
use crate::refused::{Answer, Reason};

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
pub fn rules_asked(request: &Fields) -> Answer<AnyRules> {
    let options = request.object("options")?.unwrap_or_default();
    let Some(name) = request.get::<String>("preset")? else {
        return rules_with(&request.need::<String>("game")?, &mut options.options());
    };
    let preset = PRESETS.iter().find(|each| same_name(each.name, &name)).ok_or_else(|| {
        let known = PRESETS.map(|each| each.name).join(", ");
        Reason::UnknownPreset { value: name.chars().take(40).collect(), known }
    })?;
    // What a preset says of the lead after a block lapses with its way of leading.
    let leads_otherwise =
        options.options().any(|(name, lead)| name == "lead" && lead != "winner".into());
    let usual = preset.options().filter(|(name, _)| !leads_otherwise || *name != "after_block");
    let usual = usual.map(|(name, value)| (name as &str, value));
    rules_with(preset.game, &mut usual.chain(options.options()))
}
