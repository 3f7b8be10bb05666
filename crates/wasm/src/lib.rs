//! The session behind one exported function, with its store supplied by JavaScript.

use std::sync::Once;

use luchi_session::{NoteChange, Store, StoreError, StoredGame};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Runs a [`Store`] method by name, with its argument and its result in JSON.
    #[wasm_bindgen(typescript_type = "{ run(method: string, argument: string): Promise<string> }")]
    pub type BrowserStore;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &BrowserStore, method: &str, argument: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = linkRest)]
    fn link_rest_now();
}

/// The site's builder moves most functions to a second module. It leaves stubs, which call this first.
#[wasm_bindgen]
pub fn link_rest() {
    static LINKED: Once = Once::new();
    LINKED.call_once(link_rest_now);
}

/// Answers one JSON request. A search is cancelled by ending its worker.
///
/// # Errors
/// If the request is malformed.
#[wasm_bindgen]
pub async fn respond(request: String, store: BrowserStore) -> Result<String, JsError> {
    Ok(luchi_session::respond(&request, &store, &|| false).await?)
}

impl BrowserStore {
    async fn ask<T: DeserializeOwned>(
        &self,
        method: &str,
        with: impl Serialize,
    ) -> Result<T, StoreError> {
        let malformed = |error: serde_json::Error| StoreError::Other(error.to_string());
        let argument = serde_json::to_string(&with).map_err(malformed)?;
        let result = self.run(method, argument).await.map_err(from_exception)?;
        serde_json::from_str(&result.as_string().unwrap_or_default()).map_err(malformed)
    }
}

fn from_exception(exception: JsValue) -> StoreError {
    let error: js_sys::Error = exception.unchecked_into();
    match String::from(error.name()).as_str() {
        "VersionError" => StoreError::Newer,
        "QuotaExceededError" => StoreError::Full,
        "NotAllowedError" => StoreError::Forbidden,
        "NetworkError" => StoreError::Disconnected,
        _ => StoreError::Other(error.message().into()),
    }
}

impl Store for BrowserStore {
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        self.ask("game", id).await
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        self.ask("latestGame", ()).await
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        self.ask("games", ()).await
    }

    async fn games_after(&self, id: Option<&str>) -> Result<Vec<StoredGame>, StoreError> {
        self.ask("gamesAfter", id).await
    }

    async fn summaries(&self) -> Result<Vec<String>, StoreError> {
        self.ask("summaries", ()).await
    }

    async fn keep_summaries(
        &self,
        games: &[(StoredGame, Option<String>)],
    ) -> Result<(), StoreError> {
        self.ask("keepSummaries", games).await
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
        let writes = games.iter().map(|(game, replaced)| (game, replaced, game.summary()));
        self.ask("putTogether", (writes.collect::<Vec<_>>(), notes, settings)).await
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        self.ask("settings", ()).await
    }

    async fn put_settings(&self, text: &str) -> Result<(), StoreError> {
        self.put_together(&[], &[], Some(text)).await.map(drop)
    }

    async fn note(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.ask("note", name).await
    }

    async fn put_note(&self, name: &str, text: &str) -> Result<(), StoreError> {
        let change =
            NoteChange { name: name.into(), text: text.into(), replaces: self.note(name).await? };
        self.put_together(&[], &[change], None).await?.then_some(()).ok_or(StoreError::Locked)
    }
}
