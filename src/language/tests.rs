//! Holds every message that the source makes against the English catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use proc_macro2::{TokenStream, TokenTree};

use super::message::split;
use super::{Arg, KNOWN, Language, msg, variables};
use crate::model::{Cell, Cells, House, HouseKind};

type Names = BTreeSet<String>;

/// Each message with the arguments that it asks for.
fn catalogue() -> BTreeMap<String, Names> {
    let resource = fluent_syntax::parser::parse(KNOWN[0].2.unwrap()).map_err(|(_, faults)| faults).unwrap();
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut names = Names::new();
        for pattern in message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value)) {
            variables::each(pattern, &mut |variable| names.extend([split(variable).0.to_owned()]));
        }
        assert!(messages.insert(message.id.name.to_owned(), names).is_none(), "{} is there twice", message.id.name);
    }
    messages
}

fn texts(folder: &str) -> Vec<String> {
    crate::layers::files(folder)
        .iter()
        .filter(|path| !path.ends_with("tests.rs"))
        .flat_map(fs::read_to_string)
        .collect()
}

/// The id and the arguments of each `msg!` and `say!`.
fn collect_uses(tokens: TokenStream, found: &mut Vec<(String, Names)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "msg" || name == "say")
        {
            let inside: Vec<_> = group.stream().into_iter().collect();
            let parts = inside.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
            let mut heads = parts.filter_map(|part| Some(part.first()?.to_string()));
            if let Some(id) = heads.find(|head| head.starts_with('"')) {
                found.push((id.trim_matches('"').to_owned(), heads.collect()));
            }
        }
        collect_uses(group.stream(), found);
    }
}

fn uses() -> Vec<(String, Names)> {
    let mut found = Vec::new();
    texts("src").iter().flat_map(|text| text.parse()).for_each(|tokens| collect_uses(tokens, &mut found));
    found
}

#[test]
fn every_message_is_in_the_catalogue_with_just_its_arguments() {
    let (catalogue, uses) = (catalogue(), uses());
    let wrong: Vec<_> = uses.iter().filter(|(id, names)| catalogue.get(id) != Some(names)).collect();
    assert!(uses.len() > 100 && wrong.is_empty(), "missing, or with other arguments: {wrong:#?}");
}

/// The techniques' own tests hold their messages against the table of techniques.
#[test]
fn every_message_is_used() {
    let (uses, page) = (uses(), texts("web/src").concat());
    let is_used = |id: &String| match id.strip_prefix("page-") {
        Some(name) if page.contains(id) || page.contains(&format!("\"{name}\"")) => true,
        _ => {
            id.starts_with("technique-")
                || id.starts_with("kind-")
                || id == "language-name"
                || uses.iter().any(|(used, _)| used == id)
        }
    };
    let unused: Vec<_> = catalogue().into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn the_catalogue_chooses_an_arguments_form() {
    let text = |message| Language::english().text(&message);
    let houses = [(HouseKind::Box, 4), (HouseKind::Row, 1), (HouseKind::Row, 5)];
    let houses = House::together(&houses.map(|(kind, index)| House::new(kind, index)));
    let cells = Cells::from_iter([0, 2, 4].map(|place| Cell::at(place, 9)));
    assert_eq!(text(msg!("rows", numbers = houses)), "rows rows 2 and 6 and box 5");
    assert_eq!(text(msg!("fact-is-in", digit = 7_usize, cells)), "7 is in r1c1, r1c3 or r1c5");
    assert_eq!(text(msg!("hidden-set-why", digits = Arg::list([1_usize, 2, 3]))).split(' ').nth(1), Some("three"));
}

#[cfg(feature = "translations")]
#[test]
fn no_language_lacks_a_message_or_has_a_broken_one() {
    let mut faults = Vec::new();
    for (tag, _, text) in KNOWN {
        let text = text.unwrap();
        let own: Names = text.lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect();
        let lacking = catalogue().into_keys().filter(|id| !own.contains(id));
        faults.extend(lacking.map(|id| format!("{tag} lacks {id}")));
        faults.extend(Language::from_catalogue(tag, text).err().map(|error| format!("{tag}: {error}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
