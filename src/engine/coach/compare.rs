//! Each technique's part in a puzzle, read from the plain path and from what happens without it.

use super::engine::grid::Position;
use super::engine::solver::{Engine, Step};
use super::toolkits::{gets_stuck, toolkits};
use crate::model::{Reach, Technique, TechniqueSet, TechniqueUse, Tier};

pub(crate) struct Findings {
    pub plain: Vec<Step>,
    pub end: Position,
    pub techniques: Vec<TechniqueUse>,
    pub toolkits: Vec<Vec<Technique>>,
    pub reach: Vec<Reach>,
}

pub(crate) fn compare(engine: &Engine, start: Position) -> Findings {
    let (mut end, mut path) = (start.clone(), Vec::new());
    engine.run(&mut end, &mut path, |_| false);
    let used: TechniqueSet = path.iter().map(|step| step.deduction.technique).collect();
    let needs = path.iter().flat_map(|step| step.deduction.needs().iter()).collect();
    let hardest = used.iter().last();
    let reach = |tier: Tier| {
        let is_known = |known: &Technique| known.tier() <= tier && !known.is_direct() && *known != Technique::Guess;
        let upto = engine.allowed().iter().filter(is_known).last()?;
        let stuck = path.iter().find(|step| step.deduction.technique > upto).map_or(&end, |step| &step.position);
        Some(Reach { level: tier.id(), upto, cells: start.open().len() - stuck.open().len() })
    };
    let mut reach: Vec<_> = Tier::ALL.into_iter().filter_map(reach).collect();
    reach.dedup_by_key(|reach| reach.upto);
    Findings {
        techniques: used.iter().filter_map(|technique| part(engine, &path, technique, hardest?)).collect(),
        toolkits: if end.is_solved() { toolkits(engine, start, needs) } else { Vec::new() },
        plain: path,
        end,
        reach,
    }
}

fn part(engine: &Engine, path: &[Step], technique: Technique, hardest: Technique) -> Option<TechniqueUse> {
    let uses: Vec<_> = path.iter().filter(|step| step.deduction.technique == technique).collect();
    let is_other = |other| other <= hardest && other != technique;
    // The path is the same up to the technique's first use.
    let stuck = gets_stuck(&engine.only(is_other), uses.first()?.position.clone());
    let stands_in = |substitute: &Technique| {
        let with_it = engine.only(|other| is_other(other) || other == *substitute);
        stuck.as_ref().is_some_and(|stuck| gets_stuck(&with_it, stuck.clone()).is_none())
    };
    let harder =
        engine.allowed().iter().filter(|&other| other > hardest && other != Technique::Guess && !other.is_direct());
    Some(TechniqueUse {
        technique,
        cost: uses.iter().map(|step| step.deduction.cost).max()?.points(),
        uses: uses.len(),
        needed: stuck.is_some(),
        substitutes: if stuck.is_some() { harder.filter(stands_in).collect() } else { Vec::new() },
    })
}
