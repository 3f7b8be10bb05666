//! Each game's summary, kept beside it so that history reads no game.
//!
//! The table is a cache and no part of the format. Triggers drop a summary when any program changes
//! its game, and whatever is missing is worked out again.

use rusqlite::{Connection, Row};

use super::{SELECT_GAMES, stored_game};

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
    summaries: impl IntoIterator<Item = (&'a str, Option<impl AsRef<str>>)>,
) -> rusqlite::Result<()> {
    database.execute_batch(SCHEMA)?;
    let mut put = database.prepare("REPLACE INTO summaries (id, summary) VALUES (?, ?)")?;
    summaries.into_iter().try_for_each(|(id, summary)| {
        put.execute((id, summary.as_ref().map(AsRef::as_ref))).map(drop)
    })
}

pub(super) fn all(database: &mut Connection) -> rusqlite::Result<Vec<String>> {
    let transaction = database.transaction()?;
    let mut query = SELECT_GAMES.to_owned();
    let mut kept: Vec<Option<String>> = Vec::new();
    if transaction.table_exists(None, "summaries")? {
        let mut select = transaction.prepare("SELECT summary FROM summaries")?;
        kept = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        query += " WHERE id IN (SELECT id FROM games EXCEPT SELECT id FROM summaries)";
    }
    if kept.len() < transaction.query_one("SELECT count(*) FROM games", [], |row| row.get(0))? {
        let summarise = |row: &Row| stored_game(row).map(|game| (game.summary(), game.id));
        let missing: Vec<_> =
            transaction.prepare(&query)?.query_map([], summarise)?.collect::<Result<_, _>>()?;
        // A store that can't be written just now is only slower next time.
        if keep(&transaction, missing.iter().map(|(summary, id)| (&**id, summary.as_ref()))).is_ok()
        {
            transaction.commit().ok();
        }
        kept.extend(missing.into_iter().map(|(summary, _)| summary));
    }
    Ok(kept.into_iter().flatten().collect())
}
