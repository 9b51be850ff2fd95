//! What play earns: a round's score out of 100, and a board's stars.

use serde::Serialize;
use ts_rs::TS;

use super::board_result::BoardResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Part {
    pub(crate) points: u32,
    pub(crate) most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Score {
    pub(crate) total: u32,
    pub(crate) cleared: Part,
    pub(crate) efficiency: Part,
    pub(crate) pace: Part,
}

/// The points for clearing, efficiency and pace.
pub(crate) const WEIGHTS: [u32; 3] = [72, 23, 5];

/// Full marks for pace go to a board cleared within this time plus [`SECONDS_A_PRESS`] × par.
pub(crate) const SECONDS_TO_LOOK: u32 = 15;
pub(crate) const SECONDS_A_PRESS: u32 = 8;

/// Two stars go to a board cleared within this many presses over par.
pub(crate) const NEAR_PAR: u32 = 4;

pub(crate) fn stars(board: &BoardResult, assisted: bool) -> u8 {
    match board.presses.saturating_sub(board.par) {
        _ if !board.cleared => 0,
        _ if assisted => 1,
        0 => 3,
        1..=NEAR_PAR => 2,
        _ => 1,
    }
}

fn shares(board: &BoardResult) -> [f64; 3] {
    if !board.cleared {
        return [0.0; 3];
    }
    let par = f64::from(board.par);
    let allowed_ms = 1000.0 * (f64::from(SECONDS_TO_LOOK) + f64::from(SECONDS_A_PRESS) * par);
    [
        1.0,
        par / f64::from(board.presses),
        (allowed_ms / f64::from(board.ms)).min(1.0),
    ]
}

impl Score {
    pub(crate) fn of(boards: &[BoardResult]) -> Self {
        let exact: [f64; 3] = std::array::from_fn(|part| {
            let sum: f64 = boards.iter().map(|board| shares(board)[part]).sum();
            f64::from(WEIGHTS[part]) * sum / boards.len() as f64
        });
        // An exact half rounds up, even when binary fractions put it a hair below.
        let total = (exact.iter().sum::<f64>() + 1e-9).round() as u32;

        // The parts on show must add up to the total, so the largest fractions are rounded up.
        let mut points = exact.map(|value| value as u32);
        let mut by_fraction = [0, 1, 2];
        by_fraction.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
        let missing = total - points.iter().sum::<u32>();
        for part in by_fraction.into_iter().take(missing as usize) {
            points[part] += 1;
        }
        let [cleared, efficiency, pace] = std::array::from_fn(|part| Part {
            points: points[part],
            most: WEIGHTS[part],
        });
        Self {
            total,
            cleared,
            efficiency,
            pace,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn board(par: u32, presses: u32, seconds: u32, cleared: bool) -> BoardResult {
        let lights = "111/101/110".parse().unwrap();
        BoardResult {
            lights,
            par,
            best_known: false,
            presses,
            ms: seconds * 1000,
            cleared,
        }
    }

    #[test]
    fn one_board_at_par_and_one_slow_and_over_scores_96() {
        let score = Score::of(&[board(5, 5, 30, true), board(6, 8, 126, true)]);
        assert_eq!(score.total, 96);
        assert_eq!(
            [score.cleared, score.efficiency, score.pace].map(|part| part.points),
            [72, 20, 4]
        );
    }

    #[test]
    fn one_board_at_par_and_one_given_up_scores_50() {
        assert_eq!(
            Score::of(&[board(5, 5, 30, true), board(6, 2, 9, false)]).total,
            50
        );
    }

    #[test]
    fn a_board_cleared_in_no_time_scores_100() {
        assert_eq!(Score::of(&[board(2, 2, 0, true)]).total, 100);
    }

    proptest! {
        #[test]
        fn the_parts_add_up_to_the_total_and_stay_within_their_weights(
            boards in prop::collection::vec((1..16u32, 0..60u32, 0..900u32, any::<bool>()), 1..3),
        ) {
            let boards: Vec<_> = boards
                .into_iter()
                .map(|(par, extra, seconds, cleared)| board(par, par + extra, seconds, cleared))
                .collect();
            let score = Score::of(&boards);
            let parts = [score.cleared, score.efficiency, score.pace];
            prop_assert_eq!(parts.iter().map(|part| part.points).sum::<u32>(), score.total);
            prop_assert!(parts.iter().all(|part| part.points <= part.most));
        }
    }
}
