//! Checks the claims that the tests can't: the oldest Rust, Windows and macOS.

use anyhow::Result;

use crate::shell::finish;
use crate::toolchains::{cargo_for_targets, cargo_of_version};
use crate::tools;

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub(crate) fn check() -> Result<()> {
    tools::linters()?;
    let build = ["build", "--locked", "--target-dir", "target/oldest"];
    finish(cargo_of_version(OLDEST_RUST)?.args(build))?;

    let mut cargo = cargo_for_targets(&SYSTEMS)?;
    cargo.args(["clippy", "--locked", "--target-dir", "target/systems"]);
    cargo.args(SYSTEMS.map(|system| format!("--target={system}")));
    // Nothing is linked, so SQLite's C, which takes each system's own compiler, is said to be there.
    cargo.envs([("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1"), ("SQLITE3_LIB_DIR", "nowhere")]);
    finish(cargo.args(["--", "-D", "warnings"]))?;
    println!("\nLuchi builds with Rust {OLDEST_RUST}, and passes clippy for {SYSTEMS:?}.");
    Ok(())
}
