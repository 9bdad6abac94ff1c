//! The page's own words.

use std::collections::BTreeMap;

use super::job::PageJob;
use crate::api::request::{RequestError, Stop};
use crate::language::{KNOWN, Language};
use crate::show::glossary::{self, Term};
use serde::{Deserialize, Serialize};

/// Each language's tag and name.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Languages {}

impl PageJob for Languages {
    type Answer = Vec<[&'static str; 2]>;

    fn answer(self, _: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(KNOWN.iter().map(|&(tag, name, _)| [tag, name]).collect())
    }
}

/// The page's messages, by their ids.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Words {}

impl PageJob for Words {
    type Answer = BTreeMap<String, String>;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(language.templates("page-").map(|(id, text)| (id.to_owned(), text)).collect())
    }
}

/// The terms that lessons and hints use.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Glossary {}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Terms {
    terms: Vec<Term>,
}

impl PageJob for Glossary {
    type Answer = Terms;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(Terms { terms: glossary::terms(language) })
    }
}
