//! Reading an export, and adding all of it to the store or none.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::VERSION;
use crate::library::game::{SavedGame, Stamps, family_of};
use crate::library::merging::{Family, MOST_ATTEMPTS};
use crate::library::puzzles::{Kept, MOST_PUZZLES, PuzzleLog};
use crate::library::results::Games;
use crate::library::store::{Note, NoteVersion, Slot, Store, StoredGame, Writes, visit_games};
use crate::values::{ImportError, Refusal, Settings, StoreError};

/// The largest export that is imported: 384 MiB, which holds 100,000 games with room to spare.
pub const MAX_IMPORT_BYTES: usize = 384 << 20;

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
    #[serde(default)]
    attempts: Vec<Kept>,
}

/// The settings, if they were taken, and how many games and puzzles were new or changed.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) settings: Option<Settings>,
    pub(crate) games: usize,
    pub(crate) puzzles: usize,
}

/// A game that has been replayed by the rules, and is held as text again, which is far smaller.
#[derive(Deserialize)]
#[serde(from = "SavedGame")]
struct Checked(Result<StoredGame, ImportError>);

impl From<SavedGame> for Checked {
    fn from(game: SavedGame) -> Self {
        let (rank, checked) = (Stamps::rank(game.last_stamp()), game.check());
        let stored = |()| SavedGame { bookmark: Default::default(), ..game }.to_stored(1, rank);
        Self(checked.map(stored).map_err(ImportError::PastLimit))
    }
}

pub(crate) async fn import(
    store: &impl Store,
    text: String,
    with_settings: bool,
) -> Result<Imported, Refusal> {
    let Export { settings, games, puzzles, attempts } = read(&text)?;
    drop(text);
    let mut incoming = games.into_iter().map(|checked| checked.0).collect::<Result<_, _>>()?;
    if puzzles.as_ref().is_some_and(|log| !log.content.is_within_limits()) {
        return Err(ImportError::PastLimit("puzzles").into());
    }
    if attempts.len() > MOST_PUZZLES || !attempts.iter().all(Kept::is_within_limits) {
        return Err(ImportError::PastLimit("attempts").into());
    }
    let attempts: BTreeMap<_, _> = attempts.into_iter().map(|it| (it.key(), it)).collect();
    // The game that would have opened next still does, unless nobody has touched it.
    let is_wanted = |saved: SavedGame| saved.is_worth_keeping() || !saved.bookmark.is_blank();
    let next = store.latest_game().await?.filter(|it| SavedGame::read(it).is_some_and(is_wanted));
    for _ in 0..MOST_ATTEMPTS {
        let (mut imported, mut writes) = (Imported::default(), Writes::default());
        imported.games = merge(store, incoming, &mut writes.games).await?;
        if let Some(log) = &puzzles {
            imported.puzzles = log.content.add_to(store, &mut writes).await?;
        }
        let mut moved_on = 0;
        for kept in attempts.values() {
            moved_on += usize::from(kept.add_to(store, &mut writes).await?);
        }
        imported.puzzles = imported.puzzles.max(moved_on);
        if with_settings {
            let slot = Slot::of_settings(store).await?;
            let settings = slot.content.clone().unwrap_or_default().importing(&settings);
            writes.put(slot, imported.settings.insert(settings));
        }
        if writes.commit(store).await? {
            if !writes.games.is_empty() {
                put_on_top(store, next).await.ok();
            }
            return Ok(imported);
        }
        incoming = writes.games.into_iter().map(|(game, _)| game).collect();
    }
    Err(StoreError::Locked.into())
}

/// Returns how many games are news.
async fn merge(
    store: &impl Store,
    incoming: Vec<StoredGame>,
    writes: &mut Vec<(StoredGame, u32)>,
) -> Result<usize, StoreError> {
    let mut families = BTreeMap::<String, Family>::new();
    for game in incoming {
        families.entry(family_of(&game.id).into()).or_default().bring(game);
    }
    visit_games(store, async |page| {
        for game in page {
            if let Some(family) = families.get_mut(family_of(&game.id)) {
                family.find_stored(game);
            }
        }
    })
    .await?;
    Ok(families.into_values().map(|family| family.merge(writes)).sum())
}

/// Ranks `game`, or else the latest, above all that has happened, so that new stamps are later too.
async fn put_on_top(store: &impl Store, game: Option<StoredGame>) -> Result<(), StoreError> {
    let Some(latest) = store.latest_game().await? else { return Ok(()) };
    let stamps = Games::read(store).await?.stamps().into_iter().map(Stamps::rank);
    let updated = stamps.fold(latest.updated, u64::max) + 1;
    let game = store.game(&game.as_ref().unwrap_or(&latest).id).await?.unwrap_or(latest);
    let (revision, replaced) = (game.revision.wrapping_add(1), game.revision);
    store.put_games(&[(StoredGame { revision, updated, ..game }, replaced)]).await.map(drop)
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
