//! Settles which state each symbol of a board stands for.

use super::ReadError;
use super::row::Row;
use super::symbols::{Symbol, Vocabulary};

/// Stands for a hole where a state would be.
pub(super) const HOLE: u8 = u8::MAX;

/// A symbol of the board, and where it first comes.
#[derive(Clone, Copy)]
struct Use {
    symbol: Symbol,
    line: usize,
    row: usize,
    column: usize,
}

fn uses(rows: &[Row]) -> Vec<Use> {
    let mut seen = [false; 256];
    let mut uses = Vec::new();
    for (
        &Row {
            line, ref cells, ..
        },
        row,
    ) in rows.iter().zip(1..)
    {
        for (&symbol, column) in cells.iter().zip(1..) {
            if !seen[symbol.index()] {
                seen[symbol.index()] = true;
                uses.push(Use {
                    symbol,
                    line,
                    row,
                    column,
                });
            }
        }
    }
    uses
}

/// The state that each symbol stands for, by the symbol's index.
pub(super) fn meanings(rows: &[Row], known: &Vocabulary) -> Result<[u8; 256], ReadError> {
    let mut used = uses(rows);
    let mut states = [0; 256];
    used.retain(|&Use { symbol, .. }| {
        let is_hole =
            known.hole.is_some_and(|hole| known.alike(hole, symbol)) && known.lit != Some(symbol);
        if is_hole {
            states[symbol.index()] = HOLE;
        }
        !is_hole
    });
    if !known.named.is_empty() {
        for &Use { symbol, line, .. } in &used {
            let place =
                |is_it: &dyn Fn(Symbol) -> bool| known.named.iter().position(|&it| is_it(it));
            let state = place(&|it| it == symbol).or(place(&|it| known.alike(it, symbol)));
            let symbol_text = known.spelling(symbol).to_owned();
            states[symbol.index()] = state.ok_or(ReadError::UnknownSymbol {
                line,
                symbol: symbol_text,
            })? as u8;
        }
        return Ok(states);
    }
    let highest = known.states - 1;

    // Digits alone need no key, as in a goal of 1s for a board that is drawn in letters.
    let is_numeric = used.iter().all(|u| u.symbol.digit().is_some());
    if let Some(lit) = known.lit.filter(|lit| !is_numeric || lit.digit().is_some()) {
        // With only `O` and `o` on the board, naming one of them tells them apart.
        let by_case = used.len() == 2 && known.alike(used[0].symbol, used[1].symbol);
        used.retain(|&Use { symbol, .. }| {
            let is_lit = symbol == lit || !by_case && known.alike(lit, symbol);
            if is_lit {
                states[symbol.index()] = highest;
            }
            !is_lit
        });
        // The one other symbol of a board is dark, whatever it is.
        let is_state = |symbol: Symbol| known.states > 2 && symbol.digit().is_some();
        if used
            .iter()
            .all(|other| known.alike(other.symbol, used[0].symbol) && !is_state(other.symbol))
        {
            return Ok(states);
        }
        if let Some(extra) = used
            .iter()
            .find(|u| !u.symbol.looks_dark() && u.symbol.digit() < Some(2) && !is_state(u.symbol))
        {
            let symbol = known.spelling(extra.symbol).to_owned();
            return Err(ReadError::UnknownSymbol {
                line: extra.line,
                symbol,
            });
        }
    }

    for &Use {
        symbol,
        line,
        row,
        column,
    } in &used
    {
        let state = symbol
            .digit()
            .unwrap_or(if symbol.looks_dark() { 0 } else { highest });
        if state > highest {
            return Err(ReadError::StateTooHigh {
                line,
                row,
                column,
                state,
                states: known.states,
            });
        }
        states[symbol.index()] = state;
    }
    if known.lit.is_none() {
        check_lit_is_plain(&used, known)?;
    }
    Ok(states)
}

/// Fails if two symbols have an equal claim to be the lit one.
fn check_lit_is_plain(used: &[Use], known: &Vocabulary) -> Result<(), ReadError> {
    let (dark, lit): (Vec<&Use>, Vec<&Use>) = used.iter().partition(|u| u.symbol.looks_dark());
    let rivals = match lit[..] {
        // `0` against `.` may well be a ring against a dot.
        [] => {
            let mut written = dark.iter().filter(|u| u.symbol.is_written());
            written.next().zip(written.next())
        }
        [ref first, ref rest @ ..] => {
            let agrees = |other: Symbol| {
                first.symbol.digit().and(other.digit()).is_some()
                    || known.alike(first.symbol, other) && !dark.is_empty()
            };
            rest.iter()
                .find(|other| !agrees(other.symbol))
                .map(|second| (first, second))
        }
    };
    match rivals {
        None => Ok(()),
        Some((first, second)) => Err(ReadError::AmbiguousLit {
            line: second.line,
            first: known.spelling(first.symbol).to_owned(),
            second: known.spelling(second.symbol).to_owned(),
        }),
    }
}
