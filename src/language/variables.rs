//! What a Fluent pattern asks of its arguments.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant};

/// A piece of a pattern that needs no resolving.
pub(super) enum Part<'a> {
    Text(&'a str),
    Variable(&'a str),
    /// Variants, of which a variable picks one.
    Choice(&'a str, &'a [Variant<&'a str>]),
}

impl<'a> Part<'a> {
    pub fn of(element: &'a PatternElement<&'a str>) -> Option<Self> {
        match element {
            PatternElement::TextElement { value } => Some(Self::Text(value)),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => Some(Self::Variable(id.name)),
            PatternElement::Placeable {
                expression: Expression::Select { selector: InlineExpression::VariableReference { id }, variants },
            } => Some(Self::Choice(id.name, variants)),
            PatternElement::Placeable { .. } => None,
        }
    }
}

/// Visits each variable, in every variant.
pub(super) fn each<'a>(pattern: &Pattern<&'a str>, visit: &mut impl FnMut(&'a str)) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                visit(id.name);
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| each(&variant.value, visit));
            }
        }
    }
}
