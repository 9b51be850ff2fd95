//! What passes between the page and the game. Each screen is an area with its own actions and view.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::areas::daily::{DailyAction, DailyView};
use crate::areas::free_play::{FreePlayAction, FreePlayView};
use crate::areas::home::{HomeAction, HomeView};
use crate::areas::how_to_play::{HowToPlayAction, HowToPlayView};
use crate::areas::learn::{LearnAction, LearnView, LessonEvent};
use crate::areas::levels::{LevelsAction, LevelsView};
use crate::areas::place::{Place, PlaceAction};
use crate::areas::play::{PlayAction, PlayEvent, PlayView};
use crate::areas::review::{ReviewAction, ReviewView};
use crate::areas::scores::{ScoresAction, ScoresView};
use crate::areas::settings::{Settings, SettingsAction};
use crate::areas::solver::{SolverAction, SolverEvent, SolverView};
use crate::notice::Notice;

/// One thing that the player did. Its JSON is described by `ui/rust.d.ts`.
#[derive(Debug, Deserialize, TS)]
pub struct Request(pub(crate) AreaAction);

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "area", content = "action", rename_all = "kebab-case")]
pub(crate) enum AreaAction {
    Play(PlayAction),
    Home(HomeAction),
    Place(PlaceAction),
    FreePlay(FreePlayAction),
    Review(ReviewAction),
    Scores(ScoresAction),
    Levels(LevelsAction),
    Daily(DailyAction),
    Learn(LearnAction),
    HowToPlay(HowToPlayAction),
    Settings(SettingsAction),
    Solver(SolverAction),
}

impl Request {
    /// Stops the clock, as when the window closes.
    pub fn leave() -> Self {
        Self(AreaAction::Play(PlayAction::Hide))
    }

    /// Whether this only reads the clock, which is not worth a save.
    pub fn is_tick(&self) -> bool {
        matches!(self.0, AreaAction::Play(PlayAction::Tick))
    }
}

/// The whole view of the area that was asked, and what happened in it.
#[derive(Debug, Serialize, TS)]
pub struct Reply {
    #[serde(flatten)]
    pub(crate) area: AreaView,
    pub(crate) notices: Vec<Notice>,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "area", rename_all = "kebab-case")]
pub(crate) enum AreaView {
    Play {
        view: Box<PlayView>,
        events: Vec<PlayEvent>,
    },
    Home {
        view: Box<HomeView>,
    },
    Place {
        view: Place,
    },
    FreePlay {
        view: FreePlayView,
    },
    Review {
        view: Option<ReviewView>,
    },
    Scores {
        view: ScoresView,
    },
    Levels {
        view: LevelsView,
    },
    Daily {
        view: DailyView,
    },
    Learn {
        view: Box<LearnView>,
        events: Vec<LessonEvent>,
    },
    HowToPlay {
        view: HowToPlayView,
    },
    Settings {
        view: Settings,
    },
    Solver {
        view: Box<SolverView>,
        event: SolverEvent,
    },
}

impl Reply {
    /// Adds what the player must know about their saved data.
    #[must_use]
    pub fn with_notices(self, notices: Vec<Notice>) -> Self {
        Self { notices, ..self }
    }
}
