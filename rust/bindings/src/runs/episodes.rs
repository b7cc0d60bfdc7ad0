//! What both environments are set by, and one game's episodes, for PettingZoo and OpenSpiel.

use dominokit_engine::arena::Underway;
use dominokit_engine::env::{Episode, Episodes, League, Reward, Settings};
use dominokit_engine::map_game;
use dominokit_engine::players::Playable;
use pyo3::prelude::*;

use crate::games::classes::Game;
use crate::players::entrants::{GivenLists, Lists};
use crate::values::errors::bad_value;
use crate::values::interrupt::detached;
use crate::values::moves;

/// The package's `EpisodeSettings`.
#[derive(FromPyObject)]
pub struct EpisodeSettings {
    #[pyo3(from_py_with = word)]
    episode: Episode,
    #[pyo3(from_py_with = word)]
    reward: Reward,
    skip_forced: bool,
    version: u32,
}

fn word<T: serde::de::DeserializeOwned>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    Ok(pythonize::depythonize(value)?)
}

impl EpisodeSettings {
    /// With one seed after another.
    pub fn with<R: Playable>(&self, league: League<R>, player_seed: u64) -> Settings<R> {
        let Self { episode, reward, skip_forced, version } = *self;
        Settings { league, player_seed, episode, reward, skip_forced, seed_step: 1, version }
    }
}

/// The game at an agent's next decision after `chosen`, or at the episode's end, and what the way
/// there paid. With no move, the first decision of the episode at which `game` starts or, with
/// `skip`, of the next one.
#[pyfunction]
#[pyo3(signature = (game, settings, opponents, chosen=None, skip=false))]
pub fn play_episode(
    py: Python<'_>,
    game: &Game,
    settings: EpisodeSettings,
    opponents: (GivenLists<'_>, u64),
    chosen: Option<&Bound<'_, PyAny>>,
    skip: bool,
) -> PyResult<(Game, Vec<f32>)> {
    let (lists, player_seed) = (Lists::seat(opponents.0, &game.seating)?, opponents.1);
    let (chosen, mut paid) =
        (chosen.map(moves::from_python).transpose()?, vec![0.0; game.seating.count]);
    let held = map_game!(&game.held, |record| {
        let settings = settings.with(lists.league(&record.board().rules)?, player_seed);
        let mut episodes = Episodes::new(Underway::resume(record, player_seed), &settings);
        if let Some(chosen) = chosen {
            record.state().turn().check(chosen).map_err(|refusal| game.illegal(refusal))?;
            episodes.decide(chosen);
        } else if skip {
            episodes.begin_next(&settings);
        }
        loop {
            let played = detached(py, settings.league.needs().time, |halt| match chosen {
                Some(_) => Ok(episodes.play_on(&settings, &mut paid, halt)),
                None => episodes.advance(&settings, &mut [], halt, |_, _| {}),
            });
            played?.map_err(bad_value)?;
            let asked = episodes.ask(&settings);
            if !asked.map_err(|failure| lists.blame(py, &settings.league, failure))? {
                break Box::new(episodes.game());
            }
        }
    });
    Ok((Game::of(held, game.seating.clone()), paid))
}
