//! Tells the bullets of a list from a first column of cells: `-` and `*` can be either.

use super::MAX_SIDE;
use super::row::{MARKS, Row};
use super::symbols::{Symbol, Vocabulary};

const BULLETS: [&str; 6] = ["-", "*", "+", "•", "//", "#"];

/// What follows `bullet` on a line that starts with it.
pub(super) fn item<'a>(line: &'a str, bullet: &str) -> Option<&'a str> {
    let rest = line.trim_start().strip_prefix(bullet)?.strip_prefix(' ')?;
    (!rest.trim_start().starts_with(MARKS)).then_some(rest)
}

/// The bullet that every row starts with, if the rest of the board shows that it is no cell.
pub(super) fn bullet<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    known: &Vocabulary,
) -> Option<&'static str> {
    let lines = lines.take(6 * MAX_SIDE);
    BULLETS.into_iter().find(|bullet| {
        lines.clone().any(|line| item(line, bullet).is_some())
            && is_no_cell(bullet, lines.clone(), known)
    })
}

fn is_no_cell<'a>(bullet: &str, lines: impl Iterator<Item = &'a str>, known: &Vocabulary) -> bool {
    let mut used: Vec<Symbol> = Vec::new();
    // Whether cells are never split by a mere space, as the bullet is from them.
    let mut set_apart = true;
    for line in lines {
        let item = item(line, bullet);
        let row = Row::new(0, item.unwrap_or(line), known);
        if let Some(text) = item.filter(|_| row.is_mostly_known()) {
            set_apart &= row.joined || is_split_by_marks(text);
            for cell in row.cells {
                if cell.is_written() && !used.contains(&cell) {
                    used.push(cell);
                }
            }
        } else if row.unknown.is_none() && row.written() > 0 {
            let is_title = row.is_too_high(known) && used.is_empty();
            if !is_title {
                return false;
            }
        }
    }
    if set_apart {
        return !used.is_empty();
    }

    let bullet = known.word(bullet);
    if used.contains(&bullet) || [known.lit, known.hole].contains(&Some(bullet)) {
        return false;
    }
    if !known.named.is_empty() {
        return !used.is_empty() && !bullet.is_written();
    }
    used.retain(|&cell| Some(cell) != known.hole);
    let is_dark = |&cell: &Symbol| match known.lit {
        Some(lit) => !known.alike(lit, cell) && (known.states == 2 || cell.digit() < Some(1)),
        None => cell.looks_dark(),
    };
    // Lit and dark both have their symbols already.
    used.iter().any(is_dark) && !used.iter().all(is_dark)
}

fn is_split_by_marks(text: &str) -> bool {
    let text = text.trim().trim_end_matches(MARKS);
    let mut fields = text.split(MARKS);
    text.contains(MARKS) && fields.all(|field| !field.trim().contains(' '))
}
