//! The test that every line outside a board must pass: that it is not one of the board's rows.
//!
//! Passing over a row would read another board without a word. So a line is refused if it has a
//! row's worth of cells, or nearly that, or the shape of a row in any other symbols.

use std::collections::BTreeSet;

use super::ReadError;
use super::counts::size;
use super::labels::column_count;
use super::lines::Line;
use super::notation::{
    Notation, Stretch, is_number, is_punctuation, names_a_board, names_another_thing,
};
use super::row::{MARKS, QUOTES, Row, splits_cells, written_words};
use super::symbols::{Symbol, Vocabulary};

/// How many words of a line are looked at.
const MOST_WORDS: usize = 4 * super::MAX_SIDE;

/// A board as it has been read, to hold the other lines against.
pub(super) struct Asides<'a> {
    notation: Notation<'a>,
    any_notation: Notation<'a>,
    height: usize,
    first_line: usize,
    labelled: bool,
}

impl<'a> Asides<'a> {
    /// `None` if the rows are all empty, so that no text is like them.
    pub(super) fn new(rows: &[&Row], labelled: bool, known: &'a Vocabulary) -> Option<Self> {
        let model = rows.iter().find(|row| !row.is_empty())?;
        Some(Self {
            notation: Notation::of(rows, known)?,
            any_notation: Notation::any(model, known),
            height: rows.len(),
            first_line: rows[0].line,
            labelled,
        })
    }

    /// Fails unless `line` is no row. It is `apart` if a blank line or a bracket ends the board
    /// before it.
    pub(super) fn check(&self, line: &Line, apart: bool) -> Result<(), ReadError> {
        if self.is_heading(line) {
            return Ok(());
        }
        if let Some(title) = between_ornaments(&line.text) {
            return self.check(&Line::new(line.number(), title, self.notation.known), apart);
        }
        self.check_numbers(line)?;
        let is_closed = apart && self.is_whole(self.height);
        if !is_closed && self.holds_row(line, apart) {
            return Err(ReadError::RowOrText {
                line: line.number(),
            });
        }
        // A key, as in "on = 1", or a size, as in "3 by 3".
        let is_phrase = matches!(fields(line)[..], [_, "=" | "by", _, ..]);
        if !is_phrase && (self.is_mostly_cells(line) || self.has_shape_of_row(line)) {
            line.row.check()?;
            // All of it is cells, so it is a row that lacks its label or is out of turn.
            return Err(ReadError::UnknownSymbol {
                line: line.number(),
                symbol: line.text.trim().chars().take(24).collect(),
            });
        }
        match self.near_row(line).filter(|_| !is_closed) {
            Some(row) => (row.check()).and(Err(ReadError::RowOrText { line: row.line })),
            None if !apart && self.hides_row(line) => Err(ReadError::RowOrText {
                line: line.number(),
            }),
            None => Ok(()),
        }
    }

    fn is_whole(&self, height: usize) -> bool {
        (self.notation.known).is_whole(height, self.notation.width)
    }

    fn lacks_a_row(&self) -> bool {
        self.is_whole(self.height + 1) && !self.is_whole(self.height)
    }

    /// Whether it labels the columns, or gives the size.
    fn is_heading(&self, line: &Line) -> bool {
        let (height, width) = (self.height, self.notation.width);
        let is_size = |size| {
            line.text.contains(['x', 'X', '×'])
                || [(height, width), (width, height)].contains(&size)
        };
        let known = self.notation.known;
        // `?01` counts up, but is a row with a slip.
        let could_be_row = || {
            self.holds_row(line, false)
                || !line.row.is_too_high(known) && self.is_mostly_cells(line)
        };
        let is_ruler = column_count(line, known).is_some_and(|it| it + 1 >= width)
            && (self.labelled || !could_be_row());
        is_ruler || size(line.text.trim()).is_some_and(is_size)
    }

    /// A number for each column is a row, whatever the numbers are.
    fn check_numbers(&self, line: &Line) -> Result<(), ReadError> {
        let known = self.notation.known;
        let fields = fields(line);
        let is_number = |field: &&str| {
            let is_named = ["nan", "inf"].contains(&&*field.to_ascii_lowercase());
            is_named || field.len() <= 3 && field.replacen('.', "", 1).parse::<i16>().is_ok()
        };
        if fields.len() != self.notation.width || fields.len() < 2 || !fields.iter().all(is_number)
        {
            return Ok(());
        }
        let too_high = (1..).zip(fields).find_map(|(column, field)| {
            let state = field.parse().ok().filter(|&state| state >= known.states)?;
            Some(ReadError::StateTooHigh {
                line: line.number(),
                row: if line.number() < self.first_line {
                    1
                } else {
                    self.height + 1
                },
                column,
                state,
                states: known.states,
            })
        });
        (too_high.filter(|_| known.named.is_empty())).map_or(line.row.check(), Err)
    }

    /// Whether it has just a row's worth of cells that are not plainly a number or punctuation.
    fn holds_row(&self, line: &Line, apart: bool) -> bool {
        let own = self.notation.rows_in(line.number(), &line.text);
        let is_own_row = own.iter().any(|stretch| {
            let is_unlike = stretch.row.joined != self.notation.joined;
            // Small numbers are too common in titles to be doubted: "Puzzle 10".
            let name = stretch.before.trim_end_matches([' ', '#']);
            let is_named = match self.notation.width {
                ..=2 => {
                    stretch.is_another_thing()
                        || !name.is_empty() && name.chars().all(char::is_alphabetic)
                }
                _ => {
                    let word = name.rsplit(' ').next().unwrap_or_default();
                    name.ends_with(char::is_alphabetic)
                        && (names_another_thing(word)
                            || stretch.before.ends_with('#')
                            || names_a_board(word) && self.is_whole(self.height))
                }
            };
            let is_words = is_punctuation(stretch.text) && apart
                || is_number(stretch.text) && (apart || is_named);
            !(is_number(stretch.text) && is_unlike || is_words && !self.lacks_a_row())
        });
        let foreign = self.any_notation.rows_in(line.number(), &line.text);
        is_own_row || foreign.iter().any(|stretch| self.is_foreign_row(stretch))
    }

    /// Whether it has three cells or more in a row, which are no number and start no heading.
    fn has_cells(&self, line: &Line) -> bool {
        let are_cells = |it: &Stretch| {
            let is_heading_mark = it.before.is_empty() && it.text == "###";
            it.row.cells.len() > 2 && !is_number(it.text) && !is_heading_mark
        };
        let mut stretches = self.notation.stretches(line.number(), &line.text);
        // In other symbols, cells that run together are too often a word or an ellipsis.
        let foreign = self.any_notation.stretches(line.number(), &line.text);
        stretches.extend(foreign.into_iter().filter(|it| !it.row.joined));
        !self.is_heading(line) && stretches.iter().any(are_cells)
    }

    /// Whether cells in symbols that the board does not use could be a row of some other board.
    fn is_foreign_row(&self, stretch: &Stretch) -> bool {
        let cells = &stretch.row.cells;
        let kinds: BTreeSet<_> = cells.iter().map(|cell| cell.index()).collect();
        let digits = cells.iter().filter(|cell| cell.digit().is_some()).count();
        // As in `1-1`, `#10` and `1.0`.
        let is_numbering = stretch.row.joined && (1..cells.len()).contains(&digits);
        cells.len() > 2
            && kinds.len() <= usize::from(self.notation.known.states)
            && !(is_numbering || is_number(stretch.text) || is_punctuation(stretch.text))
            && !stretch.is_glued()
    }

    /// Whether enough cells for a row follow each other anywhere in it, whatever they run into:
    /// a word, as in `1 0 1thanks`, or punctuation that could be more cells, as in `x . x.`
    fn hides_row(&self, line: &Line) -> bool {
        let Notation {
            known,
            width,
            joined,
            ..
        } = self.notation;
        let is_gap = |text: &str| text.starts_with(splits_cells);
        let is_cell = |&(cell, _): &(Symbol, &str)| self.notation.has(cell);
        let belongs = |part: &(Symbol, &str)| is_cell(part) || !joined && is_gap(part.1);
        let parts: Vec<_> = known.run(&line.text).take(MOST_WORDS).collect();
        let mut end = 0;
        parts
            .chunk_by(|a, b| belongs(a) == belongs(b))
            .any(|parts| {
                let start = end;
                end += parts.iter().map(|part| part.1.len()).sum::<usize>();
                let (before, text, after) = (
                    &line.text[..start],
                    &line.text[start..end],
                    &line.text[end..],
                );
                let cells = match joined {
                    true => parts.iter().filter(|part| is_cell(part)).count(),
                    false => written_words(text).count(),
                };
                let is_digit = |c: char| c.is_ascii_digit();
                let is_ellipsis = text == "..." && before.ends_with(char::is_alphabetic);
                let is_heading = is_punctuation(text)
                    && before.is_empty()
                    && text.starts_with('#')
                    && after.starts_with(' ');
                let is_words = is_number(text)
                    || text.starts_with(is_digit) && before.ends_with(is_digit)
                    || text.ends_with(is_digit) && after.starts_with(is_digit)
                    || cells == 2 && text.chars().all(char::is_alphabetic)
                    || joined && (is_ellipsis || is_heading) && !self.lacks_a_row();
                belongs(&parts[0]) && cells >= width.max(2) && !is_words
            })
    }

    /// Whether the line as a whole is a row with a slip in it.
    fn is_mostly_cells(&self, line: &Line) -> bool {
        let Notation { known, width, .. } = self.notation;
        let (count, length) = (self.notation.count(&line.row), line.row.cells.len());
        if line.row.joined {
            return length.abs_diff(width) <= 2 && length > 2 && 2 * count > length
                || self.notation.joined && length == width && 2 * count >= length;
        }
        let fields = fields(line);
        let is_cells = |text: &str| Row::new(0, text, known).unknown.is_none();
        // A key, as in "1 means on and 0 means off", has more symbols than a row.
        let written = line.row.cells.iter().filter(|cell| cell.is_written());
        let kinds: BTreeSet<_> = written.map(|cell| cell.index()).collect();
        let is_key = kinds.len() > usize::from(known.states) + 1;
        let is_title = fields
            .iter()
            .any(|field| names_another_thing(field) || names_a_board(field));
        if fields.len() == width && width > 2 && line.row.is_mostly_known() && !is_key && !is_title
        {
            return true;
        }
        if self.notation.joined {
            return is_cells(&fields.concat());
        }
        let lacks_a_space = fields.len() + 1 >= width && fields.iter().all(|it| is_cells(it));
        2 * count > fields.len() || count > 0 && lacks_a_space && line.row.unknown.is_some()
    }

    /// Whether it has a field for each column, and they repeat as states do and headings do not.
    fn has_shape_of_row(&self, line: &Line) -> bool {
        let Notation { known, width, .. } = self.notation;
        let mut fields = fields(line);
        if line.row.joined {
            fields = known
                .run(fields[0])
                .map(|(_, text)| text)
                .take(width + 1)
                .collect();
        }
        let length = line.row.cells.len().max(fields.len());
        if line.row.joined && !self.notation.joined
            || length != width && length != width + usize::from(self.labelled)
        {
            return false;
        }
        let is_letter = |field: &&str| field.chars().count() == 1;
        let strangers: Vec<_> = (fields.iter().copied())
            .filter(|field| known.word(field) == Symbol::UNKNOWN)
            .collect();

        let one_stranger = strangers.windows(2).all(|pair| pair[0] == pair[1])
            && (strangers.len() > 1 || strangers.iter().all(is_letter));
        let kinds: BTreeSet<_> = fields.iter().map(|field| field.to_lowercase()).collect();
        let is_word = line.row.joined
            && line.text.contains(char::is_lowercase)
            && (kinds.len() > 2 || fields[0].starts_with(char::is_uppercase));
        let is_short = !line.row.joined
            && (fields.iter().all(is_letter) || kinds.iter().all(|it| it == "yes" || it == "no"));
        one_stranger
            || fields.len() == length
                && kinds.len() <= usize::from(known.states)
                && (kinds.len() < length && !is_word || is_short)
    }

    /// A part of the line that would be a row, but for a slip or a cell too many or too few.
    fn near_row(&self, line: &Line) -> Option<Row> {
        let Notation { known, width, .. } = self.notation;
        let is_gap =
            |c: char| c.is_whitespace() || c == ':' || self.notation.marked && MARKS.contains(&c);
        let is_wrapping = |c: char| QUOTES.contains(&c) || "()[]{}!".contains(c);
        let words = line
            .text
            .split(is_gap)
            .map(|it| it.trim_matches(is_wrapping));
        let words: Vec<_> = words.filter(|it| !it.is_empty()).take(MOST_WORDS).collect();
        let enough = (width / 2 + 1).clamp(2, 4);
        let row = |text: &str| Row::new(line.number(), text, known);

        let is_cell_sized = |word: &str| {
            let is_mark = word.starts_with(|c: char| c.is_ascii_punctuation() && c != '?');
            self.notation.has(known.word(word)) || word.chars().count() == 1 && !is_mark
        };
        let spaced = (words.split(|word| !is_cell_sized(word)))
            .map(|words| words.join(" "))
            .filter(|text| text.contains(' ') && !is_punctuation(text))
            .map(|text| row(&text))
            .find(|row| self.notation.count(row) >= enough);

        let is_run = |&(index, word): &(usize, &&str)| {
            let word = word.trim_end_matches([',', ';']);
            let (count, length) = (self.notation.count(&row(word)), row(word).cells.len());
            let neighbours = &words[index.saturating_sub(1)..words.len().min(index + 2)];
            let digits = word.trim_start_matches('#').trim_end_matches(['.', '%']);
            // The minutes of a time may start with 0.
            let could_be_words = is_number(
                digits
                    .strip_prefix('0')
                    .filter(|it| it.len() == 1)
                    .unwrap_or(digits),
            ) || digits
                .split(['-', '.'])
                .all(|it| it.len() <= 2 && it.parse::<u8>().is_ok())
                && count < length
                || word.chars().all(char::is_alphabetic) && row(word).unknown.is_some();
            let is_explained =
                !self.lacks_a_row() || neighbours.iter().any(|it| names_another_thing(it));
            count >= enough
                && row(word).joined
                && 2 * count > length
                && (length.abs_diff(width) <= 2 || length > 4 && length < 2 * width)
                && !is_punctuation(word)
                && !(could_be_words && is_explained)
        };
        let mut runs = words.iter().enumerate().filter(|_| self.notation.joined);
        spaced.or_else(|| runs.find(is_run).map(|(_, word)| row(word)))
    }
}

/// The words of a title such as `--- Level 3 ---`.
fn between_ornaments(text: &str) -> Option<&str> {
    let (ornament, rest) = text.trim().split_once(' ')?;
    let (title, end) = rest.rsplit_once(' ')?;
    let has_word = title
        .split(' ')
        .any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
    let is_ornament = ornament == end && ornament.len() > 1 && is_punctuation(ornament);
    (is_ornament && has_word && title.len() < 80).then_some(title)
}

/// The fields of a line that have something in them.
fn fields<'t>(line: &'t Line) -> Vec<&'t str> {
    written_words(&line.text).take(MOST_WORDS).collect()
}

/// Checks each of `lines` that is not one of the `rows`.
pub(super) fn check_all(
    lines: &[&Line],
    is_outside: impl Fn(&Line) -> bool,
    rows: &[&Row],
    labelled: bool,
    known: &Vocabulary,
) -> Result<(), ReadError> {
    let Some(board) = Asides::new(rows, labelled, known) else {
        return Ok(());
    };
    let index = |row: &Row| lines.partition_point(|line| line.number() < row.line);
    let (top, bottom) = (index(rows[0]), index(rows[rows.len() - 1]));
    // Where the rows are double-spaced, a blank line does not end the board.
    let is_blank_above = |line: &&Line| line.after_blank;
    let is_double_spaced = bottom > top && lines[top + 1..=bottom].iter().all(is_blank_above);
    let gap_above = lines[..=top].iter().rposition(is_blank_above);
    let gap_below = lines[bottom + 1..].iter().position(is_blank_above);
    let near = gap_above.unwrap_or(0)..gap_below.map_or(lines.len(), |gap| bottom + 1 + gap);
    for (index, line) in (lines.iter().enumerate()).filter(|(_, line)| is_outside(line)) {
        board.check(line, !is_double_spaced && !near.contains(&index))?;
    }

    // If no fewer lines have cells of some other width, it is the board's width that is in doubt.
    let is_rival = |line: &&&Line| is_outside(line) && board.has_cells(line);
    let rivals: Vec<_> = lines[near].iter().filter(is_rival).collect();
    if rivals.len() >= rows.len() {
        let line = rivals[0].number();
        return Err(ReadError::RowOrText { line });
    }
    Ok(())
}
