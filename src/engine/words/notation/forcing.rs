//! Each branch of a forcing chain in Eureka notation. A net is written as a chain with memory: `*` marks a truth that
//! a later link uses again, and `;` starts afresh from an earlier one.

use super::engine::grid::{Candidate, CandidateSet, Constraint, Layout, Position};
use super::engine::techniques::Effect;
use super::engine::techniques::exotic::{Clause, Finding, Source};
use super::engine::techniques::forcing::{Argument, Case, Choice, Inner, Reason};
use super::engine::techniques::templates::Template;
use super::terms::{self, implies, join, nodes};
use super::{chains, patterns};

pub fn forcing(argument: &Argument, position: &Position) -> String {
    let mut found = Vec::new();
    for Finding { source, .. } in argument.findings() {
        let exocet = source.exocet().map(|exocet| patterns::exocet(exocet, position.layout()));
        let own = match source {
            Source::Tridagon(tridagon) => Some(patterns::tridagon(tridagon, position)),
            Source::Pair(pair) => Some(patterns::incompatible(pair.digits())),
            Source::Exocet(_) => None,
        };
        for pattern in exocet.into_iter().chain(own) {
            found.extend((!found.contains(&pattern)).then_some(pattern));
        }
    }
    let branches = branches(argument, position);
    if found.is_empty() { branches } else { format!("{}: {branches}", join(found, " ")) }
}

pub fn template(template: &Template, position: &Position) -> String {
    join(template.arguments.iter().map(|argument| inner(argument, position)), " ")
}

fn branches(argument: &Argument, position: &Position) -> String {
    join(argument.cases.iter().map(|case| branch(case, argument.cases.len() == 1, position)), " || ")
}

fn inner(argument: &Argument, position: &Position) -> String {
    format!("[{}]", implies(&branches(argument, position), &Effect::of(argument.claim), position.layout()))
}

/// One inference.
struct Link {
    text: String,
    /// The truths that rule out what it rests on, each with the sign of its weak link.
    causes: Vec<(Candidate, &'static str)>,
    truth: Option<Candidate>,
}

fn branch(case: &Case, is_absurd: bool, position: &Position) -> String {
    let links = links(case, is_absurd, position);
    let (mut joints, mut recalled, mut previous) = (Vec::new(), CandidateSet::EMPTY, None);
    for link in &links {
        let next = link.causes.iter().find(|&&(cause, _)| Some(cause) == previous);
        joints.push(match (next, link.causes.last()) {
            (Some((_, weak)), _) => format!(" {weak} "),
            (None, Some(&(cause, weak))) => format!("; {} {weak} ", one(cause)),
            (None, None) => "; ".to_owned(),
        });
        recalled |= link.causes.iter().map(|&(cause, _)| cause).filter(|&cause| Some(cause) != previous).collect();
        previous = link.truth;
    }
    let star = |link: &Link| if link.truth.is_some_and(|truth| recalled.contains(truth)) { "*" } else { "" };
    let text: String =
        links.iter().zip(joints).map(|(link, joint)| format!("{joint}{}{}", link.text, star(link))).collect();
    text.trim_start_matches("; ").to_owned()
}

fn links(case: &Case, is_absurd: bool, position: &Position) -> Vec<Link> {
    let layout = position.layout();
    let start = case.start.candidate;
    let (mut links, mut fallen) = (Vec::new(), Vec::new());
    if case.start.on || case.inferences.is_empty() {
        links.push(Link { text: one(start), causes: Vec::new(), truth: case.start.on.then_some(start) });
    }
    for inference in case.distinct() {
        let (candidate, is_last) = (inference.fact.candidate, case.ends_in(inference));
        let (text, lost, truth) = match &inference.reason {
            Reason::Rival(rival, finding) => {
                fallen.push((candidate, (*rival, if finding.is_some() { "-JE-" } else { "-" })));
                if !is_last {
                    continue;
                }
                (one(candidate), CandidateSet::of(candidate), None)
            }
            Reason::Last(set) => {
                let truth = Some(candidate).filter(|_| !(is_absurd && is_last));
                let lost = (set.candidates(layout) & position.candidates()) - truth.into_iter().collect();
                (strong(set, lost, truth, layout), lost, truth)
            }
            Reason::Lock(lock) => {
                (format!("[{}]", terms::lock(lock, layout)), lock.based(layout) - lock.covered(layout), None)
            }
            Reason::Clue(squeeze, _) => {
                (format!("[{}]", terms::condition(&squeeze.condition, position.rules())), squeeze.gone, None)
            }
            Reason::Pattern(inner) => {
                let pattern = named(inner).unwrap_or_default();
                (
                    format!("[{}]", implies(&pattern, &Effect::Remove(case.victims_of(&inference.reason)), layout)),
                    inner.reads,
                    None,
                )
            }
            Reason::Argument(argument) => (inner(argument, position), CandidateSet::EMPTY, None),
        };
        let causes = fallen.iter().filter(|(off, _)| lost.contains(*off)).map(|&(_, cause)| cause).collect();
        links.push(Link { text, causes, truth });
    }
    links
}

fn named(Inner { step, position, .. }: &Inner) -> Option<String> {
    let (pattern, layout) = (&step.pattern, position.layout());
    let wing = || pattern.as_().map(|wing| chains::blossom(wing, layout));
    let fish = || pattern.as_().map(|fish| patterns::fish(fish, position));
    pattern.as_().map(|chain| chains::chain(chain, layout)).or_else(wing).or_else(fish)
}

fn one(candidate: Candidate) -> String {
    format!("({}){}", candidate.digit, candidate.cell)
}

/// Without a truth, the set has lost everything.
fn strong(set: &Choice, lost: CandidateSet, truth: Option<Candidate>, layout: &Layout) -> String {
    let sign = match set {
        Choice::Rule(_) => "=",
        Choice::Found(Clause(finding, _)) if finding.source.exocet().is_some() => "=JE=",
        Choice::Found(_) => "=TH=",
    };
    match (set, truth) {
        (_, Some(truth)) if lost.is_empty() => one(truth),
        (Choice::Rule(Constraint::Cell(cell)), Some(truth)) => format!("({}={}){cell}", lost.digits(), truth.digit),
        _ => format!("{} {sign} {}", nodes(lost, "|", layout), truth.map_or_else(|| "{}".to_owned(), one)),
    }
}
