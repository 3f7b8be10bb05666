//! Builds the static site, and the same files packed into one.

mod bundle;
mod engine;
mod hosted;
mod one_file;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::shell::empty_folder;

const FOLDER: &str = "target/site";
const ONE_FILE: &str = "target/luchi.html";
const MOST_GZIPPED_BYTES: usize = 700_000;

type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn build() -> Result<()> {
    let engine = engine::compile()?;
    let (page, mut parts) = bundle::page_and_parts()?;
    parts.insert(bundle::ENGINE.into(), engine);

    let packed = one_file::pack(&page, &parts)?;
    fs::write(ONE_FILE, &packed)?;
    println!("{ONE_FILE}: {} bytes", packed.len());

    empty_folder(FOLDER)?;
    let (files, mut gzipped) = (hosted::arrange(&page, parts)?, 0);
    for (name, bytes) in &files {
        let path = Path::new(FOLDER).join(name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, bytes)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes)?;
        gzipped += encoder.finish()?.len();
    }
    println!("{FOLDER}: {} files, {gzipped} bytes gzipped", files.len());
    ensure!(gzipped <= MOST_GZIPPED_BYTES, "the site is over {MOST_GZIPPED_BYTES} bytes gzipped");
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
