//! Every technique is sound, is proved, and deserves its name.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::{Candidate, Family, Pipeline, Puzzle, Solver, Step, Technique, TechniqueSet};

use crate::common::*;

/// Each technique's first step in the example of its lesson.
fn examples() -> Vec<Step> {
    let example = |&technique: &Technique| {
        let position = puzzle(technique.lesson().example);
        let pipeline = if technique.id().starts_with("direct") { Pipeline::Se } else { Pipeline::Default };
        let steps = Solver::new().techniques(technique.into()).pipeline(pipeline);
        let guess = || steps.explain(&position).unwrap().steps.remove(0);
        let step = steps.next_step(&position).unwrap().unwrap_or_else(guess);
        assert_eq!(step.technique(), technique);
        step
    };
    Technique::ALL.iter().map(example).collect()
}

/// Every step outside the forcing family, in some positions, and the lessons' examples.
fn many_steps() -> Vec<(Puzzle, Vec<Step>)> {
    let solver = Solver::new().techniques(TechniqueSet::ALL - Family::Forcing.into());
    let positions =
        stuck_positions(40, 1).into_iter().map(|position| (position.clone(), solver.steps(&position).unwrap()));
    positions.chain(examples().into_iter().map(|step| (step.before(), vec![step]))).collect()
}

#[test]
fn each_technique_has_words_that_teach() {
    let mut families = BTreeMap::<_, String>::new();
    for step in examples() {
        *families.entry(step.technique().family().id()).or_default() += &format!(
            "{}. {}\n{}\n",
            step.technique().name(),
            step.text(),
            step.notation().map_or(String::new(), |short| short + "\n")
        );
    }
    for (family, words) in families {
        crate::snapshot!(family, words);
    }
}

#[test]
fn every_step_passes_the_checker_and_keeps_the_solution() {
    for (position, steps) in many_steps() {
        let solution = stepdoku::solve(&position).unwrap();
        steps.iter().for_each(|step| assert_true_to(&solution, step));
        assert_eq!(rejection(&record(&position, "available", &steps)), None, "in {}", position.cells());
    }
}

#[test]
fn every_forcing_step_passes_the_checker_and_keeps_the_solution() {
    for position in stuck_positions(4, 2) {
        let steps = Solver::new().techniques(Family::Forcing.into()).steps(&position).unwrap();
        let solution = stepdoku::solve(&position).unwrap();
        steps.iter().for_each(|step| assert_true_to(&solution, step));
        assert!(steps.len() > 20);
        assert_eq!(rejection(&record(&position, "available", &steps)), None);
    }
}

#[test]
fn a_changed_conclusion_is_rejected() {
    let mut rng = Rng::with_seed(3);
    for step in examples().into_iter().filter(|step| step.technique() != Technique::Guess) {
        let position = step.before();
        let solution = stepdoku::solve(&position).unwrap();
        let open = cells().into_iter().filter(|&cell| position.marks(cell).unwrap().len() > 1);
        let cell = rng.choice(open.collect::<Vec<_>>()).unwrap();
        let truth = solution.get(cell).unwrap();
        let lie = position.marks(cell).unwrap().into_iter().find(|&digit| digit != truth).unwrap();
        for (field, digit) in [("eliminations", truth), ("placements", lie)] {
            let mut forged = record(&position, "steps", std::slice::from_ref(&step));
            forged["steps"][0][field] = json!([Candidate::new(cell, digit)]);
            assert!(rejection(&forged).is_some(), "{} with forged {field}", step.technique());
        }
    }
}

#[test]
fn a_uniqueness_proof_needs_one_solution_and_no_givens() {
    let steps = examples().into_iter().filter(|step| step.technique().family() == Family::Uniqueness);
    for step in steps {
        let mut forged = record(&step.before(), "steps", std::slice::from_ref(&step));
        forged["puzzle"] = json!(".".repeat(81));
        assert!(rejection(&forged).unwrap().contains("one solution"), "{}", step.technique());
        let many = serde_json::from_value(forged.clone()).unwrap();
        assert!(Solver::new().techniques(Family::Uniqueness.into()).steps(&many).unwrap().is_empty());

        if step.technique() == Technique::AvoidableRectangle {
            forged["puzzle"] = forged["cells"].clone();
            assert!(rejection(&forged).unwrap().contains("is a given"));
        }
    }
}

#[test]
fn a_proof_has_the_shape_of_its_technique() {
    let mut seen = BTreeSet::new();
    for step in
        many_steps().into_iter().flat_map(|(_, steps)| steps).filter(|step| step.technique() != Technique::Guess)
    {
        let proof = serde_json::to_value(&step).unwrap()["proof"].take();
        let shapes = Shape::all(&proof);
        assert!(shapes.iter().all(|shape| shape.suits(step.technique())), "{}: {proof}", step.technique());
        assert!(!shapes.is_empty());
        seen.insert(step.technique());
    }
    assert_eq!(seen.len(), Technique::ALL.len() - 1);
}

/// One supposition at the top of a proof, or the lines outside any.
#[derive(Default)]
struct Shape {
    depth: usize,
    /// The sets of the `last` lines.
    lasts: Vec<String>,
    /// Bases and covers.
    counts: Vec<[Vec<String>; 2]>,
    swaps: Vec<usize>,
    unfillable: Vec<usize>,
    uses_clues: bool,
    /// For each balance: whether it counts digits, and whether it adds and subtracts houses.
    balances: Vec<[bool; 3]>,
}

fn is_cell(set: &str) -> bool {
    !set.contains(':')
}

fn kinds(sets: &[String]) -> String {
    sets.iter()
        .map(|set| if is_cell(set) { 'n' } else { set.chars().next().unwrap() })
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

impl Shape {
    fn all(proof: &Value) -> Vec<Self> {
        let (mut shapes, mut depth) = (vec![Self::default()], 0);
        for line in proof["lines"].as_array().unwrap() {
            let (shape, sets) =
                (shapes.last_mut().unwrap(), |field| serde_json::from_value(line[field].clone()).unwrap());
            match line["rule"].as_str().unwrap() {
                "suppose" => depth += 1,
                "end" => depth -= 1,
                "last" => shape.lasts.push(line["set"].as_str().unwrap().to_owned()),
                "count" => shape.counts.push([sets("bases"), sets("covers")]),
                "swap" => shape.swaps.push(line["pairs"].as_array().unwrap().len()),
                "unfillable" => {
                    shape.unfillable.push(line["cells"].as_array().unwrap().len());
                    shape.uses_clues |= line["clues"].is_array() || line["sums"].is_array();
                }
                "balance" => {
                    let has_house = |side: &str| {
                        line[side].as_array().unwrap().iter().any(|term| !term.as_str().unwrap().starts_with('k'))
                    };
                    shape.balances.push([line["counted"].is_array(), has_house("add"), has_house("subtract")]);
                }
                _ => {}
            }
            shape.depth = shape.depth.max(depth);
            if line["rule"] == "end" && depth == 0 {
                shapes.push(Self::default());
            }
        }
        shapes.retain(|shape| {
            shape.depth + shape.lasts.len() + shape.counts.len() + shape.unfillable.len() + shape.balances.len() > 0
        });
        shapes
    }

    fn one_digit(&self) -> bool {
        let sets = self.lasts.iter().chain(self.counts.iter().flatten().flatten());
        sets.map(|set| set.split_once(':').map(|(_, digit)| digit))
            .collect::<Option<BTreeSet<_>>>()
            .is_some_and(|digits| digits.len() == 1)
    }

    /// Every count has this many bases, with one of these pairs of kinds for its bases and covers.
    fn counts(&self, size: usize, sides: &[(&str, &str)]) -> bool {
        let fits = |[bases, covers]: &[Vec<String>; 2]| {
            bases.len() == size && sides.contains(&(&kinds(bases), &kinds(covers)))
        };
        !self.counts.is_empty() && self.counts.iter().all(fits)
    }

    fn suits(&self, technique: Technique) -> bool {
        use Technique::*;
        let (lasts, counts) = (self.lasts.len(), self.counts.len());
        let (naked, hidden) = ([("n", "b"), ("n", "r"), ("n", "c")], [("b", "n"), ("r", "n"), ("c", "n")]);
        let (pointing, claiming, lines) =
            ([("b", "r"), ("b", "c")], [("r", "b"), ("c", "b")], [("r", "c"), ("c", "r")]);
        let lock = |size, sides: &[_]| self.depth == 0 && self.counts(size, sides);
        let fish = |size, depth| {
            self.depth == depth && (counts, lasts) == (1, 0) && self.one_digit() && self.counts(size, &lines)
        };
        let chain = self.depth == 1 && counts == 0;
        let cells = self.lasts.iter().filter(|set| is_cell(set)).count();
        let in_sets = self.depth == 1 && cells == lasts && self.counts.iter().all(|[bases, _]| kinds(bases) == "n");
        let rectangle = |most_lasts, wanted_counts| self.swaps == [4] && lasts <= most_lasts && counts == wanted_counts;
        let balance =
            |is_right: fn([bool; 3]) -> bool| self.depth == 0 && matches!(self.balances[..], [own] if is_right(own));
        let shape = match technique {
            DigitCount => return balance(|own| own == [true, true, false]),
            JointBounds => return balance(|own| own == [false; 3]),
            HouseSums => return balance(|[counts, adds, subtracts]| !counts && adds != subtracts),
            SetEquivalence => return balance(|own| own == [false, true, true]),
            Polarity | Parity => {
                return self.depth <= 1 && lasts + counts == 0 && self.balances.iter().all(|own| own[0]);
            }
            EqualCells | ClueConflict => {
                return self.balances.is_empty() && self.counts.iter().all(|[_, covers]| covers.is_empty());
            }
            DigitMap => return self.depth > 0 && lasts == 0 && (counts == 0 || self.one_digit()),
            FullHouse | NakedSingle => (self.depth, counts, lasts, cells) == (0, 0, 1, 1),
            HiddenSingle => (self.depth, counts, lasts, cells) == (0, 0, 1, 0),
            Pointing => lock(1, &pointing) && lasts == 0,
            Claiming => lock(1, &claiming) && lasts == 0,
            DirectPointing => lock(1, &pointing) && lasts == 1,
            DirectClaiming => lock(1, &claiming) && lasts == 1,
            NakedPair => lock(2, &naked),
            NakedTriple => lock(3, &naked),
            NakedQuad => lock(4, &naked),
            HiddenPair | DirectHiddenPair => lock(2, &hidden),
            HiddenTriple | DirectHiddenTriple => lock(3, &hidden),
            HiddenQuad => lock(4, &hidden),
            LargeNakedSet => (5..=8).any(|size| lock(size, &naked)),
            LargeHiddenSet => (5..=8).any(|size| lock(size, &hidden)),
            LargeFish => (5..=8).any(|size| fish(size, 0)),
            XWing => fish(2, 0),
            Swordfish => fish(3, 0),
            Jellyfish => fish(4, 0),
            FinnedXWing | SashimiXWing => fish(2, 1),
            FinnedSwordfish | SashimiSwordfish => fish(3, 1),
            FinnedJellyfish | SashimiJellyfish => fish(4, 1),
            FrankenFish | MutantFish => {
                let [bases, covers] = self.counts[0].each_ref().map(|sets| kinds(sets));
                let keeps_to = |along: &str, across: &str| !bases.contains(across) && !covers.contains(along);
                let is_franken = keeps_to("r", "c") || keeps_to("c", "r");
                let has_box = bases.contains('b') || covers.contains('b');
                counts == 1
                    && self.one_digit()
                    && self.counts[0][0].len() <= 4
                    && if technique == FrankenFish { is_franken && has_box } else { !is_franken }
            }
            Skyscraper => chain && lasts == 2 && self.one_digit() && ["r", "c"].contains(&&*kinds(&self.lasts)),
            TwoStringKite => chain && lasts == 2 && self.one_digit() && kinds(&self.lasts) == "cr",
            TurbotFish => chain && lasts == 2 && self.one_digit(),
            EmptyRectangle => self.depth == 1 && lasts + counts == 2 && self.one_digit(),
            XChain | SimpleColoring | MultiColoring => chain && self.one_digit(),
            Template => self.one_digit() && counts == 0,
            Nishio => chain && self.one_digit(),
            XyWing | XyzWing => (self.depth, lasts, cells) == (1, 2, 2) && self.counts(1, &[("n", "")]),
            MWing | SWing => chain && (lasts, cells) == (3, 1),
            HWing => chain && lasts == 3 && (1..=2).contains(&cells),
            LWing => chain && (lasts, cells) == (3, 0) && !self.one_digit(),
            BugPlusTwo => self.swaps.len() == 1 && lasts <= 3 && counts == 0,
            WWing => chain && (lasts, cells) == (3, 2),
            RemotePair => chain && cells == lasts && lasts >= 4 && lasts % 2 == 0,
            XyChain => chain && cells == lasts,
            Aic | AicLoop => chain,
            GroupedAic | GroupedAicLoop => self.depth == 1,
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle5 | AvoidableRectangle => rectangle(0, 0),
            UniqueRectangle3 => rectangle(0, 1),
            UniqueRectangle4 | UniqueRectangle6 => rectangle(1, 0),
            HiddenRectangle => rectangle(2, 0),
            UniqueLoop => matches!(self.swaps[..], [cells] if cells >= 6) && lasts + counts <= 1,
            BugPlusOne => self.swaps.len() == 1 && lasts + counts == 0,
            Bug => self.swaps.len() == 1 && lasts + counts <= 1,
            SueDeCoq => {
                self.depth == 0
                    && lasts == 0
                    && self.counts.iter().all(|[bases, covers]| kinds(bases) == "n" && kinds(covers).len() == 2)
            }
            // A set takes a count, a last candidate, or both; and a loop may pass through its first set again.
            AlsXz => in_sets && lasts <= 3 && counts <= 4,
            AlsXyWing => in_sets && lasts <= 3 && lasts + counts >= 3 && counts <= 4,
            AlsChain | DeathBlossom => in_sets,
            AlignedExclusion => self.depth <= 3 && lasts == 0 && self.counts(1, &[("n", "")]),
            ForcingChain => self.depth == 2 && counts == 1,
            DynamicChain => self.depth <= 2,
            NestedChain => self.depth >= 2,
            Medusa => self.depth == 1 && counts <= 1,
            ExtendedRectangle => {
                self.swaps.iter().all(|&cells| cells == 6) && self.counts.iter().all(|[_, covers]| covers.is_empty())
            }
            Firework => {
                self.depth <= 2 && self.counts.iter().all(|[bases, _]| kinds(bases) == "cr" || bases.len() == 1)
            }
            Tridagon => (self.depth, lasts, counts) == (1, 0, 0) && self.unfillable == [12],
            SkLoop => lock(16, &[("n", "bcr")]),
            Msls => {
                (self.depth, lasts, counts) == (0, 0, 1)
                    && kinds(&self.counts[0][0]) == "n"
                    && self.counts[0][0].len() >= 12
            }
            // One or two digits in three cross-lines, or a set that is left with nothing.
            JuniorExocet | DoubleExocet => {
                cells == lasts && self.counts.iter().all(|[bases, _]| [1, 3, 6].contains(&bases.len()))
            }
            LockedPlaces => self.depth <= 1 && lasts + counts == 1 && self.one_digit(),
            Leftovers => {
                counts > 0 && self.counts.iter().all(|[bases, covers]| bases.len() == covers.len() || covers.is_empty())
            }
            _ => technique.family() == Family::Clues && counts == 0 && self.uses_clues,
        };
        // A victim may empty one of an extended rectangle's cells before any swap is needed.
        let swaps =
            self.swaps.is_empty() != (technique.family() == Family::Uniqueness) || technique == ExtendedRectangle;
        shape && swaps && self.unfillable.is_empty() != (technique == Tridagon || technique.family() == Family::Clues)
    }
}
