//! Chooses the levels from 101 on. It writes `crates/game/src/content/chapters.txt` to standard
//! output, and draws each board with its figures on standard error. `docs/levels.md` has the method.

mod choice;
mod difficulty;
mod recipes;
mod symmetry;

use choice::Candidate;
use lights_out_engine::Board;

fn line(level: &Candidate) -> String {
    format!("{} {}", level.par, level.board.share_code())
}

/// A chapter's boards side by side, under the par and the bits of each.
fn draw(levels: &[Candidate]) {
    let column = |level: &Candidate| {
        let goal = Board::cleared(level.board.rules());
        let is_picture = goal != Board::dark(goal.rules());
        let rows = if is_picture { &goal } else { &level.board }.rows();
        let heading = format!("{}: {:.1}", level.par, level.bits);
        let rows = rows
            .iter()
            .map(|row| row.replace('.', " ").replace('0', "·"));
        [heading].into_iter().chain(rows).collect()
    };
    let columns: Vec<Vec<String>> = levels.iter().map(column).collect();
    for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        for column in &columns {
            eprint!("{:14}", column.get(row).map_or("", String::as_str));
        }
        eprintln!();
    }
}

fn main() {
    for recipe in recipes::all() {
        let levels = choice::chapter(&recipe);
        eprintln!("\n{}", recipe.name);
        draw(&levels);
        for level in &levels {
            println!("{}", line(level));
        }
    }
}

#[test]
fn it_chooses_the_boards_that_the_game_has() {
    let levels = recipes::all().map(|recipe| choice::chapter(&recipe));
    let lines: Vec<String> = levels.iter().flatten().map(line).collect();
    let kept = include_str!("../../game/src/content/chapters.txt");
    assert_eq!(lines, kept.lines().collect::<Vec<_>>());
}
