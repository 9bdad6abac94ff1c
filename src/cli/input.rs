//! Finds out what an INPUT argument is, and opens it.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::Path;

use super::failure::{Failure, worded};
use crate::formats::is_link_or_code;
use crate::language::{Arg, msg, printable};

/// Goes before a puzzle that starts with a dash, so that it is not taken for an option.
const SHIELD: &str = "\u{e000}";

pub(super) fn shield(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 40 && !text.contains(char::is_alphabetic) => {
            format!("{SHIELD}{text}").into()
        }
        _ => argument,
    }
}

pub(super) struct Input {
    /// What to call it in a message. Every entry has it, and it is needed until the run ends.
    pub name: &'static str,
    /// The name of a file, without its folder and extension.
    pub stem: Option<String>,
    pub bytes: Box<dyn BufRead + Send>,
}

pub(super) fn open(argument: &OsStr) -> Result<Input, Failure> {
    const BUFFER: usize = 1 << 16;
    if argument == "-" {
        return Ok(Input {
            name: worded(&msg!("standard-input")).leak(),
            stem: None,
            bytes: Box::new(BufReader::with_capacity(BUFFER, io::stdin())),
        });
    }
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    let name = printable(&text);
    let cannot_open = |why: Arg| Failure::Usage(msg!("cannot-open", name = name.clone(), why));
    match File::open(path) {
        Ok(_) if path.is_dir() => Err(cannot_open(msg!("is-a-folder").into())),
        Ok(file) => {
            let stem = path.file_stem().map(|stem| printable(&stem.to_string_lossy()));
            Ok(Input { name: name.leak(), stem, bytes: Box::new(BufReader::with_capacity(BUFFER, file)) })
        }
        Err(_) if looks_like_a_puzzle(&text) => {
            let text = text.strip_prefix(SHIELD).unwrap_or(&text).to_owned();
            Ok(Input { name: worded(&msg!("the-argument")).leak(), stem: None, bytes: Box::new(Cursor::new(text)) })
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(cannot_open(msg!("no-such-file").into())),
        Err(error) => Err(cannot_open(error.to_string().into())),
    }
}

fn looks_like_a_puzzle(text: &str) -> bool {
    let letters = text.chars().filter(|&symbol| symbol.is_alphabetic() && !"xX".contains(symbol)).count();
    let length = text.chars().count();
    length >= 16 && letters * 4 <= length
        || length >= 81
            && !Path::new(text)
                .extension()
                .is_some_and(|end| end.len() <= 10 && end.to_string_lossy().chars().all(char::is_alphabetic))
        || text.contains(['\n', '[', '{'])
        || is_link_or_code(text)
}
