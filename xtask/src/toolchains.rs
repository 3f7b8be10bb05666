//! Other Rust toolchains and targets: from rustup or, where that can't fetch them, from conda-forge.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{command, finish, output, root, run};

/// Stands in for the installed Rust.
const CONDA_RUST: &str = "1.96.0";

pub(crate) fn cargo_for_targets(targets: &[&str]) -> Result<Command> {
    let is_installed = |target: &&str| {
        let libraries = output(&format!("rustc --print target-libdir --target {target}"));
        libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
    };
    let add = || run(&format!("rustup target add {}", targets.join(" ")));
    if targets.iter().all(is_installed) || add().is_ok() {
        return command("cargo");
    }
    from_conda(CONDA_RUST, targets)
}

pub(crate) fn cargo_of_version(version: &str) -> Result<Command> {
    match run(&format!("rustup toolchain install {version} --profile minimal --no-self-update")) {
        Ok(()) => command(&format!("rustup run {version} cargo")),
        Err(_) => from_conda(version, &[]),
    }
}

fn from_conda(version: &str, targets: &[&str]) -> Result<Command> {
    let prefix = root().join("target/toolchains").join([&[version], targets].concat().join("_"));
    let programs = prefix.join("bin");
    if !programs.join("cargo").exists() {
        let mut create = command(&format!("micromamba create -y -q -c conda-forge rust={version}"))
            .context("neither rustup nor micromamba can fetch the toolchain")?;
        create.args(targets.iter().map(|target| format!("rust-std-{target}={version}")));
        finish(create.arg("-p").arg(&prefix))?;
    }
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = [programs.clone()].into_iter().chain(std::env::split_paths(&inherited));
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env("PATH", std::env::join_paths(path)?).env("RUSTC", programs.join("rustc"));
    Ok(cargo)
}
