//! The program's page, with its scripts and styles bundled and a worker in the place of the server.

use std::fs;

use anyhow::Result;

use super::{Files, fill};
use crate::shell::{empty_folder, read_tree, run};
use crate::tools;

pub(super) const ENGINE: &str = "luchi.wasm";

const FOLDER: &str = "target/bundle";
const STYLES: &str = "target/page.css";
const OLDEST_BROWSERS: &str = "safari15.4,ios15.4,chrome109,firefox115";

/// Returns the page, and every file that it or the manifest names.
pub(super) fn page_and_parts(first_words: &str) -> Result<(String, Files)> {
    let source = fs::read_to_string("web/index.html")?;
    let (links, rest): (Vec<_>, Vec<_>) = source.lines().partition(|it| it.contains("stylesheet"));
    let sheets = links.iter().filter_map(|link| link.rsplit('"').nth(1));
    fs::write(STYLES, sheets.map(|it| format!("@import '../web/{it}';")).collect::<String>())?;

    tools::node_packages()?;
    empty_folder(FOLDER)?;
    run(&format!(
        "npx esbuild page={STYLES} web/site/main.js web/site/worker.js --entry-names=[name] \
         --bundle --minify --target={OLDEST_BROWSERS} --loader:.svg=dataurl --log-level=warning \
         --outdir={FOLDER}"
    ))?;

    let page =
        fill(&rest.join("\n"), "</title>", r#"</title><link rel="stylesheet" href="page.css">"#)?;
    let entry =
        format!(r#"src="main.js" id="entry" data-worker="worker.js" data-engine="{ENGINE}""#);
    let page = fill(&page, r#"src="js/program.js""#, &entry)?;
    let words = first_words.replace('&', "&amp;").replace('\'', "&#39;");
    let page =
        fill(&page, r#"id="welcome""#, &format!(r#"id="welcome" data-first-words='{words}'"#))?;
    let mut parts = read_tree("web")?;
    parts.retain(|name, _| name.ends_with(".png") || page.contains(&format!("\"{name}\"")));
    parts.extend(read_tree(FOLDER)?);
    Ok((page, parts))
}
