//! Pictures at the sizes that the reader works at.

use std::ops::Deref;

use image::imageops::{self, FilterType};
use image::{GrayImage, ImageBuffer, Rgb, RgbImage, Rgba};

use super::quad::Point;

/// A larger picture is shrunk at once, to save time and memory.
const KEPT_PIXELS: f32 = 3.5e6;
/// The board is looked for in this many pixels.
const SEARCHED_PIXELS: f32 = 3.3e5;
/// A long, thin picture is searched at no more than this length.
const SEARCHED_LENGTH: f32 = 1600.0;

#[cfg(feature = "decode")]
pub fn from_rgb(picture: RgbImage) -> RgbImage {
    match kept_size(picture.dimensions()) {
        Some((width, height)) => imageops::thumbnail(&picture, width, height),
        None => picture,
    }
}

/// Lays the picture on white.
pub fn from_rgba(picture: &ImageBuffer<Rgba<u8>, impl Deref<Target = [u8]>>) -> RgbImage {
    let shrunk = kept_size(picture.dimensions()).map(|(width, height)| imageops::thumbnail(picture, width, height));
    let (width, height) = shrunk.as_ref().map_or(picture.dimensions(), |shrunk| shrunk.dimensions());
    RgbImage::from_fn(width, height, |x, y| {
        let [red, green, blue, alpha] = shrunk.as_ref().map_or_else(|| picture[(x, y)], |shrunk| shrunk[(x, y)]).0;
        Rgb([red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8))
    })
}

/// Smaller by a whole factor, at which `thumbnail` treats all lines alike.
fn kept_size((width, height): (u32, u32)) -> Option<(u32, u32)> {
    let factor = (width as f32 * height as f32 / KEPT_PIXELS).sqrt().ceil() as u32;
    (factor > 1).then(|| (width.div_ceil(factor), height.div_ceil(factor)))
}

pub fn for_search(picture: &RgbImage) -> GrayImage {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = (SEARCHED_PIXELS / (width * height)).sqrt().min(SEARCHED_LENGTH / width.max(height)).min(1.0);
    let [width, height] = [width, height].map(|side| (side * scale).ceil() as u32);
    imageops::resize(&imageops::grayscale(picture), width, height, FilterType::Triangle)
}

/// A square whose pixels come from the places that `source` gives, in fractions of the picture. `step` is about how many
/// of the picture's pixels lie between two of the square's.
pub fn warp(picture: &RgbImage, side: u32, step: f32, source: impl Fn(Point) -> Point) -> RgbImage {
    // Without shrinking first, thin lines would fall between the samples.
    let [width, height] = [picture.width(), picture.height()].map(|side| (side as f32 / step).ceil() as u32);
    let shrunk = (step > 1.4).then(|| imageops::resize(picture, width, height, FilterType::Triangle));
    let picture = shrunk.as_ref().unwrap_or(picture);
    RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = source([x as f32 + 0.5, y as f32 + 0.5]);
        imageops::sample_bilinear(picture, x.clamp(0.0, 1.0), y.clamp(0.0, 1.0)).unwrap_or(Rgb([255; 3]))
    })
}
