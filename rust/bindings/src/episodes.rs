//! What both environments are set by, and one game's episodes, for PettingZoo.

use dominokit_engine::arena::Underway;
use dominokit_engine::env::{Episode, Episodes, League, Reward, Settings};
use dominokit_engine::map_game;
use dominokit_engine::players::{Halt, Playable};
use pyo3::prelude::*;

use crate::errors::bad_value;
use crate::game::Game;
use crate::moves;

/// The package's `EpisodeSettings`.
#[derive(FromPyObject)]
pub struct EpisodeSettings {
    #[pyo3(from_py_with = word)]
    episode: Episode,
    #[pyo3(from_py_with = word)]
    reward: Reward,
    skip_forced: bool,
}

fn word<T: serde::de::DeserializeOwned>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    Ok(pythonize::depythonize(value)?)
}

impl EpisodeSettings {
    /// With an agent in every seat, and one seed after another.
    pub fn for_agents<R: Playable>(&self) -> Settings<R> {
        let Self { episode, reward, skip_forced } = *self;
        Settings {
            league: League::new(Vec::new()),
            player_seed: 0,
            episode,
            reward,
            skip_forced,
            seed_step: 1,
        }
    }
}

/// The first decision of the episode at which `game` starts or, with `skip`, of the next one.
#[pyfunction]
pub fn begin_episode(game: &Game, settings: EpisodeSettings, skip: bool) -> PyResult<Game> {
    let held = map_game!(&game.held, |record| {
        let settings = settings.for_agents();
        let mut episodes = Episodes::new(Underway::resume(record, 0), &settings);
        if skip {
            episodes.begin_next(&settings);
        }
        episodes.advance(&settings, &mut [], &Halt::default()).map_err(bad_value)?;
        Box::new(episodes.game())
    });
    Ok(Game::of(held, game.seating.clone()))
}

/// The game at the next decision after a move, or at the episode's end, and what the way there paid.
#[pyfunction]
pub fn step_episode(
    game: &Game,
    settings: EpisodeSettings,
    chosen: &Bound<'_, PyAny>,
) -> PyResult<(Game, Vec<f32>)> {
    let (chosen, mut paid) = (moves::from_python(chosen)?, vec![0.0; game.seating.count]);
    let held = map_game!(&game.held, |record| {
        record.state().turn().check(chosen).map_err(|refusal| game.illegal(refusal))?;
        let settings = settings.for_agents();
        let mut episodes = Episodes::new(Underway::resume(record, 0), &settings);
        episodes.decide(chosen);
        episodes.play_on(&settings, &mut paid, &Halt::default());
        Box::new(episodes.game())
    });
    Ok((Game::of(held, game.seating.clone()), paid))
}
