//! The options that choose the rules, and the setup that they describe.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueHint, value_parser};
use lights_out_engine::reader::ReadOptions;
use lights_out_engine::{Goal, MAX_CELLS, Pattern, Preset, Setup, parse_links};

use crate::failure::Failure;
use crate::lights::Lights;
use crate::numbers::with_commas;
use crate::size::Size;

const PATTERNS: [(&str, Pattern); 5] = [
    ("plus", Pattern::Plus),
    ("diagonal", Pattern::Diagonal),
    ("knight", Pattern::Knight),
    ("square", Pattern::Square),
    ("lines", Pattern::Lines),
];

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

    /// Reads the goal, if it is a file.
    pub(crate) fn load(&self, reading: &ReadOptions) -> Result<ChosenRules<'_>, Failure> {
        let goal = match &self.goal {
            None => None,
            Some(GoalOption::Named(goal)) => Some(goal.clone()),
            Some(GoalOption::File(path)) => {
                let within =
                    |failure: Failure| failure.within("the goal (off, on, same or a file)");
                let lights = Lights::load(path, reading).map_err(within)?;
                if lights.size().cells() > MAX_CELLS as u64 {
                    return Err(too_large(lights.size()));
                }
                Some(Goal::Exactly(lights.rows(self.states())))
            }
        };
        Ok(ChosenRules {
            options: self,
            goal,
        })
    }
}

/// The options, ready to be put to boards of any size.
pub(crate) struct ChosenRules<'a> {
    options: &'a RuleOptions,
    goal: Option<Goal>,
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
            states: options.states.unwrap_or(base.states),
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
