//! The session's store in SQLite. This file has the queries; `file` opens and guards the database.

mod file;

use std::path::PathBuf;
use std::sync::Mutex;

use luchi_session::{Store, StoreError, StoredGame};
use rusqlite::{OptionalExtension, Row, TransactionBehavior};

pub(crate) struct SqliteStore {
    /// `None` if the platform has no data folder for this user.
    folder: Option<PathBuf>,
    set_aside: Mutex<Option<PathBuf>>,
}

impl SqliteStore {
    pub(crate) fn in_data_folder() -> Self {
        let chosen = std::env::var_os("LUCHI_DATA_DIR").filter(|folder| !folder.is_empty());
        let platform = || directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("luchi"));
        Self { folder: chosen.map(PathBuf::from).or_else(platform), set_aside: Mutex::new(None) }
    }
}

const SELECT_GAMES: &str = "SELECT id, revision, updated, body FROM games";

fn stored_game(row: &Row) -> rusqlite::Result<StoredGame> {
    // A body that isn't text is one unreadable game, not an unreadable store.
    let body = row.get(3).unwrap_or_default();
    Ok(StoredGame { id: row.get(0)?, revision: row.get(1)?, updated: row.get(2)?, body })
}

impl Store for SqliteStore {
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        let query = format!("{SELECT_GAMES} WHERE id = ?");
        self.with_database(|database| database.query_row(&query, [id], stored_game).optional())
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        let query = format!("{SELECT_GAMES} ORDER BY updated DESC, rowid DESC LIMIT 1");
        self.with_database(|database| database.query_row(&query, [], stored_game).optional())
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        self.with_database(|database| {
            database.prepare(SELECT_GAMES)?.query_map([], stored_game)?.collect()
        })
    }

    async fn put_games(&self, games: &[(StoredGame, u32)]) -> Result<bool, StoreError> {
        self.with_database(|database| {
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut put = transaction.prepare(
                "INSERT INTO games (id, revision, updated, body) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (id) DO UPDATE SET revision = ?2, updated = ?3, body = ?4
                 WHERE revision = ?5",
            )?;
            for (game, replaced) in games {
                if put.execute((&game.id, game.revision, game.updated, &game.body, replaced))? == 0
                {
                    return Ok(false);
                }
            }
            drop(put);
            transaction.commit().map(|()| true)
        })
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        self.with_database(|database| {
            database.query_row("SELECT body FROM settings", [], |row| row.get(0)).optional()
        })
    }

    async fn put_settings(&self, text: &str) -> Result<(), StoreError> {
        self.with_database(|database| {
            database.execute("REPLACE INTO settings (id, body) VALUES (1, ?)", [text]).map(drop)
        })
    }

    fn take_set_aside(&self) -> Option<String> {
        Some(self.set_aside.lock().ok()?.take()?.display().to_string())
    }
}
