//! Makes the argument in a branch shorter to tell.

use super::engine::techniques::forcing::argument::READABLE;
use super::engine::techniques::forcing::web::Id;
use super::trail::Seen;
use super::why::Why;
use super::{Branch, End, Mode};

impl Branch<'_> {
    /// The trail keeps the first reason that it met for each fact. This takes any other that shortens the way to
    /// the claim, or else to the contradiction: above all, a reason that the argument has to give anyway.
    pub fn tighten(&mut self, claim: Option<Id>) {
        let mut lines = self.lines(&self.ends(claim));
        // Until they are loosened, clues make a long trail rest on nearly all of itself, whatever its reasons.
        if self.clued.is_some() && lines > READABLE {
            return self.loosen_clues(claim);
        }
        loop {
            let (before, mut used, mut seen) = (lines, Vec::new(), Seen::default());
            self.ends(claim).into_iter().for_each(|end| self.walk(end, &mut seen, &mut |End(id, _)| used.push(id)));
            for id in used.into_iter().filter(|&id| self.web.candidate(id) != self.start.candidate).collect::<Vec<_>>()
            {
                for other in self.other_reasons(id) {
                    let old = std::mem::replace(&mut self.why[usize::from(id)], other);
                    match self.lines(&self.ends(claim)) {
                        fewer if fewer < lines => lines = fewer,
                        _ => self.why[usize::from(id)] = old,
                    }
                }
            }
            if lines == before {
                return self.loosen_clues(claim);
            }
        }
    }

    /// A clue was given all that its cells had lost. From the last use to the first, each keeps only what it needs,
    /// and tries first to do without what has the most behind it. No reason may change after this.
    fn loosen_clues(&mut self, claim: Option<Id>) {
        let mut done = if self.clued.is_some() { usize::MAX } else { return };
        while let Some((number, victims)) =
            self.clue_uses(&self.ends(claim)).into_iter().rfind(|&(number, _)| number < done)
        {
            let mut parents = self.clued.iter().flat_map(|clued| clued.parents(number)).copied().collect::<Vec<_>>();
            parents.sort_by_cached_key(|&parent| usize::MAX - self.size(self.end(parent), usize::MAX));
            self.clued.iter_mut().for_each(|clued| clued.loosen(self.web, number, victims, &parents));
            done = number;
        }
    }

    /// The reasons, among all that is known, that do not rest on the fact itself.
    fn other_reasons(&self, id: Id) -> Vec<Why> {
        let (web, Mode { dynamic, cell_links, .. }) = (self.web, self.mode);
        let mut reasons: Vec<_> = if self.knows(id, true) {
            let is_last = |&&set: &&u16| web.members(set).iter().all(|&other| other == id || self.knows(other, false));
            let sets = web.sets(id, cell_links).iter().filter(|&&set| dynamic || web.members(set).len() == 2);
            sets.filter(is_last).map(|&set| Why::last(set)).collect()
        } else {
            web.rivals(id, cell_links)
                .iter()
                .filter(|&&rival| self.knows(rival, true))
                .map(|&rival| Why::rival(rival))
                .collect()
        };
        reasons.retain(|&why| {
            let mut mentions = 0;
            why != self.why[usize::from(id)] && {
                self.walk(End(id, why), &mut Seen::default(), &mut |End(other, _)| {
                    mentions += usize::from(other == id)
                });
                mentions == 1
            }
        });
        reasons
    }
}
