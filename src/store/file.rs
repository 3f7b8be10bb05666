//! Opening the database: its schema, its version, waiting for it, and noticing damage.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{fs, io};

use luchi_session::StoreError;
use rusqlite::{Connection, ErrorCode, TransactionBehavior, ffi};

use super::SqliteStore;
use super::recovery::recover;

const FILE_NAME: &str = "luchi.sqlite";

/// How long another program's write is waited for: at first, and once that has been in vain.
const PATIENCE: Duration = Duration::from_millis(700);
const SPENT_PATIENCE: Duration = Duration::from_millis(20);

/// Some 3,000 games. In a larger file a check would be felt, so damage is found when it is met.
const MOST_CHECKED_BYTES: u64 = 16 << 20;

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
    /// was full, locked or recovered by another process is simply found again.
    pub(super) fn with_database<T>(
        &self,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let no_folder = || StoreError::Other("LUCHI_DATA_DIR is not set".into());
        let folder = self.folder.as_deref().ok_or_else(no_folder)?;
        fs::create_dir_all(folder).map_err(from_io)?;
        let path = folder.join(FILE_NAME);
        let attempt = || {
            let patience = if self.is_locked.load(Relaxed) { SPENT_PATIENCE } else { PATIENCE };
            let Some(mut database) = open(&path, patience)? else { return Ok(None) };
            if !self.is_checked.load(Relaxed) {
                check(&database, &path)?;
                self.is_checked.store(true, Relaxed);
            }
            let result = work(&mut database)?;
            self.is_locked.fetch_and(database.total_changes() == 0, Relaxed);
            Ok(Some(result))
        };
        let mut result = attempt();
        if result.as_ref().is_err_and(is_damage) {
            // Of several programs that meet the damage, the first mends it and the others wait.
            let turn = fs::File::create(folder.join("luchi.lock")).map_err(from_io)?;
            turn.lock().map_err(from_io)?;
            result = attempt();
            if result.as_ref().is_err_and(is_damage) {
                recover(&path)?;
                result = attempt();
            }
        }
        let result = result.map_err(from_sqlite);
        self.is_locked.fetch_or(matches!(result, Err(StoreError::Locked)), Relaxed);
        result?.ok_or(StoreError::Newer)
    }
}

/// `None` if the database is from a newer release.
///
/// A rollback journal stays one file, and can be read on a read-only disk. For a finished write to
/// survive a power cut, the journal's removal is synced too, and macOS must flush the drive's cache.
pub(super) fn open(path: &Path, patience: Duration) -> rusqlite::Result<Option<Connection>> {
    let mut database = Connection::open(path)?;
    database.busy_timeout(patience)?;
    database.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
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

fn check(database: &Connection, path: &Path) -> rusqlite::Result<()> {
    let is_large = fs::metadata(path).is_ok_and(|file| file.len() > MOST_CHECKED_BYTES);
    let query = "SELECT quick_check = 'ok' FROM pragma_quick_check(1)";
    if is_large || database.query_row(query, [], |row| row.get(0))? {
        return Ok(());
    }
    Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None))
}

/// The SQL is fixed, so SQLite's general error means that the tables aren't what they should be.
fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, SqlInputError, Utf8Error};
    matches!(
        error,
        SqlInputError { .. } | InvalidColumnType(..) | IntegralValueOutOfRange(..) | Utf8Error(..)
    ) || matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
    )
}

pub(super) fn from_sqlite(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => StoreError::Full,
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => StoreError::ReadOnly,
        Some(ErrorCode::DatabaseBusy) => StoreError::Locked,
        _ => StoreError::Other(error.to_string()),
    }
}

pub(super) fn from_io(error: io::Error) -> StoreError {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreError::Full,
        io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => StoreError::ReadOnly,
        _ => StoreError::Other(error.to_string()),
    }
}

#[test]
fn writes_are_synced_against_a_power_cut() {
    let folder = tempfile::tempdir().unwrap();
    let database = open(&folder.path().join(FILE_NAME), PATIENCE).unwrap().unwrap();
    let value = |name| database.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
    assert_eq!([value("synchronous"), value("fullfsync")], [3, 1]);
}
