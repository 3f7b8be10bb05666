//! Named texts, kept apart from the games.
//!
//! The table is made by the first write, so a file stays one that the first release can open. It has
//! no index, whose entries a recovery would take for those of lost games.

use rusqlite::{Connection, OptionalExtension};

const SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS notes (name TEXT NOT NULL, body TEXT NOT NULL) STRICT";

pub(super) fn get(database: &Connection, name: &str) -> rusqlite::Result<Option<String>> {
    if !database.table_exists(None, "notes")? {
        return Ok(None);
    }
    database.query_row("SELECT body FROM notes WHERE name = ?", [name], |row| row.get(0)).optional()
}

/// Call inside a transaction.
pub(super) fn put(database: &Connection, name: &str, text: &str) -> rusqlite::Result<()> {
    database.execute(SCHEMA, [])?;
    if database.execute("UPDATE notes SET body = ?2 WHERE name = ?1", [name, text])? == 0 {
        database.execute("INSERT INTO notes (name, body) VALUES (?1, ?2)", [name, text])?;
    }
    Ok(())
}
