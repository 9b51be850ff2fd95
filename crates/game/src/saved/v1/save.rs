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
use crate::areas::{place, solver};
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    place: Vec<Stop>,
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
    place: Option<&'a RawValue>,
    lesson_steps: Option<&'a RawValue>,
    pending: Option<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
struct Stop {
    screen: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    argument: Option<u32>,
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
            .retain(|&lesson, _| check_lesson(sieve.version, lesson).is_ok());
        let stops: Vec<Stop> = sieve.part_or_default(self.place);
        let stop = |Stop { screen, argument }| place::Stop { screen, argument };
        save::Save {
            rounds: Rounds::restore(rounds, current.unwrap_or_default(), mode.into()),
            free_play: free_play.unwrap_or_default(),
            settings: settings.with(sieve.part_or_default(self.help_explained)),
            solver: solver.unwrap_or_default(),
            place: stops.into_iter().map(stop).collect(),
            carried,
        }
    }
}

impl<'a> From<&'a save::Save> for Save<'a> {
    fn from(save: &'a save::Save) -> Self {
        let stop = |place::Stop { screen, argument }| Stop { screen, argument };
        Self {
            current: save.rounds.current_kind().into(),
            mode: save.rounds.last_mode().into(),
            rounds: save.rounds.all().map(Round::of).collect(),
            free_play: (&save.free_play).into(),
            settings: (&save.settings).into(),
            solver: save.solver.snapshot().map(Into::into),
            help_explained: save.settings.skip_help_question,
            place: save.place.stops().iter().cloned().map(stop).collect(),
            lesson_steps: &save.carried.lesson_steps,
            pending: Archive::from(&save.carried).finished(),
        }
    }
}
