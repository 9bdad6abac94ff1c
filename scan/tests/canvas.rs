//! Draws on and around a board. Places are in cells, from the board's top left corner.

use std::sync::LazyLock;

use image::imageops::{self, FilterType};
use image::{GrayImage, Rgb, RgbImage};

pub type Colour = [u8; 3];
pub type Point = [f32; 2];

/// A row of digits for each face. The two of print are Noto Sans, which the networks were not trained on.
static DIGITS: LazyLock<GrayImage> =
    LazyLock::new(|| image::load_from_memory(include_bytes!("pictures/digits.png")).unwrap().into_luma8());

#[derive(Clone, Copy)]
pub enum Face {
    Regular,
    Bold,
    Pen,
}

pub struct Canvas {
    pub picture: RgbImage,
    pub origin: Point,
    pub cell: f32,
}

impl Canvas {
    pub fn new([width, height]: [u32; 2], ground: Colour, origin: Point, cell: f32) -> Self {
        Self { picture: RgbImage::from_pixel(width, height, Rgb(ground)), origin, cell }
    }

    fn pixel(&self, place: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + place[axis] * self.cell)
    }

    /// `cover` says how much of the pixel with this middle is painted.
    fn paint(&mut self, from: Point, to: Point, colour: Colour, cover: impl Fn(Point) -> f32) {
        for y in from[1] as u32..(to[1].ceil() as u32).min(self.picture.height()) {
            for x in from[0] as u32..(to[0].ceil() as u32).min(self.picture.width()) {
                let share = cover([x as f32 + 0.5, y as f32 + 0.5]).clamp(0.0, 1.0);
                for (old, new) in self.picture[(x, y)].0.iter_mut().zip(colour) {
                    *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share).round() as u8;
                }
            }
        }
    }

    pub fn square(&mut self, middle: Point, side: f32, colour: Colour) {
        let [from, to] = [-0.5, 0.5].map(|half| self.pixel(middle.map(|at| at + half * side)).map(f32::round));
        self.paint(from, to, colour, |_| 1.0);
    }

    /// With round ends, so a line of no length is a disc.
    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let (a, b, radius) = (self.pixel(from), self.pixel(to), width * self.cell / 2.0);
        let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
        let first = [0, 1].map(|axis| a[axis].min(b[axis]) - radius - 1.0);
        let last = [0, 1].map(|axis| a[axis].max(b[axis]) + radius + 1.0);
        self.paint(first, last, colour, |[x, y]| {
            let along = (((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
            radius + 0.5 - f32::hypot(x - a[0] - along * dx, y - a[1] - along * dy)
        });
    }

    /// Every `step`th line of the board, both ways.
    pub fn rule(&mut self, step: usize, width: f32, colour: Colour) {
        for at in (0..10).step_by(step).map(|line| line as f32) {
            self.line([at, 0.0], [at, 9.0], width, colour);
            self.line([0.0, at], [9.0, at], width, colour);
        }
    }

    pub fn digit(&mut self, digit: u8, middle: Point, height: f32, face: Face, colour: Colour) {
        let side = (height * self.cell * 64.0 / 56.0).round();
        let glyph = imageops::crop_imm(&*DIGITS, 64 * u32::from(digit), 64 * face as u32, 64, 64).to_image();
        let glyph = imageops::resize(&glyph, side as u32, side as u32, FilterType::Triangle);
        let from = self.pixel(middle).map(|at| (at - side / 2.0).round());
        let cover = |[x, y]: Point| f32::from(glyph[((x - from[0]) as u32, (y - from[1]) as u32)][0]) / 255.0;
        self.paint(from, from.map(|at| at + side), colour, cover);
    }
}

pub fn middle(cell: usize) -> Point {
    [(cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5]
}

/// A place this far from the middle of a cell.
pub fn beside(cell: usize, [right, down]: Point) -> Point {
    [middle(cell)[0] + right, middle(cell)[1] + down]
}
