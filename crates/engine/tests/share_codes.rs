//! Share codes open for ever, survive retyping, and never open as another board when mistyped.

mod arbitrary;

use lights_out_engine::reader::ReadOptions;
use lights_out_engine::{
    Allow, Board, Dealer, Design, Pattern, Rules, Setup, ShareCodeError, Switches, reader,
};
use proptest::prelude::*;
use serde::Deserialize;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Deserialize)]
struct Fixture {
    code: String,
    setup: Design,
    lights: Vec<String>,
    #[serde(default)]
    dark_next: bool,
}

/// Codes are out in the world and in saved games: add to these, but never change one.
fn fixtures() -> Vec<Fixture> {
    serde_json::from_str(include_str!("data/share-codes.json")).unwrap()
}

/// The code for some symbols, with the check worked out bit by bit as `docs/solver.md` says.
fn sealed(prefix: &str, symbols: &[u8]) -> String {
    let mut register: u32 = if prefix == "LO1" { 0xF_FFFF } else { 0xF_FFFE };
    for bit in symbols
        .iter()
        .flat_map(|symbol| (0..5).rev().map(move |at| symbol >> at & 1))
    {
        let carry = register >> 19 != u32::from(bit);
        register = (register << 1 & 0xF_FFFF) ^ if carry { 0xB_5AC1 } else { 0 };
    }
    let check = [15, 10, 5, 0].map(|shift| (register >> shift & 31) as u8);
    let letter = |&symbol: &u8| char::from(ALPHABET.as_bytes()[usize::from(symbol)]);
    prefix
        .chars()
        .chain(symbols.iter().chain(&check).map(letter))
        .collect()
}

#[test]
fn pinned_codes_open_and_are_still_written() {
    for Fixture {
        code,
        setup,
        lights,
        dark_next,
    } in fixtures()
    {
        let mut board = Board::from_rows(&setup.build().unwrap(), &lights).unwrap();
        if dark_next {
            board.pass_turn();
        }
        assert_eq!(board.share_code(), code);
        assert_eq!(Board::from_share_code(&code), Ok(board));
    }
}

#[test]
fn the_reader_takes_a_link_whatever_its_address() {
    let options = ReadOptions::new(2);
    let addresses = [
        "https://example.org/",
        "http://lo1-fans.example/LO2-games/index.html",
    ];
    for Fixture { code, .. } in fixtures() {
        for address in addresses {
            let link = format!("{address}#{code}\n");
            let found = reader::read_all(&link, &options).unwrap();
            assert_eq!(found, reader::read_all(&code, &options).unwrap());
        }
    }
}

#[test]
fn a_code_survives_retyping_and_mail() {
    for Fixture { code, .. } in fixtures() {
        let board = Board::from_share_code(&code).unwrap();
        for text in [
            code.to_lowercase(),
            code.replace('-', ""),
            code.replace('-', " \r\n"),
            code.replace('-', "\u{a0}–\u{200b}"),
            code.replace('0', "O").replace('1', "l"),
            code.replace('O', "0").replace('1', "I"),
            format!("\u{feff} {code}\n"),
        ] {
            assert!(Board::looks_like_share_code(&text), "{text}");
            assert_eq!(Board::from_share_code(&text).as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn any_one_slip_is_noticed() {
    for Fixture { code, .. } in fixtures() {
        let code = code.replace('-', "").replace('O', "0").into_bytes();
        let check = |slip: &dyn Fn(&mut Vec<u8>)| {
            let mut typed = code.clone();
            slip(&mut typed);
            let text = std::str::from_utf8(&typed).unwrap();
            assert_eq!(
                Board::from_share_code(text).is_ok(),
                typed == code,
                "{text}"
            );
        };
        for at in 0..code.len() {
            check(&|typed| _ = typed.remove(at));
            check(&|typed| typed.truncate(at));
            (0..at).for_each(|other| check(&|typed| typed.swap(at, other)));
            for letter in ALPHABET.bytes() {
                check(&|typed| typed[at] = letter);
                check(&|typed| typed.insert(at + 1, letter));
            }
        }
    }
}

#[test]
fn each_fault_has_its_own_error() {
    use ShareCodeError::*;
    for (text, error) in [
        ("", NotACode),
        ("111/101/110", NotACode),
        ("LO3-0000-0000", UnknownVersion { version: 3 }),
        ("LO1-00U0-0000", BadCharacter { found: 'U' }),
        ("LO1-00é0-0000", BadCharacter { found: 'é' }),
        ("LO1", Mistyped),
        ("LO1-0000-0000", Mistyped),
    ] {
        assert_eq!(Board::from_share_code(text), Err(error), "{text}");
    }
    for word in ["lol", "Loire", "look", "LO"] {
        assert!(!Board::looks_like_share_code(word), "{word}");
    }
}

#[test]
fn the_largest_boards_have_codes() {
    for (rows, columns) in [(50, 50), (1, 2500), (2500, 1)] {
        let mut links = vec![Vec::new(); 2500];
        (links[0], links[2499]) = ((0..2500).collect(), vec![2499]);
        let links = Some(links);
        let setup = Setup {
            states: 6,
            links,
            ..Setup::classic(rows, columns)
        };
        let board = Dealer::new(1)
            .scramble(&Rules::new(setup).unwrap())
            .unwrap();
        assert_eq!(Board::from_share_code(&board.share_code()), Ok(board));
    }
}

#[test]
fn the_most_buttons_have_a_code() {
    let buttons = Switches::parse_buttons(&"1,2500*5;".repeat(2500)).unwrap();
    let setup = Setup {
        states: 6,
        ..Setup::classic(50, 50)
    };
    let board = Board::all_on(&Design::new(setup).switches(buttons).build().unwrap());
    assert_eq!(Board::from_share_code(&board.share_code()), Ok(board));
}

/// Under any rules, with an order and on either turn where those can be.
fn any_board(most_cells: fn(u8) -> usize) -> impl Strategy<Value = Board> {
    let allow = prop::sample::select(&[Allow::Any, Allow::Lit, Allow::Alternating]);
    (arbitrary::designs::board(most_cells), allow, any::<bool>()).prop_map(
        |(board, allow, passes)| {
            let Ok(rules) = board.rules().design().clone().allow(allow).build() else {
                return board;
            };
            let mut board = Board::from_rows(&rules, &board.rows()).unwrap();
            if passes {
                board.pass_turn();
            }
            board
        },
    )
}

proptest! {
    #![proptest_config(arbitrary::config(1000))]

    #[test]
    fn any_board_comes_back_from_its_code_and_from_json(board in any_board(|_| 40)) {
        prop_assert_eq!(&Board::from_share_code(&board.share_code()).unwrap(), &board);
        let design = board.rules().design();
        let is_new = *design != Design::new(design.setup.clone())
            || [Pattern::Hex, Pattern::Cube].contains(&design.setup.pattern);
        prop_assert_eq!(&board.share_code()[..3], if is_new { "LO2" } else { "LO1" });
        let json = serde_json::to_string(&board).unwrap();
        prop_assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
    }

    #[test]
    fn junk_is_refused(text in "(LO[12])?\\PC{0,40}") {
        prop_assert!(Board::from_share_code(&text).is_err());
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string(), text);
        }
    }

    /// With a right check, damage gets as far as the fields, which plain junk never does.
    #[test]
    fn a_damaged_code_with_a_right_check_is_refused_or_is_some_boards_own(
        board in any_board(|_| 12),
        at: prop::sample::Index,
    ) {
        let code = board.share_code().replace('-', "");
        let prefix = &board.share_code()[..3];
        let symbol = |letter| ALPHABET.find(letter).unwrap() as u8;
        let mut symbols: Vec<u8> = code[3..code.len() - 4].chars().map(symbol).collect();
        prop_assert_eq!(sealed(prefix, &symbols), code);
        let at = at.index(symbols.len());
        for symbol in 0..32 {
            symbols[at] = symbol;
            let code = sealed(prefix, &symbols);
            if let Ok(board) = Board::from_share_code(&code) {
                prop_assert_eq!(board.share_code().replace('-', ""), code);
            }
        }
    }
}
