//! The JSON Schema of requests and records, from the types that read and write them. A test keeps `docs/schema.json`
//! equal to it, and `bindings/types` makes the packages' types from that.

mod doors;
mod leaves;

use std::{env, fs};

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::jobs::{self, Available, Bound, Converted, GivenUp, Sifted, Solution};
use super::request::{BoardOptions, Caller, Extras, Form, RequestError, Restrictions, Source};
use crate::model::{
    CellFacts, CheckRecord, ComparisonRecord, ExplanationRecord, HintRecord, Problem, Puzzle, Rating, Verdict,
    WhyRecord,
};
use crate::show::LessonRecord;

/// Each command's answer is one of these records.
const ANSWERS: [(&str, &str); 16] = [
    ("Explain", "Explanation Conflict NoSolution Misread Multiple Mistaken Timeout"),
    ("Hint", "Hint Conflict NoSolution Misread Multiple Mistaken Timeout"),
    ("Apply", "Converted Conflict NoSolution Misread Multiple Mistaken Timeout"),
    ("Why", "Why Conflict NoSolution Misread Multiple Mistaken Timeout"),
    ("Compare", "Comparison Conflict NoSolution Misread Multiple Mistaken Timeout"),
    ("Steps", "Available Conflict NoSolution Misread Multiple Mistaken Timeout"),
    ("Rate", "Rating Conflict NoSolution Misread Multiple Mistaken Stuck Timeout"),
    ("Solve", "Solution Conflict NoSolution Misread Partial Multiple Mistaken Timeout"),
    ("Check", "Report Timeout"),
    ("Draft", "Appraisal"),
    ("Verify", "Verified Rejected Conflict NoSolution Misread Multiple Mistaken"),
    ("Convert", "Converted"),
    ("Cell", "CellFacts"),
    ("Generate", "Generated GivenUp"),
    ("Dedupe", "Sifted"),
    ("Book", "Book"),
];

struct Definitions {
    generator: SchemaGenerator,
    named: Map<String, Value>,
}

impl Definitions {
    fn of<T: JsonSchema>(&mut self) -> Value {
        T::json_schema(&mut self.generator).to_value()
    }

    /// serde writes a struct's tag, which schemars leaves out.
    fn tagged<T: JsonSchema>(&mut self, status: &str) -> Value {
        joined([status_alone(status), self.of::<T>()])
    }

    /// A record is a position, these fields and the extras.
    fn record(&mut self, name: &str, fields: Value) {
        let whole = joined([self.of::<Puzzle>(), fields, self.of::<Extras>()]);
        self.named.insert(name.to_owned(), whole);
    }

    fn record_of<T: JsonSchema>(&mut self, name: &str) {
        let fields = self.of::<T>();
        self.record(name, fields);
    }

    fn variants<T: JsonSchema>(&mut self, names: &[&str]) {
        let variants = self.of::<T>()["oneOf"].as_array().unwrap().clone();
        assert_eq!(variants.len(), names.len());
        names.iter().zip(variants).for_each(|(name, fields)| self.record(name, fields));
    }
}

fn status_alone(status: &str) -> Value {
    json!({ "properties": { "status": { "type": "string", "const": status } }, "required": ["status"] })
}

/// One object with the fields of all.
fn joined(parts: impl IntoIterator<Item = Value>) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for part in parts {
        properties.extend(part["properties"].as_object().cloned().unwrap_or_default());
        required.extend(part["required"].as_array().cloned().unwrap_or_default());
    }
    json!({ "type": "object", "properties": properties, "required": required })
}

/// Drops what only Rust's readers need: the width of numbers, defaults, and all but the first paragraph of a comment.
fn plain(schema: &mut Schema) {
    for key in ["format", "minimum", "maximum", "default", "minItems", "maxItems"] {
        schema.remove(key);
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.split("\n\n").next().unwrap().replace('\n', " ");
    }
    let choices = schema.get("oneOf").and_then(Value::as_array);
    let words =
        choices.and_then(|choices| choices.iter().map(|one| one.get("const").cloned()).collect::<Option<Vec<_>>>());
    if let Some(words) = words {
        schema.remove("oneOf");
        schema.ensure_object().extend([("type".to_owned(), json!("string")), ("enum".to_owned(), json!(words))]);
    }
}

/// An `Option` that is left out when it is `None` is never null. Only a guess's `proof` is both.
fn never_null(schema: &mut Schema) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, field) in fields.filter(|(name, _)| *name != "proof" && !required.contains(&json!(name))) {
        if field["type"][1] == "null" {
            field["type"] = field["type"][0].clone();
        } else if field["anyOf"][1]["type"] == "null" {
            let field = field.as_object_mut().unwrap();
            let choices = field.remove("anyOf").unwrap();
            field.extend(choices[0].as_object().cloned().unwrap());
        }
    }
}

fn records() -> Map<String, Value> {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let mut all = Definitions { generator, named: Map::new() };
    all.record_of::<ExplanationRecord>("Explanation");
    all.record_of::<HintRecord>("Hint");
    all.record_of::<WhyRecord>("Why");
    all.record_of::<ComparisonRecord>("Comparison");
    all.record_of::<CheckRecord>("Report");
    all.record_of::<crate::Appraisal>("Appraisal");
    all.record_of::<Solution>("Solution");
    all.record_of::<()>("Generated");
    all.variants::<Verdict>(&["Verified", "Rejected"]);
    all.variants::<Problem>(&[
        "Conflict",
        "NoSolution",
        "Misread",
        "Partial",
        "Multiple",
        "Mistaken",
        "Stuck",
        "Timeout",
    ]);
    for (name, fields) in [
        ("Rating", all.tagged::<Rating>("rated")),
        ("CellFacts", all.tagged::<CellFacts>("ok")),
        ("Available", all.tagged::<Available>("ok")),
        ("Converted", all.tagged::<Converted>("ok")),
    ] {
        all.record(name, fields);
    }
    let error = all.tagged::<RequestError>("error");
    let given_up = all.tagged::<GivenUp>("timeout");
    all.named.extend([("Unreadable".to_owned(), error), ("GivenUp".to_owned(), given_up)]);
    let collections = [("Sifted", all.tagged::<Sifted>("ok")), ("Book", all.tagged::<Bound>("ok"))];
    all.named.extend(collections.map(|(name, fields)| (name.to_owned(), fields)));
    all.generator.subschema_for::<LessonRecord>();
    for (command, records) in ANSWERS {
        let choices: Vec<_> = records.split(' ').map(reference).collect();
        all.named.insert(format!("{command}Answer"), json!({ "anyOf": choices }));
    }
    all.named.extend(all.generator.take_definitions(false));
    all.named.values_mut().for_each(|record| RecursiveTransform(never_null).transform(record.try_into().unwrap()));
    all.named
}

/// `input` is a function's argument, not an option.
fn options() -> Map<String, Value> {
    let mut generator = SchemaGenerator::default();
    let shared = [
        Source::json_schema,
        BoardOptions::json_schema,
        Restrictions::json_schema,
        Form::json_schema,
        Caller::json_schema,
    ];
    let mut options = joined(shared.map(|schema| schema(&mut generator).to_value()));
    for (job, own) in jobs::schemas(&mut generator) {
        for (name, mut field) in own.get("properties").and_then(Value::as_object).cloned().unwrap_or_default() {
            let mut words = format!("`{job}`: {}", field["description"].take().as_str().unwrap());
            let field_of =
                |mut field: Value| field.as_object_mut().unwrap().remove("description").map(|_| field).unwrap();
            // Two jobs may have one name for their options.
            if let Some(earlier) = options["properties"].get(&name).cloned() {
                words = format!("{} {words}", earlier["description"].as_str().unwrap());
                let [earlier, later] = [earlier, field].map(field_of);
                field = if earlier == later { later } else { json!({ "anyOf": [earlier, later] }) };
            }
            field["description"] = words.into();
            options["properties"][name] = field;
        }
    }
    options["required"] = json!([]);
    options["properties"].as_object_mut().unwrap().remove("input");
    generator.take_definitions(false).into_iter().chain([("Options".to_owned(), options)]).collect()
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn schema() -> Value {
    let answers = ANSWERS.map(|(command, _)| reference(&format!("{command}Answer")));
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "AnyRecord",
        "description": "A line of stepdoku's JSON. Later versions may add fields, statuses and roles.",
        "anyOf": answers.into_iter().chain(["Lesson", "Unreadable"].map(reference)).collect::<Vec<_>>(),
        "$defs": options().into_iter().chain(records()).collect::<Map<_, _>>(),
    });
    RecursiveTransform(plain).transform((&mut schema).try_into().unwrap());
    schema
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    let (path, current) = (concat!(env!("CARGO_MANIFEST_DIR"), "/docs/schema.json"), format!("{:#}\n", schema()));
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(path, &current).unwrap();
        let mut jobs = doors::table(&schema());
        RecursiveTransform(never_null).transform((&mut jobs["page"]).try_into().unwrap());
        fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/target/jobs.json"), jobs.to_string()).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == current, "the records have changed: run bindings/types");
}

#[test]
fn every_job_has_its_records() {
    let jobs = jobs::schemas(&mut SchemaGenerator::default()).into_iter().map(|(name, _)| name);
    let lacking: Vec<_> = jobs.filter(|job| !ANSWERS.iter().any(|(name, _)| name.eq_ignore_ascii_case(job))).collect();
    assert_eq!(lacking, ["techniques"], "only that answers with a list");
}
