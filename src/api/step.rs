use serde::{Serialize, Serializer};

use crate::grid::{Candidate, Puzzle};
use crate::language::Language;
use crate::proof::Proof;
use crate::render::{Highlight, Line, svg, words};
use crate::solver::Step;
use crate::techniques::Technique;

impl Step {
    /// The pattern that it is.
    pub fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// How hard this very step is, on the SE scale where that has the technique.
    pub fn cost(&self) -> f64 {
        self.deduction.cost.points()
    }

    /// The digit that it places, if any. That also clears the digit from the cell's peers.
    pub fn placement(&self) -> Option<Candidate> {
        self.deduction.effect.placement()
    }

    /// The candidates that it removes, in reading order.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.deduction.effect.victims().sorted()
    }

    /// Its reason and its conclusion. A long argument is summarised.
    pub fn text(&self) -> String {
        words::tell(self, Language::english()).text
    }

    /// A chain's whole argument, link by link. Empty for other steps.
    pub fn lines(&self) -> Vec<Line> {
        words::tell(self, Language::english()).lines
    }

    /// A chain of strong and weak links in Eureka notation, as forums write it.
    pub fn notation(&self) -> Option<String> {
        words::tell(self, Language::english()).notation
    }

    /// All that is needed to draw it.
    pub fn highlight(&self) -> Highlight {
        words::tell(self, Language::english()).highlight
    }

    /// Its picture as an SVG file, with a legend and its words as a caption.
    pub fn svg(&self) -> String {
        svg::standalone(self, Language::english())
    }

    /// The position in which it is made, with its candidates.
    pub fn before(&self) -> Puzzle {
        Puzzle::at(&self.position)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            technique: Technique,
            cost: f64,
            placements: &'a [Candidate],
            eliminations: Vec<Candidate>,
            text: String,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            lines: Vec<Line>,
            #[serde(skip_serializing_if = "Option::is_none")]
            notation: Option<String>,
            highlight: Highlight,
            proof: Option<Proof>,
        }
        let (story, placement) = (words::tell(self, Language::english()), self.placement());
        Json {
            technique: self.technique(),
            cost: self.cost(),
            placements: placement.as_slice(),
            eliminations: self.eliminations(),
            text: story.text,
            lines: story.lines,
            notation: story.notation,
            highlight: story.highlight,
            proof: self.deduction.proof(&self.position),
        }
        .serialize(serializer)
    }
}
