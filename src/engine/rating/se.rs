use super::engine::grid::Position;
use super::engine::solver::Engine;
use super::engine::techniques::forcing::chain_victims;
use super::engine::techniques::singles;
use crate::model::{Cost, SeRating, Technique, TechniqueSet};

/// The pipeline did not finish, so all that is known is that ER is no lower than this.
pub(crate) struct Unrated(pub Cost);

pub(crate) fn se_rating(engine: &Engine, mut position: Position) -> Result<SeRating, Unrated> {
    let (mut hardest, mut until_placement, mut first) = (Cost::default(), None, None);
    let (has_shortcuts, mut scout) = (engine.allowed() == TechniqueSet::ALL, Scout::new(&position));
    while !position.is_solved() {
        let step = engine.next(&position).map_err(|floor| Unrated(hardest.max(floor.unwrap_or_default())))?;
        hardest = hardest.max(step.cost);
        first = first.or(Some(step.cost));
        until_placement = until_placement.or(step.effect.placement().map(|_| hardest));
        step.effect.apply(&mut position);
        if has_shortcuts && until_placement.is_some() && hardest >= singles::HIDDEN_IN_A_LINE {
            singles::fill(&mut position, hardest >= Technique::NakedSingle.base_cost());
            if scout.finishes(&position, hardest) {
                break;
            }
        }
    }
    let points = |cost: Option<Cost>| cost.unwrap_or_default().points();
    Ok(SeRating { er: hardest.points(), ep: points(until_placement), ed: points(first) })
}

/// Runs ahead of the pipeline with singles and plain chains, all at once. Removing candidates never makes such a step
/// costlier, and the passes before the chains cost less. So if these finish the puzzle, nothing can raise its rating.
struct Scout {
    position: Position,
    /// The cost at which it got stuck.
    ceiling: Cost,
}

impl Scout {
    fn new(position: &Position) -> Self {
        Self { position: position.clone(), ceiling: Cost::default() }
    }

    fn finishes(&mut self, behind: &Position, ceiling: Cost) -> bool {
        if ceiling < Technique::Aic.base_cost() {
            return false;
        }
        let mut victims = self.position.candidates() - behind.candidates() - behind.digits_placed(self.position.open());
        let mut is_fresh = std::mem::replace(&mut self.ceiling, ceiling) < ceiling;
        while std::mem::take(&mut is_fresh) || !victims.is_empty() {
            self.position.remove_all(victims);
            singles::fill(&mut self.position, true);
            victims = chain_victims(&self.position, ceiling);
        }
        self.position.is_solved()
    }
}
