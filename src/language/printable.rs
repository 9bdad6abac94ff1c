//! Text from the input must not be able to drive a terminal.

/// The text without control characters, and without those that reorder or hide their neighbours.
pub(crate) fn printable(text: &str) -> String {
    let spaced = visible(text).map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol });
    spaced.filter(|symbol| !symbol.is_control()).collect()
}

/// The characters but for the invisible ones. A joiner stays where it shapes an emoji, or a script such as Persian.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    let takes_joiner = |symbol| matches!(symbol, '\u{620}'..='\u{dff}' | '\u{2194}'..='\u{2195}' | '\u{2600}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..);
    let joins = move |offset: usize, symbol: char| {
        matches!(symbol, '\u{200c}' | '\u{200d}')
            && text[..offset].ends_with(takes_joiner)
            && text[offset + symbol.len_utf8()..].starts_with(takes_joiner)
    };
    text.char_indices()
        .filter(move |&(offset, symbol)| !is_invisible(symbol) || joins(offset, symbol))
        .map(|(_, symbol)| symbol)
}

/// Zero-width characters, soft hyphens, byte-order marks and bidirectional controls.
pub(crate) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

#[test]
fn printable_text_has_no_controls_or_overrides() {
    assert_eq!(printable("a\u{1b}[31m\u{202e}b\tc\u{9b}é"), "a[31mb cé");
}
