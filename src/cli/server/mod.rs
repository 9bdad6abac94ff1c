//! The page's server. One thread handles every connection, and puzzles are worked on beside it.

mod assets;
mod guards;
mod routes;
mod workers;

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use guards::PATIENCE;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use workers::Workers;

/// Serves until the process ends.
pub(super) fn run(listener: std::net::TcpListener, time_limit: Duration, origins: &[String]) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (listener, workers) = (TcpListener::from_std(listener)?, Workers::new(time_limit));
        let origins: Arc<[String]> = origins.into();
        // Time for the head, the body, the work, and a slow reader.
        let lifetime = time_limit.saturating_add(6 * PATIENCE);
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    drop(tokio::spawn(timeout(lifetime, converse(stream, workers.clone(), Arc::clone(&origins)))))
                }
                // Out of sockets, most likely, and the open ones will time out.
                Err(_) => sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

/// A connection carries one request, so that limiting its life limits the request's.
async fn converse(stream: TcpStream, workers: Workers, origins: Arc<[String]>) -> hyper::Result<()> {
    let service =
        service_fn(|request| async { Ok::<_, Infallible>(routes::respond(request, &workers, &origins).await) });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service)
        .await
}
