use lights_out_giant::Stage;
use serde_json::{Value, json};
use ts_rs::Config;

use super::*;
use crate::frame::{PatternFigures, PatternProof};

/// The figures and the cells, or nothing if the request was cancelled.
fn ask(patterns: &Patterns, kind: &str, size: usize) -> Option<(Value, Vec<u8>)> {
    let request = serde_json::from_value(json!({ "type": kind, "size": size })).unwrap();
    let frame = patterns.answer(request);
    let end = frame.iter().position(|&byte| byte == b'\n')?;
    let figures = serde_json::from_slice(&frame[..end]).unwrap();
    Some((figures, frame[end + 1..].to_vec()))
}

#[test]
fn the_only_solution_is_proven_at_once() {
    let (figures, cells) = ask(&Patterns::default(), "show", 3).unwrap();
    let expected =
        json!({ "size": 3, "largest": 4000, "presses": 5, "nullity": 0, "proof": "proven" });
    assert_eq!(figures, expected);
    assert_eq!(cells, [0b101, 0b010, 0b101].map(u64::to_le_bytes).concat());
}

#[test]
fn a_first_picture_comes_before_the_search() {
    let patterns = Patterns::default();
    for (size, presses, proof) in [
        (30, 376, "proven"),
        (39, 561, "proven"),
        (64, 1_838, "unproven"),
        (79, 2_773, "unproven"),
    ] {
        assert_eq!(ask(&patterns, "show", size).unwrap().0["proof"], "pending");
        let (figures, cells) = ask(&patterns, "shorten", size).unwrap();
        assert_eq!(figures["proof"], proof);
        let drawn: u32 = cells.iter().map(|byte| byte.count_ones()).sum();
        assert_eq!((&figures["presses"], drawn), (&json!(presses), presses));
    }
}

#[test]
fn a_newer_request_cancels_a_search_at_its_next_report() {
    for newer in ["show", "stop"] {
        for stage in [Stage::Grouping, Stage::Searching, Stage::Writing] {
            let patterns = Patterns::default();
            ask(&patterns, "show", 30);
            let watch = patterns.while_wanted(30);
            let mut interruptions = 0;
            let outcome = frame::solved(30, Effort::Default, |progress| {
                if progress.stage == stage {
                    interruptions += 1;
                    ask(&patterns, newer, 31);
                }
                watch(progress)
            });
            assert!(matches!(outcome, Err(Error::Cancelled)));
            assert_eq!(interruptions, 1);
        }
    }
}

#[test]
fn a_search_that_arrives_late_is_dropped_and_cancels_nothing() {
    let patterns = Patterns::default();
    ask(&patterns, "show", 30);
    ask(&patterns, "show", 19);
    assert_eq!(ask(&patterns, "shorten", 30), None);
    assert_eq!(ask(&patterns, "shorten", 19).unwrap().0["presses"], 141);
}

#[test]
fn a_size_past_either_end_is_refused_with_the_limit() {
    for side in [0, 4_001] {
        let error = serde_json::from_value::<Size>(json!(side)).unwrap_err();
        let expected = format!("a size is from 1 to 4000, not {side}");
        assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn the_chart_shows_shortest_solutions() {
    let shares = shares();
    assert_eq!(shares.len(), CHARTED_SIZES);
    assert_eq!(shares[..5], [1.0, 1.0, 5.0 / 9.0, 0.25, 0.6]);
}

#[test]
fn the_pages_types_are_these() {
    fn declare<T: TS>() -> String {
        T::docs().unwrap_or_default() + &T::decl(&Config::new().with_large_int("number"))
    }
    let types = [
        declare::<PatternFigures>(),
        declare::<PatternProof>(),
        declare::<PatternRequest>(),
        declare::<Size>(),
    ];
    let fresh = format!(
        "// Written by `UPDATE_TYPES=1 cargo test -p lights-out-patterns`. Do not edit.\n\n\
         declare namespace Rust {{\n\n{}\n\n}}\n",
        types.join("\n\n").replace(" \n", "\n"),
    );

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/rust-patterns.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &fresh).unwrap();
    }
    let on_disk = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        on_disk == fresh,
        "ui/rust-patterns.d.ts is stale; its first line says how to rewrite it"
    );
}
