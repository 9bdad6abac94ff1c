//! The page's JSON API, as a function from text to text. `docs/api.md` describes it.
//!
//! It knows nothing of HTTP or of clocks, so that a WebAssembly build can offer it as it is.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Answer, Record, Refusal, Solver, check, walkthroughs};
use crate::coach::{Generator, Problem, WishError};
use crate::formats::ReadError;
use crate::grid::{Cell, Digit, Puzzle};
use crate::render::html::Walkthrough;
use crate::techniques::{Technique, TechniqueSet};

/// As `check --limit` has it by default.
const MOST_SOLUTIONS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Convert,
    Check,
    Hint,
    Apply,
    Why,
    Explain,
    Compare,
    Generate,
    Techniques,
}

impl Command {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "convert" => Self::Convert,
            "check" => Self::Check,
            "hint" => Self::Hint,
            "apply" => Self::Apply,
            "why" => Self::Why,
            "explain" => Self::Explain,
            "compare" => Self::Compare,
            "generate" => Self::Generate,
            "techniques" => Self::Techniques,
            _ => return None,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct Request {
    input: Option<Box<RawValue>>,
    progress: Option<Box<RawValue>>,
    marks: Option<Marks>,
    only: Option<String>,
    without: Option<String>,
    cell: Option<String>,
    digit: Option<u8>,
    seed: u64,
    level: Option<String>,
    needs: Option<String>,
    html: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Marks {
    Candidates,
    Ignore,
}

/// The JSON that answers a request's JSON. Long work asks `stop` whether to give up.
pub(crate) fn answer(
    command: Command,
    body: &[u8],
    stop: impl Fn() -> bool + Clone + Send + Sync + 'static,
) -> Result<String, Refusal> {
    let request: Request = serde_json::from_slice(body).map_err(Refusal::new)?;
    let solver = Solver::new().techniques(request.techniques()?).stop_when(stop.clone());
    match command {
        Command::Techniques => {
            json(&TechniqueSet::ALL.iter().filter(|id| !id.is_direct()).map(Technique::lesson).collect::<Vec<_>>())
        }
        Command::Generate => request.generate(&stop),
        Command::Convert => json(&Record::new(&request.as_written()?, &Ok(()))),
        Command::Check => request.reply(|puzzle| Ok(check(puzzle, MOST_SOLUTIONS)), walkthroughs::report),
        Command::Hint => {
            request.reply(|puzzle| solver.hint(puzzle), |puzzle, hint| walkthroughs::hint(puzzle, hint, 1))
        }
        Command::Apply => {
            let mut puzzle = request.puzzle()?;
            let hint = solver.hint(&puzzle);
            hint.iter().flat_map(|hint| &hint.steps).try_for_each(|step| puzzle.apply(step)).map_err(Refusal::new)?;
            json(&Record::new(&puzzle, &hint.map(drop)))
        }
        Command::Why => {
            let cell: Cell = parsed(&request.cell)?.ok_or_else(|| Refusal::new("`cell` is missing"))?;
            let digit: Option<Digit> = parsed(&request.digit.map(|digit| digit.to_string()))?;
            request.reply(|puzzle| solver.why(puzzle, cell, digit), |puzzle, why| walkthroughs::why(puzzle, why, cell))
        }
        Command::Explain => request.reply(|puzzle| solver.explain(puzzle), walkthroughs::explanation),
        Command::Compare => request.reply(
            |puzzle| solver.compare(puzzle),
            |puzzle, comparison| walkthroughs::comparison(puzzle, comparison, &solver),
        ),
    }
}

impl Request {
    fn techniques(&self) -> Result<TechniqueSet, Refusal> {
        Ok(parsed(&self.only)?.unwrap_or(TechniqueSet::ALL) - parsed(&self.without)?.unwrap_or(TechniqueSet::EMPTY))
    }

    fn as_written(&self) -> Result<Puzzle, Refusal> {
        let mut puzzle = read(self.input.as_deref().ok_or_else(|| Refusal::new("`input` is missing"))?)?;
        if let Some(progress) = &self.progress {
            puzzle = puzzle.with_progress(&read(progress)?)?;
        }
        Ok(match self.marks {
            Some(Marks::Ignore) => puzzle.without_marks(),
            Some(Marks::Candidates) if puzzle.has_partial_marks() => puzzle.with_all_marks(),
            _ => puzzle,
        })
    }

    /// Partial notes are ignored, as on the command line.
    fn puzzle(&self) -> Result<Puzzle, Refusal> {
        self.as_written().map(|puzzle| if puzzle.has_partial_marks() { puzzle.without_marks() } else { puzzle })
    }

    fn reply<T: Answer>(
        &self,
        work: impl FnOnce(&Puzzle) -> Result<T, Problem>,
        show: impl FnOnce(&Puzzle, &Result<T, Problem>) -> Walkthrough,
    ) -> Result<String, Refusal> {
        #[derive(Serialize)]
        struct Reply<R> {
            #[serde(flatten)]
            record: R,
            #[serde(skip_serializing_if = "Option::is_none")]
            html: Option<String>,
        }
        let puzzle = self.puzzle()?;
        let answer = work(&puzzle);
        let html = self.html.then(|| show(&puzzle, &answer).fragment(crate::language::Language::english()));
        json(&Reply { record: Record::new(&puzzle, &answer), html })
    }

    fn generate(&self, stop: &dyn Fn() -> bool) -> Result<String, Refusal> {
        let mut generator = Generator::new(self.seed);
        generator = parsed(&self.level)?.into_iter().fold(generator, Generator::level);
        generator = parsed(&self.needs)?.into_iter().fold(generator, Generator::needs);
        match generator.generate(0, &|_| stop()) {
            Ok(puzzle) => json(&puzzle),
            Err(WishError::GaveUp { .. }) => json(&Problem::Timeout { er_at_least: None }),
            Err(impossible) => Err(Refusal::new(impossible)),
        }
    }
}

/// A string holds a puzzle in any format. Any other value is itself a puzzle in JSON.
fn read(value: &RawValue) -> Result<Puzzle, ReadError> {
    serde_json::from_str::<String>(value.get()).as_deref().unwrap_or(value.get()).parse()
}

fn parsed<T: std::str::FromStr<Err: ToString>>(field: &Option<String>) -> Result<Option<T>, Refusal> {
    field.as_deref().map(str::parse).transpose().map_err(Refusal::new)
}

fn json(value: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(Refusal::new)
}
