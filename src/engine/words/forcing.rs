//! Forcing chains and templates, as indented arguments.

use super::Teller;
use super::engine::grid::{Candidate, CandidateSet, CellSet, Constraint, DigitSet, Fact, HouseSet, Rules};
use super::engine::solver::Step;
use super::engine::techniques::clues::Squeeze;
use super::engine::techniques::exotic::{Clause, Source};
use super::engine::techniques::forcing::{Argument, Case, Choice, Forcing, Inference, Inner, Reason};
use super::engine::techniques::templates::Template;
use super::engine::techniques::{Deduction, Effect, Lock};
use super::engine::words::phrases;
use super::engine::words::phrases::{exhausted, removals, sight};
use crate::language::{Arg, Message, msg};
use crate::model::{Highlight, Role, Span};

/// Why each false candidate of the open suppositions is false, where a rival is the reason.
type Causes<'a> = Vec<&'a Inference>;

impl Teller<'_> {
    pub(super) fn forcing(&mut self, forcing: &Forcing) {
        let findings = self.findings(forcing);
        self.argument(&forcing.argument, 0, &mut Causes::new());
        self.text_from_lines(|teller| [findings, teller.summary(&forcing.argument)].concat());
    }

    pub(super) fn template(&mut self, Template { digit, arguments, .. }: &Template) {
        let count = self.position.layout().size();
        let is_beside_others = arguments.iter().any(|argument| argument.claim.on);
        let opening = if is_beside_others {
            msg!("template-beside-others", digit = *digit, count)
        } else {
            msg!("template", digit = *digit, count)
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
        places.mark(CandidateSet::of_digit(*digit, self.position.places(*digit)).iter(), Role::Pattern, None);
        self.picture().candidates.splice(..0, places.candidates);
    }

    fn summary(&self, argument: &Argument) -> Vec<Message> {
        let deductions = argument
            .cases
            .iter()
            .flat_map(Case::distinct)
            .filter(|inference| !matches!(inference.reason, Reason::Rival(..)));
        let nested = deductions.clone().filter(|inference| matches!(inference.reason, Reason::Argument(_))).count();
        let count = deductions.count();
        match &argument.cases[..] {
            [case] => vec![
                msg!("suppose", fact = case.start),
                msg!("summary-absurd", count, nested, absurd = contradiction(case, self.position.rules())),
                self.conclusion(),
            ],
            _ => vec![split(argument), msg!("summary-cases", count, nested, result = self.result())],
        }
    }

    fn argument<'a>(&mut self, argument: &'a Argument, depth: usize, causes: &mut Causes<'a>) {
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
    fn case<'a>(&mut self, case: &'a Case, depth: usize, causes: &mut Causes<'a>, claim: Option<Fact>, inner: bool) {
        let rules = self.position.rules();
        let (first, outer_causes) = (self.story.lines.len(), causes.len());
        let span = self.line(depth, [msg!("suppose", fact = case.start)]);
        self.mark_all(
            CandidateSet::of(case.start.candidate),
            if case.start.on { Role::Supposed } else { Role::Off },
            span,
        );
        let last = case.inferences.last();
        let mut inferences = case.distinct().peekable();
        while let Some(inference) = inferences.next() {
            let is_last = case.ends_in(inference);
            let Inference { fact: Fact { candidate, .. }, reason } = inference;
            match reason {
                Reason::Rival(rival, _) if is_last => {
                    let text = match claim {
                        Some(claim) => msg!("then", lost = because(claim.into(), Some(inference))),
                        None => msg!("but", absurd = contradiction(case, rules)),
                    };
                    let span = self.line(depth + 1, [text]);
                    self.mark_all(CandidateSet::of(*candidate), Role::Off, span);
                    self.link(CandidateSet::of(*rival), CandidateSet::of(*candidate), false, span);
                }
                Reason::Rival(..) => causes.push(inference),
                Reason::Last(set) => {
                    self.last(set, Some(*candidate).filter(|_| claim.is_some() || !is_last), depth + 1, causes)
                }
                Reason::Lock(lock) => self.lock(lock, case.victims_of(reason), depth + 1),
                Reason::Pattern(inner) => self.inner_pattern(inner, case.victims_of(reason), depth + 1),
                Reason::Clue(squeeze, _) => {
                    // A clue that leaves its cell one digit is told with that digit.
                    let is_result = |next: &&Inference| {
                        matches!(next.reason, Reason::Last(Choice::Rule(Constraint::Cell(cell))) if squeeze.victims.cells() == CellSet::of(cell))
                            && (claim.is_some() || !case.ends_in(next))
                    };
                    self.squeeze(
                        squeeze,
                        inferences.next_if(is_result).map(|next| next.fact.candidate),
                        case,
                        depth + 1,
                        causes,
                    );
                }
                Reason::Argument(argument) => {
                    self.argument(argument, depth + 1, causes);
                    let span = Some(Span { line: self.story.lines.len() - 1, until: usize::MAX, inner: false });
                    let role = if argument.claim.on { Role::On } else { Role::Off };
                    self.mark_all(CandidateSet::of(argument.claim.candidate), role, span);
                }
            }
        }
        if claim.is_none() && last.is_some_and(|last| is_untold(&last.reason)) {
            self.line(depth + 1, [msg!("but", absurd = contradiction(case, rules))]);
        }
        causes.truncate(outer_causes);
        self.end_scope(first, inner);
    }

    /// A set comes down to its last candidate, or to none.
    fn last(&mut self, set: &Choice, survivor: Option<Candidate>, depth: usize, causes: &Causes) {
        let kept = survivor.map(CandidateSet::of).unwrap_or_default();
        let lost = (set.candidates(self.position.layout()) & self.position.candidates()) - kept;
        let cause = |lost: Candidate| causes.iter().rfind(|cause| cause.fact.candidate == lost).copied();
        let sentence = match set {
            Choice::Rule(set) => last_by_the_rules(*set, lost, survivor, cause),
            Choice::Found(clause) => last_of_a_finding(clause, lost, survivor, cause),
        };
        let span = self.line(depth, [sentence]);
        self.mark_all(lost, Role::Off, span);
        self.mark_all(kept, Role::On, span);
        for lost in lost.iter() {
            if let Some(&Inference { reason: Reason::Rival(rival, _), .. }) = cause(lost) {
                self.link(CandidateSet::of(rival), CandidateSet::of(lost), false, span);
            }
            if survivor.is_some() {
                self.link(CandidateSet::of(lost), kept, true, span);
            }
        }
    }

    /// Says what the clue's cells have come to, and what it makes of that.
    fn squeeze(&mut self, squeeze: &Squeeze, placed: Option<Candidate>, case: &Case, depth: usize, causes: &Causes) {
        let (lost, clue) =
            (squeeze.gone & self.position.candidates(), phrases::condition(&squeeze.condition, self.position.rules()));
        let cause = |lost: Candidate| causes.iter().rfind(|cause| cause.fact.candidate == lost).copied();
        let state = |cell| {
            let fillers = lost.digits_in(cell).iter().map(|digit| match cause(Candidate::new(cell, digit))?.reason {
                Reason::Rival(rival, _) => Some(rival).filter(|rival| rival.cell == cell),
                _ => None,
            });
            let each =
                lost.digits_in(cell).iter().map(|digit| because(digit.into(), cause(Candidate::new(cell, digit))));
            match fillers.flatten().next() {
                Some(filler) => Arg::from(Fact::on(filler)),
                None => msg!("fact-is-none-of", cell, digits = Arg::list(each)).into(),
            }
        };
        let facts = Arg::list(lost.cells().iter().map(state));
        let sentence = match placed {
            _ if squeeze.victims.is_empty() => msg!("now-no-way", facts, clue),
            Some(placed) => msg!("now-by-clue", facts, clue, result = Fact::on(placed)),
            None => msg!("now-by-clue", facts, clue, result = removals(squeeze.victims)),
        };
        let span = self.line(depth, [sentence]);
        let shown = squeeze.victims - CandidateSet::of(case.start.candidate);
        self.mark_all(lost | shown, Role::Off, span);
        self.mark_all(placed.into_iter().collect(), Role::On, span);
    }

    /// In its own words, with only the victims that the argument uses.
    fn inner_pattern(&mut self, Inner { step, position, .. }: &Inner, victims: CandidateSet, depth: usize) {
        let used = Deduction { effect: Effect::Remove(victims), ..step.clone() };
        let story = super::tell(&Step::new(used, position.clone()), self.language);
        let span = self.line(depth, [msg!("now-pattern", technique = step.technique, text = story.text)]);
        let body: CandidateSet =
            story.highlight.candidates.iter().map(|mark| Candidate::from(mark.candidate)).collect();
        self.mark_all(body - victims, Role::Pattern, span);
        self.mark_all(victims, Role::Off, span);
    }

    fn lock(&mut self, lock: &Lock, victims: CandidateSet, depth: usize) {
        let layout = self.position.layout();
        let body = lock.based(layout) & lock.covered(layout);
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
        self.mark_all(live, Role::Pattern, span);
        self.mark_all(victims, Role::Off, span);
    }
}

/// Whether a case that ends with this reason has yet to say what is impossible.
fn is_untold(reason: &Reason) -> bool {
    match reason {
        Reason::Clue(squeeze, _) => !squeeze.victims.is_empty(),
        other => matches!(other, Reason::Lock(_) | Reason::Pattern(_) | Reason::Argument(_)),
    }
}

fn last_by_the_rules<'a>(
    set: Constraint,
    lost: CandidateSet,
    survivor: Option<Candidate>,
    cause: impl Fn(Candidate) -> Option<&'a Inference>,
) -> Message {
    let each = |name: fn(Candidate) -> Arg| Arg::list(lost.iter().map(|lost| because(name(lost), cause(lost))));
    let gone = match set {
        Constraint::Cell(cell) => msg!("fact-is-none-of", cell, digits = each(|lost| lost.digit.into())),
        Constraint::Digit(_, digit) => msg!("fact-is-not-in", digit, cells = each(|lost| lost.cell.into())),
    };
    match (set, survivor) {
        (_, None) => msg!("then-absurd", lost = gone, absurd = exhausted(set)),
        (_, Some(single)) if lost.is_empty() => msg!("already-single", fact = Fact::on(single)),
        (Constraint::Cell(_), Some(last)) => msg!("then-last-candidate", lost = gone, digit = last.digit),
        (Constraint::Digit(house, _), Some(last)) => msg!("then-last-place", lost = gone, fact = Fact::on(last), house),
    }
}

fn last_of_a_finding<'a>(
    clause: &Clause,
    lost: CandidateSet,
    survivor: Option<Candidate>,
    cause: impl Fn(Candidate) -> Option<&'a Inference>,
) -> Message {
    // A cell that has lost all its other candidates is named once, with its digit.
    let anchor = clause.anchor().filter(|anchor| survivor.is_none_or(|survivor| survivor.cell != anchor.cell));
    let (own, others): (Vec<_>, Vec<_>) =
        lost.sorted().into_iter().partition(|lost| anchor.is_some_and(|anchor| anchor.cell == lost.cell));
    let filler = |lost: Candidate| match cause(lost)?.reason {
        Reason::Rival(rival, _) => Some(rival).filter(|rival| rival.cell == lost.cell),
        _ => None,
    };
    let settled = anchor.map(|anchor @ Candidate { cell, digit }| {
        if own.iter().all(|&lost| filler(lost) == Some(anchor)) {
            return Fact::on(anchor).into();
        }
        let digits = Arg::list(own.iter().map(|&lost| because(lost.digit.into(), cause(lost))));
        msg!("fact-left-with", cell, digit, digits).into()
    });
    let reason =
        |lost| filler(lost).map_or_else(|| because(Fact::off(lost).into(), cause(lost)), |on| Fact::on(on).into());
    let mut facts: Vec<Arg> = settled.into_iter().chain(others.into_iter().map(reason)).collect();
    facts.dedup();
    match (survivor.map(Fact::on), clause.0.source.exocet()) {
        (None, _) => msg!("now-absurd", facts, absurd = broken(clause)),
        (Some(fact), None) => msg!("now-last-guardian", facts, fact),
        (Some(fact), Some(_)) => msg!("now-repeated", facts, fact),
    }
}

fn broken(Clause(finding, _): &Clause) -> Message {
    if finding.source.exocet().is_some() { msg!("fact-not-repeated") } else { msg!("fact-no-guardian") }
}

/// What the cases are.
fn split(argument: &Argument) -> Message {
    let starts = || argument.cases.iter().map(|case| case.start.candidate);
    match &argument.over {
        &Some(Choice::Rule(Constraint::Cell(cell))) => {
            msg!("split-cell", cell, digits = Arg::list(starts().map(|start| start.digit)))
        }
        &Some(Choice::Rule(Constraint::Digit(house, digit))) => {
            msg!("split-house", house, digit, cells = Arg::list(starts().map(|start| start.cell)))
        }
        Some(Choice::Found(Clause(finding, _))) if finding.source.exocet().is_some() => {
            msg!("split-exocet", facts = Arg::list(starts().map(Fact::on)))
        }
        Some(Choice::Found(_)) => msg!("split-guardians"),
        None => msg!("split-fact", fact = argument.cases[0].start),
    }
}

/// What is said of a false candidate, with the true one that rules it out.
fn because(what: Arg, cause: Option<&Inference>) -> Arg {
    let Some(Inference { fact, reason: Reason::Rival(rival, finding) }) = cause else { return what };
    Arg::from(match finding.as_ref().map(|finding| &finding.source) {
        Some(Source::Exocet(_)) if rival.digit == fact.candidate.digit => {
            msg!("because-exocet", what, cell = rival.cell)
        }
        Some(Source::Pair(pair)) if pair.digits().contains(rival.digit) => {
            msg!("because-incompatible", what, rival = *rival)
        }
        Some(_) => msg!("because-needed", what, cell = rival.cell, digit = rival.digit, needed = fact.candidate.digit),
        None if rival.cell == fact.candidate.cell => msg!("because-filled", what, digit = rival.digit),
        None => msg!("because-sees", what, cell = rival.cell),
    })
}

/// What is impossible at the end of a case.
fn contradiction(case: &Case, rules: &Rules) -> Option<Message> {
    let layout = rules.layout();
    let &Inference { fact: Fact { candidate, .. }, ref reason } = case.inferences.last()?;
    let Candidate { cell, digit } = candidate;
    Some(match *reason {
        Reason::Last(Choice::Rule(set)) => exhausted(set),
        Reason::Last(Choice::Found(ref clause)) => broken(clause),
        Reason::Rival(rival, Some(_)) => msg!("fact-against-exocet", candidates = vec![rival, candidate]),
        Reason::Rival(rival, None) if rival.cell == cell => {
            msg!("fact-two-digits", cell, digits = DigitSet::of(rival.digit).with(digit))
        }
        Reason::Rival(rival, None) => {
            let cells = CellSet::of(rival.cell).with(cell);
            match cells.shared_houses(layout).last() {
                Some(house) => msg!("fact-twice", house, digit, cells),
                None => msg!("fact-twice-apart", cells, digit, how = sight(cells, rules)),
            }
        }
        Reason::Clue(ref squeeze, _) if squeeze.victims.is_empty() => {
            msg!("fact-no-way", clue = phrases::condition(&squeeze.condition, rules))
        }
        Reason::Lock(_) | Reason::Pattern(_) | Reason::Clue(..) | Reason::Argument(_) => {
            msg!("fact-both-ways", cell, digit)
        }
    })
}
