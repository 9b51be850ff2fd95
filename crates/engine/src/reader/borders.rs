//! Tells a line of dashes that is a border from one that is a row of dark cells.

use super::ReadError;
use super::lines::Line;
use super::row::Row;
use super::symbols::{Symbol, Vocabulary};

/// The dark symbols of those `rows` that are more than a stroke.
pub(super) fn darks<'a>(rows: impl Iterator<Item = &'a Row>, known: &Vocabulary) -> Vec<Symbol> {
    let mut darks = Vec::new();
    let rows = rows.filter(|row| row.stroke(known).is_none());
    for &cell in rows.flat_map(|row| &row.cells) {
        if cell.looks_dark() && !darks.contains(&cell) {
            darks.push(cell);
        }
    }
    darks
}

/// Fails if a line of `...` is unlike the other `rows`, and so stands for some that are left out.
pub(super) fn check_no_ellipsis(rows: &[&Line], known: &Vocabulary) -> Result<(), ReadError> {
    let (dots, others): (Vec<&Line>, Vec<&Line>) =
        rows.iter().partition(|line| line.text.trim() == "...");
    let (Some(line), Some(model)) = (dots.first(), others.first()) else {
        return Ok(());
    };
    let (dot, darks) = (
        known.word("."),
        darks(others.iter().map(|line| &line.row), known),
    );
    let is_unlike = !model.row.joined || !darks.is_empty() && !darks.contains(&dot);
    if is_unlike && !known.is_named(dot) && known.lit.is_none() {
        return Err(ReadError::Abridged {
            line: line.number(),
        });
    }
    Ok(())
}

/// Drops the borders among `rows`. `heading` is the title or labels right above them.
pub(super) fn drop_borders(
    rows: &mut Vec<&Line>,
    heading: Option<&Line>,
    known: &Vocabulary,
) -> Result<(), ReadError> {
    let strokes: Vec<_> = rows.iter().map(|line| line.row.stroke(known)).collect();
    let others = (rows.iter().zip(&strokes))
        .filter(|(line, stroke)| stroke.is_none() && !line.row.is_empty());
    let others: Vec<_> = others.map(|(&line, _)| line).collect();
    let Some(model) = others
        .first()
        .filter(|_| strokes.iter().any(Option::is_some))
    else {
        return Ok(());
    };
    let darks = darks(others.iter().map(|line| &line.row), known);
    let titled = heading.is_some();
    let last = rows.len() - 1;
    let width = model.row.cells.len();
    let boxed = strokes[0].is_some()
        && strokes[0] == strokes[last]
        && rows[0].row.cells.len() == rows[last].row.cells.len();
    let ruled = rows.len() > 3
        && strokes
            .windows(2)
            .all(|pair| pair[0].is_some() != pair[1].is_some());

    let is_border = |index: usize, stroke: Symbol| {
        let line = rows[index];
        let foreign = !darks.is_empty() && !darks.contains(&stroke);
        if !line.row.joined {
            // Markdown allows a single dash under each heading.
            let is_table = heading.is_some_and(|heading| heading.text.contains('|'));
            let under_heading = index == 0 && is_table || index == 1 && foreign;
            return Ok(line.text.contains('|') && under_heading && stroke == known.word("-"));
        }
        if !model.row.joined || line.framed != model.framed {
            return Ok(true);
        }
        let in_box = boxed && (index == 0 || index == last);
        let expected = in_box || index == 0 && titled;
        let undecided = Err(ReadError::BorderOrRow {
            line: line.number(),
        });
        match (foreign, line.row.cells.len() == width) {
            (_, false) => Ok(foreign || expected),
            (true, true) if expected || ruled => Ok(true),
            (true, true) => undecided,
            (false, true) if in_box && rows.len() == width + 2 => undecided,
            (false, true) if index == 0 && titled && rows.len() == width + 1 => undecided,
            (false, true) => Ok(false),
        }
    };
    let mut kept = Vec::new();
    for (index, stroke) in strokes.iter().enumerate() {
        if !stroke.map_or(Ok(false), |stroke| is_border(index, stroke))? {
            kept.push(rows[index]);
        }
    }
    *rows = kept;
    Ok(())
}
