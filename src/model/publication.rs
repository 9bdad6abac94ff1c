//! What a published puzzle may bring beside its rules: its author, its fog, and how much of it was understood.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cell, Clue};
use crate::language::Message;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Publication {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Whether the rules were inferred from drawings and words.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inferred: bool,
    /// Whether the rules are known in part: the puzzle has more than `rules` says.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_part: bool,
    /// Lines that are drawn, and whose kind is not known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread_lines: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<Fog>,
    /// Whether the clues and the givens under the fog have been left out.
    #[serde(skip)]
    pub is_fogged: bool,
    /// What was not understood, in words.
    #[serde(skip)]
    pub unread: Vec<Message>,
    /// What the drawings may mean, until that is settled.
    #[serde(skip)]
    pub choices: Vec<Choice>,
}

/// It hides clues, and adds no rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Fog {
    /// The cells that are clear at the start.
    pub lit: Vec<Cell>,
    /// What the right digit in each of these cells clears. Without it, any right digit clears the cells around it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<BTreeMap<String, Vec<Cell>>>"))]
    pub lifts: Option<BTreeMap<Cell, Vec<Cell>>>,
}

/// Some drawings of one style, or a rule in words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub what: Message,
    /// The likeliest first.
    pub readings: Vec<Vec<Clue>>,
    /// Whether the prose says that it is one of them. If the solution then breaks them all, the rules are twisted.
    pub is_firm: bool,
    /// The drawings, if they are lines.
    pub lines: Vec<Vec<Cell>>,
}
