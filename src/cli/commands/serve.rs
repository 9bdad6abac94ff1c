use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use crate::api::request::Flag;
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::server;
use crate::cli::session::Session;
use crate::language::{Message, msg};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "N", default_value_t = 8181)]
    port: u16,
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = Duration::parse)]
    time_limit: Duration,
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
}

pub(super) fn run(&Args { port, time_limit, ref allow_origin }: &Args, session: &Session) -> Result<Exit, Failure> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| Failure::Usage(msg!("cannot-listen", port = usize::from(port), error = error.to_string())))?;
    writeln!(io::stdout(), "http://{}", listener.local_addr()?)?;
    let _ = writeln!(io::stderr(), "{}", session.output().language.text(&msg!("serving")));
    let Err(error) = server::run(listener, time_limit, allow_origin);
    Err(Failure::Usage(msg!("cannot-serve", error = error.to_string())))
}

/// As a browser writes it in the header `Origin`.
fn origin(text: &str) -> Result<String, Message> {
    let parts = text.parse::<hyper::Uri>().ok().filter(|uri| uri.path_and_query().is_none_or(|rest| rest == "/"));
    let origin = parts.and_then(|uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?).to_lowercase()));
    origin.ok_or(msg!("give-origin"))
}
