//! Typing links, and the size that they imply.

use serde_json::json;

use super::Visitor;

const LEVERS: &str = "1: 1, 2\n2: 1, 2, 3\n3: 2, 3, 4\n4: 3, 4, 5\n5: 4, 5";

#[test]
fn typed_links_go_by_number_and_hold_back_the_solution_until_they_fit() {
    let mut solver = Visitor::solving("10");
    solver.type_links("1: 2, 3\n3: 1");
    solver.go("solution");
    assert_eq!(solver.view["step"], "rules");
    assert_eq!(solver.view["fault"]["error"]["code"], "link-outside");
    solver.change("rows", 2);
    assert!(solver.view["fault"].is_null());
    assert_eq!(solver.view["board"]["reach"], json!([[1, 2], [], [0], []]));
    solver.go("solution");
    assert_eq!(solver.view["answer"]["counts"], json!([0, 0, 1, 0]));
    solver.change("pattern", "plus");
    assert!(solver.view["links"].is_null());
    assert!(solver.board().rules().is_classic());
}

#[test]
fn typed_links_come_back_after_another_pattern() {
    let mut solver = Visitor::new();
    solver.type_links(LEVERS);
    solver.change("pattern", "plus");
    assert!(solver.view["links"].is_null());
    solver.go("lights");
    solver.tap(&[0]);
    solver.go("rules");
    let mut solver = solver.reopened();
    solver.act("type-links");
    assert_eq!(solver.view["links"], LEVERS);
}

#[test]
fn links_offer_the_sizes_that_hold_just_their_cells() {
    let mut solver = Visitor::new();
    for (links, sizes) in [
        (LEVERS, &[(1, 5)][..]),
        ("1: 9", &[(1, 9), (3, 3)]),
        ("12: 1", &[(1, 12), (2, 6), (3, 4)]),
        ("13: 13", &[(2, 7)]),
        ("1: 30", &[(3, 10), (5, 6)]),
        ("144:", &[(12, 12)]),
    ] {
        solver.type_links(links);
        let sizes = sizes
            .iter()
            .map(|(rows, columns)| json!({ "rows": rows, "columns": columns }));
        assert_eq!(solver.view["fit"]["sizes"], json!(Vec::from_iter(sizes)));
    }
    for links in ["1: 25", "145: 1", "1: x", ""] {
        solver.type_links(links);
        assert!(solver.view["fit"].is_null(), "{links}");
    }
}

#[test]
fn a_size_that_fits_the_links_leaves_no_dead_tile() {
    let fit = |rows, columns| json!({ "type": "fit-links", "size": { "rows": rows, "columns": columns } });
    let mut solver = Visitor::new();
    solver.choose_preset("merlin");
    solver.go("lights");
    solver.tap(&[3, 4, 8]);
    solver.type_links(LEVERS);
    solver.send(fit(usize::MAX, 2));
    assert_eq!(solver.refusal(), "not-here");
    solver.send(fit(1, 5));
    assert_eq!(solver.event["misfits"], json!(["goal-dropped"]));
    assert_eq!(solver.rows(), "00011");
    assert!(solver.view["fit"].is_null());
    solver.go("solution");
    assert_eq!(solver.view["answer"]["counts"], json!([0, 0, 0, 0, 1]));

    solver.type_links("13: 1");
    solver.send(fit(2, 7));
    assert_eq!(solver.rows(), "0001100/000000.");
    assert!(solver.view["fit"].is_null() && solver.view["fault"].is_null());
}

#[test]
fn a_link_that_names_a_cell_twice_gets_a_note_and_counts_it_once() {
    let mut solver = Visitor::new();
    solver.use_paste(json!({ "text": "12", "states": 3 }));
    solver.type_links("1: 1, 2, 2\n2: 2");
    assert_eq!(
        solver.view["repeated"],
        json!({ "from": 1, "isButton": false, "cell": 2 })
    );
    solver.go("solution");
    assert_eq!(solver.view["answer"]["counts"], json!([2, 2]));
    solver.type_links("1: 1, 2\n2: 2");
    assert!(solver.view["repeated"].is_null());
}

#[test]
fn a_link_can_advance_by_two_and_outlasts_too_few_states() {
    let mut solver = Visitor::new();
    solver.use_paste(json!({ "text": "12", "states": 3 }));
    solver.type_links("1: 1, 2*2\n2: 2");
    solver.change("states", 2);
    assert_eq!(solver.view["fault"]["error"]["code"], "bad-step");
    solver.act("undo");
    assert_eq!(solver.follow(), 2);
}
