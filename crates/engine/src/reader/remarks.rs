//! Reads the rows that have text against them: a label before, or a remark after.
//!
//! A line that is left as it was is not thereby passed over. It still has to satisfy `asides`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use super::lines::Line;
use super::notation::{Notation, Stretch, is_number, is_punctuation};
use super::row::{Row, splits_cells, written_words};
use super::symbols::{Symbol, Vocabulary};

/// Cuts each such line down to its cells. `is_whole` tells whether a board of some height and
/// width is complete, which decides the lines that could be either a row or a sentence.
pub(super) fn set_aside(
    lines: &mut [Line],
    is_whole: impl Fn(usize, usize) -> bool,
    known: &Vocabulary,
) {
    let is_like_first = |line: &Line| line.row.cells.len() == lines[0].row.cells.len();
    if (lines.iter()).all(|line| line.row.unknown.is_none() && is_like_first(line)) {
        return;
    }
    let plain = plain_rows(lines, known);
    let rows: Vec<_> = plain.iter().map(|&index| &lines[index].row).collect();
    let Some(notation) = Notation::of(&rows, known).or_else(|| likeliest(lines, known)) else {
        return;
    };
    let found: Vec<_> = lines.iter().map(|line| only_row(line, &notation)).collect();
    let Some(block) = block(lines, &plain, &found) else {
        return;
    };
    let found: Vec<_> = (block.clone())
        .filter_map(|index| Some((index, found[index].as_ref()?)))
        .collect();
    if plain.is_empty() && !has_real_text(&found, known) {
        return;
    }

    let (height, width) = (plain.len() + found.len(), notation.width);
    let has_label = |stretch: &Stretch| stretch.before.contains(char::is_alphanumeric);
    let all_labelled = plain.is_empty() && found.iter().all(|(_, stretch)| has_label(stretch));
    let (sure, doubtful): (Vec<_>, Vec<_>) = found.iter().partition(|&&(index, stretch)| {
        let (is_top, is_bottom) = (index == block.start, index + 1 == block.end);
        if is_top || is_bottom {
            // Below a board, a label is as likely to bring in something else.
            is_plainly_cells(stretch, is_top) && (is_top || all_labelled || !has_label(stretch))
        } else {
            // In so tall a block, the text may be where a second board begins.
            height < 2 * width || plain.is_empty()
        }
    });
    let completes = is_whole(height, width) && !is_whole(height - doubtful.len(), width);
    let rows = (sure.iter().chain(doubtful.iter().filter(|_| completes)))
        .map(|&&(index, stretch)| (index, stretch.text.to_owned(), stretch.remark()));
    for (index, text, remark) in rows.collect::<Vec<_>>() {
        let line = &mut lines[index];
        line.row = Row::new(line.number(), &text, known);
        line.row.remark = Some(remark);
        line.text = Cow::Owned(text);
    }
}

/// Which lines are cells alone, and of the commonest width.
fn plain_rows(lines: &[Line], known: &Vocabulary) -> Vec<usize> {
    let is_plain = |Line { row, text, .. }: &Line| {
        // Where dark is 0, dots at the end are a sentence's.
        let trails_off =
            row.joined && text.contains('0') && text.ends_with('.') && known.hole.is_none();
        row.unknown.is_none() && !row.is_empty() && !row.is_too_high(known) && !trails_off
    };
    let mut plain: Vec<_> = (0..lines.len())
        .filter(|&index| is_plain(&lines[index]))
        .collect();
    let width = |index: &usize| lines[*index].row.cells.len();
    // Of two that are as common, the wider may have punctuation after it, so the last is taken.
    plain.sort_by_key(|index| std::cmp::Reverse(width(index)));
    let alike = plain.chunk_by(|a, b| width(a) == width(b));
    alike.max_by_key(|same| same.len()).unwrap_or(&[]).to_vec()
}

/// Where every row has text against it, the notation of the longest stretches of cells.
fn likeliest<'a>(lines: &[Line], known: &'a Vocabulary) -> Option<Notation<'a>> {
    let longest = |notation: &Notation| -> Vec<Row> {
        let of_line = |line: &Line| {
            let stretches = notation.stretches(line.number(), &line.text).into_iter();
            let rows = stretches.filter(|it| !it.is_another_thing() && !is_punctuation(it.text));
            rows.map(|it| it.row).max_by_key(|row| row.cells.len())
        };
        let rows = lines.iter().take(64).filter_map(of_line);
        rows.filter(|row| row.cells.len() > 1).collect()
    };
    let rows = longest(&Notation::any(&lines.first()?.row, known));
    let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
    // A remark may start with `#` or `-`, so only one lit and one dark symbol are believed.
    let pair = |is_wanted: fn(Symbol) -> bool| {
        let first = |dark| cells().find(|&cell| is_wanted(cell) && cell.looks_dark() == dark);
        first(true).zip(first(false))
    };
    let used: Vec<_> = match pair(|cell| cell.digit().is_some()).or(pair(Symbol::is_written)) {
        Some((dark, lit)) => vec![dark, lit],
        None => cells().take(1).collect(),
    };
    let rows = longest(&Notation::new(rows.first()?, used.clone(), known));
    let model = rows.iter().max_by_key(|row| row.cells.len())?;
    let last = *model.cells.last()?;
    let may_start_remark = matches!(known.spelling(last), "#" | "-" | "*")
        && !model.joined
        && rows.iter().all(|row| row.cells.last() == Some(&last));
    (!may_start_remark).then(|| Notation::new(model, used, known))
}

/// The cells of a line that has one row's worth of them, and something else.
fn only_row<'t>(line: &'t Line, notation: &Notation) -> Option<Stretch<'t>> {
    let row = &line.row;
    if row.unknown.is_none()
        && (row.cells.len() == notation.width || row.is_too_high(notation.known))
    {
        return None;
    }
    let [stretch] = notation.rows_in(row.line, &line.text).try_into().ok()?;
    // One more letter or number is a slip in the row, and no remark.
    let is_slip = |side: &str| {
        let side = side.trim_matches(splits_cells);
        let is_letter = side.chars().count() == 1 && side.starts_with(char::is_alphabetic);
        is_letter || !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit())
    };
    // More cells in the remark may be more of the board.
    let has_cells = |side| {
        let others = notation.stretches(row.line, side);
        (others.iter()).any(|other| other.row.cells.len() > 2 && !is_punctuation(other.text))
    };
    // In "on, off and on", the row goes on.
    let mut after = written_words(stretch.after);
    let is_cell = |word: &str| notation.has(notation.known.word(word.trim_end_matches('.')));
    let goes_on = matches!(after.next(), Some("and" | "&")) && after.next().is_some_and(is_cell);
    let is_remark = |side| !is_slip(side) && !has_cells(side) && !goes_on;
    let is_empty_cells = row.unknown.is_none() && row.written() == stretch.row.written();
    let is_row = [stretch.before, stretch.after].into_iter().all(is_remark)
        && stretch.row.joined == notation.joined
        && !is_empty_cells
        && !stretch.is_another_thing()
        && !(stretch.before.ends_with('#') && is_number(stretch.text));
    (is_row && !may_be_shifted(&stretch, notation)).then_some(stretch)
}

/// In "- - - xthanks", the first dash may be a bullet, and the last cell part of the word.
fn may_be_shifted(stretch: &Stretch, notation: &Notation) -> bool {
    let after = stretch.after.trim_start_matches(splits_cells);
    let mut next = notation.known.run(after);
    stretch.text.starts_with("- ")
        && next.next().is_some_and(|(cell, _)| notation.has(cell))
        && (next.next()).is_some_and(|(_, text)| text.starts_with(char::is_alphabetic))
}

/// The lines from the first row to the last: the plain ones, and those `found` that touch them.
fn block(lines: &[Line], plain: &[usize], found: &[Option<Stretch>]) -> Option<Range<usize>> {
    let (first, last) = match plain {
        [] => [found.iter().position(Option::is_some)?; 2].into(),
        _ => (plain[0], plain[plain.len() - 1]),
    };
    let is_double_spaced = plain.iter().skip(1).all(|&index| lines[index].after_blank);
    let touches_above = |index: usize| is_double_spaced || !lines[index].after_blank;
    let above = (0..first).rev();
    let above = above.take_while(|&index| found[index].is_some() && touches_above(index + 1));
    let below = last + 1..lines.len();
    let below = below.take_while(|&index| found[index].is_some() && touches_above(index));
    Some(first - above.count()..last + 1 + below.count())
}

/// With no plain row to go by, whether the text is more than cells in a symbol that is not known.
fn has_real_text(found: &[(usize, &Stretch)], known: &Vocabulary) -> bool {
    let sides = || found.iter().flat_map(|(_, it)| [it.before, it.after]);
    let words: BTreeSet<_> = (sides().flat_map(|side| side.split(|c: char| !c.is_alphabetic())))
        .filter(|word| word.chars().nth(1).is_some() && !known.word(word).is_written())
        .map(str::to_lowercase)
        .collect();

    let row = &found[0].1.row;
    let is_set_off = found
        .iter()
        .any(|(_, it)| it.before.contains([':', '=']) || it.after.starts_with(" ("));
    (found.len() > 1 || row.cells.len() > 2)
        && !found.iter().any(|(_, it)| it.is_glued())
        && (is_set_off || words.len() > usize::from(!row.joined))
}

/// Whether the cells could not as well be part of the sentence: a number in it, or its dots.
fn is_plainly_cells(stretch: &Stretch, is_top: bool) -> bool {
    let Stretch { before, after, .. } = *stretch;
    if before.trim_end().ends_with([':', '=']) {
        let hour = before
            .strip_suffix(':')
            .filter(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        return hour.is_none() || stretch.text.len() != 2;
    }
    if stretch.is_glued() || is_punctuation(stretch.text) {
        return false;
    }
    let is_set_off = match after.strip_prefix([' ', '\t']) {
        Some(remark) => !remark.trim_start().starts_with(char::is_alphanumeric),
        None if after.contains(char::is_alphanumeric) => {
            !is_top && after.starts_with(['.', ',', ';', '!', '?'])
        }
        None => !after.starts_with('%'),
    };
    let could_be_words = is_number(stretch.text) || stretch.row.cells.len() <= 2;
    !could_be_words || is_set_off && before.trim().chars().all(|c| "([*_".contains(c))
}
