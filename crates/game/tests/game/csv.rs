//! The history as a spreadsheet.

use jiff::tz::{TimeZone, offset};
use lights_out_game::Archive;

use crate::player::{Player, whole};
use crate::version_1::RESULTS;

#[test]
fn each_board_has_a_line_in_local_time() {
    let mut player = Player::new();
    player.open_level(1);
    player.wait(3);
    player.waste(2);
    player.clear();
    assert_eq!(
        player.app.archive().to_csv(&TimeZone::fixed(offset(13))),
        "Round,Finished,Mode,Score,Assisted,Board,Rows,Columns,Cleared,Presses,Par,Par proven,Seconds,Lights\r\n\
         1,2027-03-11 01:00:00,Level 1,,no,1,3,3,yes,3,1,yes,3,.O./OOO/.O.\r\n",
    );
}

#[test]
fn no_cell_needs_quoting_or_can_be_taken_for_a_formula() {
    let before_year_1 = RESULTS.replace(r#""finished":"2027"#, r#""finished":"-000044"#);
    assert_ne!(before_year_1, RESULTS);
    for results in [RESULTS, &before_year_1] {
        let csv = whole::<Archive>(results).to_csv(&TimeZone::UTC);
        assert!(csv.is_ascii() && !csv.contains(['"', ';', '\t']));
        assert_eq!(csv.lines().count(), 14);
        for line in csv.lines() {
            assert_eq!(line.split(',').count(), 14);
            assert!(
                line.split(',')
                    .all(|cell| !cell.starts_with(['=', '+', '-', '@'])),
                "{line}"
            );
        }
    }
}
