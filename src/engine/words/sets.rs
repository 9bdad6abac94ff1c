//! Wings, death blossom, Sue de Coq and aligned exclusion.

use super::engine::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use super::engine::techniques::als::{Blossom, Exclusion, Petal, SueDeCoq};
use super::engine::words::phrases::held;
use super::{Teller, say};
use crate::language::{Arg, msg};
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn blossom(&mut self, Blossom { stem, digit, in_stem, petals, .. }: &Blossom) {
        say!(self, "stem", cell = *stem, digits = self.position.marks(*stem));
        self.picture().mark_cells(CellSet::of(*stem), Role::Pattern);
        self.mark(CellSet::of(*stem), DigitSet::ALL, Role::Pattern);
        for &Petal { set, key, tip } in petals {
            if set.cells.has_many() {
                let digits = set.digits.without(key.digit);
                say!(self, "petal-set", digit = key.digit, cells = set.cells, digits, fact = held(tip));
            } else {
                say!(self, "petal-cell", digit = key.digit, fact = held(tip));
            }
            self.set(set);
            self.link(CandidateSet::of(Candidate::new(*stem, key.digit)), key.candidates(), false, None);
            self.link(key.candidates(), tip.candidates(), true, None);
        }
        self.end_teaser();
        let tips: CellSet =
            petals.iter().map(|petal| petal.tip.cells).chain(in_stem.then_some(CellSet::of(*stem))).collect();
        self.mark(tips, DigitSet::of(*digit), Role::On);
        say!(self, "one-of-these-is", cells = tips, digit = *digit);
        self.conclude_from(tips);
    }

    pub(super) fn sue_de_coq(&mut self, pattern: &SueDeCoq) {
        let SueDeCoq { core, own, wings: [line, block] } = *pattern;
        let (line_digits, box_digits) = (line.digits, block.digits);
        let digits = self.position.marks_in(core);
        say!(self, "sue-de-coq", line = line.house, block = block.house, cells = core, digits);
        let (line_cells, box_cells) = (line.cells, block.cells);
        say!(
            self,
            "sue-de-coq-wings",
            line = line.house,
            block = block.house,
            line_cells,
            line_digits,
            box_cells,
            box_digits
        );
        self.end_teaser();
        say!(
            self,
            "sue-de-coq-why",
            cells = pattern.cells(),
            line = line.house,
            block = block.house,
            line_digits,
            box_digits,
            own
        );
        say!(self, "sue-de-coq-result", result = self.result());
        self.mark_houses([line.house], Role::Base);
        self.mark_houses([block.house], Role::Cover);
        self.picture().mark_cells(core, Role::Pattern);
        self.picture().mark_set(line.cells);
        self.picture().mark_set(block.cells);
        self.mark(pattern.cells(), DigitSet::ALL, Role::Pattern);
    }

    pub(super) fn exclusion(&mut self, exclusion: &Exclusion) {
        let bases: CellSet = exclusion.bases.iter().map(|base| base.0).collect();
        let mut emptied = CellSet::EMPTY;
        self.line(0, [msg!("exclusion", cells = bases)]);
        for victim in self.effect.victims().sorted() {
            self.combinations(exclusion, &[victim], &mut emptied);
        }
        self.line(0, [msg!("exclusion-rest"), self.conclusion()]);
        self.text_from_lines(|teller| {
            let victims = teller.effect.victims().sorted();
            vec![msg!("exclusion-summary", cells = bases, victims, emptied), teller.conclusion()]
        });
        self.picture().mark_cells(bases, Role::Pattern);
        self.picture().mark_set(emptied);
        self.mark(bases | emptied, DigitSet::ALL, Role::Pattern);
    }

    fn combinations(&mut self, exclusion: &Exclusion, chosen: &[Candidate], emptied: &mut CellSet) {
        let choices = || Arg::list(chosen.iter().copied());
        if let Some(cell) = exclusion.emptied(chosen) {
            emptied.insert(cell);
            self.line(1, [msg!("exclusion-empties", choices = choices(), cell, digits = self.position.marks(cell))]);
        } else if let Some((cell, digits)) = exclusion.next_base(chosen, self.position.layout()) {
            if digits.is_empty() {
                self.line(1, [msg!("exclusion-dead-end", choices = choices(), cell)]);
            }
            for digit in digits {
                self.combinations(exclusion, &[chosen, &[Candidate::new(cell, digit)]].concat(), emptied);
            }
        }
    }
}
