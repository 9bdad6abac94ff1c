//! One grid for all that differ only by relabelling, transposing, and swapping bands, stacks, rows and columns.
//!
//! Each line and digit gets a color that depends only on how it stands to the others, and the colors give their order.
//! Where that leaves lines alike, each is tried as the special one, and the least result is kept.

use std::array::from_fn;

use crate::model::Grid;

/// For the nine rows, the nine columns and the nine digits.
type Colors = [u64; 27];

/// A given's row, column and digit, as places among the colors.
type Given = [usize; 3];

pub(crate) fn canonical(grid: &Grid) -> Grid {
    let places = grid
        .entries()
        .map(|given| [given.cell.row() - 1, 8 + given.cell.col(), 17 + given.digit.get()].map(usize::from));
    Grid::from_values(&least(grid, &places.collect::<Vec<_>>(), [0; 27]))
}

fn least(grid: &Grid, givens: &[Given], mut colors: Colors) -> [u8; 81] {
    // The order of empty lines makes no difference.
    let used = givens.iter().fold(0_u32, |used, [row, column, _]| used | 1 << row | 1 << column);
    let lines = || (0..18).filter(|line| used >> line & 1 == 1);
    let mut kinds = 0;
    loop {
        colors = refined(givens, &colors);
        let twins = || lines().filter(|&line| lines().any(|earlier| earlier < line && colors[earlier] == colors[line]));
        let Some(tied) = twins().map(|line| colors[line]).min() else { return laid_out(grid, &colors) };
        let now = (0..27).filter(|&index| !colors[..index].contains(&colors[index])).count();
        if std::mem::replace(&mut kinds, now) >= now {
            let single_out = |line| least(grid, givens, from_fn(|index| colors[index] ^ u64::from(index == line)));
            return lines().filter(|&line| colors[line] == tied).map(single_out).min().unwrap_or([0; 81]);
        }
    }
}

/// SplitMix64's finalizer.
fn mixed(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// Of some things in no order.
fn together(colors: &[u64]) -> u64 {
    mixed(colors.iter().fold(0, |sum: u64, &color| sum.wrapping_add(mixed(color))))
}

fn bands(colors: &Colors) -> [u64; 6] {
    from_fn(|band| together(&colors[3 * band..][..3]))
}

fn refined(givens: &[Given], colors: &Colors) -> Colors {
    let (bands, mut boxes) = (bands(colors), [0_u64; 9]);
    let sides = [together(&bands[..3]), together(&bands[3..])];
    let own =
        |&[row, column, digit]: &Given| mixed(colors[row].wrapping_add(colors[column]) ^ colors[digit].rotate_left(1));
    let block = |&[row, column, _]: &Given| row / 3 * 3 + column / 3 - 3;
    givens.iter().for_each(|given| boxes[block(given)] = boxes[block(given)].wrapping_add(own(given)));
    let around = |index: usize| if index < 18 { bands[index / 3] ^ sides[index / 9].rotate_left(1) } else { 1 };
    let mut next: Colors = from_fn(|index| mixed(colors[index]) ^ around(index));
    for given in givens {
        let color = mixed(own(given) ^ boxes[block(given)].rotate_left(1));
        given.iter().for_each(|&index| next[index] = next[index].wrapping_add(color));
    }
    next.map(mixed)
}

/// The lines in the order of their colors, and the digits numbered as they come.
fn laid_out(grid: &Grid, colors: &Colors) -> [u8; 81] {
    let bands = bands(colors);
    let [rows, columns] = [0, 9].map(|first| {
        let mut lines: [usize; 9] = from_fn(|line| line);
        lines.sort_unstable_by_key(|line| (bands[(first + line) / 3], line / 3, colors[first + line]));
        lines
    });
    let relabelled = |cell: &dyn Fn(usize, usize) -> usize| {
        let (mut labels, mut count) = ([0; 10], 0);
        from_fn(|index| {
            let value = usize::from(grid.values()[cell(index / 9, index % 9)]);
            if value > 0 && labels[value] == 0 {
                count += 1;
                labels[value] = count;
            }
            labels[value]
        })
    };
    let upright: [u8; 81] = relabelled(&|down, across| 9 * rows[down] + columns[across]);
    upright.min(relabelled(&|down, across| 9 * rows[across] + columns[down]))
}
