use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use crate::cli::args::seconds;
use crate::cli::{Failure, Outcome, server};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8181)]
    port: u16,
    /// Give up on logic after this long on one request
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    time_limit: Duration,
}

pub(super) fn run(&Args { port, time_limit }: &Args) -> Outcome {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        Failure::Usage(format!("cannot listen on port {port}: {error}. Try another, or --port 0 for any free one."))
    })?;
    writeln!(io::stdout(), "http://{}", listener.local_addr()?)?;
    let _ = writeln!(io::stderr(), "Open that address in a browser. Ctrl-C stops the server.");
    let Err(error) = server::run(listener, time_limit);
    Err(Failure::Usage(format!("cannot start the server: {error}")))
}
