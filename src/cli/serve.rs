//! `fourthseat serve`: the table's page.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use super::cards_download::{self, Scryfall, Updated};
use super::{Common, Outcome};
use crate::live::{Content, Error, Game, Seating};
use crate::prose::plural;
use crate::web::{self, CardSource, Invitation, Meter, Plan, Room, Source};

/// A fixed port lets open screens find a restarted server.
const USUAL_PORT: u16 = 4440;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The port to listen on; 0 picks a free one [default: 4440, or a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Let phones on this network join, by a QR code
    #[arg(long)]
    lan: bool,
    /// Keep the game in this file, and go on with it if it exists [default: in the data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Shuffle and roll from this seed [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The names that the setup starts with, in turn order
    #[arg(long, value_name = "A,B,C", value_parser = super::play::seating)]
    players: Option<Seating>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The address of Scryfall's API, or of a mirror, from which the page fetches the card database
    #[arg(long, value_name = "URL", default_value = cards_download::API)]
    api: String,
}

pub(super) fn run(common: &Common, args: Args) -> Outcome {
    let Args { port, lan, save, seed, players, no_open, api } = args;
    let players = players.unwrap_or_default().players;
    let cards = Arc::new(Scryfall::new(&api));
    let room = Room::open(Box::new(common.clone()), cards, Plan { players, seed, save }, lan)?;

    let listener = listen(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)?;
    let port = listener.local_addr()?.port();
    let invitation = lan.then(|| Invitation::new(port)).transpose()?;
    let address = match &invitation {
        Some(invitation) => invitation.link_at(Ipv4Addr::LOCALHOST.into()),
        None => format!("http://{}:{port}/", Ipv4Addr::LOCALHOST),
    };
    io::stdout().write_all(greeting(&address, invitation.as_ref()).as_bytes())?;

    if io::stdout().is_terminal()
        && !no_open
        && let Err(error) = open::that_detached(&address)
    {
        log::info!("no browser was opened: {error}");
    }
    web::serve(room, listener, invitation)?;
    Ok(ExitCode::SUCCESS)
}

fn listen(address: Ipv4Addr, port: Option<u16>) -> Result<TcpListener, String> {
    let bound = match port {
        Some(port) => TcpListener::bind((address, port)),
        None => {
            TcpListener::bind((address, USUAL_PORT)).or_else(|_| TcpListener::bind((address, 0)))
        }
    };
    bound.map_err(|error| {
        let port = port.unwrap_or(USUAL_PORT);
        format!("cannot listen on port {port}: {error}. Choose another with --port.")
    })
}

fn greeting(address: &str, invitation: Option<&Invitation>) -> String {
    let mut lines = vec![format!("The table is at {address}")];
    match invitation {
        Some(invitation) if invitation.links().next().is_some() => {
            lines.extend(invitation.links().map(|link| format!("Phones join at {link}")));
            lines.extend(invitation.as_text());
        }
        Some(_) => lines.push("This machine is on no network, so no phone can join yet.".into()),
        None => {}
    }
    lines.push("Every tap is saved. Ctrl-C stops the server.\n".into());
    lines.join("\n")
}

impl Source for Common {
    fn content(&self) -> Result<Rc<Content>, Error> {
        Common::content(self)
    }

    fn resume(&self, path: &Path) -> Result<Option<(Game, Vec<String>)>, Error> {
        Common::resume(self, path)
    }
}

impl CardSource for Scryfall {
    fn fetch(&self, meter: &Meter) -> Result<String, String> {
        match self.update(false, |file, size| meter.wrap(file, size)) {
            Ok(Updated::Already(_)) => Ok("The cards are up to date.".into()),
            Ok(Updated::Replaced(found)) => Ok(format!("Fetched {}.", plural(found.cards, "card"))),
            Err(error) => Err(error.to_string()),
        }
    }
}
