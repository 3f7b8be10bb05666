//! What is on the table.

pub(crate) mod gesture;
pub(crate) mod lesson_script;
pub(crate) mod timeline;
