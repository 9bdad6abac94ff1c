//! One program, since each takes long to link. The tests draw their own pictures.

mod app;
mod canvas;
mod files;
mod fuzz;
mod paper;
mod photographs;
mod puzzle;
mod screenshots;
mod settling;

use image::{DynamicImage, RgbImage};
use stepdoku_scan::{Board, Corners, Error, Reading, read_pixels, settle};

fn look(picture: &RgbImage, corners: Option<Corners>) -> Result<Reading, Error> {
    read_pixels(picture.width(), picture.height(), &DynamicImage::from(picture.clone()).into_rgba8(), corners)
}

fn scan(picture: &RgbImage) -> Result<Board, Error> {
    look(picture, None).map(|reading| settle(&reading, puzzle::solutions))
}
