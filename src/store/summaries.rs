//! Each game's summary, kept beside it so that history reads no game.
//!
//! The table is a cache and no part of the format. Triggers drop a summary when any program changes
//! its game, and the session makes whatever is missing.

use luchi_session::StoredGame;
use rusqlite::Connection;

const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS summaries (id TEXT PRIMARY KEY, summary TEXT) STRICT, WITHOUT ROWID;
    CREATE TRIGGER IF NOT EXISTS game_added AFTER INSERT ON games
        BEGIN DELETE FROM summaries WHERE id = new.id; END;
    CREATE TRIGGER IF NOT EXISTS game_changed AFTER UPDATE ON games
        BEGIN DELETE FROM summaries WHERE id = old.id; END;
    CREATE TRIGGER IF NOT EXISTS game_removed AFTER DELETE ON games
        BEGIN DELETE FROM summaries WHERE id = old.id; END;
";

pub(super) fn keep<'a>(
    database: &Connection,
    mut summaries: impl Iterator<Item = (&'a StoredGame, Option<String>)>,
) -> rusqlite::Result<()> {
    database.execute_batch(SCHEMA)?;
    let mut put = database.prepare(
        "REPLACE INTO summaries SELECT id, ?3 FROM games WHERE id = ?1 AND revision = ?2",
    )?;
    summaries.try_for_each(|(game, it)| put.execute((&game.id, game.revision, it)).map(drop))
}

pub(super) fn all(database: &mut Connection) -> rusqlite::Result<Vec<String>> {
    let transaction = database.transaction()?;
    let mut kept: Vec<Option<String>> = Vec::new();
    if transaction.table_exists(None, "summaries")? {
        let mut select = transaction.prepare("SELECT summary FROM summaries")?;
        kept = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    }
    if kept.len() < transaction.query_one("SELECT count(*) FROM games", [], |row| row.get(0))? {
        kept.push(Some(String::new()));
    }
    Ok(kept.into_iter().flatten().collect())
}
