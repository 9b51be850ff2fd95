//! The rounds in progress, at most one of each kind: which is on show, which are kept, and which
//! are assisted.

use jiff::civil::Date;
use lights_out_engine::{Board, Dealer};

use super::records::Records;
use crate::content::kind::Kind;
use crate::content::mode::Mode;
use crate::model::attempt::Attempt;
use crate::model::clock::Now;
use crate::model::id::Id;
use crate::model::result::RoundResult;
use crate::model::round::Round;

/// This many boards of past days that were only looked at stay open, which keeps the save small.
const MOST_GLANCES: usize = 31;

#[derive(Debug, Default)]
pub(crate) struct Rounds {
    /// The one shown last comes last.
    kept: Vec<Kept>,
    /// The round on the play screen.
    current: Kind,
    /// The mode last played, to go back to after a level or a daily board.
    last_mode: Mode,
}

#[derive(Debug)]
struct Kept {
    round: Round,
    solution: Seen,
}

/// When the player saw a round's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seen {
    Never,
    /// The round is assisted.
    InPlay,
    /// The result stands, but another try would be assisted.
    Afterwards,
}

/// What it takes to open a round.
pub(crate) struct Dealing<'a> {
    records: &'a Records,
    dealer: &'a mut Dealer,
    today: Date,
}

impl<'a> Dealing<'a> {
    pub(crate) fn new(records: &'a Records, dealer: &'a mut Dealer, now: &Now) -> Self {
        let today = now.today();
        Self {
            records,
            dealer,
            today,
        }
    }
}

impl Kept {
    fn new(round: Round, assisted: bool) -> Self {
        let solution = if assisted { Seen::InPlay } else { Seen::Never };
        Self { round, solution }
    }

    fn is_assisted(&self) -> bool {
        self.solution == Seen::InPlay
    }

    /// A sandbox can be brought to any board, and has nothing to win.
    fn is_on(&self, board: &Board) -> bool {
        let attempt = self.round.attempt();
        !attempt.is_endless() && attempt.has_been_at(board)
    }

    fn was_only_looked_at(&self) -> bool {
        !self.is_assisted() && self.round.attempt().is_untouched()
    }

    /// A level that was only looked at can begin again at any time, so it is let go.
    fn is_worth_keeping(&self) -> bool {
        !(matches!(self.round.kind, Kind::Level(_)) && self.was_only_looked_at())
    }

    /// Whether it is the board of a day before yesterday, and was only looked at. It has one try,
    /// which began with that look: it keeps its time, and seeing its solution marks it.
    fn is_glance(&self, today: Date) -> bool {
        let next_day = self.round.kind.date().and_then(|date| date.tomorrow().ok());
        next_day.is_some_and(|next| next < today) && self.was_only_looked_at()
    }
}

impl Rounds {
    /// Takes up saved rounds, each with whether it is assisted.
    pub(crate) fn restore(saved: Vec<(Round, bool)>, current: Kind, last_mode: Mode) -> Self {
        let keep = |(round, assisted)| Kept::new(round, assisted);
        Self {
            kept: saved.into_iter().map(keep).collect(),
            current,
            last_mode,
        }
    }

    /// Every round, with whether it is assisted.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&Round, bool)> {
        self.kept
            .iter()
            .map(|kept| (&kept.round, kept.is_assisted()))
    }

    /// Lets go of rounds that are over, as an older save may not know them to be.
    pub(crate) fn drop_finished(&mut self, records: &Records) {
        self.kept
            .retain(|kept| kept.round.is_open() && !records.contains(kept.round.id));
    }

    pub(crate) fn current_kind(&self) -> Kind {
        self.current
    }

    pub(crate) fn last_mode(&self) -> Mode {
        self.last_mode
    }

    pub(crate) fn current(&self) -> &Round {
        &self.kept[self.place()].round
    }

    pub(crate) fn current_mut(&mut self) -> &mut Round {
        let place = self.place();
        &mut self.kept[place].round
    }

    /// Whether the round on show is assisted.
    pub(crate) fn is_assisted(&self) -> bool {
        self.kept[self.place()].is_assisted()
    }

    /// The unfinished round of this kind.
    pub(crate) fn open(&self, kind: Kind) -> Option<&Round> {
        let mut rounds = self.kept.iter().map(|kept| &kept.round);
        rounds
            .find(|round| round.kind == kind)
            .filter(|round| round.is_open())
    }

    /// The round on show or, if that is over, the latest other that has work in it.
    pub(crate) fn to_continue(&self) -> Option<&Round> {
        let mut rounds = self.kept.iter().map(|kept| &kept.round);
        self.open(self.current)
            .or_else(|| rounds.rfind(|round| round.is_open() && round.has_work()))
    }

    /// Shows the unfinished round of this kind. False if there is none.
    pub(crate) fn resume(&mut self, kind: Kind) -> bool {
        let is_open = self.open(kind).is_some();
        if is_open {
            self.show(kind);
        }
        is_open
    }

    /// Shows a new round, in place of any other of its kind.
    pub(crate) fn begin(&mut self, kind: Kind, boards: Vec<Attempt>, dealing: &mut Dealing) {
        // A round on the same board stays, so that help on the new one still marks it.
        let (board, today) = (&boards[0].start().board, dealing.today);
        self.kept
            .retain(|old| old.round.is_open() && (old.is_worth_keeping() || old.is_on(board)));
        self.drop_oldest_glances(today);
        self.add(kind, boards, dealing);
        self.show(kind);
    }

    /// Begins the finished round on show again, with what the player has seen of it.
    pub(crate) fn retry(&mut self, dealing: &mut Dealing) {
        let Kept { round, solution } = &self.kept[self.place()];
        let was_seen = *solution != Seen::Never;
        self.begin(round.kind, vec![round.attempt().again()], dealing);
        if was_seen {
            self.mark_current();
        }
    }

    /// What the finished round on show leaves in the records. Practice leaves nothing, and nor does
    /// a round that was given up before it had begun.
    pub(crate) fn result(&self, now: &Now) -> Option<RoundResult> {
        let round = self.current();
        (round.kind != Kind::Practice && round.has_begun()).then(|| RoundResult {
            id: round.id,
            kind: round.kind,
            finished: now.timestamp(),
            assisted: self.is_assisted(),
            late: round.is_late(now.today()),
            boards: round.board_results(),
        })
    }

    /// The player is about to be helped with the round on show.
    pub(crate) fn take_help(&mut self, dealing: &mut Dealing) {
        self.mark_current();
        let attempt = self.current().attempt();
        for board in [attempt.start().board.clone(), attempt.now().board.clone()] {
            self.reveal(&board, dealing);
        }
    }

    /// The player has seen how to clear `board`, by whatever route. Every round on it is marked,
    /// and so are today's board and twist before they have been opened.
    pub(crate) fn reveal(&mut self, board: &Board, dealing: &mut Dealing) {
        if let Some(kind) = self.unopened_today(board, dealing.records, dealing.today)
            && let Ok(attempt) = Attempt::new(board.clone())
        {
            self.add(kind, vec![attempt], dealing);
        }
        for kept in &mut self.kept {
            if kept.is_assisted() || !kept.is_on(board) {
                continue;
            }
            kept.solution = match kept.round.kind {
                _ if !kept.round.attempt().is_over() => Seen::InPlay,
                // A finished level can be opened afresh in any case, or its stars would be lost.
                Kind::Level(_) => Seen::Never,
                _ => Seen::Afterwards,
            };
        }
    }

    /// Whether revealing `board` would mark a round that is going to be recorded.
    pub(crate) fn is_in_play(&self, board: &Board, records: &Records, today: Date) -> bool {
        let is_at_stake =
            |round: &Round| round.kind != Kind::Practice && !round.attempt().is_over();
        (self.kept.iter()).any(|kept| is_at_stake(&kept.round) && kept.is_on(board))
            || self.unopened_today(board, records, today).is_some()
    }

    /// The round of today that is still to begin on `board`.
    fn unopened_today(&self, board: &Board, records: &Records, today: Date) -> Option<Kind> {
        let kind = if board.rules().is_classic() {
            Kind::Daily(today)
        } else {
            Kind::Twist(today)
        };
        let is_to_come = self.open(kind).is_none() && records.standing(kind).is_none();
        (is_to_come && kind.board_of_the_day().as_ref() == Some(board)).then_some(kind)
    }

    fn drop_oldest_glances(&mut self, today: Date) {
        let mut left = self.kept.iter().filter(|old| old.is_glance(today)).count();
        self.kept.retain(|old| {
            let goes = left > MOST_GLANCES && old.is_glance(today);
            left -= usize::from(goes);
            !goes
        });
    }

    fn place(&self) -> usize {
        let place = (self.kept.iter()).position(|kept| kept.round.kind == self.current);
        place.expect("a round is put on show before any is asked for")
    }

    fn mark_current(&mut self) {
        let place = self.place();
        self.kept[place].solution = Seen::InPlay;
    }

    fn show(&mut self, kind: Kind) {
        self.current = kind;
        self.kept.sort_by_key(|kept| kept.round.kind == kind);
        if let Kind::Mode(mode) = kind {
            self.last_mode = mode;
        }
    }

    fn add(&mut self, kind: Kind, boards: Vec<Attempt>, dealing: &mut Dealing) {
        let round = Round::new(self.unused_id(dealing), kind, boards, dealing.today);
        self.kept.retain(|old| old.round.kind != kind);
        self.kept.push(Kept::new(round, false));
    }

    /// A seed that comes round again must not repeat an id, or a result would pass for a duplicate.
    fn unused_id(&self, dealing: &mut Dealing) -> Id {
        loop {
            let id = Id(dealing.dealer.next_u64());
            if !dealing.records.contains(id) && self.kept.iter().all(|kept| kept.round.id != id) {
                return id;
            }
        }
    }
}
