//! Tells givens from the player's digits: by handwriting, or by the colour, shade or weight that an app gives them.

use std::array;

use crate::reading::{LEAST_GIVENS, Seen, distance, is_screen, median};

/// Two grounds nearer than this are one colour.
const SAME_GROUND: f32 = 6.0;

/// Some cells, by their numbers.
type Cells = Vec<usize>;

/// The givens, if the picture shows which they are. Of the ways to split an app's digits, the one that
/// leaves one solution is believed.
pub(crate) fn givens(seen: &[Seen], has_cages: bool, count: &mut impl FnMut(&[u8; 81]) -> usize) -> Option<[u8; 81]> {
    let digits = |cells: &Cells| array::from_fn(|cell| if cells.contains(&cell) { seen[cell].digit() } else { 0 });
    let is_enough = |cells: &Cells| has_cages || cells.len() >= LEAST_GIVENS;
    let (filled, empty): (Cells, Cells) = (0..81).partition(|&cell| seen[cell].digit() != 0);
    let printed = printed(seen, &filled);
    if printed.len() < filled.len() {
        return is_enough(&printed).then(|| digits(&printed));
    }

    let is_screen = is_screen(seen);
    let mut splits = by_colour(seen, &filled, is_screen);
    if is_screen {
        splits.extend(by_shade(seen, &filled, &empty));
    }
    splits.extend(by_weight(seen, &filled, is_screen));
    // An app may light up every 7, given or not.
    let is_highlight = |givens: &Cells| {
        let rest: Vec<u8> = without(&filled, givens).iter().map(|&cell| seen[cell].digit()).collect();
        rest.len() > 1 && rest.iter().all(|&digit| digit == rest[0])
    };
    let plausible = splits.iter().filter(|givens| is_enough(givens) && !is_highlight(givens)).map(digits);
    let counted: Vec<(usize, [u8; 81])> = plausible.map(|givens| (count(&givens), givens)).collect();
    match counted.iter().find(|split| split.0 == 1).or(counted.first()) {
        Some(&(1, givens)) => Some(givens),
        _ if !is_screen => Some(digits(&filled)),
        // One of them may be misread.
        Some(&(0, givens)) => Some(givens),
        _ => None,
    }
}

fn without(cells: &Cells, others: &Cells) -> Cells {
    cells.iter().copied().filter(|cell| !others.contains(cell)).collect()
}

/// The cells that are not handwritten. Where a digit's shape leaves it open, the pen's colour and width decide.
fn printed(seen: &[Seen], filled: &Cells) -> Cells {
    let (written, printed): (Cells, Cells) = filled.iter().partition(|&&cell| seen[cell].written > 0.5);
    if written.len().min(printed.len()) < 4 {
        let least = if written.len() < 4 { 0.97 } else { 0.5 };
        return filled.iter().copied().filter(|&cell| seen[cell].written < least).collect();
    }
    let traits = |cell: usize| {
        let [red, green, blue] = hue(&seen[cell]);
        let contrast = seen[cell].contrast() / distance(seen[cell].ground, [0; 3]).max(1.0);
        [red - green, blue - green, contrast, seen[cell].weight]
    };
    let mut log_odds: Vec<f32> =
        seen.iter().map(|cell| (cell.written / (1.0 - cell.written)).ln().clamp(-7.0, 7.0)).collect();
    for i in 0..4 {
        let middle = |cells: &Cells| median(cells.iter().map(|&cell| traits(cell)[i]));
        let off = |cell: usize, middle: f32| (traits(cell)[i] - middle).abs();
        let [pen, print] = [&written, &printed].map(|cells| {
            let middle = middle(cells);
            (middle, 1.5 * median(cells.iter().map(|&cell| off(cell, middle))) + 1e-3)
        });
        // Laplace's distribution, whose long tails forgive a stray measure.
        let cost = |cell: usize, (middle, spread): (f32, f32)| off(cell, middle) / spread + spread.ln();
        for &cell in filled {
            log_odds[cell] += (cost(cell, print) - cost(cell, pen)).clamp(-4.0, 4.0);
        }
    }
    filled.iter().copied().filter(|&cell| log_odds[cell] < 0.0).collect()
}

/// The direction from the ground's colour to the ink's, which blur and shadow leave alone.
fn hue(cell: &Seen) -> [f32; 3] {
    let change = |channel: usize| (f32::from(cell.ink[channel]) + 8.0) / (f32::from(cell.ground[channel]) + 8.0) - 1.0;
    let length = (0..3).map(|channel| change(channel).powi(2)).sum::<f32>().sqrt().max(1e-3);
    array::from_fn(|channel| 200.0 * change(channel) / length)
}

/// The cell that is nearest to the others.
fn typical(cells: &Cells, apart: impl Fn(usize, usize) -> f32) -> Option<usize> {
    let remoteness = |cell: usize| cells.iter().map(|&other| apart(cell, other).sqrt()).sum::<f32>();
    cells.iter().copied().min_by(|&a, &b| remoteness(a).total_cmp(&remoteness(b)))
}

/// The two commonest inks, the likelier for givens first. Then each with the rare inks, which may be highlights.
fn by_colour(seen: &[Seen], filled: &Cells, is_screen: bool) -> Vec<Cells> {
    let colour = |cell: usize| if is_screen { seen[cell].ink.map(f32::from) } else { hue(&seen[cell]) };
    let apart = |a: usize, b: usize| distance(colour(a), colour(b));
    let commonest = |cells: &Cells| {
        let Some(middle) = typical(cells, apart) else { return Cells::new() };
        let mut cells = cells.clone();
        cells.sort_by(|&a, &b| apart(middle, a).total_cmp(&apart(middle, b)));
        let gap = if is_screen { 16.0 } else { 35.0 };
        let is_gap = |i: &usize| apart(middle, cells[*i]) > 1.3 * apart(middle, cells[i - 1]) + gap;
        cells.truncate((1..cells.len()).find(is_gap).unwrap_or(cells.len()));
        cells
    };
    let first = commonest(filled);
    let second = commonest(&without(filled, &first));
    if second.len() < if is_screen { 1 } else { 3 } {
        return Vec::new();
    }
    // The player's ink is usually the more colourful, the bluer and the fainter.
    let playfulness = |cells: &Cells| {
        median(cells.iter().map(|&cell| {
            let [red, green, blue] = seen[cell].ink.map(f32::from);
            red.max(green).max(blue) - red.min(green).min(blue) + (blue - red) / 3.0 - seen[cell].contrast() / 8.0
        }))
    };
    let [likelier, other] = if playfulness(&first) <= playfulness(&second) { [first, second] } else { [second, first] };
    let with_rare = [without(filled, &other), without(filled, &likelier)];
    [likelier, other].into_iter().zip(with_rare).flat_map(<[Cells; 2]>::from).collect()
}

/// The digits on grounds that no empty cell has, and then those on the commonest such ground.
fn by_shade(seen: &[Seen], filled: &Cells, empty: &Cells) -> Vec<Cells> {
    let apart = |a: usize, b: usize| distance(seen[a].ground, seen[b].ground);
    let alike =
        |cells: &Cells, to: usize| cells.iter().copied().filter(|&cell| apart(cell, to) < SAME_GROUND).collect();
    // One empty cell may be selected, in any colour.
    let shaded: Cells = filled.iter().copied().filter(|&cell| Cells::len(&alike(empty, cell)) <= 1).collect();
    let commonest: Cells = typical(&shaded, apart).map(|cell| alike(&shaded, cell)).unwrap_or_default();
    if empty.len() > 1 && 3 * commonest.len() > 2 * shaded.len() { vec![shaded, commonest] } else { Vec::new() }
}

/// The bold digits, if there is a gap in weight between them and the rest.
fn by_weight(seen: &[Seen], filled: &Cells, is_screen: bool) -> Option<Cells> {
    let mut cells = filled.clone();
    cells.sort_by(|&a, &b| seen[b].weight.total_cmp(&seen[a].weight));
    let step = |i: usize| seen[cells[i - 1]].weight / seen[cells[i]].weight.max(1e-3);
    let least_light = if is_screen { 1 } else { 4 };
    let bold =
        (LEAST_GIVENS..(cells.len() + 1).saturating_sub(least_light)).max_by(|&a, &b| step(a).total_cmp(&step(b)))?;
    (step(bold) > 1.14).then(|| cells[..bold].to_vec())
}
