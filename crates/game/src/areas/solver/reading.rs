//! Handing a draft to the reader, with what the present rules say about its size.

use lights_out_engine::Rules;
use lights_out_engine::reader::{Noted, ReadNote, ReadOptions, Reading, read_all};

use super::LONGEST_TEXT;
use super::draft::{PasteDraft, PasteFault};
use super::shape::Shape;
use super::size::Size;
use crate::parts::rules_form::RulesFault;

/// What a draft holds.
pub(super) struct Found {
    /// The board that the draft picks out, and how many there are.
    pub(super) reading: Reading,
    pub(super) boards: usize,
    pub(super) notes: Vec<ReadNote>,
    /// The size of the text, where it was folded to that of the rules without being asked.
    pub(super) unfolded: Option<Size>,
}

impl Found {
    /// `None` for a code, whose size is not open to choice.
    pub(super) fn size(&self) -> Option<Size> {
        let Reading::Grid(grid) = &self.reading else {
            return None;
        };
        let (rows, columns) = (grid.rows(), grid.columns());
        Some(Size { rows, columns })
    }

    pub(super) fn is_ring(&self) -> bool {
        self.notes.contains(&ReadNote::Ring)
    }
}

impl PasteDraft {
    /// The rules' size may be only the default, so it shapes a list or a ring, but never decides
    /// which lines are the board.
    pub(super) fn read(&self, rules: &Rules) -> Result<Found, PasteFault> {
        if self.text.len() > LONGEST_TEXT {
            let limit = LONGEST_TEXT;
            return Err(RulesFault::TooLong { limit }.into());
        }
        let present = Size::of(rules);
        if self.size.is_some() || self.lit_cells.is_some() {
            return self.read_at(self.size.or(Some(present)), rules);
        }
        let written = self.read_at(None, rules);
        let size = written.as_ref().ok().and_then(Found::size);
        let list = size.filter(|size| size.is_flat() && size.area() == present.area());
        let may_be_ring = rules.setup().wrap && present.rows == 1;
        if (list.is_some() || may_be_ring)
            && let Ok(found) = self.read_at(Some(present), rules)
            && (list.is_some() || found.is_ring())
        {
            let unfolded = list.filter(|&size| size != present);
            return Ok(Found { unfolded, ..found });
        }
        written
    }

    fn read_at(&self, size: Option<Size>, rules: &Rules) -> Result<Found, PasteFault> {
        let mut options = ReadOptions::new(self.states.unwrap_or(rules.states()));
        if let Some(size) = size {
            options = options.size(size.rows, size.columns).ring();
        }
        let shape = self.shape.unwrap_or(Shape::of(rules));
        let options = self.with_symbols(shape.reading(options));
        let Noted {
            mut value, notes, ..
        } = read_all(&self.text, &options).map_err(|refusal| PasteFault::Unreadable {
            error: refusal.error,
            remedies: refusal.remedies,
        })?;
        Ok(Found {
            boards: value.len(),
            reading: value.swap_remove(self.which.min(value.len() - 1)),
            notes,
            unfolded: None,
        })
    }

    fn with_symbols(&self, mut options: ReadOptions) -> ReadOptions {
        if let Some(first) = self.lit_cells {
            return options.lit_cells(first);
        }
        if !self.hole.trim().is_empty() {
            options = options.hole(&self.hole);
        }
        match self.symbols().len() {
            0 if self.lit.trim().is_empty() => options,
            0 | 1 => options.lit(&self.lit),
            _ => options.symbols(&self.lit),
        }
    }

    /// The symbols that the text is read by: none, the lit one, or one for each state.
    pub(super) fn symbols(&self) -> Vec<String> {
        if self.lit_cells.is_some() {
            return Vec::new();
        }
        let names = self.lit.split(|c: char| c == ',' || c.is_whitespace());
        let names = names.filter(|name| !name.is_empty());
        names.map(str::to_owned).collect()
    }
}
