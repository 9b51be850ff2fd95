//! Reports from long work, and the way to cancel it.

use std::ops::ControlFlow;

use crate::Error;

/// How far the current stage has got. A stage starts with `done` at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub stage: Stage,
    /// Work done, in units that take about equal time. It never passes `total`.
    pub done: u64,
    /// The stage's whole work.
    pub total: u64,
}

/// A part of the work with a count of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Reading a text or a PNG.
    Reading,
    /// Finding a first row.
    Solving,
    /// Sorting the cells by the quiet patterns that press them.
    Grouping,
    /// Looking through the solutions for the shortest.
    Searching,
    /// Chasing the answer down the board, to count it and check its last row.
    Checking,
    /// Handing out rows, a picture or a movie.
    Writing,
}

/// The progress callback that shows nothing and never cancels.
pub fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Counts work, and calls back when a stage starts and after each further part of it.
pub(crate) struct Meter<'a> {
    callback: Option<&'a mut dyn FnMut(Progress) -> ControlFlow<()>>,
    progress: Progress,
    next_report: u64,
}

impl<'a> Meter<'a> {
    const REPORTS_A_STAGE: u64 = 1000;
    /// However long a stage is, a request to cancel is seen after this much of it.
    const LONGEST_SILENCE: u64 = 1 << 24;

    pub(crate) fn new(callback: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self {
            callback: Some(callback),
            ..Self::silent()
        }
    }

    pub(crate) fn silent() -> Self {
        Self {
            callback: None,
            progress: Progress {
                stage: Stage::Solving,
                done: 0,
                total: 0,
            },
            next_report: u64::MAX,
        }
    }

    pub(crate) fn start(&mut self, stage: Stage, total: u64) -> Result<(), Error> {
        let done = 0;
        self.progress = Progress { stage, done, total };
        self.report()
    }

    pub(crate) fn advance(&mut self, work: u64) -> Result<(), Error> {
        self.progress.done += work;
        if self.progress.done < self.next_report {
            return Ok(());
        }
        self.report()
    }

    /// Ends a stage whose work may have been less than its total.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.advance(self.progress.total.saturating_sub(self.progress.done))
    }

    fn report(&mut self) -> Result<(), Error> {
        let Progress { stage, done, total } = self.progress;
        let step = (total / Self::REPORTS_A_STAGE).min(Self::LONGEST_SILENCE);
        self.next_report = done + step;
        if done < total {
            self.next_report = self.next_report.min(total);
        }
        // Some totals are estimates.
        let done = done.min(total);
        let progress = Progress { stage, done, total };
        match self.callback.as_mut().map(|callback| callback(progress)) {
            Some(ControlFlow::Break(())) => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }
}
