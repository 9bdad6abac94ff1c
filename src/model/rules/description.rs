//! Rules as they are stated, and whether they make sense.

use serde::{Deserialize, Serialize};

use super::error::{RulesError, check_size};
use super::regions::{Regions, usual_boxes};
use crate::language::{Message, msg};
use crate::model::{Cell, Cells, Clue, ClueKind, HouseKind, StatedClue, Symbols};

const MOST_CLUES: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Description {
    pub size: usize,
    /// `None` for the usual boxes.
    pub regions: Option<Regions>,
    pub clues: Vec<Clue>,
    /// No rule, but it goes wherever the size does.
    pub symbols: Symbols,
}

/// A puzzle's rules.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rules"))]
#[serde(default, deny_unknown_fields, expecting = "an object with `size`, `regions` or `clues`")]
pub(crate) struct Written {
    /// From 4 to 9, 12 or 16.
    pub size: usize,
    /// A jigsaw's map, with one symbol for each cell. It is left out for the usual boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub regions: Option<Regions>,
    pub clues: Vec<StatedClue>,
    /// How the digits of a board above 9x9 are shown to people.
    #[serde(skip_serializing_if = "Symbols::is_usual")]
    pub symbols: Symbols,
}

impl Default for Written {
    fn default() -> Self {
        Description::CLASSIC.written()
    }
}

impl Written {
    pub fn read(self) -> Result<Description, RulesError> {
        let Self { size, regions, clues, symbols } = self;
        let read = |(index, clue): (usize, &StatedClue)| clue.read().map_err(|fault| clue.refused(index, size, fault));
        Ok(Description { size, regions, symbols, clues: clues.iter().enumerate().map(read).collect::<Result<_, _>>()? })
    }
}

impl StatedClue {
    /// The error for a fault of the clue with this index.
    pub fn refused(&self, index: usize, size: usize, fault: Message) -> RulesError {
        let (kind, first, clue) = (self.kind.id(), self.cells.first().copied(), self.name(size));
        RulesError(msg!("clue-fault", number = index + 1, kind, first, clue, fault))
    }
}

impl Description {
    pub const CLASSIC: Self = Self { size: 9, regions: None, clues: Vec::new(), symbols: Symbols::Letters };

    pub fn plain(size: usize) -> Self {
        Self { size, ..Self::CLASSIC }
    }

    pub fn has(&self, kind: ClueKind) -> bool {
        self.clues.iter().any(|clue| clue.kind() == kind)
    }

    /// Each region, or else each usual box.
    pub fn boxes(&self) -> Vec<Cells> {
        self.regions.as_ref().map_or_else(|| usual_boxes(self.size).unwrap_or_default(), |regions| regions.0.clone())
    }

    pub(super) fn written(&self) -> Written {
        Written {
            size: self.size,
            symbols: self.symbols,
            regions: self.regions.clone(),
            clues: self.clues.iter().map(Clue::stated).collect(),
        }
    }

    /// The same rules without what says nothing new, if they make sense.
    pub(super) fn checked(mut self) -> Result<Self, RulesError> {
        let size = self.size;
        check_size(size)?;
        self.symbols = if size > 9 { self.symbols } else { Symbols::Letters };
        self.regions.take_if(|regions| Some(&*regions) == usual_boxes(size).map(Regions).as_ref());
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
            let fault = match clue {
                Clue::DisjointGroups if self.regions.is_some() => Some(msg!("clue-needs-boxes")),
                Clue::Diagonals(_) | Clue::DisjointGroups | Clue::AntiKnight | Clue::AntiKing => clue.fault(size),
                _ if size > 9 => Some(msg!("clue-needs-small")),
                _ if extra_regions > HouseKind::MOST_EXTRA => {
                    Some(msg!("clue-past-limit", most = HouseKind::MOST_EXTRA))
                }
                _ => clue.fault(size),
            };
            fault.map_or(Ok(()), |fault| Err(clue.stated().refused(index, size, fault)))?;
        }
        let boxes = self.boxes();
        for clue in &mut self.clues {
            if let Clue::RegionSum(line) = clue {
                open(line, &boxes);
            }
        }
        // A flag may state again what the puzzle has.
        for index in (0..self.clues.len()).rev() {
            if self.clues[index].cells().is_empty() && self.clues[..index].contains(&self.clues[index]) {
                self.clues.remove(index);
            }
        }
        Ok(self)
    }
}

/// Cuts a closed line at a region's border, so that no cell counts twice and no stretch is parted.
fn open(line: &mut Vec<Cell>, regions: &[Cells]) {
    if line.len() > 2 && line.first() == line.last() {
        line.pop();
        let home = regions.iter().find(|region| region.contains(line[0])).copied().unwrap_or_default();
        let tail = line.iter().rev().take_while(|&&cell| home.contains(cell)).count();
        line.rotate_right(tail);
    }
}
