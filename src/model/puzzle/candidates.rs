//! What a puzzle's pencil marks say of its candidates.

use super::Puzzle;
use crate::model::{Marks, Position, Reading};

impl Puzzle {
    /// The same position without its pencil marks, of either kind.
    pub fn without_marks(self) -> Self {
        Self { marks: None, box_marks: None, complete: false, ..self }
    }

    /// Takes the pencil marks as the candidates. An open cell without any gets all that the digits allow.
    pub fn with_all_marks(self) -> Self {
        let allowed = self.allowed();
        let marks = self.marks.as_ref().map_or(Marks::EMPTY, |marks| self.shown(marks, &allowed));
        let own = |cell| Some(marks[cell]).filter(|own| self.complete || !own.is_empty());
        let marks = Marks::new(self.rules.cells(), |cell| own(cell).unwrap_or(allowed.candidates[cell]));
        Self { marks: Some(marks.into()), complete: true, ..self }
    }

    /// Takes the pencil marks as box marks, unless it has some of those beside them.
    pub(crate) fn with_marks_by_box(self) -> Self {
        if self.marks.is_none() || self.box_marks.as_ref().is_some_and(|marks| !marks.cells().is_empty()) {
            self
        } else {
            Self { marks: None, box_marks: self.marks, complete: false, ..self }
        }
    }

    /// The position that it stands for. Marks that a placed digit rules out are dropped.
    pub(crate) fn position(&self) -> Position {
        let allowed = self.allowed();
        let by_box = self
            .box_marks
            .as_ref()
            .map(|marks| (**marks & allowed.candidates).ruled_out(Reading::BoxMarks, &self.rules));
        let denied = self.denied_by_marks(&allowed) | by_box.unwrap_or_default() | self.denied_by_setter();
        allowed.without(denied)
    }

    pub(crate) fn denied_by_setter(&self) -> Marks {
        self.given_marks.as_ref().map(|marks| marks.ruled_out(Reading::Notes, &self.rules)).unwrap_or_default()
    }

    /// What `marks` deny for sure. Beside box marks, even partial ones are their cells' candidates.
    pub(crate) fn denied_by_marks(&self, allowed: &Position) -> Marks {
        match self.marks.as_ref().zip(self.reading()) {
            Some((marks, reading)) if reading != Reading::Notes || self.box_marks.is_some() => {
                self.shown(marks, allowed).ruled_out(reading, &self.rules)
            }
            _ => Marks::EMPTY,
        }
    }

    /// A player who keeps both kinds of marks does not see those that a digit rules out, so a cell with no others has none.
    fn shown(&self, marks: &Marks, allowed: &Position) -> Marks {
        if self.box_marks.is_some() && !self.complete { *marks & allowed.candidates } else { *marks }
    }

    /// The position with every candidate that the digits allow.
    pub(crate) fn allowed(&self) -> Position {
        Position::new(&self.givens, &self.cells, &self.rules)
    }

    /// What `marks` mean, if there are any.
    pub(crate) fn reading(&self) -> Option<Reading> {
        let marks = self.marks.as_ref()?;
        Some(if self.complete { Reading::Candidates } else { self.apparent_reading(marks) })
    }

    fn apparent_reading(&self, marks: &Marks) -> Reading {
        let allowed = self.allowed();
        match self.shown(marks, &allowed).reading(&allowed) {
            Reading::BoxMarks if self.box_marks.is_some() => Reading::Candidates,
            reading => reading,
        }
    }
}
