//! The smallest sets of techniques that solve a puzzle together with the basics.

use super::engine::grid::Position;
use super::engine::solver::Engine;
use crate::model::{Technique, TechniqueSet};

/// After this many, only a toolkit of one technique is still worth naming, if there is none yet.
const ENOUGH: usize = 5;

/// Easiest first. `used` are the techniques of the plain path, which solves the puzzle.
///
/// All techniques before the hardest one used get stuck together. So each toolkit has a *key*, that one or a harder
/// one, and takes whatever else it needs from the easier ones.
pub(super) fn toolkits(engine: &Engine, start: Position, used: TechniqueSet) -> Vec<Vec<Technique>> {
    let Some(hardest) = used.iter().filter(|technique| !technique.is_basic()).last() else { return vec![Vec::new()] };
    let search = Search { engine, start: engine.only(Technique::is_basic).advance(start) };
    let easier = (TechniqueSet::up_to(hardest) - hardest.into()).filter(|technique| !technique.is_basic());
    let mut found: Vec<TechniqueSet> = Vec::new();
    for key in engine.allowed().iter().filter(|&key| key >= hardest && key != Technique::Guess && !key.is_basic()) {
        let has_lone = found.iter().any(|kit| kit.iter().count() == 1);
        if found.len() >= ENOUGH && has_lone {
            break;
        }
        if search.solves(key.into()) {
            found.push(key.into());
        } else if found.len() < ENOUGH {
            let kit = if key == hardest {
                Some(used.filter(|used| !used.is_basic()))
            } else {
                search.uses(easier | key.into())
            };
            found.extend(kit.map(|kit| search.without_spares(kit)).filter(|kit| !found.contains(kit)));
        }
    }
    found.into_iter().map(|kit| kit.iter().collect()).collect()
}

struct Search<'a> {
    engine: &'a Engine<'a>,
    start: Position,
}

impl Search<'_> {
    fn with(&self, kit: TechniqueSet) -> Engine<'_> {
        self.engine.only(|technique| technique.is_basic() || kit.contains(technique))
    }

    fn solves(&self, kit: TechniqueSet) -> bool {
        gets_stuck(&self.with(kit), self.start.clone()).is_none()
    }

    /// Those of the techniques that a solution takes, if they reach one.
    fn uses(&self, techniques: TechniqueSet) -> Option<TechniqueSet> {
        let (mut end, mut path) = (self.start.clone(), Vec::new());
        self.with(techniques).run(&mut end, &mut path, |_| false);
        end.is_solved().then(|| techniques & path.iter().flat_map(|step| step.deduction.needs().iter()).collect())
    }

    /// Drops the harder members first. A uniqueness pattern may need a candidate that another member would remove, so
    /// dropping one member can free another, and it goes round again.
    fn without_spares(&self, kit: TechniqueSet) -> TechniqueSet {
        let members: Vec<_> = kit.iter().collect();
        let drop_if_spare = |kit: TechniqueSet, &member: &Technique| {
            Some(kit - member.into()).filter(|&fewer| self.solves(fewer)).unwrap_or(kit)
        };
        match members.iter().rev().fold(kit, drop_if_spare) {
            fewer if fewer == kit => kit,
            fewer => self.without_spares(fewer),
        }
    }
}

/// Where an engine gives out, if it does.
pub(super) fn gets_stuck(engine: &Engine, position: Position) -> Option<Position> {
    // Nested chains can refute every false candidate of a proper puzzle, and either kind of single then finishes it.
    let allows = |technique| engine.allowed().contains(technique);
    if allows(Technique::NestedChain) && (allows(Technique::NakedSingle) || allows(Technique::HiddenSingle)) {
        return None;
    }
    Some(engine.advance(position)).filter(|end| !end.is_solved())
}
