//! A board as a drawing that survives a black and white printer.

use lights_out_engine::{Allow, Board, Pattern, Rules, Solution, Switch};

use super::words;
use crate::parts::board_view::Layout;

/// A tile's width in the drawing's own units. Browsers enlarge type that is too small in those.
const TILE: f64 = 100.0;
/// From a tile's centre to the edge of the drawing.
const MARGIN: f64 = 62.0;

const SQUARE: &str = "m-47-47h94v94h-94z";
const HEXAGON: &str = "m0-54 47 27v54l-47 27-47-27v-54z";
const DISC: &str = "m0-50a50 50 0 0 0 0 100 50 50 0 0 0 0-100z";
const BUTTON: &str = "m0-36a36 36 0 0 0 0 72 36 36 0 0 0 0-72z";

pub(super) fn lights(board: &Board) -> String {
    let rules = board.rules();
    let state = |switch| rules.cell_of(switch).map_or(0, |cell| board.state(cell));
    let digit = |switch| match (state(switch), rules.states()) {
        (0, _) | (_, 2) => String::new(),
        (state, _) => state.to_string(),
    };
    draw(
        rules,
        Some(&words::lights(board)),
        |it| state(it) > 0,
        digit,
    )
}

/// To pencil in.
pub(super) fn blank(rules: &Rules) -> String {
    draw(rules, None, |_| false, |_| String::new())
}

pub(super) fn presses(rules: &Rules, solution: &Solution) -> String {
    let mark = |switch| match (rules.allow(), rules.states(), solution.times(switch)) {
        (_, _, 0) => String::new(),
        (Allow::Any, 2, _) => "●".into(),
        (Allow::Any, _, times) => times.to_string(),
        _ => {
            let steps = (1..).zip(solution.order()).filter(|(_, it)| **it == switch);
            Vec::from_iter(steps.map(|(step, _): (u32, _)| step.to_string())).join(",")
        }
    };
    draw(
        rules,
        Some(&words::presses(rules, solution)),
        |_| false,
        mark,
    )
}

/// How many tiles wide a board is drawn.
pub(super) fn width(rules: &Rules) -> f64 {
    let [_, _, width, _] = bounds(&Layout::of(rules));
    width / TILE
}

/// Left, top, width and height.
fn bounds(layout: &Layout) -> [f64; 4] {
    let along = |axis: usize| {
        layout
            .spots()
            .iter()
            .flatten()
            .map(move |spot| spot[axis] * TILE)
    };
    let [left, top] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min) - MARGIN);
    let [right, foot] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max) + MARGIN);
    [left, top, right - left, foot - top].map(f64::round)
}

/// A drawing with no `label` is hidden from screen readers.
fn draw(
    rules: &Rules,
    label: Option<&str>,
    is_lit: impl Fn(Switch) -> bool,
    mark: impl Fn(Switch) -> String,
) -> String {
    let layout = Layout::of(rules);
    let [left, top, width, height] = bounds(&layout);
    let role = label.map_or(r#"aria-hidden="true""#.into(), |label| {
        format!(r#"role="img" aria-label="{label}""#)
    });
    let mut svg = format!(r#"<svg viewBox="{left} {top} {width} {height}" {role}>"#);
    for (index, spot) in layout.spots().iter().enumerate() {
        let (Some(switch), Some(spot)) = (rules.switch(index), spot) else {
            continue;
        };
        let [x, y] = spot.map(|length| (length * TILE).round());
        let outline = match (rules.cell_of(switch), rules.setup().pattern) {
            (None, _) => BUTTON,
            _ if layout.is_ring() => DISC,
            (_, Pattern::Hex) => HEXAGON,
            _ => SQUARE,
        };
        let class = if is_lit(switch) {
            r#" class="lit""#
        } else {
            ""
        };
        svg += &format!(r#"<path{class} d="M{x} {y}{outline}"/>"#);
        let mark = mark(switch);
        if !mark.is_empty() {
            let size = (170 / mark.chars().count()).min(56);
            svg += &format!(r#"<text x="{x}" y="{y}" font-size="{size}">{mark}</text>"#);
        }
        // An answer's mark takes the place of a switch's number.
        match (number(rules, switch), rules.cell_of(switch)) {
            (Some(number), Some(_)) => {
                let (x, y) = (x - 27.0, y - 27.0 + f64::from(outline == HEXAGON) * 12.0);
                svg += &format!(r#"<text class="number" x="{x}" y="{y}">{number}</text>"#);
            }
            (Some(number), None) if mark.is_empty() => {
                svg += &format!(r#"<text class="number" x="{x}" y="{y}">{number}</text>"#);
            }
            _ => {}
        }
    }
    svg + "</svg>"
}

/// What the rules call a tile or a switch, where they name them.
fn number(rules: &Rules, switch: Switch) -> Option<usize> {
    let button = switch.index().checked_sub(rules.rows() * rules.columns());

    words::has_lists(rules).then(|| button.unwrap_or(switch.index()) + 1)
}
