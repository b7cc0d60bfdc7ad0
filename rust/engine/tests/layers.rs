//! Each of the crate's folders uses only those above it.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 8] =
    ["tiles", "game", "observe", "players", "transcript", "games", "arena", "env"];

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "rs") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn no_folder_uses_one_below_it() {
    for (at, layer) in LAYERS.iter().enumerate() {
        let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let paths: Vec<&str> = source.split("crate::").skip(1).collect();
        assert!(!paths.is_empty(), "{layer} has no source");
        for path in paths {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(LAYERS[..=at].contains(&used), "{layer} uses crate::{used}");
        }
    }
}
