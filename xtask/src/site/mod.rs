//! Builds the static site, and the same files packed into one.

mod bundle;
mod engine;
mod hosted;
mod one_file;
mod rehearsal;
mod split;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use rehearsal::Rehearsal;

use crate::shell::empty_folder;

const FOLDER: &str = "target/site";
const ONE_FILE: &str = "target/luchi.html";

/// Gzipped bytes: of what is fetched before the table is playable, and of the whole site.
const MOST_AT_FIRST: usize = 500_000;
const MOST_IN_ALL: usize = 700_000;

/// The table needs none of these.
const LATER: [&str; 4] = [hosted::REST, ".png", "page.html", "service-worker.js"];

type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn build() -> Result<()> {
    let engine = engine::compile()?;
    let rehearsal = Rehearsal::of(&engine)?;
    let halves = split::split(&engine, &rehearsal.functions)?;
    let (page, mut parts) = bundle::page_and_parts(&rehearsal.first_words)?;
    parts.insert(bundle::ENGINE.into(), engine);

    let packed = one_file::pack(&page, &parts)?;
    fs::write(ONE_FILE, &packed)?;
    println!("{ONE_FILE}: {} bytes", packed.len());

    empty_folder(FOLDER)?;
    let files = hosted::arrange(&page, parts, halves)?;
    let (mut at_first, mut in_all) = (0, 0);
    for (name, bytes) in &files {
        let path = Path::new(FOLDER).join(name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, bytes)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes)?;
        let gzipped = encoder.finish()?.len();
        in_all += gzipped;
        at_first += if LATER.iter().any(|it| name.ends_with(it)) { 0 } else { gzipped };
    }
    println!("{FOLDER}: {in_all} bytes gzipped, {at_first} of them before the table is playable");
    ensure!(at_first < MOST_AT_FIRST, "the table waits for {MOST_AT_FIRST} bytes or more");
    ensure!(in_all < MOST_IN_ALL, "the site is {MOST_IN_ALL} bytes or more");
    Ok(())
}

/// A static host sends no headers of ours, so the page carries its own policy.
fn with_policy(page: &str, policy: &str) -> Result<String> {
    let policy = format!("{policy}; object-src 'none'; base-uri 'none'; form-action 'none'");
    let tag = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
    fill(page, "<title>", &format!("{tag}\n    <title>"))
}

/// Gives each of `parts` that `text` names in quotes a new address.
fn readdress(text: &str, parts: &Files, address: impl Fn(&str, &[u8]) -> String) -> String {
    parts.iter().fold(text.into(), |text, (name, bytes)| {
        text.replace(&format!("\"{name}\""), &format!("\"{}\"", address(name, bytes)))
    })
}

fn fill(template: &str, blank: &str, text: &str) -> Result<String> {
    ensure!(template.contains(blank), "a site template has lost its `{blank}`");
    Ok(template.replacen(blank, text, 1))
}
