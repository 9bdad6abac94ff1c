//! The engine for 12x12 and 16x16.

#[expect(clippy::duplicate_mod, reason = "one source serves both widths")]
#[allow(dead_code, unused_imports, reason = "drills and the SE scale are for 9x9 alone")]
#[allow(clippy::large_enum_variant, reason = "only wide sets make them large, and a box would slow the narrow engine")]
#[path = "../engine/mod.rs"]
pub(super) mod engine;

mod width {
    pub const SIDE: usize = 16;
    /// It holds a candidate's number, a count of up to `SIDE`, and a flag.
    pub type TallyWord = u32;

    /// Keeps the second of two pieces of code.
    macro_rules! narrow_or_wide {
        ({ $($narrow:tt)* } { $($wide:tt)* }) => { $($wide)* };
    }
    pub(crate) use narrow_or_wide;
}
