//! The HTML of a worksheet.

use lights_out_engine::{Board, Goal, Rules};

use super::words::{WorksheetWords, escaped};
use super::{Problem, figure};

/// A board of more tiles across takes the whole width of the page.
const WIDEST_IN_A_COLUMN: f64 = 7.5;

pub(super) fn write(words: &WorksheetWords, problems: &[Problem], title: &str) -> String {
    let title = words.say_with("title", &[("title", &escaped(title))]);
    let rules = Vec::from_iter(problems.iter().map(|it| rules(words, it.board.rules())));
    let is_common = |sentence: &&String| rules.iter().all(|own| own.contains(sentence));
    let common = sentences(rules.iter().take(1).flatten().filter(is_common));
    let (mut boards, mut answers) = (String::new(), String::new());
    for (problem, own) in problems.iter().zip(&rules) {
        let own = sentences(own.iter().filter(|sentence| !is_common(sentence)));
        boards += &board(words, problem, &own);
        answers += &answer(words, problem);
    }
    let mut keys = Vec::from_iter(problems.iter().map(|it| words.key(it.board.rules())));
    keys.sort_unstable();
    keys.dedup();
    let (keys, style) = (keys.join(" "), include_str!("style.css"));
    let [about, heading, others] = ["about", "answers", "othersAsShort"].map(|key| words.say(key));
    let language = words.attributes();
    format!(
        r#"<!doctype html>
<html {language}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
<main>
<h1>{title}</h1>
{common}
<p>{about}</p>
<div class="boards">
{boards}</div>
<div class="last-page">
<h2>{heading}</h2>
<p>{keys} {others}</p>
<div class="answers">
{answers}</div>
</div>
</main>
</html>
"#
    )
}

/// The rules' sentences, and then a small picture of each switch that needs one.
fn rules(words: &WorksheetWords, rules: &Rules) -> Vec<String> {
    let mut parts = words.rules(rules);
    parts.extend(figure::switches(words, rules));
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
    words: &WorksheetWords,
    Problem {
        name,
        board,
        solution,
    }: &Problem,
    own_rules: &str,
) -> String {
    let (rules, class, par) = (board.rules(), class(board), words.par(solution));
    let mut figures = figure::lights(words, board) + &figure::blank(rules);
    if let Goal::Exactly(_) = rules.setup().goal {
        if *board == Board::dark(rules) {
            // The start is then as empty as the grid to pencil in.
            figures = figure::lights(words, board);
        }
        let goal = figure::lights(words, &Board::cleared(rules));
        let caption = words.say("goal");
        figures += &format!("<figure>{goal}<figcaption>{caption}</figcaption></figure>");
    }
    let (name, code) = (
        words.say_with(name.0, &[("number", &name.1)]),
        board.share_code(),
    );
    format!(
        "<section{class}>\n<h2>{name} <span>{par}</span></h2>\n{own_rules}\
         <div class=\"figures\">{figures}</div>\n<code>{code}</code>\n</section>\n"
    )
}

fn answer(
    words: &WorksheetWords,
    Problem {
        name,
        board,
        solution,
    }: &Problem,
) -> String {
    let (class, presses) = (
        class(board),
        figure::presses(words, board.rules(), solution),
    );
    let name = words.say_with(name.0, &[("number", &name.1)]);
    format!("<section{class}><h3>{name}</h3>{presses}</section>\n")
}
