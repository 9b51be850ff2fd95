//! A solution as lines to follow, and the names of the places in them.

use lights_out_engine::cube::{Face, Net};
use lights_out_engine::{Rules, Switches};

/// A line for each row that has presses, or on a cube for each such row of a face.
pub(crate) fn of_cells(rows: &[String], net: Option<Net>) -> Vec<String> {
    let line = |name: String, cells: &str| {
        let counts = cells.chars().map(|count| count.to_digit(10).unwrap_or(0));
        Some(format!("{name}: {}", listed("column", counts)?))
    };
    let Some(net) = net else {
        let named = |(cells, row): (&String, usize)| line(format!("Row {row}"), cells);
        return rows.iter().zip(1..).filter_map(named).collect();
    };
    let (cells, side) = (rows.concat(), net.side());
    let of_face = |face| (0..side).map(move |row| (face, row));
    let named = |(face, row)| {
        let cells = &cells[net.index(face, row, 0)..][..side];
        line(format!("{}, row {}", face_name(face), row + 1), cells)
    };
    Face::ALL
        .into_iter()
        .flat_map(of_face)
        .filter_map(named)
        .collect()
}

pub(crate) fn of_buttons(rules: &Rules, counts: &[u32]) -> Vec<String> {
    let kinds = match rules.design().switches {
        Switches::Lines => {
            let (rows, columns) = counts.split_at(rules.rows());
            vec![("row", rows), ("column", columns)]
        }
        _ => vec![("button", counts)],
    };
    let lists =
        (kinds.into_iter()).filter_map(|(noun, counts)| listed(noun, counts.iter().copied()));
    lists.map(|list| format!("Press {list}")).collect()
}

/// `order` has each press's row and column, from 1.
pub(crate) fn in_order(rules: &Rules, order: &[(usize, usize)]) -> Vec<String> {
    let width = order.len().to_string().len();
    let line = |(&(row, column), step): (&(usize, usize), usize)| {
        format!("{step:width$}. {}", place(rules, (row - 1, column - 1)))
    };
    order.iter().zip(1..).map(line).collect()
}

/// The name of the cell at a row and column, counted from 0.
pub(crate) fn place(rules: &Rules, (row, column): (usize, usize)) -> String {
    match rules
        .net()
        .and_then(|net| net.locate(row * rules.columns() + column))
    {
        Some((face, row, column)) => {
            format!(
                "{}, row {}, column {}",
                face_name(face),
                row + 1,
                column + 1
            )
        }
        None => format!("Row {}, column {}", row + 1, column + 1),
    }
}

fn face_name(face: Face) -> &'static str {
    match face {
        Face::Top => "Top",
        Face::Left => "Left",
        Face::Front => "Front",
        Face::Right => "Right",
        Face::Back => "Back",
        Face::Bottom => "Bottom",
    }
}

/// As in "columns 2 (twice), 4", unless nothing is pressed.
fn listed(noun: &str, counts: impl Iterator<Item = u32>) -> Option<String> {
    let presses = counts.zip(1..).filter_map(|(count, number)| match count {
        0 => None,
        1 => Some(format!("{number}")),
        2 => Some(format!("{number} (twice)")),
        _ => Some(format!("{number} ({count} times)")),
    });
    match &Vec::from_iter(presses)[..] {
        [] => None,
        [only] => Some(format!("{noun} {only}")),
        several => Some(format!("{noun}s {}", several.join(", "))),
    }
}
