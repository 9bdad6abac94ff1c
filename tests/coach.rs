//! Paths, hints, reasons, comparisons, mistakes and practice puzzles.

use serde_json::json;
use stepdoku::{
    Family, Generator, Highlight, Level, MistakeKind, Path, Pipeline, Problem, Puzzle, Scale, Solver, Step, Symmetry,
    Technique, TechniqueSet, WishError,
};

use crate::common::*;

fn advanced(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !step.technique().is_basic()).count()
}

fn hardest(steps: &[Step]) -> f64 {
    steps.iter().map(Step::cost).fold(0.0, f64::max)
}

fn knowing(techniques: TechniqueSet) -> Solver {
    Solver::new().techniques(techniques).guess(false)
}

#[test]
fn every_path_verifies_and_is_no_longer_or_harder_than_the_one_before() {
    let mut totals = [0; 3];
    for puzzle in rated_within(4.0..12.0).into_iter().step_by(4) {
        let paths =
            [Path::Plain, Path::Pruned, Path::Short].map(|path| Solver::new().path(path).explain(&puzzle).unwrap());
        for (path, total) in paths.iter().zip(&mut totals) {
            assert_replays(&puzzle, &path.steps);
            assert_eq!((path.solution, path.guesses()), (stepdoku::solve(&puzzle).ok(), 0));
            assert!(hardest(&path.steps) <= hardest(&paths[0].steps));
            *total += advanced(&path.steps);
        }
        assert!(paths.is_sorted_by(|a, b| advanced(&a.steps) >= advanced(&b.steps)));
    }
    assert!(totals[1] < totals[0] && 2 * totals[2] < totals[0], "{totals:?}");
}

#[test]
fn the_se_pipeline_can_be_pruned_and_shortened_too() {
    for puzzle in rated_within(6.0..12.0).into_iter().step_by(16) {
        for path in [Path::Pruned, Path::Short] {
            let explanation = Solver::new().pipeline(Pipeline::Se).path(path).explain(&puzzle).unwrap();
            assert_replays(&puzzle, &explanation.steps);
            assert!(explanation.solution.is_some());
        }
    }
}

#[test]
fn without_its_pattern_an_extreme_puzzle_needs_nested_chains_and_no_guess() {
    let explanation = knowing(TechniqueSet::ALL - Family::Exotic.into()).explain(&extreme()).unwrap();
    assert_replays(&extreme(), &explanation.steps);
    assert!(explanation.solution.is_some() && explanation.guesses() == 0);
    let nested = explanation.steps.iter().find(|step| step.technique() == Technique::NestedChain).unwrap();
    assert!(nested.text().len() < nested.lines().iter().map(|line| line.text.len()).sum(), "the text is a summary");
}

#[test]
fn a_guess_comes_only_when_stuck_or_stopped() {
    let singles = TechniqueSet::from(Family::Singles);
    let steps = Solver::new().techniques(singles).path(Path::Plain).explain(&puzzle(STUCK_ON_SINGLES)).unwrap().steps;
    let guess = steps.iter().find(|step| step.technique() == Technique::Guess).unwrap();
    assert!(knowing(singles).steps(&guess.before()).unwrap().is_empty());

    let stopped = Solver::new().stop_when(|| true);
    let explanation = stopped.explain(&extreme()).unwrap();
    assert!(
        explanation.solution.is_some()
            && explanation.steps.iter().any(|step| step.text().contains("time for logic has run out"))
    );
    assert!(matches!(stopped.compare(&extreme()), Err(Problem::Timeout { .. })));
}

#[test]
fn a_hint_ends_in_one_digit_and_has_no_step_to_spare() {
    for position in stuck_positions(60, 7) {
        let hint = Solver::new().hint(&position).unwrap();
        assert_replays(&position, &hint.steps);
        let (last, before) = hint.steps.split_last().unwrap();
        assert!(before.iter().all(|step| step.placement().is_none()));
        for spared in 0..before.len() {
            let mut fewer = hint.steps.clone();
            fewer.remove(spared);
            assert!(rejection(&record(&position, "steps", &fewer)).is_some());
        }
        let placed = last.placement().unwrap();
        assert!(!hint.levels[..2].concat().contains(&placed.cell.to_string()));
        assert!(
            (1..=3).all(|level| hint
                .highlight(level)
                .candidates
                .iter()
                .all(|mark| mark.role != stepdoku::Role::Placed))
        );

        let hardest = hint.steps.iter().map(Step::technique).max().unwrap();
        let easier = knowing(TechniqueSet::up_to(hardest) - hardest.into()).hint(&position).unwrap();
        // One advanced step may stand for several, if it costs no more than the dearest of them.
        let costs =
            |steps: &[Step]| Vec::from_iter(steps.iter().filter(|step| !step.technique().is_basic()).map(Step::cost));
        let (own, others) = (costs(&hint.steps), costs(&easier.steps));
        let is_shorter = own.len() == 1 && others.len() > 1 && others.iter().any(|other| *other >= own[0]);
        assert!(is_shorter || easier.steps.is_empty() && easier.learn >= Some(hardest), "{hardest} is not needed");
    }
}

#[test]
fn why_keeps_only_what_a_cell_rests_on() {
    let (mut kept, mut whole) = (0, 0);
    for puzzle in rated_within(2.5..8.0).into_iter().step_by(6) {
        let steps = plain(&puzzle);
        let (index, placed) =
            steps.iter().enumerate().filter_map(|(index, step)| Some((index, step.placement()?))).nth(25).unwrap();
        let why = Solver::new().why(&puzzle, placed.cell, None).unwrap();
        assert_replays(&puzzle, &why.steps);
        assert_eq!(why.steps.last().unwrap().placement(), Some(placed));
        (kept, whole) = (kept + why.steps.len(), whole + index + 1);
    }
    assert!(kept * 2 < whole, "{kept} of {whole}");
}

#[test]
fn why_takes_one_step_where_one_does_it() {
    let start = puzzle(".1.85...45..4.1..6..73.61....5....6267....51..34.6..8.....84.......7..91.2.5.3.47");
    let why = Solver::new().why(&start, "r8c6".parse().unwrap(), None).unwrap();
    assert_eq!(why.steps.iter().map(Step::technique).collect::<Vec<_>>(), [Technique::NakedSingle]);
    for step in knowing("basics".parse().unwrap()).steps(&start).unwrap() {
        let asked = step.placement().unwrap_or_else(|| step.eliminations()[0]);
        assert_eq!(Solver::new().why(&start, asked.cell, Some(asked.digit)).unwrap().steps.len(), 1, "{asked}");
    }
}

#[test]
fn why_argues_what_the_player_wrote_from_the_rest_of_the_grid() {
    let (cell, digit) = ("r1c1".parse().unwrap(), |value| stepdoku::Digit::new(value));
    let (mut right, mut wrong, mut crossed) =
        (puzzle(STUCK_ON_SINGLES), puzzle(STUCK_ON_SINGLES), puzzle(STUCK_ON_SINGLES).with_all_marks());
    right.enter(cell, digit(5)).unwrap();
    wrong.enter(cell, digit(1)).unwrap();
    crossed.set_marks(cell, digit(5)).unwrap();
    for (position, asked) in [(right, None), (wrong.clone(), None), (wrong, digit(1)), (crossed, digit(3))] {
        let why = Solver::new().why(&position, cell, asked);
        assert!(!why.as_ref().unwrap().steps.is_empty());
        assert_eq!(rejection(&json!(stepdoku::Record::new(position, why))), None);
    }
}

#[test]
fn what_to_learn_leads_on_and_has_nothing_to_spare() {
    let singles = TechniqueSet::from(Family::Singles);
    for position in stuck_positions(40, 3) {
        let hint = knowing(singles).hint(&position).unwrap();
        assert!(hint.steps.is_empty() && hint.learn.is_some(), "singles have run out in {}", position.cells());
        let leads_on = |more: TechniqueSet| !knowing(singles | more).hint(&position).unwrap().steps.is_empty();
        let advice: TechniqueSet = hint.to_learn.iter().copied().collect();
        // The basics are named even where a chain could do their work.
        let has_advanced = advice.iter().any(|technique| !technique.is_basic());
        let mut spares = advice.iter().filter(|technique| !has_advanced || !technique.is_basic());
        assert!(leads_on(advice) && !spares.any(|spare| leads_on(advice - spare.into())), "{advice:?}");
        let hardest = *hint.to_learn.last().unwrap();
        assert!(!leads_on(TechniqueSet::up_to(hardest) - hardest.into()), "{hardest} is not needed");
        assert_eq!(knowing(singles).explain(&position).unwrap().to_learn, hint.to_learn);
        assert_eq!(knowing(singles).compare(&position).unwrap().to_learn, hint.to_learn);
    }
}

#[test]
fn a_toolkit_solves_the_puzzle_and_has_nothing_to_spare() {
    for puzzle in rated_within(5.5..7.3).into_iter().step_by(12) {
        let (comparison, basics) = (Solver::new().compare(&puzzle).unwrap(), "basics".parse::<TechniqueSet>().unwrap());
        let solves = |kit| knowing(basics | kit).path(Path::Plain).explain(&puzzle).unwrap().solution.is_some();
        assert_eq!(comparison.toolkits[0].last().copied(), comparison.hardest);
        for kit in comparison.toolkits.iter().map(|kit| kit.iter().copied().collect::<TechniqueSet>()) {
            assert!(solves(kit) && !kit.iter().any(|spare| solves(kit - spare.into())), "{kit:?}");
        }
        let (bottleneck, shown) = (comparison.bottleneck.unwrap(), Solver::new().explain(&puzzle).unwrap().steps);
        assert!(shown.iter().any(|step| step.text() == bottleneck.text()) && bottleneck.cost() == hardest(&shown));
    }
}

#[test]
fn every_name_in_a_lesson_works_as_an_id() {
    for &technique in Technique::ALL {
        let aliases = json!(technique.lesson())["aliases"].as_array().unwrap().clone();
        for name in aliases.iter().map(|alias| alias.as_str().unwrap()).chain([technique.name()]) {
            for spelt in [name.to_owned(), name.to_uppercase().replace('-', " "), name.replace(' ', "")] {
                assert!(spelt.parse::<TechniqueSet>().unwrap().contains(technique), "{spelt}");
            }
        }
    }
    assert_eq!("Naked Pairs".parse(), Ok(Technique::NakedPair));
    assert!("lockd candidates".parse::<Technique>().unwrap_err().to_string().ends_with("ing\"?"));
}

#[test]
fn why_answers_in_a_sentence() {
    let ask = |cell: &str, digit: &str| {
        Solver::new().why(&puzzle(STUCK_ON_SINGLES), cell.parse().unwrap(), digit.parse().ok()).unwrap().answer
    };
    assert_eq!(ask("r1c3", ""), "r1c3 is 9, which is given.");
    assert_eq!(ask("r1c3", "2"), "r1c3 is not 2: it is 9, which is given.");
    assert_eq!(ask("r1c1", "4"), "r1c1 is not 4: row 1 has its 4 in r1c5, which is given.");
    assert_eq!(ask("r1c1", "5"), "5 does go there: r1c1 is 5.");
    assert_eq!(ask("r1c1", ""), "So r1c1 is 5.");
}

#[test]
fn needed_and_substitutes_are_what_solving_without_shows() {
    for puzzle in rated_within(4.0..7.0).into_iter().step_by(10) {
        let comparison = Solver::new().compare(&puzzle).unwrap();
        for part in &comparison.techniques {
            let others = TechniqueSet::up_to(comparison.hardest.unwrap()) - part.technique.into();
            let solves =
                |techniques| knowing(techniques).path(Path::Plain).explain(&puzzle).unwrap().solution.is_some();
            assert_eq!(part.needed, !solves(others), "{}", part.technique);
            assert!(part.substitutes.iter().all(|&substitute| solves(others | substitute.into())));
        }
        assert_eq!(comparison.reach.last().unwrap().cells, comparison.open);
    }
}

#[test]
fn a_wrong_digit_is_one_mistake_and_its_right_digit_stays_secret() {
    let position =
        puzzle(STUCK_ON_SINGLES).with_progress(&puzzle(&format!("1{}", ".".repeat(80)))).unwrap().with_all_marks();
    let problem = Solver::new().hint(&position).unwrap_err();
    let Problem::Mistake { mistakes, .. } = &problem else { panic!("{problem}") };
    assert_eq!(
        mistakes.iter().map(|mistake| (mistake.candidate.to_string(), mistake.kind)).collect::<Vec<_>>(),
        [("r1c1:1".into(), MistakeKind::WrongDigit)]
    );
    assert_eq!(
        [1, 2, 4].map(|level| problem.describe(level)),
        [
            "There is a mistake in your grid.",
            "There is a mistake in your grid. Look at box 1.",
            "There is a mistake: the 1 in r1c1 is wrong."
        ]
    );
}

#[test]
fn marks_count_only_when_every_open_cell_has_some() {
    let marks: Vec<_> = cells().iter().map(|cell| if cell.to_string() == "r1c1" { "13" } else { "" }).collect();
    let partial: Puzzle = serde_json::from_value(json!({"puzzle": STUCK_ON_SINGLES, "candidates": marks})).unwrap();
    assert!(partial.has_partial_marks() && Solver::new().hint(&partial).is_ok());
    let problem = Solver::new().hint(&partial.with_all_marks()).unwrap_err();
    assert!(!problem.describe(3).contains('5') && problem.describe(4).contains("should still have 5"));
}

#[test]
fn with_many_solutions_no_step_rules_one_out() {
    let mut tried = 0;
    for row in rated().iter().take(40) {
        let open = puzzle(&row[0].replacen(|symbol| symbol != '.', ".", 1));
        let Err(Problem::Multiple { solution, other_solution, .. }) = stepdoku::solve(&open) else { continue };
        let explanation = Solver::new().explain(&open).unwrap();
        assert!(explanation.solution.is_none() && matches!(explanation.problem, Some(Problem::Multiple { .. })));
        for step in &explanation.steps {
            [&solution, &other_solution].into_iter().for_each(|solution| assert_true_to(solution, step));
            assert_ne!(step.technique().family(), Family::Uniqueness);
        }
        tried += 1;
    }
    assert!(tried > 20);
}

#[test]
fn a_practice_puzzle_needs_its_technique_and_nothing_harder() {
    for technique in [
        Technique::FullHouse,
        Technique::NakedSingle,
        Technique::HiddenPair,
        Technique::XWing,
        Technique::TurbotFish,
        Technique::Aic,
    ] {
        let generator = Generator::new(8).needs(technique);
        let puzzle = generator.generate(0, &|_| false).unwrap();
        assert_eq!(generator.generate(0, &|_| false).as_ref(), Ok(&puzzle));
        let solves = |techniques| knowing(techniques).explain(&puzzle).unwrap().solution.is_some();
        assert!(solves(TechniqueSet::up_to(technique)) && !solves(TechniqueSet::up_to(technique) - technique.into()));
        let position = generator.at_step(true).generate(0, &|_| false).unwrap();
        assert_eq!(Solver::new().next_step(&position).unwrap().unwrap().technique(), technique);
    }
}

#[test]
fn a_practice_puzzle_has_its_level_symmetry_and_minimality() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let puzzle = Generator::new(9).level(level).symmetry(Symmetry::Rotational).generate(0, &|_| false).unwrap();
        assert_eq!(Solver::new().rate(&puzzle, Scale::Effort).unwrap().level, Some(level));
        assert!(stepdoku::check(&puzzle, 2).symmetry.contains(&Symmetry::Rotational));
    }
    let minimal = Generator::new(9).symmetry(Symmetry::Diagonal).minimal(true).generate(0, &|_| false).unwrap();
    let report = stepdoku::check(&minimal, 2);
    assert_eq!((report.problem, report.redundant, report.symmetry), (None, vec![], vec![Symmetry::Diagonal]));
}

#[test]
fn a_wish_that_is_too_rare_or_impossible_is_given_up() {
    let rare = Generator::new(1).needs(Technique::NestedChain).generate(0, &|tries| tries == 5);
    assert!(matches!(rare, Err(WishError::GaveUp { tries: 5, .. })));
    let contradictory = Generator::new(1).needs(Technique::XWing).level(Level::Easy);
    assert!(matches!(contradictory.generate(0, &|_| false), Err(WishError::Impossible { .. })));
}

#[test]
fn a_hint_beyond_singles_shows_candidates_at_level_3() {
    let beyond_singles =
        |technique: &&Technique| technique.family() != Family::Singles && !technique.id().starts_with("direct");
    let mut shown = Vec::new();
    for &technique in Technique::ALL.iter().filter(beyond_singles) {
        let hint = knowing(TechniqueSet::from(Family::Singles) | technique.into())
            .hint(&puzzle(technique.lesson().example))
            .unwrap();
        if hint.steps.first().is_some_and(|step| step.technique() == technique) {
            let Highlight { candidates, cells, .. } = hint.highlight(3);
            // A clue with one open cell shows its cells alone.
            assert!(!candidates.is_empty() || technique.family() == Family::Clues && !cells.is_empty(), "{technique}");
            shown.push(technique);
        }
    }
    assert!([Technique::XyWing, Technique::BugPlusOne, Technique::ForcingChain].iter().all(|one| shown.contains(one)));
}

#[test]
fn the_bottleneck_of_a_player_who_is_stuck_is_the_hardest_step_ahead() {
    let singles = Solver::new().techniques(stepdoku::Family::Singles.into());
    let comparison = singles.compare(&puzzle(include_str!("../puzzles/expert.txt"))).unwrap();
    assert_eq!((comparison.solved, comparison.bottleneck.unwrap().technique()), (false, Technique::Swordfish));
}
