use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, imageops};
use stepdoku_scan::{Board, Error, MAX_PIXELS, Reading, is_picture, read, read_pixels, settle};

use crate::app::LIGHT;
use crate::paper::{BY_HAND, page};
use crate::puzzle::{GIVENS, MARKS, PLAYED, marks, solutions, text};

pub const SCREENSHOT: &[u8] = include_bytes!("pictures/screenshot.png");
pub const PHOTO: &[u8] = include_bytes!("pictures/photo.jpg");
pub const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

pub fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn board(file: &[u8]) -> Board {
    settle(&read(file, None).unwrap(), solutions)
}

#[test]
#[ignore = "writes the pictures that other packages' tests use"]
fn redraw() {
    LIGHT.game().picture.save("tests/pictures/screenshot.png").unwrap();
    BY_HAND.photograph(&page(GIVENS)).save("tests/pictures/photo.jpg").unwrap();
}

#[test]
fn the_shared_pictures_are_read_without_a_doubt() {
    let (screenshot, photo) = (board(SCREENSHOT), board(PHOTO));
    assert_eq!([text(&screenshot.givens), text(&screenshot.cells)], [GIVENS, PLAYED]);
    assert_eq!(marks(&screenshot), MARKS);
    assert_eq!([text(&photo.givens), text(&photo.cells)], [GIVENS; 2]);
    assert_eq!([screenshot.doubts, photo.doubts], [[0; 0]; 2]);
}

#[test]
fn a_reading_survives_json() {
    let reading = read(SCREENSHOT, None).unwrap();
    assert_eq!(serde_json::from_str::<Reading>(&serde_json::to_string(&reading).unwrap()).unwrap(), reading);
}

#[test]
fn each_format_is_read_whole_and_refused_when_cut() {
    for file in FORMATS.map(|format| encode(&LIGHT.game().picture, format)) {
        assert!(is_picture(&file));
        assert_eq!(text(&board(&file).cells), PLAYED);
        for percent in [0, 1, 30, 60, 90, 99] {
            assert_eq!(read(&file[..file.len() * percent / 100], None), Err(Error::Damaged), "{percent}%");
        }
    }
}

#[test]
fn a_grey_jpeg_is_read() {
    let mut file = Vec::new();
    JpegEncoder::new(&mut file).encode_image(&imageops::grayscale(&page(GIVENS).picture)).unwrap();
    assert_eq!(text(&board(&file).cells), GIVENS);
}

#[test]
fn corners_are_in_the_picture_as_exif_turns_it() {
    let upright = LIGHT.game().picture;
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    // One entry: orientation 6, a quarter turn to the right.
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&upright)).unwrap();
    let [x, y] = board(&file).corners[0];
    assert!(f32::hypot(x * 500.0 - 16.5, y * 720.0 - 70.5) < 4.0, "{x} {y}");
}

#[test]
fn what_is_transparent_is_white() {
    let picture = imageops::grayscale(&LIGHT.game().picture);
    let rgba: Vec<u8> = picture.iter().flat_map(|level| [0, 0, 0, 255 - level]).collect();
    let reading = read_pixels(picture.width(), picture.height(), &rgba, None).unwrap();
    assert_eq!(text(&settle(&reading, solutions).cells), PLAYED);
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut jpeg = PHOTO.to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    // 20,000 pixels a side, and the start of the data.
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0N \0\0N \x08\x02\0\0\0\x6c\x12\xd1\x6e\0\0\0\x01IDAT";
    let webp = b"RIFF\x12\0\0\0WEBPVP8L\x06\0\0\0\x2f\xfe\xbf\xff\x0f\0";
    for file in [&jpeg[..], png, webp] {
        assert_eq!(read(file, None), Err(Error::TooLarge { limit: MAX_PIXELS }));
    }
    assert_eq!(read_pixels(u32::MAX, u32::MAX, &[], None), Err(Error::TooLarge { limit: MAX_PIXELS }));
}

#[test]
fn pixels_must_match_their_size() {
    assert_eq!(read_pixels(100, 100, &[0; 400], None), Err(Error::Damaged));
    assert_eq!(read_pixels(0, 0, &[], None), Err(Error::NoBoard));
}
