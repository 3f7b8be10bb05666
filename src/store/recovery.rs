//! Carrying every readable game out of a damaged file into a new one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use luchi_session::{Missing, NoteChange, Recovery, StoreError, StoredGame};
use rusqlite::{Connection, OpenFlags};
use serde::{Deserialize, Serialize};

use super::file::{from_io, from_sqlite, open};
use super::pages::{self, Row, Value};
use super::{is_json, notes, put_together, settings};

/// It stays until the player has dismissed its news, whichever program they next open.
const NEWS_FILE: &str = "luchi-recovery.json";

#[derive(Serialize, Deserialize)]
pub(super) struct News {
    #[serde(flatten)]
    pub(super) recovery: Recovery,
    #[serde(default)]
    pub(super) missing: Missing,
}

#[derive(Default)]
struct Salvage {
    games: BTreeMap<String, StoredGame>,
    settings: Option<String>,
    notes: BTreeMap<String, String>,
    /// The numbers of the rows that the table or its indexes tell of, and of those that were read.
    known: BTreeSet<i64>,
    read: BTreeSet<i64>,
}

/// The damaged file stays in its place until the new one is whole, so a failure loses nothing.
pub(super) fn recover(path: &Path) -> Result<(), StoreError> {
    let damaged = fs::read(path).map_err(from_io)?;
    let mut salvage = Salvage::default();
    pages::rows(&damaged).for_each(|row| salvage.take(row));
    let saved = salvage.games.values().filter_map(StoredGame::summary).count();
    let lost = salvage.known.difference(&salvage.read).count();
    let missing = salvage.missing_from(path);

    let fresh = path.with_file_name("luchi-recovering.sqlite");
    for leftover in [journal_of(&fresh), fresh.clone()] {
        fs::remove_file(leftover).ok();
    }
    salvage.write(&fresh).map_err(from_sqlite)?;
    let replace = || {
        let kept = keep_damaged(path, &damaged)?;
        let recovery = Recovery { path: kept.display().to_string(), saved, lost };
        let news = News { recovery, missing };
        fs::write(path.with_file_name(NEWS_FILE), serde_json::to_vec(&news)?)?;
        fs::rename(&fresh, path)
    };
    replace().map_err(from_io)
}

pub(super) fn news(folder: &Path) -> Option<News> {
    serde_json::from_slice(&fs::read(folder.join(NEWS_FILE)).ok()?).ok()
}

pub(super) fn forget_news(folder: &Path) {
    fs::remove_file(folder.join(NEWS_FILE)).ok();
}

impl Salvage {
    fn take(&mut self, row: Row) {
        match (row.number, &row.values[..]) {
            (Some(number), [Value::Text(id), revision, updated, Value::Text(body)])
                if is_json(body) =>
            {
                let (revision, updated) = (whole_number(revision), whole_number(updated));
                if self.games.get(id).is_none_or(|other| other.revision < revision) {
                    let game = StoredGame { id: id.clone(), revision, updated, body: body.clone() };
                    self.games.insert(id.clone(), game);
                }
                self.read.insert(number);
            }
            (Some(number), [_, _, _, _]) | (None, &[_, Value::Integer(number)]) => {
                self.known.insert(number);
            }
            (Some(1), [Value::Other, Value::Text(body)]) if is_json(body) => {
                self.settings = Some(body.clone());
            }
            (Some(_), [Value::Text(name), Value::Text(body)]) if is_json(body) => {
                // A freed page may hold an older copy, and the log of puzzles only grows.
                let note = self.notes.entry(name.clone()).or_default();
                if note.len() < body.len() {
                    note.clone_from(body);
                }
            }
            _ => {}
        }
    }

    /// A text that wasn't salvaged is missing unless the damaged file can still say that it had none.
    fn missing_from(&self, damaged: &Path) -> Missing {
        let mut missing = Missing::default();
        if let Ok(database) = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_ONLY)
            && database.table_exists(None, "settings") == Ok(true)
        {
            let is_missing =
                |name| !self.notes.contains_key(name) && notes::get(&database, name) != Ok(None);
            missing.puzzles = ["puzzles", "puzzle"].into_iter().any(is_missing);
            missing.settings = self.settings.is_none() && settings(&database) != Ok(None);
        }
        missing
    }

    fn write(self, path: &Path) -> rusqlite::Result<()> {
        let mut database = open(path, Default::default())?.ok_or(rusqlite::Error::InvalidQuery)?;
        let games: Vec<_> = self.games.into_values().map(|game| (game, 0)).collect();
        let new = |(name, text)| NoteChange { name, text, replaces: None };
        let notes: Vec<_> = self.notes.into_iter().map(new).collect();
        put_together(&mut database, &games, &notes, self.settings.as_deref()).map(drop)
    }
}

/// A count that makes no sense is no reason to lose its game.
fn whole_number<T: TryFrom<i64> + Default>(value: &Value) -> T {
    match value {
        Value::Integer(number) => T::try_from(*number).unwrap_or_default(),
        _ => T::default(),
    }
}

fn keep_damaged(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|n| path.with_file_name(format!("luchi-damaged-{n}.sqlite")));
    let kept = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    let mut file = fs::File::create(&kept)?;
    io::Write::write_all(&mut file, bytes).and_then(|()| file.sync_all()).inspect_err(|_| {
        fs::remove_file(&kept).ok();
    })?;
    // A journal left behind would be rolled back into the new database.
    if journal_of(path).exists() {
        fs::rename(journal_of(path), journal_of(&kept))?;
    }
    Ok(kept)
}

fn journal_of(database: &Path) -> PathBuf {
    database.with_extension("sqlite-journal")
}
