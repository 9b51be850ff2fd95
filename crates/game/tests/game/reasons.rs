//! The reasons that hints give, each checked against nothing but what the page is shown.

use std::collections::{BTreeMap, BTreeSet};

use lights_out_engine::{Allow, Board, Dealer, Design, Goal, Pattern, Preset, Setup, Switches};
use serde_json::{Value, json};

use crate::player::{Player, list, number, numbers, shortest};
use crate::variants::{code, corner};

/// The play screen's board as plain numbers, with rules of its own.
#[derive(Clone)]
struct Seen {
    view: Value,
    cells: Vec<Option<usize>>,
    reach: Vec<Vec<usize>>,
    columns: usize,
}

impl Seen {
    fn of(view: &Value) -> Self {
        let state = |cell: &Value| cell.as_u64().map(|state| state as usize);
        Self {
            view: view.clone(),
            cells: list(&view["cells"]).iter().map(state).collect(),
            reach: list(&view["reach"]).iter().map(numbers).collect(),
            columns: number(&view["columns"]),
        }
    }

    fn after(&self, presses: &[usize]) -> Self {
        let mut next = self.clone();
        for &press in presses {
            for (at, &cell) in self.reach[press].iter().enumerate() {
                let by = self.view["weights"][press][at].as_u64().unwrap_or(1) as usize;
                next.cells[cell] = next.cells[cell].map(|n| (n + by) % self.states());
            }
        }
        next
    }

    fn states(&self) -> usize {
        number(&self.view["states"])
    }

    fn wrong(&self) -> Vec<usize> {
        let goal = |cell: usize| match self.view["goal"].as_str() {
            Some("off") => 0,
            Some("on") => self.states() - 1,
            Some(_) => panic!("no cell is wrong by itself where any one state will do"),
            None => {
                let row = self.view["goal"]["exactly"][cell / self.columns].as_str();
                usize::from(row.unwrap().as_bytes()[cell % self.columns] - b'0')
            }
        };
        let is_wrong = |&cell: &usize| self.cells[cell].is_some_and(|state| state != goal(cell));
        (0..self.cells.len()).filter(is_wrong).collect()
    }

    fn reaching(&self, cell: usize) -> Vec<usize> {
        let presses = 0..self.reach.len();
        (presses.filter(|&press| self.reach[press].contains(&cell))).collect()
    }

    /// Whether the presses clear these cells, and leave every other as it is.
    fn clears_just(&self, presses: &[usize], cells: &[usize]) -> bool {
        let mut others = self.wrong();
        others.retain(|cell| !cells.contains(cell));
        self.after(presses).wrong() == others
    }

    /// Whether no other wrong cell is drawn next to one of these.
    fn stands_alone(&self, cells: &[usize]) -> bool {
        let spot = |cell: usize, axis| self.view["layout"]["spots"][cell][axis].as_f64().unwrap();
        let touch = |a, b| (spot(a, 0) - spot(b, 0)).hypot(spot(a, 1) - spot(b, 1)) < 1.01;
        let is_apart = |other| cells.contains(&other) || !cells.iter().any(|&c| touch(c, other));
        self.wrong().into_iter().all(is_apart)
    }

    fn chased(&self) -> Self {
        let above_last_row = 0..self.cells.len() - self.columns;
        above_last_row.fold(self.clone(), |seen, cell| match seen.cells[cell] {
            Some(1) => seen.after(&[cell + self.columns]),
            _ => seen,
        })
    }
}

/// Panics unless the reason on show is true. `made` holds the presses so far.
fn check_reason(player: &Player, made: &[usize]) {
    let (view, board) = (&player.view, player.board());
    let (seen, hint, reason) = (
        Seen::of(&view["board"]),
        number(&view["hint"]),
        &view["reason"],
    );
    let Some(kind) = reason["type"].as_str() else {
        return;
    };
    let (rules, cells) = (board.rules(), numbers(&reason["cells"]));
    let switch = |index| rules.switch(index).unwrap();
    let mut pressed = board.clone();
    pressed.press_switch(switch(hint));
    let others = |cell| seen.reaching(cell).into_iter().filter(|&one| one != hint);
    let is_for_the_cell =
        || seen.reach[hint].contains(&cells[0]) && seen.wrong().contains(&cells[0]);
    let is_shape = || {
        cells == seen.reach[hint]
            && cells.iter().all(|cell| seen.wrong().contains(cell))
            && seen.clears_just(&vec![hint; number(&reason["times"])], &cells)
    };
    let is_cured = || {
        let fix = numbers(&reason["fix"]);
        rules.is_classic()
            && fix.contains(&hint)
            && fix.iter().all(|&cell| cell < seen.columns)
            && !cells.is_empty()
            && seen.chased().wrong() == cells
            && seen.after(&fix).chased().wrong().is_empty()
    };
    let is_true = match kind {
        "clears" => pressed.is_cleared(),
        "only-allowed" => (rules.switches()).all(|one| board.allows(one) == (one.index() == hint)),
        "only-reach" => is_for_the_cell() && others(cells[0]).count() == 0,
        "others-made" => {
            let stands = |one| made.iter().filter(|&&press| press == one).count() % seen.states();
            is_for_the_cell() && stands(hint) == 0 && others(cells[0]).all(|one| stands(one) > 0)
        }
        "first-left" => {
            let disturbs = |one: usize| seen.reach[one].iter().any(|&cell| cell < cells[0]);
            is_for_the_cell()
                && seen.wrong()[0] == cells[0]
                && !disturbs(hint)
                && others(cells[0]).all(disturbs)
        }
        "lone-shape" => is_shape() && seen.stands_alone(&cells),
        "whole-shape" => is_shape(),
        "lone-pair" => {
            let is_partner = |other: usize| {
                let [own, theirs] = [hint, other].map(|one| BTreeSet::from_iter(&seen.reach[one]));
                other != hint
                    && !own.is_disjoint(&theirs)
                    && own.union(&theirs).copied().eq(&cells)
                    && pressed.allows(switch(other))
                    && seen.clears_just(&[hint, other], &cells)
            };
            seen.stands_alone(&cells) && (0..seen.reach.len()).any(is_partner)
        }
        "chase" => {
            rules.is_classic()
                && seen.chased().wrong().is_empty()
                && [seen.wrong()[0], hint - seen.columns] == [cells[0]; 2]
        }
        "signature" => is_cured() && seen.wrong() == cells,
        "signature-ahead" => is_cured() && seen.wrong() != cells,
        _ => false,
    };
    assert!(is_true, "{reason} for {hint} on {board} after {made:?}");
}

/// Follows hints to the end at par, checks each reason, and gives their kinds.
fn follow(player: &mut Player, mut made: Vec<usize>) -> Vec<String> {
    let par = shortest(&player.board()).len();
    let hint = |_| {
        player.help("hint");
        check_reason(player, &made);
        let kind = player.view["reason"]["type"].as_str().unwrap_or("none");
        let (kind, press) = (kind.to_owned(), number(&player.view["hint"]));
        player.press(&[press]);
        made.push(press);
        kind
    };
    let kinds = (0..par).map(hint).collect();
    assert!(player.board().is_cleared());
    kinds
}

fn designs() -> Vec<Design> {
    let with = |side, change: fn(&mut Setup)| {
        let mut setup = Setup::classic(side, side);
        change(&mut setup);
        Design::new(setup)
    };
    let buttons = |text| Switches::parse_buttons(text).unwrap();
    vec![
        with(3, |_| ()),
        with(4, |_| ()),
        with(5, |_| ()),
        with(7, |_| ()),
        with(4, |setup| setup.wrap = true),
        with(5, |setup| setup.holes = vec![1, 5, 7, 12, 18]),
        with(4, |setup| setup.states = 3),
        with(3, |setup| setup.states = 4),
        with(5, |setup| setup.pattern = Pattern::Hex),
        with(4, |setup| setup.pattern = Pattern::Knight),
        with(4, |setup| setup.include_self = false),
        with(4, |setup| setup.goal = Goal::On),
        with(3, |setup| setup.goal = Goal::Same),
        with(3, |setup| {
            setup.goal = Goal::Exactly(["010", "111", "010"].map(String::from).into());
        }),
        with(4, |_| ()).allow(Allow::Lit),
        with(3, |_| ()).allow(Allow::Alternating),
        with(4, |_| ()).switches(Switches::Lines),
        with(2, |_| ()).switches(buttons("1,2;2,3;3,4;4;2,4")),
        with(2, |setup| setup.states = 3).switches(buttons("1,2*2;2,3;3*2,4;1,4")),
        Preset::Cube.setup().into(),
    ]
}

#[test]
fn under_any_rules_every_reason_is_true_and_its_press_is_on_a_shortest_way() {
    let mut kinds = BTreeSet::new();
    let mut dealer = Dealer::new(1);
    for design in designs() {
        let rules = design.build().unwrap();
        for turn in 0..12 {
            let mut any = |board: &Board| {
                let allowed = Vec::from_iter(rules.switches().filter(|&one| board.allows(one)));
                allowed[dealer.next_u64() as usize % allowed.len()]
            };
            // A few presses leave shapes to see, and a scramble leaves few.
            let mut board = Dealer::new(turn).scramble(&rules).unwrap();
            if turn % 2 == 0 && rules.allow() == Allow::Any {
                board = Board::cleared(&rules);
                (0..=turn / 2).for_each(|_| board.unpress_switch(any(&board)));
            }
            let mut player = Player::practising(&board.to_string());
            let mut made = Vec::new();
            while made.len() < turn as usize % 3 && player.is_playing() {
                made.push(any(&player.board()).index());
                player.press(&made[made.len() - 1..]);
            }
            player.help("hint");
            if player.view["hint"].is_u64() && *player.start().rules() == rules {
                kinds.extend(follow(&mut player, made));
            }
        }
    }
    let mut player = Player::practising(&corner(Allow::Lit));
    kinds.extend(follow(&mut player, Vec::new()));
    assert_eq!(kinds.len(), 12, "every kind is tried, and none: {kinds:?}");
}

fn hint_on(lights: &str) -> Value {
    let mut player = Player::practising(lights);
    player.help("hint");
    json!([player.view["hint"], player.view["reason"]])
}

#[test]
fn a_press_with_a_plain_reason_comes_before_an_earlier_one() {
    let cells = [19, 23, 24];
    assert_eq!(
        hint_on("01010/11100/00000/00001/00011"),
        json!([24, { "type": "lone-shape", "times": 1, "cells": cells }])
    );
}

#[test]
fn a_last_row_is_cured_by_the_first_row_of_the_shortest_way() {
    assert_eq!(
        hint_on("00000/00000/00000/00000/01010"),
        json!([2, { "type": "signature", "fix": [2, 3, 4], "cells": [21, 23] }])
    );
}

#[test]
fn a_shape_is_no_reason_where_others_like_it_would_mislead() {
    let hexagons = Setup {
        pattern: Pattern::Hex,
        ..Setup::classic(4, 4)
    };
    let all_lit = code(hexagons.into(), "1111/1111/1111/1111");
    assert_eq!(hint_on(&all_lit)[1], json!(null));
}

#[test]
fn a_reason_goes_with_its_hint_and_hides_during_a_pause() {
    for change in ["press", "pause"] {
        let mut player = Player::practising("110/100/000");
        player.help("hint");
        assert_eq!(player.view["reason"]["type"], "clears");
        player.play(json!({ "type": change, "cell": 8 }));
        assert_eq!(player.view["reason"], json!(null));
    }
}

/// `--nocapture` prints how often each kind is given.
#[test]
fn nine_in_ten_hints_on_the_classic_levels_have_a_reason() {
    let mut player = Player::new();
    let mut counts = BTreeMap::<_, BTreeMap<String, usize>>::new();
    for level in list(&player.levels()) {
        player.open_level(number(&level["number"]));
        let group = counts.entry(player.start().rules().is_classic());
        let group = group.or_default();
        for kind in follow(&mut player, Vec::new()) {
            *group.entry(kind).or_default() += 1;
        }
    }
    println!("By whether the rules are classic: {counts:#?}");
    let classic = &counts[&true];
    assert!(classic["none"] * 10 < classic.values().sum());
}
