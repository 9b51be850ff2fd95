//! A board as a drawing that survives a black and white printer.

use lights_out_engine::{Allow, Board, Pattern, Rules, Solution, Switch};

use super::words::{WorksheetWords, has_buttons, has_links};
use crate::parts::board_view::Layout;

/// A tile's width in the drawing's own units. Browsers enlarge type that is too small in those.
const TILE: f64 = 100.0;
/// From a tile's centre to the edge of the drawing.
const MARGIN: f64 = 62.0;

const SQUARE: &str = "m-47-47h94v94h-94z";
const HEXAGON: &str = "m0-54 47 27v54l-47 27-47-27v-54z";
const DISC: &str = "m0-50a50 50 0 0 0 0 100 50 50 0 0 0 0-100z";
const BUTTON: &str = "m0-36a36 36 0 0 0 0 72 36 36 0 0 0 0-72z";

pub(super) fn lights(words: &WorksheetWords, board: &Board) -> String {
    let rules = board.rules();
    let state = |switch| rules.cell_of(switch).map_or(0, |cell| board.state(cell));
    let digit = |switch| match (state(switch), rules.states()) {
        (0, _) | (_, 2) => String::new(),
        (state, _) => state.to_string(),
    };
    let label = words.lights(board);
    draw(rules, Part::Whole, Some(&label), |it| state(it) > 0, digit)
}

/// What each listed switch changes, as small pictures in a line of text.
pub(super) fn switches(words: &WorksheetWords, rules: &Rules) -> Option<String> {
    let picture = |(switch, number): (Switch, usize)| {
        let by = |tile| {
            let mut reach = rules.advances(switch);
            let found = reach.find(|&(cell, _)| rules.cell_of(tile) == Some(cell));
            found.map_or(0, |(_, by)| by)
        };
        let digit = |tile| match by(tile) {
            0 | 1 => String::new(),
            by => by.to_string(),
        };
        let label = words.reach(rules, switch);
        let svg = draw(rules, Part::Lights, Some(&label), |it| by(it) > 0, digit);
        format!(r#"<span>{svg}<span aria-hidden="true">{number}</span></span>"#)
    };
    let all = || String::from_iter(rules.switches().zip(1..).map(picture));
    has_buttons(rules).then(|| format!(r#"<span class="switches">{}</span>"#, all()))
}

/// To pencil in.
pub(super) fn blank(rules: &Rules) -> String {
    draw(rules, Part::Whole, None, |_| false, |_| String::new())
}

pub(super) fn presses(words: &WorksheetWords, rules: &Rules, solution: &Solution) -> String {
    let mark = |switch| match (rules.allow(), rules.states(), solution.times(switch)) {
        (_, _, 0) => String::new(),
        (Allow::Any, 2, _) => "●".into(),
        (Allow::Any, _, times) => times.to_string(),
        _ => {
            let steps = (1..).zip(solution.order()).filter(|(_, it)| **it == switch);
            Vec::from_iter(steps.map(|(step, _): (u32, _)| step.to_string())).join(",")
        }
    };
    let label = words.presses(rules, solution);
    draw(rules, Part::Whole, Some(&label), |_| false, mark)
}

/// How many tiles wide a board is drawn.
pub(super) fn width(rules: &Rules) -> f64 {
    let [_, _, width, _] = bounds(Layout::of(rules).spots());
    width / TILE
}

/// Left, top, width and height.
fn bounds(spots: &[Option<[f64; 2]>]) -> [f64; 4] {
    let along = |axis: usize| spots.iter().flatten().map(move |spot| spot[axis] * TILE);
    let [left, top] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min) - MARGIN);
    let [right, foot] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max) + MARGIN);
    [left, top, right - left, foot - top].map(f64::round)
}

enum Part {
    Whole,
    /// Without the switches beside them.
    Lights,
}

/// A drawing with no `label` is hidden from screen readers.
fn draw(
    rules: &Rules,
    part: Part,
    label: Option<&str>,
    is_lit: impl Fn(Switch) -> bool,
    mark: impl Fn(Switch) -> String,
) -> String {
    let layout = Layout::of(rules);
    let spots = match part {
        Part::Whole => layout.spots(),
        Part::Lights => &layout.spots()[..rules.rows() * rules.columns()],
    };
    let [left, top, width, height] = bounds(spots);
    let role = label.map_or(r#"aria-hidden="true""#.into(), |label| {
        format!(r#"role="img" aria-label="{label}""#)
    });
    let mut svg = format!(r#"<svg viewBox="{left} {top} {width} {height}" {role}>"#);
    for (index, spot) in spots.iter().enumerate() {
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
        if let Some(number) = number(rules, switch) {
            let (x, y) = match outline {
                BUTTON if mark.is_empty() => (x, y),
                BUTTON => (x - 38.0, y - 36.0),
                HEXAGON => (x - 27.0, y - 15.0),
                _ => (x - 27.0, y - 27.0),
            };
            svg += &format!(r#"<text class="number" x="{x}" y="{y}">{number}</text>"#);
        }
    }
    svg + "</svg>"
}

/// What the rules call a tile or a switch, where they name them.
fn number(rules: &Rules, switch: Switch) -> Option<usize> {
    match switch.index().checked_sub(rules.rows() * rules.columns()) {
        Some(button) => has_buttons(rules).then_some(button + 1),
        None => has_links(rules).then_some(switch.index() + 1),
    }
}
