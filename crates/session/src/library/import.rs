//! Reading an export, and adding all of its games to the store or none.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::LAST_MILLIS;
use super::export::VERSION;
use super::merge::Family;
use super::note::{Note, NoteVersion};
use super::puzzle_log::PuzzleLog;
use super::saved_game::{SavedGame, family_of};
use super::settings::Settings;
use super::store::{Store, StoreError, StoredGame, visit_games};
use crate::phrase::Refusal;

/// The largest export that is imported: 384 MiB, which holds 100,000 games with room to spare.
pub const MAX_IMPORT_BYTES: usize = 384 << 20;

/// How often another table may write in the middle of an import before it counts as failed.
const MOST_ATTEMPTS: usize = 8;

#[derive(Debug)]
pub(crate) enum ImportError {
    TooLarge,
    NotAnExport,
    Newer,
    Damaged { line: usize, column: usize },
}

/// Read first and alone, since a newer format may change all the rest.
#[derive(Deserialize)]
struct Version {
    luchi_export: u64,
    puzzles: Option<NoteVersion>,
}

#[derive(Deserialize)]
struct Export {
    settings: Settings,
    games: Vec<Checked>,
    puzzles: Option<Note<PuzzleLog>>,
}

/// An export's settings, and how many of its games and puzzles were new or changed.
pub(crate) struct Imported {
    pub(crate) settings: Settings,
    pub(crate) games: usize,
    pub(crate) puzzles: usize,
}

/// A game that has been replayed by the rules, and is held as text again, which is far smaller.
#[derive(Deserialize)]
#[serde(from = "SavedGame")]
struct Checked(StoredGame);

impl From<SavedGame> for Checked {
    fn from(game: SavedGame) -> Self {
        let rank = game.last_stamp().min(LAST_MILLIS);
        Self(SavedGame { bookmark: Default::default(), ..game }.to_stored(1, rank))
    }
}

pub(crate) async fn import(store: &impl Store, text: String) -> Result<Imported, Refusal> {
    let Export { settings, games, puzzles } = read(&text).map_err(Refusal::Import)?;
    drop(text);
    // The log only grows, so it does no harm if the games then fail.
    let puzzles = match puzzles {
        Some(log) => log.content.add_to(store).await?,
        None => 0,
    };
    let games = add_games(store, games.into_iter().map(|checked| checked.0).collect()).await?;
    Ok(Imported { settings, games, puzzles })
}

async fn add_games(store: &impl Store, mut incoming: Vec<StoredGame>) -> Result<usize, StoreError> {
    for _ in 0..MOST_ATTEMPTS {
        let mut families = BTreeMap::<String, Family>::new();
        for game in incoming {
            families.entry(family_of(&game.id).into()).or_default().bring(game);
        }
        visit_games(store, |game| {
            if let Some(family) = families.get_mut(family_of(&game.id)) {
                family.find_stored(game);
            }
        })
        .await?;
        let mut writes = Vec::new();
        let news = families.into_values().map(|family| family.merge(&mut writes)).sum();
        if writes.is_empty() || store.put_games(&writes).await? {
            return Ok(news);
        }
        incoming = writes.into_iter().map(|(game, _)| game).collect();
    }
    Err(StoreError::Locked)
}

fn read(text: &str) -> Result<Export, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = text.trim_start_matches('\u{FEFF}');
    let damaged = |error: serde_json::Error| {
        if text.contains("\"luchi_export\"") {
            ImportError::Damaged { line: error.line(), column: error.column() }
        } else {
            ImportError::NotAnExport
        }
    };
    let Version { luchi_export, puzzles } = serde_json::from_str(text).map_err(damaged)?;
    if luchi_export > VERSION || puzzles.is_some_and(|version| version.is_newer()) {
        return Err(ImportError::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}
