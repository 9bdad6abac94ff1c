//! A language's catalogue, and how it turns a message into text.

use std::fmt;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::Scope;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Pattern, Variant, VariantKey};

use super::message::split;
use super::variables::{self, Part};
use crate::language::{Arg, Message, msg};

/// Each folder of `locales/`, English first: its tag, its own name for itself, and its messages if they are built in.
pub(crate) const KNOWN: &[(&str, &str, Option<&str>)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub(crate) type DigitNames = [&'static str; 16];
pub(crate) static LETTERS_AFTER_NINE: DigitNames =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G"];

/// The words of one language. It parses from a tag: `en`, and with the feature `translations` also `de`, `ja` and `zh`.
///
/// ```
/// use stepdoku::Solver;
///
/// let puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
/// # #[cfg(feature = "translations")]
/// assert!(Solver::new().language("de".parse()?).hint(&puzzle)?.levels[0].contains("Block"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Language(Arc<Catalogue>);

struct Catalogue {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    /// For the messages that it lacks.
    fallback: Option<Language>,
    joints: Joints,
    digits: &'static DigitNames,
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
    pub(super) fn new(tag: &str, messages: FluentResource, fallback: Option<Self>) -> Self {
        Self::of(tag, Some(messages), fallback, &LETTERS_AFTER_NINE)
    }

    /// The same words, with other symbols for the digits.
    pub(crate) fn with_digits(&self, digits: &'static DigitNames) -> Self {
        Self::of(self.tag(), None, Some(self.clone()), digits)
    }

    fn of(tag: &str, messages: Option<FluentResource>, fallback: Option<Self>, digits: &'static DigitNames) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        messages.into_iter().for_each(|messages| bundle.add_resource_overriding(messages));
        Self(Arc::new(
            Catalogue { tag: tag.to_owned(), bundle, fallback, joints: Joints::default(), digits }.with_joints(),
        ))
    }

    /// Such as `en`.
    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    pub(crate) fn text(&self, message: &Message) -> String {
        self.0.text(message, "")
    }

    /// The attribute of that name, or else the message itself.
    pub(super) fn text_in_form(&self, message: &Message, form: &str) -> String {
        self.0.text(message, form)
    }

    /// Something that stands alone, as in a table.
    pub(crate) fn item(&self, arg: &Arg) -> String {
        let mut text = String::new();
        self.0.write_arg(arg, "", &mut text);
        text
    }

    /// One of a message's attributes, or nothing if it has no such one.
    pub(crate) fn attribute(&self, message: &Message, name: &str) -> String {
        let has_it = |catalogue: &&Catalogue| {
            catalogue.bundle.get_message(message.id).is_some_and(|entry| entry.get_attribute(name).is_some())
        };
        self.0.with_fallbacks().find(has_it).map(|catalogue| catalogue.text(message, name)).unwrap_or_default()
    }

    /// Adds a sentence to a paragraph.
    pub(crate) fn say(&self, message: &Message, paragraph: &mut String) {
        if !paragraph.is_empty() {
            paragraph.push_str(&self.0.joints.sentences);
        }
        self.0.write(message, "", paragraph);
    }

    pub(crate) fn paragraph(&self, sentences: impl IntoIterator<Item = Message>) -> String {
        let mut paragraph = String::new();
        sentences.into_iter().for_each(|sentence| self.say(&sentence, &mut paragraph));
        paragraph
    }

    /// Sentences that are text already, as one paragraph.
    pub(crate) fn join<'a>(&self, sentences: impl IntoIterator<Item = &'a str>) -> String {
        sentences.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(&self.0.joints.sentences)
    }

    /// The messages whose ids start so, each with `{name}` in the place of an argument, for a page to fill in.
    pub(crate) fn templates(&self, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
        let ids = KNOWN[0]
            .2
            .unwrap_or_default()
            .lines()
            .filter_map(move |line| Some(line.split_once(" =")?.0).filter(|id| id.starts_with(prefix)));
        ids.filter_map(|id| {
            let (mut text, (catalogue, pattern)) = (String::new(), self.0.pattern(id, "")?);
            catalogue.fill(pattern, |variable| Some(format!("{{{variable}}}").into()), &mut text);
            Some((id, text))
        })
    }
}

impl Catalogue {
    fn with_fallbacks(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |catalogue| Some(&*catalogue.fallback.as_ref()?.0))
    }

    fn with_joints(self) -> Self {
        let joints = Joints {
            sentences: self.text(&msg!("between-sentences"), ""),
            items: self.text(&msg!("between-items"), ""),
            clauses: self.text(&msg!("between-clauses"), ""),
            and: self.text(&msg!("before-last-and"), ""),
            or: self.text(&msg!("before-last-or"), ""),
        };
        Self { joints, ..self }
    }

    fn text(&self, message: &Message, forms: &str) -> String {
        let mut text = String::with_capacity(32);
        self.write(message, forms, &mut text);
        text
    }

    /// The attribute that the last form names, or else the message itself.
    fn pattern(&self, id: &str, forms: &str) -> Option<(&Self, &Pattern<&str>)> {
        let (catalogue, entry) =
            self.with_fallbacks().find_map(|catalogue| Some((catalogue, catalogue.bundle.get_message(id)?)))?;
        let named = |name| entry.get_attribute(name).map(|attribute| attribute.value());
        let in_form = || named(forms).or_else(|| named(split(forms).1));
        let pattern = if forms.is_empty() { None } else { in_form() }.or(entry.value());
        pattern.map(|pattern| (catalogue, pattern)).or_else(|| catalogue.fallback.as_ref()?.0.pattern(id, forms))
    }

    fn write(&self, message: &Message, forms: &str, out: &mut String) {
        let Some((catalogue, pattern)) = self.pattern(message.id, forms) else { return out.push_str(message.id) };
        self.write_pattern(catalogue, pattern, message, out);
    }

    /// `catalogue` is the one that has the pattern.
    fn write_pattern(&self, catalogue: &Self, pattern: &Pattern<&str>, message: &Message, out: &mut String) {
        let value = |variable: &str| message.arg(variable).map(|(arg, forms)| self.value(arg, forms));
        // Fluent's resolver wants every argument as text beforehand, which would take a fifth of an explanation's time.
        if !pattern.elements.iter().all(|element| Part::of(element).is_some()) {
            return catalogue.fill(pattern, value, out);
        }
        for part in pattern.elements.iter().filter_map(Part::of) {
            match part {
                Part::Text(text) => out.push_str(text),
                Part::Variable(variable) => match message.arg(variable) {
                    Some((arg, forms)) => self.write_arg(arg, forms, out),
                    None => {
                        debug_assert!(catalogue.fallback.is_some(), "{} lacks {variable}", message.id);
                        out.extend(["{$", variable, "}"]);
                    }
                },
                Part::Choice(variable, variants) => {
                    let selector = value(variable);
                    debug_assert!(
                        selector.is_some() || catalogue.fallback.is_some(),
                        "{} lacks {variable}",
                        message.id
                    );
                    if let Some(chosen) = catalogue.choose(variants, selector) {
                        self.write_pattern(catalogue, &chosen.value, message, out);
                    }
                }
            }
        }
    }

    fn choose<'a>(
        &self,
        variants: &'a [Variant<&'a str>],
        selector: Option<FluentValue>,
    ) -> Option<&'a Variant<&'a str>> {
        let scope = Scope::new(&self.bundle, None, None);
        let matches = |variant: &&Variant<&str>| {
            let key = match variant.key {
                VariantKey::Identifier { name } => name.into(),
                VariantKey::NumberLiteral { value } => FluentValue::try_number(value),
            };
            selector.as_ref().is_some_and(|selector| key.matches(selector, &scope))
        };
        variants.iter().find(matches).or_else(|| variants.iter().find(|variant| variant.default))
    }

    fn fill<'a>(
        &'a self,
        pattern: &'a Pattern<&str>,
        value: impl Fn(&str) -> Option<FluentValue<'a>>,
        out: &mut String,
    ) {
        let (mut args, mut faults) = (FluentArgs::with_capacity(6), Vec::new());
        variables::each(pattern, &mut |variable| {
            if args.get(variable).is_none()
                && let Some(value) = value(variable)
            {
                args.set(variable, value);
            }
        });
        // Writing to a string cannot fail, and Fluent writes the name of whatever is missing in its place.
        let _ = self.bundle.write_pattern(out, pattern, Some(&args), &mut faults);
        debug_assert!(faults.is_empty() || self.fallback.is_some(), "{faults:?} in {out}");
    }

    fn value<'a>(&self, arg: &'a Arg, forms: &str) -> FluentValue<'a> {
        match (arg, forms) {
            (_, "count") | (Arg::Count(_), "") => arg.count().into(),
            (Arg::Literal(text), _) if forms != "word" => text.as_ref().into(),
            _ => {
                let mut text = String::with_capacity(32);
                self.write_arg(arg, forms, &mut text);
                text.into()
            }
        }
    }

    fn write_arg(&self, arg: &Arg, forms: &str, out: &mut String) {
        match arg {
            _ if forms == "count" => out.push_str(&arg.count().to_string()),
            _ if forms == "word" => self.write(&msg!("number", count = arg.count()), "", out),
            Arg::Count(count) => out.push_str(&count.to_string()),
            Arg::Digit(index) => out.push_str(self.digits[*index]),
            Arg::Literal(text) => out.push_str(text),
            Arg::Phrase(phrase) => self.write(phrase, forms, out),
            Arg::List(items) | Arg::Grouped(_, items) => {
                let Joints { items: comma, clauses, and, or, .. } = &self.joints;
                let (between, before_last) = match split(forms).0 {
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
        f.debug_tuple("Language").field(&self.0.tag).finish()
    }
}
