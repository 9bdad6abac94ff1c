use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Layout};
use super::engine::techniques::coloring::{Coloring, Verdict};
use super::engine::techniques::medusa::{self, Medusa};
use super::{Teller, say};
use crate::language::{Arg, msg};
use crate::model::Role;

const COLORS: [[Role; 2]; 2] = [[Role::ColorA, Role::ColorB], [Role::ColorC, Role::ColorD]];

impl Teller<'_> {
    pub(super) fn coloring(&mut self, &Coloring { digit, ref clusters, verdict }: &Coloring) {
        let layout = self.position.layout();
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
                self.link(only(from), only(to), true, None);
            }
        }
        say!(self, "coloring-why", webs = clusters.len(), digit);
        self.end_teaser();
        let (first, victims) = (clusters[0].colors[0], self.victims());
        let meeting =
            |other| Arg::from(clash(first, other, layout).map(|(cell, other)| msg!("fact-sees", cell, other)));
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
        for (from, to) in rivals.iter().filter_map(|&other| clash(first, other, layout)) {
            self.link(only(from), only(to), false, None);
        }
    }

    pub(super) fn medusa(&mut self, Medusa { colors: [first, second], links, verdict }: &Medusa) {
        say!(self, "medusa", first = first.sorted(), second = second.sorted());
        self.mark_all(*first, Role::ColorA, None);
        self.mark_all(*second, Role::ColorB, None);
        for &(_, [from, to]) in links.iter().filter(|(_, [from, to])| from.cell != to.cell) {
            self.link(CandidateSet::of(from), CandidateSet::of(to), true, None);
        }
        self.end_teaser();
        let clashing =
            |victim: Candidate, color: CandidateSet| (victim.rivals(self.position.layout()) & color).iter().next();
        let mut clashes = Vec::new();
        match *verdict {
            medusa::Verdict::Trap => {
                for victim in self.effect.victims().sorted() {
                    let [a, b] = [*first, *second].map(|color| clashing(victim, color));
                    say!(self, "medusa-trap", victim, a, b);
                    clashes.extend([(a, victim), (b, victim)]);
                }
            }
            medusa::Verdict::Clash([one, other]) => {
                say!(self, "medusa-clash", one, other);
                clashes.push((Some(one), other));
            }
            medusa::Verdict::Empties(cell) => {
                say!(self, "medusa-empties", cell);
                self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
                let lost = self.position.marks(cell).iter().map(|digit| Candidate::new(cell, digit));
                clashes.extend(lost.map(|lost| (clashing(lost, *first), lost)));
            }
        }
        self.conclude();
        for (from, to) in clashes.into_iter().filter_map(|(from, to)| Some((from?, to))) {
            self.link(CandidateSet::of(from), CandidateSet::of(to), false, None);
        }
    }
}

fn clash(one: CellSet, other: CellSet, layout: &Layout) -> Option<(Cell, Cell)> {
    one.iter().find_map(|cell| Some((cell, (cell.peers(layout) & other).first()?)))
}
