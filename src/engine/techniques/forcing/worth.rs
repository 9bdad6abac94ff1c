//! What a conclusion is worth to a reader, and so what it costs to read a chain for it.

use super::argument::READABLE;
use super::branch::{Branch, Mode};
use super::engine::SIDE;
use super::engine::grid::{Constraint, Fact};
use super::engine::techniques::Context;
use super::web::Web;

/// Each step costs its reader about this many lines more than it has.
const OVERHEAD: usize = 10;

/// The uncertainty that a fact and the singles after it take from the rules' sets, in hundredths of a bit.
pub(super) fn progress(at: &Context, web: &Web, fact: Fact) -> usize {
    const BITS: [usize; 17] = [0, 0, 100, 158, 200, 232, 258, 281, 300, 317, 332, 346, 358, 370, 381, 391, 400];
    let bits = |count: usize| BITS[..=SIDE].get(count).copied().unwrap_or(0);
    let after = Branch::grow(at, web, Mode::SINGLES, fact).tallies;
    let sets = web.tallies.iter().zip(after).take(Constraint::COUNT);
    sets.map(|(before, after)| bits(before.count()) - bits(after.count())).sum()
}

/// Lines for each unit of progress. Less is better.
pub(super) fn price(lines: usize, progress: usize) -> usize {
    const UNIT: usize = 1 << 16;
    (lines + OVERHEAD) * UNIT / progress.max(1) + lines.saturating_sub(READABLE) * UNIT
}
