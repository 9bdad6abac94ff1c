//! The hardest puzzles: named patterns, and chains that use what those leave behind.

use fastrand::Rng;
use stepdoku::{Family, Puzzle, Request, Solver, Step, Technique, TechniqueSet, jobs};

use crate::common::*;

const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const EXOCET: &str = "1.......9..67...2..8....4......75.3...5..2....6.3......9....8..6...4...1..25...6.";
const DOUBLE_EXOCET: &str = "......7....71.9...68..7...12..9.......8.1.6.......3.25..1.9.8...4..........5...43";
const TWO_GUARDIANS: &str = "...456.8........366.....1.42..86......6.25..88.59.4..256..489.....59....9.46.2...";

fn explain(puzzle: &Puzzle, without: TechniqueSet) -> Vec<Step> {
    Solver::new().techniques(TechniqueSet::ALL - without).explain(puzzle).unwrap().steps
}

fn words(step: &Step) -> String {
    step.lines().iter().map(|line| format!("{}{}\n", "  ".repeat(line.depth), line.text)).collect()
}

fn uses(steps: &[Step], rule: &str) -> bool {
    serde_json::to_string(steps).unwrap().contains(&format!(r#""rule":"{rule}""#))
}

#[test]
fn a_pattern_cracks_its_puzzle_however_it_is_shuffled() {
    let mut rng = Rng::with_seed(5);
    for (text, pattern) in [(EASTER_MONSTER, "loop"), (EXOCET, "JE2"), (DOUBLE_EXOCET, "JE4"), (TWO_GUARDIANS, "TH(")] {
        let start = shuffled(&puzzle(text), &mut rng);
        let steps = explain(&start, TechniqueSet::EMPTY);
        assert_replays(&start, &steps);
        assert!(steps.iter().filter_map(Step::notation).any(|notation| notation.contains(pattern)), "{text}");
        let is_readable = |step: &Step| step.technique() != Technique::NestedChain && step.lines().len() <= 60;
        assert!(steps.iter().all(is_readable), "{text}");
    }
}

#[test]
fn a_dynamic_chain_tells_the_named_patterns_in_it_and_uses_only_those_allowed() {
    let start = puzzle(EASTER_MONSTER);
    let steps = explain(&start, TechniqueSet::EMPTY);
    let first = steps.iter().find(|step| words(step).contains("Now there is")).unwrap();
    assert_eq!(first.technique(), Technique::DynamicChain);
    crate::snapshot!("named_pattern_in_a_chain", format!("{}\n{}", words(first), first.notation().unwrap()));
    let without = Solver::new().techniques(TechniqueSet::ALL - "single-digit,wings,fish".parse().unwrap());
    assert!(without.hint(&first.before()).unwrap().steps.iter().all(|step| !words(step).contains("Now there is")));
}

#[test]
fn a_finding_is_told_once_and_then_cited() {
    let steps = explain(&puzzle(EXOCET), TechniqueSet::EMPTY);
    let whole = |step: &Step| if step.lines().is_empty() { step.text() } else { words(step) };
    let times = |phrase: &str| steps.iter().filter(|step| whole(step).contains(phrase)).count();
    assert_eq!(times("Three lines need a digit three times"), 1);
    assert_eq!(times("The base is not 1 with 9: they"), 1);
    assert!(times("repeat its base") > 1);
}

#[test]
fn a_step_by_itself_tells_the_finding_that_it_needs() {
    let position =
        explain(&puzzle(EXOCET), TechniqueSet::EMPTY).iter().find(|step| !step.lines().is_empty()).unwrap().before();
    let solver = Solver::new().techniques("junior-exocet,forcing-chain,uniqueness".parse().unwrap());
    let steps = solver.steps(&position).unwrap();
    let step = steps.iter().find(|step| step.notation().unwrap().contains("!(19)")).unwrap();
    assert_replays(&position, std::slice::from_ref(step));
    assert!(words(step).contains("Three lines need a digit three times") && words(step).contains("a unique rectangle"));
}

#[test]
fn what_to_learn_comes_to_an_end_where_a_chain_needs_another_technique() {
    let solver = Solver::new().techniques(Technique::JuniorExocet.into()).guess(false);
    assert!(solver.explain(&puzzle(EXOCET)).unwrap().solution.is_none());
}

#[test]
fn chains_use_no_pattern_that_is_left_out() {
    let exocet = puzzle(EXOCET);
    assert!(uses(&explain(&exocet, TechniqueSet::EMPTY), "swap"));
    assert!(!uses(&explain(&exocet, Family::Uniqueness.into()), "swap"));
    let chains = |without: TechniqueSet| {
        let solver = Solver::new().techniques(TechniqueSet::ALL - Technique::NestedChain.into() - without);
        solver.guess(false).explain(&puzzle(TWO_GUARDIANS)).unwrap().steps
    };
    assert!(
        uses(&chains(TechniqueSet::EMPTY), "unfillable") && !uses(&chains(Technique::Tridagon.into()), "unfillable")
    );
}

#[test]
fn a_nested_chain_does_not_refute_what_it_has_ruled_out() {
    let hint =
        Solver::new().techniques(TechniqueSet::ALL - Family::Exotic.into()).hint(&puzzle(EASTER_MONSTER)).unwrap();
    let nested: Vec<_> = hint.steps.iter().filter(|step| step.technique() == Technique::NestedChain).collect();
    assert!(!nested.is_empty());
    for step in nested {
        let marks = step.highlight().candidates;
        let of_role =
            |role| marks.iter().filter(move |mark| mark.role == role).map(|mark| (mark.candidate, mark.span.unwrap()));
        for (supposed, at) in of_role(stepdoku::Role::Supposed) {
            for (known, span) in
                of_role(stepdoku::Role::On).filter(|(_, span)| span.line < at.line && at.line <= span.until)
            {
                let (a, b) = (known.cell, supposed.cell);
                let clash = if a == b {
                    known != supposed
                } else {
                    known.digit == supposed.digit && (a.row() == b.row() || a.col() == b.col())
                };
                assert!(!clash, "line {} already rules out line {}:\n{}", span.line, at.line, words(step));
            }
        }
    }
}

#[test]
fn a_post_has_notation_and_pencil_marks() {
    let post = |text: &str| {
        let mut request = Request::new(jobs::Explain::default());
        (request.source.input, request.form.forum) = (Some(text.into()), true);
        serde_json::to_value(request.answer(|_| false).unwrap()).unwrap()["forum"].as_str().unwrap().to_owned()
    };
    crate::snapshot!("forum", [post(TWO_GUARDIANS), post(STUCK_ON_SINGLES)].join("\n"));
    let with_nets = post(EASTER_MONSTER);
    assert!(with_nets.contains(";\n   (") && !with_nets.contains("; ("), "{with_nets}");
    assert!(with_nets.lines().last().unwrap().starts_with("In a net, *"));
}
