//! Where a view of the picture has level and upright lines.

use image::{GrayImage, imageops};
use ndarray::{Array2, ArrayView2, Zip, s};

use super::quad::{Point, Quad};
use crate::reading::median;

/// The length over which a line is told from noise.
const RUN: usize = 5;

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

/// Any edge counts, whether of a dark line, a light line or a tile. A faint one counts nearly as much as a bold one.
fn lines(levels: ArrayView2<f32>) -> Array2<f32> {
    let mut edges = Array2::zeros(levels.dim());
    if levels.nrows() > 2 && levels.ncols() > RUN {
        let slopes = &levels.slice(s![2.., ..]) - &levels.slice(s![..-2, ..]);
        let mut inner = edges.slice_mut(s![1..-1, RUN / 2..levels.ncols() - RUN / 2]);
        for start in 0..RUN {
            inner += &slopes.slice(s![.., start..=levels.ncols() - RUN + start]);
        }
    }
    edges.mapv_inplace(|sum: f32| sum.abs() / RUN as f32);
    let noise = median(edges.iter().step_by(17).copied().filter(|edge| edge.is_finite()));
    let half = (3.0 * noise).max(4.0);
    Zip::from(&mut edges).for_each(|edge| *edge = (*edge / (*edge + half)).max(0.0));
    edges
}
