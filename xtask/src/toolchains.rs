//! Other Rust toolchains and targets, from rustup, and what that can't fetch, from conda-forge.

use std::path::{Path, PathBuf};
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

/// Installs `packages` under target/toolchains, once. Returns the folder of their programs.
pub(crate) fn conda_programs(packages: &[String]) -> Result<PathBuf> {
    let prefix = root().join("target/toolchains").join(packages.join("_").replace('=', "-"));
    if !prefix.join("bin").exists() {
        let mut create = command("micromamba create -y -q -c conda-forge")
            .with_context(|| format!("nothing here can fetch {packages:?}"))?;
        finish(create.args(packages).arg("-p").arg(&prefix))?;
    }
    Ok(prefix.join("bin"))
}

fn from_conda(version: &str, targets: &[&str]) -> Result<Command> {
    let libraries = targets.iter().map(|target| format!("rust-std-{target}={version}"));
    let packages: Vec<_> = [format!("rust={version}")].into_iter().chain(libraries).collect();
    let programs = conda_programs(&packages)?;
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = [programs.clone()].into_iter().chain(std::env::split_paths(&inherited));
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env("PATH", std::env::join_paths(path)?).env("RUSTC", programs.join("rustc"));
    Ok(cargo)
}
