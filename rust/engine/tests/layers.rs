//! In the engine and in the bindings, each folder uses only those above it.

use std::fs;
use std::path::{Path, PathBuf};

const ENGINE: [&str; 11] = [
    "tiles",
    "game",
    "network",
    "observe",
    "players",
    "advice",
    "transcript",
    "games",
    "arena",
    "env",
    "train",
];
const BINDINGS: [&str; 4] = ["values", "games", "players", "runs"];

fn source_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src")
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The names that follow `prefix` in a file's paths.
fn used_by(file: &Path, prefix: &str) -> Vec<String> {
    let (source, is_of_a_name) =
        (fs::read_to_string(file).unwrap(), |c| c == '_' || char::is_alphanumeric(c));
    let names = source.split(prefix).skip(1).flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![path],
    });
    names.map(|name| name.trim().chars().take_while(|c| is_of_a_name(*c)).collect()).collect()
}

#[test]
fn no_folder_uses_one_below_it() {
    for (name, layers) in [("engine", &ENGINE[..]), ("bindings", &BINDINGS[..])] {
        for (at, layer) in layers.iter().enumerate() {
            for file in files_under(&source_of(name).join(layer)) {
                for used in used_by(&file, "crate::") {
                    assert!(layers[..=at].contains(&&*used), "{file:?} uses crate::{used}");
                }
            }
        }
    }
}

#[test]
fn the_bindings_files_have_no_circle() {
    for layer in BINDINGS {
        let mut left = files_under(&source_of("bindings").join(layer));
        while !left.is_empty() {
            let is_left =
                |name: &String| left.iter().any(|file| file.ends_with(format!("{name}.rs")));
            let prefix = format!("crate::{layer}::");
            let free = left.iter().position(|file| !used_by(file, &prefix).iter().any(is_left));
            left.remove(free.unwrap_or_else(|| panic!("a circle among {left:?}")));
        }
    }
}
