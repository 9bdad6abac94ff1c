//! A variant's clues in ASCII: the cages as a map, and the rest as a list.

use super::frame::Frame;
use super::report::padded;
use super::text::Text;
use crate::model::{Cell, Cells, Clue, Rules};
use crate::show::rules;

const MARGIN: &str = "      ";

pub(super) fn draw(rules: &Rules, out: &mut Text) {
    // Of cages that overlap, the map has the first.
    let mut cages: Vec<&Clue> = Vec::new();
    for clue in rules.clues().iter().filter(|clue| matches!(clue, Clue::Cage(..)) && !clue.is_house(rules.size())) {
        cages.extend(
            cages
                .iter()
                .all(|cage| !cage.area().meets(clue.area()))
                .then_some(clue)
                .filter(|cage| cage.area().is_connected()),
        );
    }
    if !cages.is_empty() {
        out.gap();
        map(&cages, rules, out);
    }
    let sentences = rules::listed(rules.description(), |clue| cages.iter().any(|&cage| std::ptr::eq(cage, clue)));
    sentences.iter().for_each(|sentence| out.hanging(MARGIN, MARGIN.len() + 2, &out.language.text(sentence)));
}

fn map(cages: &[&Clue], rules: &Rules, out: &mut Text) {
    let (size, board) = (rules.size(), rules.cells());
    let caged: Cells = cages.iter().map(|cage| cage.area()).collect();
    let mut frame = Frame::new(size, cages.iter().map(|cage| cage.area()).chain([board - caged]).collect());
    frame.widths = vec![2; size];
    let text = |cell: Cell| match cages.iter().find(|cage| cage.area().first() == Some(cell)) {
        Some(cage) => cage.sum().map_or("?".to_owned(), |sum| sum.to_string()),
        None => if caged.contains(cell) { "" } else { "." }.to_owned(),
    };
    out.line(format!("{MARGIN}{}", frame.labels((1..=size).map(|column| column.to_string()))));
    for row in 0..=size {
        frame.rule(row).iter().for_each(|rule| out.line(format!("{MARGIN}{rule}")));
        if row < size {
            let texts = board.iter().skip(row * size).take(size).map(|cell| padded(&text(cell), 2));
            out.line(format!("{}{} {}", &MARGIN[2..], row + 1, frame.row(row, texts)));
        }
    }
}
