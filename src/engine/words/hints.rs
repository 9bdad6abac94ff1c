//! The four stages of a hint and of each of its steps, each giving away a little more.

use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, DigitSet};
use super::engine::solver::Step;
use super::engine::techniques::chains::Chain;
use super::engine::techniques::clues::Narrowing;
use super::engine::techniques::exotic::Tridagon;
use super::engine::techniques::forcing::{Choice, Forcing};
use super::engine::techniques::layouts::LockedPlaces;
use super::engine::techniques::singles::{Kind, Single};
use super::engine::techniques::subsets::Subset;
use super::engine::techniques::templates::Template;
use super::engine::techniques::uniqueness::Deadly;
use super::engine::words::{self};
use crate::language::{Arg, Language, Message, msg};
use crate::model;
use crate::model::{Family, Highlight, Role, Story};

/// With more cells than this in a pattern, a player is better off marking the whole grid.
const FEW_CELLS: usize = 12;

/// A hint that has steps.
pub(crate) struct Teaser<'a> {
    pub steps: &'a [Step],
    /// Whether the player keeps few pencil marks or none, and so must be told which to write.
    pub few_marks: bool,
    pub language: &'a Language,
}

impl Teaser<'_> {
    /// The stages of the whole hint, and those of each step.
    pub fn levels(&self) -> ([String; 4], Vec<[String; 4]>) {
        let stories: Vec<_> = self.steps.iter().map(|step| words::tell(step, self.language)).collect();
        let each: Vec<_> = stories.iter().enumerate().map(|(index, story)| self.of_step(index, story)).collect();
        let [place, _, pattern, _] = each[0].clone();
        let end = self.is_cut().then(|| self.language.text(&msg!("hint-ask-again")));
        let answers: Vec<_> = each.iter().map(|levels| levels[3].as_str()).chain(end.as_deref()).collect();
        ([place, self.language.paragraph(self.obstacle(&stories[0])), pattern, answers.join("\n")], each)
    }

    fn is_cut(&self) -> bool {
        self.steps.last().is_some_and(|last| last.deduction.effect.placement().is_none())
    }

    /// What really stands between the player and the digit, which need not be the first step.
    fn obstacle(&self, first: &Story) -> Vec<Message> {
        let (technique, house, count) =
            (self.steps[0].deduction.technique, whereabouts(&first.highlight, &self.steps[0]), self.steps.len());
        let hardest = self.steps.iter().enumerate().rev().max_by_key(|(_, step)| step.deduction.technique);
        match hardest.map(|(index, step)| (index + 1, step.deduction.technique)) {
            _ if self.is_cut() => vec![msg!("hint-long", count), msg!("hint-look-first", technique, house)],
            _ if count == 1 => vec![msg!("hint-look-for", technique, house)],
            Some((number @ 2.., hardest)) => {
                vec![msg!("hint-obstacle", hardest, number, count), msg!("hint-look-first", technique, house)]
            }
            _ => vec![msg!("hint-look-for", technique, house), msg!("hint-digit-follows", count = count - 1)],
        }
    }

    fn of_step(&self, index: usize, story: &Story) -> [String; 4] {
        let (step, language) = (&self.steps[index], self.language);
        let (technique, house) = (step.deduction.technique, whereabouts(&story.highlight, step));
        let title = language.text(&msg!("hint-title", technique));
        let only_removes = step.deduction.effect.placement().is_none().then(|| msg!("hint-only-removes"));
        let advice = language.paragraph(marks_to_see(step, story).filter(|_| self.few_marks));
        [
            language.text(&msg!("look-at", houses = house)),
            language.paragraph([msg!("hint-look-for", technique, house)].into_iter().chain(only_removes)),
            language.join([title.as_str(), &self.clue(step, story), &advice]),
            language.join([title.as_str(), &story.text, &language.paragraph(self.marks_to_keep(index))]),
        ]
    }

    /// The pattern, without what follows from it.
    pub fn clue(&self, step: &Step, story: &Story) -> String {
        let pattern = &step.deduction.pattern;
        let question = if let Some(&Single { candidate, kind }) = pattern.as_() {
            match kind {
                Kind::FullHouse(house) => msg!("clue-full-house", house),
                Kind::Hidden(house) => msg!("clue-hidden-single", house, digit = candidate.digit),
                Kind::Naked => msg!("clue-naked-single", cell = candidate.cell),
            }
        } else if story.teaser > 0 && (step.deduction.effect.placement().is_none() || pattern.is::<Narrowing>()) {
            return self.language.join([&story.text[..story.teaser], &self.language.text(&msg!("clue-what-follows"))]);
        } else if let Some(tridagon) = pattern.as_::<Tridagon>() {
            let question = self.language.text(&msg!("clue-tridagon", digits = tridagon.digits));
            return self.language.join([&story.text[..story.teaser], &question]);
        } else if pattern.is::<Deadly>() {
            msg!("clue-grave")
        } else if let Some(chain) = pattern.as_::<Chain>() {
            let links = chain.links.len();
            let cells: CellSet = chain.links.iter().map(|link| link.from.cells | link.to.cells).collect();
            if chain.is_loop() { msg!("clue-loop", links, cells) } else { msg!("clue-chain", links, cells) }
        } else if let Some(forcing) = pattern.as_() {
            match trials(forcing) {
                Constraint::Cell(cell) => msg!("clue-try-cell", cell),
                Constraint::Digit(house, digit) => msg!("clue-try-places", digit, house),
            }
        } else if let Some(template) = pattern.as_::<Template>() {
            msg!("clue-template", digit = template.digit)
        } else {
            let framed = story.highlight.cells.iter().filter(|mark| mark.role == Role::Pattern);
            msg!("clue-fillings", cells = Arg::list(framed.map(|mark| mark.cell)))
        };
        self.language.text(&question)
    }

    /// What is left in the cells whose removals a later step rests on.
    pub fn marks_to_keep(&self, index: usize) -> Option<Message> {
        let (step, later) = self.steps[index..].split_first().filter(|_| self.few_marks)?;
        let needed: CandidateSet = later.iter().map(|step| step.rests_on(step.theorem().as_ref())).collect();
        let (cells, after) = ((step.deduction.effect.victims() & needed).cells(), step.outcome());
        let alike = |cell| cells.filter(|other| after.marks(other) == after.marks(cell));
        let firsts = cells.iter().filter(|&cell| alike(cell).first() == Some(cell));
        let marks = Arg::list(firsts.map(|cell| msg!("marks-in-cell", cell = alike(cell), digits = after.marks(cell))));
        (1..=FEW_CELLS).contains(&cells.len()).then(|| msg!("hint-write-down", marks))
    }
}

/// The pencil marks without which a pattern cannot be seen. Scanning finds singles, intersections and hidden sets.
fn marks_to_see(step: &Step, story: &Story) -> Option<Message> {
    let is_scanned = matches!(step.deduction.technique.family(), Family::Singles | Family::Intersections)
        || step.deduction.pattern.is::<LockedPlaces>()
        || step.deduction.technique.family() == Family::Clues && step.deduction.effect.placement().is_some()
        || step.deduction.pattern.as_::<Subset>().is_some_and(|set| set.hidden);
    let marks = story.highlight.candidates.iter().filter(|mark| !matches!(mark.role, Role::Removed | Role::Cleared));
    let pattern: CandidateSet = marks.map(|mark| Candidate::from(mark.candidate)).collect();
    (!is_scanned && !pattern.is_empty()).then(|| match pattern.digits().only() {
        Some(digit) => msg!("hint-mark-digit", digit),
        None if pattern.cells().len() <= FEW_CELLS => msg!("hint-mark-cells", cells = pattern.cells()),
        None => msg!("hint-mark-all"),
    })
}

fn whereabouts(highlight: &Highlight, step: &Step) -> model::House {
    highlight.whereabouts(step.position.rules().stated()).0
}

/// The set whose candidates a forcing chain tries, or one of which it tries.
fn trials(Forcing { argument, .. }: &Forcing) -> Constraint {
    if let Some(Choice::Rule(set)) = argument.over {
        set
    } else {
        Constraint::Cell(argument.cases[0].start.candidate.cell)
    }
}

/// What to draw beside a hint at a stage from 1 to 3.
pub(crate) fn teaser(step: &Step, stage: usize) -> Highlight {
    let whole = words::tell(step, Language::english()).highlight;
    if stage < 3 {
        let mut teaser = Highlight::default();
        teaser.mark_houses([whole.whereabouts(step.position.rules().stated())], Role::Base);
        return teaser;
    }
    let (mut teaser, position) = (whole, &step.position);
    let places = step.deduction.effect.placement().is_some();
    // The marks and arrows of these would point straight at the answer, so they get bare candidates.
    let pattern = &step.deduction.pattern;
    let bare = if pattern.is::<Single>() || places && pattern.is::<Narrowing>() {
        return Highlight { candidates: Vec::new(), ..teaser };
    } else if let Some(forcing) = pattern.as_() {
        trials(forcing).candidates(step.position.layout())
    } else if let Some(template) = pattern.as_::<Template>() {
        CandidateSet::of_digit(template.digit, CellSet::ALL)
    } else if let Some(tridagon) = pattern.as_::<Tridagon>() {
        CandidateSet::product(tridagon.cells(), DigitSet::ALL)
    } else if places && pattern.is::<Deadly>() {
        CandidateSet::ALL
    } else if places {
        let marked = teaser.candidates.iter().filter(|mark| mark.role != Role::Cleared);
        CandidateSet::product(marked.map(|mark| Cell::from(mark.candidate.cell)).collect(), DigitSet::ALL)
    } else {
        teaser.candidates.retain(|mark| mark.role != Role::Removed);
        return teaser;
    };
    teaser = Highlight::default();
    teaser.mark((bare & position.candidates()).iter(), Role::Pattern, None);
    teaser
}

/// The reason for a single, in a few words.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) fn brief(step: &Step) -> Option<Message> {
    let single = step.deduction.pattern.as_::<Single>()?;
    Some(match single.kind {
        Kind::FullHouse(house) => msg!("brief-full-house", house),
        Kind::Hidden(house) => msg!("brief-hidden-single", house),
        Kind::Naked => msg!("brief-naked-single"),
    })
}
