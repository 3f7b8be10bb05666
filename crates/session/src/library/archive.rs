//! Export and import: every game and the settings as one JSON file.

use std::collections::BTreeMap;

use luchi_rules::SplitMix64;
use serde::{Deserialize, Serialize};

use crate::interface::moment::Moment;
use crate::library::saved_game::Game;
use crate::library::settings::Settings;
use crate::library::store::{Store, StoreError, StoredGame};
use crate::text_form::to_json;

/// The largest export that is imported: 64 MiB, some 25,000 games.
pub const MAX_IMPORT_BYTES: usize = 64 << 20;

const VERSION: u32 = 1;

/// Games by id.
type Shelf = BTreeMap<String, StoredGame>;

#[derive(Serialize, Deserialize)]
struct Archive {
    luchi_export: u32,
    settings: Settings,
    games: Vec<Game>,
}

/// Read first and alone, since a newer format may change all the rest.
#[derive(Deserialize)]
struct Version {
    luchi_export: u64,
}

pub(crate) enum ImportError {
    TooLarge,
    NotAnExport,
    Newer,
    Damaged { line: usize, column: usize },
    Store(StoreError),
}

/// The games `in_hand` may be ahead of a store that can't be written.
pub(crate) async fn export(
    store: &impl Store,
    settings: &Settings,
    in_hand: Vec<Game>,
) -> Result<String, StoreError> {
    let mut stored = store.games().await?;
    stored.retain(|game| in_hand.iter().all(|held| held.id != game.id));
    // Every game is checked here, since one that is damaged would have the whole import refused.
    let games = stored.iter().filter_map(Game::from_stored).chain(in_hand);
    let games = games.filter(Game::is_worth_listing).collect();
    Ok(to_json(&Archive { luchi_export: VERSION, settings: settings.clone(), games }))
}

/// Adds all of an export's new games or none, and returns its settings and how many were new.
pub(crate) async fn import(
    store: &impl Store,
    text: &str,
    moment: Moment,
) -> Result<(Settings, usize), ImportError> {
    let archive = read(text)?;
    loop {
        let stored = store.games().await.map_err(ImportError::Store)?;
        let known: Shelf = stored.into_iter().map(|game| (game.id.clone(), game)).collect();
        let mut added = Shelf::new();
        for game in &archive.games {
            // Another device's clock may be ahead; its games must not stay "latest" for ever.
            let game = Game { updated: game.updated.min(moment.millis), ..game.clone() };
            if let Some(game) = merge(game, |id| added.get(id).or(known.get(id))) {
                added.insert(game.id.clone(), game.to_stored(0));
            }
        }
        let replacing = |game: StoredGame| {
            let replaced = known.get(&game.id).map_or(0, |present| present.revision);
            (StoredGame { revision: replaced.wrapping_add(1), ..game }, replaced)
        };
        let writes: Vec<_> = added.into_values().map(replacing).collect();
        if store.put_games(&writes).await.map_err(ImportError::Store)? {
            return Ok((archive.settings, writes.len()));
        }
    }
}

fn read(text: &str) -> Result<Archive, ImportError> {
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
    if serde_json::from_str::<Version>(text).map_err(damaged)?.luchi_export > VERSION.into() {
        return Err(ImportError::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}

/// `incoming` under an id where it loses nothing that is known; `None` if it adds nothing.
fn merge<'a>(incoming: Game, known: impl Fn(&str) -> Option<&'a StoredGame>) -> Option<Game> {
    let Some(stored) = known(&incoming.id) else { return Some(incoming) };
    match Game::from_stored(stored) {
        Some(present) if includes(&present, &incoming) => None,
        Some(present) if includes(&incoming, &present) => Some(Game {
            elapsed: incoming.elapsed.max(present.elapsed),
            undos: incoming.undos.max(present.undos),
            hints: incoming.hints.max(present.hints),
            ..incoming
        }),
        _ => {
            // The branch is named after its moves, so a second import finds it.
            let id = incoming.branch_id(fingerprint(&to_json(&incoming.timeline)));
            known(&id).is_none().then_some(Game { id, ..incoming })
        }
    }
}

/// Whether `later` holds every move of `earlier`, undone ones too, and its win.
fn includes(later: &Game, earlier: &Game) -> bool {
    let (ours, theirs) = (later.timeline.record(), earlier.timeline.record());
    (ours.rules(), ours.deal()) == (theirs.rules(), theirs.deal())
        && later.timeline.whole_line().starts_with(&earlier.timeline.whole_line())
        && (later.win().is_some() || earlier.win().is_none())
}

fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| SplitMix64::new(hash ^ u64::from(byte)).draw())
}
