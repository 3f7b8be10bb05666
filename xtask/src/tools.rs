//! Sets up what the checks need beyond Rust and Node.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{command, finish, output, root, run};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

/// The conda-forge toolchain that stands in where rustup can't fetch the target.
const CONDA_RUST: &str = "1.96.0";

pub(crate) fn linters() -> Result<()> {
    if output("cargo fmt --version").and(output("cargo clippy --version")).is_err() {
        run("rustup component add rustfmt clippy")?;
    }
    Ok(())
}

/// A `cargo` that can build for WebAssembly.
pub(crate) fn wasm_cargo() -> Result<Command> {
    let libraries = output(&format!("rustc --print target-libdir --target {WASM}"))?;
    if Path::new(&libraries).is_dir() || run(&format!("rustup target add {WASM}")).is_ok() {
        return command("cargo");
    }
    let prefix = root().join("target/wasm-toolchain");
    let programs = prefix.join("bin");
    if !programs.join("cargo").exists() {
        let packages = format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}");
        let mut create = command(&format!("micromamba create -y -q -c conda-forge {packages}"))
            .with_context(|| format!("neither rustup nor micromamba can add the {WASM} target"))?;
        finish(create.arg("-p").arg(&prefix))?;
    }
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = [programs.clone()].into_iter().chain(std::env::split_paths(&inherited));
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env("PATH", std::env::join_paths(path)?).env("RUSTC", programs.join("rustc"));
    Ok(cargo)
}

/// The Chromium to test in; `None` means Playwright's own.
pub(crate) fn chromium() -> Result<Option<PathBuf>> {
    let installed = || {
        let on_path = ["chromium", "chromium-browser", "google-chrome"].map(which::which);
        std::env::var_os("CHROMIUM").map(PathBuf::from).or(on_path.into_iter().flatten().next())
    };
    if installed().is_none() {
        if which::which("apt-get").is_ok() && output("id -u")? == "0" {
            run("apt-get update -qq")?;
            let mut install = command("apt-get install -y -qq chromium fonts-liberation")?;
            finish(install.env("DEBIAN_FRONTEND", "noninteractive"))?;
        } else {
            run("npx playwright install chromium")?;
        }
    }
    Ok(installed())
}
