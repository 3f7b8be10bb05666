use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use luchi_session::{Backup, MAX_IMPORT_BYTES};

use super::{Context, warn, with_store};
use crate::failure::Failure;
use crate::input::read_text;
use crate::output;

#[derive(Args)]
pub(crate) struct Export {
    file: Option<PathBuf>,
}

impl Export {
    pub(super) fn run(self, Context { words, .. }: Context) -> Result<(), Failure> {
        let backup =
            with_store(words, async |store| Backup::of(store).await).map_err(Failure::Store)?;
        match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) if backup.games == 0 && holds_games(&path) => {
                return Err(Failure::Refused(words.say("export-would-empty")));
            }
            Some(path) => output::replace(&path, &backup.text)?,
            None => writeln!(io::stdout(), "{}", backup.text)?,
        }
        warn(words.left_out(backup.missing));
        Ok(())
    }
}

/// Every game has a timeline, so this finds one even in an export that is cut short.
fn holds_games(path: &Path) -> bool {
    let text = path.is_file().then(|| read_text(path, MAX_IMPORT_BYTES));
    text.is_some_and(|it| it.is_ok_and(|text| text.is_none_or(|it| it.contains("\"timeline\""))))
}
