//! What a setter is told of a draft.

use super::engine::coach::workbench::{DeadEnd, Part, Workbench, refutation, smallest_clash};
use super::engine::grid::{CandidateSet, CellSet, Constraint, Position};
use super::engine::search::Solutions;
use super::engine::techniques::clues::Squeeze;
use super::engine::words::phrases;
use super::task::Task;
use crate::language::{Arg, Message, msg};
use crate::model::{self, Appraisal, Candidate, Clash, Marks, Pipeline, Standing, Technique, Unsettled};

const MOST_NAMED: usize = 6;

impl Task<'_> {
    pub fn draft(&self) -> Appraisal {
        self.searching(|allowance| self.appraise(&Workbench { puzzle: &self.puzzle, allowance }))
    }

    /// Up to so many solutions, and whether the time ran out.
    pub fn solutions(&self, limit: usize) -> (Vec<model::Grid>, bool) {
        let (all, stopped) = self.searching(|allowance| Workbench { puzzle: &self.puzzle, allowance }.list(limit));
        (all.iter().map(Into::into).collect(), stopped)
    }

    fn appraise(&self, bench: &Workbench) -> Appraisal {
        let (found, start) = (bench.solutions(), self.puzzle.start());
        let status = match found {
            Solutions { count: 2.., .. } => Standing::Multiple,
            Solutions { stopped: true, .. } => Standing::Timeout,
            Solutions { count: 1, .. } => Standing::Unique,
            _ => Standing::None,
        };
        let [held, open] = match status {
            Standing::Multiple | Standing::Timeout => bench.true_candidates(&found),
            _ => [found.first.iter().flat_map(|grid| grid.entries()).collect(), CandidateSet::EMPTY],
        };
        let [parts, doubtful] = match status {
            Standing::Unique => bench.spare_parts(),
            Standing::None => smallest_clash(bench),
            _ => Default::default(),
        };
        let spare = if status == Standing::Unique { &parts[..] } else { &[] };
        let count = |cell| held.digits_in(cell).len();
        let most = start.open().iter().map(count).max().filter(|&most| most > 1);
        let mut position = start.clone();
        position.remove_all(start.candidates() - held - open);
        let mut appraisal = Appraisal {
            status,
            solution: found.first.as_ref().map(Into::into),
            true_candidates: held.iter().map(Candidate::from).collect::<Marks>().to_strings(start.layout().size()),
            least_settled: start.open().filter(|cell| Some(count(cell)) == most).iter().map(Into::into).collect(),
            redundant_givens: givens(spare),
            redundant_clues: clues(spare),
            conflict: (status == Standing::None).then(|| self.clash(&bench.with(&parts), &parts)),
            unsettled: Unsettled {
                candidates: open.sorted().into_iter().map(Into::into).collect(),
                givens: givens(&doubtful),
                clues: clues(&doubtful),
            },
            summary: String::new(),
            position: (&position).into(),
        };
        let settled = start.open().filter(|cell| position.marks(cell).len() == 1).len();
        appraisal.summary =
            self.settings.style.language.paragraph(self.summary(&appraisal, settled, most.unwrap_or(1)));
        appraisal
    }

    fn summary(&self, appraisal: &Appraisal, settled: usize, most: usize) -> impl Iterator<Item = Message> {
        let Appraisal { least_settled, redundant_givens, redundant_clues, conflict, unsettled, .. } = appraisal;
        let open = self.puzzle.start().open().len();
        let own = match (appraisal.status, conflict) {
            (_, Some(clash)) => vec![self.blame(clash)],
            (Standing::Multiple, _) => {
                let cells = Arg::list(least_settled.iter().copied().take(MOST_NAMED));
                let more = least_settled.len().saturating_sub(MOST_NAMED);
                vec![msg!("draft-multiple", settled, open), msg!("draft-least-settled", cells, more, most)]
            }
            (Standing::Unique, _)
                if redundant_givens.is_empty() && redundant_clues.is_empty() && unsettled.is_empty() =>
            {
                vec![msg!("draft-unique"), msg!("draft-all-needed")]
            }
            (Standing::Unique, _) => {
                let givens = (!redundant_givens.is_empty()).then(|| {
                    msg!("draft-spare-givens", cells = Arg::list(redundant_givens.iter().map(|given| given.cell)))
                });
                let clues = (!redundant_clues.is_empty())
                    .then(|| msg!("draft-spare-clues", clues = self.names(redundant_clues)));
                [msg!("draft-unique")].into_iter().chain(givens).chain(clues).collect()
            }
            _ => vec![msg!("draft-timeout", found = appraisal.solution.is_some())],
        };
        own.into_iter().chain(unsettled.words())
    }

    fn names(&self, numbers: &[usize]) -> Arg {
        Arg::list(numbers.iter().map(|number| self.puzzle.stated.rules.clue_name(number - 1)))
    }

    fn blame(&self, Clash { clues, givens, .. }: &Clash) -> Message {
        let givens = (!givens.is_empty())
            .then(|| msg!("draft-givens", cells = Arg::list(givens.iter().map(|given| given.cell))));
        let names = clues.iter().map(|number| self.puzzle.stated.rules.clue_name(number - 1));
        msg!("draft-none", parts = Arg::list(names.chain(givens)))
    }

    fn clash(&self, start: &Position, parts: &[Part]) -> Clash {
        let techniques = self.settings.techniques - Technique::NestedChain.into();
        let (refuted, _) =
            self.with_techniques(techniques, Pipeline::Default, None, |engine| refutation(engine, start));
        let (steps, end, (cells, ending)) = match refuted {
            Some((steps, end, dead_end)) => (steps, end.clone(), told(&dead_end, &end)),
            None => (Vec::new(), start.clone(), (CellSet::EMPTY, vec![msg!("dead-end-by-search")])),
        };
        let (style, end) = (&self.settings.style, ((&end).into(), cells.iter().map(Into::into).collect()));
        let (steps, ending) = (style.steps(steps), style.language.paragraph(ending));
        let clash = Clash { clues: clues(parts), givens: givens(parts), steps, ending, text: String::new(), end };
        let lines = [style.language.text(&self.blame(&clash))]
            .into_iter()
            .chain(clash.steps.iter().map(|step| step.text().to_owned()));
        Clash { text: lines.chain([clash.ending.clone()]).collect::<Vec<_>>().join("\n"), ..clash }
    }
}

/// The cells of a dead end, and its words.
fn told(dead_end: &DeadEnd, end: &Position) -> (CellSet, Vec<Message>) {
    let (rules, layout) = (end.rules(), end.layout());
    match dead_end {
        &DeadEnd::Empty(Constraint::Cell(cell)) => (CellSet::of(cell), vec![msg!("dead-end-cell", cell)]),
        &DeadEnd::Empty(Constraint::Digit(house, digit)) => {
            (house.cells(layout), vec![msg!("dead-end-house", house, digit)])
        }
        DeadEnd::Unfillable(condition) => {
            let narrowed = Squeeze::new(condition, &end.domains(), CandidateSet::EMPTY, layout).gone.cells();
            let facts = Arg::list(
                narrowed
                    .iter()
                    .map(|cell| msg!("cells-left", cells = CellSet::of(cell), digits = end.domains().of(cell))),
            );
            let says = condition.clue().map(|index| msg!("clue-says", clue = rules.clues()[index].name(rules.size())));
            (
                condition.area,
                says.into_iter()
                    .chain([msg!("now-no-way", facts, clue = phrases::condition(condition, rules))])
                    .collect(),
            )
        }
        DeadEnd::Miscount => (CellSet::EMPTY, rules.stated().miscounts()),
        DeadEnd::Repeat => {
            let repeats = rules.stated().clashes(&end.grid().into());
            let cells: model::Cells =
                repeats.iter().filter(|own| own.digit == repeats[0].digit).map(|own| own.cell).collect();
            (
                cells.into(),
                vec![msg!("dead-end-repeat", cells = Arg::list(cells.iter()), how = rules.stated().sight(cells))],
            )
        }
    }
}

fn givens(parts: &[Part]) -> Vec<Candidate> {
    parts.iter().filter_map(|&part| if let Part::Given(given) = part { Some(given.into()) } else { None }).collect()
}

fn clues(parts: &[Part]) -> Vec<usize> {
    let mut numbers: Vec<_> =
        parts.iter().filter_map(|&part| if let Part::Clue(index) = part { Some(index + 1) } else { None }).collect();
    numbers.sort_unstable();
    numbers
}
