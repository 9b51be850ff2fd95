//! The daily board, which follows from its date alone.

use jiff::civil::Date;
use lights_out_engine::{Board, Dealer};

use super::mode::Recipe;

/// Changing this, or the seed below, would give devices on different releases different boards.
pub(crate) const RECIPE: Recipe = Recipe {
    boards: 1,
    side: 5,
    pars: 7..=12,
};

pub(crate) fn board(date: Date) -> Board {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    RECIPE
        .deal(&mut Dealer::new(digits.cast_unsigned()))
        .remove(0)
        .board
}

/// `date`, and then every day before it.
pub(crate) fn days_back_from(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date), |date| date.yesterday().ok())
}
