//! `info`, `deal`, `completions` and `manual`.

use lights_out_engine::Dealer;
use lights_out_game::Mode;
use serde_json::{Value, json};

use crate::program::{known_answers, run, strings};

fn nullities(args: &str) -> Value {
    let sizes = run(&format!("info --json {args}"), "").objects();
    sizes.iter().map(|size| size["nullity"].clone()).collect()
}

#[test]
fn info_gives_the_known_nullities() {
    let known = known_answers();
    assert_eq!(nullities("1..40"), known["nullity_from_size_1"]["values"]);
    for (rules, values) in known["nullity_from_size_3"].as_object().unwrap() {
        let options = rules.replace(", wrap", " --wrap").replace(" states", "");
        let options = options.replace(", ", " --states ");
        assert_eq!(
            &nullities(&format!("3..10 --pattern {options}")),
            values,
            "{rules}"
        );
    }
    assert_eq!(nullities("99999"), json!([128]));
    assert_eq!(nullities("--preset four-dials"), json!([null]));
}

#[test]
fn info_counts_alike_for_both_solvers() {
    let expected = json!({
        "rows": 5, "columns": 5, "nullity": 2,
        "solutions": "2^2", "solvable_boards": "2^23", "boards": "2^25",
    });
    assert_eq!(run("info 5 --json", "").object(0), expected);
    assert_eq!(run("info 5x5 --json --goal on", "").object(0), expected);
    assert_eq!(
        run("info 1000000 --json", "").object(0)["boards"],
        "2^1000000000000"
    );
}

#[test]
fn info_refuses_a_run_before_it_prints_any_of_it() {
    run("info 1..1000001", "").is_refused_with("1,000,000");
    run("info 1..51 --wrap", "").is_refused_with("2,500");
    run("info 9..3", "").is_refused_with("3..9");
}

#[test]
fn deal_uses_the_games_generator_with_a_seed_for_each_round() {
    for (name, mode) in [
        ("warm-up", Mode::WarmUp),
        ("standard", Mode::Standard),
        ("hard", Mode::Hard),
    ] {
        let rounds = run(&format!("deal {name} --seed 7 --count 3 --json"), "").objects();
        let expected = (7..10).map(|seed| {
            let boards = mode.deal(&mut Dealer::new(seed)).into_iter();
            let boards: Value = boards
                .map(|it| json!({"lights": it.board.rows(), "par": it.par}))
                .collect();
            json!({"mode": name, "seed": seed, "boards": boards})
        });
        assert_eq!(rounds, expected.collect::<Vec<_>>());
    }
}

#[test]
fn a_random_deal_can_be_dealt_again_and_solved_in_par() {
    let round = run("deal hard --json", "").object(0);
    let again = run(&format!("deal hard --json --seed {}", round["seed"]), "");
    assert_eq!(again.object(0), round);
    let board = &round["boards"][0];
    let answer = run("solve --json", strings(&board["lights"]).join("/")).object(0);
    assert_eq!(answer["presses"], board["par"]);
}

#[test]
fn completions_and_the_manual_cover_every_command() {
    for args in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "manual",
    ] {
        let printed = run(args, "");
        assert_eq!(printed.status, 0);
        for word in ["exact", "wrap", "seed", "frames", "completions"] {
            assert!(printed.stdout.contains(word), "{args} lacks {word}");
        }
    }
}
