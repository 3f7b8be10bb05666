use std::path::PathBuf;

use clap::Args;
use luchi_session::MAX_IMPORT_BYTES;

use super::{Context, print_line, with_store};
use crate::failure::Failure;
use crate::input::read_at_most;

#[derive(Args)]
pub(crate) struct Import {
    file: PathBuf,

    #[arg(long)]
    settings: bool,
}

impl Import {
    pub(super) fn run(self, Context { words, .. }: Context) -> Result<(), Failure> {
        let too_large = || Failure::Refused(words.say("import-too-large"));
        let bytes = read_at_most(&self.file, MAX_IMPORT_BYTES)?.ok_or_else(too_large)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        drop(bytes);
        let import =
            async |store: &_| luchi_session::import(store, text, self.settings, words).await;
        print_line(with_store(words, import).map_err(Failure::Refused)?)
    }
}
