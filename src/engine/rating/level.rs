use super::effort::effort;
use super::engine::solver::Step;
use crate::model::{Cost, Level, MEDIUM_MINUTES, Technique};

/// Every puzzle with clues takes more than singles. Within the basics, these costs end its easy and its medium.
const CLUED_COSTS: [Cost; 2] = [Cost(28), Cost(36)];

/// The level of a plain path. Beyond singles, the hardest technique alone decides it.
pub(crate) fn level(plain: &[Step]) -> Level {
    let hardest = plain.iter().map(|step| step.deduction.technique).max();
    if plain.first().is_some_and(|first| first.position.rules().has_clues()) && hardest.is_some_and(Technique::is_basic)
    {
        let cost = plain.iter().map(|step| step.deduction.cost).max().unwrap_or_default();
        return [Level::Easy, Level::Medium, Level::Hard][CLUED_COSTS.iter().filter(|&&most| cost > most).count()];
    }
    let minutes = match (plain.first(), hardest) {
        (Some(_), Some(hardest)) if !hardest.is_single() => 0.0,
        (Some(first), _) if first.position.rules().is_classic() => effort(plain),
        // The effort is not fitted to variants. There it is the naked singles that take some finding.
        (_, Some(Technique::NakedSingle)) => MEDIUM_MINUTES,
        _ => 0.0,
    };
    Level::of(minutes, hardest)
}
