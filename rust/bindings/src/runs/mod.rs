//! Many games at once: runs, environments and the trainer.

pub mod columns;
pub mod episodes;
mod origin;
pub mod run_plan;
pub mod text_rows;
pub mod trainer;
pub mod vector;
