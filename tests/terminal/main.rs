//! `luchi play` on a pseudo-terminal.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod leaving;
mod looks;
mod playing;
mod pty;
mod sheets;
