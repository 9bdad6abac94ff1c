//! What the page needs to know to draw the player's grid. Cells are counted from 0, in reading order.

use serde::{Deserialize, Serialize};

use super::sheet::{Sheet, seen};
use crate::engine::grid::{Cell, CellSet, Clue, ClueKind, Description, Grid, Position, Regions, Rules};
use crate::language::{Door, Language, Message, msg};
use crate::show::svg::{Frame, Picture};
use crate::show::{Highlight, problems, rules};

/// Rules that may still be in the making.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    size: Option<usize>,
    regions: Option<String>,
    clues: Vec<Clue>,
}

impl Draft {
    /// What can be drawn of them, the rules to go by meanwhile, and what is still wrong.
    pub fn read(self) -> (Description, Rules, Option<Message>) {
        let size = self.size.unwrap_or(9).clamp(4, 9);
        let labels =
            self.regions.map(|map| map.chars().collect::<Vec<_>>()).filter(|labels| labels.len() == size * size);
        let mut drawn =
            Description { size, regions: labels.map(|labels| Regions(Regions::patches(&labels))), clues: self.clues };
        let regions = drawn.regions.clone().map(|regions| Regions::new(regions.0, size)).transpose();
        match regions.and_then(|_| Rules::try_from(drawn.clone())) {
            Ok(rules) => (drawn, rules, None),
            Err(fault) => {
                drawn.clues.retain(|clue| Clue { sum: clue.sum.map(|_| 0), ..clue.clone() }.fault(size).is_none());
                let lines = Description { regions: Some(Regions::rows(size)), ..Description::plain(size) };
                (drawn, lines.try_into().unwrap_or_default(), Some(fault.into()))
            }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Asked {
    rules: Draft,
}

#[derive(Serialize)]
pub(super) struct Board {
    /// The player writes on the same board that the pictures have, so that one can lie on the other.
    svg: String,
    frame: Frame,
    names: Vec<&'static str>,
    peers: Vec<Vec<usize>>,
    /// Each cell's box or region, from 1.
    regions: Vec<usize>,
    /// The rules in words, and for each cell the clues that it is in.
    about: String,
    clues: Vec<String>,
    fault: Option<String>,
}

pub(super) fn empty(Asked { rules }: Asked, language: &Language) -> Board {
    let ((drawn, rules, fault), nothing) = (rules.read(), Highlight::default());
    let (position, layout, boxes) = (Position::new(&Grid::EMPTY, &rules), rules.layout(), drawn.boxes());
    let (picture, cells) = (Picture::new(&position, &nothing).under(&drawn), || layout.cells().iter());
    let in_clues = |cell| {
        drawn
            .clues
            .iter()
            .filter(move |clue| clue.cells.contains(&cell))
            .map(|clue| msg!("clue-says", clue = clue.name(drawn.size)))
    };
    Board {
        svg: picture.board(""),
        frame: picture.frame(),
        names: cells().map(Cell::name).collect(),
        peers: cells().map(|cell| numbers(cell.peers(layout), &rules)).collect(),
        regions: cells()
            .map(|cell| {
                boxes.iter().position(|region| region.contains(cell)).map_or(usize::from(cell.row()), |index| index + 1)
            })
            .collect(),
        about: language.paragraph(rules::as_drawn(&drawn)),
        clues: cells().map(|cell| language.paragraph(in_clues(cell))).collect(),
        fault: fault.map(|fault| language.worded(&fault, Door::Page)),
    }
}

fn numbers(cells: CellSet, rules: &Rules) -> Vec<usize> {
    cells.iter().map(|cell| rules.layout().cells().before(cell).len()).collect()
}

/// What the rules alone say of the digits. It gives nothing away.
#[derive(Serialize)]
pub(super) struct View {
    clashes: Vec<usize>,
    /// The rules that they break, in words.
    broken: String,
    /// The digits that each cell sees.
    ruled_out: Vec<String>,
    /// How many more of each digit the grid needs.
    left: Vec<usize>,
    /// For each cell in a cage with a sum, the combinations that agree with the cage's digits.
    combinations: Vec<String>,
    finished: bool,
}

pub(super) fn view(Sheet { cells, rules, .. }: &Sheet, language: &Language) -> View {
    let layout = rules.layout();
    let (conflicts, broken) = (cells.clashes(layout), rules.broken_by(cells));
    let clashing = conflicts.iter().chain(broken.iter().flat_map(|broken| &broken.digits));
    let clashes: CellSet = clashing.map(|clash| clash.cell).collect();
    let left: Vec<_> = layout.digits().iter().map(|digit| rules.size().saturating_sub(cells.count(digit))).collect();
    let combinations = |cell| {
        let cage = rules
            .clues()
            .iter()
            .find(|clue| clue.kind == ClueKind::Cage && clue.sum.is_some() && clue.cells.contains(&cell))?;
        let (sum, count) = (cage.sum? as usize, cage.cells.len());
        let all = rules::making(sum, count, layout.digits());
        let fitting = all
            .filter(|digits| cage.cells.iter().all(|&own| cells.get(own).is_none_or(|digit| digits.contains(digit))));
        Some(language.text(&msg!("cage-can-be", sum, count, combinations = rules::combinations(fitting, "+"))))
    };
    View {
        finished: clashes.is_empty() && left.iter().all(|&count| count == 0),
        ruled_out: layout.cells().iter().map(|cell| seen(cells, cell, layout).to_string()).collect(),
        combinations: layout.cells().iter().map(|cell| combinations(cell).unwrap_or_default()).collect(),
        clashes: numbers(clashes, rules),
        broken: language.paragraph(problems::broken_rules(&conflicts, &broken, rules)),
        left,
    }
}
