//! Very large boards under the classic rules: their solutions and their pictures.
//!
//! A solution is fixed by its first row, so that row is all that is kept. The others are chased
//! from it whenever they are wanted.
//!
//! ```
//! use lights_out_giant::{Board, Effort, Outcome, nullity, solve, unwatched};
//!
//! assert_eq!(nullity(5, 5)?, 2);
//!
//! let board = Board::all_on(400, 400)?;
//! let Outcome::Solved(solution) = solve(&board, Effort::Default, unwatched)? else {
//!     unreachable!("all-on is always solvable");
//! };
//! assert_eq!(solution.pattern.count(), 80_744);
//! assert!(solution.minimal);
//!
//! let mut picture = Vec::new();
//! solution.pattern.write_png(&mut picture, 1, unwatched)?;
//! # Ok::<(), lights_out_giant::Error>(())
//! ```
//!
//! Whatever can take long reports its [`Progress`], and stops when it is told to.
//!
//! ```
//! use std::ops::ControlFlow;
//! use lights_out_giant::{Board, Effort, Error, solve};
//!
//! let board = Board::all_on(1_000_000, 1_000_000)?;
//! let outcome = solve(&board, Effort::Default, |_| ControlFlow::Break(()));
//! assert!(matches!(outcome, Err(Error::Cancelled)));
//! # Ok::<(), Error>(())
//! ```
//!
//! To show something while a proof is under way, solve with [`Effort::Quick`] first.
//!
//! ```
//! use lights_out_giant::{Board, Effort, Outcome, solve, unwatched};
//!
//! let board = Board::all_on(30, 30)?;
//! for (effort, proven) in [(Effort::Quick, false), (Effort::Default, true)] {
//!     if let Outcome::Solved(solution) = solve(&board, effort, unwatched)? {
//!         assert_eq!((solution.nullity, solution.minimal), (20, proven));
//!     }
//! }
//! # Ok::<(), lights_out_giant::Error>(())
//! ```
//!
//! Most of a solve is the chase that counts the presses. [`first_row`] leaves it out.
//!
//! ```
//! use lights_out_giant::{Board, Effort, first_row, unwatched};
//!
//! let found = first_row(&Board::all_on(7, 7)?, Effort::Default, unwatched)?;
//! assert_eq!(found.unwrap().row.to_string(), "1101011");
//! # Ok::<(), lights_out_giant::Error>(())
//! ```
//!
//! `docs/giant-boards.md` explains the method.

mod basis;
mod board;
mod chase;
mod classes;
mod effort;
mod equation;
mod error;
mod euclid;
mod improve;
mod movie;
mod nullity;
mod pattern;
mod picture;
mod poly;
mod product;
mod progress;
mod quarters;
mod read_png;
mod read_text;
mod row;
mod shortest;
mod solve;
mod strips;
mod sweep;
mod symmetry;
mod vector;
mod walsh;

pub use board::Board;
pub use effort::Effort;
pub use error::{Error, Limit};
pub use movie::{check_movie, write_movie};
pub use nullity::nullity;
pub use pattern::Pattern;
pub use picture::check_picture;
pub use progress::{Progress, Stage, unwatched};
pub use row::Row;
pub use solve::{FirstRow, Outcome, Solution, Witness, first_row, solve};
