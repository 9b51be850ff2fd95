//! A worksheet's sentences: the rules, and its pictures for those who cannot see them.

use lights_out_engine::{
    Allow, Board, Cell, Goal, Pattern, Rules, Setup, Solution, Switch, Switches,
};

/// All that must be known to play, a sentence at a time.
pub(super) fn rules(rules: &Rules) -> Vec<String> {
    let (design, setup, highest) = (rules.design(), rules.setup(), rules.states() - 1);
    let goal = match (&setup.goal, highest) {
        (Goal::Off, 1) => "Turn every light off.".into(),
        (Goal::Off, _) => "Bring every tile to 0, which is blank.".into(),
        (Goal::On, 1) => "Turn every light on.".into(),
        (Goal::On, _) => format!("Bring every tile to {highest}."),
        (Goal::Same, _) => "Make all the tiles alike.".into(),
        _ => "Make the picture that is marked “Goal”.".into(),
    };
    let mut sentences: Vec<String> = vec![goal];
    if design.switches == Switches::Lines {
        sentences
            .push("Only the round switches are pressed. Each changes its row or column.".into());
    } else if has_buttons(rules) {
        let key = "Only the round switches are pressed. Each changes the tiles that are shaded in its small picture.";
        sentences.push(key.into());
    } else if has_links(rules) {
        sentences.extend(rules.switches().map(|switch| reach(rules, switch)));
    } else {
        sentences.push(pattern(setup));
        // One row that wraps is drawn as a ring.
        let has_edges = setup.wrap && setup.rows > 1;
        sentences.extend(has_edges.then(|| "Each edge joins the opposite one.".into()));
    }
    sentences.push(match highest {
        1 => "A change turns a light on or off. Lit tiles are shaded.".into(),
        _ => format!("A change adds 1, and after {highest} comes 0."),
    });
    sentences.extend(match design.allow {
        Allow::Any => None,
        Allow::Lit => Some("Only a lit tile may be pressed.".into()),
        _ => Some("Press a lit tile, then a dark one, and so on.".into()),
    });
    sentences
}

/// Whether each cell has its own list of others, so that the tiles' numbers must be printed.
pub(super) fn has_links(rules: &Rules) -> bool {
    rules.setup().links.is_some() || matches!(rules.design().switches, Switches::Links(_))
}

pub(super) fn has_buttons(rules: &Rules) -> bool {
    matches!(rules.design().switches, Switches::Buttons(_))
}

fn pattern(setup: &Setup) -> String {
    let others = match setup.pattern {
        Pattern::Diagonal => "the tiles at its corners",
        Pattern::Knight => "the tiles a knight’s move away",
        Pattern::Square => "the eight tiles around it",
        Pattern::Lines => "the rest of its row and column",
        Pattern::Hex => "the six tiles around it",
        Pattern::Cube => "the four tiles beside it, once the net is folded into a cube",
        _ if setup.rows == 1 => "the tile on each side of it",
        _ => "the tiles above, below, left and right",
    };
    match setup.include_self {
        true => format!("Pressing a tile changes it and {others}."),
        false => format!("Pressing a tile leaves it as it is, and changes {others}."),
    }
}

pub(super) fn reach(rules: &Rules, switch: Switch) -> String {
    let tile = |(cell, by): (Cell, u8)| match (cell.index() + 1, by) {
        (number, 1) => number.to_string(),
        (number, 2) => format!("{number} (twice)"),
        (number, by) => format!("{number} ({by} times)"),
    };
    let tiles = Vec::from_iter(rules.advances(switch).map(tile)).join(", ");
    match switch.index().checked_sub(rules.rows() * rules.columns()) {
        Some(button) => format!("Switch {} changes {tiles}.", button + 1),
        None => format!("Tile {} changes {tiles}.", switch.index() + 1),
    }
}

pub(super) fn par(solution: &Solution) -> String {
    match solution.is_shortest() {
        true => format!("Par {}", solution.total()),
        false => format!("Best known {}", solution.total()),
    }
}

pub(super) fn lights(board: &Board) -> String {
    let state = |digit| match (digit, board.rules().states()) {
        ('.', _) => "gap".into(),
        ('0', 2) => "off".into(),
        (_, 2) => "on".into(),
        (digit, _) => String::from(digit),
    };
    let row = |(cells, row): (&String, usize)| {
        let cells = Vec::from_iter(cells.chars().map(state));
        format!("Row {row}: {}.", cells.join(", "))
    };
    Vec::from_iter(board.rows().iter().zip(1..).map(row)).join(" ")
}

pub(super) fn presses(rules: &Rules, solution: &Solution) -> String {
    let place = |&switch: &Switch| {
        if let Some((row, column)) = rules.cell_of(switch).map(|cell| rules.position(cell)) {
            return format!("row {}, column {}", row + 1, column + 1);
        }
        let button = switch.index() - rules.rows() * rules.columns();
        match (&rules.design().switches, button.checked_sub(rules.rows())) {
            (Switches::Lines, None) => format!("the switch of row {}", button + 1),
            (Switches::Lines, Some(column)) => format!("the switch of column {}", column + 1),
            _ => format!("switch {}", button + 1),
        }
    };
    let places = Vec::from_iter(solution.order().iter().map(place));
    format!("Press {}.", places.join("; "))
}

/// How to read the answers under these rules.
pub(super) fn key(rules: &Rules) -> &'static str {
    match (rules.allow(), rules.states()) {
        (Allow::Any, 2) => "Press each dot, in any order.",
        (Allow::Any, _) => "Press each number that many times, in any order.",
        _ => "Press in the order of the numbers.",
    }
}
