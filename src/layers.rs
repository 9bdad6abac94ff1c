//! Tests that imports point only down the list of modules, however they are spelt.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// From the top.
const LAYERS: [&str; 13] = [
    "cli",
    "api",
    "render",
    "coach",
    "rating",
    "solver",
    "search",
    "techniques",
    "proof",
    "formats",
    "language",
    "grid",
    "message",
];

/// Every file in a folder of the project.
pub(crate) fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

/// The names that follow `crate::`, or enough `super::` to reach the root, alone or in braces.
fn reached(tokens: TokenStream, depth: usize, names: &mut Vec<String>) {
    let mut climbed = 0;
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => continue,
            TokenTree::Ident(word) if word == "crate" || word == "super" => {
                climbed = if word == "crate" { depth } else { climbed + 1 };
                continue;
            }
            TokenTree::Group(list) if climbed >= depth => {
                let items: Vec<_> = list.stream().into_iter().map(|token| token.to_string()).collect();
                names.extend(items.split(|item| item == ",").filter_map(|item| item.first().cloned()));
            }
            TokenTree::Group(inner) => reached(inner.stream(), depth, names),
            name if climbed >= depth => names.push(name.to_string()),
            _ => {}
        }
        climbed = 0;
    }
}

fn reached_in(source: &str, depth: usize) -> Vec<String> {
    let mut names = Vec::new();
    reached(source.parse().unwrap(), depth, &mut names);
    names
}

#[test]
fn every_spelling_of_an_import_is_seen() {
    let source = "use crate::{grid::Cell, search}; use super::super::api::*; fn f() { crate :: solve(super::g()) }";
    assert_eq!(reached_in(source, 2), ["grid", "search", "api", "solve"]);
}

/// So `techniques` and `proof` never reach `search`, and no deduction sees the solution. The root's own names, such as
/// `crate::solve`, count as above all but `cli`.
#[test]
fn imports_point_down() {
    for (place, layer) in LAYERS.iter().enumerate().skip(1) {
        let sources =
            files(format!("src/{layer}")).into_iter().filter(|path| path.extension().is_some_and(|end| end == "rs"));
        for path in sources {
            let depth =
                path.iter().rev().take_while(|part| *part != "src").count() - usize::from(path.ends_with("mod.rs"));
            let source = fs::read_to_string(&path).unwrap();
            let product =
                if path.ends_with("tests.rs") { "" } else { source.split("#[cfg(test)]\nmod tests {").next().unwrap() };
            let upward: Vec<_> = reached_in(product, depth)
                .into_iter()
                .filter(|name| !LAYERS[place..].contains(&name.as_str()))
                .collect();
            assert!(upward.is_empty(), "{} imports {upward:?}", path.display());
        }
    }
}
