//! What the second release wrote opens whole. Between them, its games hold every optional field.

mod common;

use std::fs;
use std::path::Path;

use common::*;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const EXPORT: &str = include_str!("../crates/session/tests/samples/export-1-puzzles.json");
const PUZZLE_LINK: &str = include_str!("../crates/session/tests/samples/puzzle-link-1.txt");

fn with_sample() -> TempDir {
    let data = tempdir().unwrap();
    fs::write(data.path().join(DATABASE), include_bytes!("samples/store-1-notes.sqlite")).unwrap();
    data
}

fn rows(data: &Path, query: &str) -> Vec<(String, Value)> {
    let database = Connection::open(data.join(DATABASE)).unwrap();
    let mut query = database.prepare(query).unwrap();
    let rows = query.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?))).unwrap();
    rows.map(Result::unwrap).map(|(key, body)| (key, body.parse().unwrap())).collect()
}

/// A later release may add fields, but must keep every one that was there.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(key, it)| assert_holds(&now[key], it))
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

fn assert_is_the_sample(data: &Path) {
    let export = printed(&feed(luchi(data, &["export"]), ""));
    assert_holds(&export.parse().unwrap(), &EXPORT.parse().unwrap());
    let classic = json!({
        "played": 9, "won": 3, "won_unaided": 3, "streak": 0, "best_streak": 1, "best_seconds": 130,
        "rays": { "games": 6, "best": 12, "mean": 23.0 / 6.0 },
        "unaided_rays": { "games": 5, "best": 10, "mean": 2.4 },
    });
    assert_holds(&statistics(data), &json!([classic, { "rules": "strict refill", "played": 1 }]));
}

#[test]
fn a_store_with_notes_exports_and_counts_as_it_did() {
    assert_is_the_sample(with_sample().path());
}

#[test]
fn an_export_with_puzzles_comes_out_as_it_went_in() {
    let data = tempdir().unwrap();
    let news = printed(&feed(luchi(data.path(), &["import", "-", "--settings"]), EXPORT));
    assert_eq!(news, "Games imported: 12. Puzzles: 4.\n");
    assert_is_the_sample(data.path());
}

#[test]
fn every_game_keeps_every_field_when_it_is_written_again() {
    let data = with_sample();
    let games = || rows(data.path(), "SELECT id, body FROM games ORDER BY id");
    let (before, server) = (games(), Server::start(data.path()));
    let text = json!(before).to_string();
    let optional = "stamp began day setbacks ancestry won_line better_line restarted displaced \
        restarted_from follows_verdict lesson_step plan";
    assert!(optional.split(' ').all(|field| text.contains(&format!("\"{field}\":"))));
    for (id, _) in &before {
        let tab = Tab::open_at(&server, Some(id));
        assert_eq!((tab.text("game"), tab.text("warning")), (&**id, ""));
    }
    assert_holds(&json!(games()), &json!(before));
}

#[test]
fn the_last_puzzle_is_as_it_was_left_and_its_link_opens_it() {
    let data = with_sample();
    let notes = || json!(rows(data.path(), "SELECT name, body FROM notes ORDER BY name LIMIT 2"));
    let (before, server) = (notes(), Server::start(data.path()));
    let mut tab = Tab::open(&server);
    assert_eq!(tab.act(json!({ "puzzle": "last" })).text("title"), "Puzzle 1, level 3, classic");
    assert_eq!(tab.text("record"), before[0][1]["content"]["timeline"]["record"]);
    assert_eq!(tab.text("puzzle_link"), PUZZLE_LINK.trim());
    assert_holds(&notes(), &before);

    let opened = printed(&run(&["play", PUZZLE_LINK.trim()], ""));
    assert!(opened.contains("Target: 4."), "{opened}");
}
