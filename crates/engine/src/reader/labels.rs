//! Row and column labels, and how to tell them from cells.

use std::ops::Range;

use super::lines::Line;
use super::notation::names_another_thing;
use super::row::{QUOTES, Row, written_words};
use super::symbols::{Symbol, Vocabulary};
use super::{bullets, remarks};

/// The place of a label in its sequence: `3`, `r3`, `3:` and `C` are all third.
fn rank(label: &str) -> Option<usize> {
    let label = label.trim_matches(|c: char| !c.is_alphanumeric());
    let label = label.strip_suffix(".0").unwrap_or(label);
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => label
            .trim_start_matches(|c: char| !c.is_ascii_digit())
            .parse()
            .ok(),
    }
}

/// The highest of `ranks` if they count up from 0 or 1, or down to it.
fn top_of_sequence(ranks: &[usize]) -> Option<usize> {
    let [first, .., last] = *ranks else {
        return None;
    };
    let steps = |up: bool| {
        ranks.windows(2).all(|pair| {
            let (low, high) = if up {
                (pair[0], pair[1])
            } else {
                (pair[1], pair[0])
            };
            high.checked_sub(low) == Some(1)
        })
    };
    (first.min(last) <= 1 && steps(first < last)).then_some(first.max(last))
}

/// How many columns `line` labels, if it is a sequence with no cell before it.
pub(super) fn column_count(line: &Line, known: &Vocabulary) -> Option<usize> {
    let mut labels: Vec<_> = written_words(&line.text).collect();
    if let [run] = labels[..] {
        labels = run.split_inclusive(|_| true).collect();
    }
    if known.word(labels.first()?) == Symbol::UNKNOWN && rank(labels[0]).is_none() {
        labels.remove(0);
    }
    // In "0 1 0thanks", a cell has run into a word.
    let is_glued = |it: &&str| it.starts_with(|c: char| c.is_ascii_digit()) && rank(it).is_none();
    if labels.iter().any(is_glued) {
        return None;
    }
    let mut ranks: Vec<_> = labels.iter().filter_map(|label| rank(label)).collect();
    // A ruler has only one digit for each column: 1234567890123.
    let start = *ranks.first()?;
    if start <= 1
        && ranks
            .iter()
            .zip(start..)
            .all(|(&rank, place)| rank == place % 10)
    {
        ranks = (start..start + ranks.len()).collect();
    }
    (2 * ranks.len() >= labels.len() && top_of_sequence(&ranks).is_some()).then_some(ranks.len())
}

/// Drops a first or last row that is really the numbers of the columns.
pub(super) fn drop_column_numbers(lines: &mut Vec<&Line>, known: &Vocabulary) {
    for at_top in [true, false] {
        let split = if at_top {
            lines.split_first()
        } else {
            lines.split_last()
        };
        let Some((&line, rest)) = split else { return };
        let written = line.row.cells.iter().filter(|cell| cell.is_written());
        let digits: Option<Vec<_>> = written.map(|cell| cell.digit().map(usize::from)).collect();
        let Some(width) = digits.as_ref().map(Vec::len) else {
            continue;
        };
        if rest.is_empty() || column_count(line, known) != Some(width) {
            continue;
        }
        let top = digits.into_iter().flatten().max().unwrap_or(0);
        let body = rest.iter().map(|line| &line.row);
        let ruled_off = at_top && line.before_border && !rest[0].before_border;
        if are_labels(top, body, rest.len() == width, known) || ruled_off && top > 1 {
            lines.remove(if at_top { 0 } else { lines.len() - 1 });
        }
    }
}

/// Whether bare numbers counting to `top` cannot be cells of the board `body`.
fn are_labels<'a>(
    top: usize,
    mut body: impl Iterator<Item = &'a Row>,
    square: bool,
    known: &Vocabulary,
) -> bool {
    let states = usize::from(known.states);
    let has_digit = |row: &Row| row.cells.iter().any(|cell| cell.digit().is_some());
    // One state too high may be a slip, or a board with more states than the reader was told.
    top > states || top == states && square || top > 1 && !body.any(has_digit)
}

/// A line cut into its label and the rest.
struct Labelled<'a> {
    label: &'a str,
    /// Whether the label is set off by a mark that the cells are not split by.
    marked: bool,
    rest: &'a str,
}

fn is_one_cell(text: &str, known: &Vocabulary) -> bool {
    known.word(text.trim().trim_matches(QUOTES)) != Symbol::UNKNOWN
}

fn cut<'a>(text: &'a str, known: &Vocabulary) -> Option<Labelled<'a>> {
    let text = text.trim_start_matches(' ');
    let is_end = |c: char| c.is_whitespace() || ",;|:)".contains(c);
    let mut end = text.find(is_end)?;
    if text[end..].starts_with(" row:") {
        end += " row".len();
    } else if text[..end].len() > 2 && text[..end].chars().all(char::is_alphabetic) {
        // The number in "Row 3" belongs to the label.
        let number = text[end..].strip_prefix(' ').unwrap_or_default();
        let length = number
            .find(is_end)
            .filter(|&at| number[..at].parse::<usize>().is_ok());
        let is_row = text[..end].eq_ignore_ascii_case("row");
        end += length
            .filter(|&at| is_row || !number[at..].starts_with(' '))
            .map_or(0, |at| at + 1);
    }
    let (label, rest) = text.split_at(end);
    let label = label.trim_matches(QUOTES);
    let (mut marked, mut rest) = (false, rest.trim_start_matches(' '));
    for marks in [&[':', ')'][..], &[',', ';', '|', '\t']] {
        if let Some(after) = rest.strip_prefix(marks) {
            marked |= !after.contains(&rest[..1]) && !is_one_cell(after, known);
            rest = after.trim_start_matches(' ');
        }
    }
    marked |= label.ends_with('.') && label.len() > 1 && !rest.contains('.');
    (!label.is_empty()).then_some(Labelled {
        label,
        marked,
        rest,
    })
}

/// The rows of the lines that have row labels, without them.
pub(super) fn labelled_rows(lines: &[&Line], known: &Vocabulary) -> Option<Vec<Row>> {
    let cuts: Vec<_> = lines.iter().map(|line| cut(&line.text, known)).collect();
    let numbered = longest_sequence(&cuts);
    let is_named = |index: usize| {
        cuts[index].as_ref().is_some_and(|cut| {
            let is_word = cut.label.chars().filter(|c| c.is_alphabetic()).count() > 1
                && !names_another_thing(cut.label);
            is_word && Row::new(0, cut.label, known).unknown.is_some() && {
                let row = Row::new(0, cut.rest, known);
                row.cells.len() > 1 && row.unknown.is_none()
            }
        })
    };
    let (span, top) = numbered.or_else(|| {
        let start = (0..lines.len()).find(|&index| is_named(index))?;
        let end = (start..lines.len())
            .find(|&index| !is_named(index))
            .unwrap_or(lines.len());
        let is_plain = |line: &&Line| line.row.unknown.is_none() && line.row.written() > 0;
        (end - start > 1 && !lines.iter().any(is_plain)).then_some((start..end, usize::MAX))
    })?;
    let outside = lines[..span.start].iter().chain(&lines[span.end..]);
    if outside
        .filter(|line| line.row.unknown.is_none() && line.row.written() > 0)
        .count()
        > span.len()
    {
        return None;
    }

    let cuts: Vec<_> = cuts[span.clone()].iter().flatten().collect();
    let both_sides = cuts.iter().all(|cut| without_label_at_end(cut).is_some());
    // The dash in "Row 1 - 1 0 1".
    let dash = bullets::bullet(cuts.iter().map(|cut| cut.rest), known);
    let mut rests: Vec<_> = (cuts.iter().zip(&lines[span.clone()]))
        .map(|(cut, line)| {
            let rest = without_label_at_end(cut).filter(|_| both_sides && top > 2);
            let rest = rest.unwrap_or(cut.rest);
            let item = dash.and_then(|dash| bullets::item(rest, dash));
            Line::new(line.number(), item.unwrap_or(rest), known)
        })
        .collect();
    remarks::set_aside(&mut rests, |height, _| height == span.len(), known);
    let mut rows: Vec<_> = rests.into_iter().map(|rest| rest.row).collect();
    if rows.iter().all(|row| row.written() == 0) && lines.len() > rows.len() + 1 {
        return None;
    }

    // A separator at the end of each line adds no column, if the header has none there.
    let headed = (span.start.checked_sub(1)).and_then(|above| column_count(lines[above], known));
    let runs_past = |row: &Row| headed.and_then(|it| row.cells.get(it..)) == Some(&[Symbol::EMPTY]);
    let ends_open = |line: &&Line| line.text.trim_end_matches(' ').ends_with([',', ';', '\t']);
    if rows.iter().all(runs_past) && ends_open(&lines[span.start - 1]) {
        for row in &mut rows {
            row.cells.pop();
        }
    }

    let width = rows[0].cells.len();
    let indent = |line: &Line| {
        let text = line.text.strip_prefix("\"\"").unwrap_or(&line.text);
        line.text.len() - text.trim_start_matches([' ', '\t', ',', ';', '|']).len()
    };
    let has_header = span.start.checked_sub(1).is_some_and(|above| {
        let header = lines[above];
        // In "Board: 0 1", the numbers are cells.
        column_count(header, known) == Some(width)
            && !header.text.contains([':', '='])
            && (header.row.unknown.is_some() || indent(header) > indent(lines[span.start]))
    });
    let unlike_cells = |cut: &&Labelled| cut.marked || known.word(cut.label) == Symbol::UNKNOWN;
    let labelled = has_header
        || cuts.iter().filter(|cut| unlike_cells(cut)).count() * 2 > cuts.len()
        || rows.iter().all(|row| row.joined)
            && !cuts.iter().any(|cut| is_one_cell(cut.rest, known))
        || are_labels(top, rows.iter(), rows.len() == width, known)
            && !cuts.iter().all(|cut| known.is_named(known.word(cut.label)));
    labelled.then_some(rows)
}

fn without_label_at_end<'a>(cut: &Labelled<'a>) -> Option<&'a str> {
    let rest = cut.rest.trim_end().strip_suffix(cut.label)?;
    let bare = rest.trim_end_matches(' ');
    (bare.strip_suffix([',', ';', '|', '\t'])).or((bare.len() < rest.len()).then_some(bare))
}

/// The longest stretch of lines whose labels form a sequence, and the top of that sequence.
fn longest_sequence(cuts: &[Option<Labelled>]) -> Option<(Range<usize>, usize)> {
    // Labels of one sequence are written alike: "r1" does not follow "0", nor "B" follow "1".
    let key = |cut: &Labelled| {
        let rank = rank(cut.label)?;
        let kind = cut.label.chars().filter(|c| !c.is_ascii_digit()).count();
        Some((rank, kind, cut.label.contains(|c: char| c.is_ascii_digit())))
    };
    let keys: Vec<_> = cuts.iter().map(|cut| cut.as_ref().and_then(key)).collect();
    let mut best: Option<(Range<usize>, usize)> = None;
    for step in [1, -1] {
        let follows = |a: &Option<(usize, usize, bool)>, b: &Option<(usize, usize, bool)>| {
            a.zip(*b).is_some_and(|(a, b)| {
                a.0.checked_add_signed(step) == Some(b.0) && (a.1, a.2) == (b.1, b.2)
            })
        };
        let mut start = 0;
        for run in keys.chunk_by(follows) {
            let ranks: Vec<_> = run.iter().flatten().map(|key| key.0).collect();
            if let Some(top) = top_of_sequence(&ranks)
                && best.as_ref().is_none_or(|(span, _)| span.len() < run.len())
            {
                best = Some((start..start + run.len(), top));
            }
            start += run.len();
        }
    }
    best
}
