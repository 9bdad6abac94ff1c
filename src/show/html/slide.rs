//! One board with its words.

use crate::language::{Language, Message, msg};
use crate::model::{Line, MOST_LINES, Step, Technique};
use crate::show::markup::{Escaped, escaped, put};
use crate::show::svg::Picture;

/// Lines deeper than this are indented no further.
const DEEPEST: usize = 6;

pub(crate) struct Slide {
    title: String,
    /// Markup.
    board: String,
    words: String,
    legend: String,
    lesson: Option<Technique>,
    /// What the button that leads here says.
    lead: Option<Message>,
    pub(super) step: Option<Summary>,
}

/// What the list and the chart say of a step.
pub(super) struct Summary {
    pub number: usize,
    pub technique: Technique,
    pub cost: f64,
    effect: Message,
}

impl Summary {
    pub fn class(&self) -> &'static str {
        match self.technique {
            Technique::Guess => "guess",
            technique if technique.is_single() => "single",
            technique if technique.is_basic() => "basic",
            _ => "advanced",
        }
    }
}

impl Slide {
    /// Each line of the text is a paragraph.
    pub fn new(title: &Message, picture: &Picture, text: &str, language: &Language) -> Self {
        let (title, mut legend) = (language.text(title), String::new());
        for key in picture.legend() {
            put!(
                legend,
                r#"<li><svg class="board" viewBox="-14 -14 28 28">{}</svg>{}</li>"#,
                key.swatch,
                escaped(language, &key.meaning)
            );
        }
        let words = text.lines().map(|line| format!("<p>{}</p>", Escaped(line))).collect();
        let board = picture.board(&language.text(&msg!("grid-label-titled", title = title.clone())));
        Self { title, board, words, legend, lesson: None, lead: None, step: None }
    }

    /// A slide for each step, numbered from 1.
    pub fn of_steps<'a>(steps: impl IntoIterator<Item = &'a Step>, language: &Language) -> impl Iterator<Item = Self> {
        steps.into_iter().zip(1..).map(|(step, number)| {
            let (story, technique) = (step.story(), step.technique());
            // A short argument's text is just its lines.
            let text = if (1..=MOST_LINES).contains(&story.lines.len()) { "" } else { &story.text };
            let mut slide =
                Self::new(&technique.message(), &Picture::new(&step.position(), &story.highlight), text, language);
            slide.argue(&story.lines, language);
            story.notation.iter().for_each(|chain| put!(slide.words, "<code>{}</code>", Escaped(chain)));
            let (cost, effect) = (step.cost(), msg!("walkthrough-effect", result = step.deduced.result()));
            // A solution has dozens of singles, so only its first step repeats their lesson.
            let lesson = (number == 1 || !technique.is_single()).then_some(technique);
            Self { step: Some(Summary { number, technique, cost, effect }), lesson, ..slide }
        })
    }

    /// Offers the lesson on a technique.
    pub fn teaching(self, technique: Technique) -> Self {
        Self { lesson: Some(technique), ..self }
    }

    pub fn led_by(self, button: Message) -> Self {
        Self { lead: Some(button), ..self }
    }

    pub(super) fn followed_by(self, markup: &str) -> Self {
        Self { words: self.words + markup, ..self }
    }

    fn argue(&mut self, lines: &[Line], language: &Language) {
        if !lines.is_empty() {
            let label = escaped(language, &msg!("walkthrough-link-by-link"));
            put!(self.words, r#"<div class="follow" role="group" aria-label="{label}">"#);
            for (action, button) in [
                ("next-line", msg!("walkthrough-next-link")),
                ("previous-line", msg!("walkthrough-previous-link")),
                ("whole", msg!("walkthrough-whole-step")),
            ] {
                let button = escaped(language, &button);
                put!(self.words, "\n<button type=\"button\" data-action=\"{action}\">{button}</button>");
            }
            self.words += r#"</div><ol class="lines" tabindex="0">"#;
            for Line { depth, text } in lines {
                put!(self.words, r#"<li class="d{}">{}</li>"#, depth.min(&DEEPEST), Escaped(text));
            }
            self.words += "</ol>";
        }
    }

    pub(super) fn write(&self, is_secret: bool, count: usize, language: &Language, out: &mut String) {
        let Self { title, board, words, legend, .. } = self;
        let class = self.step.as_ref().map_or("note", Summary::class);
        put!(out, r#"<section class="slide {class}{}""#, if is_secret { " secret" } else { "" });
        self.lead.iter().for_each(|lead| put!(out, r#" data-lead="{}""#, escaped(language, lead)));
        self.step.iter().for_each(|step| put!(out, r#" data-step="{}""#, step.number));
        for &Summary { number, .. } in self.step.iter().filter(|_| count > 1) {
            put!(out, r#" data-place="{}""#, escaped(language, &msg!("walkthrough-place", number, count)));
        }
        put!(out, r#"><figure>{board}</figure><div class="words"><h2>"#);
        self.step.iter().for_each(|step| put!(out, r#"<span class="number">{}.</span> "#, step.number));
        put!(out, "{}", Escaped(title));
        if let Some(step) = self.step.as_ref().filter(|step| step.technique != Technique::Guess) {
            let cost = escaped(language, &msg!("walkthrough-cost", cost = format!("{:.1}", step.cost)));
            put!(out, r#" <span class="cost">{cost}</span>"#);
        }
        put!(out, r#"</h2>{words}<ul class="legend" aria-hidden="true">{legend}</ul>"#);
        self.lesson.iter().for_each(|&technique| write_lesson(technique, language, out));
        out.push_str("</div></section>\n");
    }

    /// Its line in the list of steps.
    pub(super) fn write_entry(&self, index: usize, language: &Language, out: &mut String) {
        let (class, number, effect) = match &self.step {
            Some(step) => (step.class(), step.number.to_string(), escaped(language, &step.effect)),
            None => ("note", String::new(), String::new()),
        };
        put!(out, r#"<li><button type="button" class="{class}" data-go="{index}"><span>{number}</span> "#);
        put!(out, "<b>{}</b> <span>{}</span></button></li>", Escaped(&self.title), effect);
    }
}

fn write_lesson(technique: Technique, language: &Language, out: &mut String) {
    put!(
        out,
        r#"<details data-technique="{technique}"><summary>{}</summary>"#,
        escaped(language, &msg!("lesson-about"))
    );
    for (heading, part) in [(msg!("lesson-look-for"), "look-for"), (msg!("lesson-why"), "why")] {
        let text = language.attribute(&technique.message(), part);
        put!(out, "<p><b>{}</b> {}</p>", escaped(language, &heading), Escaped(&text));
    }
    out.push_str("</details>");
}
