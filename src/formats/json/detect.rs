//! Tells the start of JSON from the other brackets in text: `[code]`, `[Puzzle]`, ids and a forum's marks.

/// A list shorter than this is an id such as `[12]`, or one of nine rows that stand on separate lines.
const SHORTEST_BOARD: usize = 70;

/// Where JSON starts in a line: at once, or after something like `board = `.
pub(in crate::formats) fn start(head: &[u8]) -> Option<usize> {
    memchr::memchr2(b'[', b'{', head)?;
    let mut text = skip(head, |byte| byte.is_ascii_whitespace() || !byte.is_ascii());
    if text.first()?.is_ascii_alphabetic() {
        // `board = `, `np.array(` or `grid = new int[][] `
        text = skip(text, |byte| !b"=(".contains(&byte));
        text = skip(text, |byte| byte.is_ascii_alphabetic() || b" =(._".contains(&byte));
        text = text.strip_prefix(b"[][]").map_or(text, <[u8]>::trim_ascii_start);
    }
    let is_json = match text.split_first()? {
        (b'{', rest) => !rest.trim_ascii().first().is_some_and(u8::is_ascii_digit),
        (b'[', rest) => starts_list(rest.trim_ascii()),
        _ => false,
    };
    is_json.then_some(head.len() - text.len())
}

fn starts_list(rest: &[u8]) -> bool {
    match rest {
        [] | [b']'] | [b'[' | b'{', ..] | [b'#', b' ', ..] | [b'/', b'/', ..] => true,
        _ if rest.iter().take(SHORTEST_BOARD).any(|&byte| byte == b']') => false,
        [b'"' | b'\'', ..] => true,
        _ => rest.iter().take(8).any(|&byte| byte == b','),
    }
}

fn skip(text: &[u8], skipped: impl Fn(u8) -> bool) -> &[u8] {
    &text[text.iter().take_while(|&&byte| skipped(byte)).count()..]
}
