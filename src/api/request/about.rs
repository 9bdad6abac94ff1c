//! What all jobs that are about one puzzle do, before and after their own part.

use crate::model::Allowance;
use std::num::NonZero;

use super::error::RequestError;
use super::flags::Options;
use super::job::{Job, Request, Stop};
use super::marks::{Settled, settle, with_sukaku_marks_as_given};
use super::published::{self, FogChoice};
use super::record::{Outcome, Record, Warning};
use super::shared::Caller;
use crate::engines;
use crate::formats::OutputFormat;
use crate::language::{Door, Language, Message, msg};
use crate::model::{Cell, Digit, Problem, Puzzle, Reading, Step, TechniqueSet};
use crate::show::forum::forum;
use crate::show::svg;
use crate::show::walkthroughs::Shown;

/// The outer error is the request's fault, and the inner one the puzzle's.
pub type Answered<T> = Result<Result<T, Problem>, RequestError>;

/// A job about one puzzle.
pub trait About: Options {
    type Answer: Outcome;
    /// Whether the answer hangs on the puzzle's solutions.
    const JUDGES: bool = true;
    /// Whether pencil marks are given a meaning even if the request states none.
    const READS_MARKS: bool = true;

    /// Whether it goes only by what the fog has left to see, unless the request lifts that.
    const HEEDS_FOG: bool = false;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer>;

    /// How much of a hint or a mistake is shown at first. At 3, a mistake names its cell.
    fn stage(&self) -> usize {
        3
    }
}

impl<J: About> Job for J {
    type Record = Record<J::Answer>;

    fn run(request: &Request<Self>, stop: Stop) -> Result<Self::Record, RequestError> {
        request.about(request.source.puzzle(request.board.size_of_boards())?, stop)
    }
}

/// The puzzle that a job is about, and what the job adds to its record.
pub struct Asked {
    /// The record starts with it, as the job leaves it.
    pub(crate) puzzle: Puzzle,
    pub(crate) stop: Stop,
    /// Whether the player keeps few pencil marks, or none.
    pub(crate) few_marks: bool,
    pub(crate) notes: Vec<Message>,
    /// Its first words, and what is wrong.
    pub(crate) warning: Option<(Message, Box<Problem>)>,
    pub(crate) text: Option<String>,
    /// With what the fog hides, while `puzzle` is without that.
    whole: Option<Puzzle>,
}

impl Asked {
    /// Takes the position back into the whole puzzle, for a record that the player goes on from.
    pub(crate) fn lift_fog(&mut self) -> Result<(), RequestError> {
        if let Some(whole) = self.whole.take() {
            self.puzzle = whole.with_progress(&self.puzzle)?;
        }
        Ok(())
    }

    /// The digit that is asked about. With the usual symbols it may be a number too; with others it must be one of them.
    pub(crate) fn digit(&self, digit: Option<Digit>, symbol: Option<&str>) -> Result<Option<Digit>, RequestError> {
        let (rules, Some(symbol)) = (&self.puzzle.rules, symbol) else { return Ok(digit) };
        if rules.symbols().is_usual() {
            return symbol.parse().map(Some).map_err(RequestError::new);
        }
        let lacking = || msg!("no-such-digit", size = rules.size(), digit = symbol.escape_debug().to_string());
        rules.symbols().read(symbol, rules.size()).map(Some).ok_or_else(|| RequestError::new(lacking()))
    }

    /// Refuses a cell or a digit that the board does not have.
    pub(crate) fn require(&self, cell: Option<Cell>, digit: Option<Digit>) -> Result<(), RequestError> {
        self.puzzle.rules.lacking(cell, digit).map_or(Ok(()), |lacking| Err(RequestError::new(lacking)))
    }

    /// Refuses a variant.
    pub(crate) fn require_se_scale(&self) -> Result<(), RequestError> {
        if self.puzzle.rules.is_classic() { Ok(()) } else { Err(RequestError::new(msg!("se-classic-only"))) }
    }
}

impl<J: About> Request<J> {
    /// As [`answer`](Self::answer), for one of many puzzles.
    pub(crate) fn about(&self, puzzle: Puzzle, stop: Stop) -> Result<Record<J::Answer>, RequestError> {
        let lang = puzzle.rules.symbols().in_words(self.caller.language());
        match lang {
            Some(_) => {
                Self { caller: Caller { lang, ..self.caller.clone() }, ..self.clone() }.in_own_words(puzzle, stop)
            }
            None => self.in_own_words(puzzle, stop),
        }
    }

    fn in_own_words(&self, puzzle: Puzzle, stop: Stop) -> Result<Record<J::Answer>, RequestError> {
        RequestError::contain(puzzle.line, || {
            let mut asked = self.asked(self.board.applied_to(puzzle)?, stop);
            let answer = J::answer(self, &mut asked)?;
            let mut record = Record::new(asked.puzzle, answer);
            // A record is the same for the program, the packages and HTTP.
            let door = if self.caller.door == Door::Page { Door::Page } else { Door::Terminal };
            let notes = asked.notes.into_iter().chain(self.remarks(&record.puzzle, record.problem()));
            record.extras.notes = notes.map(|note| self.caller.language().worded(&note, door)).collect();
            record.extras.warning =
                asked.warning.map(|(lead, problem)| warning(lead, *problem, self.caller.language()).into());
            record.extras.text = asked.text;
            self.add_pictures(&mut record)?;
            Ok(record)
        })
    }

    fn asked(&self, mut puzzle: Puzzle, stop: Stop) -> Asked {
        let (few_marks, poll) = (puzzle.reading() != Some(Reading::Candidates), stop.clone());
        let allowance = |puzzle: &Puzzle| Allowance::new(puzzle, self.caller.time_limit.is_some(), &*poll);
        if J::JUDGES && published::has_hidden_rule(&puzzle, &allowance(&puzzle)) {
            puzzle.publication_mut().in_part = true;
        }
        let Settled { mut puzzle, note, wrong_notes } = if J::READS_MARKS || self.source.marks.is_some() {
            let allowance = allowance(&puzzle);
            settle(puzzle, self.source.marks, &allowance)
        } else {
            Settled { puzzle, note: None, wrong_notes: Vec::new() }
        };
        if self.form.to == Some(OutputFormat::Fpuzzles) {
            puzzle = with_sukaku_marks_as_given(puzzle);
        }
        let warning = (!wrong_notes.is_empty())
            .then(|| (msg!("warning-notes"), engines::mistaken(&puzzle, wrong_notes, false).into()));
        let mut notes = if self.caller.door == Door::Page { Vec::new() } else { published::notes(&puzzle) };
        notes.extend(note);
        let keeps_fog = J::HEEDS_FOG && self.source.fog != Some(FogChoice::Lift);
        let seen = keeps_fog.then(|| puzzle.in_the_clear(&published::fog_key(&puzzle, &allowance(&puzzle))?)).flatten();
        if self.caller.door != Door::Page && self.source.fog.is_none() && puzzle.publication().fog.is_some() {
            notes.extend(if seen.is_some() {
                Some(msg!("note-fog-kept"))
            } else {
                (!keeps_fog).then(|| msg!("note-fog"))
            });
        }
        let whole = seen.map(|seen| std::mem::replace(&mut puzzle, seen));
        Asked { puzzle, stop, few_marks, notes, warning, text: None, whole }
    }

    /// What a user may have overlooked. A batch gives each only once.
    fn remarks(&self, puzzle: &Puzzle, problem: Option<&Problem>) -> Vec<Message> {
        let is_improper = matches!(problem, Some(Problem::Multiple { .. } | Problem::Conflict { .. }));
        // A long search has been made already, for the answer.
        let count = || {
            if let Some(Problem::Multiple { .. }) = problem {
                2
            } else {
                engines::count_briefly(&puzzle.givens, &puzzle.rules)
            }
        };
        let is_unfit = |only: TechniqueSet| {
            only != TechniqueSet::EMPTY && only & engines::fitting(&puzzle.rules) == TechniqueSet::EMPTY
        };
        let last = Digit::from_index(puzzle.rules.size() - 1);
        let may_start_at_zero = puzzle.rules.size() > 9 && !puzzle.states_rules && puzzle.rules.symbols().is_usual();
        let (mut remarks, is_page) = (Vec::new(), self.caller.door == Door::Page);
        if may_start_at_zero && !puzzle.cells.values().contains(&last.get()) {
            remarks.push(msg!("note-symbols", last));
        }
        if let Some(scanned) = &puzzle.scanned {
            let doubts = puzzle.doubts().filter(|doubts| !doubts.is_empty() && !is_page);
            remarks.extend(doubts.map(|cells| msg!("note-doubts", cells)));
            remarks.extend((!scanned.told_apart).then(|| msg!("note-all-givens")));
            remarks.extend((!is_page && count() != 1).then(|| msg!("note-misread")));
        } else if is_improper && puzzle.is_untouched() && puzzle.rules.is_plain() && !puzzle.has_unread_rules() {
            remarks.push(msg!("note-variant"));
        }
        let is_explained =
            || puzzle.publication().in_part || puzzle.publication().inferred || puzzle.given_marks.is_some();
        if puzzle.has_unread_rules() && !is_explained() && count() != 1 {
            remarks.push(msg!("note-unread-rules"));
        }
        if matches!(problem, Some(Problem::Timeout { gave_up: true, .. })) && !is_page {
            remarks.push(msg!("note-time-limit"));
        }
        if self.techniques.only.is_some_and(is_unfit) {
            remarks.push(msg!("note-unfit-techniques"));
        }
        if J::JUDGES && puzzle.reading() == Some(Reading::Candidates) && count() > 1 {
            remarks.push(msg!("note-marks-as-clues"));
        }
        remarks
    }

    fn add_pictures(&self, record: &mut Record<J::Answer>) -> Result<(), RequestError> {
        let (form, language, stage) = (&self.form, self.caller.language(), self.job.stage());
        if form.html || form.walkthrough {
            let warning = record.extras.warning.as_ref().map_or("", |warning| &warning.levels[stage - 1]);
            let shown =
                Shown { start: record.puzzle.position(), warning, language, stage, step: form.step.map(NonZero::get) };
            let own = record.answer.as_ref().ok().and_then(|answer| answer.walkthrough(&record.puzzle, &shown));
            if let Some(slides) = own.or_else(|| Some(shown.problem(record.problem()?))) {
                record.extras.walkthrough = form.walkthrough.then(|| slides.document(record.puzzle.name(), language));
                record.extras.html = form.html.then(|| slides.fragment(language));
            }
        }
        // A puzzle with a problem has no step to show, and the record says why.
        let Ok(steps) = record.answer.as_ref().map(Outcome::steps) else { return Ok(()) };
        record.extras.forum = form.forum.then(|| forum(steps, language));
        let picture = || match form.step {
            Some(number) => nth(steps, number).map(Step::svg),
            None => Ok(steps.first().map_or_else(|| svg::unmarked(&record.puzzle.position(), language), Step::svg)),
        };
        record.extras.svg = form.svg.then(picture).transpose()?;
        Ok(())
    }
}

fn warning(lead: Message, problem: Problem, language: &Language) -> Warning {
    let levels =
        [1, 2, 3, 4].map(|stage| language.paragraph([lead.clone()].into_iter().chain(problem.messages(stage))));
    Warning { mistakes: if let Problem::Mistake { mistakes, .. } = problem { mistakes } else { Vec::new() }, levels }
}

pub(crate) fn nth(steps: &[Step], number: NonZero<usize>) -> Result<&Step, RequestError> {
    let missing = || RequestError::new(msg!("no-such-step", number = number.get(), count = steps.len()));
    steps.get(number.get() - 1).ok_or_else(missing)
}
