//! A language's catalogue, and how it turns a message into text.

use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::message::{Arg, Message, msg};
use super::variables;

pub(super) const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// The words of one language.
#[derive(Clone)]
pub(crate) struct Language(Arc<Catalogue>);

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    joints: Joints,
}

/// What goes between sentences and between the items of a list. They are looked up once, since all text needs them.
#[derive(Default)]
struct Joints {
    sentences: String,
    items: String,
    clauses: String,
    and: String,
    or: String,
}

impl Language {
    pub fn english() -> &'static Self {
        static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            // The tests show that it has no faults.
            bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(rest, _)| rest));
            Language(Arc::new(Catalogue::new(bundle)))
        });
        &LANGUAGE
    }

    pub fn text(&self, message: &Message) -> String {
        self.0.text(message, "")
    }

    /// Something that stands alone, as in a table.
    pub fn item(&self, arg: &Arg) -> String {
        let mut text = String::new();
        self.0.write_arg(arg, "", &mut text);
        text
    }

    /// One of a message's attributes, or nothing if it has no such one.
    pub fn attribute(&self, message: &Message, name: &str) -> String {
        let has_it = self.0.bundle.get_message(message.id).is_some_and(|entry| entry.get_attribute(name).is_some());
        if has_it { self.0.text(message, name) } else { String::new() }
    }

    /// Adds a sentence to a paragraph.
    pub fn say(&self, message: &Message, paragraph: &mut String) {
        if !paragraph.is_empty() {
            paragraph.push_str(&self.0.joints.sentences);
        }
        self.0.write(message, "", paragraph);
    }

    pub fn paragraph(&self, sentences: impl IntoIterator<Item = Message>) -> String {
        let mut paragraph = String::new();
        sentences.into_iter().for_each(|sentence| self.say(&sentence, &mut paragraph));
        paragraph
    }

    /// Sentences that are text already, as one paragraph.
    pub fn join<'a>(&self, sentences: impl IntoIterator<Item = &'a str>) -> String {
        sentences.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(&self.0.joints.sentences)
    }

    /// The messages whose ids start so, each with `{name}` in the place of an argument, for a page to fill in.
    pub fn templates(&self, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
        let ids =
            ENGLISH.lines().filter_map(move |line| Some(line.split_once(" =")?.0).filter(|id| id.starts_with(prefix)));
        ids.filter_map(|id| {
            let (mut text, pattern) = (String::new(), self.0.pattern(id, "")?);
            self.0.fill(pattern, |variable| Some(format!("{{{variable}}}").into()), &mut text);
            Some((id, text))
        })
    }
}

impl Catalogue {
    fn new(bundle: FluentBundle<FluentResource>) -> Self {
        let bare = Self { bundle, joints: Joints::default() };
        let joints = Joints {
            sentences: bare.text(&msg!("between-sentences"), ""),
            items: bare.text(&msg!("between-items"), ""),
            clauses: bare.text(&msg!("between-clauses"), ""),
            and: bare.text(&msg!("before-last-and"), ""),
            or: bare.text(&msg!("before-last-or"), ""),
        };
        Self { joints, ..bare }
    }

    fn text(&self, message: &Message, forms: &str) -> String {
        let mut text = String::with_capacity(32);
        self.write(message, forms, &mut text);
        text
    }

    /// The attribute that the last form names, or else the message itself.
    fn pattern(&self, id: &str, forms: &str) -> Option<&Pattern<&str>> {
        let entry = self.bundle.get_message(id)?;
        let named = |name| entry.get_attribute(name).map(|attribute| attribute.value());
        named(forms).or_else(|| named(forms.split_once('-')?.1)).or(entry.value())
    }

    fn write(&self, message: &Message, forms: &str, out: &mut String) {
        let value = |variable: &str| {
            let (name, forms) = variables::split(variable);
            message.args.iter().find(|(known, _)| *known == name).map(|(_, arg)| self.value(arg, forms))
        };
        match self.pattern(message.id, forms) {
            Some(pattern) => self.fill(pattern, value, out),
            None => out.push_str(message.id),
        }
    }

    fn fill<'a>(
        &'a self,
        pattern: &'a Pattern<&str>,
        value: impl Fn(&str) -> Option<FluentValue<'a>>,
        out: &mut String,
    ) {
        let (mut args, mut faults) = (FluentArgs::with_capacity(8), Vec::new());
        variables::each(pattern, &mut |variable| {
            if args.get(variable).is_none()
                && let Some(value) = value(variable)
            {
                args.set(variable, value);
            }
        });
        // Writing to a string cannot fail, and Fluent writes the name of whatever is missing in its place.
        let _ = self.bundle.write_pattern(out, pattern, Some(&args), &mut faults);
        debug_assert!(faults.is_empty(), "{faults:?} in {out}");
    }

    fn value<'a>(&self, arg: &'a Arg, forms: &str) -> FluentValue<'a> {
        match (arg, forms) {
            (_, "count") | (Arg::Count(_), "") => arg.count().into(),
            (_, "word") => self.text(&msg!("number", count = arg.count()), "").into(),
            (Arg::Literal(text), _) => text.as_ref().into(),
            _ => {
                let mut text = String::with_capacity(32);
                self.write_arg(arg, forms, &mut text);
                text.into()
            }
        }
    }

    fn write_arg(&self, arg: &Arg, forms: &str, out: &mut String) {
        match arg {
            Arg::Count(count) => out.push_str(&count.to_string()),
            Arg::Literal(text) => out.push_str(text),
            Arg::Phrase(phrase) => self.write(phrase, forms, out),
            Arg::List(items) | Arg::Grouped(_, items) => {
                let Joints { items: comma, clauses, and, or, .. } = &self.joints;
                let (between, before_last) = match variables::split(forms).0 {
                    "or" => (comma, or),
                    "commas" => (comma, comma),
                    "clauses" => (clauses, clauses),
                    _ => (comma, and),
                };
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        out.push_str(if index + 1 == items.len() { before_last } else { between });
                    }
                    self.write_arg(item, forms, out);
                }
            }
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.0.bundle.locales).finish()
    }
}
