//! Sets up what the checks need beyond Rust and Node.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{command, finish, output, run};

pub(crate) fn linters() -> Result<()> {
    if output("cargo fmt --version").and(output("cargo clippy --version")).is_err() {
        run("rustup component add rustfmt clippy")?;
    }
    Ok(())
}

/// Installs them unless npm's own note of the last time is newer than the lock file.
pub(crate) fn node_packages() -> Result<()> {
    let changed = |path| Path::new(path).metadata().and_then(|it| it.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        run("npm ci --no-audit --no-fund")?;
    }
    Ok(())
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
    if !is_complete {
        debian_packages(&BROWSERS.map(|(.., packages)| packages).join(" "))?;
    }
    let locate = |browser @ &(variable, _, packages): &Browser| {
        let advice = || format!("install {packages}, or set {variable} to the program");
        Ok((variable, find(browser).with_context(advice)?))
    };
    BROWSERS.iter().map(locate).collect()
}

/// Installs them if this is root on Debian. Anywhere else they are the user's to provide.
pub(crate) fn debian_packages(packages: &str) -> Result<()> {
    if which::which("apt-get").is_err() || output("id -u")? != "0" {
        return Ok(());
    }
    run("apt-get update -qq")?;
    let mut install = command(&format!("apt-get install -y -qq {packages}"))?;
    finish(install.env("DEBIAN_FRONTEND", "noninteractive"))
}
