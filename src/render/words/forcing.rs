//! Forcing chains and templates, as indented arguments.

use super::Teller;
use crate::grid::{Candidate, CandidateSet, CellSet, Constraint, DigitSet, Fact, HouseSet};
use crate::language::{Arg, Message, msg};
use crate::render::phrases::{exhausted, removals};
use crate::render::{Highlight, Role, Span};
use crate::techniques::Lock;
use crate::techniques::forcing::{Argument, Case, Inference, Reason};
use crate::techniques::templates::Template;

/// Each false candidate of the open suppositions, with the true one that ruled it out.
type Causes = Vec<(Candidate, Candidate)>;

impl Teller<'_> {
    pub(super) fn forcing(&mut self, argument: &Argument) {
        self.argument(argument, 0, &mut Causes::new());
        self.text_from_lines(|teller| teller.summary(argument));
    }

    pub(super) fn template(&mut self, Template { digit, arguments, .. }: &Template) {
        let is_beside_others = arguments.iter().any(|argument| argument.claim.on);
        let opening = if is_beside_others {
            msg!("template-beside-others", digit = *digit)
        } else {
            msg!("template", digit = *digit)
        };
        self.line(0, [opening.clone()]);
        for argument in arguments {
            self.argument(argument, 0, &mut Causes::new());
        }
        if arguments.len() > 1 || is_beside_others {
            self.line(0, [self.conclusion()]);
        }
        self.text_from_lines(|teller| {
            vec![opening, msg!("template-summary", cells = teller.victims()), teller.conclusion()]
        });
        let mut places = Highlight::default();
        places.mark(CandidateSet::of_digit(*digit, self.position.places(*digit)), Role::Pattern, None);
        self.picture().candidates.splice(..0, places.candidates);
    }

    fn summary(&self, argument: &Argument) -> Vec<Message> {
        let deductions = argument
            .cases
            .iter()
            .flat_map(Case::distinct)
            .filter(|inference| !matches!(inference.reason, Reason::Rival(_)));
        let nested = deductions.clone().filter(|inference| matches!(inference.reason, Reason::Argument(_))).count();
        let count = deductions.count();
        match &argument.cases[..] {
            [case] => vec![
                msg!("suppose", fact = case.start),
                msg!("summary-absurd", count, nested, absurd = contradiction(case)),
                self.conclusion(),
            ],
            _ => vec![split(argument), msg!("summary-cases", count, nested, result = self.result())],
        }
    }

    fn argument(&mut self, argument: &Argument, depth: usize, causes: &mut Causes) {
        if let [case] = &argument.cases[..] {
            self.case(case, depth, causes, None, depth > 0);
            self.line(depth, [msg!("so", result = argument.claim)]);
        } else {
            self.line(depth, [split(argument)]);
            for case in &argument.cases {
                self.case(case, depth + 1, causes, Some(argument.claim), depth > 0);
            }
            self.line(depth, [msg!("so-in-every-case", fact = argument.claim)]);
        }
    }

    /// Without a claim to reach, the case ends in a contradiction.
    fn case(&mut self, case: &Case, depth: usize, causes: &mut Causes, claim: Option<Fact>, inner: bool) {
        let (first, outer_causes) = (self.story.lines.len(), causes.len());
        let span = self.line(depth, [msg!("suppose", fact = case.start)]);
        self.picture().mark(
            CandidateSet::of(case.start.candidate),
            if case.start.on { Role::Supposed } else { Role::Off },
            span,
        );
        let last = case.inferences.last();
        for inference in case.distinct() {
            let is_last = last.is_some_and(|last| std::ptr::eq(last, inference));
            let Inference { fact: Fact { candidate, .. }, reason } = inference;
            match reason {
                Reason::Rival(rival) if is_last => {
                    let text = match claim {
                        Some(claim) => msg!("then", lost = because(claim.into(), *candidate, Some(*rival))),
                        None => msg!("but", absurd = contradiction(case)),
                    };
                    let span = self.line(depth + 1, [text]);
                    self.picture().mark(CandidateSet::of(*candidate), Role::Off, span);
                    self.picture().link(CandidateSet::of(*rival), CandidateSet::of(*candidate), false, span);
                }
                Reason::Rival(rival) => causes.push((*candidate, *rival)),
                Reason::Last(set) => {
                    self.last(*set, Some(*candidate).filter(|_| claim.is_some() || !is_last), depth + 1, causes)
                }
                Reason::Lock(lock) => self.lock(lock, case, reason, depth + 1),
                Reason::Argument(argument) => {
                    self.argument(argument, depth + 1, causes);
                    let span = Some(Span { line: self.story.lines.len() - 1, until: usize::MAX, inner: false });
                    let role = if argument.claim.on { Role::On } else { Role::Off };
                    self.picture().mark(CandidateSet::of(argument.claim.candidate), role, span);
                }
            }
        }
        if claim.is_none() && last.is_some_and(|last| matches!(last.reason, Reason::Lock(_) | Reason::Argument(_))) {
            self.line(depth + 1, [msg!("but", absurd = contradiction(case))]);
        }
        causes.truncate(outer_causes);
        self.end_scope(first, inner);
    }

    /// A set comes down to its last candidate, or to none.
    fn last(&mut self, set: Constraint, survivor: Option<Candidate>, depth: usize, causes: &Causes) {
        let kept = survivor.map(CandidateSet::of).unwrap_or_default();
        let lost = self.position.options(set) - kept;
        let cause = |lost: Candidate| causes.iter().rfind(|(off, _)| *off == lost).map(|&(_, rival)| rival);
        let each =
            |name: fn(Candidate) -> Arg| Arg::list(lost.iter().map(|lost| because(name(lost), lost, cause(lost))));
        let gone = match set {
            Constraint::Cell(cell) => msg!("fact-is-none-of", cell, digits = each(|lost| lost.digit.into())),
            Constraint::Digit(_, digit) => msg!("fact-is-not-in", digit, cells = each(|lost| lost.cell.into())),
        };
        let sentence = match (set, survivor) {
            (_, None) => msg!("then-absurd", lost = gone, absurd = exhausted(set)),
            (_, Some(single)) if lost.is_empty() => msg!("already-single", fact = Fact::on(single)),
            (Constraint::Cell(_), Some(last)) => msg!("then-last-candidate", lost = gone, digit = last.digit),
            (Constraint::Digit(house, _), Some(last)) => {
                msg!("then-last-place", lost = gone, fact = Fact::on(last), house)
            }
        };
        let span = self.line(depth, [sentence]);
        self.picture().mark(lost, Role::Off, span);
        self.picture().mark(kept, Role::On, span);
        for lost in lost.iter() {
            if let Some(rival) = cause(lost) {
                self.picture().link(CandidateSet::of(rival), CandidateSet::of(lost), false, span);
            }
            if survivor.is_some() {
                self.picture().link(CandidateSet::of(lost), kept, true, span);
            }
        }
    }

    fn lock(&mut self, lock: &Lock, case: &Case, reason: &Reason, depth: usize) {
        let used = case.inferences.iter().filter(|inference| inference.reason.is(reason));
        let victims: CandidateSet = used.map(|inference| inference.fact.candidate).collect();
        let body = lock.based() & lock.covered();
        let (cells, digits): (CellSet, DigitSet) = (body.cells(), body.digits());
        let homes = |sets: &[Constraint]| sets.iter().filter_map(|set| set.house()).collect::<HouseSet>();
        let (bases, covers, result) = (homes(&lock.bases), homes(&lock.covers), removals(victims));
        let sentence = match (bases.is_empty(), covers.is_empty()) {
            (true, _) => msg!("now-naked-set", cells, digits, result),
            (_, true) => msg!("now-hidden-set", houses = bases, digits, cells, result),
            _ => msg!("now-confined", bases, digits, covers, result),
        };
        let span = self.line(depth, [sentence]);
        let live = body & self.position.candidates();
        self.picture().mark(live, Role::Pattern, span);
        self.picture().mark(victims, Role::Off, span);
    }
}

/// What the cases are.
fn split(argument: &Argument) -> Message {
    let starts = || argument.cases.iter().map(|case| case.start.candidate);
    match argument.over {
        Some(Constraint::Cell(cell)) => msg!("split-cell", cell, digits = Arg::list(starts().map(|start| start.digit))),
        Some(Constraint::Digit(house, digit)) => {
            msg!("split-house", house, digit, cells = Arg::list(starts().map(|start| start.cell)))
        }
        None => msg!("split-fact", fact = argument.cases[0].start),
    }
}

/// What is said of a false candidate, with the true one that rules it out.
fn because(what: Arg, lost: Candidate, rival: Option<Candidate>) -> Arg {
    match rival {
        Some(rival) if rival.cell == lost.cell => msg!("because-filled", what, digit = rival.digit).into(),
        Some(rival) => msg!("because-sees", what, cell = rival.cell).into(),
        None => what,
    }
}

/// What is impossible at the end of a case.
fn contradiction(case: &Case) -> Option<Message> {
    let &Inference { fact: Fact { candidate: Candidate { cell, digit }, .. }, ref reason } = case.inferences.last()?;
    Some(match *reason {
        Reason::Last(set) => exhausted(set),
        Reason::Rival(rival) if rival.cell == cell => {
            msg!("fact-two-digits", cell, digits = DigitSet::of(rival.digit).with(digit))
        }
        Reason::Rival(rival) => {
            let cells = CellSet::of(rival.cell).with(cell);
            msg!("fact-twice", house = cells.shared_houses().last(), digit, cells)
        }
        Reason::Lock(_) | Reason::Argument(_) => msg!("fact-both-ways", cell, digit),
    })
}
