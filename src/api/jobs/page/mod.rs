//! The jobs that only the page uses. They may change with it.

mod board;
mod draft;
mod job;
mod kinds;
mod learn;
mod outline;
mod path;
mod position;
mod sheet;
mod words;

pub(super) use board::{Board, View};
pub(super) use job::PageJob;
pub(super) use kinds::{Draw, Kinds};
pub(super) use learn::{Course, Drill, Judge, Lesson};
pub(super) use outline::Outline;
pub(super) use path::Path;
pub(super) use position::{Entries, Fog, Portrait};
pub(super) use sheet::{Fill, Make};
pub(super) use words::{Glossary, Languages, Words};
