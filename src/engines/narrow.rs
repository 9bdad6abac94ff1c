//! The engine for up to 9x9.

#[path = "../engine/mod.rs"]
pub(super) mod engine;

mod width {
    pub const SIDE: usize = 9;
    /// It holds a candidate's number, a count of up to `SIDE`, and a flag.
    pub type TallyWord = u16;

    /// Keeps the first of two pieces of code.
    macro_rules! narrow_or_wide {
        ({ $($narrow:tt)* } { $($wide:tt)* }) => { $($narrow)* };
    }
    pub(crate) use narrow_or_wide;
}
