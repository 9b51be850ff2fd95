//! The options that choose the rules, and the design that they describe.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueHint, value_parser};
use lights_out_engine::reader::{ReadNote, ReadOptions};
use lights_out_engine::{Allow, Design, Goal, MAX_CELLS, Pattern, Preset, Setup, Switches};

use crate::failure::Failure;
use crate::lights::Loaded;
use crate::numbers::with_commas;
use crate::output::note;
use crate::reading::{ReadingOptions, worded};
use crate::size::Size;

const PATTERNS: [(&str, Pattern); 7] = [
    ("plus", Pattern::Plus),
    ("diagonal", Pattern::Diagonal),
    ("knight", Pattern::Knight),
    ("square", Pattern::Square),
    ("lines", Pattern::Lines),
    ("hex", Pattern::Hex),
    ("cube", Pattern::Cube),
];

const ALLOWED: [(&str, Allow); 3] = [
    ("any", Allow::Any),
    ("lit", Allow::Lit),
    ("alternating", Allow::Alternating),
];

const IN_GOAL: &str = "the goal (off, on, same or a file)";

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleOptions {
    /// Start from the rules of a well-known puzzle
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Preset::EVERY.iter().map(|&preset| (preset.name(), preset))))]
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

    /// What each press reaches, as '1:1,2;2:1,2*2'; cells count from 1, and 2*2 advances 2 by two
    #[arg(long, value_parser = Switches::parse_links, conflicts_with_all = ["pattern", "wrap", "no_self"])]
    links: Option<Switches>,

    /// Press buttons, not cells: each one's cells, as '1,2;2,3', or one for each row and column
    #[arg(long, value_name = "LISTS|lines", value_parser = Switches::parse_buttons)]
    #[arg(conflicts_with_all = ["pattern", "wrap", "no_self", "links"])]
    buttons: Option<Switches>,

    /// Which cells may be pressed: any, only lit ones, or lit and dark in turn [default: any]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(ALLOWED))]
    pub(crate) allow: Option<Allow>,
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

pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |typed| {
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

    fn switches(&self) -> Option<&Switches> {
        self.links.as_ref().or(self.buttons.as_ref())
    }

    /// Whether lists number the cells in reading order, so that a board's shape makes no difference.
    fn has_lists(&self) -> bool {
        self.switches().is_some_and(|it| !it.lists().is_empty())
    }

    pub(crate) fn is_worth_saying(&self, note: &ReadNote) -> bool {
        !self.has_lists() || !matches!(note, ReadNote::OneRow { .. })
    }

    /// Settles how boards are read, and reads the goal if it is a file.
    pub(crate) fn load(&self, written: &ReadingOptions) -> Result<ChosenRules<'_>, Failure> {
        let reading = written.over(self.reading());
        let named = Some(reading.states()).filter(|&states| states != self.states());
        if let (Some(states), Some(named)) = (self.states, named) {
            let message = format!("--states is {states}, but --symbols names {named} states.");
            return Err(Failure::new("conflicting-rules", message));
        }
        for repeated in self.switches().map_or(Vec::new(), Switches::repeated) {
            match (reading.states(), repeated.cell) {
                (2, _) => note(repeated),
                (_, cell) => note(format!("{repeated} {cell}*2 advances it by two.")),
            }
        }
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
        let preset = self.preset.map(Preset::setup);
        if self.wrap || self.has_lists() || preset.as_ref().is_some_and(|setup| setup.wrap) {
            reading = reading.ring();
        }
        match self.pattern.or(preset.map(|setup| setup.pattern)) {
            Some(Pattern::Hex) => reading.staggered(),
            Some(Pattern::Cube) => reading.net(),
            _ => reading,
        }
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
    pub(crate) fn design(&self, size: Size) -> Result<Design, Failure> {
        let classic = Design::new(Setup::classic(size.rows, size.columns));
        let design = self.over(classic.clone())?;
        if size.cells() > MAX_CELLS as u64 && design != classic {
            return Err(too_large(size));
        }
        Ok(design)
    }

    /// `own`, with whatever the options say in place of what it says.
    pub(crate) fn over(&self, own: Design) -> Result<Design, Failure> {
        let (options, size) = (self.options, Size::of(&own.setup));
        if let Some(wanted) = self.size.filter(|&wanted| wanted != size) {
            let message = format!("The board is {size}, but should be {wanted}.");
            return Err(Failure::new("wrong-size", message));
        }
        let design = options.preset.map_or(own, |preset| preset.setup().into());
        let has_switches = design.links().is_some() || design.switches.are_buttons();
        let base = design.setup;
        if Size::of(&base) != size {
            let wanted = Size::of(&base);
            let message = format!("The preset is for a board of {wanted}, but this one is {size}.");
            return Err(Failure::new("wrong-size", message));
        }
        if has_switches && (options.pattern.is_some() || options.wrap || options.no_self) {
            let message = "These rules have buttons or links of their own, \
                           so --pattern, --wrap and --no-self do not apply.";
            return Err(Failure::new("conflicting-rules", message));
        }
        if options.wrap && options.pattern.unwrap_or(base.pattern) == Pattern::Cube {
            let message = "A cube has no edge to wrap at. Leave out --wrap.";
            return Err(Failure::new("conflicting-rules", message));
        }
        let setup = Setup {
            states: self.states.unwrap_or(base.states),
            pattern: options.pattern.unwrap_or(base.pattern),
            wrap: options.wrap || base.wrap,
            include_self: !options.no_self && base.include_self,
            goal: self.goal.clone().unwrap_or(base.goal),
            ..base
        };
        Ok(Design::new(setup)
            .switches(options.switches().cloned().unwrap_or(design.switches))
            .allow(options.allow.unwrap_or(design.allow)))
    }
}

/// For a board that only the classic rules can take.
pub(crate) fn too_large(size: Size) -> Failure {
    let limit = with_commas(MAX_CELLS as u64);
    let message = format!(
        "A board of {size} is past the limit of {limit} cells. Only the classic rules go further: \
         two states, the plus pattern and the goal off, with no wrap, links, buttons, holes \
         or --allow."
    );
    Failure::new("too-large", message)
}
