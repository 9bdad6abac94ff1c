//! A proper puzzle in the making, and the small changes by which it gets nearer to a wish.

use fastrand::Rng;

use super::cages;
use super::engine::grid::{Cell, CellSet, Grid, Rules};
use super::grids::{any_of, below, random_solution, shuffled};
use super::meter::Meter;
use crate::model::Symmetry;

/// How often a killer's cages are cut anew before it is given up as improper.
const MOST_REPAIRS: usize = 40;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub givens: Grid,
    pub rules: Rules,
    solution: Grid,
    style: Style,
    meter: &'a Meter,
}

#[derive(Clone)]
pub(super) enum Style {
    Givens(Symmetry),
    /// The rules without the cages, the cages, the most cells that one may have, and their symmetry.
    Killer(Rules, Vec<CellSet>, usize, Symmetry),
}

impl<'a> Draft<'a> {
    /// As few givens as it can do with, or random cages.
    pub fn new(solution: Grid, rules: &Rules, style: Style, meter: &'a Meter, rng: &mut Rng) -> Option<Self> {
        let draft = Self { givens: solution, rules: rules.clone(), solution, style, meter };
        match draft.style {
            Style::Givens(_) => Some(draft.dug(rng)),
            Style::Killer(..) => {
                Self { givens: Grid::EMPTY.with_size(rules.size()), ..draft }.recut(rules.layout().cells(), false, rng)
            }
        }
    }

    /// From the givens of a proper puzzle.
    pub fn of(givens: Grid, rules: &Rules, meter: &'a Meter) -> Option<Self> {
        let solution = meter.solve(&givens, rules, 1).first?;
        Some(Self { givens, rules: rules.clone(), solution, style: Style::Givens(Symmetry::None), meter })
    }

    /// A little easier in one of these cells.
    pub fn eased(&self, cells: CellSet, rng: &mut Rng) -> Option<Self> {
        let cell = any_of(rng, cells - self.givens.filled())?;
        match self.style {
            Style::Givens(symmetry) => Some(self.clone().with(self.orbit(symmetry, cell))),
            Style::Killer(..) => self.clone().recut(cell.beside().with(cell) & cells, true, rng),
        }
    }

    /// Much the same, perhaps with another solution.
    pub fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let (all, mut draft) = (self.rules.layout().cells(), self.clone());
        let Style::Givens(symmetry) = self.style else {
            return draft.recut(any_of(rng, all)?.beside() & all, false, rng);
        };
        for _ in 0..=below(rng, 2) {
            let orbit = self.orbit(symmetry, any_of(rng, draft.givens.filled())?);
            orbit.iter().for_each(|cell| draft.givens.set(cell, None));
        }
        draft.solution = random_solution(draft.givens, &self.rules, self.meter, rng)?;
        while let Some(doubtful) = draft.doubtful()? {
            draft = draft.with(self.orbit(symmetry, any_of(rng, doubtful)?));
        }
        Some(draft.dug(rng)).filter(|draft| draft.givens != self.givens)
    }

    fn orbit(&self, symmetry: Symmetry, cell: Cell) -> CellSet {
        symmetry.orbit(cell.into(), self.rules.size()).into()
    }

    fn with(mut self, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| self.givens.set(cell, self.solution.get(cell)));
        self
    }

    fn dug(self, rng: &mut Rng) -> Self {
        let Style::Givens(symmetry) = self.style else { return self };
        let orbits = self.givens.filled().iter().map(|cell| (cell, self.orbit(symmetry, cell)));
        let orbits = shuffled(rng, orbits.filter(|(cell, orbit)| orbit.first() == Some(*cell)).map(|(_, orbit)| orbit));
        let dig = |givens, orbit| self.proper_without(givens, orbit).unwrap_or(givens);
        Self { givens: orbits.into_iter().fold(self.givens, dig), ..self }
    }

    /// The givens without these cells, if a brief search shows that they then still have one solution.
    fn proper_without(&self, mut givens: Grid, cells: CellSet) -> Option<Grid> {
        cells.iter().for_each(|cell| givens.set(cell, None));
        let found = self.meter.solve(&givens, &self.rules, 2);
        (found.count == 1 && !found.stopped).then_some(givens)
    }

    /// The cells in which another solution differs, if there is one. `None` if a brief search cannot tell.
    fn doubtful(&self) -> Option<Option<CellSet>> {
        let found = Some(self.meter.solve(&self.givens, &self.rules, 2)).filter(|found| !found.stopped)?;
        let other = [found.first, found.second].into_iter().flatten().find(|&other| other != self.solution);
        Some(other.map(|other| CellSet::ALL.filter(|cell| other.get(cell) != self.solution.get(cell))))
    }

    /// Cuts anew the cages that meet these cells, and then those that leave a second solution.
    fn recut(mut self, mut cells: CellSet, is_finer: bool, rng: &mut Rng) -> Option<Self> {
        for _ in 0..MOST_REPAIRS {
            let Style::Killer(plain, own, largest, symmetry) = &mut self.style else { return None };
            cells = symmetry.images(cells.into(), plain.size()).into_iter().map(CellSet::from).collect();
            let loose = cells | own.extract_if(.., |cage| cage.meets(cells)).collect();
            cages::cut(loose, &self.solution, *symmetry, if is_finer { 2 } else { *largest }, own, rng);
            self.rules = cages::killer(plain, own, &self.solution)?;
            let Some(doubtful) = self.doubtful()? else { return Some(self) };
            cells = any_of(rng, doubtful)?.beside() & self.rules.layout().cells();
        }
        None
    }
}
