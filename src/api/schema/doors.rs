//! The table of jobs as data, from which `bindings/types` writes the packages' functions and the type of the page's `ask`.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use crate::api::jobs;

/// `published` is the schema of records. What the page shares with it is named, and not described again.
pub(super) fn table(published: &Value) -> Value {
    let mut generators = [SchemaGenerator::default(), SchemaSettings::draft2020_12().for_serialize().into_generator()];
    let public = jobs::schemas(&mut SchemaGenerator::default()).into_iter();
    let public: Vec<_> = public.map(|(name, options)| json!({ "name": name, "options": options })).collect();
    let page = jobs::page_schemas(&mut generators).into_iter().map(|(name, request, answer)| {
        let fields = json!({ "request": request, "answer": answer });
        (name.to_owned(), json!({ "type": "object", "properties": fields, "required": ["request", "answer"] }))
    });
    let page: Map<_, _> = page.collect();
    // Where a type is both read and written, what is read has the more fields.
    let mut named: Map<_, _> = generators.iter_mut().rev().flat_map(|own| own.take_definitions(false)).collect();
    for (name, schema) in named.iter_mut().filter(|(name, _)| !published["$defs"][name].is_null()) {
        *schema = json!({ "tsType": format!("R.{name}") });
    }
    let required: Vec<_> = page.keys().collect();
    json!({ "public": public, "page": { "title": "PageJobs", "required": required, "properties": page, "$defs": named } })
}
