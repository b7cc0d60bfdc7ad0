//! The `dominokit._core` module. It converts values, releases the GIL and maps errors; every
//! decision about a game is the engine's.

#![deny(unsafe_code)]

mod asking;
mod base;
mod columns;
mod convert;
mod encoding;
mod episodes;
mod errors;
mod game;
mod interrupt;
mod model;
mod moves;
mod own_player;
mod package;
mod players;
mod position;
mod records;
mod rules;
mod run_plan;
mod search;
mod seating;
mod stream;
mod table;
mod text_rows;
mod tiles;
mod trainer;
mod transcript;
mod vector;
mod view;

// Each class is frozen, or locked by the Python class that holds it.
#[pyo3::pymodule(gil_used = false)]
mod _core {
    use dominokit_engine::game::Move;
    use dominokit_engine::{arena, observe, players};
    use pyo3::prelude::*;

    use crate::moves;
    #[pymodule_export]
    use crate::{
        asking::{checked_move, forced_move, native_move, player_stream},
        base::{BoardBase, HistoryBase},
        convert::{fresh_seed, whole_number},
        encoding::NativeEncoding,
        episodes::play_episode,
        game::Game,
        model::{NativeModel, feature_names, feature_rows},
        moves::{Lay, PyMove, moves_text},
        package::{connect, picture},
        players::builtin_name,
        position::{Position, restore_position},
        rules::{NativeRules, presets},
        run_plan::{NativePlan, instructions, usable_cores},
        search::{analyse, judge, solve, usual_playouts, win_chance},
        stream::Stream,
        table::{geometry, table_answer},
        text_rows::text_rows,
        tiles::{longest_run, tile_number, tile_set},
        trainer::NativeTrainer,
        transcript::{dealable, dealings, follow, tiles_taken},
        vector::NativeVector,
        view::{View, restore_view},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("EXPERT_REVISION", players::expert::EXPERT_REVISION)?;
        module.add("LEARNED_REVISION", players::LEARNED_REVISION)?;
        module.add("ENCODING_VERSION", observe::ENCODING_VERSION)?;
        module.add("WIN", arena::WIN)?;
        for constant in [Move::Draw, Move::Pass, Move::Stop, Move::Next] {
            module.add(moves::name(constant), moves::to_python(module.py(), constant)?)?;
        }
        Ok(())
    }
}
