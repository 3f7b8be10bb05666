//! The session's store in SQLite. This file has the queries for games and settings.

#[cfg(test)]
#[path = "../../crates/session/tests/common/conformance.rs"]
mod conformance;
mod file;
mod notes;
mod pages;
mod recovery;
mod summaries;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use luchi_session::{Missing, NoteChange, Recovery, Store, StoreError, StoredGame};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior};
use serde::de::IgnoredAny;

pub(crate) struct SqliteStore {
    /// `None` if the platform has no data folder for this user.
    folder: Option<PathBuf>,
    /// This process has looked the file over for damage.
    is_checked: AtomicBool,
    /// Another program has kept this one waiting in vain, and no write has got through since.
    is_locked: AtomicBool,
}

impl SqliteStore {
    pub(crate) fn in_data_folder() -> Self {
        let chosen = std::env::var_os("LUCHI_DATA_DIR").filter(|folder| !folder.is_empty());
        let platform = || directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("luchi"));
        Self::in_folder(chosen.map(PathBuf::from).or_else(platform))
    }

    fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, is_checked: false.into(), is_locked: false.into() }
    }
}

const SELECT_GAMES: &str = "SELECT id, revision, updated, body FROM games";

fn stored_game(row: &Row) -> rusqlite::Result<StoredGame> {
    let body: String = row.get(3)?;
    // SQLite can't tell that the text of a row is damaged.
    if !is_json(&body) {
        return Err(rusqlite::Error::InvalidColumnType(3, "body".into(), Type::Text));
    }
    Ok(StoredGame { id: row.get(0)?, revision: row.get(1)?, updated: row.get(2)?, body })
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn put_together(
    database: &mut Connection,
    games: &[(StoredGame, u32)],
    notes: &[NoteChange],
    settings: Option<&str>,
) -> rusqlite::Result<bool> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut put = transaction.prepare(
        "INSERT INTO games (id, revision, updated, body) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT (id) DO UPDATE SET revision = ?2, updated = ?3, body = ?4
         WHERE revision = ?5",
    )?;
    for (game, replaced) in games {
        if put.execute((&game.id, game.revision, game.updated, &game.body, replaced))? == 0 {
            return Ok(false);
        }
    }
    drop(put);
    summaries::keep(&transaction, games.iter().map(|(game, _)| (game, game.summary())))?;
    for NoteChange { name, text, replaces } in notes {
        if notes::get(&transaction, name)? != *replaces {
            return Ok(false);
        }
        notes::put(&transaction, name, text)?;
    }
    if let Some(text) = settings {
        transaction.execute("REPLACE INTO settings (id, body) VALUES (1, ?)", [text])?;
    }
    transaction.commit().map(|()| true)
}

fn settings(database: &Connection) -> rusqlite::Result<Option<String>> {
    database.query_row("SELECT body FROM settings", [], |row| row.get(0)).optional()
}

impl Store for SqliteStore {
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        let query = format!("{SELECT_GAMES} WHERE id = ?");
        self.with_database(|database| database.query_row(&query, [id], stored_game).optional())
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        let query = format!("{SELECT_GAMES} ORDER BY updated DESC, id DESC LIMIT 1");
        self.with_database(|database| database.query_row(&query, [], stored_game).optional())
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        self.with_database(|database| {
            database.prepare(SELECT_GAMES)?.query_map([], stored_game)?.collect()
        })
    }

    async fn games_after(&self, id: Option<&str>) -> Result<Vec<StoredGame>, StoreError> {
        let (comparison, id) = id.map_or((">=", ""), |id| (">", id));
        let query = format!("{SELECT_GAMES} WHERE id {comparison} ? ORDER BY id LIMIT 500");
        self.with_database(|database| {
            database.prepare(&query)?.query_map([id], stored_game)?.collect()
        })
    }

    async fn summaries(&self) -> Result<Vec<String>, StoreError> {
        self.with_database(summaries::all)
    }

    async fn keep_summaries(
        &self,
        games: &[(StoredGame, Option<String>)],
    ) -> Result<(), StoreError> {
        self.with_database(|database| {
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            summaries::keep(&transaction, games.iter().map(|(game, it)| (game, it.clone())))?;
            transaction.commit()
        })
    }

    async fn put_games(&self, games: &[(StoredGame, u32)]) -> Result<bool, StoreError> {
        self.put_together(games, &[], None).await
    }

    async fn put_together(
        &self,
        games: &[(StoredGame, u32)],
        notes: &[NoteChange],
        settings: Option<&str>,
    ) -> Result<bool, StoreError> {
        self.with_database(|database| put_together(database, games, notes, settings))
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        self.with_database(|database| settings(database))
    }

    async fn put_settings(&self, text: &str) -> Result<(), StoreError> {
        self.put_together(&[], &[], Some(text)).await.map(drop)
    }

    async fn note(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.with_database(|database| notes::get(database, name))
    }

    async fn put_note(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.with_database(|database| {
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            notes::put(&transaction, name, text).and_then(|()| transaction.commit())
        })
    }

    fn recovery(&self) -> Option<Recovery> {
        Some(recovery::news(self.folder.as_deref()?)?.recovery)
    }

    fn missing_after_recovery(&self) -> Missing {
        self.folder.as_deref().and_then(recovery::news).map(|it| it.missing).unwrap_or_default()
    }

    fn dismiss_recovery(&self) {
        self.folder.as_deref().into_iter().for_each(recovery::forget_news);
    }
}

#[test]
fn it_behaves_as_every_store_must() {
    let folder = tempfile::tempdir().unwrap();
    conformance::check(&SqliteStore::in_folder(Some(folder.path().into())));
}
