//! ```text
//! B B . | . . . | . . .     B  base        T  target      C  companion
//! . . . | T n n | C . .     m  mirror of the left target
//! . . . | C . . | T m m     n  mirror of the right target
//! . . S | S . . | S . .     S  the three cross-lines, outside the band
//! ```
//!
//! The companions have none of the base's digits, and two cover houses hold all the S places of each. Let a digit be
//! true in the base. The cross-lines need it three times, and the covers give it twice at most, so it is in a target.
//! The base has two digits and there are two targets. So the targets repeat the base, and both digits use both covers.

mod double;
mod junior;
mod pairs;
mod search;

use super::engine;
pub(crate) use double::DoubleExocet;
pub(in super::super) use double::double_exocet;
pub(crate) use junior::{Consequence, Exocet};
pub(crate) use pairs::{Incompatible, Layout};
pub(super) use search::exocets;
pub(in super::super) use search::junior_exocet;
