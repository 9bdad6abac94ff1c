//! Putting a puzzle together from the parts that were read.

use super::error::{not_a_cell_of, quoted};
use super::{Entry, ReadError, escape};
use crate::language::msg;
use crate::model::{
    Cell, Description, Digit, Digits, Fog, Grid, Marks, Puzzle, Reading, Regions, Rules, Symbols, board,
};

/// What a format that keeps them apart says of one cell.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Given(Digit),
    Entered(Digit),
    Open(Digits),
}

impl Content {
    pub const BLANK: Self = Self::Open(Digits::EMPTY);

    /// An open cell, from a mask of nine bits, with bit 0 for digit 1.
    pub fn masked(mask: u16) -> Option<Self> {
        (mask <= Digits::up_to(9).mask()).then(|| Self::Open(Digits::from_mask(mask)))
    }
}

impl Puzzle {
    /// These givens with the digits and pencil marks of a player's grid, which may repeat the givens or leave them
    /// blank.
    ///
    /// # Errors
    ///
    /// If the player's grid has another digit in the place of a given.
    pub fn with_progress(self, progress: &Puzzle) -> Result<Puzzle, ReadError> {
        let (mut cells, [own, theirs]) = (*progress.cells, [&self, progress].map(|puzzle| puzzle.rules.size()));
        if own != theirs {
            return Err(ReadError::new(msg!("progress-size", own, theirs)));
        }
        for given in self.givens.entries() {
            if let Some(other) = cells.get(given.cell).filter(|&digit| digit != given.digit) {
                let (cell, digit) = (given.cell, given.digit);
                return Err(ReadError::new(msg!("progress-differs", cell, digit, other)));
            }
            cells.set(given.cell, Some(given.digit));
        }
        let in_open_cells = |marks: &Marks| open_only(*marks, &cells);
        let [marks, box_marks] =
            [&progress.marks, &progress.box_marks].map(|marks| marks.as_deref().map(in_open_cells));
        Ok(Self { cells: cells.into(), marks, box_marks, complete: progress.complete, ..self })
    }

    /// From the values of a square board in reading order, with 0 for a blank.
    pub(super) fn of_values(values: &[u8]) -> Entry {
        Self::of(values.iter().map(|&value| Digit::new(value).map_or(Content::BLANK, Content::Given)).collect())
    }

    /// From the cells of a square board in reading order.
    pub(super) fn of(contents: Vec<Content>) -> Entry {
        let size = contents.len().isqrt();
        let rules = Rules::bare(size)?;
        let (mut givens, mut cells, mut marks) = (Grid::empty(size), Grid::empty(size), Marks::EMPTY);
        for (index, (cell, content)) in board(size).iter().zip(contents).enumerate() {
            let digits = match content {
                Content::Given(digit) | Content::Entered(digit) => Digits::of(digit),
                Content::Open(digits) => digits,
            };
            if let Some(high) = (digits - Digits::up_to(size)).first() {
                return Err(ReadError::new(not_a_cell_of(size, &high.to_string(), index)));
            }
            match content {
                Content::Given(digit) => {
                    [&mut givens, &mut cells].into_iter().for_each(|grid| grid.set(cell, Some(digit)))
                }
                Content::Entered(digit) => cells.set(cell, Some(digit)),
                Content::Open(digits) => marks[cell] = digits,
            }
        }
        Ok(Self { cells: cells.into(), ..Self::new(givens, rules) }.with_notes(marks))
    }

    pub(super) fn under(self, rules: Rules) -> Entry {
        match [self.rules.size(), rules.size()] {
            [own, stated] if own == stated && rules.symbols().is_usual() && !self.rules.symbols().is_usual() => {
                let symbols = self.rules.symbols();
                self.under(Description { symbols, ..rules.description().clone() }.try_into()?)
            }
            [own, stated] if own == stated => Ok(Self { rules, states_rules: true, ..self }),
            [own, stated] => Err(ReadError::new(msg!("rules-size", own, stated))),
        }
    }

    pub(super) fn in_regions(self, regions: Regions) -> Entry {
        let rules = Description { regions: Some(regions), ..self.rules.description().clone() };
        self.under(rules.try_into()?)
    }

    pub(super) fn content(&self, cell: Cell) -> Content {
        let marks = self.marks.as_ref().map_or(Digits::EMPTY, |marks| marks[cell]);
        self.givens
            .get(cell)
            .map(Content::Given)
            .or(self.cells.get(cell).map(Content::Entered))
            .unwrap_or(Content::Open(marks))
    }

    /// For a format that has a place for marks whether or not the player made any.
    pub(super) fn with_notes(self, marks: Marks) -> Self {
        Self { marks: Some(open_only(marks, &self.cells)).filter(|marks| !marks.cells().is_empty()), ..self }
    }

    /// For a format whose marks are candidates, and never box marks.
    pub(super) fn complete_if_all_marked(self) -> Self {
        Self { complete: self.marks.is_some() && !self.has_partial_marks(), ..self }
    }

    /// Marks in filled cells are left out.
    pub(super) fn with_marks(self, marks: Marks) -> Self {
        Self { marks: Some(open_only(marks, &self.cells)), ..self }
    }

    pub(super) fn with_box_marks(self, marks: Marks) -> Self {
        Self { box_marks: Some(open_only(marks, &self.cells)), ..self }
    }

    /// The candidates are all that the digits allow, but for these.
    pub(super) fn with_removals(self, removed: Marks) -> Self {
        if removed.is_empty() {
            return self;
        }
        let candidates = self.allowed().candidates - removed;
        Self { complete: true, ..self.with_marks(candidates) }
    }

    /// Keeps the present prose if the text is empty.
    pub(super) fn with_prose(self, text: &str) -> Self {
        Self { prose: escape::prose(text).or(self.prose), ..self }
    }

    /// From a digit or a blank for each cell, however those are parted. Anything else, such as a count, is no solution.
    pub(super) fn with_solution(self, written: &str) -> Self {
        if self.rules.size() > 9 {
            return Self { stated_solution: large_solution(written, self.rules.size()).map(Box::new), ..self };
        }
        let written = ["null", "\"\"", "[-1", ",-1", " -1"]
            .iter()
            .fold(written.to_owned(), |text, blank| text.replace(blank, "."));
        let value =
            |symbol: u8| symbol.is_ascii_digit().then(|| symbol - b'0').or(b".?".contains(&symbol).then_some(0));
        let (values, size) = (written.bytes().filter_map(value).collect::<Vec<_>>(), self.rules.size());
        let is_grid = values.len() == size * size
            && (1..=size).contains(&usize::from(values.iter().copied().max().unwrap_or(0)))
            && !written.contains(char::is_alphabetic);
        Self { stated_solution: is_grid.then(|| Grid::from_values(&values).into()).or(self.stated_solution), ..self }
    }

    /// Keeps the present author if the text is empty.
    pub(super) fn by(mut self, author: &str) -> Self {
        if let Some(author) = escape::name(author) {
            self.publication_mut().author = Some(author);
        }
        self
    }

    pub(super) fn in_fog(mut self, fog: Option<Fog>) -> Self {
        if fog.is_some() {
            self.publication_mut().fog = fog;
        }
        self
    }

    /// Keeps the present name if the text is empty.
    pub(super) fn named(self, text: &str) -> Self {
        Self { name: escape::name(text).map(Into::into).or(self.name), ..self }
    }
}

fn open_only(mut marks: Marks, cells: &Grid) -> Box<Marks> {
    cells.entries().for_each(|entry| marks[entry.cell] = Digits::EMPTY);
    marks.into()
}

/// The pencil marks in a string for each cell, such as `179`, from the field or column `key`.
pub(super) fn written_marks(key: &str, written: &[impl AsRef<str>], size: usize) -> Result<Marks, ReadError> {
    if written.len() != size * size {
        return Err(ReadError::new(msg!(
            "field-length",
            key = key.to_owned(),
            cells = msg!("count-of-cells", count = written.len()),
            needed = size * size
        )));
    }
    let mut marks = Marks::EMPTY;
    for (cell, text) in board(size).iter().zip(written.iter().map(AsRef::as_ref)) {
        let digits: Option<Digits> = text.trim().chars().map(Digit::from_char).collect();
        let cause = || ReadError::new(msg!("marks-not-digits", text = quoted(text), cell, size));
        marks[cell] = digits.filter(|digits| digits.is_subset(Digits::up_to(size))).ok_or_else(cause)?;
    }
    Ok(marks)
}

/// The one puzzle among these entries.
pub(crate) fn only(mut entries: impl Iterator<Item = Entry>) -> Entry {
    let puzzle = entries.next().ok_or_else(|| ReadError::new(msg!("no-puzzle")))??;
    match entries.next().transpose()? {
        Some(_) => Err(ReadError::new(msg!("several-puzzles"))),
        None => Ok(puzzle),
    }
}

/// The pencil marks for a format in which they are all the candidates. A cell without notes gets what the digits allow.
pub(super) fn candidates(puzzle: &Puzzle) -> Marks {
    let (position, reading) = (Puzzle { box_marks: None, ..puzzle.clone() }.position(), puzzle.reading());
    Marks::new(puzzle.rules.cells(), |cell| match (&puzzle.marks, reading) {
        (Some(marks), Some(Reading::Candidates | Reading::Notes)) if !marks[cell].is_empty() => marks[cell],
        _ => position.candidates[cell],
    })
}

/// A full grid tells its own symbols, which need not be the puzzle's.
fn large_solution(written: &str, size: usize) -> Option<Grid> {
    let words = written.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let cells = [words, written.matches(char::is_alphanumeric).collect()];
    let cells: &Vec<_> = cells.iter().find(|cells: &&Vec<_>| cells.len() == size * size)?;
    Symbols::ALL.into_iter().find_map(|symbols| {
        let value = |cell: &&str| symbols.read(cell, size).map(Digit::get);
        Some(Grid::from_values(&cells.iter().map(value).collect::<Option<Vec<_>>>()?))
    })
}
