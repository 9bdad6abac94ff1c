//! From a file to pixels.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::read::{check_size, look, picture};
use crate::{Corners, Error, Format, Reading};

/// Reads the board in a PNG, JPEG or WebP file, within `corners` if they are given.
///
/// # Errors
///
/// A picture of more than [`MAX_PIXELS`](crate::MAX_PIXELS) is refused before it is decoded. See [`Error`] for the rest.
pub fn read(bytes: &[u8], corners: Option<Corners>) -> Result<Reading, Error> {
    let (decoded, orientation) = match Format::of(bytes).ok_or(Error::Damaged)? {
        Format::Png => decode(PngDecoder::with_limits(Cursor::new(bytes), Default::default()).map_err(damaged)?)?,
        Format::WebP => decode(WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?)?,
        Format::Jpeg => decode_jpeg(bytes)?,
    };
    let mut picture = DynamicImage::from(match decoded {
        DynamicImage::ImageRgb8(opaque) => picture::from_rgb(opaque),
        other => picture::from_rgba(&other.into_rgba8()),
    });
    picture.apply_orientation(orientation);
    look(&picture.into_rgb8(), corners)
}

fn decode(mut decoder: impl ImageDecoder) -> Result<(DynamicImage, Orientation), Error> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

/// `image` has no way to ask for the strict mode, without which the rest of a cut file is filled with grey.
fn decode_jpeg(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or(Error::Damaged)?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let pixels = RgbImage::from_raw(width, height, decoder.decode().map_err(damaged)?).ok_or(Error::Damaged)?;
    Ok((pixels.into(), orientation.unwrap_or(Orientation::NoTransforms)))
}

fn damaged<E>(_: E) -> Error {
    Error::Damaged
}
