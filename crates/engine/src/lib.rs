//! The Lights Out puzzle: its rules, its boards, an exact solver and a seeded dealer.
//!
//! A [`Board`] is some [`Rules`] and the state of each cell. [`solve`] finds the fewest presses
//! that clear it.
//!
//! ```
//! use lights_out_engine::{Answer, Board, solve};
//!
//! let mut board: Board = "111/101/110".parse()?;
//! let Answer::Shortest(presses) = solve(&board) else { unreachable!() };
//! assert_eq!(presses.total(), 3);
//!
//! board.apply(&presses);
//! assert!(board.is_cleared());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board that cannot be cleared comes with a proof, and with the cells that may have been
//! copied wrongly.
//!
//! ```
//! use lights_out_engine::{Answer, Board, solve, suspects};
//!
//! let board: Board = "10000/00000/00000/00000/00000".parse()?;
//! assert!(matches!(solve(&board), Answer::Unsolvable(_)));
//! assert_eq!(board.rules().position(suspects(&board)[0].cell), (0, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Other rules start as a [`Setup`], which anyone may fill in, and are checked once. Any board
//! travels as a share code.
//!
//! ```
//! use lights_out_engine::{Board, Rules, Setup, solve};
//!
//! let rules = Rules::new(Setup { states: 3, ..Setup::classic(5, 5) })?;
//! assert_eq!(rules.solution_count().to_string(), "3^3");
//!
//! let board = Board::all_on(&rules);
//! assert_eq!(solve(&board).presses().map(|presses| presses.total()), Some(21));
//! assert_eq!(Board::from_share_code(&board.share_code())?, board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Design`] adds to a setup: buttons that are not cells, presses that advance a cell by more
//! than one, and rules under which their order matters. [`decide`] solves all of those too.
//!
//! A [`Dealer`] makes puzzles, the same ones from the same seed.
//!
//! ```
//! use lights_out_engine::{Dealer, Rules};
//!
//! let round = Dealer::new(1).deal(&Rules::classic(5, 5)?, 9..=13, 2)?;
//! assert!(round.iter().all(|puzzle| (9..=13).contains(&puzzle.par)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `ts-rs` feature, which is on by default, gives setups, presets and errors their TypeScript
//! declarations.

#![warn(missing_docs)]

mod algebra;
mod board;
mod chance;
pub mod chase;
mod count;
pub mod cube;
mod dealer;
mod decide;
mod design;
mod links;
mod notation;
mod order;
mod preset;
mod presses;
pub mod reader;
mod rules;
mod search;
mod setup;
mod share;
mod solver;
mod spelling;
mod switches;
mod verdict;
mod witness;

pub use board::{Board, Wanted};
pub use count::Count;
pub use dealer::{DealError, Dealer, Puzzle};
pub use decide::decide;
pub use design::{Allow, Design, MAX_ORDERED_CELLS};
pub use links::{LinksError, RepeatedLink, format_links, parse_links};
pub use notation::ParseBoardError;
pub use preset::Preset;
pub use presses::Presses;
pub use rules::{Cell, Rules, Switch};
pub use search::DEFAULT_BUDGET;
pub use setup::digit_rows::RowsError;
pub use setup::{Goal, MAX_CELLS, Pattern, RulesError, Setup};
pub use share::ShareCodeError;
pub use solver::{Answer, solutions, solutions_within, solve, solve_within};
pub use switches::{Link, MAX_BUTTONS, Switches};
pub use verdict::{Proof, Solution, Verdict};
pub use witness::{Suspect, Witness, suspects};
