//! The one request, for Python.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often a long request takes the GIL back, to see whether it is still wanted.
const PATIENCE_MS: u128 = 50;

struct Watch {
    began: Instant,
    looks: AtomicU64,
    /// Raises if the answer is no longer wanted. Ctrl-C reaches only the main thread.
    check: Option<Py<PyAny>>,
    interruption: OnceLock<PyErr>,
}

impl Watch {
    fn should_stop(&self, limit: Option<Duration>) -> bool {
        let elapsed = self.began.elapsed();
        let due = (elapsed.as_millis() / PATIENCE_MS) as u64;
        if self.looks.swap(due, Ordering::Relaxed) < due
            && let Err(error) = Python::attach(|py| self.look(py))
        {
            self.interruption.get_or_init(|| error);
        }
        self.interruption.get().is_some() || limit.is_some_and(|limit| elapsed >= limit)
    }

    fn look(&self, py: Python) -> PyResult<()> {
        py.check_signals()?;
        self.check.iter().try_for_each(|check| check.call0(py).map(drop))
    }
}

/// The command's record, or that of an error, in JSON.
#[pyfunction]
fn answer(py: Python, command: &str, request: &str, check: Option<Py<PyAny>>) -> PyResult<String> {
    let watch = Arc::new(Watch { began: Instant::now(), looks: 0.into(), check, interruption: OnceLock::new() });
    let watcher = Arc::clone(&watch);
    let record = py.detach(|| stepdoku::answer_json(command, request, move |limit| watcher.should_stop(limit)));
    match watch.interruption.get() {
        Some(error) => Err(error.clone_ref(py)),
        None => Ok(record.unwrap_or_else(|error| serde_json::to_string(&error).unwrap_or_default())),
    }
}

#[pymodule(name = "_engine")]
fn engine(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(answer, module)?)
}
