//! Opening the database: its schema, its version, and what to do when it is damaged.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use luchi_session::StoreError;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::SqliteStore;

const FILE_NAME: &str = "luchi.sqlite";

/// Each entry brings the schema from its index to the next version. Released ones never change.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_updated ON games (updated);
    CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), body TEXT NOT NULL) STRICT;
"];

impl SqliteStore {
    /// Runs `work` on a fresh connection. Opening one is cheap, and it means that a store which
    /// was full, locked or set aside by another process is simply found again.
    pub(super) fn with_database<T>(
        &self,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let no_folder = || StoreError::Other("LUCHI_DATA_DIR is not set".into());
        let folder = self.folder.as_deref().ok_or_else(no_folder)?;
        fs::create_dir_all(folder).map_err(from_io)?;
        let path = folder.join(FILE_NAME);
        let attempt = || open(&path)?.as_mut().map(&work).transpose();
        let result = match attempt() {
            Err(error) if is_damage(&error) => {
                let moved = set_aside(&path).map_err(from_io)?;
                if let Ok(mut untold) = self.set_aside.lock() {
                    *untold = Some(moved);
                }
                attempt()
            }
            other => other,
        };
        result.map_err(from_sqlite)?.ok_or(StoreError::Newer)
    }
}

/// `None` if the database is from a newer release.
///
/// SQLite's defaults are kept on purpose: a rollback journal with full syncs survives a power cut,
/// stays one file, and can be read on a read-only disk.
fn open(path: &Path) -> rusqlite::Result<Option<Connection>> {
    let mut database = Connection::open(path)?;
    database.busy_timeout(Duration::from_secs(5))?;
    if version(&database)? < MIGRATIONS.len() {
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another process may have migrated while this one waited for the lock.
        for (from, migration) in MIGRATIONS.iter().enumerate().skip(version(&transaction)?) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", from + 1)?;
        }
        transaction.commit()?;
    }
    Ok((version(&database)? == MIGRATIONS.len()).then_some(database))
}

fn version(database: &Connection) -> rusqlite::Result<usize> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// The SQL is fixed, so SQLite's general error means that the tables aren't what they should be.
fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, SqlInputError};
    matches!(error, SqlInputError { .. } | InvalidColumnType(..) | IntegralValueOutOfRange(..))
        || matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
        )
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|n| path.with_file_name(format!("luchi-damaged-{n}.sqlite")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    // A journal left behind would be rolled back into the new database.
    let journal = |database: &Path| database.with_extension("sqlite-journal");
    if journal(path).exists() {
        fs::rename(journal(path), journal(&free))?;
    }
    fs::rename(path, &free).map(|()| free)
}

fn from_sqlite(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => StoreError::Full,
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => StoreError::ReadOnly,
        _ => StoreError::Other(error.to_string()),
    }
}

fn from_io(error: io::Error) -> StoreError {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreError::Full,
        io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => StoreError::ReadOnly,
        _ => StoreError::Other(error.to_string()),
    }
}
