//! Which press a hint marks, and the reason that a player could have found for it.
//!
//! The press always comes from the way that is left. A reason must be true of the board, and the
//! rest of the way must bear it out: one that a later hint would go against is not given.

use lights_out_engine::{Board, Cell, Goal, Pattern, Rules, Switch, Switches, chase};
use serde::Serialize;
use ts_rs::TS;

use super::coach::can_chase;
use crate::cells::{indices, tally};
use crate::model::allowed::order_matters;
use crate::model::position::Position;

/// The widest board whose signatures a person learns.
const WIDEST_SIGNATURE: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) switch: Switch,
    pub(super) reason: Option<Reason>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Reason {
    #[serde(flatten)]
    why: Why,
    /// The cells that it speaks of, in reading order.
    cells: Vec<usize>,
}

/// The plainest to see comes first, and is preferred. A cell is *wrong* while it is not at its goal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Why {
    /// The press clears the board.
    Clears,
    /// The rules allow no other press.
    OnlyAllowed,
    /// The cell is wrong, and no other switch reaches it.
    OnlyReach,
    /// The cells are all wrong, this many presses clear them, and no other wrong cell touches them.
    LoneShape { times: u32 },
    /// The same of the cells that this press and one that overlaps it reach between them.
    LonePair,
    /// Only these cells of the last row are lit. Pressing `fix` in the first row and chasing clears
    /// the board.
    Signature { fix: Vec<usize> },
    /// The cell is the first that is wrong, and any other press that reaches it reaches an earlier one.
    FirstLeft,
    /// The cell is wrong, and the player has made every other press that reaches it.
    OthersMade,
    /// As a lone shape, but with other wrong cells beside it.
    WholeShape { times: u32 },
    /// One chase clears the board, and the cell is the first that it puts out.
    Chase,
    /// A chase would leave the cells lit, which `fix` cures as it does a signature.
    SignatureAhead { fix: Vec<usize> },
}

impl Why {
    fn about(self, cells: &[Cell]) -> Reason {
        let cells = indices(cells);
        Reason { why: self, cells }
    }
}

impl Hint {
    /// `None` if no way is left. Without any reason, it is the way's first press.
    pub(super) fn at(position: &Position) -> Option<Self> {
        let way = position.way.left()?;
        let sight = Sight::new(position, way);
        let explained = (sight.next.iter())
            .flat_map(|&switch| sight.reasons(switch).map(move |reason| (switch, reason)))
            .min_by(|(_, a), (_, b)| a.why.cmp(&b.why));
        let (switch, reason) = explained.unzip();
        let switch = switch.or(way.first().copied())?;
        Some(Self { switch, reason })
    }
}

/// A board, with what is needed to look for reasons on it.
struct Sight<'a> {
    board: &'a Board,
    rules: &'a Rules,
    /// `None` where any one state will do, since no cell is then wrong by itself.
    goal: Option<Board>,
    /// How often each switch is on the way, and how often the player has pressed it.
    needed: Vec<u32>,
    made: Vec<u32>,
    /// The presses of the way that can be made now, with the rest still allowed after them.
    next: Vec<Switch>,
}

fn after(board: &Board, presses: &[Switch]) -> Board {
    let mut board = board.clone();
    presses.iter().for_each(|&one| board.press_switch(one));
    board
}

impl<'a> Sight<'a> {
    fn new(position: &'a Position, way: &[Switch]) -> Self {
        let (board, rules) = (&position.board, position.board.rules());
        let keeps_to_way = |&switch: &Switch| {
            board.allows(switch) && (position.way.clone()).follow(&after(board, &[switch]), switch)
        };
        Self {
            board,
            rules,
            goal: (rules.setup().goal != Goal::Same).then(|| Board::cleared(rules)),
            needed: tally(rules, way),
            made: tally(rules, &position.trail),
            next: rules.switches().filter(keeps_to_way).collect(),
        }
    }

    fn reasons(&self, switch: Switch) -> impl Iterator<Item = Reason> {
        let clears = after(self.board, &[switch]).is_cleared();
        let is_only_allowed = order_matters(self.rules) && self.allowed().eq([switch]);
        let reach = self.rules.reach_of(switch).iter();
        [
            clears.then(|| Why::Clears.about(&[])),
            is_only_allowed.then(|| Why::OnlyAllowed.about(&[])),
            self.shape(switch),
            self.lone_pair(switch),
            self.first_left(switch),
            self.by_chasing(switch),
        ]
        .into_iter()
        .chain(reach.map(move |&cell| self.last_to_reach(switch, cell)))
        .flatten()
    }

    fn allowed(&self) -> impl Iterator<Item = Switch> {
        (self.rules.switches()).filter(|&switch| self.board.allows(switch))
    }

    fn is_needed(&self, switch: Switch) -> bool {
        self.needed[switch.index()] > 0
    }

    fn is_wrong(&self, cell: Cell) -> bool {
        (self.goal.as_ref()).is_some_and(|goal| goal.state(cell) != self.board.state(cell))
    }

    fn others_reaching(&self, switch: Switch, cell: Cell) -> impl Iterator<Item = Switch> {
        (self.rules.switches())
            .filter(move |&other| other != switch && self.rules.reach_of(other).contains(&cell))
    }

    /// Whether the presses leave every one of these cells at its goal.
    fn clears(&self, presses: &[Switch], cells: &[Cell]) -> bool {
        let end = after(self.board, presses);
        (self.goal.as_ref())
            .is_some_and(|goal| (cells.iter()).all(|&cell| end.state(cell) == goal.state(cell)))
    }

    /// Whether no wrong cell touches these. Where a press does not reach just the cells that touch
    /// its own, that is known only if there is no other wrong cell at all.
    fn stands_alone(&self, cells: &[Cell]) -> bool {
        let setup = self.rules.setup();
        let reach_is_touch = self.rules.design().switches == Switches::Cells
            && setup.links.is_none()
            && matches!(setup.pattern, Pattern::Plus | Pattern::Hex | Pattern::Cube);
        let touches = |other| (self.rules.reach(other).iter()).any(|cell| cells.contains(cell));
        (self.rules.cells())
            .filter(|&other| self.is_wrong(other) && !cells.contains(&other))
            .all(|other| reach_is_touch && !touches(other))
    }

    /// How many presses of a switch clear all that it reaches, if all of that is wrong.
    fn times_to_clear(&self, switch: Switch) -> Option<u32> {
        let reach = self.rules.reach_of(switch);
        let is_whole = reach.iter().all(|&cell| self.is_wrong(cell));
        (1..u32::from(self.rules.states()))
            .find(|&times| is_whole && self.clears(&vec![switch; times as usize], reach))
    }

    fn shape(&self, switch: Switch) -> Option<Reason> {
        let is_on_way = |switch: Switch, times| {
            self.next.contains(&switch) && times <= self.needed[switch.index()]
        };
        let times = (self.times_to_clear(switch)).filter(|&times| is_on_way(switch, times))?;
        let reach = self.rules.reach_of(switch);
        if self.stands_alone(reach) {
            return Some(Why::LoneShape { times }.about(reach));
        }
        // Among many lights, shapes arise by chance, and one is no reason if another would mislead.
        let is_sound = |other| (self.times_to_clear(other)).is_none_or(|n| is_on_way(other, n));
        (self.allowed().all(is_sound)).then(|| Why::WholeShape { times }.about(reach))
    }

    fn lone_pair(&self, switch: Switch) -> Option<Reason> {
        let own = self.rules.reach_of(switch);
        let is_partner = |&other: &Switch| other != switch && self.is_needed(other);
        self.rules.switches().filter(is_partner).find_map(|other| {
            let theirs = self.rules.reach_of(other);
            let mut cells = [own, theirs].concat();
            cells.sort_unstable();
            cells.dedup();
            let is_pair = cells.len() < own.len() + theirs.len()
                && self.clears(&[switch, other], &cells)
                && after(self.board, &[switch]).allows(other)
                && self.stands_alone(&cells);
            is_pair.then(|| Why::LonePair.about(&cells))
        })
    }

    fn last_to_reach(&self, switch: Switch, cell: Cell) -> Option<Reason> {
        let others: Vec<_> = self.others_reaching(switch, cell).collect();
        let stands =
            |one: Switch| !self.made[one.index()].is_multiple_of(self.rules.states().into());
        let is_spent = |&other: &Switch| stands(other) && !self.is_needed(other);
        let why = if others.is_empty() {
            Some(Why::OnlyReach)
        } else {
            // Where order matters, a second press of one tile can be worth making.
            (!order_matters(self.rules) && !stands(switch) && others.iter().all(is_spent))
                .then_some(Why::OthersMade)
        };
        (why.filter(|_| self.is_wrong(cell))).map(|why| why.about(&[cell]))
    }

    /// The thought behind the chase, under any rules but the cube's, whose cells have no order.
    fn first_left(&self, switch: Switch) -> Option<Reason> {
        let first = self.rules.cells().find(|&cell| self.is_wrong(cell))?;
        let disturbs = |one: Switch| self.rules.reach_of(one)[0] < first;
        let holds = self.rules.net().is_none()
            && self.rules.reach_of(switch)[0] == first
            && self.others_reaching(switch, first).all(disturbs)
            && !(self.rules.switches()).any(|one| self.is_needed(one) && disturbs(one));
        holds.then(|| Why::FirstLeft.about(&[first]))
    }

    /// Under the classic rules, any solution is some presses in the first row and then a chase.
    fn by_chasing(&self, switch: Switch) -> Option<Reason> {
        let columns = Some(self.rules.columns()).filter(|_| can_chase(self.rules))?;
        let fix: Vec<_> = (0..columns).filter(|&at| self.needed[at] > 0).collect();
        let lit = |board: &Board| -> Vec<Cell> {
            (self.rules.cells().filter(|&cell| board.state(cell) > 0)).collect()
        };
        let Some(&first) = fix.first() else {
            let is_next = chase::next_press(self.board)?.index() == switch.index();
            return is_next.then(|| Why::Chase.about(&lit(self.board)[..1]));
        };
        if first != switch.index() || columns > WIDEST_SIGNATURE {
            return None;
        }
        let mut chased = self.board.clone();
        let why = if chase::run(&mut chased).is_empty() {
            Why::Signature { fix }
        } else {
            Why::SignatureAhead { fix }
        };
        // With nothing left, the first row is a quiet pattern's, which no last row shows.
        (!chased.is_cleared()).then(|| why.about(&lit(&chased)))
    }
}
