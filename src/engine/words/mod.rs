//! A step's words and its highlight, made together so that they cannot disagree.
//!
//! The words say what to see, then why it matters, then what follows.

mod balances;
mod chains;
mod clues;
mod coloring;
mod conflicts;
mod counting;
mod equals;
mod exocets;
mod exotic;
mod findings;
mod forcing;
pub(crate) mod hints;
mod layouts;
mod locks;
mod notation;
mod opening;
pub(crate) mod phrases;
mod reasons;
mod sandwiches;
mod sets;
mod singles;
mod sums;
mod uniqueness;
pub(crate) mod why;

use super::engine;
use engine::WIDE;
use notation::{patterns, terms};

use crate::language::{Arg, Language, Message, msg};
use crate::model::{Family, Highlight, Line, MOST_LINES, Role, Span, Story};
use engine::grid::{CandidateSet, CellSet, DigitSet, House, Position};
use engine::solver::Step;
use engine::techniques::{self, Effect, Pattern};

struct Teller<'a> {
    position: &'a Position,
    effect: &'a Effect,
    language: &'a Language,
    /// Whether it may say what is left, where that is shorter than what goes.
    is_of_clues: bool,
    story: Story,
}

/// Adds a sentence to the text, as [`msg!`] makes it.
macro_rules! say {
    ($teller:expr, $($sentence:tt)*) => {{
        let sentence = $crate::language::msg!($($sentence)*);
        $teller.say(&sentence)
    }};
}
use say;

pub(crate) fn tell(step: &Step, language: &Language) -> Story {
    let (position, effect) = (&step.position, &step.deduction.effect);
    let story = Story {
        text: String::with_capacity(192),
        teaser: 0,
        lines: Vec::new(),
        notation: notation(step),
        highlight: Highlight::default(),
    };
    let is_of_clues = step.deduction.technique.family() == Family::Clues;
    let mut teller = Teller { position, effect, language, is_of_clues, story };
    for sum in step.deduction.pattern.logic().conditions().into_iter().filter(|sum| sum.clue().is_none()) {
        teller.hidden_cage(sum, step.recalled.iter().any(|known| std::sync::Arc::ptr_eq(known, sum)));
    }
    word(&step.deduction.pattern, &mut teller);
    teller.mark_effect();
    teller.story
}

/// As forums write it. Singles and guesses have none.
pub(crate) fn notation(Step { position, deduction, .. }: &Step) -> Option<String> {
    // It writes `r4c12` for two cells.
    if WIDE {
        return None;
    }
    Some(terms::implies(&reason(&deduction.pattern, position)?, &deduction.effect, position.layout()))
}

const fn is_in_use(family: &str) -> bool {
    !WIDE || !matches!(family.as_bytes(), b"clues" | b"direct" | b"exotic" | b"uniqueness")
}

/// Each row has a type of pattern, the teller's method for it, and its notation in a position, if it has one.
macro_rules! tellings {
    ($($family:ident::$kind:ident: $tell:ident $(, $write:expr)?;)*) => {
        fn word(pattern: &Pattern, teller: &mut Teller) {
            $(if const { is_in_use(stringify!($family)) } && let Some(found) = pattern.as_::<techniques::$family::$kind>() {
                return teller.$tell(found);
            })*
            unreachable!("{pattern:?} has no words");
        }

        fn reason(pattern: &Pattern, position: &Position) -> Option<String> {
            $($(if let Some(found) = pattern.as_() {
                let write: fn(&techniques::$family::$kind, &Position) -> String = $write;
                return Some(write(found, position));
            })?)*
            None
        }
    };
}

tellings! {
    singles::Single: single;
    singles::Guess: guess;
    intersections::Intersection: intersection, |found, at| terms::lock(&found.lock(), at.layout());
    subsets::Subset: subset, |set, at| patterns::subset(set, at.layout());
    direct::Direct: direct, |direct, at| patterns::direct(direct, at.layout());
    layouts::LockedPlaces: locked_places, |found, at| terms::node(DigitSet::of(found.digit), found.places, at.layout());
    layouts::Leftovers: leftovers, |found, at| patterns::leftovers(found, at.layout());
    clues::Narrowing: narrowing, |found, at| terms::condition(&found.condition, at.rules());
    clues::Pointer: pointer, |found, at| terms::condition(&found.condition, at.rules());
    clues::Partners: clue_pair, patterns::partners;
    clues::Line: line_of_pairs;
    clues::Opening: opening;
    clues::Count: count, patterns::count;
    clues::DigitMap: digit_map;
    clues::Polarity: polarity;
    clues::Bounds: joint_bounds;
    clues::Equals: equals, |found, _| patterns::equals(found);
    clues::Shape: shape, patterns::shape;
    clues::Conflict: conflict, patterns::conflict;
    fish::Fish: fish, patterns::fish;
    coloring::Coloring: coloring, |coloring, at| patterns::coloring(coloring, at.layout());
    medusa::Medusa: medusa, |medusa, at| patterns::medusa(medusa, at.layout());
    uniqueness::Deadly: deadly, patterns::deadly;
    uniqueness::Extended: extended_rectangle, patterns::extended;
    chains::Chain: chain, |chain, at| notation::chains::chain(chain, at.layout());
    als::Blossom: blossom, |blossom, at| notation::chains::blossom(blossom, at.layout());
    als::SueDeCoq: sue_de_coq, |pattern, at| patterns::sue_de_coq(pattern, at.layout());
    als::Exclusion: exclusion, |exclusion, _| patterns::exclusion(exclusion);
    templates::Template: template, notation::forcing::template;
    forcing::Forcing: forcing, |found, at| notation::forcing::forcing(&found.argument, at);
    exotic::Firework: firework, |firework, _| patterns::firework(firework);
    exotic::LockedSet: multi_sector, patterns::locked_set;
    exotic::Tridagon: tridagon, patterns::tridagon;
    exotic::Exocet: exocet, |exocet, at| patterns::exocet(exocet, at.layout());
    exotic::DoubleExocet: double_exocet, |double, at| patterns::double_exocet(double, at.layout());
}

impl Teller<'_> {
    fn say(&mut self, sentence: &Message) {
        self.language.say(sentence, &mut self.story.text);
    }

    /// All that has been said so far may be shown as a hint.
    fn end_teaser(&mut self) {
        self.story.teaser = self.story.text.len();
    }

    fn result(&self) -> Arg {
        match *self.effect {
            Effect::Remove(victims) if self.is_of_clues => phrases::outcome(victims, self.position).into(),
            _ => phrases::effect(self.effect),
        }
    }

    fn conclusion(&self) -> Message {
        msg!("so", result = self.result())
    }

    fn victims(&self) -> CellSet {
        self.effect.victims().cells()
    }

    /// The victims see all of these cells, and so the effect follows.
    fn conclude_from(&mut self, seen: CellSet) {
        say!(self, "victims-see", victims = self.victims(), seen, result = self.result());
    }

    fn conclude(&mut self) {
        self.say(&self.conclusion());
    }

    /// Adds a line to the argument, and gives the span of what it brings in.
    fn line(&mut self, depth: usize, sentences: impl IntoIterator<Item = Message>) -> Option<Span> {
        self.story.lines.push(Line { depth, text: self.language.paragraph(sentences) });
        Some(Span { line: self.story.lines.len() - 1, until: usize::MAX, inner: false })
    }

    /// Ends, at the latest line, the spans that began at this line or after it.
    fn end_scope(&mut self, first: usize, inner: bool) {
        let (last, Highlight { candidates, links, .. }) = (self.story.lines.len() - 1, &mut self.story.highlight);
        let in_scope = |span: &&mut Option<Span>| span.is_some_and(|span| span.line >= first);
        let marks = candidates.iter_mut().rev().map(|mark| &mut mark.span).take_while(in_scope);
        for span in marks.chain(links.iter_mut().rev().map(|link| &mut link.span).take_while(in_scope)).flatten() {
            (span.until, span.inner) = (span.until.min(last), span.inner || inner);
        }
    }

    /// Makes the text from the lines, unless they are too many.
    fn text_from_lines(&mut self, summary: impl FnOnce(&Self) -> Vec<Message>) {
        let sentences = self.story.lines.iter().map(|line| line.text.as_str());
        self.story.text = if sentences.len() <= MOST_LINES {
            self.language.join(sentences)
        } else {
            self.language.paragraph(summary(self))
        };
    }

    fn picture(&mut self) -> &mut Highlight {
        &mut self.story.highlight
    }

    fn mark_houses(&mut self, houses: impl IntoIterator<Item = House>, role: Role) {
        let with_cells = |house: House| (house.into(), house.cells(self.position.layout()).into());
        self.story.highlight.mark_houses(houses.into_iter().map(with_cells), role);
    }

    fn mark_all(&mut self, candidates: CandidateSet, role: Role, span: Option<Span>) {
        self.story.highlight.mark(candidates.iter(), role, span);
    }

    fn link(&mut self, from: CandidateSet, to: CandidateSet, strong: bool, span: Option<Span>) {
        self.story.highlight.link(from.iter(), to.iter(), strong, span);
    }

    /// Marks those of the candidates that are live.
    fn mark(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        self.mark_all(CandidateSet::product(cells, digits) & self.position.candidates(), role, None);
    }

    fn mark_effect(&mut self) {
        let last = self.story.lines.len().checked_sub(1);
        let span = last.map(|line| Span { line, until: line, inner: false });
        match *self.effect {
            Effect::Remove(victims) => self.mark_all(victims, Role::Removed, span),
            Effect::Place(placed) => {
                let peers = CandidateSet::of_digit(
                    placed.digit,
                    placed.cell.peers(self.position.layout()) & self.position.places(placed.digit),
                );
                if span.is_none() {
                    self.mark_all(peers, Role::Cleared, None);
                }
                self.mark_all(CandidateSet::of(placed), Role::Placed, span);
            }
        }
    }
}
