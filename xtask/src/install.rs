//! Checks that both ways of installing give one program that serves the whole game by itself.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use crate::release::{LICENCES, VERSION};
use crate::shell::{command, finish, root, run};
use crate::smoke::serves_the_game;

pub(crate) const LIBRARIES: [&str; 3] = ["luchi-rules", "luchi-session", "luchi-solver"];

pub(crate) fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    for (name, install) in [("git", from_git as fn(&Path) -> _), ("packages", from_packages)] {
        let folder = scratch.path().join(name);
        let sources = folder.join("sources");
        fs::create_dir_all(&sources)?;
        let mut cargo = install(&sources)?;
        // A debug build shares its dependencies with the tests, but must be told to embed the page.
        cargo.args(["--locked", "--debug", "--features", "rust-embed/debug-embed"]);
        cargo.arg("--root").arg(&folder).arg("--target-dir").arg(root().join("target"));
        finish(cargo.current_dir(&sources))?;
        fs::remove_dir_all(&sources)?;
        serves_the_game(&folder.join("bin/luchi"))
            .with_context(|| format!("installed from {name}"))?;
        println!("Installed from {name}, luchi serves the whole game.");
    }
    Ok(())
}

/// Installs the last commit, since that is what git has.
fn from_git(_: &Path) -> Result<Command> {
    let path = root().to_string_lossy().replace('\\', "/");
    let mut cargo = command("cargo install luchi --git")?;
    cargo.arg(format!("file:///{}", path.trim_start_matches('/')));
    Ok(cargo)
}

fn from_packages(sources: &Path) -> Result<Command> {
    run("cargo package --locked --workspace --no-verify --allow-dirty --target-dir target")?;
    for name in LIBRARIES.into_iter().chain(["luchi"]) {
        let package = File::open(format!("target/package/{name}-{VERSION}.crate"))?;
        let mut archive = tar::Archive::new(GzDecoder::new(package));
        archive.set_preserve_mtime(false);
        archive.unpack(sources)?;
        for licence in LICENCES {
            let packed = fs::read(sources.join(format!("{name}-{VERSION}/{licence}"))).ok();
            ensure!(packed == Some(fs::read(licence)?), "the package {name} lacks {licence}");
        }
    }
    let mut cargo = command(&format!("cargo install --path luchi-{VERSION}"))?;
    for name in LIBRARIES {
        let path = sources.join(format!("{name}-{VERSION}"));
        cargo.arg("--config").arg(format!("patch.crates-io.{name}.path={path:?}"));
    }
    Ok(cargo)
}
