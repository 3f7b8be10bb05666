//! Each layer of the source uses only those below it.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

/// From the top, each with the words that it must never use, though they lie below it.
const LAYERS: [(&str, &[&str]); 8] = [
    ("protocol", &[]),
    ("session", &[]),
    ("view", &["Store"]),
    ("action", &["Store"]),
    ("library", &["adviser"]),
    ("activity", &[]),
    ("adviser", &[]),
    ("values", &[]),
];

/// What is wrong with a file at this path under `src`.
fn faults(path: &Path, source: &str) -> Vec<String> {
    let name = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
    let layer = LAYERS.iter().position(|it| it.0 == name).expect("a layer");
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    let code = Regex::new("//.*").unwrap().replace_all(source, "");
    let found = |pattern: &str| -> Vec<String> {
        Regex::new(pattern).unwrap().captures_iter(&code).map(|it| it[1].into()).collect()
    };
    // The root's re-exports and a climb by `super` would hide the layer that is meant.
    let mut faults = found(r"\bcrate::(\w+|\{)");
    faults.retain(|used| LAYERS[layer..].iter().all(|it| it.0 != used));
    faults.extend(found(&format!(r"((?:super::){{{depth}}})")));
    faults.extend(LAYERS[layer].1.iter().flat_map(|word| found(&format!(r"\b({word})\b[^(]"))));
    faults
}

#[test]
fn no_import_goes_against_the_order() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let sources: Vec<_> = paths.filter(|it| it.extension().is_some_and(|it| it == "rs")).collect();
    assert!(sources.len() > LAYERS.len());
    for path in sources.iter().filter(|path| !path.ends_with("lib.rs")) {
        let source = fs::read_to_string(path).unwrap();
        let faults = faults(path.strip_prefix(&root).unwrap(), &source);
        assert!(faults.is_empty(), "{} uses {faults:?}", path.display());
    }
}

#[test]
fn each_way_round_the_order_is_caught() {
    for (path, source) in [
        ("activity/game.rs", "use crate::action::Action;"),
        ("adviser/mod.rs", "use crate::{activity::Game};"),
        ("values/day.rs", "fn f(_: crate::View) {}"),
        ("library/mod.rs", "use super::view;"),
        ("library/game/mod.rs", "use super::super::view;"),
        ("library/saving.rs", "use crate::adviser::Advice;"),
        ("view/history.rs", "use crate::library::{Games, Store};"),
    ] {
        assert_eq!(faults(Path::new(path), source).len(), 1, "{source}");
    }
}
