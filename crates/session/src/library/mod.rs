//! What is kept.

pub(crate) mod archive;
pub(crate) mod saved_game;
pub(crate) mod settings;
pub(crate) mod statistics;
pub(crate) mod store;
