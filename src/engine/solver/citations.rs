//! A tridagon, an exocet or a hidden cage is told once along a path. Later steps that use it only cite it.

use std::sync::Arc;

use super::Step;
use super::engine::techniques::Pattern;
use super::engine::techniques::exotic::{DoubleExocet, Exocet, Subject};
use super::engine::techniques::forcing::Forcing;

/// Lets each step know what the steps before it have told.
pub(crate) fn cite(mut steps: Vec<Step>) -> Vec<Step> {
    let (mut told, mut hidden) = (Vec::new(), Vec::new());
    for step in &mut steps {
        step.recalled.clear();
        for sum in step.deduction.pattern.logic().conditions().into_iter().filter(|sum| sum.clue().is_none()) {
            let is_known = hidden.iter().any(|known| Arc::ptr_eq(known, sum));
            if is_known { &mut step.recalled } else { &mut hidden }.push(Arc::clone(sum));
        }
        let pattern = &mut step.deduction.pattern;
        if let Some(&tridagon) = pattern.as_() {
            told.push(Subject::Tridagon(tridagon));
        } else if let Some(exocet) = pattern.as_::<Exocet>() {
            told.push(exocet.subject());
        } else if let Some(DoubleExocet(exocets)) = pattern.as_() {
            told.extend(exocets.iter().map(Exocet::subject));
        } else if let Some(chain) = pattern.as_::<Forcing>() {
            let citing = (chain.told != told).then(|| Forcing { told: told.clone(), ..chain.clone() });
            for source in chain.argument.findings().into_iter().map(|finding| &finding.source) {
                told.extend(source.exocet().map(Exocet::subject).into_iter().chain([source.subject()]));
            }
            if let Some(citing) = citing {
                *pattern = Pattern::new(citing);
            }
        }
    }
    steps
}
