use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Context, with_store};
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Export {
    file: Option<PathBuf>,
}

impl Export {
    pub(super) fn run(self, Context { words, .. }: Context) -> Result<(), Failure> {
        let text = with_store(words, async |store| luchi_session::export(store).await)
            .map_err(Failure::Store)?;
        match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) => fs::write(&path, text).map_err(|error| Failure::writing(&path, &error)),
            None => Ok(writeln!(io::stdout(), "{text}")?),
        }
    }
}
