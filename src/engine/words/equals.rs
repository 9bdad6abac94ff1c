//! Where a digit goes: the digit of one cell, whatever it is, or one digit in several houses and clues.

use super::engine::grid::{CellSet, DigitSet};
use super::engine::techniques::clues::{Bar, DigitMap, Equals, Holder, Twins, Why};
use super::{Teller, say};
use crate::language::{Arg, msg};
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn digit_map(&mut self, &DigitMap { digit, ref holders, ref ways, .. }: &DigitMap) {
        let named = |(holder, _): &(Holder, CellSet)| match holder {
            Holder::House(house) => Arg::from(*house),
            Holder::Clue(clue) => self.name(clue).into(),
        };
        say!(self, "map-holders", digit, holders = Arg::list(holders.iter().map(named)));
        self.end_teaser();
        let written = |way: &CellSet| way.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("/");
        say!(self, "map-ways", digit, ways = Arg::list(ways.iter().map(written)), result = self.result());
        for (holder, places) in holders {
            match holder {
                Holder::House(house) => self.mark_houses([*house], Role::Base),
                Holder::Clue(clue) => self.picture().mark_set(clue.area),
            }
            self.mark(*places - self.victims(), DigitSet::of(digit), Role::Pattern);
        }
    }

    pub(super) fn equals(&mut self, Equals { twins, homeless, .. }: &Equals) {
        for &Twins { cells: [cell, twin], ref why } in twins.iter().flat_map(Twins::with_grounds) {
            match why {
                Why::Clue(clue) => say!(self, "equal-by-clue", clue = self.name(clue), cell, twin),
                Why::Pairs(path) => {
                    say!(self, "equal-by-pairs", cells = path.clone(), digits = self.position.marks(cell), cell, twin)
                }
                Why::House(house, barred) => {
                    let (layout, open) =
                        (self.position.layout(), house.cells(self.position.layout()) & self.position.open());
                    let mut facts = Vec::from_iter(
                        cell.peers(layout).meets(open).then(|| msg!("fact-in-view", cells = open & cell.peers(layout))),
                    );
                    let cause = |bar: &Bar| match bar {
                        Bar::Clue(clue) => self.name(clue),
                        Bar::Twin(twins) => msg!("its-twin", cell = twins.other(cell)),
                    };
                    let mut unlike = open.without(twin) - cell.peers(layout);
                    for alike in barred.chunk_by(|a, b| cause(&a.1) == cause(&b.1)) {
                        let cells: CellSet = alike.iter().map(|&(other, _)| other).collect();
                        facts.push(msg!("fact-barred", cause = cause(&alike[0].1), cells));
                        unlike -= cells;
                    }
                    facts.extend((!unlike.is_empty()).then(|| msg!("fact-share-none", cells = unlike)));
                    say!(self, "equal-by-house", cell, house = *house, facts, twin);
                    self.mark_houses([*house], Role::Base);
                }
            }
            self.picture().mark_set([cell, twin]);
            self.mark(
                CellSet::of(cell).with(twin),
                homeless.map_or(DigitSet::ALL, |(_, digit)| DigitSet::of(digit)),
                Role::Pattern,
            );
        }
        self.end_teaser();
        let &Some((house, digit)) = homeless else { return say!(self, "equal-share", result = self.result()) };
        let cells = self.position.places_in(house, digit);
        say!(self, "equal-locked", house, digit, cells, victims = self.victims(), result = self.result());
        self.mark_houses([house], Role::Cover);
        self.mark(cells, DigitSet::of(digit), Role::Pattern);
    }
}
