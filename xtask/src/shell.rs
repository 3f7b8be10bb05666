//! Running other programs, and finding the project's files.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// A command from words without spaces in them. The lookup finds Windows's `npm.cmd` too.
pub(crate) fn command(line: &str) -> Result<Command> {
    let mut words = line.split(' ');
    let name = words.next().unwrap_or_default();
    let program = which::which(name).with_context(|| format!("`{name}` is needed; install it"))?;
    let mut command = Command::new(program);
    command.args(words);
    Ok(command)
}

pub(crate) fn run(line: &str) -> Result<()> {
    finish(&mut command(line)?)
}

pub(crate) fn finish(command: &mut Command) -> Result<()> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    println!("\n$ {line}");
    let status = command.status().with_context(|| format!("can't start {line}"))?;
    ensure!(status.success(), "{line} failed");
    Ok(())
}

pub(crate) fn output(line: &str) -> Result<String> {
    let output = command(line)?.output()?;
    ensure!(output.status.success(), "{line} failed");
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

pub(crate) fn empty_folder(folder: &str) -> Result<()> {
    if Path::new(folder).exists() {
        std::fs::remove_dir_all(folder)?;
    }
    Ok(std::fs::create_dir_all(folder)?)
}

/// Every file under `folder`, by its path from there with `/` between the parts.
pub(crate) fn read_tree(folder: &str) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, std::fs::read(&path)?);
        }
    }
    Ok(files)
}
