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

pub(super) fn seed(date: Date) -> u64 {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    digits.cast_unsigned()
}

pub(crate) fn board(date: Date) -> Board {
    RECIPE.deal(&mut Dealer::new(seed(date))).remove(0).board
}

/// `date`, and then every day before it.
pub(crate) fn days_back_from(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date), |date| date.yesterday().ok())
}

#[cfg(test)]
pub(super) mod tests {
    use jiff::civil::date;

    use super::*;

    /// FNV-1a over the share codes of every day from 2026 to 2045.
    pub(in crate::content) fn digest(board: impl Fn(Date) -> Board) -> u64 {
        let days = days_back_from(date(2045, 12, 31)).take_while(|day| day.year() >= 2026);
        let bytes = days.flat_map(|day| board(day).share_code().into_bytes());
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }

    #[test]
    fn twenty_years_have_the_boards_that_the_first_release_deals() {
        assert_eq!(digest(board), 3_699_227_811_726_503_990);
    }
}
