//! Writes the protocol's TypeScript types to `target/types`, where `tsc` checks the page by them.

use ts_rs::{Config, TS};

use crate::interface::protocol::{Request, Response};
use crate::library::StoredGame;

#[test]
fn types_are_exported() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/types");
    let config = Config::new().with_large_int("number").with_out_dir(folder);
    Request::export_all(&config).unwrap();
    Response::export_all(&config).unwrap();
    StoredGame::export_all(&config).unwrap();
    let view = std::fs::read_to_string(format!("{folder}/View.ts")).unwrap();
    assert!(view.contains("deal: string | null"), "deal numbers must reach JavaScript as text");
}
