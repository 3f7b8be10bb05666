//! Makes what a release offers for this system, in `target/assets`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::shell::{command, empty_folder, finish};
use crate::smoke::serves_the_game;
use crate::toolchains::cargo_for_targets;

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
pub(crate) const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

const FOLDER: &str = "target/assets";
const OLDEST_MACOS: &str = "11.0";

pub(crate) fn build(tag: &str) -> Result<()> {
    ensure!(tag == format!("v{VERSION}"), "the tag is {tag}, but the version is {VERSION}");
    let program = fs::canonicalize(compile()?)?;
    serves_the_game(&program)?;

    empty_folder(FOLDER)?;
    let name = format!("{FOLDER}/luchi-{OS}-{ARCH}");
    if cfg!(windows) {
        fs::copy(program, format!("{name}.exe"))?;
    } else {
        archive(&program, &format!("{name}.tar.gz"))?;
    }
    println!("{name} is ready.");
    Ok(())
}

/// Returns the program's path. For Linux it is static, so it needs no particular glibc.
fn compile() -> Result<String> {
    let build = ["build", "--locked", "--profile", "dist"];
    if cfg!(target_os = "linux") {
        let musl = format!("{ARCH}-unknown-linux-musl");
        finish(cargo_for_targets(&[&musl])?.args(build).args(["--target", &musl]))?;
        return Ok(format!("target/{musl}/dist/luchi"));
    }
    finish(command("cargo")?.args(build).env("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS))?;
    Ok(format!("target/dist/luchi{EXE_SUFFIX}"))
}

/// A bare download would lose its permission to run.
fn archive(program: &Path, name: &str) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(name)?, Compression::best()));
    archive.append_path_with_name(program, "luchi")?;
    LICENCES.into_iter().try_for_each(|licence| archive.append_path(licence))?;
    archive.into_inner()?.finish()?;
    Ok(())
}
