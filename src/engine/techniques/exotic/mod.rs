//! The patterns with which experts crack the hardest puzzles, and the findings that those leave for chains to use.

mod exocet;
mod findings;
mod firework;
mod locked_set;
mod msls;
mod sk_loop;
mod tridagon;

use super::engine;
pub(crate) use exocet::{Consequence, DoubleExocet, Exocet, Incompatible, Layout};
pub(super) use exocet::{double_exocet, junior_exocet};
pub(crate) use findings::{Clause, Finding, Source, Subject};
pub(crate) use firework::Firework;
pub(super) use firework::firework;
pub(crate) use locked_set::{LockedSet, Outline};
pub(super) use msls::msls;
pub(super) use sk_loop::sk_loop;
pub(crate) use tridagon::Tridagon;
pub(super) use tridagon::tridagon;
