//! Switches, hexagons, the cube and rules of order: each works wherever the plainer rules do.

use lights_out_engine::{Allow, Board, Design, Pattern, Preset, Setup, Switches};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::player::{Player, cells_of, each, list, number, shortest};
use crate::steps::{Step, any_move, cases};

pub(crate) fn code(design: Design, rows: &str) -> String {
    let rows: Vec<_> = rows.split('/').collect();
    let board = Board::from_rows(&design.build().unwrap(), &rows);
    board.unwrap().to_string()
}

/// `100/000/000`, which takes 9 lit presses or 5 alternating ones.
pub(crate) fn corner(allow: Allow) -> String {
    code(
        Design::new(Setup::classic(3, 3)).allow(allow),
        "100/000/000",
    )
}

fn with_buttons(rows: usize, columns: usize, text: &str) -> Design {
    Design::new(Setup::classic(rows, columns)).switches(Switches::parse_buttons(text).unwrap())
}

/// A board under each rule, with its par.
pub(crate) fn boards() -> Vec<(String, usize)> {
    let hexagons = Setup {
        pattern: Pattern::Hex,
        ..Setup::classic(4, 4)
    };
    let dials = Setup {
        states: 3,
        ..Setup::classic(1, 2)
    };
    let by_two = Design::new(dials).switches(Switches::parse_links("1:1,2*2;2:2").unwrap());
    let levers = with_buttons(1, 5, "1,2;2,3;3,4;1,4;2,4;5;1,3,5");
    let cube = Design::new(Preset::Cube.setup()).build().unwrap();
    vec![
        (code(levers, "01101"), 2),
        (code(with_buttons(3, 4, "lines"), "0110/1001/0110"), 3),
        (code(by_two, "12"), 2),
        (code(hexagons.into(), "1011/0100/1101/0010"), 10),
        (Board::all_on(&cube).to_string(), 14),
        (corner(Allow::Lit), 9),
        (corner(Allow::Alternating), 5),
    ]
}

impl Player {
    fn follow_hints(&mut self) {
        while self.is_playing() {
            self.help("hint");
            let hint = self.events[0].clone();
            match hint["undos"].as_u64() {
                Some(undos) => (0..undos).for_each(|_| self.act("undo")),
                None => self.press(&[number(&hint["cell"])]),
            }
            assert_eq!(self.refusal(), &json!(null));
        }
    }
}

#[test]
fn hints_clear_each_at_par_and_the_review_agrees() {
    for (lights, par) in boards() {
        let mut player = Player::practising(&lights);
        assert_eq!(player.view["code"], lights);
        player.help("coach");
        assert_eq!(player.refusal(), "no-chase");
        player.follow_hints();
        assert_eq!(
            player.events[1],
            json!({ "type": "board-cleared", "presses": par, "par": par })
        );
        let review = player.review(0);
        let left: Vec<_> = (0..par).rev().collect();
        assert_eq!(each(&review["steps"], "left"), json!(left), "{lights}");
        assert_eq!(review["distinct"], review["shortest"]);
        assert_eq!(review["proven"], true);
    }
}

#[test]
fn the_overlay_of_each_can_be_planned_and_played_after_a_restart() {
    for (lights, par) in boards() {
        let mut player = Player::practising(&lights);
        player.help("solution");
        let (way, overlay) = (shortest(&player.start()), player.view["solution"].clone());
        assert_eq!(list(&overlay).len(), player.start().rules().index_count());
        player.plan(&way);
        assert_eq!(player.view["plan"]["marks"], overlay);
        assert_eq!(player.view["plan"]["preview"]["remaining"], 0);
        let mut player = player.reopened();
        player.act("play-plan");
        assert_eq!(
            json!([player.view["phase"], player.view["presses"]]),
            json!(["finished", par])
        );
    }
}

#[test]
fn a_light_is_refused_at_no_cost_where_only_switches_can_be_pressed() {
    let mut player = Player::practising(&code(with_buttons(1, 2, "1;1,2"), "11"));
    let before = player.view.clone();
    for action in ["press", "mark"] {
        player.play(json!({ "type": action, "cell": 0 }));
        assert_eq!(
            player.events[0]["reason"],
            json!({ "code": "not-allowed", "why": "only-switches" })
        );
        player.play(json!({ "type": action, "cell": 4 }));
        assert_eq!(player.refusal(), "cannot-press");
        assert_eq!(player.view, before);
    }
    player.press(&[3]);
    assert_eq!(player.view["phase"], "finished");
}

#[test]
fn more_switches_than_fit_are_refused() {
    let lights = |count| code(with_buttons(1, 1, &vec!["1"; count].join(";")), "1");
    assert_eq!(
        Player::practising(&lights(24)).heard(),
        json!(["board-shown"])
    );
    assert_eq!(
        Player::practising(&lights(25)).events[0]["reason"]["error"],
        json!({ "code": "too-many-switches", "limit": 24 })
    );
}

fn any_step() -> impl Strategy<Value = Step> {
    let help = select(&["hint", "solution"][..]);
    prop_oneof![
        8 => any_move(),
        4 => (0..16).prop_map(|cell| Step::Play(json!({ "type": "mark", "cell": cell }))),
        1 => Just(Step::Play(json!({ "type": "play-plan" }))),
        1 => help.prop_map(|help| {
            Step::Play(json!({ "type": "help", "help": help, "confirmed": true }))
        }),
    ]
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn after_any_play_a_restart_changes_nothing_and_hints_still_finish(
        (lights, _) in select(boards()),
        steps in vec(any_step(), 0..40),
    ) {
        let mut player = Player::practising(&lights);
        for step in &steps {
            player.take(step);
            if !player.is_playing() {
                return Ok(());
            }
        }
        let mut reopened = player.reopened();
        for field in ["board", "presses", "plan", "solution", "order", "lost", "canUndo"] {
            prop_assert_eq!(&reopened.view[field], &player.view[field], "{}", field);
        }
        if player.view["solution"].is_array() && player.view["lost"].is_null() {
            let left = cells_of(&player.view["solution"]).len();
            prop_assert_eq!(left, shortest(&player.board()).len());
        }
        reopened.follow_hints();
        prop_assert_eq!(&reopened.view["board"]["remaining"], 0);
    }
}
