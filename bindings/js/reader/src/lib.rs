//! The reader of pictures, for the static site. The browser decodes, and the engine makes a puzzle of what is seen.

use wasm_bindgen::prelude::wasm_bindgen;

/// What a request's `input` takes as its `reading`, in JSON. `corners` has eight numbers.
#[wasm_bindgen]
pub fn read(width: u32, height: u32, rgba: &[u8], corners: Option<Vec<f32>>) -> String {
    let corners = corners.and_then(|numbers| numbers.as_chunks().0.try_into().ok());
    serde_json::to_string(&stepdoku_scan::read_pixels(width, height, rgba, corners)).unwrap_or_default()
}
