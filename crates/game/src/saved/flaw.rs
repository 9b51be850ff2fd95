//! Which stored record no play can have led to, and why.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(super) struct ImpossibleRecord {
    pub(super) list: RecordList,
    /// Its place in the list, counted from 1.
    pub(super) number: usize,
    /// Its id, to search the file for, if it has one.
    pub(super) id: Option<String>,
    pub(super) flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RecordList {
    Results,
    Lessons,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(super) enum Flaw {
    /// It is not of a record's shape. `field` is a path such as `boards[0].ms`, and `detail` is in
    /// the parser's words.
    Malformed {
        field: Option<String>,
        detail: String,
    },
    /// Practice is never recorded.
    Practice,
    NoSuchLevel {
        level: u8,
    },
    NoSuchLesson {
        lesson: u8,
    },
    /// Its kind of round is not dealt such boards, or not so many.
    WrongBoards,
    /// `fewest` is absent where the board cannot be cleared, or is too large to solve here.
    WrongPar {
        par: u32,
        fewest: Option<u32>,
    },
    /// It was cleared in fewer presses than is possible.
    UnderPar {
        presses: u32,
        par: u32,
    },
}
