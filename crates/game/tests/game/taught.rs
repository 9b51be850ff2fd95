//! The method of the lessons, as a person follows it: from the preview, the chase table and the
//! lengths on offer. Nothing here can reach a solver.

use serde_json::{Value, json};

use crate::player::{Player, cells_of, list, number, numbers};

/// A screen that has Plan.
pub(crate) trait Planner {
    fn plan_view(&self) -> &Value;
    fn mark(&mut self, cell: usize);
    fn send(&mut self, action: Value);

    fn marked(&self) -> Vec<usize> {
        cells_of(&self.plan_view()["marks"])
    }

    /// The plan's length with each quiet pattern.
    fn lengths(&self) -> Vec<usize> {
        let length = |offer: &Value| number(&offer["length"]);
        list(&self.plan_view()["quiet"])
            .iter()
            .map(length)
            .collect()
    }

    fn add_quiet(&mut self, pattern: usize) {
        self.send(json!({ "type": "add-quiet", "pattern": pattern }));
    }

    fn turn_plan(&mut self, on: bool) {
        self.send(json!({ "type": "plan", "on": on }));
    }
}

impl Planner for Player {
    fn plan_view(&self) -> &Value {
        &self.view["plan"]
    }

    fn mark(&mut self, cell: usize) {
        self.play(json!({ "type": "mark", "cell": cell }));
    }

    fn send(&mut self, action: Value) {
        self.play(action);
    }
}

/// Marks below each light, and gives the columns that are left lit in the last row.
fn chase(screen: &mut impl Planner) -> Vec<usize> {
    let side = number(&screen.plan_view()["preview"]["columns"]);
    let is_lit = |plan: &Value, cell: usize| plan["preview"]["cells"][cell] == 1;
    let last_row = side * (side - 1);
    for cell in 0..last_row {
        if is_lit(screen.plan_view(), cell) {
            screen.mark(cell + side);
        }
    }
    let is_left = |column: &usize| is_lit(screen.plan_view(), last_row + column);
    (0..side).filter(is_left).collect()
}

/// Chases, marks what the table says in row 1, and chases again.
pub(crate) fn pencil_in(screen: &mut impl Planner, facts: &Value) {
    screen.turn_plan(true);
    let left = chase(screen);
    let look_up = |table: &str, last_row: &[usize]| {
        let mut lines = list(&facts[table]).iter();
        let line = lines.find(|line| numbers(&line["lastRow"]) == last_row);
        numbers(&line.expect("the table has every last row")["firstRows"][0])
    };
    let first_row = match number(&screen.plan_view()["preview"]["columns"]) {
        _ if left.is_empty() => Vec::new(),
        3 => (left
            .iter()
            .flat_map(|&light| look_up("smallTable", &[light])))
        .collect(),
        _ => look_up("table", &left),
    };
    first_row.into_iter().for_each(|cell| screen.mark(cell));
    chase(screen);
}

/// Adds the quiet pattern that makes the plan shortest, if any makes it shorter.
pub(crate) fn shorten(screen: &mut impl Planner) {
    let best = screen.lengths().into_iter().zip(0..).min();
    if let Some((_, pattern)) = best.filter(|&(length, _)| length < screen.marked().len()) {
        screen.add_quiet(pattern);
    }
}

pub(crate) fn reach_par(screen: &mut impl Planner, facts: &Value) {
    pencil_in(screen, facts);
    shorten(screen);
    screen.send(json!({ "type": "play-plan" }));
}
