//! A worksheet's sentences: the rules, and its pictures for those who cannot see them.

use std::collections::BTreeMap;
use std::fmt::Display;

use lights_out_engine::{
    Allow, Board, Cell, Goal, Pattern, Rules, Setup, Solution, Switch, Switches,
};
use serde::Deserialize;

const ENGLISH: &str = include_str!("../../../../ui/languages/en/sheet.json");

/// A worksheet's language. Its JSON is a language's `sheet.json`, with that language's `lang` and
/// `dir` beside it. The default is English.
#[derive(Debug, Deserialize)]
pub struct WorksheetWords {
    #[serde(default)]
    lang: Option<String>,
    #[serde(default)]
    dir: Option<String>,
    sheet: BTreeMap<String, String>,
}

impl Default for WorksheetWords {
    fn default() -> Self {
        serde_json::from_str(ENGLISH).expect("the tests write worksheets in English")
    }
}

/// Text as it must be written in HTML, between tags or in an attribute.
pub(super) fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('"', "&quot;")
}

/// Whether each cell has its own list of others, so that the tiles' numbers must be printed.
pub(super) fn has_links(rules: &Rules) -> bool {
    rules.setup().links.is_some() || matches!(rules.design().switches, Switches::Links(_))
}

pub(super) fn has_buttons(rules: &Rules) -> bool {
    matches!(rules.design().switches, Switches::Buttons(_))
}

/// Each of these gives HTML.
impl WorksheetWords {
    pub(super) fn attributes(&self) -> String {
        let lang = escaped(self.lang.as_deref().unwrap_or("en"));
        let dir = escaped(self.dir.as_deref().unwrap_or("ltr"));
        format!(r#"lang="{lang}" dir="{dir}""#)
    }

    pub(super) fn say(&self, key: &str) -> String {
        match self.sheet.get(key) {
            Some(message) => escaped(message),
            None => escaped(&Self::default().sheet[key]),
        }
    }

    pub(super) fn say_with(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        values.iter().fold(self.say(key), |message, (name, value)| {
            message.replace(&format!("{{{{{name}}}}}"), &value.to_string())
        })
    }

    /// All that must be known to play, a sentence at a time.
    pub(super) fn rules(&self, rules: &Rules) -> Vec<String> {
        let (design, setup, highest) = (rules.design(), rules.setup(), rules.states() - 1);
        let say = |key| self.say_with(key, &[("highest", &highest)]);
        let mut sentences = vec![say(match (&setup.goal, highest) {
            (Goal::Off, 1) => "goalOff",
            (Goal::Off, _) => "goalZero",
            (Goal::On, 1) => "goalOn",
            (Goal::On, _) => "goalHighest",
            (Goal::Same, _) => "goalSame",
            _ => "goalPicture",
        })];
        if design.switches == Switches::Lines {
            sentences.push(say("lineSwitches"));
        } else if has_buttons(rules) {
            sentences.push(say("picturedSwitches"));
        } else if has_links(rules) {
            sentences.extend(rules.switches().map(|switch| self.reach(rules, switch)));
        } else {
            sentences.push(self.pattern(setup));
            // One row that wraps is drawn as a ring.
            sentences.extend((setup.wrap && setup.rows > 1).then(|| say("wraps")));
        }
        sentences.push(say(if highest == 1 { "flips" } else { "adds" }));
        sentences.extend(match design.allow {
            Allow::Any => None,
            Allow::Lit => Some(say("litOnly")),
            _ => Some(say("alternating")),
        });
        sentences
    }

    fn pattern(&self, setup: &Setup) -> String {
        let tiles = self.say(match setup.pattern {
            Pattern::Diagonal => "tilesDiagonal",
            Pattern::Knight => "tilesKnight",
            Pattern::Square => "tilesSquare",
            Pattern::Lines => "tilesLines",
            Pattern::Hex => "tilesHex",
            Pattern::Cube => "tilesCube",
            _ if setup.rows == 1 => "tilesRow",
            _ => "tilesPlus",
        });
        let key = if setup.include_self {
            "withSelf"
        } else {
            "withoutSelf"
        };
        self.say_with(key, &[("tiles", &tiles)])
    }

    pub(super) fn reach(&self, rules: &Rules, switch: Switch) -> String {
        let tile = |(cell, by): (Cell, u8)| match (cell.index() + 1, by) {
            (number, 1) => number.to_string(),
            (number, 2) => self.say_with("twice", &[("number", &number)]),
            (number, by) => self.say_with("often", &[("number", &number), ("times", &by)]),
        };
        let tiles = Vec::from_iter(rules.advances(switch).map(tile)).join(&self.say("comma"));
        let (key, index) = match switch.index().checked_sub(rules.rows() * rules.columns()) {
            Some(button) => ("switchChanges", button),
            None => ("tileChanges", switch.index()),
        };
        self.say_with(key, &[("number", &(index + 1)), ("tiles", &tiles)])
    }

    pub(super) fn par(&self, solution: &Solution) -> String {
        let key = if solution.is_shortest() {
            "par"
        } else {
            "bestKnown"
        };
        self.say_with(key, &[("par", &solution.total())])
    }

    pub(super) fn lights(&self, board: &Board) -> String {
        let state = |digit| match (digit, board.rules().states()) {
            ('.', _) => self.say("gap"),
            ('0', 2) => self.say("off"),
            (_, 2) => self.say("on"),
            (digit, _) => String::from(digit),
        };
        let row = |(cells, row): (&String, usize)| {
            let states = Vec::from_iter(cells.chars().map(state)).join(&self.say("comma"));
            self.say_with("row", &[("row", &row), ("states", &states)])
        };
        Vec::from_iter(board.rows().iter().zip(1..).map(row)).join(" ")
    }

    pub(super) fn presses(&self, rules: &Rules, solution: &Solution) -> String {
        let place = |&switch: &Switch| {
            if let Some((row, column)) = rules.cell_of(switch).map(|cell| rules.position(cell)) {
                return self.say_with("place", &[("row", &(row + 1)), ("column", &(column + 1))]);
            }
            let button = switch.index() - rules.rows() * rules.columns();
            let (key, index) = match (&rules.design().switches, button.checked_sub(rules.rows())) {
                (Switches::Lines, None) => ("rowSwitch", button),
                (Switches::Lines, Some(column)) => ("columnSwitch", column),
                _ => ("switch", button),
            };
            self.say_with(key, &[("number", &(index + 1))])
        };
        let places = Vec::from_iter(solution.order().iter().map(place));
        self.say_with("press", &[("places", &places.join(&self.say("semicolon")))])
    }

    /// How to read the answers under these rules.
    pub(super) fn key(&self, rules: &Rules) -> String {
        self.say(match (rules.allow(), rules.states()) {
            (Allow::Any, 2) => "pressDots",
            (Allow::Any, _) => "pressCounts",
            _ => "pressInOrder",
        })
    }
}
