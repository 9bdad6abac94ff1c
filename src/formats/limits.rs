//! What the readers refuse, so that no input can exhaust memory or keep them from answering.

/// Bytes in a line of text, a CSV record, an XML tag, one board inside JSON, or what a link unpacks to.
pub(super) const LINE: usize = 1 << 20;

/// Bytes in one JSON entry, with its steps and proofs. Also how far the end of an overlong line is looked for.
pub(super) const ENTRY: usize = 64 << 20;

/// Levels of nesting in JSON and XML.
pub(super) const DEPTH: usize = 64;

/// Fields or items of one value inside a JSON entry, and puzzles in the entry.
pub(super) const MEMBERS: usize = 1_000_000;

/// Levels that are searched for boards in an object with no known key. Each is one more pass over the text.
pub(super) const SEARCH_DEPTH: usize = 8;

/// Characters of LZ-String. Its crate has no cap on the output, which grows with the square of this: to about 80 MB.
pub(super) const LZ_STRING: usize = 16_384;

/// Lines, shapes or cages of one kind in a SudokuPad link, and points of one line.
pub(super) const DRAWINGS: usize = 1000;

/// Characters kept of a name.
pub(super) const NAME: usize = 200;

/// Characters in a setter's prose.
pub(super) const PROSE: usize = 20_000;

/// Bytes in the file of a picture.
pub(super) const PICTURE: usize = 64 << 20;
