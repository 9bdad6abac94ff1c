//! No JSON inside a packed link makes a reader panic. Changing a link's own bytes would seldom get past the unpacking.
#![no_main]

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use stepdoku::Reader;

libfuzzer_sys::fuzz_target!(|json: &str| {
    let coach = BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(json.as_bytes(), 0));
    let code = lz_str::compress_to_base64(json);
    let links = format!("SCv7_32_{coach}\n32_{coach}\nhttps://f-puzzles.com/?load={code}\nhttps://sudokupad.app/scl{code}");
    assert_eq!(Reader::new(links.as_bytes()).count(), 4);
});
