//! Photographs of a made-up newspaper.

use fastrand::Rng;
use image::{Rgb, RgbImage, imageops};

use crate::canvas::{Canvas, Face, Point, beside, middle};
use crate::puzzle::{GIVENS, digits};

const INK: [u8; 3] = [40, 38, 36];
const SIZE: Point = [640.0, 560.0];

/// A page with text around the puzzle. What `cells` has beyond the givens is written with a pen.
pub fn page(cells: &str) -> Canvas {
    let mut rng = Rng::with_seed(1);
    let mut canvas = Canvas::new([760, 760], [225, 218, 200], [164.0, 164.0], 48.0);
    canvas.rule(1, 0.025, INK);
    canvas.rule(3, 0.07, INK);
    canvas.line([0.0, -0.7], [9.0, -0.7], 0.5, [170, 40, 50]);
    for (row, column) in (0..24).flat_map(|row| (0..11).map(move |column| (row, column))) {
        canvas.digit(rng.u8(..10), [9.7 + 0.22 * column as f32, 0.4 * row as f32], 0.25, Face::Regular, INK);
    }
    for (cell, digit) in digits(cells).into_iter().enumerate().filter(|&(_, digit)| digit != 0) {
        if digits(GIVENS)[cell] == 0 {
            let place = beside(cell, [rng.f32(), rng.f32()].map(|shake| 0.14 * (shake - 0.5)));
            canvas.digit(digit, place, 0.55 + 0.15 * rng.f32(), Face::Pen, [40, 50, 150]);
        } else {
            canvas.digit(digit, middle(cell), 0.55, Face::Bold, INK);
        }
    }
    canvas
}

/// How the page is held.
#[derive(Clone, Copy)]
pub struct Camera {
    pub degrees: f32,
    /// How much farther away the top is.
    pub tilt: f32,
    /// How far the page sags, in cells.
    pub curve: f32,
}

pub const BY_HAND: Camera = Camera { degrees: 7.0, tilt: 0.1, curve: 0.12 };

impl Camera {
    /// From fractions of the photograph to the board's cells.
    pub fn place(self, [x, y]: Point) -> Point {
        let (x, y) = ((x - 0.5) * SIZE[0] / 200.0, (y - 0.5) * SIZE[1] / 200.0);
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let [u, v] = [x * cos + y * sin, y * cos - x * sin].map(|at| at / (1.0 + self.tilt * y));
        [4.5 + 4.6 * u, 4.5 + 4.6 * v + self.curve * (1.8 * u).cos()]
    }

    /// Blurred, grainy and unevenly lit.
    pub fn photograph(self, page: &Canvas) -> RgbImage {
        let mut rng = Rng::with_seed(2);
        let soft = imageops::blur(&page.picture, 1.0);
        RgbImage::from_fn(SIZE[0] as u32, SIZE[1] as u32, |x, y| {
            let (x, y) = ((x as f32 + 0.5) / SIZE[0], (y as f32 + 0.5) / SIZE[1]);
            let [u, v] = self.place([x, y]).map(|at| page.origin[0] + at * page.cell - 0.5);
            let colour = imageops::interpolate_bilinear(&soft, u, v).unwrap_or(Rgb([90, 60, 40]));
            let (light, grain) = (1.0 - 0.35 * x - 0.15 * y * y, 10.0 * (rng.f32() - 0.5));
            Rgb(colour.0.map(|level| (f32::from(level) * light + grain) as u8))
        })
    }
}
