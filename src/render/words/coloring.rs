use super::{Teller, say};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::render::Role;
use crate::render::phrases::{and, one_or};
use crate::techniques::coloring::{Coloring, Verdict};

const COLORS: [[(char, Role); 2]; 2] =
    [[('A', Role::ColorA), ('B', Role::ColorB)], [('C', Role::ColorC), ('D', Role::ColorD)]];

impl Teller<'_> {
    pub(super) fn coloring(&mut self, Coloring { digit, clusters, verdict }: &Coloring) {
        let only = |cell| CandidateSet::of(Candidate::new(cell, *digit));
        say!(self, "Wherever {digit} has just two places in a house, give them opposite colors.");
        for (index, (cluster, [first, second])) in clusters.iter().zip(COLORS).enumerate() {
            let ([a, b], lead) = (cluster.colors, ["That makes", "A second web makes"][index]);
            say!(self, "{lead} {} color {}, and {} color {}.", and(a), first.0, and(b), second.0);
            self.mark(a, DigitSet::of(*digit), first.1);
            self.mark(b, DigitSet::of(*digit), second.1);
            for &(_, from, to) in &cluster.links {
                self.picture().link(only(from), only(to), true, None);
            }
        }
        say!(
            self,
            "{} color holds {digit} everywhere, and its opposite nowhere.",
            one_or(clusters.len(), "One", "In each web, one")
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
        let rivals = match (verdict, clusters.get(1)) {
            (Verdict::Trap, None) => &[][..],
            (Verdict::Wrap, None) => &clusters[0].colors[..1],
            (Verdict::Trap, Some(second)) => &second.colors[..1],
            (Verdict::Wrap, Some(second)) => &second.colors[..],
        };
        for (from, to) in rivals.iter().filter_map(|&other| clash(first, other)) {
            self.picture().link(only(from), only(to), false, None);
        }
    }
}

fn clash(one: CellSet, other: CellSet) -> Option<(Cell, Cell)> {
    one.iter().find_map(|cell| Some((cell, (cell.peers() & other).first()?)))
}

fn meeting(one: CellSet, other: CellSet) -> String {
    clash(one, other).map(|(cell, other)| format!("{cell} sees {other}")).unwrap_or_default()
}
