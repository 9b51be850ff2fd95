//! `save.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::archive::{Archive, UncheckedArchive, check_lesson};
use super::kind::Kind;
use super::names::Mode;
use super::round::Round;
use super::settings::{FreePlay, Settings};
use super::solver::Solver;
use crate::areas::solver;
use crate::progress::Rounds;
use crate::saved::save;
use crate::saved::sieve::Sieve;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::saved) struct Save<'a> {
    current: Kind,
    mode: Mode,
    rounds: Vec<Round>,
    free_play: FreePlay,
    settings: Settings,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<Solver>,
    help_explained: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lesson_steps: &'a BTreeMap<u8, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pending: Option<Archive<'a>>,
}

/// A save whose parts have yet to be checked.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound = "'de: 'a")]
pub(in crate::saved) struct UncheckedSave<'a> {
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

impl UncheckedSave<'_> {
    pub(in crate::saved) fn check(self, sieve: &mut Sieve) -> save::Save {
        let rounds = self.rounds.into_iter();
        let rounds = rounds
            .filter_map(|raw| sieve.part(Some(raw), Round::check))
            .collect();
        let current = sieve.part(self.current, |kind: Kind| Some(kind.into()));
        let mode: Mode = sieve.part_or_default(self.mode);
        let free_play = sieve.part(self.free_play, |choice: FreePlay| Some(choice.into()));
        let settings: Settings = sieve.part_or_default(self.settings);
        let solver = sieve.part(self.solver, |one: Solver| {
            solver::Solver::restore(one.into())
        });

        let pending: Option<UncheckedArchive> = sieve.part(self.pending, Some);
        let mut carried = pending.unwrap_or_default().check(sieve);
        carried.lesson_steps = sieve.part_or_default(self.lesson_steps);
        carried
            .lesson_steps
            .retain(|&lesson, _| check_lesson(lesson).is_ok());
        save::Save {
            rounds: Rounds::restore(rounds, current.unwrap_or_default(), mode.into()),
            free_play: free_play.unwrap_or_default(),
            settings: settings.into(),
            solver: solver.unwrap_or_default(),
            help_explained: sieve.part_or_default(self.help_explained),
            carried,
        }
    }
}

impl<'a> From<&'a save::Save> for Save<'a> {
    fn from(save: &'a save::Save) -> Self {
        Self {
            current: save.rounds.current_kind().into(),
            mode: save.rounds.last_mode().into(),
            rounds: save.rounds.all().map(Round::of).collect(),
            free_play: (&save.free_play).into(),
            settings: (&save.settings).into(),
            solver: save.solver.snapshot().map(Into::into),
            help_explained: save.help_explained,
            lesson_steps: &save.carried.lesson_steps,
            pending: Archive::from(&save.carried).finished(),
        }
    }
}
