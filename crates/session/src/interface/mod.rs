//! What a front end sends, and how it travels.

pub(crate) mod action;
pub(crate) mod choices;
pub(crate) mod link;
pub(crate) mod moment;
pub(crate) mod pile;
pub(crate) mod protocol;
pub(crate) mod reply;
#[cfg(test)]
mod typescript;
