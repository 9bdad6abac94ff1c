mod candidates;
mod edit;
mod record;

use std::sync::Arc;

pub use edit::EditError;

use super::{Candidate, Cell, Digit, Grid, Marks, Position, Publication, Reading, Rules, Scanned};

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
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "record::PositionRecord", rename = "Position"))]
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
    pub(crate) name: Option<Box<str>>,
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

    pub(crate) fn filled_with(&self, solution: &Grid) -> Self {
        Self { cells: Arc::new(*solution), ..self.clone().without_marks() }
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

    /// Whether it came with prose or drawings, in which a further rule may be.
    pub(crate) fn has_unread_rules(&self) -> bool {
        self.prose.is_some() || self.drawings.is_some() || self.publication.as_ref().is_some_and(|own| own.in_part)
    }

    /// Whether there is nothing but the givens.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.has_any_marks() && self.cells == self.givens
    }

    /// Whether it is classic and untouched, and nothing came with it but a name.
    #[cfg(feature = "cli")]
    pub(crate) fn is_bare(&self) -> bool {
        let has_more = self.stated_solution.is_some() || self.scanned.is_some() || self.publication.is_some();
        self.rules.is_classic() && self.is_untouched() && !self.has_unread_rules() && !has_more
    }

    pub(crate) fn has_any_marks(&self) -> bool {
        self.marks.is_some() || self.box_marks.is_some() || self.given_marks.is_some()
    }
}

/// Under the plain rules of its size.
impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::new(givens, Rules::bare(givens.size()).unwrap_or_default())
    }
}
