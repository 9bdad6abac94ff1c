use super::{Teller, say};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::language::{Arg, msg};
use crate::render::Role;
use crate::techniques::coloring::{Coloring, Verdict};

const COLORS: [[Role; 2]; 2] = [[Role::ColorA, Role::ColorB], [Role::ColorC, Role::ColorD]];

impl Teller<'_> {
    pub(super) fn coloring(&mut self, &Coloring { digit, ref clusters, verdict }: &Coloring) {
        let only = |cell| CandidateSet::of(Candidate::new(cell, digit));
        say!(self, "coloring", digit);
        for (index, (cluster, roles)) in clusters.iter().zip(COLORS).enumerate() {
            let [first, second] = cluster.colors;
            match index {
                0 => say!(self, "coloring-first-web", first, second),
                _ => say!(self, "coloring-second-web", first, second),
            }
            self.mark(first, DigitSet::of(digit), roles[0]);
            self.mark(second, DigitSet::of(digit), roles[1]);
            for &(_, from, to) in &cluster.links {
                self.picture().link(only(from), only(to), true, None);
            }
        }
        say!(self, "coloring-why", webs = clusters.len(), digit);
        self.end_clue();
        let (first, victims) = (clusters[0].colors[0], self.victims());
        let meeting = |other| Arg::from(clash(first, other).map(|(cell, other)| msg!("fact-sees", cell, other)));
        match (verdict, clusters.get(1).map(|second| second.colors)) {
            (Verdict::Trap, None) => say!(self, "coloring-trap", victims),
            (Verdict::Wrap, None) => say!(self, "coloring-wrap", clash = meeting(first)),
            (Verdict::Trap, Some([c, _])) => {
                say!(self, "coloring-two-webs-clash", clash = meeting(c));
                say!(self, "coloring-two-webs-trap", victims);
            }
            (Verdict::Wrap, Some([c, d])) => {
                say!(self, "coloring-two-webs-wrap", clash = meeting(c), other_clash = meeting(d));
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
