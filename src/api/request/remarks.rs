//! What a user may have overlooked, said beside the answer.

use super::fields::Request;
use super::options::Command;
use super::reply::{Outcome, Reply, Warning};
use crate::engine::coach::{Allowance, Mistake, Problem, examine};
use crate::engine::grid::{Puzzle, Reading};
use crate::engine::search;
use crate::language::{Arg, Door, Message, msg};
use crate::model::{Technique, TechniqueSet};

impl Request {
    /// None of them depends on more than the kind of input, so a batch can give each once.
    pub(super) fn remarks(&self, reply: &Reply) -> Vec<Message> {
        let Some(puzzle) = &reply.puzzle else { return Vec::new() };
        let is_improper = matches!(reply.problem(), Some(Problem::Multiple { .. } | Problem::Conflict { .. }));
        let judges = !matches!(self.command, Command::Convert | Command::Cell);
        let leaves_out_guess = self.without.is_some_and(|without| without.contains(Technique::Guess));
        // A long search has been made already, for the answer.
        let count = |givens| match (reply.problem(), search::solve_briefly(givens, &puzzle.rules, 2)) {
            (Some(Problem::Multiple { .. }), _) => 2,
            (_, found) => found.count.max(found.stopped.into()),
        };
        let remarks = [
            (is_improper && puzzle.is_untouched() && puzzle.rules.is_plain() && !puzzle.has_unread_rules())
                .then(|| msg!("note-variant")),
            (puzzle.has_unread_rules() && puzzle.given_marks.is_none() && count(&puzzle.givens) != 1)
                .then(|| msg!("note-unread-rules")),
            matches!(reply.problem(), Some(Problem::Timeout { gave_up: true, .. }) if self.door != Door::Page)
                .then(|| msg!("note-time-limit")),
            (self.command == Command::Rate && !puzzle.rules.is_classic()).then(|| msg!("note-classic-ratings")),
            self.only
                .filter(|&only| {
                    only != TechniqueSet::EMPTY && only & TechniqueSet::fitting(&puzzle.rules) == TechniqueSet::EMPTY
                })
                .map(|_| msg!("note-unfit-techniques")),
            (judges && puzzle.reading() == Some(Reading::Candidates) && count(&puzzle.givens) > 1)
                .then(|| msg!("note-marks-as-clues")),
            (self.command == Command::Explain && leaves_out_guess && !self.no_guess).then(|| msg!("note-guessing")),
            (self.command == Command::Convert).then(|| self.losses(puzzle)).flatten(),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// What the format `to` does not keep of a puzzle, if anything.
    pub(crate) fn losses(&self, puzzle: &Puzzle) -> Option<Message> {
        let (format, losses) = self.to.map(|format| (format, format.losses(puzzle)))?;
        (!losses.is_empty()).then(|| msg!("format-drops", format = format.id(), losses = Arg::list(losses)))
    }

    /// `steps` takes its position as given, so it alone can answer after a mistake.
    pub(super) fn warning(&self, reply: &Reply, wrong_notes: Vec<Mistake>) -> Option<Box<Warning>> {
        let is_wrong = |puzzle: &Puzzle| {
            let problem = examine(puzzle, &Allowance::usual(puzzle)).err();
            problem.filter(|problem| !matches!(problem, Problem::Multiple { .. } | Problem::Timeout { .. }))
        };
        let lists_steps =
            self.command == Command::Steps && matches!(reply.outcome, Ok(Outcome::Steps { .. } | Outcome::Position));
        let (lead, problem) = match reply.puzzle.as_ref().filter(|_| lists_steps).and_then(is_wrong) {
            Some(problem) => (msg!("warning-false-steps"), problem),
            None if wrong_notes.is_empty() => return None,
            None => (msg!("warning-notes"), Problem::mistakes_in(reply.puzzle.as_ref()?, wrong_notes, false)),
        };
        let levels = [1, 2, 3, 4]
            .map(|level| self.language().paragraph([lead.clone()].into_iter().chain(problem.messages(level))));
        let mistakes = if let Problem::Mistake { mistakes, .. } = problem { mistakes } else { Vec::new() };
        Some(Box::new(Warning { mistakes, levels }))
    }
}
