use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: Command) -> Result<(), Failure> {
        // The generator panics if it can't write, so it never gets a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "luchi", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
