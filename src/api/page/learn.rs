//! The course: its contents, a lesson, a drill, and the verdict on an answer. Cells are counted from 0.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::api::request::RequestError;
use crate::engine::coach::drill::{self, Verdict};
use crate::engine::grid::{Candidate, Cell, Digit, Fact, Position, Puzzle, Rules};
use crate::engine::solver::Step;
use crate::engine::techniques::Stop;
use crate::engine::words;
use crate::engine::words::hints;
use crate::language::{Language, Message, msg};
use crate::model::{Technique, TechniqueSet, Tier};
use crate::show::html::{Slide, Walkthrough};
use crate::show::svg::Picture;
use crate::show::{Highlight, LessonRecord, Role, glossary, rules};

pub(super) const COMMANDS: &[&str] = &["course", "glossary", "lesson", "drill", "judge"];

/// How long the search for the learner's own instance may take.
const PATIENCE: Duration = Duration::from_secs(10);

/// A lesson or a drill. The same round and seed give the same drill, so nothing is kept between requests.
#[derive(Deserialize)]
struct Request {
    technique: Technique,
    #[serde(default)]
    round: u32,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    removed: Vec<Candidate>,
    #[serde(default)]
    placed: Vec<Candidate>,
}

pub(super) fn answer(
    command: &str,
    request: &str,
    language: &Language,
    stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<String, RequestError> {
    let asked = || stop(Some(PATIENCE));
    let (stop, read) =
        (Stop::new(&asked), || serde_json::from_str::<Request>(request).map_err(RequestError::unreadable));
    let record = match command {
        "course" => course(language),
        "glossary" => json!({ "terms": glossary::terms(language) }),
        "lesson" => lesson(read()?.technique, language, &stop)?,
        "drill" => question(&read()?.drill(&stop)?, language),
        _ => judge(&read()?, language, &stop)?,
    };
    Ok(record.to_string())
}

impl Request {
    fn drill(&self, stop: &Stop) -> Result<Step, RequestError> {
        let text = drill::banked(self.technique, self.round).unwrap_or_else(|| self.technique.lesson().example);
        let step = match position(text)? {
            classic if classic.rules().is_classic() => {
                drill::instance(self.technique, drill::disguised(&classic, self.seed), stop)
            }
            _ => drill::along_the_example(self.technique, self.round, stop),
        };
        let step = step.filter(|_| drill::is_drilled(self.technique));
        step.ok_or_else(|| RequestError::new(msg!("no-drill", technique = self.technique.id())))
    }
}

fn position(text: &str) -> Result<Position, RequestError> {
    Ok(text.parse::<Puzzle>()?.position())
}

fn course(language: &Language) -> Value {
    let classic = TechniqueSet::fitting(&Rules::CLASSIC);
    // The variants come last, in a chapter of their own.
    let chapter = |tier: Option<Tier>| {
        let taught = TechniqueSet::ALL
            .iter()
            .filter(|&id| drill::is_drilled(id) && Some(id.tier()).filter(|_| classic.contains(id)) == tier);
        let lessons: Vec<_> = taught.map(|id| json!({ "id": id, "name": language.text(&id.message()) })).collect();
        let heading = tier.map_or(msg!("course-variants"), |tier| msg!("course-chapter", tier = tier.id()));
        json!({ "name": language.text(&heading), "about": language.attribute(&heading, "about"), "lessons": lessons })
    };
    json!({ "chapters": Tier::ALL.map(Some).into_iter().chain([None]).map(chapter).collect::<Vec<_>>() })
}

fn lesson(technique: Technique, language: &Language, stop: &Stop) -> Result<Value, RequestError> {
    let lesson = LessonRecord::new(technique, language);
    let example = position(lesson.example)?;
    let step = drill::instance(technique, example.clone(), stop);
    Ok(json!({
        "lesson": lesson,
        "about": language.paragraph(rules::as_drawn(example.rules().description())),
        "board": picture(&Picture::new(&example, &Highlight::default()).with_all_marks(), language),
        "walkthrough": step.map(|step| walkthrough(&step, language)),
    }))
}

fn question(step: &Step, language: &Language) -> Value {
    let (position, technique) = (&step.position, step.deduction.technique);
    let (places, has_marks) = (step.deduction.effect.placement().is_some(), !technique.is_single());
    let board = |highlight: &Highlight| {
        let bare = Picture::new(position, highlight);
        picture(&if has_marks { bare.with_all_marks() } else { bare }, language)
    };
    let (levels, _) = hints::Teaser { steps: std::slice::from_ref(step), few_marks: false, language }.levels();
    let hint = |level: usize| json!({ "text": levels[level - 1], "board": board(&hints::teaser(step, level)) });
    let cell = |cell: Cell| {
        let candidates: Vec<_> = position.marks(cell).iter().filter(|_| has_marks).collect();
        json!({ "name": cell, "digit": position.grid().get(cell), "candidates": candidates })
    };
    let task = if places { msg!("drill-place", technique) } else { msg!("drill-remove", technique) };
    json!({
        "task": language.text(&task),
        "about": language.paragraph(rules::as_drawn(position.rules().description())),
        "frame": Picture::new(position, &Highlight::default()).frame(),
        "places": places,
        "has_marks": has_marks,
        "cells": Cell::ALL.map(cell).to_vec(),
        "board": board(&Highlight::default()),
        "hints": [hint(1), hint(3)],
        "walkthrough": walkthrough(step, language),
    })
}

fn judge(request: &Request, language: &Language, stop: &Stop) -> Result<Value, RequestError> {
    let (drill, technique) = (request.drill(stop)?, request.technique);
    let (placed, removed) = (request.placed.iter().copied(), request.removed.iter().copied());
    let marks: Vec<_> = placed.map(Fact::on).chain(removed.map(Fact::off)).collect();
    let miss =
        |mark: Fact, why: Message| json!({ "verdict": "miss", "text": language.text(&why), "mark": mark.candidate });
    Ok(match drill::judge(&drill, &marks, stop).ok_or_else(|| RequestError::new(msg!("nothing-marked")))? {
        Verdict::Right(step) => json!({ "verdict": "right", "walkthrough": walkthrough(&step, language) }),
        Verdict::Unplaced => {
            json!({ "verdict": "incomplete", "text": language.text(&msg!("drill-also-places")) })
        }
        Verdict::Incomplete(count) => {
            json!({ "verdict": "incomplete", "text": language.text(&msg!("drill-incomplete", count)) })
        }
        Verdict::Untrue(mark) => miss(mark, why_untrue(&drill, mark, language)),
        Verdict::Unproved(fact, Some(other)) => miss(fact, msg!("drill-other-technique", fact, technique, other)),
        Verdict::Unproved(fact, None) => miss(fact, msg!("drill-unproved", fact, technique)),
    })
}

fn why_untrue(drill: &Step, mark: Fact, language: &Language) -> Message {
    let (candidate @ Candidate { cell, digit }, technique) = (mark.candidate, drill.deduction.technique);
    let holder = |digit: Digit| {
        cell.peers(drill.position.layout()).iter().find(|&peer| drill.position.grid().get(peer) == Some(digit))
    };
    let pattern = words::tell(drill, language).highlight.candidates;
    let is_in_pattern = pattern.iter().any(|part| part.candidate == candidate && part.role == Role::Pattern);
    match (mark.on, holder(digit)) {
        (true, Some(peer)) => msg!("drill-clash", cell, digit, peer),
        (true, None) => msg!("drill-wrong-digit", cell, digit, technique),
        (false, _) if is_in_pattern => msg!("drill-part-of-pattern", cell, digit),
        (false, _) => msg!("drill-true-digit", cell, digit),
    }
}

fn picture(picture: &Picture, language: &Language) -> String {
    picture.board(&language.text(&msg!("grid-label")))
}

fn walkthrough(step: &Step, language: &Language) -> String {
    Walkthrough::open(msg!("title-answer"), Slide::of_steps([step], language)).fragment(language)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::CandidateSet;
    use crate::engine::solver::{Engine, Pipeline};

    fn ask(command: &str, request: &Value) -> Value {
        serde_json::from_str(&answer(command, &request.to_string(), Language::english(), |_| false).unwrap()).unwrap()
    }

    fn drill(technique: Technique, round: u32) -> Step {
        Request { technique, round, seed: round, removed: vec![], placed: vec![] }.drill(&Stop::new(&|| false)).unwrap()
    }

    fn verdict(technique: Technique, round: u32, effect: impl Iterator<Item = Fact> + Clone) -> Value {
        let marked = |on| effect.clone().filter(|fact| fact.on == on).map(|fact| fact.candidate).collect::<Vec<_>>();
        let (placed, removed) = (marked(true), marked(false));
        ask(
            "judge",
            &json!({ "technique": technique, "round": round, "seed": round, "placed": placed, "removed": removed }),
        )
    }

    #[test]
    fn in_every_banked_drill_the_technique_is_the_next_step() {
        let stop = Stop::new(&|| false);
        let engine = Engine::new(Pipeline::Default, TechniqueSet::ALL, true, &stop);
        let mut wrong = Vec::new();
        for &technique in Technique::ALL.iter().filter(|&&technique| drill::is_drilled(technique)) {
            assert_eq!(drill(technique, 0).deduction.technique, technique);
            for round in 0..drill::bank(technique).count() as u32 {
                let next = engine.next(&drill(technique, round).position).unwrap().technique;
                wrong.extend((next != technique).then_some((technique, round, next)));
            }
        }
        assert_eq!(wrong, []);
    }

    #[test]
    fn every_lesson_but_the_guess_has_its_step() {
        for &technique in Technique::ALL {
            let walkthrough = &ask("lesson", &json!({ "technique": technique }))["walkthrough"];
            assert_eq!(walkthrough.is_null(), technique == Technique::Guess, "{technique}");
        }
    }

    #[test]
    fn every_instance_counts() {
        let (stop, mut others) = (Stop::new(&|| false), 0);
        for technique in [Technique::HiddenSingle, Technique::Pointing, Technique::Skyscraper, Technique::XyChain] {
            let drill = drill(technique, 0);
            let engine = Engine::new(Pipeline::Default, TechniqueSet::ALL.filter(|id| id == technique), true, &stop);
            for instance in engine.all(&drill.position) {
                let facts: Vec<_> = instance.effect.facts().collect();
                assert_eq!(verdict(technique, 0, facts.into_iter())["verdict"], "right");
                others += usize::from(instance.effect != drill.deduction.effect);
            }
        }
        assert!(others > 3);
    }

    #[test]
    fn no_other_mark_counts() {
        let (technique, drill) = (Technique::XWing, drill(Technique::XWing, 0));
        let stop = Stop::new(&|| false);
        let engine = Engine::new(Pipeline::Default, TechniqueSet::ALL.filter(|id| id == technique), true, &stop);
        let victims: CandidateSet = engine.all(&drill.position).iter().map(|step| step.effect.victims()).collect();
        for candidate in (drill.position.candidates() - victims).iter() {
            let reply = verdict(technique, 0, [Fact::off(candidate)].into_iter());
            assert_eq!(reply["verdict"], "miss");
            assert!(reply["text"].as_str().unwrap().contains(candidate.cell.name()));
        }
    }
}
