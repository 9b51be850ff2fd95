//! The words that version 1 stores, and the ids.

use serde::{Deserialize, Serialize};

use crate::areas::{settings, solver};
use crate::content::mode;
use crate::model::{free_play, id, round};

/// Declares a stored enum, whose default is its first word, and its conversions. A word added to the
/// game's own enum stops this compiling, until someone has decided how it is to be stored.
macro_rules! words {
    ($module:ident::$name:ident: $first:ident $(, $other:ident)*) => {
        #[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(super) enum $name {
            #[default]
            $first,
            $($other),*
        }

        impl From<$name> for $module::$name {
            fn from(word: $name) -> Self {
                match word {
                    $name::$first => Self::$first,
                    $($name::$other => Self::$other),*
                }
            }
        }

        impl From<$module::$name> for $name {
            fn from(word: $module::$name) -> Self {
                match word {
                    $module::$name::$first => Self::$first,
                    $($module::$name::$other => Self::$other),*
                }
            }
        }
    };
}

words!(mode::Mode: WarmUp, Standard, Hard, FreePlay);
words!(round::Aid: Solution, Coach);
words!(free_play::Start: Random, AllLit, Sandbox);
words!(settings::Theme: System, Light, Dark, HighContrast);
words!(settings::Speech: Brief, Detailed);
words!(solver::SolverStep: Rules, Lights, Paste, Solution, Checklist);
words!(solver::Layer: Lights, Holes, Goal, Links);
words!(solver::Shape: Squares, Hexagons, Cube);

/// 64 bits in hexadecimal.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Id(pub(super) id::Id);

impl From<Id> for String {
    fn from(Id(id::Id(bits)): Id) -> Self {
        format!("{bits:016x}")
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(|bits| Self(id::Id(bits)))
    }
}
