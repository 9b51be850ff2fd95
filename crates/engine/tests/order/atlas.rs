//! The par of every position of a small board, by one plain breadth-first search from the goal.
//! It shares nothing with the solver but the rules' reach.

use lights_out_engine::{Allow, Board, Goal, Rules, Solution, Wanted};

const UNSOLVABLE: u16 = u16::MAX;

/// A position is a number: 1 on a dark cell's turn, plus a higher bit for each lit cell.
pub(crate) struct Atlas {
    rules: Rules,
    pars: Vec<u16>,
}

/// For each cell that can be pressed: its own bit, and the bits that its press changes.
pub(crate) fn presses(rules: &Rules) -> Vec<(u32, u32)> {
    let bit = |cell| 2 << rules.cells().position(|other| other == cell).unwrap();
    let turn = u32::from(rules.allow() == Allow::Alternating);
    let pressable = rules.cells().filter(|&cell| !rules.reach(cell).is_empty());
    let changes = |cell| turn + rules.reach(cell).iter().copied().map(bit).sum::<u32>();
    pressable.map(|cell| (bit(cell), changes(cell))).collect()
}

pub(crate) fn is_allowed(position: u32, bit: u32) -> bool {
    (position & bit != 0) == (position & 1 == 0)
}

pub(crate) fn position(board: &Board) -> u32 {
    let cells = board.rules().cells().enumerate();
    let lights = cells.map(|(place, cell)| u32::from(board.state(cell)) << (place + 1));
    lights.sum::<u32>() + u32::from(board.wanted() == Some(Wanted::Dark))
}

/// Makes the presses, asserts that each is allowed and that only the last clears the board, and
/// counts them.
pub(crate) fn replay(start: &Board, solution: &Solution) -> u32 {
    let mut board = start.clone();
    for &switch in solution.order() {
        assert!(!board.is_cleared(), "{start} is cleared early");
        assert!(board.allows(switch), "{start} may not press {switch:?}");
        board.press_switch(switch);
    }
    assert!(board.is_cleared(), "{start} is not cleared");
    solution.total()
}

impl Atlas {
    pub(crate) fn new(rules: &Rules) -> Self {
        let mut layer = vec![position(&Board::cleared(rules))];
        if rules.setup().goal == Goal::Same {
            layer.push(position(&Board::all_on(rules)));
        }
        if rules.allow() == Allow::Alternating {
            layer = layer.iter().flat_map(|goal| [*goal, goal + 1]).collect();
        }
        let (presses, mut pars) = (presses(rules), vec![UNSOLVABLE; 2 << rules.cells().len()]);
        layer.iter().for_each(|&goal| pars[goal as usize] = 0);
        for par in 1..UNSOLVABLE {
            for after in std::mem::take(&mut layer) {
                for &(bit, changes) in &presses {
                    let before = after ^ changes;
                    if is_allowed(before, bit) && pars[before as usize] == UNSOLVABLE {
                        pars[before as usize] = par;
                        layer.push(before);
                    }
                }
            }
            if layer.is_empty() {
                break;
            }
        }
        Self {
            rules: rules.clone(),
            pars,
        }
    }

    pub(crate) fn par(&self, position: u32) -> Option<u32> {
        let par = self.pars[position as usize];
        (par != UNSOLVABLE).then_some(par.into())
    }

    /// Every position, on either turn where there are turns.
    pub(crate) fn positions(&self) -> impl Iterator<Item = u32> + use<> {
        let has_turns = self.rules.allow() == Allow::Alternating;
        (0..self.pars.len() as u32).step_by(if has_turns { 1 } else { 2 })
    }

    pub(crate) fn board(&self, position: u32) -> Board {
        let mut board = Board::dark(&self.rules);
        for (place, cell) in self.rules.cells().enumerate() {
            board.set(cell, (position >> (place + 1) & 1) as u8);
        }
        if position & 1 == 1 {
            board.pass_turn();
        }
        board
    }
}
