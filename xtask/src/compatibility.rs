//! Checks that a program written against the last release still compiles.

use anyhow::Result;

use crate::install::LIBRARIES;
use crate::shell::{finish, root, run};

const LAST_RELEASE: &str = "11b6e50";

/// It reads rustdoc's JSON, so a much newer Rust needs a newer one.
const CHECKER: &str = "cargo-semver-checks@0.47.0";

pub(crate) fn check() -> Result<()> {
    run(&format!("cargo install --locked --debug --root target/tools {CHECKER}"))?;
    let checker = root().join("target/tools/bin/cargo-semver-checks");
    let mut checker = std::process::Command::new(checker);
    // The version number doesn't change between releases, so the kind of release is named.
    checker.args(["semver-checks", "--release-type", "minor", "--baseline-rev", LAST_RELEASE]);
    finish(checker.args(LIBRARIES.map(|name| format!("--package={name}"))))
}
