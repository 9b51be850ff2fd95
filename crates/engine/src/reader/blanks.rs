//! Blank lines among the rows of a board, which may be more than spacing.

use super::ReadError;
use super::lines::Line;
use super::symbols::{Symbol, Vocabulary};

/// A stray blank line is passed over, but not one that seems to part two boards.
pub(super) fn check_one_board(rows: &[&Line]) -> Result<(), ReadError> {
    let blocks: Vec<_> = rows.chunk_by(|_, below| !below.after_blank).collect();
    let [first, second, ..] = blocks[..] else {
        return Ok(());
    };
    let is_square = |block: &[&Line]| block.len() == block[0].row.cells.len();
    let several = blocks.iter().all(|block| block.len() > 1)
        && !is_square(rows)
        && (first.len() == second.len() || blocks.iter().any(|block| is_square(block)));
    if several {
        return Err(ReadError::SeveralBoards {
            line: second[0].number(),
        });
    }
    Ok(())
}

/// Where dark cells are left empty, a blank line may be a dark row that an editor has trimmed.
pub(super) fn check_no_lost_row(
    rows: &[&Line],
    lines: &[Line],
    known: &Vocabulary,
) -> Result<(), ReadError> {
    let is_blank_above = |row: &Line| {
        let above = lines.binary_search_by_key(&(row.number() - 1), Line::number);
        let is_only_tabs = |line: &Line| !line.framed && line.text.trim().is_empty();
        row.after_blank || above.is_ok_and(|index| is_only_tabs(&lines[index]))
    };
    let gaps: Vec<_> = rows
        .windows(2)
        .filter(|pair| pair[0].number() + 1 < pair[1].number() && is_blank_above(pair[1]))
        .map(|pair| pair[1].number() - 1)
        .collect();
    let Some(&line) = gaps.first() else {
        return Ok(());
    };
    let is_double_spaced = gaps.len() > 1 && gaps.len() + 1 == rows.len();
    let is_dark = |&cell: &Symbol| {
        let is_unlit = |lit| !known.alike(lit, cell) && cell.digit() < Some(1);
        cell.is_written()
            && Some(cell) != known.hole
            && known.lit.map_or(cell.looks_dark(), is_unlit)
    };
    let leaves_dark_empty = |line: &&Line| {
        !line.row.joined
            && line.text.contains([',', ';', '|', '\t'])
            && !line.row.cells.iter().any(is_dark)
    };
    if !is_double_spaced && known.named.is_empty() && rows.iter().all(leaves_dark_empty) {
        return Err(ReadError::BlankOrRow { line });
    }
    Ok(())
}
