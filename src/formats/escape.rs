//! Text from the input must not be able to drive a spreadsheet, or a terminal by way of a name.

use csv::WriterBuilder;

use super::limits;
use crate::language::printable;

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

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
