//! Along a whisper line low and high digits alternate, and across white dots odd and even ones do. So one cell colors
//! all that are joined to it. A coloring that gives some house too many of a kind is wrong, and the other one is right.

use std::sync::Arc;

use super::balance::Balance;
use super::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Condition, DigitSet, Domains, Fact, House, Layout, Position, Proof, Share,
};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::{Squeeze, classes, pieces};
use crate::model::{Cost, Technique, Term};

/// Two cells whose classes a clue ties together.
#[derive(Clone, Debug)]
pub(crate) struct Tie {
    pub clue: Arc<Condition>,
    differs: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Polarity {
    pub classes: [DigitSet; 2],
    first: Cell,
    /// Each joins one more cell to those before it.
    pub ties: Vec<Tie>,
    /// The cells of each class, in the coloring that is wrong.
    pub wrong: [CellSet; 2],
    pub excess: Excess,
}

#[derive(Clone, Debug)]
pub(crate) enum Excess {
    /// The house would need more of some digits than there are.
    House(House, Balance),
    Clue(Arc<Condition>),
}

impl Polarity {
    fn colored(&self, colors: [CellSet; 2]) -> CandidateSet {
        CandidateSet::product(colors[0], self.classes[0]) | CandidateSet::product(colors[1], self.classes[1])
    }

    /// From the first cell's class, proves those of the others.
    fn spread(&self, colors: [CellSet; 2], mut domains: Domains, layout: &Layout, proof: &mut Proof) -> Domains {
        let mut reached = CellSet::of(self.first);
        let class = |cell: Cell| self.classes[usize::from(colors[1].contains(cell))];
        domains.keep(self.first, class(self.first));
        for Tie { clue, .. } in &self.ties {
            for cell in clue.area - reached {
                let victims = CandidateSet::product(CellSet::of(cell), domains.of(cell) - class(cell));
                if !victims.is_empty() {
                    Squeeze::new(clue, &domains, victims, layout).prove(proof, layout.size());
                }
                domains.keep(cell, class(cell));
            }
            reached |= clue.area;
        }
        domains
    }
}

impl Logic for Polarity {
    fn technique(&self, position: &Position) -> Technique {
        if self.classes == classes(position.layout())[0] { Technique::Polarity } else { Technique::Parity }
    }

    fn cost(&self, position: &Position) -> Cost {
        self.technique(position).base_cost().plus(self.ties.len() / 2)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.colored(self.wrong))
    }

    fn may_be_too_long(&self) -> bool {
        true
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let (domains, layout) = (position.domains(), position.layout());
        for digit in domains.of(self.first) & self.colored(self.wrong).digits_in(self.first) {
            proof.refute(Fact::on(Candidate::new(self.first, digit)), |proof| {
                let colored = self.spread(self.wrong, domains, layout, proof);
                match &self.excess {
                    Excess::House(house, balance) => {
                        balance.prove([vec![Term::House((*house).into())], Vec::new()], &colored, layout, proof)
                    }
                    Excess::Clue(clue) => {
                        Squeeze::new(clue, &colored, CandidateSet::EMPTY, layout).prove(proof, layout.size())
                    }
                }
            });
        }
        self.spread([self.wrong[1], self.wrong[0]], domains, layout, proof);
    }

    /// The words give each cell one class or the other. The proof supposes each digit of the first cell in turn, and so
    /// does not show that it rests on which those are, and on where else they are gone.
    fn backdrop(&self, position: &Position) -> CandidateSet {
        let neither = position.layout().digits() - self.classes[0] - self.classes[1];
        let house =
            if let Excess::House(house, _) = self.excess { house.cells(position.layout()) } else { CellSet::EMPTY };
        let area = if let Excess::Clue(clue) = &self.excess { clue.area } else { house };
        let supposed = CandidateSet::product(CellSet::of(self.first), position.layout().digits())
            | CandidateSet::product(area & position.open(), position.marks(self.first));
        CandidateSet::product(self.wrong[0] | self.wrong[1], neither)
            | position.digits_placed(house)
            | (supposed - position.candidates())
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        if let Excess::Clue(clue) = &self.excess { vec![clue] } else { Vec::new() }
    }
}

pub(in super::super) fn polarity(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let (position, layout) = (at.position, at.layout());
    let classes = classes(layout)[usize::from(technique == Technique::Parity)];
    let is_undecided = |cell| {
        let marks = position.marks(cell);
        marks.is_subset(classes[0] | classes[1]) && classes.iter().all(|&class| marks.meets(class))
    };
    let mut left = position.open().filter(is_undecided);
    let pairs = position.rules().conditions().iter().filter(|clue| clue.cells.len() == 2 && clue.area.is_subset(left));
    let ties: Vec<_> = pairs.filter_map(|clue| tie(clue, classes, layout)).collect();
    while let Some(first) = left.first() {
        let (mut colors, mut own) = ([CellSet::of(first), CellSet::EMPTY], Vec::new());
        while let Some(tie) = ties.iter().find(|tie| (tie.clue.area & (colors[0] | colors[1])).len() == 1) {
            let side = usize::from(tie.clue.area.meets(colors[1]) != tie.differs);
            colors[side] |= tie.clue.area - colors[0] - colors[1];
            own.push(tie.clone());
        }
        left -= colors[0] | colors[1];
        for wrong in [colors, [colors[1], colors[0]]].into_iter().filter(|_| !own.is_empty()) {
            let found = excess(wrong, classes, &ties, position).map(|excess| Polarity {
                classes,
                first,
                ties: own.clone(),
                wrong,
                excess,
            });
            found.map_or(GO, |found| sink.offer(found))?;
        }
    }
    GO
}

fn tie(clue: &Arc<Condition>, classes: [DigitSet; 2], layout: &Layout) -> Option<Tie> {
    let partners = classes.map(|class| {
        let mut domains = Domains::all(layout);
        domains.keep(clue.cells[0], class);
        clue.narrow(&mut domains);
        domains.of(clue.cells[1])
    });
    let follows = |&differs: &bool| (0..2).all(|side| partners[side].is_subset(classes[side ^ usize::from(differs)]));
    Some(Tie { clue: Arc::clone(clue), differs: [true, false].into_iter().find(follows)? })
}

fn excess(colors: [CellSet; 2], classes: [DigitSet; 2], ties: &[Tie], position: &Position) -> Option<Excess> {
    let (mut domains, layout, cells) = (position.domains(), position.layout(), colors[0] | colors[1]);
    (0..2).for_each(|side| colors[side].iter().for_each(|cell| _ = domains.keep(cell, classes[side])));
    let in_house = |house: House, class: DigitSet, counted: DigitSet| {
        let within = house.cells(layout).filter(|cell| (domains.of(cell) & class).is_subset(counted));
        let mut taken = within.filter(|cell| domains.of(cell).is_subset(counted));
        let mut shares = vec![Share::of(taken, taken.len())];
        for Tie { clue, .. } in ties.iter().filter(|tie| tie.differs && !tie.clue.area.meets(cells)) {
            if clue.area.is_subset(within - taken) {
                shares.push(Share { by: Some(Arc::clone(clue)), ..Share::of(clue.area, 1) });
                taken |= clue.area;
            }
        }
        let spare = counted.len() as i32 - shares.iter().map(|share| share.least).sum::<i32>();
        shares.push(Share::of(house.cells(layout) - taken, 0));
        shares.retain(|share| !share.plus.is_empty());
        (spare < 0 && taken.meets(cells))
            .then_some(Excess::House(house, Balance { counted: Some(counted), shares, spare }))
    };
    let mut counts: Vec<_> =
        classes.into_iter().flat_map(|class| class.subsets().map(move |counted| (class, counted))).collect();
    counts.retain(|(_, counted)| !counted.is_empty());
    counts.sort_by_key(|(_, counted)| std::cmp::Reverse(counted.len()));
    let crowded = counts
        .iter()
        .find_map(|&(class, counted)| cells.houses(layout).iter().find_map(|house| in_house(house, class, counted)));
    let broken = || pieces::all(position).find(|clue| clue.area.meets(cells) && !clue.is_possible(&domains));
    crowded.or_else(|| broken().map(|clue| Excess::Clue(Arc::clone(clue))))
}
