//! The project's own tasks, run as `cargo xtask TASK`.

mod checks;
mod compatibility;
mod install;
mod platforms;
mod release;
mod screens;
mod shell;
mod site;
mod smoke;
mod toolchains;
mod tools;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => checks::run_all(),
        ["site"] => site::build(),
        ["screens", ref named @ ..] => screens::draw(named),
        ["install"] => install::check(),
        ["platforms"] => platforms::check(),
        ["semver"] => compatibility::check(),
        ["release", tag] => release::build(tag),
        _ => bail!(
            "usage: cargo xtask TASK\n  \
             test         set up and run every test\n  \
             site         build the static site in target/site, and target/luchi.html\n  \
             screens      draw contact sheets of the page in target/screens\n  \
             install      check only the two ways of installing\n  \
             platforms    check the workflows, the oldest Firefox and Rust, Windows and macOS\n  \
             semver       check the public crates against the last release\n  \
             release TAG  pack this system's program in target/assets"
        ),
    }
}
