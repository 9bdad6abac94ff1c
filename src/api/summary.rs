use super::Explanation;
use crate::render::english::{commas, counted, name};
use crate::solver::Step;
use crate::techniques::{Technique, TechniqueSet};

impl Explanation {
    /// How it ends, its hardest step, and on a second line the techniques used.
    pub(crate) fn summary(&self) -> String {
        let (steps, open) = (&self.steps, counted(self.end.open().len(), "cell"));
        let used: TechniqueSet = steps.iter().map(Step::technique).collect();
        let uses = |technique| steps.iter().filter(|step| step.technique() == technique).count();
        let count = counted(steps.len(), "step");
        let mut text = match (&self.solution, &self.problem) {
            (Some(_), _) if steps.is_empty() => return "The grid is already full, and correct.".to_owned(),
            (Some(_), _) if self.guesses() == 0 => format!("Solved in {count}, without a guess."),
            (Some(_), _) => format!("Solved in {count}, with {}.", counted(self.guesses(), "guess")),
            (None, None) => format!("Stuck after {count}, with {open} open: no allowed technique applies."),
            (None, Some(problem)) => format!("Stopped after {count}, with {open} open: {problem}."),
        };
        let deductions = steps.iter().zip(1..).filter(|(step, _)| step.technique() != Technique::Guess);
        if let Some((hardest, number)) = deductions.max_by_key(|&(step, number)| (step.deduction.cost, -number)) {
            let what = if self.guesses() == 0 { "hardest" } else { "hardest deduction" };
            text +=
                &format!(" The {what} is step {number}: {} ({}).", name(hardest.technique()), hardest.deduction.cost);
            text += &format!(
                "\nUsed: {}.",
                commas(used.iter().map(|technique| format!("{} x{}", name(technique), uses(technique))))
            );
        }
        text
    }
}
