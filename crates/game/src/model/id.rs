//! The name that a round keeps for life, so that results merge across devices without repeats.

use serde::Serialize;
use ts_rs::TS;

/// 64 random bits, written as hexadecimal because JavaScript's numbers hold only 53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
#[serde(into = "String")]
#[ts(type = "string")]
pub(crate) struct Id(pub(crate) u64);

impl From<Id> for String {
    fn from(Id(bits): Id) -> Self {
        format!("{bits:016x}")
    }
}
