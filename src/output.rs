//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::failure::Failure;

pub(crate) fn replace(path: &Path, text: &str) -> Result<(), Failure> {
    let write = || match fs::metadata(path) {
        // A pipe or a device can only be written to.
        Ok(old) if !old.is_file() => fs::write(path, text),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(old) => {
            // A symbolic link must stay one.
            let path = fs::canonicalize(path)?;
            let draft = draft_beside(&path, text)?;
            draft.as_file().set_permissions(old.permissions())?;
            Ok(draft.persist(path).map(drop)?)
        }
        Err(_) => Ok(draft_beside(path, text)?.persist(path).map(drop)?),
    };
    write().map_err(|error| Failure::writing(path, &error))
}

/// Never overwrites.
pub(crate) fn create(path: &Path, text: &str) -> Result<(), Failure> {
    let write = || Ok(draft_beside(path, text)?.persist_noclobber(path).map(drop)?);
    write().map_err(|error: io::Error| Failure::writing(path, &error))
}

fn draft_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    // Made as any other file is, where the default would be for its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all().map(|()| draft)
}
