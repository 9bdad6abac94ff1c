//! The search for fish with fins or boxes: choose the bases, then cover their places one by one or
//! call them fins, for as long as some doomed candidate still sees every fin.

use super::Fish;
use super::engine::grid::{Cell, CellSet, HouseSet, View};
use super::engine::techniques::{Context, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy)]
pub(in super::super) enum Fins {
    Plain,
    /// Without its fins, some base would have a single place, or none.
    Sashimi,
}

pub(in super::super) fn finned(at: &Context, sink: &mut Sink, size: usize, fins: Fins) -> Flow {
    let by_size = match fins {
        Fins::Plain => [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish],
        Fins::Sashimi => [Technique::SashimiXWing, Technique::SashimiSwordfish, Technique::SashimiJellyfish],
    };
    let [_, rows, columns] = View::ALL.map(HouseSet::of_view);
    hunt(at, sink, by_size[size - 2], &[size], &[(rows, columns), (columns, rows)])
}

pub(in super::super) fn franken(at: &Context, sink: &mut Sink) -> Flow {
    let [boxes, rows, columns] = View::ALL.map(HouseSet::of_view);
    let (along, across) = (rows | boxes, columns | boxes);
    hunt(at, sink, Technique::FrankenFish, &[2, 3, 4], &[(along, across), (across, along)])
}

pub(in super::super) fn mutant(at: &Context, sink: &mut Sink) -> Flow {
    hunt(at, sink, Technique::MutantFish, &[2, 3, 4], &[(HouseSet::ALL, HouseSet::ALL)])
}

/// `sides` lists the houses that may be bases, each with those that may then be covers.
fn hunt(at: &Context, sink: &mut Sink, technique: Technique, sizes: &[usize], sides: &[(HouseSet, HouseSet)]) -> Flow {
    at.doomed_digits().try_for_each(|digit| {
        let usable = at.layout().houses().filter(|house| at.position.places_in(house, digit).has_many());
        for &size in sizes {
            for &(bases, covers) in sides {
                at.stop.poll()?;
                let fish = Fish { digit, bases: HouseSet::EMPTY, covers: HouseSet::EMPTY };
                let mut hunt = Hunt { at, sink, technique, size, covers };
                hunt.add_bases(fish, bases & usable, CellSet::EMPTY, CellSet::EMPTY, at.doomed(digit))?;
            }
        }
        GO
    })
}

struct Hunt<'a, 'b> {
    at: &'a Context<'a>,
    sink: &'a mut Sink<'b>,
    technique: Technique,
    size: usize,
    covers: HouseSet,
}

impl Hunt<'_, '_> {
    fn add_bases(
        &mut self,
        fish: Fish,
        mut choices: HouseSet,
        places: CellSet,
        fins: CellSet,
        victims: CellSet,
    ) -> Flow {
        if fish.bases.len() == self.size {
            return self.add_covers(fish, self.covers - fish.bases, places - fins, victims);
        }
        let layout = self.at.layout();
        for base in choices {
            choices.remove(base);
            let own = self.at.position.places_in(base, fish.digit);
            let shared = own & places;
            // Overlapping bases multiply the work, so the pipeline leaves them out of the largest fish.
            let too_costly = !shared.is_empty() && self.size == 4 && !self.at.all;
            let victims = if too_costly { CellSet::EMPTY } else { victims & shared.common_peers(layout) };
            // One cover holds the victim, and the others all the places that it does not see.
            let unseen = |victim: Cell| ((places | own) - victim.peers(layout)).without(victim);
            let victims =
                victims.filter(|victim| unseen(victim).apart(self.covers, layout).nth(self.size - 1).is_none());
            if !victims.is_empty() {
                let fish = Fish { bases: fish.bases.with(base), ..fish };
                self.add_bases(fish, choices, places | own, fins | shared, victims)?;
            }
        }
        GO
    }

    fn add_covers(&mut self, fish: Fish, mut choices: HouseSet, uncovered: CellSet, victims: CellSet) -> Flow {
        let layout = self.at.layout();
        if fish.covers.len() == self.size {
            let works = victims.iter().any(|victim| uncovered.is_subset(victim.peers(layout)));
            return if works && fish.technique(self.at.position) == self.technique {
                self.sink.offer(fish)
            } else {
                GO
            };
        }
        let Some(cell) = uncovered.first() else { return GO };
        for cover in cell.houses(self.at.layout()) {
            if choices.contains(cover) {
                choices.remove(cover);
                let fish = Fish { covers: fish.covers.with(cover), ..fish };
                self.add_covers(fish, choices, uncovered - cover.cells(layout), victims)?;
            }
        }
        let victims = victims & cell.peers(layout);
        if victims.is_empty() { GO } else { self.add_covers(fish, choices, uncovered.without(cell), victims) }
    }
}
