//! The game as a whole: it holds the state, and hands each area the parts that it needs.

use lights_out_engine::{Board, Dealer};

use crate::areas::learn::Learn;
use crate::areas::play::{Stage, Table};
use crate::areas::{daily, free_play, home, how_to_play, levels, review, scores};
use crate::content::mode::square;
use crate::model::attempt::LARGEST_SIDE;
use crate::model::clock::{Now, Stopwatch};
use crate::progress::{Added, Archive, Dealing, Ledger, Records};
use crate::request::{AreaAction, AreaView, Reply, Request};
use crate::saved::Save;
use crate::worksheet::Worksheet;

/// The running game.
pub struct App {
    save: Save,
    ledger: Ledger,
    dealer: Dealer,
    stage: Stage,
    learn: Learn,
    stopwatch: Stopwatch,
}

impl App {
    /// Resumes from what was saved. `seed` decides every board and id that it deals.
    pub fn open(mut save: Save, records: Records, seed: u64, now: &Now) -> Self {
        let ledger = Ledger::open(records, save.carried);
        save.carried = ledger.carried();
        save.rounds.drop_finished(ledger.records());
        let mut app = Self {
            save,
            ledger,
            dealer: Dealer::new(seed),
            stage: Stage::default(),
            learn: Learn::default(),
            stopwatch: Stopwatch::default(),
        };
        app.table(now).lay();
        app
    }

    /// Carries out one request.
    pub fn apply(&mut self, request: Request, now: &Now) -> Reply {
        let played = self.stopwatch.stop(now);
        self.save
            .rounds
            .current_mut()
            .attempt_mut()
            .add_time(played);
        let area = self.serve(request.0, now);
        self.save.carried = self.ledger.carried();
        if self.stage.is_clock_running(self.save.rounds.current()) {
            self.stopwatch.start(now);
        }
        Reply {
            area,
            notices: Vec::new(),
        }
    }

    /// Tells the game that the player has seen how to clear the classic board of this side with
    /// every light on, so that any round on it counts as assisted.
    pub fn reveal_all_lit(&mut self, side: usize, now: &Now) {
        let is_playable = (1..=LARGEST_SIDE).contains(&side);
        self.give_away(is_playable.then(|| Board::all_on(&square(side))), now);
    }

    /// Tells the game that the player has a worksheet's answers, so that any round on one of its
    /// boards counts as assisted.
    pub fn reveal_worksheet(&mut self, sheet: &Worksheet, now: &Now) {
        for board in sheet.boards() {
            self.give_away(Some(board.clone()), now);
        }
    }

    /// A seed for dealing that is done apart from the game. Each call gives another.
    pub fn next_seed(&mut self) -> u64 {
        self.dealer.next_u64()
    }

    /// What belongs in `save.json` now.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// What belongs in `results.json` now, and what an export holds.
    pub fn archive(&self) -> Archive {
        self.ledger.records().archive().clone()
    }

    /// A number that starts at 0 and grows whenever [`App::archive`] changes.
    pub fn archive_revision(&self) -> u64 {
        self.ledger.revision()
    }

    /// Tells the game that the archive at `revision` is safely on disk.
    pub fn archive_written(&mut self, revision: u64) {
        self.ledger.note_written(revision);
        self.save.carried = self.ledger.carried();
    }

    /// Whether the archive may hold changes that [`App::save`] does not vouch for, as after an
    /// import. The caller should then write it before telling the player that it is done.
    pub fn is_archive_urgent(&self, written_revision: u64) -> bool {
        self.ledger.is_urgent(written_revision)
    }

    /// Merges an export by id. It leaves settings and open rounds alone, and lowers no streak, star
    /// or best. Of two different results with one id, the better is kept.
    pub fn import(&mut self, archive: Archive) -> Added {
        let added = self.ledger.import(archive);
        self.save.carried = self.ledger.carried();
        added
    }

    fn serve(&mut self, action: AreaAction, now: &Now) -> AreaView {
        match action {
            AreaAction::Play(action) => {
                let mut table = self.table(now);
                let events = table.apply(action);
                let view = Box::new(table.view());
                AreaView::Play { view, events }
            }
            AreaAction::Review(action) => {
                self.give_away(review::given_away(self.save.rounds.current(), action), now);
                let view = review::show(self.save.rounds.current(), action);
                AreaView::Review { view }
            }
            AreaAction::Learn(action) => {
                let events = self.learn.apply(&mut self.ledger, &mut self.dealer, action);
                self.give_away(self.learn.given_away(), now);
                let view = Box::new(self.learn.view(self.ledger.records()));
                AreaView::Learn { view, events }
            }
            AreaAction::Solver(action) => {
                let event = self.save.solver.apply(action);
                self.give_away(self.save.solver.given_away(), now);
                let Save { solver, rounds, .. } = &mut self.save;
                let in_play = rounds.is_in_play(solver.board(), self.ledger.records(), now.today());
                let view = Box::new(solver.view(in_play));
                AreaView::Solver { view, event }
            }
            AreaAction::Home(action) => {
                let view = home::show(
                    &self.save.rounds,
                    self.ledger.records(),
                    now.today(),
                    action,
                );
                AreaView::Home {
                    view: Box::new(view),
                }
            }
            AreaAction::Place(action) => AreaView::Place {
                view: self.save.place.apply(action),
            },
            AreaAction::Scores(action) => AreaView::Scores {
                view: scores::apply(&mut self.ledger, self.save.rounds.last_mode(), action),
            },
            AreaAction::Levels(action) => AreaView::Levels {
                view: levels::show(
                    self.ledger.records(),
                    &self.save.rounds,
                    now.today(),
                    action,
                ),
            },
            AreaAction::Daily(action) => AreaView::Daily {
                view: daily::show(
                    &self.save.rounds,
                    self.ledger.records(),
                    now.today(),
                    action,
                ),
            },
            AreaAction::FreePlay(action) => AreaView::FreePlay {
                view: free_play::show(&self.save.free_play, action),
            },
            AreaAction::HowToPlay(action) => AreaView::HowToPlay {
                view: how_to_play::show(action),
            },
            AreaAction::Settings(action) => AreaView::Settings {
                view: self.save.settings.apply(action),
            },
        }
    }

    fn table<'a>(&'a mut self, now: &'a Now) -> Table<'a> {
        Table {
            stage: &mut self.stage,
            rounds: &mut self.save.rounds,
            ledger: &mut self.ledger,
            free_play: &mut self.save.free_play,
            help_asks: !self.save.settings.skip_help_question,
            dealer: &mut self.dealer,
            now,
        }
    }

    fn give_away(&mut self, board: Option<Board>, now: &Now) {
        if let Some(board) = board {
            let mut dealing = Dealing::new(self.ledger.records(), &mut self.dealer, now);
            self.save.rounds.reveal(&board, &mut dealing);
        }
    }
}
