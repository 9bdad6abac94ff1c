//! A job, and the request for it.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::error::RequestError;
use super::flags::{Fields, Options};
use super::input::Source;
use super::rules::BoardOptions;
use super::shared::{Caller, Form, Restrictions};
use crate::api::solver::Solver;
use crate::model::{Settings, Style};

/// Says whether to give up.
pub type Stop = Arc<dyn Fn() -> bool + Send + Sync>;

/// Something that every door can be asked for, as its own options. All are in [`jobs`](crate::jobs).
pub trait Job: Options {
    /// It serialises as what `--json` prints.
    type Record: Serialize;

    #[doc(hidden)]
    fn run(request: &Request<Self>, stop: Stop) -> Result<Self::Record, RequestError>;
}

/// A job with its input, and the options that jobs share. A job ignores those that it has no use for.
///
/// ```
/// use stepdoku::{Request, jobs};
///
/// let mut request = Request::new(jobs::Hint::default());
/// request.source.input = Some("..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".into());
/// request.techniques.without = Some("uniqueness".parse()?);
/// let record = serde_json::to_value(request.answer(|_| false)?)?;
/// assert_eq!(record["status"], "hint");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request<J> {
    /// What is asked for.
    pub job: J,
    /// The puzzle.
    pub source: Source,
    /// Further rules.
    pub board: BoardOptions,
    /// The techniques that may be used.
    pub techniques: Restrictions,
    /// What the record holds beside the answer.
    pub form: Form,
    /// The language and the time limit.
    pub caller: Caller,
}

impl<J: Job> Request<J> {
    /// The job with no input yet, and every shared option at its default.
    pub fn new(job: J) -> Self {
        Self { job, ..Self::default() }
    }

    /// Does the work. A negative answer is a record too.
    ///
    /// The library has no clock. Long searches call `stop` with the [time limit](Caller::time_limit), and give up once it
    /// says so: `|limit| limit.is_some_and(|limit| began.elapsed() >= limit)`.
    pub fn answer(
        &self,
        stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
    ) -> Result<J::Record, RequestError> {
        let Caller { time_limit, door, .. } = self.caller;
        let record = RequestError::contain(0, || J::run(self, Arc::new(move || stop(time_limit))));
        record.map_err(|error| error.worded(self.caller.language(), door))
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, RequestError> {
        let (source, board, techniques) =
            (Source::read(fields)?, BoardOptions::read(fields)?, Restrictions::read(fields)?);
        Ok(Self {
            job: J::read(fields)?,
            source,
            board,
            techniques,
            form: Form::read(fields)?,
            caller: Caller::read(fields)?,
        })
    }

    pub(crate) fn solver(&self, stop: Stop) -> Solver {
        let fields = self.form.fields.unwrap_or_default().with_positions(self.form.positions);
        Solver(Settings {
            techniques: self.techniques.allowed(),
            stop: Some(stop),
            sets_limit: self.caller.time_limit.is_some(),
            style: Style { language: self.caller.language().clone(), fields },
            ..Settings::default()
        })
    }
}
