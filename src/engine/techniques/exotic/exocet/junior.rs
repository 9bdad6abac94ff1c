//! One exocet, and what it removes.

use super::engine::grid::{
    CLASSIC, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Fact, House, HouseSet, Position, Proof, View,
};
use super::engine::techniques::prover::{Case, Leap, Prover, live};
use super::engine::techniques::{Effect, Lock, Logic};
use crate::model::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exocet {
    /// Whether the base lies along a row or a column, and which way the cross-lines run.
    pub along: View,
    pub across: View,
    pub base: [Cell; 2],
    pub targets: [Cell; 2],
    pub digits: DigitSet,
    /// The cross-line through the base's box, and those through the targets.
    pub lines: [House; 3],
    /// For each base digit.
    pub covers: [HouseSet; 9],
}

/// Why an exocet removes some candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consequence {
    /// A target holds a base digit.
    Foreign,
    /// This digit has one cover, and would need both targets.
    OneCover(Digit),
    /// This target's cross-line is one of the digit's covers.
    CoveredLine(Cell, Digit),
    /// This target's digit is in its mirror too, and these are not.
    NotInMirror(Cell),
    /// A digit that neither target has is not in the base.
    NotInTargets,
    /// Only one of this target's mirror cells can repeat it.
    Mirrored(Cell),
    /// These digits are sure to be in the base.
    Certain(DigitSet),
}

impl Exocet {
    pub fn base_cells(&self) -> CellSet {
        CellSet::from_iter(self.base)
    }

    pub fn target_cells(&self) -> CellSet {
        CellSet::from_iter(self.targets)
    }

    /// The base and the targets.
    pub fn cells(&self) -> CellSet {
        self.base_cells() | self.target_cells()
    }

    pub fn band(&self) -> CellSet {
        self.cells().iter().map(|cell| cell.house(View::Box).cells(CLASSIC)).collect()
    }

    pub fn cross_lines(&self) -> HouseSet {
        HouseSet::from_iter(self.lines)
    }

    /// The cross-lines outside the band.
    pub fn s_cells(&self) -> CellSet {
        self.cross_lines().cells(CLASSIC) - self.band()
    }

    pub fn companions(&self) -> CellSet {
        (self.cross_lines().cells(CLASSIC) & self.band())
            - self.base_cells().common_peers(CLASSIC)
            - self.target_cells()
    }

    /// The two cells of the other target's box that are left for this target's digit.
    pub fn mirror(&self, target: Cell) -> CellSet {
        let other = self.targets[usize::from(self.targets[0] == target)];
        let taken = [self.base[0].house(self.along), target.house(self.along), other.house(self.across)];
        other.house(View::Box).cells(CLASSIC) - HouseSet::from_iter(taken).cells(CLASSIC)
    }

    /// Where a digit is not, if it is in the base.
    pub fn barred(&self, digit: Digit) -> CellSet {
        let covers = self.covers[digit.index()];
        let seen = self.base_cells().common_peers(CLASSIC) | self.target_cells().common_peers(CLASSIC);
        seen | (covers.cells(CLASSIC) - self.cross_lines().cells(CLASSIC)) | covers.overlap(CLASSIC)
    }

    /// What goes, and why. Each entry leaves out what earlier ones remove.
    pub fn consequences(&self, position: &Position) -> Vec<(Consequence, CandidateSet)> {
        let (mut left, mut found) = (live(position), Vec::new());
        let mut remove = |left: &mut CandidateSet, why, victims: CandidateSet| {
            let victims = victims & *left & position.candidates();
            *left -= victims;
            found.extend((!victims.is_empty()).then_some((why, victims)));
        };
        let digits_in = |left: &CandidateSet, cells: CellSet| self.digits.filter(|digit| left[digit].meets(cells));
        let (base, targets) = (self.base_cells(), self.target_cells());
        remove(&mut left, Consequence::Foreign, CandidateSet::product(targets, DigitSet::ALL - self.digits));
        for digit in self.digits {
            let covers = self.covers[digit.index()];
            if !covers.has_many() {
                remove(&mut left, Consequence::OneCover(digit), CandidateSet::of_digit(digit, self.cells()));
            }
            for target in targets & covers.cells(CLASSIC) {
                let victim = CandidateSet::of_digit(digit, CellSet::of(target));
                remove(&mut left, Consequence::CoveredLine(target, digit), victim);
            }
        }
        for target in targets {
            let lacking = self.digits - digits_in(&left, self.mirror(target));
            remove(&mut left, Consequence::NotInMirror(target), CandidateSet::product(CellSet::of(target), lacking));
        }
        let lacking = self.digits - digits_in(&left, targets);
        remove(&mut left, Consequence::NotInTargets, CandidateSet::product(base, lacking));
        for target in targets {
            let able = self.mirror(target).filter(|cell| left.digits_in(cell).meets(self.digits));
            if !able.has_many() {
                let others = DigitSet::ALL - left.digits_in(target);
                remove(&mut left, Consequence::Mirrored(target), CandidateSet::product(able, others));
            }
        }
        let remaining = digits_in(&left, base);
        let is_confined =
            |digit| base.shared_houses(CLASSIC).any(|house| (left[digit] & house.cells(CLASSIC)).is_subset(base));
        let certain = remaining.filter(|digit| remaining.is_pair() || is_confined(digit));
        let barred = certain.iter().map(|digit| CandidateSet::of_digit(digit, self.barred(digit))).collect();
        remove(&mut left, Consequence::Certain(certain), barred);
        found
    }

    /// What must be gone for it to be an exocet.
    pub fn conditions(&self) -> CandidateSet {
        let uncovered = |digit: Digit| {
            CandidateSet::of_digit(
                digit,
                self.companions() | (self.s_cells() - self.covers[digit.index()].cells(CLASSIC)),
            )
        };
        CandidateSet::product(self.base_cells(), DigitSet::ALL - self.digits)
            | self.digits.iter().map(uncovered).collect()
    }

    /// The base and the targets, whose digits make the cases of every proof.
    pub(super) fn splits(&self) -> impl Iterator<Item = Constraint> + use<> {
        self.base.into_iter().chain(self.targets).map(Constraint::Cell)
    }

    /// The sets that a wrong choice of those digits may leave without a candidate.
    pub(super) fn watched(&self) -> impl Iterator<Item = Constraint> + use<> {
        let houses = self.base_cells().shared_houses(CLASSIC).chain(self.targets.map(|target| target.house(View::Box)));
        let digits = self.digits;
        houses.flat_map(move |house| Constraint::digits(house, digits))
    }

    /// The cross-lines' need for the base's digits, counted against the covers and the targets.
    pub(super) fn counts(&self, case: &Case) -> Vec<Leap> {
        let lock = |digits: DigitSet, targets: CellSet| {
            let sets = |houses: HouseSet, digit| houses.iter().map(move |house| Constraint::Digit(house, digit));
            let covers = digits.iter().flat_map(|digit| sets(self.covers[digit.index()], digit));
            let bases = digits.iter().flat_map(|digit| sets(self.cross_lines(), digit));
            Leap::Count(Lock::new(bases, covers.chain(Constraint::cells(targets))))
        };
        let digits: DigitSet = self.base.into_iter().filter_map(|cell| case.digit(cell)).collect();
        let homeless = digits.iter().filter(|&digit| !case.live[digit].meets(self.target_cells()));
        let both = digits.is_pair().then(|| lock(digits, self.target_cells()));
        homeless.map(|digit| lock(DigitSet::of(digit), CellSet::EMPTY)).chain(both).collect()
    }

    /// Refutes facts that go against the targets' repeating the base, or against `barred`.
    pub(in super::super) fn contradict(&self, position: &Position, facts: &[Fact], proof: &mut Proof) {
        let prover = Prover { splits: self.splits().collect(), leaps: |case: &Case| self.counts(case) };
        prover.contradict(position, facts.iter().copied(), proof);
    }
}

impl Logic for Exocet {
    fn technique(&self, _: &Position) -> Technique {
        Technique::JuniorExocet
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::Remove(self.consequences(position).into_iter().map(|(_, victims)| victims).collect())
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let splits = self.splits().chain(self.watched()).collect();
        Prover { splits, leaps: |case: &Case| self.counts(case) }.prove(position, effect, proof);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let mirrors = self.mirror(self.targets[0]) | self.mirror(self.targets[1]);
        let read = |(why, _)| match why {
            Consequence::Foreign | Consequence::OneCover(_) | Consequence::CoveredLine(..) => CellSet::EMPTY,
            Consequence::NotInMirror(target) => self.mirror(target),
            Consequence::NotInTargets | Consequence::Mirrored(_) => self.target_cells() | mirrors,
            Consequence::Certain(_) => self.cells() | mirrors | self.base_cells().common_peers(CLASSIC),
        };
        let cells = self.consequences(position).into_iter().map(read).collect();
        self.conditions() | (CandidateSet::product(cells, self.digits) - position.candidates())
    }
}
