//! What a chain takes from a tridagon or an exocet: told in full the first time on a path, and cited after that.

use super::Teller;
use super::engine::grid::CLASSIC;
use super::engine::techniques::exotic::{Exocet, Incompatible, Layout, Source, Subject, Tridagon};
use super::engine::techniques::forcing::Forcing;
use super::exocets::{covers, exocet_covers, exocet_shape};
use super::exotic::tridagon_story;
use crate::language::{Message, msg};

impl Teller<'_> {
    /// Opens the argument with its findings, and gives a sentence on each for the summary.
    pub(super) fn findings(&mut self, Forcing { argument, told, .. }: &Forcing) -> Vec<Message> {
        let (findings, mut brief) = (argument.findings(), Vec::new());
        let mut exocets: Vec<&Exocet> = Vec::new();
        for finding in &findings {
            match (&finding.source, finding.source.exocet()) {
                (Source::Tridagon(tridagon), _) => brief.push(self.found_tridagon(tridagon, told)),
                (_, Some(exocet)) if !exocets.iter().any(|known| known.subject() == exocet.subject()) => {
                    exocets.push(exocet)
                }
                _ => {}
            }
        }
        for exocet in exocets {
            let pairs = findings.iter().filter_map(|finding| match &finding.source {
                Source::Pair(pair) if pair.exocet.subject() == exocet.subject() => {
                    Some((pair, told.contains(&finding.source.subject())))
                }
                _ => None,
            });
            brief.extend(self.found_exocet(exocet, told.contains(&exocet.subject()), &pairs.collect::<Vec<_>>()));
        }
        brief
    }

    fn found_tridagon(&mut self, tridagon: &Tridagon, told: &[Subject]) -> Message {
        let guardians = tridagon.guardians(self.position).sorted();
        let cited =
            msg!("tridagon-cited", digits = tridagon.digits, boxes = tridagon.boxes(), guardians = guardians.clone());
        if told.contains(&Subject::Tridagon(*tridagon)) {
            self.line(0, [cited.clone()]);
        } else {
            let [shape, why] = tridagon_story(tridagon);
            self.line(0, shape);
            self.line(0, why.into_iter().chain([msg!("tridagon-guardians", guardians)]));
        }
        self.draw_tridagon(tridagon);
        cited
    }

    /// Each pair comes with whether it has been told.
    fn found_exocet(&mut self, exocet: &Exocet, is_told: bool, pairs: &[(&Incompatible, bool)]) -> Vec<Message> {
        let (base, targets) = (exocet.base_cells(), exocet.target_cells());
        let cite = |pairs: Vec<Message>| {
            let pairs = (!pairs.is_empty()).then(|| msg!("incompatible-cited", pairs));
            [msg!("exocet-cited", base, targets, covers = covers(exocet))].into_iter().chain(pairs)
        };
        let name = |(found, _): &(&Incompatible, bool)| {
            msg!("incompatible-pair", first = found.pair[0], second = found.pair[1])
        };
        let old_pairs = pairs.iter().filter(|(_, is_told)| *is_told).map(name).collect();
        if is_told {
            self.line(0, cite(old_pairs));
        } else {
            self.line(0, [exocet_shape(exocet), exocet_covers(exocet)]);
            self.line(0, [msg!("exocet-why"), msg!("exocet-bars")].into_iter().chain(cite(old_pairs).skip(1)));
        }
        pairs.iter().filter(|(_, is_told)| !is_told).for_each(|(pair, _)| self.incompatible(pair));
        self.draw_base_and_targets(exocet);
        cite(pairs.iter().map(name).collect()).collect()
    }

    fn incompatible(&mut self, found: &Incompatible) {
        let ([first, second], lines) = (found.pair, found.exocet.cross_lines());
        self.line(0, [msg!("incompatible", first, second, lines, ways = found.layouts.len())]);
        for &Layout { cells: [one, other], block, corners } in &found.layouts {
            let (one, other) = (one.to_vec(), other.to_vec());
            let line = corners.shared_houses(CLASSIC).find(|line| line.view() == found.exocet.along);
            let sentence = match line {
                Some(line) => msg!("incompatible-rectangle", first, one, second, other, block, line),
                None => msg!("incompatible-no-room", first, one, second, other, block),
            };
            self.line(1, [sentence]);
        }
    }
}
