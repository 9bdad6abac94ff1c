//! The one request, for JavaScript.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The command's record, or that of an error, in JSON.
#[wasm_bindgen]
pub fn answer(command: &str, request: &str) -> String {
    let began = now();
    let stop = move |limit: Option<std::time::Duration>| {
        limit.is_some_and(|limit| now() - began >= limit.as_secs_f64() * 1000.0)
    };
    stepdoku::answer_json(command, request, stop)
        .unwrap_or_else(|error| serde_json::to_string(&error).unwrap_or_default())
}
