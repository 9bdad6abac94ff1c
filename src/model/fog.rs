//! What a player sees of a puzzle with fog.

use super::{Cell, Cells, Clue, Description, Digits, Fog, Grid, Puzzle};

impl Puzzle {
    /// The cells that fog still hides. Only an entered digit that is the solution's lifts any.
    pub(crate) fn fogged(&self, solution: &Grid) -> Cells {
        let Some(Fog { lit, lifts }) = &self.publication().fog else { return Cells::EMPTY };
        let right =
            (self.cells.filled() - self.givens.filled()).filter(|cell| self.cells.get(cell) == solution.get(cell));
        let lifted = |cell: Cell| match lifts {
            Some(lifts) => lifts.get(&cell).into_iter().flatten().copied().chain([cell]).collect(),
            None => self.rules.cells().filter(|other| other == cell || other.touches(cell)),
        };
        let dark = self.rules.cells() - lit.iter().copied().collect() - right.iter().map(lifted).collect();
        if self.cells.filled() == self.rules.cells() { Cells::EMPTY } else { dark }
    }

    /// The puzzle as a player sees it through the fog, with its solution to go by. `None` if nothing is hidden.
    pub(crate) fn in_the_clear(&self, solution: &Grid) -> Option<Self> {
        let dark = Some(self.fogged(solution)).filter(|dark| !dark.is_empty())?;
        let clues = self.rules.clues().iter().flat_map(|clue| clue.seen_beside(dark)).collect();
        let mut seen = Self {
            rules: Description { clues, ..self.rules.description().clone() }.try_into().ok()?,
            stated_solution: Some(Box::new(*solution)),
            ..self.clone()
        };
        let (mut givens, mut cells) = (*self.givens, *self.cells);
        for cell in (dark & givens.filled()).iter() {
            [&mut givens, &mut cells].into_iter().for_each(|grid| grid.set(cell, None));
            seen.marks
                .iter_mut()
                .filter(|_| self.complete)
                .for_each(|marks| marks[cell] = Digits::up_to(givens.size()));
        }
        let publication = seen.publication_mut();
        publication.unread_lines.retain(|line| line.iter().all(|&cell| !dark.contains(cell)));
        (publication.in_part, publication.is_fogged) = (true, true);
        Some(Self { givens: givens.into(), cells: cells.into(), ..seen })
    }
}

impl Clue {
    /// What can be known of it while these cells are hidden.
    fn seen_beside(&self, dark: Cells) -> Vec<Self> {
        use Clue::*;
        let pieces = |line: &[Cell]| {
            Vec::from_iter(line.split(|&cell| dark.contains(cell)).filter(|piece| piece.len() > 1).map(<[_]>::to_vec))
        };
        let clear = |cells: &[Cell]| {
            Some(Vec::from_iter(cells.iter().copied().filter(|&cell| !dark.contains(cell))))
                .filter(|cells| !cells.is_empty())
        };
        match self {
            // A dot may be hidden on any edge.
            AllDots(_) | AllXv(_) => Vec::new(),
            _ if !self.area().meets(dark) || self.in_margin().is_some() => vec![self.clone()],
            // Half of a mark on an edge shows.
            _ if self.is_named_by_all_cells() && !self.area().is_subset(dark) => vec![self.clone()],
            Odd(cells) => Vec::from_iter(clear(cells).map(Odd)),
            Even(cells) => Vec::from_iter(clear(cells).map(Even)),
            Indexer(cells, which) => Vec::from_iter(clear(cells).map(|cells| Indexer(cells, *which))),
            Whisper(line, gap) => pieces(line).into_iter().map(|piece| Whisper(piece, *gap)).collect(),
            Thermo(line) | SlowThermo(line) if !dark.contains(line[0]) => {
                let start = pieces(line).into_iter().filter(|piece| piece[0] == line[0]);
                start.filter_map(|piece| Some(Self::line(self.kind())?(piece))).collect()
            }
            ParityLine(line) | Entropic(line) | Modular(line) => {
                pieces(line).into_iter().filter_map(|piece| Some(Self::line(self.kind())?(piece))).collect()
            }
            _ => Vec::new(),
        }
    }
}
