//! Adding up a killer's cages, which finds a mistyped sum before any search does.

use super::Rules;
use crate::language::{Message, msg};
use crate::model::{Cells, Clue, House, View};

impl Rules {
    /// The cells of the cages with sums that meet these cells, and what they total, unless two of them overlap.
    pub(crate) fn tally(&self, cells: Cells) -> Option<(Cells, usize)> {
        total_of(&self.summed_cages(), cells)
    }

    fn summed_cages(&self) -> Vec<(Cells, usize)> {
        let summed =
            |clue: &Clue| if let Clue::Cage(_, Some(sum)) = *clue { Some((clue.area(), sum as usize)) } else { None };
        self.clues().iter().filter_map(summed).collect()
    }

    /// What the digits of so many houses add up to.
    pub(crate) fn sum_of(&self, houses: usize) -> usize {
        houses * self.size() * (self.size() + 1) / 2
    }

    /// If cages fill some houses exactly and total something else, that in words: for the board, and for the fewest houses.
    pub(crate) fn miscounts(&self) -> Vec<Message> {
        let cages = self.summed_cages();
        let wrong = |houses: &[(House, Cells)]| {
            let cells: Cells = houses.iter().map(|&(_, cells)| cells).collect();
            cages.iter().all(|&(area, _)| area.is_subset(cells) || !area.meets(cells)).then_some(())?;
            let (total, needed) =
                (total_of(&cages, cells).filter(|&(covered, _)| covered == cells)?.1, self.sum_of(houses.len()));
            let names = || House::together(&Vec::from_iter(houses.iter().map(|&(house, _)| house)));
            (total != needed).then(|| match houses.len() == self.size() {
                true => msg!("cages-miscount", total, needed),
                false => msg!("cages-miscount-in", total, needed, houses = names()),
            })
        };
        if cages.is_empty() {
            return Vec::new();
        }
        let views = View::ALL.map(|view| Vec::from_iter(self.all_in(view)));
        let fewest =
            (1..self.size()).find_map(|count| views.iter().flat_map(|houses| houses.windows(count)).find_map(wrong));
        wrong(&views[0]).into_iter().chain(fewest).collect()
    }
}

fn total_of(cages: &[(Cells, usize)], cells: Cells) -> Option<(Cells, usize)> {
    cages.iter().filter(|(area, _)| area.meets(cells)).try_fold((Cells::EMPTY, 0), |(covered, total), &(area, sum)| {
        (!covered.meets(area)).then_some((covered | area, total + sum))
    })
}
