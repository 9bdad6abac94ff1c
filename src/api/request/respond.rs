//! From a request to its reply.

use std::num::NonZero;
use std::time::Duration;

use super::error::RequestError;
use super::fields::Request;
use super::marks::{Settled, settle, with_clues_as_given};
use super::options::{Command, Input, LevelOption};
use super::reply::{Outcome, Reply};
use crate::api::cell::CellFacts;
use crate::api::check::{Report, report};
use crate::api::solver::{Scale, Solver};
use crate::api::step::Step;
use crate::api::verify;
use crate::engine::coach::{Allowance, Problem, examine};
use crate::engine::grid::{Puzzle, Reading};
use crate::engine::solver::Pipeline;
use crate::engine::techniques::se;
use crate::formats::{OutputFormat, Size};
use crate::language::{Door, Language, msg};
use crate::model::{Family, Technique, TechniqueSet};
use crate::show::LessonRecord;
use crate::show::forum::forum;

const MOST_SOLUTIONS: u32 = 1000;

/// The level at which a mistake names its cell, as it does in every command but `hint`.
const PLAINLY: u8 = 3;

impl Request {
    /// Does the work. A negative answer is a [`Reply`] too.
    ///
    /// The library has no clock. Long searches call `stop` with [`time_limit`](Self::time_limit), and give up once it
    /// says so: `|limit| limit.is_some_and(|limit| began.elapsed() >= limit)`.
    pub fn answer(
        &self,
        stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
    ) -> Result<Reply, RequestError> {
        RequestError::contain(0, || self.dispatch(stop)).map_err(|error| error.worded(self.language(), self.door))
    }

    fn dispatch(&self, stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static) -> Result<Reply, RequestError> {
        let limit = self.time_limit;
        match (self.command, self.count) {
            (Command::Techniques, _) => Ok(Reply::new(None, Ok(Outcome::Lessons(self.lessons())))),
            (Command::Generate, None) => self.generate(0, &|_| stop(limit)),
            (Command::Generate, Some(count)) => self.generate_several(count, &|| stop(limit)),
            (Command::Dedupe, _) => self.dedupe(),
            (Command::Book, _) => self.book(&self.solver(move || stop(limit))),
            (Command::Verify, _) => match self.input()? {
                Input::Text(record) => self.verify(record),
                Input::Puzzle(_) => Err(RequestError::new(msg!("verify-needs-text"))),
            },
            _ => {
                let puzzle = self.input()?.read(self.from, self.size_of_boards())?;
                let progress = self.progress.as_ref().map(|progress| progress.read(None, Size::Any)).transpose();
                let progress = progress.map_err(|error| RequestError::from(error).in_field("progress"))?;
                self.answer_about(progress.iter().try_fold(puzzle, Puzzle::with_progress)?, stop)
            }
        }
    }

    pub(super) fn input(&self) -> Result<&Input, RequestError> {
        self.input.as_ref().ok_or_else(|| RequestError::new(msg!("field-missing", field = "input")))
    }

    /// As [`answer`](Self::answer), for one of many puzzles.
    pub(crate) fn answer_about(
        &self,
        puzzle: Puzzle,
        stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
    ) -> Result<Reply, RequestError> {
        RequestError::contain(puzzle.line, || self.reply_about(puzzle, stop))
    }

    fn reply_about(
        &self,
        puzzle: Puzzle,
        stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
    ) -> Result<Reply, RequestError> {
        let puzzle = self.with_stated_rules(puzzle)?;
        self.check_board(&puzzle)?;
        let (limit, few_marks) = (self.time_limit, puzzle.reading() != Some(Reading::Candidates));
        let Settled { mut puzzle, note, wrong_notes } = match (self.command, self.marks) {
            (Command::Convert, None) => Settled { puzzle, note: None, wrong_notes: Vec::new() },
            _ => {
                let asked = || stop(limit);
                let allowance = Allowance::new(&puzzle, limit.is_some(), &asked);
                settle(puzzle, self.marks, &allowance)
            }
        };
        if self.to == Some(OutputFormat::Fpuzzles) {
            puzzle = with_clues_as_given(puzzle);
        }
        let outcome = self.outcome(&mut puzzle, few_marks, move || stop(limit))?;
        let mut reply = Reply::new(Some(puzzle), outcome);
        // A record is the same for the program, the packages and HTTP.
        let door = if self.door == Door::Page { Door::Page } else { Door::Terminal };
        reply.extras.notes =
            note.into_iter().chain(self.remarks(&reply)).map(|note| self.language().worded(&note, door)).collect();
        reply.extras.warning = self.warning(&reply, wrong_notes);
        self.add_extras(reply)
    }

    /// Refuses the options that have no meaning on this puzzle's board.
    fn check_board(&self, puzzle: &Puzzle) -> Result<(), RequestError> {
        if puzzle.rules.is_classic() {
            return Ok(());
        }
        let (layout, size) = (puzzle.layout(), puzzle.rules.size());
        let wants_se = match self.command {
            Command::Rate => self.scale == Some(Scale::Se),
            command => command == Command::Explain && self.pipeline == Some(Pipeline::Se),
        };
        let off_board =
            self.cell.filter(|&cell| !layout.cells().contains(cell)).map(|cell| msg!("no-such-cell", size, cell));
        let too_high = self
            .digit
            .filter(|&digit| !layout.digits().contains(digit))
            .map(|digit| msg!("no-such-digit", size, digit));
        match off_board.or(too_high) {
            Some(missing) => Err(RequestError::new(missing)),
            None if wants_se => Err(RequestError::new(msg!("se-classic-only"))),
            None => Ok(()),
        }
    }

    /// Refuses a format `to` that would drop the rules. A solution's digits need none.
    pub(crate) fn check_format(&self, puzzle: &Puzzle) -> Result<(), RequestError> {
        match self.to.filter(|format| {
            !(format.holds_puzzle(puzzle) || self.command == Command::Solve && format.is_digits_only())
        }) {
            Some(format) => Err(RequestError::new(msg!("format-lacks-rules", format = format.id()))),
            None => Ok(()),
        }
    }

    /// It leaves in `puzzle` the position that the record starts with.
    fn outcome(
        &self,
        puzzle: &mut Puzzle,
        few_marks: bool,
        stop: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Result<Result<Outcome, Problem>, RequestError> {
        let cell = || self.cell.ok_or_else(|| RequestError::new(msg!("field-missing", field = "cell")));
        let is_timed = self.time_limit.is_some();
        Ok(match self.command {
            Command::Solve => examine(puzzle, &Allowance::new(puzzle, is_timed, &stop))
                .map(|proper| Outcome::Solution(proper.solution)),
            Command::Check => {
                let most = self.limit.map_or(MOST_SOLUTIONS, NonZero::get);
                match report(puzzle, most as usize, &Allowance::new(puzzle, is_timed || most > MOST_SOLUTIONS, &stop)) {
                    Report { problem: Some(timeout @ Problem::Timeout { .. }), .. } => Err(timeout),
                    report => Ok(Outcome::Report(report)),
                }
            }
            Command::Cell => Ok(Outcome::Cell(CellFacts::new(puzzle, cell()?))),
            Command::Explain => self.solver(stop).explain(puzzle).map(|found| Outcome::Explanation(found.into())),
            Command::Hint | Command::Apply => {
                let hint = self.solver(stop).hint_for(puzzle, few_marks);
                self.applied(hint.map(|hint| Outcome::Hint(hint.into())), puzzle)?
            }
            Command::Why => self.solver(stop).why(puzzle, cell()?, self.digit).map(|why| {
                why.reopened.iter().for_each(|reopened| puzzle.clone_from(reopened));
                Outcome::Why(why.into())
            }),
            Command::Compare => self
                .solver(stop)
                .compare_with(puzzle, self.versus.as_ref())
                .map(|found| Outcome::Comparison(found.into())),
            Command::Rate => self.solver(stop).rate(puzzle, self.scale.unwrap_or_default()).map(Outcome::Rating),
            Command::Steps => self.applied(self.available(&self.solver(stop), puzzle), puzzle)?,
            Command::Convert
            | Command::Verify
            | Command::Generate
            | Command::Techniques
            | Command::Dedupe
            | Command::Book => Ok(Outcome::Position),
        })
    }

    /// A hint or a list of steps as it is, or if that is asked for, the position after one of them.
    fn applied(
        &self,
        outcome: Result<Outcome, Problem>,
        puzzle: &mut Puzzle,
    ) -> Result<Result<Outcome, Problem>, RequestError> {
        let last = if self.command == Command::Apply { self.step } else { self.apply };
        let made = match (&outcome, last) {
            (Ok(Outcome::Hint(hint)), Some(last)) => nth(&hint.steps, last).map(|_| &hint.steps[..last.get()])?,
            (Ok(Outcome::Hint(hint)), None) if self.command == Command::Apply => &hint.steps,
            (Ok(Outcome::Hint(hint)), None) if !hint.steps.is_empty() => {
                return self.step.map(|shown| nth(&hint.steps, shown).map(drop)).transpose().map(|_| outcome);
            }
            (Ok(Outcome::Steps { available, .. }), Some(chosen)) => std::slice::from_ref(nth(available, chosen)?),
            _ => return Ok(outcome),
        };
        made.iter().try_for_each(|step| puzzle.apply(step)).map_err(|_| RequestError::new(msg!("stale-step")))?;
        Ok(Ok(Outcome::Position))
    }

    pub(crate) fn language(&self) -> &Language {
        self.lang.as_ref().unwrap_or_else(|| Language::english())
    }

    pub(super) fn solver(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Solver {
        let solver = Solver::new()
            .language(self.language().clone())
            .techniques(self.techniques())
            .guess(!self.no_guess)
            .stop_when(stop)
            .sets_limit(self.time_limit.is_some());
        let fields = self.fields.unwrap_or_default().with_positions(self.positions);
        self.path.into_iter().fold(solver, Solver::path).pipeline(self.pipeline.unwrap_or_default()).fields(fields)
    }

    pub(super) fn techniques(&self) -> TechniqueSet {
        let listed = self.only.unwrap_or(TechniqueSet::ALL) & self.upto.map_or(TechniqueSet::ALL, TechniqueSet::up_to);
        // The forcing family has a step for nearly every false candidate.
        let names_forcing = self.only.is_some() || self.upto.is_some_and(|last| last.family() == Family::Forcing);
        let unwanted = (self.command == Command::Steps && !names_forcing).then(|| Family::Forcing.into());
        self.without.into_iter().chain(unwanted).fold(listed, |left, out| left - out)
    }

    /// How much of a hint, or of a mistake, is shown at first. A hint's walkthrough starts at the least.
    pub(crate) fn reveal(&self) -> usize {
        usize::from(match (self.command, self.level) {
            (Command::Hint, Some(LevelOption::Hint(level))) => level.clamp(1, 4),
            (Command::Hint, _) => 1,
            _ => PLAINLY,
        })
    }

    pub(super) fn add_extras(&self, mut reply: Reply) -> Result<Reply, RequestError> {
        let language = self.language();
        if let Some((format, grid)) = self.to.and_then(|format| Some((format, reply.grid()?))) {
            self.check_format(&grid)?;
            let text = reply.extras.text.insert(format.header().unwrap_or_default().to_owned());
            match self.command {
                Command::Solve => format.write_solution(&grid, text),
                _ => format.write_in(&grid, || language, text),
            }
        }
        if let Some(slides) = (self.html || self.walkthrough)
            .then(|| reply.walkthrough(self.reveal(), self.step.map(NonZero::get), language))
            .flatten()
        {
            let name = reply.puzzle.as_ref().and_then(Puzzle::name);
            reply.extras.walkthrough = self.walkthrough.then(|| slides.document(name, language));
            reply.extras.html = self.html.then(|| slides.fragment(language));
        }
        if self.forum && reply.outcome.is_ok() {
            reply.extras.forum = Some(forum(reply.steps().iter().map(|step| &step.taken), language));
        }
        // A puzzle with a problem has no step to draw, and the record says why.
        if self.svg && reply.outcome.is_ok() {
            reply.extras.svg = Some(nth(reply.steps(), self.step.unwrap_or(NonZero::<usize>::MIN))?.svg());
        }
        Ok(reply)
    }

    fn verify(&self, record: &str) -> Result<Reply, RequestError> {
        let puzzle = verify::read(record).map_err(RequestError::new)?;
        let outcome =
            verify::verify_from(&puzzle, record, self.language()).map_err(RequestError::new)?.map(Outcome::Verdict);
        Ok(Reply::new(Some(puzzle), outcome))
    }

    pub(crate) fn lessons(&self) -> Vec<LessonRecord> {
        let mut listed: Vec<_> = match self.pipeline.unwrap_or_default() {
            _ if self.id.is_some_and(|named| named.iter().count() == 1) => Technique::ALL.to_vec(),
            Pipeline::Default => TechniqueSet::ALL.iter().filter(|technique| !technique.is_direct()).collect(),
            Pipeline::Se => se::passes().iter().flat_map(|pass| pass.techniques).copied().collect(),
        };
        // Several of the SE scale's passes may name one technique.
        let mut wanted = self.techniques() & self.id.unwrap_or(TechniqueSet::ALL);
        listed.retain(|&technique| {
            let is_wanted = wanted.contains(technique);
            wanted = wanted - technique.into();
            is_wanted
        });
        listed.into_iter().map(|technique| LessonRecord::new(technique, self.language())).collect()
    }
}

fn nth(steps: &[Step], number: NonZero<usize>) -> Result<&Step, RequestError> {
    let missing = || RequestError::new(msg!("no-such-step", number = number.get(), count = steps.len()));
    steps.get(number.get() - 1).ok_or_else(missing)
}
