//! What the page needs to know to draw the player's grid. Cells are counted from 0, in reading order.

use super::draft::Draft;
use super::job::PageJob;
use super::sheet::Sheet;
use crate::api::request::{RequestError, Stop};
use crate::engines;
use crate::language::{Door, Language, msg};
use crate::model::{Cell, Cells, Clue, Digits, Grid, Highlight, Puzzle, Rules, Technique};
use crate::show::svg::{Frame, Picture};
use crate::show::{problems, rules};
use serde::{Deserialize, Serialize};

/// The empty board of some rules.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Board {
    rules: Draft,
    unread_lines: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Drawn {
    /// The player writes on the same board that the pictures have, so that one can lie on the other.
    svg: String,
    frame: Frame,
    names: Vec<&'static str>,
    /// How each digit is shown.
    symbols: Vec<&'static str>,
    peers: Vec<Vec<usize>>,
    /// Each cell's box or region, from 1.
    regions: Vec<usize>,
    /// The rules in words, and for each cell the clues that it is in.
    about: String,
    clues: Vec<String>,
    fault: Option<String>,
    /// What the cages total so far, in words.
    tally: String,
    /// Those that are true, and of use, under the rules.
    techniques: Vec<Technique>,
}

impl PageJob for Board {
    type Answer = Drawn;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(empty(self, language))
    }
}

fn empty(Board { rules, unread_lines }: Board, language: &Language) -> Drawn {
    let ((drawn, rules, fault), nothing) = (rules.read(), Highlight::default());
    let (position, boxes) = (Puzzle::new(Grid::empty(rules.size()), rules.clone()).allowed(), drawn.boxes());
    let (picture, cells) =
        (Picture::new(&position, &nothing).under(&drawn).with_lines(&unread_lines), || rules.cells().iter());
    let in_clues = |cell| {
        drawn
            .clues
            .iter()
            .filter(move |clue| clue.cells().contains(&cell))
            .map(|clue| msg!("clue-says", clue = clue.name(drawn.size)))
    };
    let tally = |(covered, total): (Cells, usize)| match rules.miscounts() {
        faults if faults.is_empty() => language.text(&msg!(
            "cages-so-far",
            total,
            needed = rules.sum_of(rules.size()),
            left = (rules.cells() - covered).len()
        )),
        faults => language.paragraph(faults),
    };
    Drawn {
        svg: picture.board(""),
        frame: picture.frame(),
        symbols: drawn.symbols.names()[..drawn.size].to_vec(),
        names: cells().map(Cell::name).collect(),
        peers: cells().map(|cell| numbers(rules.peers(cell), &rules)).collect(),
        regions: cells()
            .map(|cell| {
                boxes.iter().position(|region| region.contains(cell)).map_or(usize::from(cell.row()), |index| index + 1)
            })
            .collect(),
        about: language.paragraph(rules::as_drawn(&drawn)),
        clues: cells().map(|cell| language.paragraph(in_clues(cell))).collect(),
        tally: rules.tally(rules.cells()).filter(|&(_, total)| total > 0).map(tally).unwrap_or_default(),
        techniques: engines::fitting(&rules).iter().collect(),
        fault: fault.map(|fault| language.worded(&fault, Door::Page)),
    }
}

fn numbers(cells: Cells, rules: &Rules) -> Vec<usize> {
    cells.iter().map(|cell| cell.place(rules.size())).collect()
}

/// What the rules alone say of the digits. It gives nothing away.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct View(Sheet);

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Seen {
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

impl PageJob for View {
    type Answer = Seen;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(view(&self.0, self.0.rules.symbols().in_words(language).as_ref().unwrap_or(language)))
    }
}

fn view(Sheet { cells, rules, .. }: &Sheet, language: &Language) -> Seen {
    let (conflicts, broken) = (rules.clashes(cells), engines::broken_clues(cells, rules));
    let clashing = conflicts.iter().chain(broken.iter().flat_map(|broken| &broken.digits));
    let clashes: Cells = clashing.map(|clash| clash.cell).collect();
    let left: Vec<_> = rules
        .digits()
        .iter()
        .map(|digit| rules.size().saturating_sub(cells.entries().filter(|entry| entry.digit == digit).count()))
        .collect();
    let combinations = |cell| {
        let cage =
            rules.clues().iter().find(|clue| matches!(clue, Clue::Cage(_, Some(_))) && clue.cells().contains(&cell))?;
        let (sum, count) = (cage.sum()? as usize, cage.cells().len());
        let all = rules.digits().making(sum, count);
        let fitting = all
            .filter(|digits| cage.cells().iter().all(|&own| cells.get(own).is_none_or(|digit| digits.contains(digit))));
        Some(language.text(&msg!("cage-can-be", sum, count, combinations = Digits::combinations(fitting, "+"))))
    };
    Seen {
        finished: clashes.is_empty() && left.iter().all(|&count| count == 0),
        ruled_out: rules.cells().iter().map(|cell| rules.seen(cell, cells).to_string()).collect(),
        combinations: rules.cells().iter().map(|cell| combinations(cell).unwrap_or_default()).collect(),
        clashes: numbers(clashes, rules),
        broken: language.paragraph(problems::broken_rules(&conflicts, &broken, rules)),
        left,
    }
}
