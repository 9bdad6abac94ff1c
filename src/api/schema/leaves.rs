//! The schemas of the types that are read and written as a word or a number.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::api::jobs::Bounds;
use crate::api::request::{Input, RuleKinds};
use crate::formats::{InputFormat, OutputFormat};
use crate::language::Language;
use crate::model::{
    Cell, ClueKind, Constraint, Digit, Grid, Short, StepFields, Symmetry, Technique, TechniqueSet, Term, Versus,
};

macro_rules! schemas {
    ($($name:ty => $schema:tt)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            /// Only a list of choices is worth a name.
            fn inline_schema() -> bool {
                Self::json_schema(&mut SchemaGenerator::default()).get("enum").is_none()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

fn names<T: ToString>(all: impl IntoIterator<Item = T>) -> Vec<String> {
    all.into_iter().map(|one| one.to_string()).collect()
}

schemas! {
    Cell => { "type": "string" }
    Constraint => { "type": "string" }
    Short => { "type": "string" }
    Grid => { "type": "string" }
    Digit => { "type": "integer" }
    Term => { "type": "string" }
    ClueKind => { "type": "string", "enum": names(ClueKind::ALL) }
    Bounds => { "anyOf": [{ "type": "string" }, { "type": "number" }, { "type": "array", "items": { "type": "number" } }] }
    RuleKinds => { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }
    Language => { "anyOf": [{ "type": "string" }, { "type": "object", "additionalProperties": { "type": "string" } }] }
    Input => {}
    Technique => { "type": "string", "enum": names(Technique::ALL.iter().map(|technique| technique.id())) }
    Symmetry => { "type": "string", "enum": names(Symmetry::all()) }
    InputFormat => { "type": "string", "enum": names(InputFormat::ALL) }
    OutputFormat => { "type": "string", "enum": names(OutputFormat::ALL) }
    TechniqueSet => { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }
    Versus => { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] }
    StepFields => { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "enum": StepFields::NAMES } }] }
}
