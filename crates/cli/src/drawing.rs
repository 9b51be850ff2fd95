//! Boards drawn in text, side by side, with their rows and columns numbered.

use std::iter;

/// Wider boards are drawn without spaces or column numbers, so that two still fit on a screen.
const MOST_SPACED_COLUMNS: usize = 12;
const GAP: &str = "    ";

/// Draws titled boards of one size, each a digit or a `.` for every cell. A 0 is drawn as a dot,
/// so that the other digits stand out, and a hole is left blank. `staggered` rows are hexagons'.
pub(crate) fn side_by_side(boards: &[(String, Vec<String>)], staggered: bool) -> String {
    let panels: Vec<_> = boards
        .iter()
        .map(|(title, rows)| panel(title, rows, staggered))
        .collect();
    let line = |index: usize| {
        let parts: Vec<_> = panels.iter().map(|panel| &*panel[index]).collect();
        parts.join(GAP).trim_end().to_owned()
    };
    let height = panels.first().map_or(0, Vec::len);
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

/// Lines of one width.
fn panel(title: &str, rows: &[String], staggered: bool) -> Vec<String> {
    let columns = rows[0].len();
    let spaced = columns <= MOST_SPACED_COLUMNS;
    let width = if spaced {
        columns.to_string().len() + 1
    } else {
        1 + usize::from(staggered)
    };
    let shift = usize::from(staggered);
    let margin = rows.len().to_string().len();
    let line = |label: &str, indent: usize, cells: &mut dyn Iterator<Item = String>| {
        let cells: String = cells.map(|cell| format!("{cell:>width$}")).collect();
        let bar = if label.is_empty() { ' ' } else { '|' };
        format!("{label:>margin$} {bar}{:indent$}{cells}", "")
    };
    let symbol = |cell| match cell {
        '0' => '.',
        '.' => ' ',
        digit => digit,
    };

    let numbers = spaced.then(|| line("", 0, &mut (1..=columns).map(|column| column.to_string())));
    let body = rows.iter().enumerate().map(|(index, row)| {
        let mut cells = row.chars().map(symbol).map(String::from);
        line(&(index + 1).to_string(), index % 2 * shift, &mut cells)
    });
    let total = title.len().max(margin + 2 + width * columns + shift);
    let lines = iter::once(title.to_owned()).chain(numbers).chain(body);
    lines.map(|line| format!("{line:total$}")).collect()
}
