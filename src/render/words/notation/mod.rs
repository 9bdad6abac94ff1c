//! Steps as forums write them. Notation is the same in every language. `docs/notation.md` describes it.

mod chains;
mod forcing;
mod patterns;
mod terms;

use crate::solver::Step;
use crate::techniques::Pattern;
use crate::techniques::direct::Cause;

/// Singles and guesses have none.
pub(crate) fn notation(Step { position, deduction }: &Step) -> Option<String> {
    let reason = match &deduction.pattern {
        Pattern::Single(_) | Pattern::Guess(_) => return None,
        Pattern::Intersection(found) => terms::lock(&found.lock()),
        Pattern::Subset(set) => patterns::subset(set),
        Pattern::Direct(direct) => match &direct.cause {
            Cause::Intersection(found) => terms::lock(&found.lock()),
            Cause::Hidden(set) => patterns::subset(set),
        },
        Pattern::Fish(fish) => patterns::fish(fish, position),
        Pattern::Coloring(coloring) => patterns::coloring(coloring),
        Pattern::Medusa(medusa) => patterns::medusa(medusa),
        Pattern::Deadly(deadly) => patterns::deadly(deadly, position),
        Pattern::Extended(extended) => patterns::extended(extended, position),
        Pattern::Chain(chain) => chains::chain(chain),
        Pattern::Blossom(blossom) => chains::blossom(blossom),
        Pattern::SueDeCoq(pattern) => patterns::sue_de_coq(pattern),
        Pattern::Exclusion(exclusion) => patterns::exclusion(exclusion),
        Pattern::Template(template) => forcing::template(template, position),
        Pattern::Forcing(found) => forcing::forcing(&found.argument, position),
        Pattern::Firework(firework) => patterns::firework(firework),
        Pattern::LockedSet(set) => patterns::locked_set(set, position),
        Pattern::Tridagon(tridagon) => patterns::tridagon(tridagon, position),
        Pattern::Exocet(exocet) => patterns::exocet(exocet),
        Pattern::DoubleExocet(double) => patterns::double_exocet(double),
    };
    Some(terms::implies(&reason, &deduction.effect))
}
