//! `save.json`: the rounds in progress and the settings. Every action rewrites it, so it is small.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Document, Loaded, ReadError, Sieve, VERSION};
use crate::free_play::FreePlay;
use crate::mode::{Kind, Mode};
use crate::records::{Archive, UncheckedArchive};
use crate::round::Round;
use crate::settings::{Settings, Theme};
use crate::solver::Solver;

/// Everything that is not a record.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    /// The round on the play screen.
    pub(crate) current: Kind,
    /// The mode last played, to go back to after a level or a daily board.
    pub(crate) mode: Mode,
    pub(crate) rounds: Vec<Round>,
    pub(crate) free_play: FreePlay,
    pub(crate) settings: Settings,
    #[serde(skip_serializing_if = "Solver::is_untouched")]
    pub(crate) solver: Solver,
    /// Whether the player has been told what using help costs.
    pub(crate) help_explained: bool,
    /// How many steps have been passed in each unfinished lesson.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) lesson_steps: BTreeMap<u8, usize>,
    /// Records that `results.json` may not hold yet. They are committed here with the press that
    /// earned them, so the long file can be written without making the player wait.
    #[serde(skip_serializing_if = "Archive::is_empty")]
    pub(crate) pending: Archive,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound = "'de: 'a")]
struct UncheckedSave<'a> {
    current: Option<&'a RawValue>,
    mode: Option<&'a RawValue>,
    rounds: Vec<&'a RawValue>,
    free_play: Option<&'a RawValue>,
    settings: Option<&'a RawValue>,
    solver: Option<&'a RawValue>,
    help_explained: Option<&'a RawValue>,
    lesson_steps: Option<&'a RawValue>,
    pending: Option<&'a RawValue>,
}

impl Save {
    /// The chosen theme, so that the window can open in its colour.
    pub fn theme(&self) -> Theme {
        self.settings.theme
    }
}

impl Document for Save {
    const FILE_NAME: &str = "save.json";

    fn read(bytes: &[u8]) -> Result<Loaded<Self>, ReadError> {
        Sieve::load(bytes, |file: UncheckedSave, sieve| Self {
            current: sieve.keep_or_default(file.current),
            mode: sieve.keep_or_default(file.mode),
            rounds: sieve.keep_all(file.rounds, Round::is_possible),
            free_play: sieve.keep_or_default(file.free_play),
            settings: sieve.keep_or_default(file.settings),
            solver: sieve.keep_or_default(file.solver),
            help_explained: sieve.keep_or_default(file.help_explained),
            lesson_steps: sieve.keep_or_default(file.lesson_steps),
            pending: file
                .pending
                .and_then(|raw| sieve.keep(raw, |_: &UncheckedArchive| true))
                .unwrap_or_default()
                .check(sieve),
        })
    }

    fn write(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            version: u64,
            #[serde(flatten)]
            save: &'a Save,
        }
        serde_json::to_string(&File {
            version: VERSION,
            save: self,
        })
        .expect("a save is plain data")
    }
}
