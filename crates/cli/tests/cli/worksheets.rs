//! The `worksheet` command. The game's own tests read the sheets.

use lights_out_engine::{Board, Pattern};

use crate::program::{run, run_in, strings};

#[test]
fn a_seed_gives_the_same_boards_at_the_par_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name| {
        let args =
            format!("worksheet 4 --pattern hex --par 3 --count 5 --seed 7 --json --out {name}");
        let saved = run_in(folder.path(), &args, "").object(0);
        (
            saved,
            std::fs::read_to_string(folder.path().join(name)).unwrap(),
        )
    };
    let (saved, html) = save("a.html");
    assert_eq!(save("b.html"), (saved.clone(), html.clone()));
    let codes = strings(&saved["boards"]);
    assert_eq!(codes.len(), 5);
    for code in codes {
        assert!(html.contains(&code));
        assert_eq!(
            Board::from_share_code(&code)
                .unwrap()
                .rules()
                .setup()
                .pattern,
            Pattern::Hex
        );
        assert_eq!(run("solve --json", code).object(0)["presses"], 3);
    }
}

#[test]
fn a_refused_worksheet_leaves_the_older_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    std::fs::write(&path, "101/010/101").unwrap();
    for (args, words) in [
        ("13", "12 by 12"),
        ("3 --par 20", "par of 20 to 20"),
        ("--par 5..2", "lowest and highest"),
        ("--count 121", "1..=120"),
        ("--chapter nothing", "possible values"),
        ("--chapter knights --wrap", "cannot be used with"),
        ("--preset cube 5", "9x12"),
        ("3 --goal old", "the goal is read from that file"),
    ] {
        run_in(folder.path(), &format!("worksheet --out old {args}"), "").is_refused_with(words);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "101/010/101");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
