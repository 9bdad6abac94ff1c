//! What a [`Request`](crate::Request) can ask for. Each job is the command of its name, with its own options.

mod apply;
mod book;
mod cell;
mod check;
mod compare;
mod convert;
pub(crate) mod dedupe;
mod draft;
mod explain;
pub(crate) mod generate;
mod hint;
mod page;
mod rate;
mod solve;
mod steps;
pub(crate) mod techniques;
mod verify;
mod why;

use std::time::Duration;

pub use apply::OrApplied;
pub use book::{Bound, Day, Order, Sections};
pub use convert::Converted;
pub use dedupe::Sifted;
pub use generate::{Bounds, Generated, GivenUp, Made};
pub use hint::Stage;
use page::PageJob;
use serde::Serialize;
pub use solve::Solution;
pub use steps::{Available, Sort};

use super::request::{BoardOptions, Caller, Fields, Form, Job, Options, Request, RequestError, Restrictions, Source};
use crate::language::msg;
use crate::model::NotationError;

/// Says whether a time limit has run out.
type Clock = Box<dyn Fn(Option<Duration>) -> bool + Send + Sync>;

/// From a request's fields, and its whole text, to its record in JSON.
type Answer = fn(&Fields, &str, Clock) -> Result<String, RequestError>;

macro_rules! jobs {
    (public { $($file:ident $job:ident,)* } page { $($name:literal $page_job:ident,)* }) => {
        $(pub use $file::$job;)*

        const JOBS: &[(&str, Answer)] = &[$((stringify!($file), public::<$job>),)* $(($name, for_the_page::<page::$page_job>),)*];

        /// Every field that a request may have.
        const FIELDS: &[&[&str]] = &[Source::NAMES, BoardOptions::NAMES, Restrictions::NAMES, Form::NAMES, Caller::NAMES, $($job::NAMES),*];

        /// Each public job's name, with the schema of its own options.
        #[cfg(test)]
        pub(super) fn schemas(generator: &mut schemars::SchemaGenerator) -> Vec<(&'static str, schemars::Schema)> {
            vec![$((stringify!($file), <$job as schemars::JsonSchema>::json_schema(generator))),*]
        }

        /// Each of the page's jobs, with the schemas of its request and of its answer.
        #[cfg(test)]
        pub(super) fn page_schemas(
            [reader, writer]: &mut [schemars::SchemaGenerator; 2],
        ) -> Vec<(&'static str, schemars::Schema, schemars::Schema)> {
            vec![$((
                $name,
                reader.subschema_for::<page::$page_job>(),
                writer.subschema_for::<<page::$page_job as PageJob>::Answer>(),
            )),*]
        }
    };
}

jobs! {
    public {
        explain Explain,
        hint Hint,
        apply Apply,
        why Why,
        compare Compare,
        steps Steps,
        rate Rate,
        solve Solve,
        check Check,
        draft Draft,
        verify Verify,
        convert Convert,
        cell Cell,
        dedupe Dedupe,
        book Book,
        generate Generate,
        techniques Techniques,
    }
    page {
        "languages" Languages,
        "words" Words,
        "board" Board,
        "view" View,
        "fog" Fog,
        "entries" Entries,
        "picture" Portrait,
        "kinds" Kinds,
        "draw" Draw,
        "outline" Outline,
        "fill" Fill,
        "make" Make,
        "path" Path,
        "course" Course,
        "glossary" Glossary,
        "lesson" Lesson,
        "drill" Drill,
        "judge" Judge,
    }
}

/// Answers a [`Request`] in JSON with the record that `stepdoku COMMAND --json` prints. `stop` is as for
/// [`Request::answer`].
///
/// ```
/// let request = r#"{"input": "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759.."}"#;
/// assert!(stepdoku::answer_json("solve", request, |_| false)?.contains(r#""solution":"519748632"#));
/// # Ok::<(), stepdoku::RequestError>(())
/// ```
pub fn answer_json(
    command: &str,
    request: &str,
    stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<String, RequestError> {
    let fields = Fields::new(request)?;
    let answered = RequestError::contain(0, || {
        let unknown = || NotationError::new(command, msg!("a-command"));
        JOBS.iter().find(|(name, _)| *name == command).ok_or_else(unknown)?.1(&fields, request, Box::new(stop))
    });
    // A request that cannot be read as a whole may still say who is asking.
    answered.map_err(|error| {
        error.worded(
            &fields.get::<Option<_>>("lang").ok().flatten().unwrap_or_default(),
            fields.get("door").unwrap_or_default(),
        )
    })
}

#[cfg(feature = "serve")]
pub(crate) fn is_command(name: &str) -> bool {
    JOBS.iter().any(|(own, _)| *own == name)
}

fn public<J: Job>(fields: &Fields, _: &str, clock: Clock) -> Result<String, RequestError> {
    match fields.names().find(|name| !FIELDS.iter().any(|known| known.contains(name))) {
        Some(unknown) => {
            Err(RequestError::new(msg!("unknown-field", field = unknown.chars().take(40).collect::<String>())))
        }
        None => written(Request::<J>::read(fields)?.answer(clock)?),
    }
}

fn for_the_page<J: PageJob>(fields: &Fields, request: &str, clock: Clock) -> Result<String, RequestError> {
    let job: J = serde_json::from_str(request).map_err(RequestError::unreadable)?;
    written(job.answer(Caller::read(fields)?.language(), std::sync::Arc::new(move || clock(J::PATIENCE)))?)
}

fn written(record: impl Serialize) -> Result<String, RequestError> {
    serde_json::to_string(&record).map_err(RequestError::unreadable)
}
