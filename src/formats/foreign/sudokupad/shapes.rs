//! What the circles, squares and shaded cells of a link may mean, once the lines have taken theirs.

use super::prose::Prose;
use super::scene::{Scene, Shape, center, grouped};
use super::topics::{CIRCLES, CLONE, EVEN, EXTRA_REGION, FORTRESS, INDEXER, ODD, Topic};
use crate::formats::foreign::setter::with_windows;
use crate::model::{Cell, Cells, Choice, Clue, Which, board};

pub(super) fn choices(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    let (mut choices, mut counted, mut has_indexers) = (Vec::new(), Vec::new(), false);
    let are_alike = |one: &Shape, other: &Shape| one.looks_like(other) && one.text.is_empty() == other.text.is_empty();
    for shapes in grouped(std::mem::take(&mut scene.shapes), are_alike) {
        let (first, cells) = (
            &shapes[0],
            shapes
                .iter()
                .map(|shape| scene.centered(shape.center).filter(|_| shape.is_large()))
                .collect::<Option<Cells>>(),
        );
        let Some(cells) = cells else {
            choices.push(scene.choice("shape", first.center, &first.text, Vec::new(), false));
            continue;
        };
        let listed = || Vec::from_iter(cells.iter());
        let (odd, even) = (vec![Clue::Odd(listed())], vec![Clue::Even(listed())]);
        let is_parity = |topic| {
            prose
                .about(topic)
                .iter()
                .any(|sentence| sentence.is_about(Topic("circle|square|shaded|grey|gray|cells+!line")))
        };
        let is_usual = first.is_filled() && first.tint().hue().is_none() && first.size() < 0.95;
        let mut readings = match first.is_round {
            true if prose.names(CIRCLES) && !(is_parity(ODD) && is_usual) => {
                counted.push(cells);
                continue;
            }
            true => Vec::from_iter((is_parity(ODD) || is_usual).then_some(odd)),
            false => [(is_parity(EVEN) || is_usual, even), (is_parity(ODD), odd)]
                .into_iter()
                .filter_map(|(fits, reading)| fits.then_some(reading))
                .collect(),
        };
        if !first.is_round {
            has_indexers |= prose.names(INDEXER);
            readings.extend(shaded(cells, scene.size, prose));
        }
        choices.push(scene.choice("shape", first.center, "", readings, false));
    }
    choices.extend(circles(scene, prose, &counted));
    if !has_indexers && prose.about(INDEXER).iter().any(|sentence| sentence.is_about(Topic("159|1 5+9$|column 1$"))) {
        let columns = board(scene.size).filter(|cell| [1, 5, 9].contains(&cell.col()));
        choices.push(scene.choice(
            "shape",
            [0.0; 2],
            "",
            vec![vec![Clue::Indexer(columns.iter().collect(), None)]],
            false,
        ));
    }
    choices
}

/// The circles of arrows and thermometers may count too.
fn circles(scene: &Scene, prose: &Prose, styles: &[Cells]) -> Option<Choice> {
    let own: Cells = styles.iter().copied().collect();
    let first = (own | scene.line_circles).first().filter(|_| prose.names(CIRCLES))?;
    let ways = [vec![own | scene.line_circles], vec![own], styles.to_vec()];
    let reading =
        |sets: Vec<Cells>| Vec::from_iter(sets.into_iter().map(|cells| Clue::Circles(cells.iter().collect())));
    Some(scene.choice(
        "shape",
        center(first),
        "",
        ways.into_iter().filter(|sets| !sets.is_empty()).map(reading).collect(),
        false,
    ))
}

fn shaded(cells: Cells, size: usize, prose: &Prose) -> Vec<Vec<Clue>> {
    let (mut readings, pieces) = (Vec::new(), Vec::from_iter(cells.pieces().map(|piece| Vec::from_iter(piece.iter()))));
    if prose.names(INDEXER) {
        readings.extend([None, Some(Which::Row)].map(|which| vec![Clue::Indexer(cells.iter().collect(), which)]));
    }
    if prose.names(EXTRA_REGION) {
        readings.push(vec![Clue::Cage(cells.iter().collect(), None)]);
        readings.push(with_windows(pieces.iter().map(|piece| Clue::Cage(piece.clone(), None)).collect()));
    }
    if prose.names(CLONE) && pieces.len() > 1 && pieces.iter().all(|piece| piece.len() == pieces[0].len()) {
        let copies = pieces[1..].iter().flat_map(|piece| pieces[0].iter().zip(piece));
        readings.push(copies.map(|(&one, &other)| Clue::Palindrome(vec![one, other])).collect());
    }
    if prose.names(FORTRESS) {
        let against = |cell: Cell| ((Cells::beside(cell) & board(size)) - cells).iter().map(move |other| [cell, other]);
        readings.push(cells.iter().flat_map(against).map(Clue::Greater).collect());
        readings.push(cells.iter().flat_map(against).map(|[cell, other]| Clue::Greater([other, cell])).collect());
    }
    readings
}
