//! A store in memory, which can be made to fail.

use std::cell::RefCell;
use std::collections::BTreeMap;

use luchi_session::{Store, StoreError, StoredGame};

#[derive(Default)]
pub(crate) struct MemoryStore {
    pub(crate) games: RefCell<BTreeMap<String, StoredGame>>,
    pub(crate) settings: RefCell<Option<String>>,
    pub(crate) notes: RefCell<BTreeMap<String, String>>,
    pub(crate) read_failure: RefCell<Option<StoreError>>,
    pub(crate) write_failure: RefCell<Option<StoreError>>,
}

impl Store for MemoryStore {
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        self.read_failure.borrow().clone().map_or(Ok(()), Err)?;
        Ok(self.games.borrow().get(id).cloned())
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        self.read_failure.borrow().clone().map_or(Ok(()), Err)?;
        Ok(self.games.borrow().values().max_by_key(|game| game.updated).cloned())
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        self.read_failure.borrow().clone().map_or(Ok(()), Err)?;
        Ok(self.games.borrow().values().cloned().collect())
    }

    async fn put_games(&self, writes: &[(StoredGame, u32)]) -> Result<bool, StoreError> {
        self.write_failure.borrow().clone().map_or(Ok(()), Err)?;
        let mut games = self.games.borrow_mut();
        let is_clear = writes.iter().all(|(game, replaced)| {
            games.get(&game.id).is_none_or(|present| present.revision == *replaced)
        });
        if is_clear {
            games.extend(writes.iter().map(|(game, _)| (game.id.clone(), game.clone())));
        }
        Ok(is_clear)
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        self.read_failure.borrow().clone().map_or(Ok(()), Err)?;
        Ok(self.settings.borrow().clone())
    }

    async fn put_settings(&self, text: &str) -> Result<(), StoreError> {
        self.write_failure.borrow().clone().map_or(Ok(()), Err)?;
        self.settings.replace(Some(text.into()));
        Ok(())
    }

    async fn note(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.read_failure.borrow().clone().map_or(Ok(()), Err)?;
        Ok(self.notes.borrow().get(name).cloned())
    }

    async fn put_note(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.write_failure.borrow().clone().map_or(Ok(()), Err)?;
        self.notes.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }
}
