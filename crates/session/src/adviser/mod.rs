//! What is being thought about.

pub(crate) mod question;
