use super::engine::techniques::forcing::web::{Id, MOST_IDS, MOST_SETS};

/// Whether a candidate is known, as on or off, and why. Packed, so that the hot loop needs no branches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Why(u16);

const _: () = assert!(Why::LINKED as usize + MOST_IDS <= Why::LEMMA as usize, "a rival's code is below a lemma's");
const _: () = assert!(Why::LINKED as usize + MOST_SETS <= Why::LEMMA as usize, "and so is a set's");
const _: () = assert!(Why::LEMMA as usize + MOST_IDS <= Why::CLUE as usize, "each lemma strikes a candidate");
const _: () = assert!(Why::CLUE as usize + MOST_IDS < Why::ON as usize, "and so does each use of a clue but the last");

pub(super) enum Cause {
    Supposed,
    Rival(Id),
    Last(u16),
    Lemma(usize),
    Clue(usize),
}

impl Why {
    pub const UNKNOWN: Self = Self(0);
    const ON: u16 = 1 << 15;
    const SUPPOSED: u16 = 1;
    const LINKED: u16 = 2;
    const LEMMA: u16 = (Self::LINKED + MOST_IDS as u16).next_power_of_two();
    const CLUE: u16 = 2 * Self::LEMMA;

    pub fn supposed(on: bool) -> Self {
        Self(Self::SUPPOSED | if on { Self::ON } else { 0 })
    }

    pub fn lemma(index: usize) -> Self {
        Self(Self::LEMMA + index as u16)
    }

    pub fn clue(number: usize, on: bool) -> Self {
        Self((Self::CLUE + number as u16) | if on { Self::ON } else { 0 })
    }

    pub fn rival(id: Id) -> Self {
        Self(Self::LINKED + id)
    }

    pub fn last(set: u16) -> Self {
        Self(Self::ON | (Self::LINKED + set))
    }

    pub fn is_on(self) -> bool {
        self.0 & Self::ON != 0
    }

    pub fn cause(self) -> Cause {
        match self.0 & !Self::ON {
            ..=Self::SUPPOSED => Cause::Supposed,
            code @ Self::CLUE.. => Cause::Clue(usize::from(code - Self::CLUE)),
            code @ Self::LEMMA.. => Cause::Lemma(usize::from(code - Self::LEMMA)),
            code if self.is_on() => Cause::Last(code - Self::LINKED),
            code => Cause::Rival(code - Self::LINKED),
        }
    }
}
