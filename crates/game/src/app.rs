//! The game as a whole: its state, and the one way to change it.

use std::sync::Arc;

use lights_out_engine::Dealer;

use crate::clock::{Now, Stopwatch};
use crate::learn::Visit;
use crate::mode::Kind;
use crate::play::Stage;
use crate::records::{Added, Archive, Records, RoundResult};
use crate::request::{AreaAction, AreaView, Reply, Request};
use crate::round::Phase;
use crate::saved::Save;

/// The running game.
pub struct App {
    pub(crate) save: Save,
    pub(crate) records: Records,
    pub(crate) dealer: Dealer,
    pub(crate) stage: Stage,
    pub(crate) lesson: Option<Visit>,
    stopwatch: Stopwatch,
    records_revision: u64,
    /// The latest revision that the pending records in the save cannot rebuild.
    urgent_revision: u64,
}

impl App {
    /// Resumes from what was saved. `seed` decides every board and id that it deals.
    pub fn open(mut save: Save, mut records: Records, seed: u64, now: &Now) -> Self {
        let records_revision = u64::from(!save.pending.is_empty());
        records.merge(save.pending.clone());
        save.rounds
            .retain(|round| round.phase() != Phase::Finished && !records.contains(round.id));
        let mut app = Self {
            save,
            records,
            dealer: Dealer::new(seed),
            stage: Stage::default(),
            lesson: None,
            stopwatch: Stopwatch::default(),
            records_revision,
            urgent_revision: 0,
        };
        if app.open_round(app.save.current).is_none() {
            app.choose_mode(app.save.mode, now);
        }
        app
    }

    /// Carries out one request.
    pub fn apply(&mut self, request: Request, now: &Now) -> Reply {
        let played = self.stopwatch.stop(now);
        self.round_mut().attempt_mut().add_time(played);
        let area = match request.0 {
            AreaAction::Play(action) => {
                let events = self.play(action, now);
                AreaView::Play {
                    view: Box::new(self.play_view(now)),
                    events,
                }
            }
            AreaAction::FreePlay(action) => AreaView::FreePlay {
                view: self.save.free_play.view(action),
            },
            AreaAction::Review(action) => AreaView::Review {
                view: self.review(action),
            },
            AreaAction::Scores(action) => AreaView::Scores {
                view: self.scores(action),
            },
            AreaAction::Levels(action) => AreaView::Levels {
                view: self.levels(action),
            },
            AreaAction::Daily(action) => AreaView::Daily {
                view: self.daily(action, now),
            },
            AreaAction::Learn(action) => {
                let events = self.learn(action);
                AreaView::Learn {
                    view: Box::new(self.learn_view()),
                    events,
                }
            }
            AreaAction::HowToPlay(action) => AreaView::HowToPlay {
                view: action.view(),
            },
            AreaAction::Settings(action) => AreaView::Settings {
                view: self.save.settings.apply(action),
            },
            AreaAction::Solver(action) => self.solver(action),
        };
        if self.is_clock_running() {
            self.stopwatch.start(now);
        }
        Reply {
            area,
            notices: Vec::new(),
        }
    }

    /// What belongs in `save.json` now.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// What belongs in `results.json` now, and what an export holds.
    pub fn archive(&self) -> Archive {
        self.records.archive().clone()
    }

    /// A number that starts at 0 and grows whenever [`App::archive`] changes.
    pub fn archive_revision(&self) -> u64 {
        self.records_revision
    }

    /// Tells the game that the archive at `revision` is safely on disk.
    pub fn archive_written(&mut self, revision: u64) {
        if revision == self.records_revision {
            self.save.pending = Archive::default();
        }
    }

    /// Whether the archive may hold changes that [`App::save`] does not vouch for, as after an
    /// import. The caller should then write it before telling the player that it is done.
    pub fn is_archive_urgent(&self, written_revision: u64) -> bool {
        written_revision < self.urgent_revision
    }

    /// Merges an export by id. It deletes nothing and leaves settings and open rounds alone.
    pub fn import(&mut self, archive: Archive) -> Added {
        let added = self.records.merge(archive);
        if added != Added::default() {
            self.rewrite_results(|results| results.sort_by_key(|result| result.finished));
        }
        added
    }

    /// Adds what the player has just earned.
    pub(crate) fn record(&mut self, earned: Archive) {
        self.save.pending.append(&earned);
        self.records.merge(earned);
        self.records_revision += 1;
    }

    pub(crate) fn record_result(&mut self, result: RoundResult) {
        if result.kind != Kind::Practice {
            self.record(Archive {
                results: Arc::new(vec![result]),
                ..Archive::default()
            });
        }
    }

    pub(crate) fn forget_results(&mut self, unwanted: impl Fn(&RoundResult) -> bool) {
        Arc::make_mut(&mut self.save.pending.results).retain(|result| !unwanted(result));
        self.rewrite_results(|results| results.retain(|result| !unwanted(result)));
    }

    fn rewrite_results(&mut self, change: impl FnOnce(&mut Vec<RoundResult>)) {
        self.records.rewrite(change);
        self.records_revision += 1;
        self.urgent_revision = self.records_revision;
    }
}
