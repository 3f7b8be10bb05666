//! Builds the static site. All its files but three go into a folder named after their contents,
//! so that no cache anywhere can hand a page another version's file.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{finish, read_tree};
use crate::tools::{WASM, wasm_cargo};

const FOLDER: &str = "target/site";
const MOST_GZIPPED_BYTES: usize = 600_000;

/// A static host sends no headers of ours, so the page carries its own policy.
const HEAD: &str = r#"<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="art/icon-192.png">
    <title>"#;

type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn build() -> Result<()> {
    let mut sources = read_tree("web")?;
    sources.remove("js/program.js");
    sources.extend(compile_session()?);
    let files = assemble(sources)?;

    if Path::new(FOLDER).exists() {
        fs::remove_dir_all(FOLDER)?;
    }
    let mut gzipped = 0;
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

fn compile_session() -> Result<[(String, Vec<u8>); 2]> {
    let build = ["build", "--locked", "-p", "luchi-wasm", "--profile", "site", "--target", WASM];
    finish(wasm_cargo()?.args(build).args(["--target-dir", "target/wasm"]))?;
    let mut program = fs::read(format!("target/wasm/{WASM}/site/luchi_wasm.wasm"))?;
    disclaim_reference_types(&mut program);
    // The bindings land beside the protocol's types, where `tsc` finds their declarations.
    Bindgen::new()
        .input_bytes("luchi", program)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate("target/types")?;
    let read =
        |name| fs::read(format!("target/types/{name}")).map(|it| (format!("site/{name}"), it));
    let glue = fs::read_to_string("target/types/luchi.js")?;
    ensure!(
        !glue.contains("externref"),
        "the bindings use reference types, which Safari 15 fails on"
    );
    Ok([read("luchi.js")?, read("luchi_bg.wasm")?])
}

/// `.cargo/config.toml` turns reference types off, but the prebuilt standard library still lists
/// them among the module's features, and wasm-bindgen goes by that list.
fn disclaim_reference_types(program: &mut [u8]) {
    const ENTRY: &[u8] = b"+\x0Freference-types";
    if let Some(at) = program.windows(ENTRY.len()).rposition(|bytes| bytes == ENTRY) {
        program[at] = b'-';
    }
}

fn assemble(mut sources: Files) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    (&sources, HEAD).hash(&mut hasher);
    let version = format!("v-{:016x}", hasher.finish());

    let mut take = |name: &str| -> Result<String> {
        Ok(String::from_utf8(sources.remove(name).with_context(|| format!("no web/{name}"))?)?)
    };
    let into_folder = |text: String| {
        ["art/", "css/", "js/", "site/"].into_iter().fold(text, |text, path| {
            text.replace(&format!("\"{path}"), &format!("\"{version}/{path}"))
        })
    };
    let page = fill(&take("index.html")?, "<title>", HEAD)?;
    let page = into_folder(fill(&page, "js/program.js", "site/main.js")?);
    let manifest = into_folder(take("site/manifest.json")?);
    let worker = take("site/service-worker.js")?;

    sources.insert("page.html".into(), page.clone().into());
    let mut files: Files =
        sources.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)).collect();
    files.insert("manifest.json".into(), manifest.into());
    let worker = fill(&worker, r#"VERSION = """#, &format!("VERSION = {version:?}"))?;
    let worker = fill(&worker, "FILES = []", &format!("FILES = {:?}", files.keys()))?;
    files.insert("service-worker.js".into(), worker.into());
    files.insert("index.html".into(), page.into());
    Ok(files)
}

fn fill(template: &str, blank: &str, text: &str) -> Result<String> {
    ensure!(template.contains(blank), "a site template has lost its `{blank}`");
    Ok(template.replacen(blank, text, 1))
}
