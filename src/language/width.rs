//! Text in columns, for SVG and for error reports. The terminal has a crate with all of Unicode's tables, which would
//! be a tenth of what a phone fetches.

/// Japanese and Chinese allow a break between any two characters, but not before these, or after those.
const NEVER_FIRST: &str = "、。，．：；！？）」』】〕》〉・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ”’,.:;)";
const NEVER_LAST: &str = "（「『【〔《〈“‘(";

/// East Asian characters and emoji take two columns.
pub(crate) fn symbol_columns(symbol: char) -> usize {
    1 + usize::from(matches!(symbol, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..))
}

pub(crate) fn columns(text: &str) -> usize {
    text.chars().map(symbol_columns).sum()
}

/// Lines of at most so many columns, unless a word is longer.
pub(crate) fn wrap(text: &str, most: usize) -> Vec<&str> {
    let may_break = |before: char, after: char| {
        let is_wide = symbol_columns(before) + symbol_columns(after) > 2;
        after != ' ' && (before == ' ' || is_wide && !NEVER_FIRST.contains(after) && !NEVER_LAST.contains(before))
    };
    let breaks = text.chars().zip(text.char_indices().skip(1)).filter(|&(before, (_, after))| may_break(before, after));
    let (mut lines, mut start, mut last) = (Vec::new(), 0, 0);
    for end in breaks.map(|(_, (offset, _))| offset).chain([text.len()]) {
        if last > start && columns(text[start..end].trim_end()) > most {
            lines.push(text[std::mem::replace(&mut start, last)..last].trim_end());
        }
        last = end;
    }
    lines.push(&text[start..]);
    lines
}
