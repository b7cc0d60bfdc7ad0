//! The `dominokit._core` module. It converts values, releases the GIL and maps errors; every
//! decision about a game is the engine's.

#![deny(unsafe_code)]

mod games;
mod players;
mod runs;
mod values;

// Each class is frozen, or locked by the Python class that holds it.
#[pyo3::pymodule(gil_used = false)]
mod _core {
    use dominokit_engine::game::Move;
    use dominokit_engine::{arena, observe, players};
    use pyo3::prelude::*;

    use crate::values::moves;
    #[pymodule_export]
    use crate::{
        games::classes::{BoardBase, Game, HistoryBase, Position, View},
        games::encoding::NativeEncoding,
        games::game::moves_text,
        games::transcript::{dealable, dealings, resolve_account, setting, tiles_received},
        games::view::restore_view,
        players::advice::{hint, hint_reason, review, review_curve, review_summary},
        players::asking::{checked_move, forced_move, native_move, player_stream},
        players::entrants::builtin_name,
        players::model::{NativeModel, feature_names, feature_rows, move_array_shapes},
        players::position::restore_position,
        players::solve::solve,
        players::table::{geometry, table_answer},
        runs::episodes::play_episode,
        runs::run_plan::{NativePlan, instructions, usable_cores},
        runs::text_rows::text_rows,
        runs::trainer::NativeTrainer,
        runs::vector::NativeVector,
        values::convert::{fresh_secret, fresh_seed, whole_number},
        values::moves::{Lay, PyMove},
        values::package::{connect, picture},
        values::rules::{NativeRules, presets},
        values::stream::Stream,
        values::tiles::{longest_run, tile_number, tile_set},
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
