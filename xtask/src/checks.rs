//! Every check, cheapest first. The first failure ends the run.

use anyhow::Result;

use crate::shell::{command, finish, run};
use crate::{install, site, tools};

pub(crate) fn run_all() -> Result<()> {
    tools::linters()?;
    tools::node_packages()?;
    let browsers = tools::browsers()?;

    run("cargo fmt --all --check")?;
    run("cargo fmt --manifest-path fuzz/Cargo.toml --check")?;
    run("npx biome ci --error-on-warnings .")?;
    run("cargo clippy --locked --workspace --all-targets -- -D warnings")?;
    run(
        "cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings",
    )?;
    finish(command("cargo doc --locked --no-deps --lib")?.env("RUSTDOCFLAGS", "-D warnings"))?;

    // It leaves its own program in target/debug, so it comes before the tests, which put theirs back.
    install::check()?;
    // These two also write the types that the page is checked against.
    run("cargo test --locked")?;
    site::build()?;
    run("npx tsc")?;
    run("npx tsc --project tsconfig.workers.json")?;

    for tests in [
        "node --test --test-reporter=spec tests/engines/floor.test.js tests/engines/playing.test.js",
        "npx playwright test",
    ] {
        finish(command(tests)?.envs(browsers.clone()))?;
    }
    println!("\nEvery check passed.");
    Ok(())
}
