//! Checks that both ways of installing give one program that serves the whole game by itself.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use crate::shell::{command, finish, read_tree, root, run};

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
pub(crate) const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
const LIBRARIES: [&str; 3] = ["luchi-rules", "luchi-session", "luchi-solver"];

pub(crate) fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    for (name, install) in [("git", from_git as fn(&Path) -> _), ("packages", from_packages)] {
        let folder = scratch.path().join(name);
        let sources = folder.join("sources");
        fs::create_dir_all(&sources)?;
        let mut cargo = install(&sources)?;
        // A debug build shares its dependencies with the tests, but must be told to embed the page.
        cargo.args(["--locked", "--debug", "--features", "rust-embed/debug-embed"]);
        cargo.arg("--root").arg(&folder).arg("--target-dir").arg(root().join("target"));
        finish(cargo.current_dir(&sources))?;
        fs::remove_dir_all(&sources)?;
        serves_the_game(&folder.join("bin/luchi"))
            .with_context(|| format!("installed from {name}"))?;
        println!("Installed from {name}, luchi serves the whole game.");
    }
    Ok(())
}

/// Installs the last commit, since that is what git has.
fn from_git(_: &Path) -> Result<Command> {
    let path = root().to_string_lossy().replace('\\', "/");
    let mut cargo = command("cargo install luchi --git")?;
    cargo.arg(format!("file:///{}", path.trim_start_matches('/')));
    Ok(cargo)
}

fn from_packages(sources: &Path) -> Result<Command> {
    run("cargo package --locked --workspace --no-verify --allow-dirty --target-dir target")?;
    for name in LIBRARIES.into_iter().chain(["luchi"]) {
        let package = File::open(format!("target/package/{name}-{VERSION}.crate"))?;
        let mut archive = tar::Archive::new(GzDecoder::new(package));
        archive.set_preserve_mtime(false);
        archive.unpack(sources)?;
        for licence in LICENCES {
            let packed = fs::read(sources.join(format!("{name}-{VERSION}/{licence}"))).ok();
            ensure!(packed == Some(fs::read(licence)?), "the package {name} lacks {licence}");
        }
    }
    let mut cargo = command(&format!("cargo install --path luchi-{VERSION}"))?;
    for name in LIBRARIES {
        let path = sources.join(format!("{name}-{VERSION}"));
        cargo.arg("--config").arg(format!("patch.crates-io.{name}.path={path:?}"));
    }
    Ok(cargo)
}

pub(crate) fn serves_the_game(program: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut server = Command::new(program)
        .args(["serve", "--port", "0", "--no-open"])
        .current_dir(&folder)
        .env("LUCHI_DATA_DIR", folder.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let result = server.stdout.take().context("no output").and_then(|output| {
        let greeting = BufReader::new(output).lines().next().context("no address")??;
        let (_, address) = greeting.split_once("http://").context("no address")?;
        has_every_part(address.trim_end_matches('/'))
    });
    server.kill()?;
    server.wait()?;
    result
}

fn has_every_part(host: &str) -> Result<()> {
    for name in read_tree("web")?.keys() {
        let response = exchange(host, &format!("GET /{name}"), "")?;
        ensure!(response.starts_with("HTTP/1.1 200"), "{name} is not served");
    }
    let start = r#"{"start":{"moment":{"millis":1,"date":[2026,1,1],"random":1},"opening":{"locales":["ru"]}}}"#;
    ensure!(exchange(host, "POST /api", start)?.contains("Сдать ряд 2"), "no game starts");
    Ok(())
}

fn exchange(host: &str, request: &str, body: &str) -> Result<String> {
    let mut stream = TcpStream::connect(host)?;
    let headers = format!("Host: {host}\r\nConnection: close\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes())?;
    let mut response = Vec::new();
    stream.read_to_end(&mut response)?;
    Ok(String::from_utf8_lossy(&response).into())
}
