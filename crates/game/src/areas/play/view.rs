//! Everything that the play screen shows.

use serde::Serialize;
use ts_rs::TS;

use super::Table;
use super::action::Lost;
use super::coach::{self, CoachStep};
use super::hint::Reason;
use crate::cells;
use crate::content::kind::Kind;
use crate::content::levels::Level;
use crate::content::twist::Twist;
use crate::model::allowed::order_matters;
use crate::model::board_result::BoardResult;
use crate::model::id::Id;
use crate::model::round::{Aid, Phase};
use crate::model::score::{self, Score};
use crate::parts::board_view::BoardView;
use crate::parts::chapter_stars::ChapterStars;
use crate::parts::day::Day;
use crate::parts::level_name::LevelName;
use crate::parts::plan::PlanView;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlayView {
    /// With `board_number`, it tells one board from the next.
    round: Id,
    kind: Kind,
    /// The rule, if the round is a daily twist.
    twist: Option<Twist>,
    level: Option<LevelName>,
    phase: Phase,
    /// Absent while paused, so that nothing on the page can give it away.
    board: Option<BoardView>,
    /// The starting board as a share code, or in a sandbox the lights on show. Absent while paused.
    code: Option<String>,
    /// Counted from 1.
    board_number: usize,
    board_count: usize,
    par: u32,
    best_known: bool,
    sandbox: bool,
    presses: u32,
    ms: u32,
    running: bool,
    can_undo: bool,
    restarts: bool,
    can_coach: bool,
    assisted: bool,
    aid: Option<Aid>,
    hint: Option<usize>,
    /// Why that press, where a player could have seen it.
    reason: Option<Reason>,
    /// How often to press each switch, while the overlay is on.
    solution: Option<Vec<u32>>,
    /// The overlay's presses in turn, where order matters.
    order: Option<Vec<usize>>,
    /// Why the overlay is empty.
    lost: Option<Lost>,
    /// Whether the rules allow no press at all on the board as it stands.
    blocked: bool,
    coach: Option<CoachStep>,
    /// Absent unless the board is being played.
    plan: Option<PlanView>,
    /// No round has been finished yet, so the rule stays on show.
    newcomer: bool,
    result: Option<ResultView>,
}

#[derive(Debug, Serialize, TS)]
struct ResultView {
    boards: Vec<BoardResult>,
    /// False for practice, and for a round that was given up before it had begun.
    recorded: bool,
    #[serde(flatten)]
    reward: Reward,
}

#[derive(Debug, Serialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
enum Reward {
    Score {
        score: Score,
        personal_best: bool,
        best: Option<u32>,
    },
    Level {
        stars: u8,
        best_stars: u8,
        /// After a chapter's last level, this is where the player stands in the following chapter.
        next: Option<u8>,
        /// Only after a chapter's last level.
        chapter_end: Option<ChapterStars>,
    },
    Daily {
        /// This round's own. An import may have given the day more.
        stars: u8,
        day: Day,
        streak: usize,
        /// The same day's twist, while it is still to be played.
        twist: Option<Day>,
    },
    Twist {
        stars: u8,
        day: Day,
    },
    None,
}

impl Table<'_> {
    fn result_view(&self) -> ResultView {
        let (round, records) = (self.rounds.current(), self.ledger.records());
        let boards = round.board_results();
        let standing = records.standing(round.kind);
        let stars = score::stars(&boards[0], self.rounds.is_assisted());
        let reward = match round.kind {
            Kind::Mode(mode) if round.kind.is_scored() => Reward::Score {
                score: Score::of(&boards),
                personal_best: standing.is_some_and(|best| best.id == round.id),
                best: records.best_score(mode),
            },
            Kind::Level(number) => Reward::Level {
                stars,
                best_stars: standing.map_or(0, |best| best.stars()),
                next: records.level_after(number).map(Level::number),
                chapter_end: (Level::numbered(number).map(Level::chapter))
                    .filter(|chapter| *chapter.numbers().end() == number)
                    .map(|chapter| ChapterStars::of(records, chapter)),
            },
            Kind::Daily(date) => Reward::Daily {
                stars,
                day: Day::of(records, date),
                streak: records.streak(self.now.today()),
                twist: (date <= self.now.today() && records.standing(Kind::Twist(date)).is_none())
                    .then(|| Day::twist(records, date)),
            },
            Kind::Twist(date) => Reward::Twist {
                stars,
                day: Day::twist(records, date),
            },
            Kind::Mode(_) | Kind::Practice => Reward::None,
        };
        let recorded = self.rounds.result(self.now).is_some();
        ResultView {
            boards,
            recorded,
            reward,
        }
    }

    pub(crate) fn view(&self) -> PlayView {
        let round = self.rounds.current();
        let attempt = round.attempt();
        let position = attempt.now();
        let rules = position.board.rules();
        let phase = round.phase();
        let (visible, playing) = (phase != Phase::Paused, phase == Phase::Playing);
        let shared = if attempt.is_endless() {
            position
        } else {
            attempt.start()
        };
        let overlay = (playing && round.aid == Some(Aid::Solution))
            .then(|| position.way.left().unwrap_or_default());
        let hint = self.stage.hint.as_ref().filter(|_| playing);
        let is_allowed = |switch| position.board.allows(switch);
        PlayView {
            round: round.id,
            kind: round.kind,
            twist: round.kind.twist(),
            level: round.kind.level().map(LevelName::of),
            phase,
            board: visible.then(|| BoardView::of(&position.board)),
            code: visible.then(|| shared.board.share_code()),
            board_number: round.current() + 1,
            board_count: round.boards().len(),
            par: attempt.par(),
            best_known: !attempt.start().proven,
            sandbox: attempt.is_endless(),
            presses: position.presses,
            ms: attempt.ms(),
            running: self.stage.is_clock_running(round),
            can_undo: playing && attempt.can_undo(),
            restarts: round.kind.restarts(),
            can_coach: coach::can_chase(rules),
            assisted: self.rounds.is_assisted(),
            aid: round.aid,
            hint: hint.map(|hint| hint.switch.index()),
            reason: hint.and_then(|hint| hint.reason.clone()),
            solution: overlay.map(|left| cells::tally(rules, left)),
            order: overlay.filter(|_| order_matters(rules)).map(cells::indices),
            lost: overlay.and(Lost::at(position)),
            blocked: playing && order_matters(rules) && !rules.switches().any(is_allowed),
            coach: self.coach_step(),
            plan: playing.then(|| self.plan_view()),
            newcomer: self.ledger.records().results().is_empty(),
            result: (phase == Phase::Finished).then(|| self.result_view()),
        }
    }
}
