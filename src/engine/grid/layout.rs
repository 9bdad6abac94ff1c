//! A board's houses, and who sees whom, as tables that are built once.
//!
//! A smaller board sits in the top left corner of the widest, so that bit sets and cell names stay as they are.

use super::engine::{SIDE, WIDE};
use super::{Candidate, CandidateSet, Cell, CellSet, Constraint, DigitSet, House, HouseSet, View};
use crate::model::{self, HouseKind as Kind};

pub(crate) struct Layout {
    size: usize,
    board: CellSet,
    houses: HouseSet,
    search_order: [House; House::ALL.len()],
    cells: [CellSet; House::ALL.len()],
    /// A smaller board's are padded with a cell that is off it.
    members: [[Cell; SIDE]; House::ALL.len()],
    /// For each cell, its box or region, its row and its column.
    homes: [[House; 3]; Cell::COUNT],
    houses_of: [HouseSet; Cell::COUNT],
    peers: [CellSet; Cell::COUNT],
}

/// For the techniques that assume the houses of classic Sudoku.
pub(crate) static CLASSIC: &Layout = &{
    let mut layout = Layout::with_lines(9);
    let mut index = 0;
    while index < 9 {
        layout.add_house(House::new(Kind::Box, index), usual_box([3, 3], index));
        index += 1;
    }
    layout
};

const fn usual_box([height, width]: [usize; 2], index: usize) -> CellSet {
    rectangle([index / height * height, index % height * width], [height, width])
}

const fn rectangle([top, left]: [usize; 2], [height, width]: [usize; 2]) -> CellSet {
    let (mut cells, mut place) = (CellSet::EMPTY, 0);
    while place < height * width {
        cells = cells.with(Cell::located(View::Row, top + place / width, left + place % width));
        place += 1;
    }
    cells
}

impl Layout {
    pub(super) fn new(rules: &model::Rules) -> Self {
        let (mut layout, set) =
            (Self::with_lines(rules.size()), |cells: model::Cells| cells.iter().map(Cell::from).collect());
        for (house, cells) in rules.houses().filter(|(house, _)| house.view() == View::Box) {
            layout.add_house(House::new(house.kind, house.index.into()), set(cells));
        }
        rules.cells().iter().for_each(|cell| layout.add_peers(cell.into(), set(rules.peers(cell))));
        layout
    }

    const fn with_lines(size: usize) -> Self {
        let mut layout = Self {
            size,
            board: rectangle([0, 0], [size, size]),
            houses: HouseSet::EMPTY,
            search_order: House::ALL,
            cells: [CellSet::EMPTY; House::ALL.len()],
            members: [[Cell::LAST; SIDE]; House::ALL.len()],
            homes: [[House::ALL[0]; 3]; Cell::COUNT],
            houses_of: [HouseSet::EMPTY; Cell::COUNT],
            peers: [CellSet::EMPTY; Cell::COUNT],
        };
        let mut index = 0;
        while index < size {
            layout.add_house(House::new(Kind::Row, index), rectangle([index, 0], [1, size]));
            layout.add_house(House::new(Kind::Column, index), rectangle([0, index], [size, 1]));
            index += 1;
        }
        layout
    }

    const fn add_house(&mut self, house: House, cells: CellSet) {
        let mut place = self.houses.len();
        while place > 0 && self.search_order[place - 1].search_rank() > house.search_rank() {
            self.search_order[place] = self.search_order[place - 1];
            place -= 1;
        }
        self.search_order[place] = house;
        let (mut left, mut place) = (cells, 0);
        while !left.is_empty() {
            let (cell, index) = (left.lowest(), left.lowest().index());
            (self.houses, self.houses_of[index]) = (self.houses.with(house), self.houses_of[index].with(house));
            self.members[house.index()][place] = cell;
            if house.is_box() || house.is_line() {
                self.homes[index][house.view() as usize] = house;
            }
            self.add_peers(cell, cells.without(cell));
            (left, place) = (left.without(cell), place + 1);
        }
        self.cells[house.index()] = cells;
    }

    const fn add_peers(&mut self, cell: Cell, peers: CellSet) {
        self.peers[cell.index()] = self.peers[cell.index()].or(peers);
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cells(&self) -> CellSet {
        self.board
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size)
    }

    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    /// The rows, the columns, or the boxes or regions.
    pub fn all_in(&self, view: View) -> HouseSet {
        self.houses
            & match view {
                View::Box => HouseSet::of_kind(Kind::Box) | HouseSet::of_kind(Kind::Region),
                line => HouseSet::of_view(line),
            }
    }

    /// The diagonals, windows, groups and extra regions.
    pub fn further_houses(&self) -> HouseSet {
        (self.houses & HouseSet::of_view(View::Box)) - self.all_in(View::Box)
    }

    /// Boxes, columns, rows, as the SE scale searches; then any others.
    pub fn in_search_order(&self) -> &[House] {
        &self.search_order[..self.houses.len()]
    }

    /// Whether the houses include those of classic Sudoku.
    pub fn has_classic_houses(&self) -> bool {
        !WIDE && CLASSIC.houses.is_subset(self.houses)
    }
}

impl House {
    const fn search_rank(self) -> usize {
        let group = match self.kind() {
            Kind::Box | Kind::Region => 0,
            Kind::Column => 1,
            Kind::Row => 2,
            _ => 3,
        };
        group * Self::ALL.len() + self.index()
    }

    pub(crate) const fn cells(self, layout: &Layout) -> CellSet {
        layout.cells[self.index()]
    }

    /// Its cells in reading order. On a smaller board the last places hold a cell that never has a candidate.
    pub(crate) fn places(self, layout: &Layout) -> &[Cell; SIDE] {
        &layout.members[self.index()]
    }

    /// The cells at the places whose bits are set.
    pub(crate) fn cells_at(self, places: u16, layout: &Layout) -> CellSet {
        super::bits(places).map(|place| self.places(layout)[place]).collect()
    }
}

impl Cell {
    /// The cells of the widest board that share an edge with it.
    pub(crate) fn beside(self) -> CellSet {
        let (row, col) = (self.row(), self.col());
        [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            .into_iter()
            .filter_map(|(row, col)| Self::new(row, col))
            .collect()
    }

    /// Its box or region, its row and its column.
    pub(crate) fn homes(self, layout: &Layout) -> [House; 3] {
        layout.homes[self.index()]
    }

    pub(crate) fn home(self, view: View, layout: &Layout) -> House {
        self.homes(layout)[view as usize]
    }

    pub(crate) fn houses(self, layout: &Layout) -> HouseSet {
        layout.houses_of[self.index()]
    }

    /// The cells that cannot hold the same digit.
    pub(crate) fn peers(self, layout: &Layout) -> CellSet {
        layout.peers[self.index()]
    }

    pub(crate) fn sees(self, other: Cell, layout: &Layout) -> bool {
        self.peers(layout).contains(other)
    }
}

impl Candidate {
    /// The candidates that are false if this one is true.
    pub(crate) fn rivals(self, layout: &Layout) -> CandidateSet {
        let mut rivals = CandidateSet::product(CellSet::of(self.cell), DigitSet::ALL);
        rivals[self.digit] = self.cell.peers(layout);
        rivals
    }

    /// Its cell; its digit in its box or region, row and column; and then in any other houses.
    pub(crate) fn constraints(self, layout: &Layout) -> impl Iterator<Item = Constraint> + use<> {
        let houses = self.cell.homes(layout).into_iter().chain(self.cell.houses(layout) & layout.further_houses());
        [Constraint::Cell(self.cell)].into_iter().chain(houses.map(move |house| Constraint::Digit(house, self.digit)))
    }
}

impl Constraint {
    pub(crate) fn candidates(self, layout: &Layout) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(CellSet::of(cell), layout.digits()),
            Self::Digit(house, digit) => CandidateSet::of_digit(digit, house.cells(layout)),
        }
    }
}

impl CellSet {
    /// Whether it is one patch, whose cells share edges.
    pub fn is_connected(self) -> bool {
        model::Cells::from_iter(self.iter().map(model::Cell::from)).is_connected()
    }

    /// The cells that see every one of these.
    pub fn common_peers(self, layout: &Layout) -> CellSet {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers(layout))
    }

    /// The cells that see at least one of these.
    pub fn any_peers(self, layout: &Layout) -> CellSet {
        self.iter().map(|cell| cell.peers(layout)).collect()
    }

    /// The cells that see at least two of these.
    pub fn seen_twice(self, layout: &Layout) -> CellSet {
        in_two(self.iter().map(|cell| cell.peers(layout)))
    }

    /// Some of these cells, no two of which share one of the houses. So no fewer houses hold them all.
    pub fn apart(mut self, houses: HouseSet, layout: &Layout) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without(first) - (first.houses(layout) & houses).cells(layout);
            Some(first)
        })
    }

    /// The houses that hold all of these cells.
    pub fn shared_houses(self, layout: &Layout) -> impl Iterator<Item = House> {
        let houses = self.first().map(|cell| cell.houses(layout)).unwrap_or_default();
        houses.iter().filter(move |house| self.is_subset(house.cells(layout)))
    }

    /// The houses that hold at least one of these cells.
    pub fn houses(self, layout: &Layout) -> HouseSet {
        self.iter().map(|cell| cell.houses(layout)).collect()
    }
}

impl HouseSet {
    pub fn cells(self, layout: &Layout) -> CellSet {
        self.iter().map(|house| house.cells(layout)).collect()
    }

    /// The cells that lie in at least two of these houses.
    pub fn overlap(self, layout: &Layout) -> CellSet {
        in_two(self.iter().map(|house| house.cells(layout)))
    }
}

fn in_two(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), set| (once | set, twice | (once & set))).1
}
