//! The one visual language that all techniques share. Every picture is drawn from a `Highlight` alone.

use super::{Candidate, Cell, Cells, House, Rules, View};
use serde::{Serialize, Serializer};

/// All that is needed to draw a step on its position. Later marks are drawn over earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "HighlightRecord"))]
#[non_exhaustive]
pub struct Highlight {
    /// The houses involved.
    pub houses: Vec<HouseMark>,
    /// Cells that matter as a whole.
    pub cells: Vec<CellMark>,
    /// Candidates, with their roles.
    pub candidates: Vec<Mark>,
    /// Strong and weak links.
    pub links: Vec<Arrow>,
}

/// The part that something plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// A house in which to look.
    Base,
    /// A house that the pattern uses up.
    Cover,
    /// A filled cell whose digit rules something out.
    Blocker,
    /// A cell of a set that acts as one.
    Set,
    /// A cell or candidate of the pattern.
    Pattern,
    /// A candidate that spoils the pattern unless it is false: a fin, or an extra digit.
    Fin,
    /// A candidate that is supposed true.
    Supposed,
    /// A candidate that is true if the chain is followed.
    On,
    /// A candidate that is false if the chain is followed.
    Off,
    /// The first color of a cluster.
    ColorA,
    /// Its opposite.
    ColorB,
    /// The first color of a second cluster.
    ColorC,
    /// Its opposite.
    ColorD,
    /// A candidate that a placement takes from a peer.
    Cleared,
    /// A candidate that the step removes.
    Removed,
    /// The candidate that the step places.
    Placed,
}

/// A house and its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "HouseRecord"))]
#[non_exhaustive]
pub struct HouseMark {
    /// Which house.
    pub house: House,
    /// [`Role::Base`] or [`Role::Cover`].
    pub role: Role,
    pub(crate) cells: Cells,
}

impl HouseMark {
    /// The house's cells under the puzzle's rules, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.iter().collect()
    }
}

/// A cell and its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "CellRecord"))]
#[non_exhaustive]
pub struct CellMark {
    /// Which cell.
    pub cell: Cell,
    /// [`Role::Pattern`], [`Role::Blocker`], [`Role::Set`], or [`Role::Removed`] for a mistake.
    pub role: Role,
    /// Which set it is in, from 1.
    pub set: Option<usize>,
}

/// A candidate and its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mark {
    /// Which candidate.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Its part.
    pub role: Role,
    /// In a chain, when it holds.
    #[serde(flatten)]
    pub span: Option<Span>,
}

/// A link between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Arrow {
    /// Where it starts.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
    /// In a chain, when it holds.
    #[serde(flatten)]
    pub span: Option<Span>,
}

/// The [lines](crate::Step::lines) of a chain, from 0, during which a mark or a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Span {
    /// The line that brings it in.
    pub line: usize,
    /// The last line of its supposition.
    pub until: usize,
    /// Whether it belongs to a chain inside the chain. A picture of the whole step leaves those out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inner: bool,
}

impl Span {
    /// Whether it is shown at this line, or in the picture of the whole step.
    pub(crate) fn shows(span: Option<Self>, line: Option<usize>) -> bool {
        span.is_none_or(|span| line.map_or(!span.inner, |line| (span.line..=span.until).contains(&line)))
    }
}

impl Highlight {
    pub(crate) fn mark_houses(&mut self, houses: impl IntoIterator<Item = (House, Cells)>, role: Role) {
        self.houses.extend(houses.into_iter().map(|(house, cells)| HouseMark { house, role, cells }));
    }

    pub(crate) fn mark_cells(&mut self, cells: impl IntoIterator<Item = impl Into<Cell>>, role: Role) {
        self.cells.extend(cells.into_iter().map(|cell| CellMark { cell: cell.into(), role, set: None }));
    }

    /// Marks the cells as the next set.
    pub(crate) fn mark_set(&mut self, cells: impl IntoIterator<Item = impl Into<Cell>>) {
        let set = Some(1 + self.cells.iter().filter_map(|mark| mark.set).max().unwrap_or(0));
        self.cells.extend(cells.into_iter().map(|cell| CellMark { cell: cell.into(), role: Role::Set, set }));
    }

    pub(crate) fn mark(
        &mut self,
        candidates: impl IntoIterator<Item = impl Into<Candidate>>,
        role: Role,
        span: Option<Span>,
    ) {
        self.candidates.extend(candidates.into_iter().map(|candidate| Mark {
            candidate: candidate.into(),
            role,
            span,
        }));
    }

    pub(crate) fn link<End: IntoIterator<Item: Into<Candidate>>>(
        &mut self,
        from: End,
        to: End,
        strong: bool,
        span: Option<Span>,
    ) {
        let [from, to] = [from, to].map(|end| end.into_iter().map(Into::into).collect());
        self.links.push(Arrow { from, to, strong, span });
    }

    /// The house in which to start looking.
    pub(crate) fn whereabouts(&self, rules: &Rules) -> (House, Cells) {
        let start = self.candidates.iter().map(|mark| mark.candidate.cell).next();
        let cell = self.cells.iter().find(|mark| mark.role == Role::Pattern).map(|mark| mark.cell).or(start);
        let named = self.houses.first().map(|mark| (mark.house, mark.cells));
        named.unwrap_or_else(|| rules.home(cell.unwrap_or(Cell::at(0, 1)), View::Box))
    }
}

/// All that is needed to draw a step. Later marks are drawn over earlier ones.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HighlightRecord<'a> {
    version: u32,
    houses: &'a [HouseMark],
    cells: &'a [CellMark],
    candidates: &'a [Mark],
    links: &'a [Arrow],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HouseRecord {
    kind: &'static str,
    number: u8,
    role: Role,
    /// Unless they are those of classic Sudoku.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CellRecord {
    row: u8,
    col: u8,
    role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<usize>,
}

impl Serialize for Highlight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { houses, cells, candidates, links } = self;
        HighlightRecord { version: 1, houses, cells, candidates, links }.serialize(serializer)
    }
}

impl Serialize for HouseMark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = Rules::CLASSIC.houses().all(|usual| usual != (self.house, self.cells)).then(|| self.cells());
        HouseRecord { kind: self.house.kind.id(), number: self.house.number(), role: self.role, cells }
            .serialize(serializer)
    }
}

impl Serialize for CellMark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CellRecord { row: self.cell.row(), col: self.cell.col(), role: self.role, set: self.set }.serialize(serializer)
    }
}
