//! Rules as a record states them, and whether they make sense.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::grid::clues::{Clue, Kind};
use crate::engine::grid::house::Kind as HouseKind;
use crate::engine::grid::layout::{board, boxes_of, usual_boxes};
use crate::engine::grid::{Cell, CellSet, serde_as_text};
use crate::language::{Message, msg};

/// Rules that make no sense, or that are not supported. It names the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct RulesError(Message);

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        error.0
    }
}

const MOST_CLUES: usize = 400;

/// A puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rules"))]
#[serde(default, deny_unknown_fields, expecting = "an object with `size`, `regions` or `clues`")]
pub(crate) struct Description {
    /// From 4 to 9.
    pub size: usize,
    /// A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub regions: Option<Regions>,
    pub clues: Vec<Clue>,
}

/// A jigsaw's regions, in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Regions(pub Vec<CellSet>);

impl Description {
    pub const CLASSIC: Self = Self { size: 9, regions: None, clues: Vec::new() };

    pub fn plain(size: usize) -> Self {
        Self { size, ..Self::CLASSIC }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.clues.iter().any(|clue| clue.kind == kind)
    }

    /// Each region, or else each usual box.
    pub fn boxes(&self) -> Vec<CellSet> {
        self.regions.as_ref().map_or_else(|| usual_boxes(self.size).unwrap_or_default(), |regions| regions.0.clone())
    }

    pub fn check_size(size: usize) -> Result<(), RulesError> {
        match size {
            4..=9 => Ok(()),
            _ => Err(RulesError(msg!("size-unsupported", side = size))),
        }
    }

    /// The same rules without what says nothing new, if they make sense.
    pub(super) fn checked(mut self) -> Result<Self, RulesError> {
        let size = self.size;
        Self::check_size(size)?;
        self.regions.take_if(|regions| Some(&regions.0) == usual_boxes(size).as_ref());
        match &self.regions {
            Some(Regions(regions)) if regions.len() != size => {
                return Err(RulesError(msg!("regions-size", own = regions.len(), size)));
            }
            None if usual_boxes(size).is_none() => {
                return Err(RulesError(msg!("needs-regions", size)));
            }
            _ => {}
        }
        if self.clues.len() > MOST_CLUES {
            return Err(RulesError(msg!("too-many-clues", count = self.clues.len(), most = MOST_CLUES)));
        }
        let mut extra_regions = 0;
        for (index, clue) in self.clues.iter().enumerate() {
            extra_regions += usize::from(clue.is_house(size));
            let fault = match clue.kind {
                Kind::Windows if size != 9 => Some(msg!("clue-needs-nine")),
                Kind::DisjointGroups if self.regions.is_some() => Some(msg!("clue-needs-boxes")),
                _ if extra_regions > HouseKind::MOST_EXTRA => {
                    Some(msg!("clue-past-limit", most = HouseKind::MOST_EXTRA))
                }
                _ => clue.fault(size),
            };
            fault.map_or(Ok(()), |fault| Err(self.fault_of(index, fault)))?;
        }
        let boxes = self.boxes();
        self.clues
            .iter_mut()
            .filter(|clue| clue.kind == Kind::RegionSum)
            .for_each(|line| open(&mut line.cells, &boxes));
        // A flag may state again what the puzzle has.
        for index in (0..self.clues.len()).rev() {
            if self.clues[index].kind.is_global() && self.clues[..index].contains(&self.clues[index]) {
                self.clues.remove(index);
            }
        }
        Ok(self)
    }

    pub(super) fn fault_of(&self, index: usize, fault: Message) -> RulesError {
        let clue = &self.clues[index];
        RulesError(msg!(
            "clue-fault",
            number = index + 1,
            kind = clue.kind.id(),
            first = clue.cells.first().copied(),
            clue = clue.name(self.size),
            fault
        ))
    }
}

/// Cuts a closed line at a region's border, so that no cell counts twice and no stretch is parted.
fn open(line: &mut Vec<Cell>, regions: &[CellSet]) {
    if line.len() > 2 && line.first() == line.last() {
        line.pop();
        let home = regions.iter().find(|region| region.contains(line[0])).copied().unwrap_or_default();
        let tail = line.iter().rev().take_while(|&&cell| home.contains(cell)).count();
        line.rotate_right(tail);
    }
}

impl Default for Description {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Regions {
    /// From patches that cover a board, in the order of their first cells.
    pub fn new(regions: Vec<CellSet>, size: usize) -> Result<Self, RulesError> {
        match regions.iter().find_map(|region| region.first().filter(|_| region.len() != size).zip(Some(region.len())))
        {
            Some((first, count)) => Err(RulesError(msg!("region-size", first, count, size))),
            None => Ok(Self(regions)),
        }
    }

    /// Regions that add nothing to the rows.
    pub fn rows(size: usize) -> Self {
        Self(boxes_of([1, size]))
    }

    /// From a label for each cell of a square board, in reading order.
    pub fn from_labels(labels: &[char]) -> Result<Self, RulesError> {
        let size = labels.len().isqrt();
        if size * size != labels.len() || !(4..=9).contains(&size) {
            return Err(RulesError(msg!("map-size", count = labels.len())));
        }
        Self::new(Self::patches(labels), size)
    }

    /// The cells of each label, however many they are.
    pub fn patches(labels: &[char]) -> Vec<CellSet> {
        let (size, mut patches) = (labels.len().isqrt(), Vec::new());
        let (mut left, label) = (board(size), |cell: Cell| labels[cell.index() / 9 * size + cell.index() % 9]);
        while let Some(first) = left.first() {
            patches.push(left.filter(|cell| label(cell) == label(first)));
            left -= patches[patches.len() - 1];
        }
        patches
    }
}

/// Any symbols will do, and spaces and line breaks between them are passed over.
impl FromStr for Regions {
    type Err = RulesError;

    fn from_str(map: &str) -> Result<Self, RulesError> {
        Self::from_labels(&map.chars().filter(|symbol| !symbol.is_whitespace()).collect::<Vec<_>>())
    }
}

/// Each cell's region, from 1.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |cell| self.0.iter().position(|region| region.contains(cell)).unwrap_or_default() + 1;
        board(self.0.len()).iter().try_for_each(|cell| write!(f, "{}", number(cell)))
    }
}

serde_as_text!(Regions);
