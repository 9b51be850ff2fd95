//! The running game and its two files: what is written, and when.
//!
//! `save.json` is small and is committed before each action is answered. It carries any result
//! that `results.json` does not hold yet, so that long file is written in the background and a
//! press costs the same however long the history is.

#[cfg(test)]
mod tests;

use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Instant;

use jiff::ZonedDateTime;
use lights_out_game::{Added, App, Archive, Document, Notice, Now, Reply, Request, Save};

use crate::storage::{Folder, Opened, SavedFile};

pub(crate) struct Session {
    /// Whoever needs both this and `state` takes this first. `None` when nothing may be saved.
    results_file: Mutex<Option<SavedFile>>,
    state: Mutex<State>,
    /// Signals `State::results_are_due`.
    writer: Condvar,
    /// Keeps other copies of the app out.
    _folder: Folder,
}

struct State {
    app: App,
    started: Instant,
    save_file: Option<SavedFile>,
    /// What `save.json` holds, if the latest commit succeeded.
    saved_text: Option<String>,
    /// The revision that `results.json` holds. `None` if the file awaits repair.
    written_revision: Option<u64>,
    results_are_due: bool,
    /// What was mended at launch, until the player has been told.
    repairs: Vec<Notice>,
    /// Why nothing is saved in this run.
    ban: Option<Notice>,
    save_fault: Option<Notice>,
    results_fault: Option<Notice>,
}

impl Session {
    /// Reads the results, which takes a while if there are many.
    pub(crate) fn open(folder: Folder, mut save: Opened<Save>, seed: u64) -> Self {
        let mut results = folder.load::<Archive>();
        // Each file relies on the other, so a reason to leave one alone goes for both.
        let ban = folder.ban().or(save.ban).or(results.ban);
        let may_save = ban.is_none();
        let mut repairs = Vec::new();
        let results_are_sound = results.repair.is_none();
        if may_save {
            repairs.extend(save.repair.into_iter().chain(results.repair));
            // If either fails now, the file's next commit tries again and reports it.
            save.file.set_aside().ok();
            results.file.set_aside().ok();
        }
        let started = Instant::now();
        let state = State {
            app: App::open(save.value, results.value.into(), seed, &now(started)),
            started,
            save_file: may_save.then_some(save.file),
            saved_text: None,
            written_revision: results_are_sound.then_some(0),
            results_are_due: true,
            repairs,
            ban,
            save_fault: None,
            results_fault: None,
        };
        Self {
            results_file: Mutex::new(may_save.then_some(results.file)),
            state: Mutex::new(state),
            writer: Condvar::new(),
            _folder: folder,
        }
    }

    /// Carries out the page's request, and answers once it is safe on disk or known not to be.
    pub(crate) fn act(&self, request: Request) -> Reply {
        let reply = self.act_unseen(request);
        reply.with_notices(self.state().take_notices())
    }

    /// Carries out a request whose reply no player will see, so that it uses up no notice.
    pub(crate) fn act_unseen(&self, request: Request) -> Reply {
        self.change(|state| {
            let worth_saving = !request.is_tick() || state.save_fault.is_some();
            let reply = state.app.apply(request, &now(state.started));
            if worth_saving {
                state.commit_save();
            }
            reply
        })
    }

    pub(crate) fn import(&self, archive: Archive) -> Added {
        self.change(|state| state.app.import(archive))
    }

    pub(crate) fn archive(&self) -> Archive {
        self.state().app.archive()
    }

    /// The background writer. It sleeps until there is something to write, and never returns.
    pub(crate) fn keep_results_written(&self) {
        loop {
            let due = self
                .writer
                .wait_while(self.state(), |state| !state.results_are_due);
            due.expect(NO_PANIC).results_are_due = false;
            self.commit_results();
        }
    }

    /// Stops the clock and brings both files up to date. Nothing is written afterwards.
    pub(crate) fn close(&self) {
        self.act_unseen(Request::leave());
        self.commit_results();
        *self.results_file.lock().expect(NO_PANIC) = None;
        let mut state = self.state();
        state.commit_save();
        state.save_file = None;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect(NO_PANIC)
    }

    /// Changes the game, and sees to it that `results.json` follows.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        let revision = state.app.archive_revision();
        let outcome = change(&mut state);
        if state.app.is_archive_urgent(revision) {
            drop(state);
            self.commit_results();
        } else if state.save_file.is_some() && state.results_are_stale() {
            state.results_are_due = true;
            self.writer.notify_one();
        }
        outcome
    }

    /// The archive is taken only once the file is ours, so an old one never overwrites a newer.
    fn commit_results(&self) {
        let mut file = self.results_file.lock().expect(NO_PANIC);
        let state = self.state();
        let Some(file) = file.as_mut().filter(|_| state.results_are_stale()) else {
            return;
        };
        let (archive, revision) = (state.app.archive(), state.app.archive_revision());
        drop(state);
        let text = archive.write();
        // While it is shared, finishing a round has to copy the whole history.
        drop(archive);
        // Twice, so that the backup lacks no result and holds none that the player has cleared.
        let outcome = file.commit(&text).and_then(|()| file.commit(&text));

        let mut state = self.state();
        state.results_fault = outcome.err().map(Notice::from);
        if state.results_fault.is_none() {
            state.written_revision = Some(revision);
            state.app.archive_written(revision);
        }
    }
}

impl State {
    fn commit_save(&mut self) {
        let Some(file) = &mut self.save_file else {
            return;
        };
        let text = self.app.save().write();
        if self.saved_text.as_ref() != Some(&text) {
            self.save_fault = file.commit(&text).err().map(Notice::from);
            self.saved_text = self.save_fault.is_none().then_some(text);
        }
    }

    fn results_are_stale(&self) -> bool {
        self.written_revision != Some(self.app.archive_revision())
    }

    fn take_notices(&mut self) -> Vec<Notice> {
        let standing = [&self.ban, &self.save_fault, &self.results_fault];
        let mut notices = std::mem::take(&mut self.repairs);
        notices.extend(standing.into_iter().flatten().next().cloned());
        notices
    }
}

/// After a panic the game may be half changed, and saving it would do more harm than stopping.
const NO_PANIC: &str = "nothing panics while it holds the session";

fn now(started: Instant) -> Now {
    Now::new(started.elapsed(), ZonedDateTime::now())
}
