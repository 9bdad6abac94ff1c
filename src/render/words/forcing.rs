//! Forcing chains and templates, as indented arguments.

use super::Teller;
use crate::grid::{Candidate, CandidateSet, CellSet, Constraint, DigitSet, Fact, HouseSet};
use crate::render::phrases::{and, capitalized, counted, exhausted, fact, houses, one_or, or, removals};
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
        let beside = if arguments.iter().any(|argument| argument.claim.on) {
            ", in cells that no other digit must have"
        } else {
            ""
        };
        let opening = format!("The nine {digit}s must lie one in each row, column and box{beside}.");
        self.line(0, opening.clone());
        for argument in arguments {
            self.argument(argument, 0, &mut Causes::new());
        }
        if arguments.len() > 1 || !beside.is_empty() {
            self.line(0, format!("So {}.", self.result()));
        }
        let cells = self.effect.victims().cells();
        self.text_from_lines(|teller| {
            format!("{opening} No way to lay them out uses {}. So {}.", or(cells), teller.result())
        });
        let mut places = Highlight::default();
        places.mark(CandidateSet::of_digit(*digit, self.position.places(*digit)), Role::Pattern, None);
        self.picture().candidates.splice(..0, places.candidates);
    }

    fn summary(&self, argument: &Argument) -> String {
        let deductions = argument
            .cases
            .iter()
            .flat_map(Case::distinct)
            .filter(|inference| !matches!(inference.reason, Reason::Rival(_)));
        let inner = deductions.clone().filter(|inference| matches!(inference.reason, Reason::Argument(_))).count();
        let own = if inner == 0 {
            String::new()
        } else {
            format!(
                ", {inner} of which {} of {} own",
                one_or(inner, "needs a supposition", "need suppositions"),
                one_or(inner, "its", "their")
            )
        };
        let work = format!("{}{own}", counted(deductions.count(), "deduction"));
        match &argument.cases[..] {
            [case] => {
                format!("Suppose {}. After {work}, {}. So {}.", fact(case.start), contradiction(case), self.result())
            }
            _ => format!(
                "{} Every case, over {work}, leads to the same result: {}.",
                self.split(argument),
                self.result()
            ),
        }
    }

    /// What the cases are.
    fn split(&self, argument: &Argument) -> String {
        let starts = || argument.cases.iter().map(|case| case.start.candidate);
        match argument.over {
            Some(Constraint::Cell(cell)) => format!("{cell} is {}.", or(starts().map(|start| start.digit))),
            Some(Constraint::Digit(house, digit)) => {
                format!("In {house}, {digit} is in {}.", or(starts().map(|start| start.cell)))
            }
            None => format!("Either {} or it is not.", fact(argument.cases[0].start)),
        }
    }

    fn argument(&mut self, argument: &Argument, depth: usize, causes: &mut Causes) {
        let claim = fact(argument.claim);
        if let [case] = &argument.cases[..] {
            self.case(case, depth, causes, None, depth > 0);
            self.line(depth, format!("So {claim}."));
        } else {
            self.line(depth, self.split(argument));
            for case in &argument.cases {
                self.case(case, depth + 1, causes, Some(argument.claim), depth > 0);
            }
            self.line(depth, format!("So in every case {claim}."));
        }
    }

    /// Without a claim to reach, the case ends in a contradiction.
    fn case(&mut self, case: &Case, depth: usize, causes: &mut Causes, claim: Option<Fact>, inner: bool) {
        let (first, outer_causes) = (self.story.lines.len(), causes.len());
        let span = self.line(depth, format!("Suppose {}.", fact(case.start)));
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
                        Some(claim) => format!("Then {}{}.", fact(claim), because(*candidate, *rival)),
                        None => format!("But {}.", contradiction(case)),
                    };
                    let span = self.line(depth + 1, text);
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
            self.line(depth + 1, format!("But {}.", contradiction(case)));
        }
        causes.truncate(outer_causes);
        self.end_scope(first, inner);
    }

    /// A set comes down to its last candidate, or to none.
    fn last(&mut self, set: Constraint, survivor: Option<Candidate>, depth: usize, causes: &Causes) {
        let kept = survivor.map(CandidateSet::of).unwrap_or_default();
        let lost = self.position.options(set) - kept;
        let cause = |lost: Candidate| causes.iter().rfind(|(off, _)| *off == lost).map(|&(_, rival)| rival);
        let because = |lost: Candidate| cause(lost).map(|rival| because(lost, rival)).unwrap_or_default();
        let gone = match set {
            Constraint::Cell(cell) => {
                format!("{cell} is not {}", or(lost.iter().map(|lost| format!("{}{}", lost.digit, because(lost)))))
            }
            Constraint::Digit(_, digit) => {
                format!("{digit} is not in {}", or(lost.iter().map(|lost| format!("{}{}", lost.cell, because(lost)))))
            }
        };
        let outcome = match (set, survivor) {
            (_, None) => exhausted(set),
            (Constraint::Cell(_), Some(survivor)) => format!("it is {}", survivor.digit),
            (Constraint::Digit(house, _), Some(survivor)) => {
                format!("{}, the last place in {house}", fact(Fact::on(survivor)))
            }
        };
        let text = match survivor.filter(|_| lost.is_empty()) {
            Some(single) => format!("{} already, as a single.", fact(Fact::on(single))),
            None => format!("Then {gone}, so {outcome}."),
        };
        let span = self.line(depth, text);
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
        let (bases, covers) = (homes(&lock.bases), homes(&lock.covers));
        let pattern = match (bases.is_empty(), covers.is_empty()) {
            (true, _) => format!("{} hold only {}", and(cells), and(digits)),
            (_, true) => format!("in {}, {} fit only in {}", houses(bases), and(digits), and(cells)),
            _ => format!("in {}, {} fits only in {}", houses(bases), and(digits), houses(covers)),
        };
        let span = self.line(depth, capitalized(&format!("now {pattern}, so {}.", removals(victims))));
        let live = body & self.position.candidates();
        self.picture().mark(live, Role::Pattern, span);
        self.picture().mark(victims, Role::Off, span);
    }
}

/// Why a candidate is false, in brackets.
fn because(lost: Candidate, rival: Candidate) -> String {
    if rival.cell == lost.cell { format!(" (filled with {})", rival.digit) } else { format!(" (sees {})", rival.cell) }
}

/// What is impossible at the end of a case.
fn contradiction(case: &Case) -> String {
    let Some(Inference { fact: Fact { candidate, .. }, reason }) = case.inferences.last() else { return String::new() };
    match *reason {
        Reason::Last(set) => exhausted(set),
        Reason::Rival(rival) if rival.cell == candidate.cell => {
            format!("{} would be both {}", rival.cell, and(DigitSet::of(rival.digit).with(candidate.digit)))
        }
        Reason::Rival(rival) => {
            let cells = CellSet::of(rival.cell).with(candidate.cell);
            format!("{} would have {} twice, in {}", or(cells.shared_houses().last()), rival.digit, and(cells))
        }
        Reason::Lock(_) | Reason::Argument(_) => {
            format!("{} would both be {} and not be", candidate.cell, candidate.digit)
        }
    }
}
