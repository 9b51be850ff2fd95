//! The running game and its two files: what is written, and when.
//!
//! `save.json` is small and is committed before each change is answered. It carries any result
//! that `results.json` does not hold yet, so that long file is written in the background and a
//! press costs the same however long the history is.

use lights_out_game::{App, Archive, Document, Notice, Now, Request, Save};
use tokio::sync::{Mutex, MutexGuard, Notify};

use crate::platform::{Platform, Storage};
use crate::recovery;
use crate::saved_file::SavedFile;

pub(crate) struct Keeper {
    /// Whoever needs both this and `state` takes this first. `None` when nothing may be saved.
    results_file: Mutex<Option<SavedFile>>,
    /// Held from the start of a change until it is saved, which keeps changes in order.
    state: Mutex<State>,
    results_are_due: Notify,
}

struct State {
    app: App,
    /// Stays set if a change panics.
    is_half_changed: bool,
    save_file: Option<SavedFile>,
    /// What `save.json` holds, if the latest commit succeeded.
    saved_text: Option<String>,
    /// The revision that `results.json` holds. `None` if the file awaits repair.
    written_revision: Option<u64>,
    /// What was mended at launch, until the player has been told.
    repairs: Vec<Notice>,
    /// Why nothing is saved in this run.
    ban: Option<Notice>,
    save_fault: Option<Notice>,
    results_fault: Option<Notice>,
}

/// When a change is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Saving {
    Always,
    /// It only moves the clock on, but is a chance to try a failed save again.
    AfterAFault,
}

impl Keeper {
    /// Reads both files, which takes a while if there are many results.
    pub(crate) async fn open(platform: &impl Platform) -> Self {
        let storage = platform.storage();
        let mut save = recovery::open::<Save>(storage).await;
        let mut results = recovery::open::<Archive>(storage).await;
        // Each file relies on the other, so a reason to leave one alone goes for both.
        let locked = storage.is_held_elsewhere().then_some(Notice::Locked);
        let ban = locked.or(save.ban).or(results.ban);
        let may_save = ban.is_none();
        let mut repairs = Vec::new();
        let results_are_sound = results.repair.is_none();
        if may_save {
            repairs.extend(save.repair.into_iter().chain(results.repair));
            // If either fails now, the file's next commit tries again and reports it.
            save.file.set_aside(storage).await.ok();
            results.file.set_aside(storage).await.ok();
        }
        let state = State {
            app: App::open(
                save.value,
                results.value.into(),
                platform.seed(),
                &now(platform),
            ),
            is_half_changed: false,
            save_file: may_save.then_some(save.file),
            saved_text: None,
            written_revision: results_are_sound.then_some(0),
            repairs,
            ban,
            save_fault: None,
            results_fault: None,
        };
        Self {
            results_file: Mutex::new(may_save.then_some(results.file)),
            state: Mutex::new(state),
            results_are_due: Notify::new(),
        }
    }

    /// Changes the game, and returns once that is safely stored or known not to be.
    pub(crate) async fn change<T>(
        &self,
        platform: &impl Platform,
        saving: Saving,
        change: impl FnOnce(&mut App, &Now) -> T,
    ) -> T {
        let mut state = self.state().await;
        let revision = state.app.archive_revision();
        state.is_half_changed = true;
        let outcome = change(&mut state.app, &now(platform));
        state.is_half_changed = false;

        if saving == Saving::Always || state.save_fault.is_some() {
            state.commit_save(platform.storage()).await;
        }
        if state.app.is_archive_urgent(revision) {
            drop(state);
            self.commit_results(platform.storage()).await;
        } else if state.save_file.is_some() && state.results_are_stale() {
            self.results_are_due.notify_one();
        }
        outcome
    }

    /// What the player must be told now. A repair is told once, and a fault for as long as it holds.
    pub(crate) async fn take_notices(&self, storage: &impl Storage) -> Vec<Notice> {
        let mut state = self.state().await;
        let mut notices = std::mem::take(&mut state.repairs);
        let locked = storage.is_held_elsewhere().then_some(Notice::Locked);
        let standing = [&state.ban, &locked, &state.save_fault, &state.results_fault];
        notices.extend(standing.into_iter().flatten().next().cloned());
        notices
    }

    pub(crate) async fn archive(&self) -> Archive {
        self.state().await.app.archive()
    }

    pub(crate) async fn keep_results_written(&self, storage: &impl Storage) -> ! {
        // The first action would otherwise wait for this, with the player looking at no board.
        self.state().await.commit_save(storage).await;
        loop {
            self.commit_results(storage).await;
            self.results_are_due.notified().await;
        }
    }

    /// Stops the clock. No player sees the reply, so it uses up no notice.
    pub(crate) async fn leave(&self, platform: &impl Platform) {
        let leave = |app: &mut App, now: &Now| app.apply(Request::leave(), now);
        self.change(platform, Saving::Always, leave).await;
    }

    /// Brings both files up to date. Nothing is written afterwards.
    pub(crate) async fn close(&self, storage: &impl Storage) {
        self.commit_results(storage).await;
        *self.results_file.lock().await = None;
        let mut state = self.state().await;
        state.commit_save(storage).await;
        state.save_file = None;
    }

    async fn state(&self) -> MutexGuard<'_, State> {
        let state = self.state.lock().await;
        // Saving such a game would do more harm than stopping.
        assert!(!state.is_half_changed, "an earlier change panicked");
        state
    }

    /// The archive is taken only once the file is ours, so an old one never overwrites a newer.
    async fn commit_results(&self, storage: &impl Storage) {
        let mut file = self.results_file.lock().await;
        let state = self.state().await;
        let Some(file) = file.as_mut().filter(|_| state.results_are_stale()) else {
            return;
        };
        let (archive, revision) = (state.app.archive(), state.app.archive_revision());
        drop(state);
        let text = archive.write();
        // While it is shared, finishing a round has to copy the whole history.
        drop(archive);
        // Twice, so that the backup lacks no result and holds none that the player has cleared.
        let outcome = async {
            file.commit(storage, &text).await?;
            file.commit(storage, &text).await
        };
        let fault = outcome.await.err().map(Notice::from);

        let mut state = self.state().await;
        if fault.is_none() {
            state.written_revision = Some(revision);
            state.app.archive_written(revision);
        }
        state.results_fault = fault;
    }
}

impl State {
    async fn commit_save(&mut self, storage: &impl Storage) {
        let Some(file) = &mut self.save_file else {
            return;
        };
        let text = self.app.save().write();
        if self.saved_text.as_ref() != Some(&text) {
            self.save_fault = file.commit(storage, &text).await.err().map(Notice::from);
            self.saved_text = self.save_fault.is_none().then_some(text);
        }
    }

    fn results_are_stale(&self) -> bool {
        self.written_revision != Some(self.app.archive_revision())
    }
}

fn now(platform: &impl Platform) -> Now {
    Now::new(platform.steady_clock(), platform.wall_clock())
}
