//! The project's own tasks: `cargo xtask test`, `cargo xtask site` and `cargo xtask install`.

mod checks;
mod install;
mod shell;
mod site;
mod tools;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [task] if task == "test" => checks::run_all(),
        [task] if task == "site" => site::build(),
        [task] if task == "install" => install::check(),
        _ => bail!(
            "usage: cargo xtask TASK\n  \
             test     set up and run every check\n  \
             site     build the static site in target/site\n  \
             install  check only the two ways of installing"
        ),
    }
}
