//! Where a view of the picture has level and upright lines.

use image::{GrayImage, imageops};
use ndarray::{Array2, ArrayView2, Zip, s};

use super::quad::{Point, Quad};
use crate::reading::median;

/// The length over which a line is told from noise.
const RUN: usize = 7;

/// A part of the picture, seen square on.
pub struct View {
    /// In the picture's pixels.
    pub quad: Quad,
    pub size: [usize; 2],
    /// For each axis, how much like a line across that axis each pixel is, from 0 to 1. The first index runs along the
    /// axis and the second along the line, so that the same code serves both.
    pub lines: [Array2<f32>; 2],
}

impl View {
    pub fn new(picture: &GrayImage, quad: Quad, size: [usize; 2]) -> Self {
        // What lies outside is not a number, so that the picture's own edge makes no line.
        let levels = Array2::from_shape_fn(size, |(x, y)| {
            let [x, y] = quad.at([(x as f32 + 0.5) / size[0] as f32, (y as f32 + 0.5) / size[1] as f32]);
            imageops::interpolate_bilinear(picture, x - 0.5, y - 0.5).map_or(f32::NAN, |level| level[0].into())
        });
        Self { quad, size, lines: [lines(levels.view()), lines(levels.t().as_standard_layout().view())] }
    }

    /// From the view's pixels to the picture's.
    pub fn source(&self, [x, y]: Point) -> Point {
        self.quad.at([x / self.size[0] as f32, y / self.size[1] as f32])
    }
}

/// Any straight edge counts, whether of a dark line, a light line or a tile, and a faint one nearly as much as a bold
/// one. The edges of digits count for little, since they curve and end.
fn lines(levels: ArrayView2<f32>) -> Array2<f32> {
    let mut lines = Array2::zeros(levels.dim());
    let (places, length) = levels.dim();
    if places <= 2 || length <= RUN + 1 {
        return lines;
    }
    let mean_along = |slopes: Array2<f32>| {
        let runs = (0..RUN).map(|start| slopes.slice(s![.., start..length - 1 - RUN + start]));
        runs.fold(Array2::<f32>::zeros((places - 2, length - 1 - RUN)), |sum, run| sum + run) / RUN as f32
    };
    let from = |place: usize, start: usize| levels.slice(s![place..place + places - 2, start..start + length - 2]);
    let across = mean_along(&from(2, 1) - &from(0, 1)).mapv_into(f32::abs);
    let along = mean_along((&from(1, 2) - &from(1, 0)).mapv_into(f32::abs));
    let noise = median(across.iter().step_by(17).copied().filter(|edge| edge.is_finite())).max(2.0);
    let inner = lines.slice_mut(s![1..places - 1, RUN / 2 + 1..length - RUN / 2 - 1]);
    Zip::from(inner).and(&across).and(&along).for_each(|line, &across, &along| {
        let straight = (across - along).max(0.0);
        *line = (straight / (straight + along + 2.0 * noise)).max(0.0);
    });
    lines
}
