//! The kinds of clue that a setter can draw, and what a stroke of each becomes.

use serde::{Deserialize, Serialize};

use super::job::PageJob;
use crate::api::request::{RequestError, Stop};
use crate::engines;
use crate::language::{Door, Language, Message, msg};
use crate::model::{Cell, Cells, Clue, ClueKind, Description, Regions, Rules, StatedClue, Which, board, usual_boxes};

/// How a kind is drawn.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Gesture {
    /// It holds for the whole board, and is only turned on.
    Switch,
    Line,
    /// From one cell to another, for each two along the stroke.
    Pairs,
    /// Cells in any order.
    Area,
    /// The same, and all of its kind are one clue.
    Cells,
    /// From the cell at the edge, inward.
    Ray,
    /// Across a corner.
    Corner,
}

impl Gesture {
    fn how(self) -> Message {
        msg!("draw-how", gesture = ["switch", "line", "pairs", "area", "cells", "ray", "corner"][self as usize])
    }
}

/// What is typed for it, and whether it can do without.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Typed {
    Nothing,
    Optional,
    Number,
}

fn manner(kind: ClueKind) -> (Gesture, Typed, &'static str) {
    use ClueKind::*;
    match kind {
        Diagonals | Windows | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots | AllXv => {
            (Gesture::Switch, Typed::Nothing, "")
        }
        Thermo | SlowThermo | Renban | Palindrome | Between | RegionSum | DoubleArrow | Zipper | Entropic | Modular
        | ParityLine | Nabner => (Gesture::Line, Typed::Nothing, ""),
        Arrow => (Gesture::Line, Typed::Optional, "pill"),
        Whisper => (Gesture::Line, Typed::Optional, "gap"),
        TenLine => (Gesture::Line, Typed::Optional, "sum"),
        Greater | WhiteDot | BlackDot | X | V => (Gesture::Pairs, Typed::Nothing, ""),
        Difference | Ratio => (Gesture::Pairs, Typed::Number, "value"),
        Cage => (Gesture::Area, Typed::Optional, "sum"),
        Sum => (Gesture::Area, Typed::Number, "sum"),
        EqualSums => (Gesture::Area, Typed::Nothing, "groups"),
        Table => (Gesture::Area, Typed::Number, "allowed"),
        Odd | Even | Circles | Indexer => (Gesture::Cells, Typed::Nothing, ""),
        LittleKiller | Sandwich | XSum => (Gesture::Ray, Typed::Number, "sum"),
        Skyscraper | NumberedRoom => (Gesture::Ray, Typed::Number, "value"),
        Quadruple => (Gesture::Corner, Typed::Number, "digits"),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Kinds {
    size: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Kind {
    /// A clue of it, still without cells.
    clue: StatedClue,
    title: String,
    /// Its rule, and how to draw it.
    about: String,
    gesture: Gesture,
    typed: Typed,
}

impl PageJob for Kinds {
    type Answer = Vec<Kind>;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        let size = self.size.clamp(4, 9);
        let sorts = |kind: ClueKind| {
            let narrower: &[_] = match kind {
                ClueKind::Diagonals => &[Which::Main, Which::Anti],
                ClueKind::AllDots => &[Which::White, Which::Black],
                ClueKind::AllXv => &[Which::X, Which::V],
                ClueKind::Indexer => &[Which::Row],
                _ => &[],
            };
            let dutch = (kind == ClueKind::Whisper)
                .then(|| StatedClue { gap: Some(size.div_ceil(2) as u32 - 1), ..kind.into() });
            [kind.into()]
                .into_iter()
                .chain(narrower.iter().map(move |&which| StatedClue { which: Some(which), ..kind.into() }))
                .chain(dutch)
        };
        let described = |clue: StatedClue| {
            let (kind, (gesture, typed, field)) =
                (StatedClue { cells: vec![Cell::at(0, size)], ..clue.clone() }.name(size), manner(clue.kind));
            let how = gesture.how();
            let about = language.paragraph(
                [msg!("rules-about", kind = kind.clone()), how]
                    .into_iter()
                    .chain((!field.is_empty()).then(|| msg!("draw-typed", field))),
            );
            Kind { title: language.text(&msg!("kind-count", kind, count = 0_usize)), clue, about, gesture, typed }
        };
        Ok(ClueKind::ALL.iter().flat_map(|&kind| sorts(kind)).map(described).collect())
    }
}

/// The clues after a stroke.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Draw {
    size: usize,
    clues: Vec<StatedClue>,
    /// The kind, with the stroke's cells in their order.
    stroke: StatedClue,
    /// Digits.
    typed: String,
    /// The index of the clue that it takes the place of.
    replaces: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Inked {
    clues: Vec<StatedClue>,
    /// Why the stroke makes no clue. Then they are as they were.
    fault: Option<String>,
}

impl PageJob for Draw {
    type Answer = Inked;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(match self.clues_after() {
            Ok(clues) => Inked { clues, fault: None },
            Err(fault) => Inked { clues: self.clues, fault: Some(language.worded(&fault, Door::Page)) },
        })
    }
}

impl Draw {
    fn clues_after(&self) -> Result<Vec<StatedClue>, Message> {
        let (size, stroke, gesture) = (self.size.clamp(4, 9), &self.stroke, manner(self.stroke.kind).0);
        let mut clues: Vec<_> = self
            .clues
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != self.replaces)
            .map(|(_, clue)| clue.clone())
            .collect();
        let is_alike = |clue: &StatedClue| (clue.kind, clue.which) == (stroke.kind, stroke.which);
        let earlier = clues
            .iter()
            .rposition(is_alike)
            .filter(|_| gesture == Gesture::Cells || stroke.kind == ClueKind::EqualSums);
        let earlier = earlier.map_or_else(|| stroke.kind.into(), |index| clues.remove(index));
        for mut cells in self.shapes(gesture, size)? {
            if gesture == Gesture::Cells {
                // Drawing over them takes them away.
                let (old, new) =
                    (Cells::from_iter(earlier.cells.iter().copied()), cells.into_iter().collect::<Cells>());
                cells = if new.is_subset(old) { old - new } else { old | new }.iter().collect();
            }
            let clue = match stroke.kind {
                ClueKind::EqualSums => {
                    StatedClue { groups: [earlier.groups.clone(), vec![cells]].concat(), ..stroke.kind.into() }
                }
                _ if cells.is_empty() && gesture == Gesture::Cells => continue,
                _ => self.with_typed(cells),
            };
            // The first of some equal sums waits for the second.
            if clue.groups.len() != 1 {
                admit(&clue, size)?;
            }
            let meets = |other: &StatedClue| other.cells.iter().any(|cell| clue.cells.contains(cell));
            let is_same = |other: &StatedClue| {
                other.cells.len() == clue.cells.len() && other.cells.iter().all(|cell| clue.cells.contains(cell))
            };
            clues.retain(|other| match gesture {
                _ if clue.kind == ClueKind::Cage => other.kind != clue.kind || !meets(other),
                Gesture::Pairs => manner(other.kind).0 != gesture || !is_same(other),
                _ => *other != clue && (gesture == Gesture::Line || !is_alike(other) || other.cells != clue.cells),
            });
            clues.push(clue);
        }
        Ok(clues)
    }

    /// The cells of each clue that the stroke makes.
    fn shapes(&self, gesture: Gesture, size: usize) -> Result<Vec<Vec<Cell>>, Message> {
        let (cells, unfit) = (&self.stroke.cells, || gesture.how());
        Ok(match (gesture, &cells[..]) {
            (Gesture::Switch, _) => vec![Vec::new()],
            (Gesture::Area | Gesture::Cells, _) => vec![Cells::from_iter(cells.iter().copied()).iter().collect()],
            (Gesture::Line, [_, _, ..]) => vec![cells.clone()],
            (Gesture::Pairs, [_, _, ..]) => cells.windows(2).map(<[_]>::to_vec).collect(),
            (Gesture::Ray, &[first, second, ..]) if first.touches(second) => {
                let [down, right] = [Cell::row, Cell::col].map(|line| line(second) as i8 - line(first) as i8);
                let onward = |sign: i8| {
                    move |cell: &Cell| cell.moved(sign * down, sign * right).filter(|&next| board(size).contains(next))
                };
                let start = std::iter::successors(Some(first), onward(-1)).last();
                vec![std::iter::successors(start, onward(1)).collect()]
            }
            (Gesture::Corner, _) => {
                let is_spanned = |cell: Cell| {
                    cells.iter().any(|own| own.row() == cell.row()) && cells.iter().any(|own| own.col() == cell.col())
                };
                vec![
                    Some(board(size).filter(is_spanned))
                        .filter(|four| four.len() == 4 && four.is_connected())
                        .ok_or_else(unfit)?
                        .iter()
                        .collect(),
                ]
            }
            _ => return Err(unfit()),
        })
    }

    fn with_typed(&self, cells: Vec<Cell>) -> StatedClue {
        let digits: Vec<_> = self.typed.chars().filter_map(|symbol| symbol.to_digit(10)).collect();
        let (mut clue, number) = (StatedClue { cells, ..self.stroke.clone() }, self.typed.parse().ok());
        match manner(clue.kind).2 {
            "sum" => clue.sum = number,
            "value" => clue.value = number,
            "gap" => clue.gap = number.or(clue.gap),
            "pill" => clue.pill = number,
            "digits" => clue.digits = digits,
            "allowed" => clue.allowed = digits.chunks(clue.cells.len().max(1)).map(<[_]>::to_vec).collect(),
            _ => {}
        }
        clue
    }
}

/// Refuses a clue that makes no sense on any board of the size.
fn admit(clue: &StatedClue, size: usize) -> Result<(), Message> {
    let read: Clue = clue.read().map_err(|fault| clue.refused(0, size, fault))?;
    let regions = (!read.cells().is_empty() || usual_boxes(size).is_none()).then(|| Regions::rows(size));
    let rules = Rules::try_from(Description { size, regions, clues: vec![read], ..Description::CLASSIC })?;
    // Whether that can be filled hangs on the boxes.
    if clue.kind == ClueKind::RegionSum { Ok(()) } else { Ok(engines::admit(&rules)?) }
}
