//! Text from the input must not be able to drive a terminal or a spreadsheet.

use csv::WriterBuilder;

use super::limits;

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The text without control characters, and without those that reorder or hide their neighbours.
pub(crate) fn printable(text: &str) -> String {
    let spaced = visible(text).map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol });
    spaced.filter(|symbol| !symbol.is_control()).collect()
}

/// The characters but for the invisible ones. A joiner stays where it shapes an emoji, or a script such as Persian.
pub(super) fn visible(text: &str) -> impl Iterator<Item = char> {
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
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// The text as a puzzle's name, if anything is left of it.
pub(super) fn name(text: &str) -> Option<String> {
    let name = printable(&text.trim().chars().take(limits::NAME).collect::<String>());
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// The text as a puzzle's prose, with its line breaks, if anything is left of it.
pub(super) fn prose(text: &str) -> Option<Box<str>> {
    let kept: String = text.trim().chars().take(limits::PROSE).collect();
    let prose = kept.lines().map(printable).collect::<Vec<_>>().join("\n");
    Some(prose.trim()).filter(|prose| !prose.is_empty()).map(Box::from)
}

/// One line of CSV. A field that a spreadsheet would run as a formula gets an apostrophe in front.
pub(crate) fn csv_row(fields: &[&str]) -> String {
    // Many spreadsheets split at semicolons too, and the writer quotes a field that holds its comment character.
    let mut writer = WriterBuilder::new().comment(Some(b';')).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields.iter().map(|field| guarded(field))).expect("memory can be written to");
    String::from_utf8(writer.into_inner().expect("memory can be written to")).expect("the fields are text")
}

fn guarded(text: &str) -> String {
    let field = printable(text);
    if needs_guard(&field) { format!("'{field}") } else { field }
}

/// Text that looks guarded already is guarded again, so that it reads back whole.
fn needs_guard(field: &str) -> bool {
    field.trim_start_matches([' ', '\'']).starts_with(FORMULA_STARTS)
}

/// A field without the apostrophe that [`csv_row`] put in front of it.
pub(super) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printable_text_has_no_controls_or_overrides() {
        assert_eq!(printable("a\u{1b}[31m\u{202e}b\tc\u{9b}é"), "a[31mb cé");
    }

    #[test]
    fn a_guarded_field_reads_back() {
        for text in ["-a", "'-a", "''=a", "'a", "a"] {
            assert_eq!(unguarded(&guarded(text)), text);
        }
    }

    #[test]
    fn no_csv_field_is_a_formula() {
        let row = csv_row(&["=1+1", "\t@a", "\u{200b}-2", "a;=b", "say \"hi\", twice", "1.5"]);
        assert_eq!(row, "'=1+1,' @a,'-2,\"a;=b\",\"say \"\"hi\"\", twice\",1.5\n");
    }
}
