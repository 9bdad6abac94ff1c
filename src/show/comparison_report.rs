//! What the terminal and the walkthrough both say of a comparison.

use super::report::{Bar, Block};
use crate::language::{Arg, Message, msg};
use crate::model::{Comparison, Reach, Side, Step, TechniqueSet, learn};

/// What a person wants to know, in a sentence or two.
pub(crate) fn answer(comparison: &Comparison) -> Vec<Message> {
    let Comparison { open, toolkits, to_learn, .. } = comparison;
    let hangs_on = comparison.bottleneck.as_ref().zip(comparison.bottleneck_number);
    let hangs_on = hangs_on.map(|(step, number)| {
        let (position, technique) = (step.position(), step.technique());
        let house = step.highlight().whereabouts(&position.rules).0;
        msg!("compare-hangs-on", number, technique, house, open = position.open().len())
    });
    let (verdict, more) = match (comparison.hardest, toolkits.first()) {
        _ if !comparison.solved => {
            let cells = comparison.reach.last().map_or(0, |reach| reach.cells);
            let ahead = comparison.bottleneck.iter().map(|step| msg!("compare-ahead", technique = step.technique()));
            let stuck = msg!("compare-stuck", cells, open = *open);
            return [stuck].into_iter().chain(learn(to_learn)).chain(ahead).collect();
        }
        (None, _) => (msg!("compare-full"), None),
        (Some(technique), _) if technique.is_single() => (msg!("compare-singles"), None),
        (Some(technique), _) if technique.is_basic() => (msg!("compare-basics", technique), hangs_on),
        (_, Some(easiest)) if toolkits.len() > 1 => (msg!("compare-easiest", toolkit = easiest.clone()), hangs_on),
        (_, toolkit) => (msg!("compare-needs", toolkit = toolkit.cloned().unwrap_or_default()), hangs_on),
    };
    [verdict].into_iter().chain(more).collect()
}

/// All that comes between the answer and the bottleneck.
pub(crate) fn sections(comparison: &Comparison) -> Vec<Block> {
    if let [first, second] = &comparison.versus[..] {
        return versus([first, second], comparison.open);
    }
    let mut blocks = Vec::new();
    if comparison.toolkits.iter().any(|kit| !kit.is_empty()) {
        let kits = comparison.toolkits.iter().map(|kit| msg!("toolkit", techniques = kit.clone()));
        let meaning = Block::Paragraph(vec![msg!("toolkits-meaning")]);
        blocks.extend([Block::Heading(msg!("toolkits")), meaning, Block::Items(kits.collect())]);
    }
    if !comparison.path.is_empty() {
        let meaning = Block::Paragraph(vec![msg!("cost-meaning")]);
        blocks.extend([Block::Heading(msg!("techniques-used")), techniques(&comparison.path), meaning]);
        blocks.extend([Block::Heading(msg!("reach")), reach(&comparison.reach, comparison.open)]);
    }
    blocks
}

#[cfg(feature = "cli")]
pub(crate) fn bottleneck(comparison: &Comparison) -> Message {
    if comparison.solved { msg!("bottleneck") } else { msg!("bottleneck-stuck") }
}

pub(crate) fn at_bottleneck(side: &Side) -> Message {
    match side.step.as_ref().and_then(|step| step.progress) {
        Some(cells) => msg!("versus-step", side = name(side), cells),
        None => msg!("versus-no-step", side = name(side)),
    }
}

fn techniques(path: &[Step]) -> Block {
    let row = |technique| {
        let costs = path.iter().filter(|step| step.technique() == technique).map(|step| step.deduced.cost());
        vec![Arg::from(technique), costs.clone().count().into(), costs.max().into()]
    };
    let head = [msg!("head-technique"), msg!("head-steps"), msg!("head-cost")].map(Arg::from).into();
    Block::Table(
        [head].into_iter().chain(path.iter().map(Step::technique).collect::<TechniqueSet>().iter().map(row)).collect(),
    )
}

/// The levels up to the first that fills the grid.
fn reach(levels: &[Reach], open: usize) -> Block {
    let count = levels.iter().position(|reach| reach.cells == open).map_or(levels.len(), |last| last + 1);
    let bar = |&Reach { level, cells, .. }: &Reach| Bar {
        label: msg!("tier", tier = level),
        part: cells,
        whole: open,
        caption: msg!("reach-cells", cells, open),
    };
    Block::Bars(levels[..count].iter().map(bar).collect())
}

fn versus(sides: [&Side; 2], open: usize) -> Vec<Block> {
    let row = |label: Arg, cell: &dyn Fn(&Side) -> Arg| vec![label, cell(sides[0]), cell(sides[1])];
    let through = |side: &Side| if side.solved { msg!("versus-yes") } else { msg!("versus-no") }.into();
    let table = vec![
        row("".into(), &name),
        row(msg!("versus-through").into(), &through),
        row(msg!("versus-cells").into(), &|side| format!("{}/{open}", side.cells).into()),
        row(msg!("versus-steps").into(), &|side| side.steps.into()),
        row(msg!("versus-cost").into(), &|side| side.cost.map_or("-".to_owned(), |cost| format!("{cost:.1}")).into()),
    ];
    let heading = msg!("versus", first = name(sides[0]), second = name(sides[1]));
    vec![Block::Heading(heading), Block::Table(table), Block::Paragraph(vec![msg!("versus-meaning")])]
}

/// A technique's name, or a family's id.
fn name(side: &Side) -> Arg {
    match side.techniques[..] {
        [technique] => technique.into(),
        _ => side.id.clone().into(),
    }
}
