//! The rules in words, sentence by sentence.

use std::cell::Cell;

use super::color::Color;
use super::topics::{COURTESY, Topic};
use crate::formats::limits;
use crate::language::printable;

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A heading or an aside has no more words.
const ASIDE: usize = 4;
/// So many characters of a sentence are quoted.
const QUOTED: usize = 60;

pub(super) struct Prose(Vec<Sentence>);

pub(super) struct Sentence {
    written: String,
    /// In lower case, with one space before and after each.
    words: String,
    /// Whether some drawing or rule was found for it.
    is_used: Cell<bool>,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let text = text.chars().take(limits::PROSE).collect::<String>().replace("e.g.", "eg").replace("i.e.", "ie");
        let sentence = |written: &str| {
            let lower = written.to_lowercase().replace("n't", " not").replace("n’t", " not");
            let words: Vec<_> =
                lower.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            (!words.is_empty()).then(|| Sentence {
                written: written.trim().to_owned(),
                words: format!(" {} ", words.join(" ")),
                is_used: false.into(),
            })
        };
        Self(text.split(['.', '\n', ';', '•', '。']).filter_map(sentence).collect())
    }

    /// The sentences on a topic, which are then accounted for.
    pub fn about(&self, topic: Topic) -> Vec<&Sentence> {
        self.0
            .iter()
            .filter(|sentence| sentence.is_about(topic))
            .inspect(|sentence| sentence.is_used.set(true))
            .collect()
    }

    pub fn names(&self, topic: Topic) -> bool {
        !self.about(topic).is_empty()
    }

    /// Those that could be about a drawing of this color, each with whether it names the color. Those that do come first.
    /// A color that none of `all` has is taken for a setter's other word.
    pub fn about_colored(&self, topic: Topic, color: Color, all: &[Color]) -> Vec<(&Sentence, bool)> {
        let sentences = self.about(topic);
        let named: Vec<_> =
            sentences.iter().filter(|sentence| sentence.names(color)).map(|&sentence| (sentence, true)).collect();
        let is_taken = sentences.iter().any(|sentence| all.iter().any(|&other| sentence.names(other)));
        if is_taken || !named.is_empty() {
            named
        } else {
            sentences.into_iter().map(|sentence| (sentence, false)).collect()
        }
    }

    /// Whether any sentence has a word for the color.
    pub fn mentions(&self, color: Color) -> bool {
        self.0.iter().any(|sentence| sentence.names(color))
    }

    /// The start of each sentence that nothing accounts for.
    pub fn left_over(&self) -> impl Iterator<Item = String> {
        let start = |sentence: &Sentence| match sentence.written.char_indices().nth(QUOTED) {
            Some((end, _)) => format!("{}…", printable(&sentence.written[..end])),
            None => printable(&sentence.written),
        };
        self.0.iter().filter(|sentence| !sentence.is_used.get() && !sentence.is_aside()).map(start)
    }
}

impl Sentence {
    pub fn is_about(&self, Topic(topic): Topic) -> bool {
        let holds = |piece: &str| {
            let has = |start: &str| self.words.contains(&format!(" {}", start.replace('$', " ")));
            piece.strip_prefix('!').map_or_else(|| has(piece), |barred| !has(barred))
        };
        topic.split('|').any(|part| part.split('+').all(holds))
    }

    fn names(&self, color: Color) -> bool {
        self.misfit(color).is_some()
    }

    /// That of its best word for the color, if it has one.
    pub fn misfit(&self, color: Color) -> Option<u16> {
        self.words.split(' ').filter_map(|word| color.misfit(word)).min()
    }

    /// Whether it only explains another, as an example with a cell's name does.
    fn is_aside(&self) -> bool {
        self.words.split_whitespace().count() <= ASIDE
            || self.is_about(COURTESY)
            || self.words.split(' ').any(|word| word.parse::<crate::model::Cell>().is_ok())
    }

    /// The numbers that it has, in digits or in words.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.words.split(' ').filter_map(number)
    }

    /// The numbers that come straight after any of these phrases.
    pub fn numbers_after(&self, phrases: &[&str]) -> Vec<u32> {
        let after = |phrase: &&str| {
            Vec::from_iter(
                self.words.split(&format!(" {phrase} ")).skip(1).filter_map(|rest| number(rest.split(' ').next()?)),
            )
        };
        phrases.iter().flat_map(after).collect()
    }
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| NUMBERS.iter().position(|&name| name == word).map(|index| index as u32 + 1))
}
