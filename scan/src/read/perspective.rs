//! Undoes the camera's tilt. The lines of a page, its text included, run in two directions, and each family of them
//! meets in a point. So the slope of a line changes evenly with its place.

use image::GrayImage;
use ndarray::{Array1, Array2, Axis, s};

use super::lines::View;
use super::quad::{Point, Quad, UNIT_SQUARE};

/// Slopes are tried in this many steps each way.
const STEPS: isize = 45;
const STEP: f32 = 0.006;
/// Lines are followed in strips of this width.
const STRIP: usize = 12;
/// A view takes in this much more than the picture, since a board may touch its edge.
const SPARE: f32 = 1.1;

/// A view in which the picture's lines are level and upright.
pub fn square_on(picture: &GrayImage) -> Option<View> {
    let turned = turned(picture)?;
    let size = turned.size.map(|side| side as f32);
    let [across, down] = turned.lines.each_ref().map(fan);
    let corners = UNIT_SQUARE.map(|corner| {
        let [u, v] = corner.map(|at| (2.0 * at - 1.0) * SPARE);
        // Where the line x = left + lean * y meets the line y = top + rise * x, from the view's middle.
        let (left, lean) = (u * size[0] / 2.0, across.slope(u));
        let (top, rise) = (v * size[1] / 2.0, down.slope(v));
        let x = (left + lean * top) / (1.0 - lean * rise);
        turned.source([x + size[0] / 2.0, top + rise * x + size[1] / 2.0])
    });
    Some(Quad::new(corners).map_or(turned, |quad| View::new(picture, quad, size.map(|side| (side * SPARE) as usize))))
}

/// The whole picture, turned by the mean direction of its edges.
fn turned(picture: &GrayImage) -> Option<View> {
    let (width, height) = picture.dimensions();
    let level = |x, y| f32::from(picture[(x, y)][0]);
    // At four times their angle, all four sides of a square point the same way.
    let mut sum = [0.0; 2];
    for (x, y) in (1..height - 1).step_by(2).flat_map(|y| (1..width - 1).step_by(2).map(move |x| (x, y))) {
        let (falling, rising) = (level(x + 1, y + 1) - level(x - 1, y - 1), level(x + 1, y - 1) - level(x - 1, y + 1));
        let dx = 10.0 * (level(x + 1, y) - level(x - 1, y)) + 3.0 * (falling + rising);
        let dy = 10.0 * (level(x, y + 1) - level(x, y - 1)) + 3.0 * (falling - rising);
        let [cos, sin] = [dx * dx - dy * dy, 2.0 * dx * dy].map(|twice| twice / (dx * dx + dy * dy + 1e4));
        sum = [sum[0] + cos * cos - sin * sin, sum[1] + 2.0 * cos * sin];
    }
    let (sin, cos) = (f32::atan2(sum[1], sum[0]) / 4.0).sin_cos();
    let (width, height) = (width as f32, height as f32);
    let size = [width * cos + height * sin.abs(), height * cos + width * sin.abs()];
    let corners = UNIT_SQUARE.map(|[u, v]: Point| {
        let (x, y) = ((u - 0.5) * size[0], (v - 0.5) * size[1]);
        [width / 2.0 + x * cos - y * sin, height / 2.0 + x * sin + y * cos]
    });
    Some(View::new(picture, Quad::new(corners)?, size.map(|side| side.ceil() as usize)))
}

/// A family of lines, by the slopes of its first and its last.
struct Fan([isize; 2]);

impl Fan {
    /// `place` runs from -1 to 1 over the view.
    fn slope(&self, place: f32) -> f32 {
        (self.0[0] as f32 * (1.0 - place) + self.0[1] as f32 * (1.0 + place)) / 2.0 * STEP
    }
}

/// The family that takes in the most long lines.
fn fan(lines: &Array2<f32>) -> Fan {
    let strips: Vec<Array1<f32>> =
        lines.axis_chunks_iter(Axis(1), STRIP).map(|strip| strip.sum_axis(Axis(1))).collect();
    let places = lines.nrows();
    let sharpness: Vec<Vec<f32>> = (-STEPS..=STEPS).map(|step| peaks(&sheared(&strips, step as f32 * STEP))).collect();
    let score = |[first, last]: [isize; 2]| -> f32 {
        let (start, change) = ((first + STEPS) as f32 + 0.5, (last - first) as f32 / places as f32);
        (0..places).map(|place| sharpness[(start + change * place as f32) as usize][place]).sum()
    };
    let fans = (-STEPS..=STEPS).flat_map(|first| (-STEPS..=STEPS).map(move |last| [first, last]));
    Fan(fans.map(|fan| (score(fan), fan)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or([0; 2], |best| best.1))
}

/// The sum along each line of one slope.
fn sheared(strips: &[Array1<f32>], slope: f32) -> Array1<f32> {
    let places = strips[0].len() as isize;
    let mut sums = Array1::zeros(strips[0].len());
    for (i, strip) in strips.iter().enumerate() {
        let shift = (slope * STRIP as f32 * (i as f32 + 0.5 - strips.len() as f32 / 2.0)).round() as isize;
        let (start, end) = ((-shift).max(0), places.min(places - shift));
        if start < end {
            sums.slice_mut(s![start..end]).scaled_add(1.0, &strip.slice(s![start + shift..end + shift]));
        }
    }
    sums
}

/// The square of how far each sum stands above those around it.
fn peaks(sums: &Array1<f32>) -> Vec<f32> {
    let around = |i: usize| sums.slice(s![i.saturating_sub(8)..sums.len().min(i + 9)]).mean().unwrap_or(0.0);
    (0..sums.len()).map(|i| (sums[i] - around(i)).max(0.0).powi(2)).collect()
}
