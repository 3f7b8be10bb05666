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

/// A browser to test in: its variable, the programs that may be it, and Debian's packages for it.
type Browser = (&'static str, &'static [&'static str], &'static str);

const BROWSERS: [Browser; 3] = [
    ("CHROMIUM", &["chromium", "chromium-browser", "google-chrome"], "chromium fonts-liberation"),
    ("FIREFOX", &["firefox-esr", "firefox"], "firefox-esr"),
    ("WEBKIT_DRIVER", &["WebKitWebDriver"], "webkit2gtk-driver xvfb xauth"),
];

/// The variables that tell the tests where the browsers are.
pub(crate) fn browsers() -> Result<Vec<(&'static str, PathBuf)>> {
    let find = |(variable, names, _): &Browser| {
        let on_path = || names.iter().find_map(|name| which::which(name).ok());
        std::env::var_os(variable).map(PathBuf::from).or_else(on_path)
    };
    let is_complete =
        BROWSERS.iter().all(|it| find(it).is_some()) && which::which("xvfb-run").is_ok();
    if !is_complete && which::which("apt-get").is_ok() && output("id -u")? == "0" {
        run("apt-get update -qq")?;
        let packages = BROWSERS.map(|(.., packages)| packages).join(" ");
        let mut install = command(&format!("apt-get install -y -qq {packages}"))?;
        finish(install.env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    let locate = |browser @ &(variable, _, packages): &Browser| {
        let advice = || format!("install {packages}, or set {variable} to the program");
        Ok((variable, find(browser).with_context(advice)?))
    };
    BROWSERS.iter().map(locate).collect()
}
