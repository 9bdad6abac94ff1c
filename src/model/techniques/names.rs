//! Techniques by their ids, their names and their other names, in any case or spacing.

use std::str::FromStr;

use super::{Technique, TechniqueSet};
use crate::language::{Language, Message, msg};

impl Technique {
    /// The other names that its lesson lists, without the remarks in brackets.
    pub(crate) fn aliases(self, language: &Language) -> Vec<String> {
        let listed = language.attribute(&self.message(), "also-called");
        let names = listed
            .trim_end_matches(['.', '。'])
            .split([',', '、', '，'])
            .filter_map(|item| item.split(['(', '（']).next());
        names.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    fn own_names(self) -> Vec<String> {
        [vec![self.id().to_owned(), self.name().to_owned()], self.aliases(Language::english())].concat()
    }

    /// In every language that is built in.
    fn foreign_names(self) -> Vec<String> {
        Language::all()
            .skip(1)
            .flat_map(|language| self.aliases(language).into_iter().chain([language.text(&self.message())]))
            .collect()
    }

    fn group_names(self) -> Vec<String> {
        [self.family().id()].into_iter().chain(self.is_basic().then_some("basics")).map(str::to_owned).collect()
    }
}

/// What two spellings of a name have in common.
fn folded(name: &str) -> String {
    let letters: String =
        name.to_lowercase().chars().filter(|&symbol| symbol.is_alphanumeric() || symbol == '+').collect();
    letters.replace("colour", "color")
}

/// The techniques that have a name, or failing that, those that have its singular.
fn called(name: &str, names: fn(Technique) -> Vec<String>) -> Option<TechniqueSet> {
    let typed = folded(name);
    [&typed, typed.trim_end_matches('s')].into_iter().find_map(|wanted| {
        let named = TechniqueSet::ALL.filter(|technique| names(technique).iter().any(|name| folded(name) == wanted));
        Some(named).filter(|&named| named != TechniqueSet::EMPTY)
    })
}

/// Ids are tried first, so that they need no repertoire.
fn with_id(id: &str) -> Option<Technique> {
    TechniqueSet::ALL.iter().find(|technique| technique.id() == id)
}

/// A name that no technique has. The message suggests the id of the nearest one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownTechnique(Message);

impl From<UnknownTechnique> for Message {
    fn from(error: UnknownTechnique) -> Self {
        error.0
    }
}

impl UnknownTechnique {
    /// Each choice is a name, and the id to suggest for it.
    fn new(typed: &str, choices: impl Iterator<Item = (String, String)>) -> Self {
        let typed: String = typed.chars().take(60).collect();
        let wanted = folded(&typed);
        let likeness = |name: &str| strsim::jaro(&wanted, name) + strsim::normalized_damerau_levenshtein(&wanted, name);
        let nearest = choices.map(|(name, id)| (likeness(&folded(&name)), id)).max_by(|a, b| a.0.total_cmp(&b.0));
        Self(msg!("unknown-technique", typed, nearest = nearest.unwrap_or_default().1))
    }
}

fn choices(among: TechniqueSet) -> impl Iterator<Item = (String, String)> {
    among.iter().flat_map(|technique| technique.own_names().into_iter().map(move |name| (name, technique.to_string())))
}

/// Of several techniques that share a name, it takes the easiest.
impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // For a family's name, the nearest technique is one of its own.
        let near = || called(name, Self::group_names).unwrap_or(TechniqueSet::ALL);
        let found = with_id(name)
            .or_else(|| called(name, Self::own_names).or_else(|| called(name, Self::foreign_names))?.iter().next());
        found.ok_or_else(|| UnknownTechnique::new(name, choices(near())))
    }
}

/// Takes a comma-separated list of techniques and families. `basics` stands for those that are [basic](Technique::is_basic).
impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let groups = || Self::ALL.iter().flat_map(Technique::group_names).map(|id| (id.clone(), id));
        list.split(',').map(str::trim).try_fold(Self::EMPTY, |set, name| {
            let by_name = || called(name, Technique::group_names).or_else(|| called(name, Technique::own_names));
            let named =
                with_id(name).map(Self::from).or_else(by_name).or_else(|| called(name, Technique::foreign_names));
            Ok(set | named.ok_or_else(|| UnknownTechnique::new(name, choices(Self::ALL).chain(groups())))?)
        })
    }
}
