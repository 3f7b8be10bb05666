use std::net::{Ipv4Addr, TcpListener};

use clap::Args;

use super::{Context, print_line};
use crate::failure::Failure;
use crate::server;
use crate::store::SqliteStore;

/// LUCH on a telephone's keys. A steady port lets an open page find a restarted program.
const DEFAULT_PORT: u16 = 5824;

#[derive(Args, Default)]
pub(crate) struct Serve {
    #[arg(long, value_name = "N", value_parser = crate::numbers::port)]
    port: Option<u16>,

    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(super) fn run(self, context: Context) -> Result<(), Failure> {
        let words = context.words;
        let listener = self.listen()?;
        let port = listener.local_addr()?.port();
        let query = context.forced.map(|language| format!("?lang={}", language.tag()));
        let address = format!("http://127.0.0.1:{port}/{}", query.unwrap_or_default());
        print_line(words.say_with("serving", &[("address", address.as_str().into())]))?;
        // Whoever wanted only the address may have stopped reading; the table is served anyway.
        let _ = print_line(words.say("serving-stop"));
        if !self.no_open {
            std::thread::spawn(move || {
                if !has_display() || open_browser(&address).is_err() {
                    let port = ("port", port.to_string().into());
                    let _ = print_line(words.say_with("serving-no-display", &[port]));
                }
            });
        }
        server::run(listener, SqliteStore::in_data_folder()).map_err(|it| Failure::Port(port, it))
    }

    fn listen(&self) -> Result<TcpListener, Failure> {
        let bind = |port| {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|it| Failure::Port(port, it))
        };
        self.port.map_or_else(|| bind(DEFAULT_PORT).or_else(|_| bind(0)), bind)
    }
}

/// Detached, or Ctrl-C here would reach a browser that this started, and close all its tabs.
fn open_browser(address: &str) -> std::io::Result<()> {
    match std::env::var("BROWSER") {
        Ok(browser) if open::with_detached(address, &browser).is_ok() => Ok(()),
        _ => open::that_detached(address),
    }
}

/// Without one, opening "the browser" would start a text browser that can't run the page.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"].into_iter().any(is_set)
}
