//! The difficulty along a solution: a bar for each step, which leads to it.

use super::Slide;
use crate::language::{Language, msg};
use crate::model::Technique;
use crate::show::markup::{escaped, put};

/// A few steps do not stretch over the whole width.
const FEWEST_BARS: usize = 24;

pub(super) fn draw(slides: &[Slide], language: &Language, out: &mut String) {
    let steps: Vec<_> =
        slides.iter().enumerate().filter_map(|(index, slide)| Some((index, slide.step.as_ref()?))).collect();
    // A guess would flatten all the rest, so it only reaches the top.
    let costs = steps.iter().filter(|(_, step)| step.technique != Technique::Guess).map(|(_, step)| step.cost);
    let (top, width) = (costs.fold(1.0, f64::max), steps.len().max(FEWEST_BARS));
    // The list of steps says the same to a screen reader.
    put!(out, r#"<div class="chart" aria-hidden="true"><svg viewBox="0 0 {width} {top}" preserveAspectRatio="none">"#);
    for (x, (index, step)) in steps.iter().enumerate() {
        let (height, name) = (step.cost.min(top), escaped(language, &step.technique.message()));
        put!(out, r#"<g class="{}" data-go="{index}"><title>{}. {name}</title>"#, step.class(), step.number);
        put!(out, r#"<rect class="slot" x="{x}" width="1" height="{top}"/>"#);
        put!(out, r#"<rect x="{x}.1" y="{:.1}" width=".8" height="{height}"/></g>"#, top - height);
    }
    put!(out, "</svg><p>{}</p></div>", escaped(language, &msg!("walkthrough-chart", cost = format!("{top:.1}"))));
}
