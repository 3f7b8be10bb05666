//! The session behind one exported function, with its store supplied by JavaScript.

use luchi_session::{Store, StoreError, StoredGame};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Runs a [`Store`] method by name, with its argument and its result in JSON.
    #[wasm_bindgen(typescript_type = "{ run(method: string, argument: string): Promise<string> }")]
    pub type BrowserStore;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &BrowserStore, method: &str, argument: String) -> Result<JsValue, JsValue>;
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
    async fn ask<T: DeserializeOwned>(&self, method: &str, with: Value) -> Result<T, StoreError> {
        let result = self.run(method, with.to_string()).await.map_err(from_exception)?;
        serde_json::from_str(&result.as_string().unwrap_or_default())
            .map_err(|error| StoreError::Other(error.to_string()))
    }
}

fn from_exception(exception: JsValue) -> StoreError {
    let error: js_sys::Error = exception.unchecked_into();
    match String::from(error.name()).as_str() {
        "VersionError" => StoreError::Newer,
        "QuotaExceededError" => StoreError::Full,
        _ => StoreError::Other(error.message().into()),
    }
}

impl Store for BrowserStore {
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        self.ask("game", id.into()).await
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        self.ask("latestGame", Value::Null).await
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        self.ask("games", Value::Null).await
    }

    async fn put_games(&self, games: &[(StoredGame, u32)]) -> Result<bool, StoreError> {
        self.ask("putGames", json!(games)).await
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        self.ask("settings", Value::Null).await
    }

    async fn put_settings(&self, text: &str) -> Result<(), StoreError> {
        self.ask("putSettings", text.into()).await
    }
}
