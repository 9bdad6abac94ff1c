//! Finds the board in a view that is square on: ten evenly spaced lines each way, which cross each other.

use ndarray::{Array2, Axis};

use super::lines::View;
use super::mesh::{Mesh, Ridges};

/// The narrowest cell that is looked for, in the view's pixels.
const LEAST_PITCH: f32 = 10.0;
/// How many combs of each axis are paired up.
const COMBS: usize = 24;
/// How many pairs are bent to the lines.
const FINALISTS: usize = 3;
/// The least evidence of a grid for each axis, on average and in its weakest band of cells.
const LEAST_EVIDENCE: [f32; 2] = [0.2, 0.08];

/// Ten evenly spaced lines.
#[derive(Clone, Copy)]
struct Comb {
    start: f32,
    pitch: f32,
}

impl Comb {
    fn at(self, line: f32) -> f32 {
        self.start + self.pitch * line
    }

    fn is_near(self, other: Self) -> bool {
        [0.0, 9.0].iter().all(|&line| (self.at(line) - other.at(line)).abs() < 0.3 * self.pitch)
    }
}

pub fn find(view: &View) -> Option<Mesh> {
    let sums = Sums::new(view);
    let [columns, rows] = view.lines.each_ref().map(combs);
    let pairs = columns.iter().flat_map(|&x| rows.iter().map(move |&y| (x, y)));
    let meshes = pairs
        .filter(|(x, y)| (0.6..1.67).contains(&(x.pitch / y.pitch)))
        .map(|(x, y)| Mesh::new(|[column, row]| [x.at(column), y.at(row)]));
    // A paper may print yesterday's answer beside the puzzle, but smaller.
    let merit = |mesh: &Mesh| mean(sums.evidence(mesh).as_flattened()) * (mesh.pitch() * mesh.squareness()).sqrt();
    let finalists = best_first(meshes, merit);
    let ridges = Ridges::new(view, finalists.first()?.pitch());
    let bent = finalists.into_iter().take(FINALISTS).map(|mesh| mesh.bent_to(&ridges));
    let best = best_first(bent, merit).into_iter().next()?;
    // A mesh that is off by a whole cell fits nearly as well.
    let shifted = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]]
        .map(|[right, down]| Mesh::new(|[column, row]| best.at([column + right, row + down])));
    let best = best_first(shifted.into_iter().chain([best]), merit).into_iter().next()?.bent_to(&ridges);
    // A list has lines one way only, and a smaller board leaves some bands without any.
    let is_ruled =
        |bands: &[f32; 9]| mean(bands) >= LEAST_EVIDENCE[0] && bands.iter().all(|&band| band >= LEAST_EVIDENCE[1]);
    sums.evidence(&best).iter().all(is_ruled).then_some(best)
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The mean over a board's ten lines. Those between the boxes count for more, since some apps draw no others.
fn weighed(value: impl Fn(f32) -> f32) -> f32 {
    let weights = [1.0, 1.0, 1.0, 3.0, 1.0, 1.0, 3.0, 1.0, 1.0, 1.0];
    (0_u8..).zip(weights).map(|(line, weight)| weight * value(line.into())).sum::<f32>() / 14.0
}

fn best_first<T>(items: impl Iterator<Item = T>, merit: impl Fn(&T) -> f32) -> Vec<T> {
    let mut scored: Vec<(f32, T)> = items.map(|item| (merit(&item), item)).collect();
    scored.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, item)| item).collect()
}

/// The combs whose teeth best meet the lines of one axis.
fn combs(lines: &Array2<f32>) -> Vec<Comb> {
    let profile = lines.sum_axis(Axis(1)).to_vec();
    let around = |at: usize, reach: f32| {
        let reach = reach.ceil() as usize;
        &profile[at.saturating_sub(reach)..profile.len().min(at + reach + 1)]
    };

    let pitches = std::iter::successors(Some(LEAST_PITCH), |pitch| Some(pitch * 1.01));
    let mut scored = Vec::new();
    for pitch in pitches.take_while(|pitch| 9.0 * pitch + 1.0 < profile.len() as f32) {
        // The root makes ten faint lines worth more than a few bold ones.
        let teeth: Vec<f32> = (0..profile.len())
            .map(|at| {
                let (near, cell) = (around(at, 0.05 * pitch), around(at, 0.5 * pitch));
                let peak = f32::midpoint(near.iter().copied().fold(0.0, f32::max), mean(near));
                (peak - mean(cell)).max(0.0).sqrt()
            })
            .collect();
        let starts = 0..profile.len() - (9.0 * pitch) as usize - 1;
        let combs: Vec<(f32, Comb)> = starts
            .map(|start| Comb { start: start as f32 + 0.5, pitch })
            .map(|comb| (weighed(|line| teeth[comb.at(line) as usize]), comb))
            .collect();
        scored.extend(combs.windows(3).filter(|it| it[1].0 > it[0].0 && it[1].0 >= it[2].0).map(|it| it[1]));
    }
    let mut kept: Vec<Comb> = Vec::new();
    for (_, comb) in best_first(scored.into_iter(), |scored| scored.0) {
        if kept.len() < COMBS && !kept.iter().any(|other| other.is_near(comb)) {
            kept.push(comb);
        }
    }
    kept
}

/// Running sums along the lines of each axis.
struct Sums([Array2<f32>; 2]);

impl Sums {
    fn new(view: &View) -> Self {
        Self(view.lines.clone().map(|mut lines| {
            lines.accumulate_axis_inplace(Axis(1), |before, sum| *sum += before);
            lines
        }))
    }

    /// For each axis and each band of cells that its lines cross, how much more like lines the cells' sides are than
    /// their middles, from -1 to 1.
    fn evidence(&self, mesh: &Mesh) -> [[f32; 9]; 2] {
        let pitch = mesh.pitch();
        let band = |axis: usize, band: usize| {
            let stroke = |line: f32| self.stroke(axis, mesh.on_line(axis, line, band as f32 + 0.5), pitch);
            weighed(stroke) - (0..9).map(|line| stroke(line as f32 + 0.5)).sum::<f32>() / 9.0
        };
        [0, 1].map(|axis| std::array::from_fn(|i| band(axis, i)))
    }

    /// The best line of a cell's length near a place. Its weakest third counts, since no digit spans a cell.
    fn stroke(&self, axis: usize, [across, along]: [f32; 2], pitch: f32) -> f32 {
        let sums = &self.0[axis];
        let ends = [-0.45, -0.15, 0.15, 0.45].map(|at| ((along + at * pitch) as usize).min(sums.ncols() - 1));
        let near = (across - 0.12 * pitch) as usize..sums.nrows().min((across + 0.12 * pitch) as usize + 1);
        let weakest = |at| (0..3).map(|i| sums[[at, ends[i + 1]]] - sums[[at, ends[i]]]).fold(f32::MAX, f32::min);
        near.map(weakest).fold(0.0, f32::max) / (0.3 * pitch)
    }
}
