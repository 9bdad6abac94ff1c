//! A tridagon or an exocet is told once along a path. Later chains that use it only cite it.

use super::Step;
use crate::engine::techniques::Pattern;
use crate::engine::techniques::exotic::{Exocet, Subject};

/// Lets each chain know what the steps before it have told.
pub(super) fn cite(mut steps: Vec<Step>) -> Vec<Step> {
    let mut told = Vec::new();
    for step in &mut steps {
        match &mut step.deduction.pattern {
            Pattern::Tridagon(tridagon) => told.push(Subject::Tridagon(*tridagon)),
            Pattern::Exocet(exocet) => told.push(exocet.subject()),
            Pattern::DoubleExocet(double) => told.extend(double.0.iter().map(Exocet::subject)),
            Pattern::Forcing(chain) => {
                chain.told.clone_from(&told);
                for source in chain.argument.findings().into_iter().map(|finding| &finding.source) {
                    told.extend(source.exocet().map(Exocet::subject).into_iter().chain([source.subject()]));
                }
            }
            _ => {}
        }
    }
    steps
}
