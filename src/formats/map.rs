//! The map of a jigsaw's regions, as people write it beside the givens.

use crate::model::{Cells, Regions, board, usual_boxes};

/// What the symbols of a grid show, if each stands as often as there are rows, in one connected patch.
#[derive(Clone, PartialEq)]
pub(super) enum Map {
    Boxes,
    Jigsaw(Regions),
}

impl Map {
    pub fn of(symbols: impl IntoIterator<Item = u8>) -> Option<Self> {
        let regions = Regions::from_labels(&symbols.into_iter().take(82).map(char::from).collect::<Vec<_>>()).ok()?;
        let size = regions.0.len();
        // Equal rows are a broken grid, and nobody's jigsaw.
        let are_lines = regions == Regions::rows(size)
            || regions
                .0
                .iter()
                .all(|region| region.iter().all(|cell| region.first().is_some_and(|first| first.col() == cell.col())));
        let is_map = !are_lines && regions.0.iter().all(|region| region.is_connected());
        is_map.then(|| if Some(&regions.0) == usual_boxes(size).as_ref() { Self::Boxes } else { Self::Jigsaw(regions) })
    }

    /// From text with a digit or a letter for each cell, however those are parted.
    pub fn written(text: &str) -> Option<Self> {
        Self::of(text.bytes().filter(u8::is_ascii_alphanumeric))
    }

    /// From such text, or from nine lists of cells by number or by row and column, from 0 or 1.
    pub fn in_field(written: &str) -> Option<Self> {
        let words = written.split(|symbol: char| !symbol.is_ascii_digit());
        let numbers: Vec<usize> = words.filter_map(|word| word.parse::<u8>().ok()).map(usize::from).take(163).collect();
        let first = numbers.iter().copied().min().unwrap_or(0);
        let cells: Vec<usize> = match numbers.len() {
            162 => numbers.chunks(2).map(|pair| (pair[0] - first) * 9 + pair[1] - first).collect(),
            _ => numbers.iter().map(|number| number - first).collect(),
        };
        let listed =
            (0..81).map(|cell| cells.iter().position(|&own| own == cell).map_or(u8::MAX, |place| place as u8 / 9));
        Self::written(written).or_else(|| Self::of(listed))
    }

    pub fn jigsaw(self) -> Option<Regions> {
        if let Self::Jigsaw(regions) = self { Some(regions) } else { None }
    }
}

/// Each cell's region as a value from 1, in reading order.
pub(super) fn numbers(Regions(regions): &Regions) -> Vec<u8> {
    let number =
        |cell| regions.iter().position(|region: &Cells| region.contains(cell)).map_or(0, |index| index as u8 + 1);
    board(regions.len()).iter().map(number).collect()
}
