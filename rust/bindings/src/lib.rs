//! The `dominokit._core` module. It converts values, releases the GIL and maps errors; every
//! decision about a game is the engine's.

#![deny(unsafe_code)]

mod columns;
mod contest;
mod convert;
mod encoding;
mod errors;
mod game;
mod getters;
mod moves;
mod patience;
mod players;
mod position;
mod rules;
mod search;
mod seating;
mod stream;
mod text_rows;
mod tiles;
mod vector;
mod view;

use dominokit_engine::Move;
use pyo3::prelude::*;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("EXPERT_REVISION", dominokit_engine::search::EXPERT_REVISION)?;
    module.add("ENCODING_VERSION", dominokit_engine::env::ENCODING_VERSION)?;
    module.add("WIN", dominokit_engine::arena::WIN)?;
    module.add_class::<contest::Contest>()?;
    module.add_class::<contest::Floor>()?;
    module.add_class::<encoding::NativeEncoding>()?;
    module.add_class::<vector::NativeVector>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<moves::Lay>()?;
    module.add_class::<moves::PyMove>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<rules::NativeRules>()?;
    module.add_class::<stream::Stream>()?;
    module.add_class::<view::View>()?;
    for constant in [Move::Draw, Move::Pass, Move::Stop, Move::Next] {
        module.add(moves::name(constant), moves::to_python(module.py(), constant)?)?;
    }
    module.add_function(wrap_pyfunction!(players::builtin_move, module)?)?;
    module.add_function(wrap_pyfunction!(players::builtin_name, module)?)?;
    module.add_function(wrap_pyfunction!(players::forced_move, module)?)?;
    module.add_function(wrap_pyfunction!(players::player_stream, module)?)?;
    module.add_function(wrap_pyfunction!(moves::moves_text, module)?)?;
    module.add_function(wrap_pyfunction!(text_rows::text_rows, module)?)?;
    module.add_function(wrap_pyfunction!(tiles::longest_run, module)?)?;
    module.add_function(wrap_pyfunction!(tiles::tile_number, module)?)?;
    module.add_function(wrap_pyfunction!(tiles::tile_set, module)?)?;
    module.add_function(wrap_pyfunction!(view::restore_view, module)?)?;
    module.add_function(wrap_pyfunction!(convert::whole_number, module)?)?;
    module.add_function(wrap_pyfunction!(convert::fresh_seed, module)?)?;
    module.add_function(wrap_pyfunction!(search::analyse, module)?)?;
    module.add_function(wrap_pyfunction!(search::solve, module)?)?;
    module.add_function(wrap_pyfunction!(encoding::rewards, module)?)?;
    Ok(())
}
