//! One puzzle's techniques, or those of several side by side.

use super::board;
use super::report::{self};
use super::steps::{Detail, Draw, offer_lessons};
use super::text::Text;
use crate::language::{Message, msg};
use crate::model::{Comparison, Highlight, Problem, Step, TechniqueSet};
use crate::show::comparison_report as words;

const LABEL: usize = 25;
const COLUMN: usize = 11;

/// One puzzle of a table.
pub(crate) struct Column {
    /// From 1.
    pub number: usize,
    pub name: Option<String>,
    pub answer: Result<Comparison, Problem>,
}

pub(crate) fn columns_that_fit(out: &Text) -> usize {
    (out.width.saturating_sub(LABEL) / COLUMN).max(2)
}

pub(crate) fn comparison(comparison: &Comparison, detail: &Detail, out: &mut Text) {
    out.say(words::answer(comparison));
    offer_lessons(&comparison.to_learn, out);
    report::print(&words::sections(comparison), out);
    if comparison.solved && !comparison.path.is_empty() && comparison.versus.is_empty() {
        out.heading(&msg!("chart"));
        chart(&comparison.path.iter().map(Step::cost).collect::<Vec<_>>(), out);
    }
    if let Some(position) = &comparison.bottleneck_position {
        out.heading(&words::bottleneck(comparison));
        match &comparison.bottleneck {
            Some(step) => detail.one(step, comparison.bottleneck_number, Draw::Advanced, out),
            None => board::draw(position, &Highlight::default(), out),
        }
    }
    for side in &comparison.versus {
        out.gap();
        out.say([words::at_bottleneck(side)]);
        side.step.iter().for_each(|step| detail.one(step, None, Draw::Advanced, out));
    }
}

/// A bar for each step, or for the hardest of a few neighbours.
fn chart(costs: &[f64], out: &mut Text) {
    const ROWS: u8 = 6;
    let per_bar = costs.len().div_ceil(out.width.min(80) - 7);
    let bars: Vec<f64> = costs.chunks(per_bar).map(|some| some.iter().copied().fold(0.0, f64::max)).collect();
    let top = bars.iter().copied().fold(0.0, f64::max);
    for row in (1..=ROWS).rev() {
        let height = top * f64::from(row) / f64::from(ROWS);
        let reaches = |&cost: &f64| if row == 1 || cost + top / f64::from(2 * ROWS) > height { '#' } else { ' ' };
        out.line(format!("{height:>4.1} |{}", bars.iter().map(reaches).collect::<String>()));
    }
    out.line(format!("     +{}", "-".repeat(bars.len())));
    let first = report::padded(&out.language.text(&msg!("chart-first-step")), 6);
    out.line(format!("      {first}{:>width$}", format!(" {}", costs.len()), width = bars.len().saturating_sub(6)));
}

pub(crate) fn side_by_side(columns: &[Column], out: &mut Text) {
    let (language, comparisons) = (out.language, || columns.iter().flat_map(|column| &column.answer));
    let row = |label: Message, cell: &dyn Fn(&Comparison) -> Option<String>| {
        let cells =
            columns.iter().map(|column| column.answer.as_ref().ok().and_then(cell).unwrap_or_else(|| "- ".to_owned()));
        [language.text(&label)].into_iter().chain(cells).collect()
    };
    let heads = columns.iter().map(|&Column { number, .. }| language.text(&msg!("table-puzzle", number)) + " ");
    let mut rows = vec![[String::new()].into_iter().chain(heads).collect()];
    let used: TechniqueSet =
        comparisons().flat_map(|comparison| &comparison.techniques).map(|part| part.technique).collect();
    for technique in used.iter() {
        rows.push(row(technique.message(), &|comparison| {
            let part = comparison.techniques.iter().find(|part| part.technique == technique)?;
            Some(format!("{}{}", part.uses, if part.needed && comparison.solved { '*' } else { ' ' }))
        }));
    }
    rows.extend([Vec::new(), row(msg!("head-steps"), &|comparison| Some(format!("{} ", comparison.costs.len())))]);
    let cost = |comparison: &Comparison| Some(format!("{:.1} ", comparison.bottleneck.as_ref()?.cost()));
    rows.push(row(msg!("table-bottleneck"), &cost));
    for (index, reach) in comparisons().take(1).flat_map(|comparison| &comparison.reach).enumerate() {
        let cells =
            |comparison: &Comparison| Some(format!("{}/{} ", comparison.reach.get(index)?.cells, comparison.open));
        rows.push(row(msg!("table-reach", tier = msg!("tier", tier = reach.level)), &cells));
    }
    report::table(&rows, out);
    out.gap();
    for Column { number, name, answer } in columns {
        let verdict = language.paragraph(answer.as_ref().map_or_else(|problem| problem.messages(1), words::answer));
        let (named, name) = (name.is_some(), name.clone().unwrap_or_default());
        out.hanging("", 4, &language.text(&msg!("table-verdict", named, number = *number, name, verdict)));
    }
}
