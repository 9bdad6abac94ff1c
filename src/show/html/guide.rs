//! A book's pages on how to play.

use crate::language::{Language, msg};
use crate::model::{Clue, Digits, Rules};
use crate::show::markup::{Escaped, escaped, put};

/// The table of combinations goes up to cages of so many cells, or to the largest that the book has.
const FEWEST_CELLS: usize = 4;

/// For puzzles with these rules.
pub(super) fn pages<'a>(all: impl Iterator<Item = &'a Rules> + Clone, language: &Language) -> String {
    let words = |message| escaped(language, &message);
    let mut rules = Vec::new();
    for own in all.clone().map(Rules::description) {
        for sentence in [msg!("rules-houses", size = own.size, jigsaw = own.regions.is_some())]
            .into_iter()
            .chain(own.about())
            .map(words)
        {
            rules.extend((!rules.contains(&sentence)).then_some(sentence));
        }
    }
    let cages = all.flat_map(|own| {
        own.clues()
            .iter()
            .filter(|clue| matches!(clue, Clue::Cage(_, Some(_))))
            .map(|cage| (own.size(), cage.cells().len()))
    });
    let largest = cages.max();
    let tips = [msg!("guide-scan"), msg!("guide-last"), msg!("guide-marks")]
        .into_iter()
        .chain(largest.map(|_| msg!("guide-killer")));
    let items = |texts: Vec<String>| texts.iter().map(|text| format!("<li>{text}</li>")).collect::<String>();
    let mut out =
        format!("<section class=\"guide\"><h2>{}</h2><p>{}</p>", words(msg!("guide-title")), words(msg!("guide-aim")));
    put!(out, "<h3>{}</h3><ul>{}</ul>", words(msg!("page-rules")), items(rules));
    put!(
        out,
        "<h3>{}</h3><ul>{}</ul><p>{}</p></section>\n",
        words(msg!("guide-start")),
        items(tips.map(words).collect()),
        words(msg!("guide-hints"))
    );
    if let Some((size, cells)) = largest {
        put!(out, "<section class=\"combinations\"><h2>{}</h2><div>", words(msg!("guide-combinations")));
        (2..=cells.max(FEWEST_CELLS).min(size - 1)).for_each(|count| out += &table(count, size, language));
        out += "</div></section>\n";
    }
    out
}

fn table(count: usize, size: usize, language: &Language) -> String {
    let mut out = format!("<h3>{}</h3><dl>", Escaped(&language.text(&msg!("count-of-cells", count))));
    for sum in 1..=size * count {
        let sets: Vec<_> = Digits::up_to(size).making(sum, count).map(|digits| digits.to_string()).collect();
        if !sets.is_empty() {
            put!(out, "<div><dt>{sum}</dt><dd>{}</dd></div>", sets.join(" "));
        }
    }
    out + "</dl>"
}
