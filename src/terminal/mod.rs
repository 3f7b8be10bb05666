//! The two front ends of `luchi play`: a full-screen table, and a conversation in plain lines.

mod keyboard;
pub(crate) mod plain;
mod reading;
pub(crate) mod screen;
mod seat;

pub(crate) use seat::{Seat, new_game};
