//! Wings, death blossom, Sue de Coq and aligned exclusion.

use super::chains::held;
use super::{Teller, say};
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::render::Role;
use crate::render::phrases::{and, number, or};
use crate::techniques::als::{Blossom, Exclusion, Petal, SueDeCoq};

impl Teller<'_> {
    pub(super) fn blossom(&mut self, Blossom { stem, digit, in_stem, petals, .. }: &Blossom) {
        say!(self, "{stem} is {}.", or(self.position.marks(*stem)));
        self.picture().mark_cells(CellSet::of(*stem), Role::Pattern);
        self.mark(CellSet::of(*stem), DigitSet::ALL, Role::Pattern);
        for &Petal { set, key, tip } in petals {
            if set.cells.has_many() {
                let left = and(set.digits.without(key.digit));
                say!(self, "If it is {}, {} are left with just {left}, so {}.", key.digit, and(set.cells), held(tip));
            } else {
                say!(self, "If it is {}, {}.", key.digit, held(tip));
            }
            self.set(set);
            self.picture().link(CandidateSet::of(Candidate::new(*stem, key.digit)), key.candidates(), false, None);
            self.picture().link(key.candidates(), tip.candidates(), true, None);
        }
        self.end_clue();
        let tips: CellSet =
            petals.iter().map(|petal| petal.tip.cells).chain(in_stem.then_some(CellSet::of(*stem))).collect();
        self.mark(tips, DigitSet::of(*digit), Role::On);
        let all = if tips.is_pair() { "both" } else { "them all" };
        say!(self, "So {} is {digit}. {}, so {}.", or(tips), self.victims_see(all), self.result());
    }

    pub(super) fn sue_de_coq(&mut self, pattern: &SueDeCoq) {
        let SueDeCoq { core, own, wings: [line, block] } = *pattern;
        say!(
            self,
            "Where {} crosses {}, {} hold only {}.",
            line.house,
            block.house,
            and(core),
            and(self.position.marks_in(core))
        );
        say!(
            self,
            "Add {} in the {}, with {}, and {} in the box, with {}.",
            and(line.cells),
            line.house.kind(),
            and(line.digits),
            and(block.cells),
            and(block.digits)
        );
        self.end_clue();
        let (count, alone) = (
            number(pattern.cells().len()),
            if own.is_empty() { String::new() } else { format!("; {} in the crossing", and(own)) },
        );
        say!(
            self,
            "These {count} cells can draw on just {count} digits, each once: {} in the {}; {} in the box{alone}.",
            and(line.digits),
            line.house.kind(),
            and(block.digits)
        );
        say!(self, "All are needed, so the rest of each house loses its own: {}.", self.result());
        self.picture().mark_houses([line.house], Role::Base);
        self.picture().mark_houses([block.house], Role::Cover);
        self.picture().mark_cells(core, Role::Pattern);
        self.picture().mark_set(line.cells);
        self.picture().mark_set(block.cells);
        self.mark(pattern.cells(), DigitSet::ALL, Role::Pattern);
    }

    pub(super) fn exclusion(&mut self, exclusion: &Exclusion) {
        let bases: CellSet = exclusion.bases.iter().map(|base| base.0).collect();
        let mut emptied = CellSet::EMPTY;
        self.line(0, format!("Try the ways to fill {} together.", and(bases)));
        for victim in self.effect.victims().sorted() {
            self.combinations(exclusion, &[victim], &mut emptied);
        }
        let result = format!("Every other way repeats a digit in a house. So {}.", self.result());
        self.line(0, result);
        self.text_from_lines(|teller| {
            let tried = or(teller
                .effect
                .victims()
                .sorted()
                .into_iter()
                .map(|victim| format!("{} in {}", victim.digit, victim.cell)));
            format!(
                "Every way to fill {} with {tried} repeats a digit in a house, or leaves nothing for {}. So {}.",
                and(bases),
                or(emptied),
                teller.result()
            )
        });
        self.picture().mark_cells(bases, Role::Pattern);
        self.picture().mark_set(emptied);
        self.mark(bases | emptied, DigitSet::ALL, Role::Pattern);
    }

    fn combinations(&mut self, exclusion: &Exclusion, chosen: &[Candidate], emptied: &mut CellSet) {
        let choices = || and(chosen.iter().map(|choice| format!("{} in {}", choice.digit, choice.cell)));
        if let Some(cell) = exclusion.emptied(chosen) {
            emptied.insert(cell);
            self.line(
                1,
                format!("{} would leave nothing for {cell}, which is {}.", choices(), or(self.position.marks(cell))),
            );
        } else if let Some((cell, digits)) = exclusion.next_base(chosen) {
            if digits.is_empty() {
                self.line(1, format!("{} would leave nothing for {cell}.", choices()));
            }
            for digit in digits {
                self.combinations(exclusion, &[chosen, &[Candidate::new(cell, digit)]].concat(), emptied);
            }
        }
    }
}
