//! The daily twist: one board under the weekday's own rule, which follows from its date alone.
//!
//! Stored results are held to these boards, so nothing here may ever change.

use std::ops::RangeInclusive;

use jiff::civil::{Date, Weekday};
use lights_out_engine::{Allow, Dealer, Design, Pattern, Preset, Puzzle, Setup};
use serde::Serialize;
use ts_rs::TS;

use super::daily;

/// The rule of one day of the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Twist {
    WrapRound,
    Holes,
    Hexagons,
    ThreeStates,
    Knights,
    LitOnly,
    Cube,
}

/// Sets a twist's seed apart from that of the same day's classic board.
const SALT: u64 = 1 << 32;

/// The holes of a 5×5 board: a window, a ring, a cog, a ladder and a windmill.
const HOLES: [&[usize]; 5] = [
    &[6, 8, 16, 18],
    &[0, 4, 12, 20, 24],
    &[2, 10, 14, 22],
    &[7, 17],
    &[1, 9, 12, 15, 23],
];

/// Without these, 5×5 hexagons make one large hexagon.
const HEXAGON_CORNERS: [usize; 6] = [0, 4, 9, 19, 20, 24];

impl Twist {
    pub(crate) fn of(date: Date) -> Self {
        match date.weekday() {
            Weekday::Monday => Self::WrapRound,
            Weekday::Tuesday => Self::Holes,
            Weekday::Wednesday => Self::Hexagons,
            Weekday::Thursday => Self::ThreeStates,
            Weekday::Friday => Self::Knights,
            Weekday::Saturday => Self::LitOnly,
            Weekday::Sunday => Self::Cube,
        }
    }

    /// The more tiles a press reaches, the sooner presses hide each other, and the lower the pars.
    fn pars(self) -> RangeInclusive<u32> {
        match self {
            Self::Knights => 3..=5,
            Self::WrapRound | Self::Hexagons => 4..=6,
            Self::ThreeStates | Self::LitOnly | Self::Cube => 5..=7,
            Self::Holes => 5..=8,
        }
    }

    fn design(self, dealer: &mut Dealer) -> Design {
        let (four, five) = (Setup::classic(4, 4), Setup::classic(5, 5));
        Design::new(match self {
            Self::WrapRound => Setup { wrap: true, ..five },
            Self::Holes => Setup {
                holes: HOLES[(dealer.next_u64() % HOLES.len() as u64) as usize].into(),
                ..five
            },
            Self::Hexagons => Setup {
                pattern: Pattern::Hex,
                holes: HEXAGON_CORNERS.into(),
                ..five
            },
            Self::ThreeStates => Setup { states: 3, ..four },
            Self::Knights => Setup {
                pattern: Pattern::Knight,
                ..five
            },
            Self::LitOnly => return Design::new(four).allow(Allow::Lit),
            Self::Cube => Preset::Cube.setup(),
        })
    }
}

/// The board of `date`, with its proven par.
pub(crate) fn puzzle(date: Date) -> Puzzle {
    let twist = Twist::of(date);
    let mut dealer = Dealer::new(daily::seed(date) ^ SALT);
    let rules = twist.design(&mut dealer).build();
    let rules = rules.expect("a test deals every twist");
    let dealt = dealer.deal(&rules, twist.pars(), 1);
    dealt.expect("every twist has its pars").remove(0)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use lights_out_engine::decide;

    use super::*;

    #[test]
    fn twenty_years_keep_their_boards() {
        assert_eq!(
            daily::tests::digest(|date| puzzle(date).board),
            3_312_515_908_027_742_556
        );
    }

    #[test]
    fn every_par_is_proven_and_can_be_played() {
        let years = daily::days_back_from(date(2030, 12, 31)).take(5 * 365);
        for day in years.chain([Date::MIN, Date::MAX]) {
            let Puzzle { mut board, par } = puzzle(day);
            assert!(Twist::of(day).pars().contains(&par), "{day}");
            let verdict = decide(&board, 1 << 20);
            let solution = verdict.solution().unwrap();
            assert!(solution.is_shortest() && solution.total() == par, "{day}");
            for &switch in solution.order() {
                assert!(board.allows(switch) && !board.is_cleared(), "{day}");
                board.press_switch(switch);
            }
            assert!(board.is_cleared(), "{day}");
        }
    }
}
