//! A progress bar on standard error, if that is a terminal and the work takes a while.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lights_out_giant::{Progress, Stage};

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// It leaves the terminal when dropped.
pub(crate) struct Bar {
    started: Instant,
    shown: Option<ProgressBar>,
    stage: Option<Stage>,
}

impl Bar {
    pub(crate) fn new() -> Self {
        Self {
            started: Instant::now(),
            shown: None,
            stage: None,
        }
    }

    /// For work that does not say how far it has got.
    pub(crate) fn spinner(message: String) -> Self {
        let spinner = ProgressBar::no_length()
            .with_style(style("{msg}: {elapsed} so far"))
            .with_message(message);
        spinner.enable_steady_tick(PATIENCE);
        let mut bar = Self::new();
        bar.shown = Some(spinner);
        bar
    }

    /// The callback to hand to the work.
    pub(crate) fn watch(&mut self) -> impl FnMut(Progress) -> ControlFlow<()> {
        |progress| {
            if self.started.elapsed() >= PATIENCE {
                self.show(progress);
            }
            ControlFlow::Continue(())
        }
    }

    fn show(&mut self, progress: Progress) {
        if self.stage.replace(progress.stage) != Some(progress.stage) {
            self.clear();
            let name = match progress.stage {
                Stage::Reading => "Reading",
                Stage::Grouping => "Grouping cells",
                Stage::Searching => "Searching",
                Stage::Checking => "Checking",
                Stage::Writing => "Writing",
                _ => "Solving",
            };
            let bar = ProgressBar::new(progress.total)
                .with_style(style("{msg} {wide_bar} {percent}%, {eta} left"))
                .with_message(name)
                .with_position(progress.done);
            // The work that is done already says nothing about the pace.
            bar.reset_eta();
            self.shown = Some(bar);
        } else if let Some(bar) = &self.shown {
            bar.set_position(progress.done);
        }
    }

    fn clear(&mut self) {
        if let Some(bar) = self.shown.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.clear();
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid")
}
