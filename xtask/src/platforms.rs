//! Checks the claims that the tests can't: the workflows, the oldest Firefox and Rust, Windows and macOS.

use std::process::Command;

use anyhow::Result;

use crate::shell::{command, finish};
use crate::toolchains::{cargo_for_targets, cargo_of_version, conda_programs};
use crate::{site, tools};

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const OLDEST_FIREFOX: &str = "firefox=115";
const SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub(crate) fn check() -> Result<()> {
    let programs =
        conda_programs(&[OLDEST_FIREFOX, "geckodriver", "actionlint"].map(String::from))?;
    finish(&mut Command::new(programs.join("actionlint")))?;

    site::build()?;
    // They bring all but one of the system libraries that this Firefox needs.
    tools::browsers()?;
    tools::debian_packages("libdbus-glib-1-2")?;
    let mut game = command("node --test --test-reporter=spec tests/engines/oldest.js")?;
    finish(game.env("OLDEST_PROGRAMS", &programs))?;

    tools::linters()?;
    let build = ["build", "--locked", "--target-dir", "target/oldest"];
    finish(cargo_of_version(OLDEST_RUST)?.args(build))?;

    let mut cargo = cargo_for_targets(&SYSTEMS)?;
    cargo.args(["clippy", "--locked", "--target-dir", "target/systems"]);
    cargo.args(SYSTEMS.map(|system| format!("--target={system}")));
    // Nothing is linked, so SQLite's C, which takes each system's own compiler, is said to be there.
    cargo.envs([("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1"), ("SQLITE3_LIB_DIR", "nowhere")]);
    finish(cargo.args(["--", "-D", "warnings"]))?;
    println!(
        "\nLuchi plays in {OLDEST_FIREFOX}, builds with Rust {OLDEST_RUST}, and passes clippy for {SYSTEMS:?}."
    );
    Ok(())
}
