//! Bit sets, techniques, search, the pipeline, the coach, ratings and generation.

pub(crate) mod coach;
pub(crate) mod grid;
pub(crate) mod rating;
pub(crate) mod search;
pub(crate) mod solver;
pub(crate) mod techniques;
pub(crate) mod words;
