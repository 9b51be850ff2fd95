//! Random rules and random play, for the property tests.

use lights_out_engine::{Dealer, Goal, Pattern, Preset, Rules, Setup};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, list};

pub(crate) fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    }
}

/// Rules small enough that every minimum is proven at once.
pub(crate) fn small_setup() -> impl Strategy<Value = Setup> {
    use Pattern::*;
    let pattern = select(&[Plus, Diagonal, Knight, Square, Lines][..]);
    let goal = select(vec![Goal::Off, Goal::On, Goal::Same]);
    let custom = (
        2..4_usize,
        2..4_usize,
        2..7_u8,
        pattern,
        any::<bool>(),
        goal,
    )
        .prop_map(|(rows, columns, states, pattern, wrap, goal)| Setup {
            states,
            pattern,
            wrap,
            goal,
            // Six cells at most, so that even six states leave few solutions.
            holes: (6..rows * columns).collect(),
            ..Setup::classic(rows, columns)
        });
    let custom = custom.prop_filter("some board must be left to clear", |setup| {
        let rules = Rules::new(setup.clone()).unwrap();
        Dealer::new(0).scramble(&rules).is_some()
    });
    prop_oneof![custom, select(Preset::ALL.map(Preset::setup).to_vec())]
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// Any number, brought within the board on show.
    Press(usize),
    Play(Value),
    Clear,
    Wait(u64),
    WallClock(&'static str),
    Ask(&'static str, Value),
}

fn named(names: &'static [&'static str]) -> impl Strategy<Value = Step> {
    select(names).prop_map(|name| Step::Play(json!({ "type": name, "confirmed": true })))
}

/// A press, Undo, or Reset.
pub(crate) fn any_move() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (0..3600_usize).prop_map(Step::Press),
        1 => named(&["undo", "undo", "reset"]),
    ]
}

pub(crate) fn any_step() -> impl Strategy<Value = Step> {
    let mode = select(&["warm-up", "standard", "hard", "free-play"][..]);
    let help = select(&["hint", "solution", "coach"][..]);
    let start = select(&["random", "all-lit", "sandbox"][..]);
    let date = select(&[TODAY, "2027-03-09", "2027-03-11", "2020-02-29"][..]);
    let elsewhere = prop_oneof![
        mode.prop_map(|mode| json!({ "type": "choose-mode", "mode": mode })),
        (0..7).prop_map(|number| json!({ "type": "open-level", "number": number })),
        date.prop_map(|date| json!({ "type": "open-daily", "date": date })),
        select(&["1111/1111/1111/1111", "11/10", "000"][..])
            .prop_map(|lights| json!({ "type": "practise", "lights": lights, "confirmed": true })),
        (small_setup(), start).prop_map(|(setup, start)| {
            let choice = json!({ "setup": setup, "start": start });
            json!({ "type": "choose-free-play", "choice": choice, "confirmed": true })
        }),
    ];
    let asks = vec![
        Step::Ask("scores", json!({ "type": "clear" })),
        Step::Ask("review", json!({ "type": "show", "board": 0 })),
        Step::Ask(
            "settings",
            json!({ "type": "change", "settings": { "theme": "dark", "textSize": 150 } }),
        ),
        Step::WallClock("2027-03-11T00:01[UTC]"),
        Step::WallClock("2027-03-09T23:00[-11:00]"),
        Step::Wait(3),
    ];
    prop_oneof![
        12 => any_move(),
        3 => named(&["pause", "resume", "resume", "next-board", "give-up", "new-round", "retry"]),
        2 => (0..9).prop_map(|cell| Step::Play(json!({ "type": "mark", "cell": cell }))),
        1 => any::<bool>().prop_map(|on| Step::Play(json!({ "type": "plan", "on": on }))),
        1 => named(&["play-plan", "clear-plan", "continue"]),
        3 => elsewhere.prop_map(Step::Play),
        2 => help.prop_map(|help| {
            Step::Play(json!({ "type": "help", "help": help, "confirmed": true }))
        }),
        1 => Just(Step::Clear),
        2 => select(asks),
    ]
}

impl Player {
    pub(crate) fn take(&mut self, step: &Step) {
        match step {
            Step::Press(any) if self.is_playing() => {
                self.press(&[any % list(&self.view["board"]["cells"]).len()]);
            }
            Step::Press(any) => self.press(&[*any]),
            Step::Clear if self.is_playing() && self.view["sandbox"] == false => self.clear(),
            Step::Clear => {}
            Step::Play(action) => self.play(action.clone()),
            Step::Wait(seconds) => self.wait(*seconds),
            Step::WallClock(wall) => self.set_wall_clock(wall),
            Step::Ask(area, action) => _ = self.ask(area, action.clone()),
        }
    }
}
