//! What the app's Patterns screen asks of the giant solver: the solutions of square boards with
//! every light on. It shares nothing with the game, so no press ever waits for it.

mod frame;
mod size;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use lights_out_giant::{Board, Effort, Error, Outcome, Progress, Solution, solve, unwatched};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use size::Size;

/// The chart has a point for each size up to this.
const CHARTED_SIZES: usize = 200;

/// A saved picture is enlarged by the largest whole factor that keeps it within this many pixels.
const SAVED_SIDE: usize = 1_000;

/// What the Patterns screen wants next.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PatternRequest {
    /// The first solution found. Work on any other size is cancelled.
    Show { size: Size },
    /// The shortest solution that can be found, for as long as this is the size last shown.
    Shorten { size: Size },
    /// Cancels all work.
    Stop,
}

/// A piece of work whose result is bytes, in a form that can be sent to wherever it is done.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Job {
    /// [`Patterns::answer`].
    Answer(PatternRequest),
    /// [`shares`], as JSON.
    Shares,
    /// [`png`].
    Picture(Size),
}

/// Answers the screen's requests, from any number of threads at once.
#[derive(Debug, Default)]
pub struct Patterns {
    /// The size last shown, or 0. A search names its size and does not set this, so one that is
    /// overtaken on its way here cannot cancel the newer request.
    wanted: AtomicUsize,
}

impl Patterns {
    /// A line of JSON with the figures, and then the cells, a bit each. Empty if it was cancelled.
    pub fn answer(&self, request: PatternRequest) -> Vec<u8> {
        let (size, effort) = match request {
            PatternRequest::Show { size } => {
                self.wanted.store(size.get(), Ordering::Relaxed);
                (size.get(), Effort::Quick)
            }
            PatternRequest::Shorten { size } => (size.get(), Effort::Default),
            PatternRequest::Stop => {
                self.wanted.store(0, Ordering::Relaxed);
                return Vec::new();
            }
        };
        match frame::solved(size, effort, self.while_wanted(size)) {
            Err(Error::Cancelled) => Vec::new(),
            frame => frame.expect("every size is within the solver's limits"),
        }
    }

    /// Does a job on this thread.
    pub fn work(&self, job: Job) -> Vec<u8> {
        match job {
            Job::Answer(request) => self.answer(request),
            Job::Shares => serde_json::to_vec(&shares()).expect("shares are plain numbers"),
            Job::Picture(size) => png(size),
        }
    }

    /// Does a job that no other request can cancel.
    pub fn work_alone(job: Job) -> Vec<u8> {
        let wanted = match job {
            Job::Answer(PatternRequest::Shorten { size }) => size.get().into(),
            _ => AtomicUsize::default(),
        };
        Self { wanted }.work(job)
    }

    fn while_wanted(&self, size: usize) -> impl Fn(Progress) -> ControlFlow<()> {
        move |_| {
            if self.wanted.load(Ordering::Relaxed) == size {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        }
    }
}

/// The share of the board that is pressed, from 0 to 1, for each size from 1 to the chart's last.
pub fn shares() -> Vec<f64> {
    let share = |size| shortest(size).pattern.count() as f64 / (size * size) as f64;
    (1..=CHARTED_SIZES).map(share).collect()
}

/// The picture that [`PatternRequest::Shorten`] gives, as a PNG in which white is a press.
pub fn png(size: Size) -> Vec<u8> {
    let scale = (SAVED_SIDE / size.get()).max(1);
    let mut png = Vec::new();
    let pattern = shortest(size.get()).pattern;
    let written = pattern.write_png(&mut png, scale, unwatched);
    written.expect("a picture within the limits can be written to memory");
    png
}

fn shortest(size: usize) -> Solution {
    solve_all_on(size, Effort::Default, unwatched)
        .expect("every size is within the solver's limits")
}

fn solve_all_on(
    size: usize,
    effort: Effort,
    progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Solution, Error> {
    match solve(&Board::all_on(size, size)?, effort, progress)? {
        Outcome::Solved(solution) => Ok(solution),
        Outcome::Unsolvable(_) => unreachable!("all-on is always solvable"),
    }
}
