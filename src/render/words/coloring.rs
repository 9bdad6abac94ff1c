use super::{Teller, say};
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::render::Role;
use crate::render::phrases::{and, one_or};
use crate::techniques::coloring::{Coloring, Verdict};

const COLORS: [[(char, Role); 2]; 2] =
    [[('A', Role::ColorA), ('B', Role::ColorB)], [('C', Role::ColorC), ('D', Role::ColorD)]];

impl Teller<'_> {
    pub(super) fn coloring(&mut self, Coloring { digit, clusters, verdict }: &Coloring) {
        say!(self, "Wherever {digit} has just two places in a house, give them opposite colors.");
        for (index, (cluster, [first, second])) in clusters.iter().zip(COLORS).enumerate() {
            let ([a, b], lead) = (cluster.colors, ["That makes", "A second web makes"][index]);
            say!(self, "{lead} {} color {}, and {} color {}.", and(a), first.0, and(b), second.0);
            self.mark(a, DigitSet::of(*digit), first.1);
            self.mark(b, DigitSet::of(*digit), second.1);
            for &(_, from, to) in &cluster.links {
                let [from, to] = [from, to].map(|cell| CandidateSet::of(Candidate::new(cell, *digit)));
                self.picture().link(from, to, true, None);
            }
        }
        say!(
            self,
            "In {} web, one color is all {digit}s and the other has none.",
            one_or(clusters.len(), "the", "each")
        );
        self.end_clue();
        let (first, victims) = (clusters[0].colors[0], self.effect.victims().cells());
        let sees = format!("{} {}", and(victims), one_or(victims.len(), "sees", "see"));
        match (verdict, clusters.get(1).map(|second| second.colors)) {
            (Verdict::Trap, None) => say!(self, "{sees} both colors."),
            (Verdict::Wrap, None) => say!(self, "{}, and both are A, so A has none.", meeting(first, first)),
            (Verdict::Trap, Some([c, _])) => {
                say!(self, "{}, so A and C are not both true, and B or D is. {sees} both B and D.", meeting(first, c));
            }
            (Verdict::Wrap, Some([c, d])) => {
                say!(self, "A meets both C and D ({}, and {}), so A has none.", meeting(first, c), meeting(first, d));
            }
        }
        self.conclude();
    }
}

fn meeting(one: CellSet, other: CellSet) -> String {
    one.iter().find_map(|cell| Some(format!("{cell} sees {}", (cell.peers() & other).first()?))).unwrap_or_default()
}
