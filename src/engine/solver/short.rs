//! The search for a path with few advanced steps: a beam over the points at which the basics are stuck.

use std::collections::HashSet;

use super::engine::grid::Position;
use super::engine::techniques::Deduction;
use super::{Engine, Goal, Step, advanced, prune};
use crate::model::Technique;

/// The beam narrows as the path to beat gets longer, which bounds the work.
const EXPANSIONS: usize = 480;

/// Some advanced steps, and the position in which the basics are stuck after them.
struct Line {
    position: Position,
    steps: Vec<Step>,
}

impl Line {
    fn then(&self, deduction: Deduction, after: Position) -> Self {
        Self { position: after, steps: [&self.steps[..], &[Step::new(deduction, self.position.clone())]].concat() }
    }
}

/// Never returns more advanced steps than `pruned` has, nor a step that costs more than `plain`'s hardest.
pub(crate) fn shorten(engine: &Engine, plain: Vec<Step>) -> Vec<Step> {
    let Some(ceiling) = plain.iter().map(|step| step.deduction.cost).max() else { return plain };
    let (start, hardest) = (plain[0].position.clone(), plain.iter().map(|step| step.deduction.technique).max());
    let pruned = prune(plain, Goal::Placements);
    if advanced(&pruned) <= 1 || hardest == Some(Technique::Guess) {
        return pruned;
    }
    let basics = engine.only(Technique::is_basic).up_to_cost(ceiling);
    // These seldom remove what a chain does not, and listing them takes long.
    let is_slow =
        |technique| matches!(technique, Technique::FrankenFish | Technique::MutantFish | Technique::NestedChain);
    let search = Search {
        wide: engine.only(|technique| !technique.is_basic() && !is_slow(technique)).up_to_cost(ceiling),
        narrow: engine.only(|_| true).up_to_cost(ceiling),
        basics,
    };
    let found = search.beam(start.clone(), advanced(&pruned)).and_then(|steps| search.thin(start, steps));
    found.filter(|steps| advanced(steps) < advanced(&pruned)).unwrap_or(pruned)
}

struct Search<'a> {
    basics: Engine<'a>,
    /// Lists the steps to choose from.
    wide: Engine<'a>,
    /// Supplies one step when that list is empty.
    narrow: Engine<'a>,
}

impl Search<'_> {
    fn beam(&self, start: Position, to_beat: usize) -> Option<Vec<Step>> {
        let width = (EXPANSIONS / to_beat).clamp(4, 100);
        let mut beam = vec![Line { position: self.basics.advance(start), steps: Vec::new() }];
        // Thinning may yet shorten a line that is no better so far.
        for _ in 0..to_beat + to_beat / 2 {
            let mut children = Vec::new();
            let mut seen = HashSet::new();
            for line in &beam {
                self.basics.stop.poll().continue_value()?;
                for step in self.choices(&line.position) {
                    let mut position = line.position.clone();
                    step.effect.apply(&mut position);
                    if !seen.insert(position.candidates()) {
                        continue;
                    }
                    let after = self.basics.advance(position.clone());
                    if after.is_solved() {
                        return Some(line.then(step, after).steps);
                    }
                    if after == position || seen.insert(after.candidates()) {
                        children.push((work_left(&after), after, line, step));
                    }
                }
            }
            children.sort_by_key(|child| child.0);
            beam = children.into_iter().take(width).map(|(_, after, line, step)| line.then(step, after)).collect();
        }
        None
    }

    /// Cheapest first, so that of two steps with one result the easier is kept.
    fn choices(&self, position: &Position) -> Vec<Deduction> {
        let mut steps = self.wide.every(position);
        if steps.is_empty() {
            steps.extend(self.narrow.next(position));
        }
        steps.sort_by_key(|step| step.cost);
        steps
    }

    /// Drops each advanced step without which the others still solve the puzzle.
    fn thin(&self, start: Position, mut steps: Vec<Step>) -> Option<Vec<Step>> {
        for index in (0..steps.len()).rev() {
            let dropped = steps.remove(index);
            if self.follow(start.clone(), &steps).is_none() {
                steps.insert(index, dropped);
            }
        }
        Some(prune(self.follow(start, &steps)?, Goal::Placements))
    }

    /// The whole path through these advanced steps, if each still holds and they reach the end.
    fn follow(&self, mut position: Position, steps: &[Step]) -> Option<Vec<Step>> {
        let mut path = Vec::new();
        self.basics.run(&mut position, &mut path, |_| false);
        for step in steps {
            if step.rests_on(step.theorem().as_ref()).meets(&position.candidates()) {
                return None;
            }
            path.push(Step::take(step.deduction.clone().afresh(&position)?, &mut position));
            self.basics.run(&mut position, &mut path, |_| false);
        }
        position.is_solved().then_some(path)
    }
}

/// A guess at how far from solved a position is. A cell with few candidates counts for less than its
/// share, because it makes strong links.
fn work_left(position: &Position) -> usize {
    const WEIGHTS: [usize; 17] = [0, 0, 10, 17, 22, 26, 29, 32, 34, 36, 38, 39, 40, 41, 42, 43, 44];
    position.open().iter().map(|cell| WEIGHTS[position.marks(cell).len()]).sum()
}
