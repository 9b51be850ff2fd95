//! The fixed levels.

use std::sync::LazyLock;

use lights_out_engine::Board;

/// Results name a level by its number, so a board here never changes or moves.
static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let parse = |line: &str| line.parse().expect("a test reads every level");
    include_str!("levels.txt").lines().map(parse).collect()
});

/// Levels count from 1.
pub(crate) fn board(number: u8) -> Option<&'static Board> {
    BOARDS.get(usize::from(number).checked_sub(1)?)
}

/// Every level's number and board.
pub(crate) fn all() -> impl Iterator<Item = (u8, &'static Board)> + Clone {
    (1..=u8::MAX).zip(BOARDS.iter())
}
