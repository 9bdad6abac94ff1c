//! Each answer as slides, for `--html` and for the page.

use std::iter::once;

use super::html::{Slide, Walkthrough};
use super::report::Block;
use super::svg::Picture;
use super::{comparison_report, summary};
use crate::language::{Language, Message, msg};
use crate::model::{
    Appraisal, Clash, Comparison, Explanation, Highlight, Hint, Position, Problem, Puzzle, Role, Step, Why,
};

pub struct Shown<'a> {
    pub(crate) start: Position,
    /// It goes before the first slide's words.
    pub warning: &'a str,
    pub language: &'a Language,
    /// How much of a hint or a mistake is shown at first.
    pub stage: usize,
    /// The one step of a hint to show, from 1.
    pub step: Option<usize>,
}

impl Shown<'_> {
    pub fn explanation(&self, explanation: &Explanation) -> Walkthrough {
        let (summary, nothing) = (summary::explanation(explanation, self.language), Highlight::default());
        let first = match &explanation.problem {
            Some(many @ Problem::Multiple { .. }) => self.problem_slide(many, 3),
            _ => self.note(msg!("title-puzzle"), &summary),
        };
        let title = if explanation.solution.is_some() { msg!("title-solved") } else { msg!("title-unfinished") };
        let last = self.slide(title, &Picture::new(&explanation.end, &nothing).with_all_marks(), &summary);
        Walkthrough::open(msg!("title-solution"), once(first).chain(self.steps(&explanation.steps)).chain([last]))
    }

    /// Four slides for each step, or for the one with this number alone.
    pub fn hint(&self, hint: &Hint) -> Walkthrough {
        if hint.steps.is_empty() {
            let title = if hint.solved { msg!("title-solved") } else { msg!("title-no-hint") };
            let slide = self.note(title, &hint.levels[0]);
            return Walkthrough::open(msg!("title-hint"), [hint.learn.into_iter().fold(slide, Slide::teaching)]);
        }
        let numbered =
            self.steps(&hint.steps).zip(1..).filter(|&(_, number)| self.step.is_none_or(|only| only == number));
        let slides = numbered.flat_map(|(answer, number)| {
            let step = &hint.steps[number - 1];
            let levels = if number == 1 { &hint.levels } else { &hint.step_levels[number - 1] };
            let teaser = |stage: usize, title| {
                let (position, highlight) = (step.position(), step.deduced.teaser(stage));
                let picture = Picture::new(&position, &highlight);
                let needs_marks = !step.technique().is_single() && highlight.candidates.is_empty();
                let text = if (number, stage) == (1, 1) { self.warned(&levels[0]) } else { levels[stage - 1].clone() };
                self.slide(title, &if needs_marks { picture.with_all_marks() } else { picture }, &text)
            };
            let advice = hint.to_write[number - 1].iter().map(|advice| Block::Paragraph(vec![advice.clone()]));
            [
                teaser(1, msg!("title-hint-where")).led_by(msg!("ask-next-step")),
                teaser(2, msg!("title-hint-technique")).teaching(step.technique()).led_by(msg!("ask-technique")),
                teaser(3, msg!("title-hint-pattern")).teaching(step.technique()).led_by(msg!("ask-pattern")),
                answer.with_report(&advice.collect::<Vec<_>>(), self.language).led_by(msg!("ask-answer")),
            ]
        });
        Walkthrough::graded(msg!("title-hint"), slides, self.stage)
    }

    pub fn why(&self, why @ &Why { cell, .. }: &Why) -> Walkthrough {
        let mut asked = Highlight::default();
        asked.mark_cells([cell], Role::Pattern);
        let question = why.steps.first().map(|first| {
            let text = self.language.text(&msg!("why-rests-on", cell, count = why.steps.len()));
            self.slide(msg!("title-why-cell", cell), &Picture::new(&first.position(), &asked), &text)
        });
        let end = why.steps.last().map_or(self.start.clone(), |last| last.outcome());
        let picture = Picture::new(&end, &asked);
        let picture = if end.open().contains(cell) { picture.with_all_marks() } else { picture };
        let answer = self.slide(msg!("title-answer"), &picture, &why.answer);
        Walkthrough::open(msg!("title-why"), question.into_iter().chain(self.steps(&why.steps)).chain([answer]))
    }

    /// The report, and then the explanation that it speaks of, or each rival's step.
    pub fn comparison(&self, comparison: &Comparison) -> Walkthrough {
        let answer = self.language.paragraph(comparison_report::answer(comparison));
        let mut report = self.note(msg!("title-compared"), &answer);
        let (path, versus) =
            (if comparison.versus.is_empty() { &comparison.path[..] } else { &[] }, &comparison.versus);
        let beyond = comparison.bottleneck.iter().filter(|_| !comparison.solved && versus.is_empty());
        let steps = path.iter().chain(beyond).chain(versus.iter().flat_map(|side| &side.step));
        if let Some(step) = comparison.bottleneck.as_ref().filter(|_| versus.is_empty()) {
            let number = comparison.bottleneck_number.unwrap_or(path.len() + 1);
            let label = self.language.text(&msg!("bottleneck-button", number, technique = step.technique()));
            report = report.with_button(&label, number);
        }
        let mut blocks = comparison_report::sections(comparison);
        blocks.extend(versus.iter().map(|side| Block::Paragraph(vec![comparison_report::at_bottleneck(side)])));
        let steps = Slide::of_steps(steps, self.language);
        Walkthrough::open(msg!("title-comparison"), once(report.with_report(&blocks, self.language)).chain(steps))
    }

    pub fn appraisal(&self, appraisal: &Appraisal) -> Walkthrough {
        let (language, mut highlight) = (self.language, Highlight::default());
        let Some(Clash { clues, givens, steps, ending, end: (end, cells), .. }) = &appraisal.conflict else {
            highlight.mark_cells(appraisal.least_settled.iter().copied(), Role::Pattern);
            let picture = Picture::new(&appraisal.position, &highlight).with_all_marks();
            return Walkthrough::open(
                msg!("title-draft"),
                [Slide::new(&msg!("title-draft"), &picture, &appraisal.summary, language)],
            );
        };
        let blamed = clues.iter().flat_map(|number| self.start.rules.clues()[number - 1].cells()).copied();
        highlight.mark_cells(blamed.chain(givens.iter().map(|given| given.cell)), Role::Pattern);
        let first =
            Slide::new(&msg!("title-clash"), &Picture::new(&self.start, &highlight), &appraisal.summary, language);
        let mut fault = Highlight::default();
        fault.mark_cells(cells.iter().copied(), Role::Removed);
        let last = Slide::new(&msg!("title-dead-end"), &Picture::new(end, &fault).with_all_marks(), ending, language);
        Walkthrough::open(
            msg!("title-clash"),
            [first].into_iter().chain(Slide::of_steps(steps, language)).chain([last]),
        )
    }

    pub fn no_mistakes(&self, puzzle: &Puzzle) -> Walkthrough {
        let title = match (self.start.is_solved(), self.warning) {
            (true, _) => msg!("title-solved"),
            (false, "") => msg!("title-no-mistakes"),
            (false, _) => msg!("title-mistake"),
        };
        Walkthrough::open(msg!("title-check"), [self.note(title, &self.language.text(&summary::right_so_far(puzzle)))])
    }

    /// A mistake is given away stage by stage, as a hint is.
    pub fn problem(&self, problem: &Problem) -> Walkthrough {
        let stage = self.stage;
        let fits_box_marks = matches!(problem, Problem::Mistake { fits_box_marks: true, .. });
        let last = if fits_box_marks { msg!("ask-cell-marks") } else { msg!("ask-digit") };
        let more = [(2, msg!("ask-box")), (3, msg!("ask-cell")), (4, last)]
            .into_iter()
            .filter(|&(next, _)| next > stage && problem.messages(next) != problem.messages(next - 1))
            .map(|(next, lead)| self.problem_slide(problem, next).led_by(lead));
        Walkthrough::graded(msg!("title-problem"), once(self.problem_slide(problem, stage)).chain(more), 1)
    }

    fn problem_slide(&self, problem: &Problem, stage: usize) -> Slide {
        let title = match problem {
            Problem::Mistake { fits_box_marks: true, .. } => msg!("title-box-marks"),
            Problem::Mistake { .. } | Problem::Misread { .. } => msg!("title-mistake"),
            Problem::Timeout { .. } | Problem::Stuck {} => msg!("title-no-answer"),
            _ => msg!("title-improper"),
        };
        let text = self.language.paragraph(problem.messages(stage));
        self.slide(title, &Picture::new(&self.start, &problem.highlight(stage)), &text)
    }

    fn steps<'s>(&'s self, steps: &'s [Step]) -> impl Iterator<Item = Slide> {
        Slide::of_steps(steps, self.language)
    }

    fn note(&self, title: Message, text: &str) -> Slide {
        self.slide(title, &Picture::new(&self.start, &Highlight::default()), &self.warned(text))
    }

    fn warned(&self, text: &str) -> String {
        format!("{}\n{text}", self.warning).trim_start().to_owned()
    }

    fn slide(&self, title: Message, picture: &Picture, text: &str) -> Slide {
        Slide::new(&title, picture, text, self.language)
    }
}
