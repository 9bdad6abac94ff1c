use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Candidate, Cell, Digit, Digits, Grid, Marks, Position, Publication, Reading, Rules, Scanned};

/// A puzzle as the input gave it: the givens, and perhaps a player's digits, pencil marks and a name.
///
/// Nothing is judged here, so it may break the rules.
///
/// ```
/// use stepdoku::Puzzle;
///
/// let text = "000000906302060000800703005003906000600050000004801000700408002508090000000000701 # Monday";
/// let puzzle: Puzzle = text.parse()?;
/// assert_eq!(puzzle.name(), Some("Monday"));
/// assert!(puzzle.givens().to_string().starts_with("......9.6"));
/// # Ok::<(), stepdoku::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "PositionRecord", rename = "Position"))]
pub struct Puzzle {
    /// A batch moves a puzzle many times, so its grids are held apart, and are one until the player writes.
    pub(crate) givens: Arc<Grid>,
    /// Always holds every given.
    pub(crate) cells: Arc<Grid>,
    /// What they mean is [`Self::reading`].
    pub(crate) marks: Option<Box<Marks>>,
    pub(crate) box_marks: Option<Box<Marks>>,
    /// Whether `marks` are known to be all the candidates, so that an open cell without any is a contradiction.
    pub(crate) complete: bool,
    pub(crate) name: Option<String>,
    /// The grids have its size.
    pub(crate) rules: Rules,
    /// Whether the input stated them, so that no map is still to come.
    pub(crate) states_rules: bool,
    /// The setter's own pencil marks, which are a rule: a cell that has some holds one of them.
    pub(crate) given_marks: Option<Box<Marks>>,
    /// The rules as the setter wrote them, which may go beyond `rules`.
    pub(crate) prose: Option<Box<str>>,
    /// A checksum of the drawings that were not read, in which a rule may be too.
    pub(crate) drawings: Option<u32>,
    /// The solution that came with it, whole or in part.
    pub(crate) stated_solution: Option<Box<Grid>>,
    pub(crate) scanned: Option<Box<Scanned>>,
    pub(crate) publication: Option<Box<Publication>>,
    /// Where it starts in its input, from 1, or 0 if that is not known.
    pub(crate) line: usize,
}

/// Why a position was left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// A given cannot be changed, and a filled cell has no pencil marks.
    #[error("{cell} is filled")]
    #[non_exhaustive]
    Filled {
        /// Which cell.
        cell: Cell,
    },
    /// The board is too small for the cell or the digit.
    #[error("a {size}x{size} board has no such cell or digit")]
    #[non_exhaustive]
    OffBoard {
        /// The board's size.
        size: usize,
    },
    /// The step was found in another position, and its proof does not hold in this one.
    #[error("the step does not follow from this position")]
    #[non_exhaustive]
    StaleStep {},
}

impl Puzzle {
    pub(crate) fn publication(&self) -> &Publication {
        static NONE: std::sync::LazyLock<Publication> = std::sync::LazyLock::new(Publication::default);
        self.publication.as_deref().unwrap_or_else(|| &NONE)
    }

    pub(crate) fn publication_mut(&mut self) -> &mut Publication {
        self.publication.get_or_insert_default()
    }

    /// Who set it, if that came with the puzzle.
    pub fn author(&self) -> Option<&str> {
        self.publication().author.as_deref()
    }

    /// The digits that the setter gave.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the digits entered since.
    pub fn cells(&self) -> &Grid {
        &self.cells
    }

    /// A cell's pencil marks, or `None` if the puzzle came without any.
    pub fn marks(&self, cell: Cell) -> Option<Vec<Digit>> {
        Some(self.marks.as_ref()?[cell].iter().collect())
    }

    /// A cell's box marks, or `None` if the puzzle came without any.
    pub fn box_marks(&self, cell: Cell) -> Option<Vec<Digit>> {
        Some(self.box_marks.as_ref()?[cell].iter().collect())
    }

    /// Its size, its regions and its further constraints.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The id or title that came with the puzzle.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The rules in the setter's words, if they came with it. The solver does not read them.
    pub fn prose(&self) -> Option<&str> {
        self.prose.as_deref()
    }

    /// The solution that came with the puzzle, whole or in part. It need not be the true one.
    pub fn stated_solution(&self) -> Option<&Grid> {
        self.stated_solution.as_deref()
    }

    /// The cells that a picture did not show clearly, if it was read from one.
    pub fn doubts(&self) -> Option<Vec<Cell>> {
        self.scanned.as_ref().map(|scanned| scanned.doubts.iter().collect())
    }

    /// The digits that the solver takes a cell to have left. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> Vec<Digit> {
        self.position().candidates[cell].iter().collect()
    }

    /// Whether there are pencil marks, but some open cell has none. Such notes are taken as their cells' candidates
    /// only beside box marks, which show that they are no box marks themselves.
    pub fn has_partial_marks(&self) -> bool {
        self.reading() == Some(Reading::Notes)
    }

    /// Writes a player's digit, right or wrong, or erases one. The other cells keep their pencil marks.
    ///
    /// ```
    /// use stepdoku::{Cell, Digit, Problem, Puzzle, Solver};
    ///
    /// let mut puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
    /// puzzle.enter("r1c1".parse::<Cell>()?, Digit::new(4))?;
    /// assert!(matches!(Solver::new().hint(&puzzle), Err(Problem::Mistake { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), EditError> {
        self.require_on_board(cell, digit)?;
        if self.givens.get(cell).is_some() {
            return Err(EditError::Filled { cell });
        }
        Arc::make_mut(&mut self.cells).set(cell, digit);
        match digit {
            Some(_) => self.marks.iter_mut().chain(&mut self.box_marks).for_each(|marks| marks[cell] = Digits::EMPTY),
            None => self.complete = false,
        }
        Ok(())
    }

    /// Replaces an open cell's pencil marks. They count as the candidates once every open cell has some.
    pub fn set_marks(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        let digits = self.allowed_as_marks(cell, digits)?;
        self.marks.get_or_insert_default()[cell] = digits;
        self.complete = false;
        Ok(())
    }

    /// Replaces an open cell's box marks. A digit that is marked so has no unmarked place in its box.
    pub fn set_box_marks(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        let digits = self.allowed_as_marks(cell, digits)?;
        self.box_marks.get_or_insert_default()[cell] = digits;
        Ok(())
    }

    /// The same position without its pencil marks, of either kind.
    pub fn without_marks(self) -> Self {
        Self { marks: None, box_marks: None, complete: false, ..self }
    }

    /// Takes the pencil marks as the candidates. An open cell without any gets all that the digits allow.
    pub fn with_all_marks(self) -> Self {
        let allowed = self.allowed();
        let marks = self.marks.as_ref().map_or(Marks::EMPTY, |marks| self.shown(marks, &allowed));
        let own = |cell| Some(marks[cell]).filter(|own| self.complete || !own.is_empty());
        let marks = Marks::new(self.rules.cells(), |cell| own(cell).unwrap_or(allowed.candidates[cell]));
        Self { marks: Some(marks.into()), complete: true, ..self }
    }

    /// Takes the pencil marks as box marks, unless it has some of those beside them.
    pub(crate) fn with_marks_by_box(self) -> Self {
        if self.marks.is_none() || self.box_marks.as_ref().is_some_and(|marks| !marks.cells().is_empty()) {
            self
        } else {
            Self { marks: None, box_marks: self.marks, complete: false, ..self }
        }
    }

    /// The givens must have the rules' size.
    pub(crate) fn new(givens: Grid, rules: Rules) -> Self {
        let givens = Arc::new(givens);
        Self {
            cells: Arc::clone(&givens),
            givens,
            marks: None,
            box_marks: None,
            complete: false,
            name: None,
            rules,
            states_rules: false,
            given_marks: None,
            prose: None,
            drawings: None,
            stated_solution: None,
            scanned: None,
            publication: None,
            line: 0,
        }
    }

    /// A position, with its candidates as the pencil marks.
    pub(crate) fn at(position: &Position) -> Self {
        let (cells, marks) = (position.grid.into(), Some(position.candidates.into()));
        Self { cells, marks, complete: true, ..Self::new(position.givens, position.rules.clone()) }
    }

    /// The same puzzle in another of its positions, with the candidates as the pencil marks.
    pub(crate) fn moved_to(self, position: &Position) -> Self {
        let Self { cells, marks, complete, .. } = Self::at(position);
        Self { cells, marks, complete, box_marks: None, ..self }
    }

    /// The position without the player's own answer to the question, if they have given one: the digit that they entered
    /// in the cell, or the crossing out of the digit that they ask about.
    pub(crate) fn reopened(&self, cell: Cell, digit: Option<Digit>) -> Option<Self> {
        let (before, mut erased) = (self.position(), self.clone().without_marks());
        erased.enter(cell, None).ok()?;
        let own = Candidate::new(cell, self.cells.get(cell).or(digit)?);
        let restored = Marks::of(own) | self.cells.get(cell).map_or(Marks::EMPTY, |_| self.rules.rivals(own));
        let open = erased.position();
        let position = Position { candidates: open.candidates & (before.candidates | restored), ..open.clone() };
        let reopened = if position == open { erased } else { erased.moved_to(&position) };
        (position != before).then_some(reopened)
    }

    /// The position that it stands for. Marks that a placed digit rules out are dropped.
    pub(crate) fn position(&self) -> Position {
        let allowed = self.allowed();
        let by_box = self
            .box_marks
            .as_ref()
            .map(|marks| (**marks & allowed.candidates).ruled_out(Reading::BoxMarks, &self.rules));
        let denied = self.denied_by_marks(&allowed) | by_box.unwrap_or_default() | self.denied_by_setter();
        allowed.without(denied)
    }

    pub(crate) fn denied_by_setter(&self) -> Marks {
        self.given_marks.as_ref().map(|marks| marks.ruled_out(Reading::Notes, &self.rules)).unwrap_or_default()
    }

    /// What `marks` deny for sure. Beside box marks, even partial ones are their cells' candidates.
    pub(crate) fn denied_by_marks(&self, allowed: &Position) -> Marks {
        match self.marks.as_ref().zip(self.reading()) {
            Some((marks, reading)) if reading != Reading::Notes || self.box_marks.is_some() => {
                self.shown(marks, allowed).ruled_out(reading, &self.rules)
            }
            _ => Marks::EMPTY,
        }
    }

    /// A player who keeps both kinds of marks does not see those that a digit rules out, so a cell with no others has none.
    fn shown(&self, marks: &Marks, allowed: &Position) -> Marks {
        if self.box_marks.is_some() && !self.complete { *marks & allowed.candidates } else { *marks }
    }

    /// Whether it came with prose or drawings, in which a further rule may be.
    pub(crate) fn has_unread_rules(&self) -> bool {
        self.prose.is_some() || self.drawings.is_some() || self.publication.as_ref().is_some_and(|own| own.in_part)
    }

    /// The position with every candidate that the digits allow.
    pub(crate) fn allowed(&self) -> Position {
        Position::new(&self.givens, &self.cells, &self.rules)
    }

    /// What `marks` mean, if there are any.
    pub(crate) fn reading(&self) -> Option<Reading> {
        let marks = self.marks.as_ref()?;
        Some(if self.complete { Reading::Candidates } else { self.apparent_reading(marks) })
    }

    fn apparent_reading(&self, marks: &Marks) -> Reading {
        let allowed = self.allowed();
        match self.shown(marks, &allowed).reading(&allowed) {
            Reading::BoxMarks if self.box_marks.is_some() => Reading::Candidates,
            reading => reading,
        }
    }

    /// Whether there is nothing but the givens.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.has_any_marks() && self.cells == self.givens
    }

    pub(crate) fn has_any_marks(&self) -> bool {
        self.marks.is_some() || self.box_marks.is_some() || self.given_marks.is_some()
    }

    fn require_on_board(&self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        let fits =
            self.rules.cells().contains(cell) && digits.into_iter().all(|digit| self.rules.digits().contains(digit));
        if fits { Ok(()) } else { Err(EditError::OffBoard { size: self.rules.size() }) }
    }

    fn allowed_as_marks(&self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<Digits, EditError> {
        let digits: Digits = digits.into_iter().collect();
        self.require_on_board(cell, digits.iter())?;
        self.cells.get(cell).map_or(Ok(digits), |_| Err(EditError::Filled { cell }))
    }

    fn record(&self) -> PositionRecord<'_> {
        let is_misread = || Self { complete: false, ..self.clone() }.reading() != Some(Reading::Candidates);
        PositionRecord {
            puzzle: &self.givens,
            cells: Some(&*self.cells).filter(|&cells| *cells != *self.givens),
            candidates: self.marks.as_ref().map(|marks| marks.to_strings(self.rules.size())),
            complete: self.complete && self.marks.is_some() && is_misread(),
            box_marks: self.box_marks.as_ref().map(|marks| marks.to_strings(self.rules.size())),
            rules: Some(&self.rules).filter(|rules| !rules.is_classic()),
            given_candidates: self.given_marks.as_ref().map(|marks| marks.to_strings(self.rules.size())),
            prose: self.prose(),
            drawings: self.drawings,
            stated_solution: self.stated_solution.as_deref(),
            publication: self.publication(),
            doubts: self.doubts(),
            corners: self.scanned.as_ref().map(|scanned| scanned.corners),
            name: self.name(),
        }
    }
}

/// The fields with which every JSON record starts.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PositionRecord<'a> {
    /// The givens.
    puzzle: &'a Grid,
    /// The givens and the digits entered since, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a Grid>,
    /// The pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    /// Says that `candidates` are all the candidates, where they could be taken for notes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    complete: bool,
    /// A digit that is marked in a box has no other place in that box.
    #[serde(skip_serializing_if = "Option::is_none")]
    box_marks: Option<Vec<String>>,
    /// Left out for classic Sudoku.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Rules>,
    /// The setter's own pencil marks: a cell that has some holds one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    given_candidates: Option<Vec<String>>,
    /// The rules as the setter wrote them.
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<&'a str>,
    /// A checksum of the drawings that were not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawings: Option<u32>,
    /// The solution that came with the puzzle, whole or in part.
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_solution: Option<&'a Grid>,
    #[serde(flatten)]
    publication: &'a Publication,
    /// For a picture: the cells that it did not show clearly.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<Cell>>,
    /// For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[[f32; 2]; 4]>,
    /// The id or title that came with the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

/// Under the plain rules of its size.
impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::new(givens, Rules::bare(givens.size()).unwrap_or_default())
    }
}

/// Two puzzles are equal if their records are.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.record() == other.record()
    }
}

impl Eq for Puzzle {}

/// The fields with which every JSON record starts.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}
