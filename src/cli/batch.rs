//! Streams items through a pool of threads, and hands the results on in input order, in constant memory.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// A thread takes about this much work at once: enough to pay for the hand-over, and too little to leave others idle.
const SLICE: Duration = Duration::from_millis(4);
const LARGEST_CHUNK: usize = 1024;
/// How many bytes of results may wait behind a slow item before the other threads pause.
const MOST_WAITING: usize = 16 << 20;
/// How often progress is shown, and a waiting thread looks whether the run has ended.
const TICK: Duration = Duration::from_millis(100);
/// Progress shows only after this long.
const PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct Batch {
    pub threads: usize,
    /// How many items may be read ahead. If 0, the next item must never be long in coming.
    pub read_ahead: usize,
    /// Set when the run ends early. Long work should watch it.
    pub abandoned: &'static AtomicBool,
}

/// The results of some consecutive items.
pub(super) trait Chunk: Send {
    fn bytes(&self) -> usize;
}

impl<T: Send> Chunk for Vec<T> {
    fn bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl Batch {
    /// `work` adds an item's result to a chunk that `start` made, and `emit` gets the chunks in order until it
    /// fails or has had enough. `progress` says what to show beside the spinner, given the number of items done.
    pub fn run<I: Send + 'static, C: Chunk>(
        &self,
        items: impl Iterator<Item = I> + Send + 'static,
        start: impl Fn() -> C + Sync,
        work: impl Fn(I, &mut C) + Sync,
        mut emit: impl FnMut(C) -> io::Result<ControlFlow<()>>,
        progress: impl Fn(usize) -> String,
    ) -> io::Result<()> {
        let pool = Pool {
            feed: Mutex::new((Feed::new(items, self.read_ahead), 0)),
            waiting: Mutex::new(0),
            room: Condvar::new(),
            abandoned: self.abandoned,
        };
        let (results, finished) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.threads {
                let (results, pool, start, work) = (results.clone(), &pool, &start, &work);
                scope.spawn(move || pool.serve(start, work, |done| results.send(done).is_ok()));
            }
            drop(results);
            let (mut early, mut done, mut spinner) = (BTreeMap::new(), 0, Spinner::new());
            loop {
                match finished.recv_timeout(TICK) {
                    Ok((first, count, chunk)) => drop(early.insert(first, (count, chunk))),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
                while let Some((count, chunk)) = early.remove(&done) {
                    done += count;
                    pool.release(C::bytes(&chunk));
                    let emitted = spinner.hide(|| emit(chunk));
                    if !matches!(emitted, Ok(ControlFlow::Continue(()))) {
                        self.abandoned.store(true, Relaxed);
                        pool.release(0);
                        return emitted.map(drop);
                    }
                }
                spinner.show(|| progress(done));
            }
        })
    }
}

enum Feed<I> {
    /// Each thread reads for itself, which spares a hand-over for every item.
    Direct(Box<dyn Iterator<Item = I> + Send>),
    /// Reading has its own thread, so that no answer waits for the next line of a pipe.
    Ahead(Receiver<I>),
}

impl<I: Send + 'static> Feed<I> {
    fn new(items: impl Iterator<Item = I> + Send + 'static, read_ahead: usize) -> Self {
        if read_ahead == 0 {
            return Self::Direct(Box::new(items.fuse()));
        }
        let (sender, queue) = mpsc::sync_channel(read_ahead);
        thread::spawn(move || items.map(|item| sender.send(item)).take_while(Result::is_ok).count());
        Self::Ahead(queue)
    }

    /// Waits for one item, and takes up to `size` if they are there already.
    fn take(&mut self, size: usize, is_wanted: impl Fn() -> bool) -> Vec<I> {
        let mut items = Vec::with_capacity(size);
        while items.is_empty() && is_wanted() {
            match self {
                Self::Direct(source) => {
                    items.extend(source.take(size));
                    break;
                }
                Self::Ahead(queue) => match queue.recv_timeout(TICK) {
                    Ok(first) => items.extend([first].into_iter().chain(queue.try_iter()).take(size)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                },
            }
        }
        items
    }
}

struct Pool<I> {
    /// With the index of the next item.
    feed: Mutex<(Feed<I>, usize)>,
    waiting: Mutex<usize>,
    room: Condvar,
    abandoned: &'static AtomicBool,
}

impl<I: Send + 'static> Pool<I> {
    fn serve<C: Chunk>(
        &self,
        start: impl Fn() -> C,
        work: impl Fn(I, &mut C),
        deliver: impl Fn((usize, usize, C)) -> bool,
    ) {
        let mut size = 1;
        while let Some((first, items)) = self.take(size) {
            let (began, count, mut chunk) = (Instant::now(), items.len(), start());
            items.into_iter().for_each(|item| work(item, &mut chunk));
            size = if began.elapsed() < SLICE { (2 * count).max(size).min(LARGEST_CHUNK) } else { count.div_ceil(4) };
            *self.waiting.lock().unwrap_or_else(PoisonError::into_inner) += chunk.bytes();
            if !deliver((first, count, chunk)) {
                return;
            }
        }
    }

    /// The next items, with the index of the first.
    fn take(&self, size: usize) -> Option<(usize, Vec<I>)> {
        let is_wanted = || !self.abandoned.load(Relaxed);
        drop(self.room.wait_while(self.waiting.lock().ok()?, |waiting| *waiting > MOST_WAITING && is_wanted()));
        let (feed, next) = &mut *self.feed.lock().ok()?;
        let items = Some(feed.take(size, is_wanted)).filter(|items| !items.is_empty())?;
        Some((std::mem::replace(next, *next + items.len()), items))
    }

    fn release(&self, bytes: usize) {
        *self.waiting.lock().unwrap_or_else(PoisonError::into_inner) -= bytes;
        self.room.notify_all();
    }
}

/// Progress on a terminal, for work that takes a while.
struct Spinner {
    /// When to start, if ever.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Spinner {
    fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + PATIENCE), bar: None }
    }

    fn show(&mut self, message: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let style = || {
                ProgressStyle::with_template("{spinner} {msg} ({elapsed})")
                    .unwrap_or_else(|_| ProgressStyle::default_spinner())
            };
            let bar =
                self.bar.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style().tick_chars("|/-\\ ")));
            bar.set_message(message());
            bar.tick();
        }
    }

    fn hide<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
