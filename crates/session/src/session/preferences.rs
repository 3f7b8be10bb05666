//! Changing the settings, and keeping them in the store.

use super::Session;
use crate::library::settings::Settings;
use crate::library::store::Store;
use crate::text_form::to_json;
use crate::view::words::language::Language;

impl Session {
    pub(super) async fn configure(&mut self, store: &impl Store, settings: Settings) {
        if settings.language != self.settings.language {
            self.forced_language = None;
            self.forget_advice();
        }
        self.settings = settings;
        if !self.settings_unread
            && let Err(error) = store.put_settings(&to_json(&self.settings)).await
        {
            self.note_failure(Some(&error));
        }
    }

    pub(super) async fn switch_language(&mut self, store: &impl Store) {
        let other = match self.words().language() {
            Language::English => Language::Russian,
            Language::Russian => Language::English,
        };
        self.forced_language = None;
        self.forget_advice();
        self.configure(store, Settings { language: Some(other), ..self.settings.clone() }).await;
    }

    pub(super) async fn load_settings(&mut self, store: &impl Store) {
        // While saving fails, the stored settings are older than these.
        if self.save_failure.is_some() {
            return;
        }
        let Ok(stored) = store.settings().await else { return };
        self.settings_unread = false;
        if let Some(settings) = stored.and_then(|text| serde_json::from_str(&text).ok()) {
            self.settings = settings;
        }
    }
}
