//! The options that choose the rules, and the setup that they describe.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueHint, value_parser};
use lights_out_engine::reader::{ReadNote, ReadOptions};
use lights_out_engine::{Goal, MAX_CELLS, Pattern, Preset, Setup, parse_links, repeated_links};

use crate::failure::Failure;
use crate::lights::Loaded;
use crate::numbers::with_commas;
use crate::output::note;
use crate::reading::{ReadingOptions, worded};
use crate::size::Size;

const PATTERNS: [(&str, Pattern); 5] = [
    ("plus", Pattern::Plus),
    ("diagonal", Pattern::Diagonal),
    ("knight", Pattern::Knight),
    ("square", Pattern::Square),
    ("lines", Pattern::Lines),
];

const IN_GOAL: &str = "the goal (off, on, same or a file)";

type Links = Vec<Vec<usize>>;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleOptions {
    /// Start from the rules of a well-known puzzle
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Preset::ALL.map(|preset| (preset.name(), preset))))]
    preset: Option<Preset>,

    /// End all dark, all lit, all alike, or as the board in FILE [default: off]
    #[arg(long, value_name = "off|on|same|FILE", value_parser = goal, value_hint = ValueHint::FilePath)]
    goal: Option<GoalOption>,

    /// How many states a cell cycles through, from 2 to 6 [default: 2]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(2..=6))]
    states: Option<u8>,

    /// The cells that a press reaches [default: plus]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(PATTERNS))]
    pattern: Option<Pattern>,

    /// Continue the pattern from each edge at the opposite one
    #[arg(long)]
    wrap: bool,

    /// Leave the pressed cell as it is
    #[arg(long)]
    no_self: bool,

    /// What each press reaches, as '1:1,2;2:1,2,3'; cells count from 1 in reading order
    #[arg(long, value_parser = parse_links, conflicts_with_all = ["pattern", "wrap", "no_self"])]
    links: Option<Links>,
}

#[derive(Clone)]
enum GoalOption {
    Named(Goal),
    File(PathBuf),
}

fn goal(text: &str) -> Result<GoalOption, Infallible> {
    Ok(match &*text.to_ascii_lowercase() {
        "off" => GoalOption::Named(Goal::Off),
        "on" => GoalOption::Named(Goal::On),
        "same" => GoalOption::Named(Goal::Same),
        _ => GoalOption::File(text.into()),
    })
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |typed| {
        let choice = choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        choice
            .map(|&(_, value)| value)
            .ok_or("not one of the choices")
    })
}

impl RuleOptions {
    pub(crate) fn states(&self) -> u8 {
        let of_preset = || self.preset.map(|preset| preset.setup().states);
        self.states.or_else(of_preset).unwrap_or(2)
    }

    pub(crate) fn preset_size(&self) -> Option<Size> {
        self.preset.map(|preset| Size::of(&preset.setup()))
    }

    pub(crate) fn goal_file(&self) -> Option<&Path> {
        match &self.goal {
            Some(GoalOption::File(path)) => Some(path),
            _ => None,
        }
    }

    /// Links number the cells in reading order, so with them a board's shape makes no difference.
    pub(crate) fn is_worth_saying(&self, note: &ReadNote) -> bool {
        self.links.is_none() || !matches!(note, ReadNote::OneRow { .. })
    }

    /// Settles how boards are read, and reads the goal if it is a file.
    pub(crate) fn load(&self, written: &ReadingOptions) -> Result<ChosenRules<'_>, Failure> {
        let reading = written.over(self.reading());
        let named = Some(reading.states()).filter(|&states| states != self.states());
        if let (Some(states), Some(named)) = (self.states, named) {
            let message = format!("--states is {states}, but --symbols names {named} states.");
            return Err(Failure::new("conflicting-rules", message));
        }
        repeated_links(self.links.as_deref().unwrap_or_default())
            .iter()
            .for_each(note);
        let goal = match &self.goal {
            None => None,
            Some(GoalOption::Named(goal)) => Some(goal.clone()),
            Some(GoalOption::File(path)) => Some(self.read_goal(path, &reading)?),
        };
        Ok(ChosenRules {
            options: self,
            states: self.states.or(named),
            size: written.size,
            goal,
            reading,
        })
    }

    /// What these rules say of the way that a board is written.
    fn reading(&self) -> ReadOptions {
        let mut reading = ReadOptions::new(self.states());
        if let Some(size) = self.preset_size() {
            reading = reading.size(size.rows, size.columns);
        }
        let wraps = self.wrap || self.preset.is_some_and(|preset| preset.setup().wrap);
        if wraps || self.links.is_some() {
            reading = reading.ring();
        }
        reading
    }

    fn read_goal(&self, path: &Path, reading: &ReadOptions) -> Result<Goal, Failure> {
        let loaded = Loaded::read(path, reading).map_err(|failure| failure.within(IN_GOAL))?;
        let [lights] = &loaded.boards[..] else {
            let message = format!("There are {} boards. Give one.", loaded.boards.len());
            return Err(Failure::new("several-boards", message).within(IN_GOAL));
        };
        if lights.size().cells() > MAX_CELLS as u64 {
            return Err(too_large(lights.size()));
        }
        for remark in loaded.notes.iter().filter(|it| self.is_worth_saying(it)) {
            note(format!("In the goal: {}", worded(remark)));
        }
        Ok(Goal::Exactly(lights.rows(reading.states())))
    }
}

/// The options, ready to be put to boards.
pub(crate) struct ChosenRules<'a> {
    options: &'a RuleOptions,
    states: Option<u8>,
    /// The size that was asked for, which a code or a picture may not have.
    size: Option<Size>,
    goal: Option<Goal>,
    pub(crate) reading: ReadOptions,
}

impl ChosenRules<'_> {
    /// For a board that brings no rules.
    pub(crate) fn setup(&self, size: Size) -> Result<Setup, Failure> {
        let classic = Setup::classic(size.rows, size.columns);
        let setup = self.over(classic.clone())?;
        if size.cells() > MAX_CELLS as u64 && setup != classic {
            return Err(too_large(size));
        }
        Ok(setup)
    }

    /// `own`, with whatever the options say in place of what it says.
    pub(crate) fn over(&self, own: Setup) -> Result<Setup, Failure> {
        let (options, size) = (self.options, Size::of(&own));
        if let Some(wanted) = self.size.filter(|&wanted| wanted != size) {
            let message = format!("The board is {size}, but should be {wanted}.");
            return Err(Failure::new("wrong-size", message));
        }
        let base = options.preset.map_or(own, Preset::setup);
        if Size::of(&base) != size {
            let wanted = Size::of(&base);
            let message = format!("The preset is for a board of {wanted}, but this one is {size}.");
            return Err(Failure::new("wrong-size", message));
        }
        if base.links.is_some() && (options.pattern.is_some() || options.wrap || options.no_self) {
            let message = "These rules have links of their own, \
                           so --pattern, --wrap and --no-self do not apply.";
            return Err(Failure::new("conflicting-rules", message));
        }
        Ok(Setup {
            states: self.states.unwrap_or(base.states),
            pattern: options.pattern.unwrap_or(base.pattern),
            wrap: options.wrap || base.wrap,
            include_self: !options.no_self && base.include_self,
            links: options.links.clone().or(base.links),
            goal: self.goal.clone().unwrap_or(base.goal),
            ..base
        })
    }
}

/// For a board that only the classic rules can take.
pub(crate) fn too_large(size: Size) -> Failure {
    let limit = with_commas(MAX_CELLS as u64);
    let message = format!(
        "A board of {size} is past the limit of {limit} cells. Only the classic rules go further: \
         two states, the plus pattern and the goal off, with no wrap, links or holes."
    );
    Failure::new("too-large", message)
}
