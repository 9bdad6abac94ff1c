//! Work on puzzles, each on a thread of its own, for a limited time and only while someone waits for it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use hyper::body::Bytes;
use tokio::sync::Semaphore;

use super::guards::Rejection;
use crate::language::msg;
use crate::{RequestError, answer_json};

/// More than there are cores, so that an easy request does not queue behind hard ones.
const MOST_AT_ONCE: usize = 16;

#[derive(Clone)]
pub(super) struct Workers {
    places: Arc<Semaphore>,
    time_limit: Duration,
}

impl Workers {
    pub fn new(time_limit: Duration) -> Self {
        Self { places: Arc::new(Semaphore::new(MOST_AT_ONCE)), time_limit }
    }

    pub async fn answer(&self, command: String, body: Bytes) -> Result<Result<String, RequestError>, Rejection> {
        let busy = |_| Rejection(StatusCode::SERVICE_UNAVAILABLE, msg!("http-busy"));
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(busy)?;
        // When the client hangs up this future is dropped, and `waiter` with it.
        let waiter = Arc::new(());
        let (waiting, began, most) = (Arc::downgrade(&waiter), Instant::now(), self.time_limit);
        let work = tokio::task::spawn_blocking(move || {
            let _place = place;
            let stop = move |asked: Option<Duration>| {
                waiting.strong_count() == 0 || began.elapsed() >= asked.unwrap_or(most).min(most)
            };
            answer_json(&command, str::from_utf8(&body).map_err(RequestError::unreadable)?, stop)
        });
        work.await.map_err(|_| Rejection(StatusCode::INTERNAL_SERVER_ERROR, msg!("http-failed")))
    }
}
