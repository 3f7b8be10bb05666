use std::path::PathBuf;

use clap::Args;
use luchi_session::MAX_IMPORT_BYTES;

use super::{Context, print_line, with_store};
use crate::failure::Failure;
use crate::input::read_text;

#[derive(Args)]
pub(crate) struct Import {
    file: PathBuf,

    #[arg(long)]
    settings: bool,
}

impl Import {
    pub(super) fn run(self, Context { words, .. }: Context) -> Result<(), Failure> {
        let too_large = || Failure::Refused(words.say("import-too-large"));
        let text = read_text(&self.file, MAX_IMPORT_BYTES)?.ok_or_else(too_large)?;
        let import =
            async |store: &_| luchi_session::import(store, text, self.settings, words).await;
        print_line(with_store(words, import).map_err(Failure::Refused)?)
    }
}
