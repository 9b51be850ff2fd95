//! The rules that one tap chooses.

use lights_out_engine::{Allow, Design, Goal, Pattern, Preset, Setup, Switches};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The engine's presets, and the usual board under each rule that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NamedRules {
    Hexagons,
    LineSwitches,
    LitOnly,
    Alternating,
    #[serde(untagged)]
    Preset(Preset),
}

impl NamedRules {
    pub(super) fn of(design: &Design) -> Option<Self> {
        let others = [
            Self::Hexagons,
            Self::LineSwitches,
            Self::LitOnly,
            Self::Alternating,
        ];
        let presets = Preset::EVERY.iter().copied().map(Self::Preset);
        (presets.chain(others)).find(|one| one.design() == *design || one.as_met() == *design)
    }

    pub(crate) fn design(self) -> Design {
        let usual = Preset::Classic.setup();
        match self {
            Self::Preset(preset) => preset.setup().into(),
            Self::Hexagons => Design::new(Setup {
                pattern: Pattern::Hex,
                ..usual
            }),
            Self::LineSwitches => Design::new(usual).switches(Switches::Lines),
            Self::LitOnly => Design::new(usual).allow(Allow::Lit),
            Self::Alternating => Design::new(usual).allow(Allow::Alternating),
        }
    }

    /// As it is met in other games, where dials have only to match.
    pub(crate) fn as_met(self) -> Design {
        let mut design = self.design();
        if self == Self::Preset(Preset::FourDials) {
            design.setup.goal = Goal::Same;
        }
        design
    }
}

/// Whether these are Merlin's links and its picture, which make sense only together.
pub(crate) fn is_merlin(setup: &Setup) -> bool {
    let merlin = Preset::Merlin.setup();
    (&setup.links, &setup.goal) == (&merlin.links, &merlin.goal)
}
