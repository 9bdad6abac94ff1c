//! Steps as forums write them. Notation is the same in every language. `docs/notation.md` describes it.

mod chains;
mod forcing;
mod patterns;
mod terms;

use crate::engine::grid::DigitSet;
use crate::engine::solver::Step;
use crate::engine::techniques::Pattern;
use crate::engine::techniques::clues::{Narrowing, Pointer};
use crate::engine::techniques::direct::Cause;

/// Singles and guesses have none.
pub(crate) fn notation(Step { position, deduction }: &Step) -> Option<String> {
    let layout = position.layout();
    let reason = match &deduction.pattern {
        Pattern::Single(_) | Pattern::Guess(_) => return None,
        Pattern::Intersection(found) => terms::lock(&found.lock(), layout),
        Pattern::Subset(set) => patterns::subset(set, layout),
        Pattern::Direct(direct) => match &direct.cause {
            Cause::Intersection(found) => terms::lock(&found.lock(), layout),
            Cause::Hidden(set) => patterns::subset(set, layout),
        },
        Pattern::LockedPlaces(found) => terms::node(DigitSet::of(found.digit), found.places, layout),
        Pattern::Leftovers(found) => found.parts(position.layout()).map(|part| terms::cells(part, layout)).join(" = "),
        Pattern::Narrowing(Narrowing { condition, .. }) | Pattern::Pointer(Pointer { condition, .. }) => {
            terms::condition(condition, position.rules())
        }
        Pattern::Partners(found) => {
            terms::join(found.losses(position).map(|(pair, _)| terms::condition(pair, position.rules())), ", ")
        }
        Pattern::Conflict(found) => {
            let culprits = found.culprits().into_iter().map(|culprit| terms::cells(culprit.cells(), layout));
            format!("{} \\ {}", terms::condition(&found.condition, position.rules()), terms::join(culprits, " "))
        }
        Pattern::Fish(fish) => patterns::fish(fish, position),
        Pattern::Coloring(coloring) => patterns::coloring(coloring, layout),
        Pattern::Medusa(medusa) => patterns::medusa(medusa, layout),
        Pattern::Deadly(deadly) => patterns::deadly(deadly, position),
        Pattern::Extended(extended) => patterns::extended(extended, position),
        Pattern::Chain(chain) => chains::chain(chain, layout),
        Pattern::Blossom(blossom) => chains::blossom(blossom, layout),
        Pattern::SueDeCoq(pattern) => patterns::sue_de_coq(pattern, layout),
        Pattern::Exclusion(exclusion) => patterns::exclusion(exclusion),
        Pattern::Template(template) => forcing::template(template, position),
        Pattern::Forcing(found) => forcing::forcing(&found.argument, position),
        Pattern::Firework(firework) => patterns::firework(firework),
        Pattern::LockedSet(set) => patterns::locked_set(set, position),
        Pattern::Tridagon(tridagon) => patterns::tridagon(tridagon, position),
        Pattern::Exocet(exocet) => patterns::exocet(exocet, layout),
        Pattern::DoubleExocet(double) => patterns::double_exocet(double, layout),
    };
    Some(terms::implies(&reason, &deduction.effect, layout))
}
