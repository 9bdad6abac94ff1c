//! Each technique's part in a puzzle, as tables.

use super::Slide;
use crate::coach::{Comparison, Reach, TechniqueUse};
use crate::render::english::{capitalized, name};
use crate::render::markup::{Escaped, put};

/// How many substitutes are named before the rest are only counted.
const MOST_SUBSTITUTES: usize = 3;

impl Slide {
    /// Adds the tables. The plain path's steps must be the next slides, for the button to the bottleneck.
    pub fn with_tables(self, comparison: &Comparison) -> Self {
        let mut out = String::new();
        if let Some(step) = &comparison.bottleneck
            && let Some(number) = comparison.bottleneck_number()
        {
            let name = name(step.deduction.technique);
            put!(
                out,
                r#"<p><button type="button" data-go="{number}">The bottleneck: step {number}, {name}</button></p>"#
            );
            techniques(&comparison.techniques, comparison.solved, &mut out);
            reach(comparison.reach_until_full(), comparison.open, &mut out);
        }
        self.followed_by(&out)
    }
}

/// What stands in for a technique goes below the table, where a phone has room for it.
fn techniques(parts: &[TechniqueUse], solved: bool, out: &mut String) {
    out.push_str("<table><thead><tr><th>Technique</th><th>Uses</th><th>Cost</th><th>Needed?</th></tr></thead><tbody>");
    for TechniqueUse { technique, cost, uses, needed, .. } in parts {
        put!(out, r#"<tr><th scope="row">{}</th><td>{uses}</td><td>{cost:.1}</td>"#, Escaped(technique.name()));
        let verdict = if *needed { "<b>yes</b>" } else { "no" };
        put!(out, "<td>{}</td></tr>", if solved { verdict } else { "-" });
    }
    out.push_str("</tbody></table>");
    for part in parts.iter().filter(|part| !part.substitutes.is_empty()) {
        let others = part.some_substitutes(MOST_SUBSTITUTES);
        put!(out, "<p>Instead of {}, you could use {}.</p>", Escaped(&name(part.technique)), Escaped(&others));
    }
}

fn reach(levels: &[Reach], open: usize, out: &mut String) {
    out.push_str(r#"<table class="reach"><caption>How far each level of knowledge gets</caption><tbody>"#);
    for level @ Reach { cells, .. } in levels {
        put!(out, r#"<tr><th scope="row">{}</th>"#, capitalized(&level.name()));
        put!(
            out,
            r#"<td><progress max="{open}" value="{cells}"></progress></td><td>{cells} of {open} cells</td></tr>"#
        );
    }
    out.push_str("</tbody></table>");
}
