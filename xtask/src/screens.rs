//! Contact sheets of the page, for judging its look.

use anyhow::Result;

use crate::shell::{command, finish, run};
use crate::tools;

pub(crate) fn draw(screens: &[&str]) -> Result<()> {
    tools::node_packages()?;
    run("cargo build --locked")?;
    finish(command("node xtask/screens/draw.js")?.args(screens).envs(tools::browsers()?))
}
