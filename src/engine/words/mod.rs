//! A step's words and its highlight, made together so that they cannot disagree.
//!
//! The words say what to see, then why it matters, then what follows.

mod chains;
mod clues;
mod coloring;
mod exocets;
mod exotic;
mod findings;
mod forcing;
pub(crate) mod hints;
mod layouts;
mod locks;
mod notation;
pub(crate) mod phrases;
mod sets;
mod singles;
mod sums;
mod uniqueness;
pub(crate) mod why;

pub(crate) use notation::notation;
use serde::Serialize;

use crate::engine::grid::{CandidateSet, CellSet, DigitSet, House, Position};
use crate::engine::solver::Step;
use crate::engine::techniques::{Effect, Pattern};
use crate::language::{Arg, Language, Message, msg};

struct Teller<'a> {
    position: &'a Position,
    effect: &'a Effect,
    language: &'a Language,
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
use crate::model::Highlight;
use crate::model::Line;
use crate::model::MOST_LINES;
use crate::model::Role;
use crate::model::Span;
use crate::model::Story;

pub(crate) fn tell(step: &Step, language: &Language) -> Story {
    let (position, effect) = (&step.position, &step.deduction.effect);
    let story = Story {
        text: String::with_capacity(192),
        clue: 0,
        lines: Vec::new(),
        notation: notation(step),
        highlight: Highlight::default(),
    };
    let mut teller = Teller { position, effect, language, story };
    match &step.deduction.pattern {
        Pattern::Single(single) => teller.single(single),
        Pattern::Guess(guess) => teller.guess(guess),
        Pattern::Intersection(found) => teller.intersection(found),
        Pattern::LockedPlaces(found) => teller.locked_places(found),
        Pattern::Leftovers(found) => teller.leftovers(found),
        Pattern::Narrowing(found) => teller.narrowing(found),
        Pattern::Partners(found) => teller.clue_pair(found),
        Pattern::Pointer(found) => teller.pointer(found),
        Pattern::Conflict(found) => teller.conflict(found),
        Pattern::Subset(set) => teller.subset(set),
        Pattern::Direct(direct) => teller.direct(direct),
        Pattern::Fish(fish) => teller.fish(fish),
        Pattern::Coloring(coloring) => teller.coloring(coloring),
        Pattern::Deadly(deadly) => teller.deadly(deadly),
        Pattern::Chain(chain) => teller.chain(chain),
        Pattern::Blossom(blossom) => teller.blossom(blossom),
        Pattern::SueDeCoq(pattern) => teller.sue_de_coq(pattern),
        Pattern::Exclusion(exclusion) => teller.exclusion(exclusion),
        Pattern::Template(template) => teller.template(template),
        Pattern::Forcing(forcing) => teller.forcing(forcing),
        Pattern::Medusa(medusa) => teller.medusa(medusa),
        Pattern::Extended(pattern) => teller.extended_rectangle(pattern),
        Pattern::Firework(firework) => teller.firework(firework),
        Pattern::LockedSet(set) => teller.multi_sector(set),
        Pattern::Tridagon(tridagon) => teller.tridagon(tridagon),
        Pattern::Exocet(exocet) => teller.exocet(exocet),
        Pattern::DoubleExocet(double) => teller.double_exocet(double),
    }
    teller.mark_effect();
    teller.story
}

impl Teller<'_> {
    fn say(&mut self, sentence: &Message) {
        self.language.say(sentence, &mut self.story.text);
    }

    /// All that has been said so far may be shown as a hint.
    fn end_clue(&mut self) {
        self.story.clue = self.story.text.len();
    }

    fn result(&self) -> Arg {
        phrases::effect(self.effect)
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
