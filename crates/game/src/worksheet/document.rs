//! The HTML of a worksheet.

use lights_out_engine::{Board, Goal, Rules};

use super::{Problem, figure, words};

/// A board of more tiles across takes the whole width of the page.
const WIDEST_IN_A_COLUMN: f64 = 7.5;

pub(super) fn write(problems: &[Problem], title: &str) -> String {
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let rules = Vec::from_iter(problems.iter().map(|it| rules(it.board.rules())));
    let is_common = |sentence: &&String| rules.iter().all(|own| own.contains(sentence));
    let common = sentences(rules.iter().take(1).flatten().filter(is_common));
    let (mut boards, mut answers) = (String::new(), String::new());
    for (problem, own) in problems.iter().zip(&rules) {
        let own = sentences(own.iter().filter(|sentence| !is_common(sentence)));
        boards += &board(problem, &own);
        answers += &answer(problem);
    }
    let mut keys = Vec::from_iter(problems.iter().map(|it| words::key(it.board.rules())));
    keys.sort_unstable();
    keys.dedup();
    let (keys, style) = (keys.join(" "), include_str!("style.css"));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Lights Out: {title}</title>
<style>
{style}</style>
<main>
<h1>Lights Out: {title}</h1>
{common}
<p>Par is the fewest presses that will do. Work in pencil on the empty grid, or type a board’s code into the app to play it.</p>
<div class="boards">
{boards}</div>
<div class="last-page">
<h2>Answers</h2>
<p>{keys} There may be others as short.</p>
<div class="answers">
{answers}</div>
</div>
</main>
</html>
"#
    )
}

/// The rules' sentences, and then a small picture of each switch that needs one.
fn rules(rules: &Rules) -> Vec<String> {
    let mut parts = words::rules(rules);
    parts.extend(figure::switches(rules));
    parts
}

/// A paragraph, unless there is nothing to say.
fn sentences<'a>(all: impl Iterator<Item = &'a String>) -> String {
    match Vec::from_iter(all.map(String::as_str)).join(" ") {
        text if text.is_empty() => text,
        text => format!("<p>{text}</p>"),
    }
}

fn class(board: &Board) -> &'static str {
    match figure::width(board.rules()) > WIDEST_IN_A_COLUMN {
        true => r#" class="wide""#,
        false => "",
    }
}

fn board(
    Problem {
        name,
        board,
        solution,
    }: &Problem,
    own_rules: &str,
) -> String {
    let (rules, class, par) = (board.rules(), class(board), words::par(solution));
    let mut figures = figure::lights(board) + &figure::blank(rules);
    if let Goal::Exactly(_) = rules.setup().goal {
        if *board == Board::dark(rules) {
            // The start is then as empty as the grid to pencil in.
            figures = figure::lights(board);
        }
        let goal = figure::lights(&Board::cleared(rules));
        figures += &format!("<figure>{goal}<figcaption>Goal</figcaption></figure>");
    }
    let code = board.share_code();
    format!(
        "<section{class}>\n<h2>{name} <span>{par}</span></h2>\n{own_rules}\
         <div class=\"figures\">{figures}</div>\n<code>{code}</code>\n</section>\n"
    )
}

fn answer(
    Problem {
        name,
        board,
        solution,
    }: &Problem,
) -> String {
    let (class, presses) = (class(board), figure::presses(board.rules(), solution));
    format!("<section{class}><h3>{name}</h3>{presses}</section>\n")
}
