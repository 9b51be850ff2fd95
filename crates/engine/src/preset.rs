//! Well-known rules, by name.

use serde::{Deserialize, Serialize};

use crate::cube::Net;
use crate::{Goal, Pattern, Setup};

/// Rules that people meet in toys and games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    /// The usual 5×5 game.
    Classic,
    /// 4×4, wrapping round.
    Mini,
    /// 5×5 with three states.
    ThreeStates,
    /// The usual rules on 6×6.
    #[serde(rename = "6x6")]
    SixBySix,
    /// 5×5 with knight's moves, to be all lit.
    Knight,
    /// The magic square of the Merlin toy: 3×3, to be lit all but the centre.
    Merlin,
    /// Eight lights in a ring, each flipping its neighbours, to be all lit.
    RingOfEight,
    /// Four dials of four states in a line, each turning its neighbours, to be all at 0.
    FourDials,
    /// Six faces of 3×3, where a press reaches round the edges.
    Cube,
}

impl Preset {
    /// The first eight of [`EVERY`](Self::EVERY). Its length is part of its type, so it cannot grow.
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Mini,
        Self::ThreeStates,
        Self::SixBySix,
        Self::Knight,
        Self::Merlin,
        Self::RingOfEight,
        Self::FourDials,
    ];

    /// Every preset, in the order to offer them.
    pub const EVERY: &[Self] = &[
        Self::Classic,
        Self::Mini,
        Self::ThreeStates,
        Self::SixBySix,
        Self::Knight,
        Self::Merlin,
        Self::RingOfEight,
        Self::FourDials,
        Self::Cube,
    ];

    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Mini => "mini",
            Self::ThreeStates => "three-states",
            Self::SixBySix => "6x6",
            Self::Knight => "knight",
            Self::Merlin => "merlin",
            Self::RingOfEight => "ring-of-eight",
            Self::FourDials => "four-dials",
            Self::Cube => "cube",
        }
    }

    /// Its rules.
    pub fn setup(self) -> Setup {
        match self {
            Self::Classic => Setup::classic(5, 5),
            Self::Mini => Setup {
                wrap: true,
                ..Setup::classic(4, 4)
            },
            Self::ThreeStates => Setup {
                states: 3,
                ..Setup::classic(5, 5)
            },
            Self::SixBySix => Setup::classic(6, 6),
            Self::Knight => Setup {
                pattern: Pattern::Knight,
                goal: Goal::On,
                ..Setup::classic(5, 5)
            },
            Self::Merlin => Setup {
                links: Some(MERLIN_LINKS.map(<[usize]>::to_vec).into()),
                goal: Goal::Exactly(["111", "101", "111"].map(String::from).into()),
                ..Setup::classic(3, 3)
            },
            Self::RingOfEight => Setup {
                wrap: true,
                goal: Goal::On,
                ..Setup::classic(1, 8)
            },
            Self::FourDials => Setup {
                states: 4,
                ..Setup::classic(1, 4)
            },
            Self::Cube => Setup {
                pattern: Pattern::Cube,
                holes: Net::filling(9, 12)
                    .into_iter()
                    .flat_map(Net::corners)
                    .collect(),
                ..Setup::classic(9, 12)
            },
        }
    }
}

/// A corner flips its quarter of the square, an edge its side, and the centre a plus.
const MERLIN_LINKS: [&[usize]; 9] = [
    &[0, 1, 3, 4],
    &[0, 1, 2],
    &[1, 2, 4, 5],
    &[0, 3, 6],
    &[1, 3, 4, 5, 7],
    &[2, 5, 8],
    &[3, 4, 6, 7],
    &[6, 7, 8],
    &[4, 5, 7, 8],
];
