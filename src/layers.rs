//! Tests that imports point only down the list of layers, and make no circle in any folder, however they are spelt.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the top.
const LAYERS: [&str; 9] = ["cli", "api", "show", "engines", "engine", "proof", "formats", "model", "language"];

/// Every file in a folder of the project.
pub(crate) fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

/// The parts of `a::b::c`.
type Name = Vec<String>;

/// What a file says outside its tests. It is read as tokens, so that the insides of macros count too.
#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// Each under the word by which the file knows it.
    imports: Vec<(String, Name)>,
    mentions: BTreeSet<Name>,
}

impl Module {
    fn read(&mut self, tokens: TokenStream) {
        let mut tokens = tokens.into_iter().peekable();
        let (mut name, mut previous) = (Name::new(), String::new());
        while let Some(token) = tokens.next() {
            let (word, next) = (token.to_string(), tokens.peek().map(TokenTree::to_string).unwrap_or_default());
            match token {
                _ if word.replace(' ', "") == "[cfg(test)]" => _ = tokens.find(ends_item),
                _ if word == "pub" && next.starts_with('(') => _ = tokens.next(),
                _ if word == "mod" => match tokens.find(ends_item) {
                    Some(TokenTree::Group(body)) => self.read(body.stream()),
                    _ => self.children.push(next),
                },
                _ if word == "use" && next != "<" => self.import(&[], &mut tokens),
                _ if word == ":" && next == ":" => {
                    previous = word + &tokens.next().unwrap().to_string();
                    continue;
                }
                TokenTree::Group(inner) => self.read(inner.stream()),
                TokenTree::Ident(_) if previous != "." || next == ":" => {
                    name.truncate(if previous == "::" { name.len() } else { 0 });
                    name.push(word.clone());
                    self.mentions.extend((next != ":").then(|| name.clone()));
                }
                _ => {}
            }
            previous = word;
        }
    }

    /// Reads what follows `use`, or a list in its braces.
    fn import(&mut self, prefix: &[String], tokens: &mut dyn Iterator<Item = TokenTree>) {
        let tokens: Vec<_> = tokens.take_while(|token| token.to_string() != ";").collect();
        for item in tokens.split(|token| token.to_string() == ",").filter(|item| !item.is_empty()) {
            let words = item.iter().map(TokenTree::to_string).filter(|word| word != ":" && word != "self");
            let words: Name = prefix.iter().cloned().chain(words).collect();
            let name = words.split(|word| word == "as").next().unwrap();
            match item.last() {
                Some(TokenTree::Group(list)) => self.import(&name[..name.len() - 1], &mut list.stream().into_iter()),
                _ => self.imports.push((words.last().unwrap().clone(), name.to_vec())),
            }
        }
    }
}

fn ends_item(token: &TokenTree) -> bool {
    token.to_string() == ";" || matches!(token, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace)
}

struct Tree(BTreeMap<Name, Module>);

impl Tree {
    /// `source` gives the text of a module such as `a/b`.
    fn new(source: impl Fn(&str) -> String) -> Self {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(path) = unread.pop() {
            let mut module = Module::default();
            module.read(source(&path.join("/")).parse().unwrap());
            unread.extend(module.children.iter().map(|child| [&path[..], std::slice::from_ref(child)].concat()));
            modules.insert(path, module);
        }
        Self(modules)
    }

    fn of_project() -> Self {
        let read = |file| fs::read_to_string(format!("{}/src/{file}", env!("CARGO_MANIFEST_DIR"))).ok();
        let source =
            |path: &str| [".rs", "/mod.rs", "lib.rs"].iter().find_map(|end| read(format!("{path}{end}"))).expect(path);
        // The engine is read once, as if it stood at the top and had its width from nowhere.
        Self::new(|path| match path {
            "" => source(path) + "mod engine;",
            "engines/narrow" | "engines/wide" => String::new(),
            _ => source(path)
                .replace("use super::engine;", "use crate::engine;")
                .replace("super::engine::", "crate::engine::")
                .replace("super::width::", "std::"),
        })
    }

    /// Follows a name from the folder `at`, which holds `user`, until it leaves for a child that does not. Gives that
    /// folder, and the name there: it starts with the child, or with `mod` if the folder's own file defines it.
    fn follow(&self, user: &[String], at: &[String], name: &[String]) -> Option<(Name, Name)> {
        let (module, (first, rest)) = (&self.0[at], name.split_first()?);
        let import = module.imports.iter().find(|(word, full)| word == first && full.len() > 1);
        let is_child = module.children.contains(first) && (import.is_none() || !rest.is_empty());
        match (first.as_str(), import) {
            ("crate", _) => self.follow(user, &[], rest),
            ("super", _) => self.follow(user, &at[..at.len() - 1], rest),
            ("self", _) => self.follow(user, at, rest),
            _ if is_child && user.get(at.len()) == Some(first) => self.follow(user, &user[..=at.len()], rest),
            _ if is_child => Some((at.to_vec(), name.to_vec())),
            (_, Some((_, full))) if full[0] != *first => self.follow(user, at, &[full, rest].concat()),
            _ => (at != user).then(|| (at.to_vec(), [&["mod".to_owned()], name].concat())),
        }
    }

    fn uses(&self) -> Vec<Use> {
        let mut uses = Vec::new();
        for (user, module) in &self.0 {
            // A lone word that is not imported is the file's own.
            let is_foreign = |name: &&Name| name.len() > 1 || module.imports.iter().any(|(word, _)| *word == name[0]);
            let mentions = module.mentions.iter().filter(is_foreign).map(|name| (name, false));
            for (name, is_import) in mentions.chain(module.imports.iter().map(|(_, name)| (name, true))) {
                let Some((folder, name)) = self.follow(user, user, name) else { continue };
                assert!(name[1..] != ["*"], "{user:?} hides its imports behind a glob");
                let from = user.get(folder.len()).map_or("mod", String::as_str).to_owned();
                let is_export = is_import && folder == *user;
                uses.push(Use { user: user.join("/"), folder: folder.join("/"), from, name, is_export });
            }
        }
        uses
    }

    /// The shortest circle through each child that lies on one.
    fn circles(&self) -> Vec<String> {
        let mut folders = BTreeMap::<_, BTreeMap<_, BTreeSet<_>>>::new();
        for Use { folder, from, name, .. } in self.uses().into_iter().filter(|used| !used.is_export) {
            let names = folders.entry(folder).or_default().entry((from, name[0].clone())).or_default();
            names.extend(name.get(1).cloned());
        }
        let mut circles = BTreeMap::new();
        for (folder, links) in &folders {
            for start in links.keys().map(|(from, _)| from).collect::<BTreeSet<_>>() {
                let (mut ways, mut seen, mut next) = (vec![(start, Vec::new())], BTreeSet::new(), 0);
                while let Some((end, way)) = ways.get(next).cloned() {
                    for ((from, to), names) in links.iter().filter(|((from, to), _)| from == end && seen.insert(to)) {
                        ways.push((to, [way.clone(), vec![format!("{from} uses {to}::{names:?}")]].concat()));
                    }
                    next += 1;
                }
                if let Some((_, way)) = ways[1..].iter().find(|(end, _)| *end == start) {
                    let text = format!("src/{folder}: {}", way.join(", ").replace('"', ""));
                    circles.entry((folder, BTreeSet::from_iter(way.clone()))).or_insert(text);
                }
            }
        }
        circles.into_values().collect()
    }
}

/// The file `user`, which lies in the child `from` of a folder, names something of another child.
struct Use {
    user: String,
    folder: String,
    from: String,
    name: Name,
    /// The folder's own file only passes it on.
    is_export: bool,
}

fn forbid(is_wrong: impl Fn(&Use) -> bool) {
    let uses = Tree::of_project().uses().into_iter().filter(is_wrong);
    let wrong: BTreeSet<_> = uses.map(|used| format!("src/{} uses {}\n", used.user, used.name.join("::"))).collect();
    assert!(wrong.is_empty(), "\n{}", String::from_iter(wrong));
}

#[test]
fn imports_point_down() {
    let place = |layer: &str| LAYERS.iter().position(|known| *known == layer);
    forbid(|used| used.folder.is_empty() && place(&used.name[0]) <= place(&used.from));
}

/// So no deduction sees the solution.
#[test]
fn techniques_never_reach_the_search() {
    let mut reached = BTreeSet::from(["techniques".to_owned()]);
    let uses = Tree::of_project().uses();
    let is_inner = |used: &&Use| used.folder == "engine" && !used.is_export;
    while uses.iter().filter(is_inner).any(|used| reached.contains(&used.from) && reached.insert(used.name[0].clone()))
    {
    }
    assert!(!reached.contains("search"), "techniques reach {reached:?}");
}

#[test]
fn the_engine_is_known_only_by_what_it_exports() {
    let inner = &Tree::of_project().0[&["engine".to_owned()][..]].children;
    forbid(|used| used.name[0] == "engine" && used.name.get(1).is_some_and(|part| inner.contains(part)));
}

#[test]
fn no_folder_has_a_circle() {
    let circles = Tree::of_project().circles();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn planted_circles_are_seen() {
    let tree = Tree::new(|path| {
        String::from(match path {
            "" => "mod a; #[cfg(test)] mod tests;",
            "a" => "mod b; mod c; mod d; pub use {b::B, c::C as Alias, d::D}; struct Own(D);",
            "a/b" => "use super::{Alias, Own}; pub struct B;",
            "a/c" => "pub struct C; fn f() { g!(crate::a::B) }",
            _ => "pub struct D(super::Own); #[cfg(test)] mod tests { use crate::a::B; }",
        })
    });
    assert_eq!(tree.circles(), ["src/a: b uses c::{C}, c uses b::{B}", "src/a: d uses mod::{Own}, mod uses d::{D}"]);
}
