//! One board with its words.

use crate::render::markup::{Escaped, put};
use crate::render::svg::Picture;
use crate::render::words::{self, MOST_LINES};
use crate::render::{Line, phrases};
use crate::solver::Step;
use crate::techniques::Technique;

/// Lines deeper than this are indented no further.
const DEEPEST: usize = 6;

const FOLLOW: &str = r#"<div class="follow" role="group" aria-label="Link by link">
<button type="button" data-action="next-line">Next link</button>
<button type="button" data-action="previous-line">Previous link</button>
<button type="button" data-action="whole">Whole step</button></div>"#;

pub(crate) struct Slide {
    title: String,
    /// Markup.
    board: String,
    words: String,
    legend: String,
    lesson: Option<Technique>,
    /// What the button that leads here says.
    lead: Option<&'static str>,
    pub(super) step: Option<Summary>,
}

/// What the list and the chart say of a step.
pub(super) struct Summary {
    pub number: usize,
    pub technique: Technique,
    pub cost: f64,
    effect: String,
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
    pub fn new(title: &str, picture: &Picture, text: &str) -> Self {
        let mut legend = String::new();
        for key in picture.legend() {
            put!(legend, r#"<li><svg class="board" viewBox="-14 -14 28 28">{}</svg>{}</li>"#, key.swatch, key.meaning);
        }
        let words = text.lines().map(|line| format!("<p>{}</p>", Escaped(line))).collect();
        let board = picture.board(&format!("The grid. {title}."));
        Self { title: title.to_owned(), board, words, legend, lesson: None, lead: None, step: None }
    }

    /// A slide for each step, numbered from 1.
    pub fn of_steps(steps: &[Step]) -> impl Iterator<Item = Self> {
        steps.iter().zip(1..).map(|(step, number)| {
            let (story, technique) = (words::tell(step), step.deduction.technique);
            // A short argument's text is just its lines.
            let text = if (1..=MOST_LINES).contains(&story.lines.len()) { "" } else { &story.text };
            let mut slide = Self::new(technique.name(), &Picture::new(&step.position, &story.highlight), text);
            slide.argue(&story.lines);
            story.notation.iter().for_each(|chain| put!(slide.words, "<code>{}</code>", Escaped(chain)));
            let (cost, effect) = (step.deduction.cost.points(), phrases::effect(&step.deduction.effect));
            // A solution has dozens of singles, so only its first step repeats their lesson.
            let lesson = (number == 1 || !technique.is_single()).then_some(technique);
            Self { step: Some(Summary { number, technique, cost, effect }), lesson, ..slide }
        })
    }

    /// Offers the lesson on a technique.
    pub fn teaching(self, technique: Technique) -> Self {
        Self { lesson: Some(technique), ..self }
    }

    pub fn led_by(self, button: &'static str) -> Self {
        Self { lead: Some(button), ..self }
    }

    pub(super) fn followed_by(self, markup: &str) -> Self {
        Self { words: self.words + markup, ..self }
    }

    fn argue(&mut self, lines: &[Line]) {
        if !lines.is_empty() {
            put!(self.words, r#"{FOLLOW}<ol class="lines">"#);
            for Line { depth, text } in lines {
                put!(self.words, r#"<li class="d{}">{}</li>"#, depth.min(&DEEPEST), Escaped(text));
            }
            self.words += "</ol>";
        }
    }

    pub(super) fn write(&self, is_secret: bool, out: &mut String) {
        let Self { title, board, words, legend, .. } = self;
        let class = self.step.as_ref().map_or("note", Summary::class);
        put!(out, r#"<section class="slide {class}{}""#, if is_secret { " secret" } else { "" });
        self.lead.iter().for_each(|lead| put!(out, r#" data-lead="{lead}""#));
        self.step.iter().for_each(|step| put!(out, r#" data-step="{}""#, step.number));
        put!(out, r#"><figure>{board}</figure><div class="words"><h2>"#);
        self.step.iter().for_each(|step| put!(out, r#"<span class="number">{}.</span> "#, step.number));
        put!(out, "{}", Escaped(title));
        if let Some(step) = self.step.as_ref().filter(|step| step.technique != Technique::Guess) {
            put!(out, r#" <span class="cost">cost {:.1}</span>"#, step.cost);
        }
        put!(out, r#"</h2>{words}<ul class="legend" aria-hidden="true">{legend}</ul>"#);
        self.lesson.iter().for_each(|&technique| write_lesson(technique, out));
        out.push_str("</div></section>\n");
    }

    /// Its line in the list of steps.
    pub(super) fn write_entry(&self, index: usize, out: &mut String) {
        let (class, number, effect) = match &self.step {
            Some(step) => (step.class(), step.number.to_string(), step.effect.as_str()),
            None => ("note", String::new(), ""),
        };
        put!(out, r#"<li><button type="button" class="{class}" data-go="{index}"><span>{number}</span> "#);
        put!(out, "<b>{}</b> <span>{}</span></button></li>", Escaped(&self.title), Escaped(effect));
    }
}

fn write_lesson(technique: Technique, out: &mut String) {
    let lesson = technique.lesson();
    if !lesson.look_for.is_empty() {
        put!(out, "<details><summary>About this technique</summary>");
        put!(out, "<p><b>Look for</b> {}</p>", Escaped(lesson.look_for));
        put!(out, "<p><b>Why it works.</b> {}</p></details>", Escaped(lesson.why));
    }
}
