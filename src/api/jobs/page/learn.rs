//! The course: its contents, a lesson, a drill, and the verdict on an answer. Cells are counted from 0.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::PageJob;
use crate::api::request::{RequestError, Stop};
use crate::engines::{self, DrillVerdict};
use crate::language::{Language, Message, msg};
use crate::model::{
    Candidate, Cell, Digit, Fact, Highlight, Puzzle, Role, Rules, Step, Style, Technique, TechniqueSet, Tier,
};
use crate::show::html::{Slide, Walkthrough};
use crate::show::svg::{Frame, Picture};
use crate::show::{LessonRecord, rules};

/// How long the search for the learner's own instance may take.
const PATIENCE: Duration = Duration::from_secs(10);

/// The contents.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Course {}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Contents {
    chapters: Vec<Chapter>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Chapter {
    name: String,
    about: String,
    lessons: Vec<Listed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Listed {
    id: Technique,
    name: String,
}

impl PageJob for Course {
    type Answer = Contents;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        let classic = engines::fitting(&Rules::CLASSIC);
        // The variants come last, in a chapter of their own.
        let chapter = |tier: Option<Tier>| {
            let taught = TechniqueSet::ALL
                .filter(|id| id.is_drilled() && Some(id.tier()).filter(|_| classic.contains(id)) == tier);
            let lessons = taught.iter().map(|id| Listed { id, name: language.text(&id.message()) }).collect();
            let heading = tier.map_or(msg!("course-variants"), |tier| msg!("course-chapter", tier = tier.id()));
            Chapter { name: language.text(&heading), about: language.attribute(&heading, "about"), lessons }
        };
        Ok(Contents { chapters: Tier::ALL.map(Some).into_iter().chain([None]).map(chapter).collect() })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LessonWanted"))]
pub(crate) struct Lesson {
    technique: Technique,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Taught {
    lesson: LessonRecord,
    /// The example's rules in words.
    about: String,
    board: String,
    walkthrough: Option<String>,
}

impl PageJob for Lesson {
    type Answer = Taught;
    const PATIENCE: Option<Duration> = Some(PATIENCE);

    fn answer(self, language: &Language, stop: Stop) -> Result<Self::Answer, RequestError> {
        // A build without large boards cannot read every example, and says so.
        self.technique.example().parse::<crate::model::Puzzle>()?;
        let example = self.technique.example().parse::<Puzzle>()?.position();
        Ok(Taught {
            lesson: LessonRecord::new(self.technique, language),
            about: language.paragraph(rules::as_drawn(example.rules.description())),
            board: picture(&Picture::new(&example, &Highlight::default()).with_all_marks(), language),
            walkthrough: engines::lesson(self.technique, &style(language), &*stop).as_ref().map(walkthrough),
        })
    }
}

/// The same round and seed give the same drill, so nothing is kept between requests.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Drill {
    technique: Technique,
    #[serde(default)]
    round: u32,
    #[serde(default)]
    seed: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Question {
    task: String,
    about: String,
    frame: Frame,
    /// Whether a digit is to be placed, and not candidates to be removed.
    places: bool,
    has_marks: bool,
    cells: Vec<Square>,
    board: String,
    hints: [Nudge; 2],
    walkthrough: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Square {
    name: Cell,
    digit: Option<Digit>,
    candidates: Vec<Digit>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Nudge {
    text: String,
    board: String,
}

impl Drill {
    fn find(&self, language: &Language, stop: &Stop) -> Result<engines::Drill, RequestError> {
        let drill = engines::Drill::new(self.technique, self.round, self.seed, &style(language), &**stop);
        drill.ok_or_else(|| RequestError::new(msg!("no-drill", technique = self.technique.id())))
    }
}

impl PageJob for Drill {
    type Answer = Question;
    const PATIENCE: Option<Duration> = Some(PATIENCE);

    fn answer(self, language: &Language, stop: Stop) -> Result<Self::Answer, RequestError> {
        let drill = self.find(language, &stop)?;
        let (step, levels, technique) = (&drill.step, drill.levels(), self.technique);
        let (position, places, has_marks) = (&step.position(), step.placement().is_some(), !technique.is_single());
        let board = |highlight: &Highlight| {
            let bare = Picture::new(position, highlight);
            picture(&if has_marks { bare.with_all_marks() } else { bare }, language)
        };
        let hint = |stage: usize| Nudge { text: levels[stage - 1].clone(), board: board(&step.deduced.teaser(stage)) };
        let square = |name: Cell| Square {
            name,
            digit: position.grid.get(name),
            candidates: position.candidates[name].iter().filter(|_| has_marks).collect(),
        };
        Ok(Question {
            task: language.text(&if places { msg!("drill-place", technique) } else { msg!("drill-remove", technique) }),
            about: language.paragraph(rules::as_drawn(position.rules.description())),
            frame: Picture::new(position, &Highlight::default()).frame(),
            places,
            has_marks,
            cells: position.grid.cells().map(square).collect(),
            board: board(&Highlight::default()),
            hints: [hint(1), hint(3)],
            walkthrough: walkthrough(step),
        })
    }
}

/// The learner's answer to a drill.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Judge {
    #[serde(flatten)]
    drill: Drill,
    #[serde(default)]
    removed: Vec<Candidate>,
    #[serde(default)]
    placed: Vec<Candidate>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub(crate) enum Judgement {
    Right { walkthrough: String },
    Incomplete { text: String },
    Miss { text: String, mark: Candidate },
}

impl PageJob for Judge {
    type Answer = Judgement;
    const PATIENCE: Option<Duration> = Some(PATIENCE);

    fn answer(self, language: &Language, stop: Stop) -> Result<Self::Answer, RequestError> {
        let (drill, technique) = (self.drill.find(language, &stop)?, self.drill.technique);
        let facts = |marked: Vec<_>, on| marked.into_iter().map(move |candidate| Fact { candidate, on });
        let (marks, rules): (Vec<_>, _) =
            (facts(self.placed, true).chain(facts(self.removed, false)).collect(), drill.step.position().rules);
        if let Some(lacking) =
            marks.iter().find_map(|mark| rules.lacking(Some(mark.candidate.cell), Some(mark.candidate.digit)))
        {
            return Err(RequestError::new(lacking));
        }
        let miss = |mark: Fact, why: Message| Judgement::Miss { text: language.text(&why), mark: mark.candidate };
        let incomplete = |why: Message| Judgement::Incomplete { text: language.text(&why) };
        Ok(match drill.judge(&marks, &*stop).ok_or_else(|| RequestError::new(msg!("nothing-marked")))? {
            DrillVerdict::Right(step) => Judgement::Right { walkthrough: walkthrough(&step) },
            DrillVerdict::Unplaced => incomplete(msg!("drill-also-places")),
            DrillVerdict::Incomplete(count) => incomplete(msg!("drill-incomplete", count)),
            DrillVerdict::Untrue(mark) => miss(mark, why_untrue(&drill.step, mark)),
            DrillVerdict::Unproved(fact, Some(other)) => {
                miss(fact, msg!("drill-other-technique", fact, technique, other))
            }
            DrillVerdict::Unproved(fact, None) => miss(fact, msg!("drill-unproved", fact, technique)),
        })
    }
}

fn why_untrue(drill: &Step, mark: Fact) -> Message {
    let (candidate @ Candidate { cell, digit }, technique, position) =
        (mark.candidate, drill.technique(), drill.position());
    let holder = position.rules.peers(cell).iter().find(|&peer| position.grid.get(peer) == Some(digit));
    let is_in_pattern =
        drill.highlight().candidates.iter().any(|part| part.candidate == candidate && part.role == Role::Pattern);
    match (mark.on, holder) {
        (true, Some(peer)) => msg!("drill-clash", cell, digit, peer),
        (true, None) => msg!("drill-wrong-digit", cell, digit, technique),
        (false, _) if is_in_pattern => msg!("drill-part-of-pattern", cell, digit),
        (false, _) => msg!("drill-true-digit", cell, digit),
    }
}

fn picture(picture: &Picture, language: &Language) -> String {
    picture.board(&language.text(&msg!("grid-label")))
}

fn walkthrough(step: &Step) -> String {
    let language = &step.style.language;
    Walkthrough::open(msg!("title-answer"), Slide::of_steps([step], language)).fragment(language)
}

fn style(language: &Language) -> Style {
    Style { language: language.clone(), ..Style::default() }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::Solver;
    use crate::model::Marks;

    fn ask(command: &str, request: &Value) -> Value {
        crate::answer_json(command, &request.to_string(), |_| false).unwrap().parse().unwrap()
    }

    fn drill(technique: Technique, round: u32) -> Step {
        engines::Drill::new(technique, round, round, &Style::default(), &|| false).unwrap().step
    }

    fn instances(drill: &Step) -> Vec<Step> {
        Solver::new().techniques(drill.technique().into()).steps(&drill.before()).unwrap()
    }

    fn verdict(technique: Technique, placed: &[Candidate], removed: &[Candidate]) -> Value {
        ask("judge", &json!({ "technique": technique, "placed": placed, "removed": removed }))
    }

    #[test]
    fn in_every_banked_drill_the_technique_is_the_next_step() {
        let mut wrong = Vec::new();
        for &technique in Technique::ALL.iter().filter(|technique| technique.is_drilled()) {
            assert_eq!(drill(technique, 0).technique(), technique);
            for round in 0..technique.bank().count() as u32 {
                let next = Solver::new().next_step(&drill(technique, round).before()).unwrap().unwrap().technique();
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
        let mut others = 0;
        for technique in [Technique::HiddenSingle, Technique::Pointing, Technique::Skyscraper, Technique::XyChain] {
            let instances = instances(&drill(technique, 0));
            for instance in &instances {
                assert_eq!(
                    verdict(technique, instance.placement().as_slice(), &instance.eliminations())["verdict"],
                    "right"
                );
            }
            others += instances.len() - 1;
        }
        assert!(others > 3);
    }

    #[test]
    fn no_other_mark_counts() {
        let drill = drill(Technique::XWing, 0);
        let victims: Marks = instances(&drill).iter().flat_map(Step::eliminations).collect();
        for candidate in (drill.position().candidates - victims).iter() {
            let reply = verdict(Technique::XWing, &[], &[candidate]);
            assert_eq!(reply["verdict"], "miss");
            assert!(reply["text"].as_str().unwrap().contains(candidate.cell.name()));
        }
    }
}
