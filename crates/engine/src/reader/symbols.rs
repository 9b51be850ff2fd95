//! The symbols that stand for cells, and how to recognise them.

use super::options::Key;
use super::{ReadError, ReadOptions};
use crate::spelling::tidy;

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// The cases of a letter are kept apart, because people also draw `O` against `o`.
const LIT: [&str; 10] = ["O", "o", "X", "x", "#", "*", "on", "true", "🟨", "💡"];
const DARK: [&str; 8] = [".", "·", "-", "_", "~", "off", "false", "⬛"];

/// One spelling of a cell: an index into a [`Vocabulary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symbol(u8);

impl Symbol {
    pub(super) const EMPTY: Self = Self(254);
    pub(super) const UNKNOWN: Self = Self(255);
    const FIRST_LIT: usize = DIGITS.len();
    const FIRST_DARK: usize = Self::FIRST_LIT + LIT.len();
    const FIRST_NAMED: usize = Self::FIRST_DARK + DARK.len();

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn digit(self) -> Option<u8> {
        (self.index() < Self::FIRST_LIT).then_some(self.0)
    }

    /// Whether it means dark unless the reader is told otherwise.
    pub(super) fn looks_dark(self) -> bool {
        self.0 == 0
            || self == Self::EMPTY
            || (Self::FIRST_DARK..Self::FIRST_NAMED).contains(&self.index())
    }

    /// Whether it is known and is written with something.
    pub(super) fn is_written(self) -> bool {
        self != Self::EMPTY && self != Self::UNKNOWN
    }
}

/// The usual symbols, and those that the caller has named.
pub(super) struct Vocabulary {
    spellings: Vec<String>,
    /// Spellings of several characters, longest first.
    long: Vec<Symbol>,
    /// The symbol of each ASCII character, where no longer spelling starts with it.
    ascii: [Option<Symbol>; 128],
    pub(super) states: u8,
    pub(super) lit: Option<Symbol>,
    pub(super) hole: Option<Symbol>,
    /// The symbol of each state, if the caller has named them all.
    pub(super) named: Vec<Symbol>,
    /// The index of the first symbol that counts. Named states put the usual ones out of use.
    first: usize,
    /// The board's height, if the caller has given it.
    height: Option<usize>,
}

impl Vocabulary {
    /// `other` is a further spelling to know, for the partner of a named lit symbol.
    pub(super) fn new(options: &ReadOptions, other: Option<&str>) -> Result<Self, ReadError> {
        let usual = DIGITS.iter().chain(&LIT).chain(&DARK);
        let mut known = Self {
            spellings: usual.map(|&spelling| spelling.to_owned()).collect(),
            long: Vec::new(),
            ascii: [None; 128],
            states: options.states(),
            lit: None,
            hole: None,
            named: Vec::new(),
            first: 0,
            height: options.size.map(|(rows, _)| rows),
        };
        match &options.key {
            Key::Lit(name) => known.lit = Some(known.learn(name)?),
            Key::Symbols(names) => known.learn_states(names)?,
            Key::Usual | Key::LitCells { .. } => {}
        }
        known.hole = (options.hole.as_deref().map(|hole| known.learn(hole))).transpose()?;
        let is_taken =
            |&lit: &Symbol| known.hole == Some(lit) || known.states > 2 && lit.digit().is_some();
        if let Some(taken) = known.lit.iter().chain(&known.named).copied().find(is_taken) {
            let symbol = known.spelling(taken).to_owned();
            return Err(ReadError::UnusableSymbol { symbol });
        }
        if let Some(other) = other {
            known.learn(other)?;
        }

        known.long = known.all().filter(|&s| known.is_long(s)).collect();
        let spellings = &known.spellings;
        (known.long).sort_by_key(|s| std::cmp::Reverse(spellings[s.index()].len()));
        for byte in 0..128_u8 {
            let starts = |s: &Symbol| known.spelling(*s).as_bytes()[0].eq_ignore_ascii_case(&byte);
            if !known.long.iter().any(starts) {
                let symbol = known.find(char::from(byte).encode_utf8(&mut [0; 4]));
                known.ascii[usize::from(byte)] = Some(symbol);
            }
        }
        Ok(known)
    }

    fn learn_states(&mut self, names: &[String]) -> Result<(), ReadError> {
        if !(2..=6).contains(&names.len()) {
            return Err(ReadError::SymbolCount { count: names.len() });
        }
        self.first = Symbol::FIRST_NAMED;
        for name in names {
            let symbol = self.learn(name)?;
            if self.named.contains(&symbol) {
                let symbol = name.clone();
                return Err(ReadError::UnusableSymbol { symbol });
            }
            self.named.push(symbol);
        }
        Ok(())
    }

    fn learn(&mut self, name: &str) -> Result<Symbol, ReadError> {
        let spelling = tidy(name.trim());
        let is_layout = |c: char| c.is_whitespace() || ",;|/\"'`[]{}()".contains(c);
        if spelling.is_empty() || spelling.contains(is_layout) {
            let symbol = name.to_owned();
            return Err(ReadError::UnusableSymbol { symbol });
        }
        if self.find(&spelling) == Symbol::UNKNOWN {
            self.spellings.push(spelling.to_string());
            let mut cases = [spelling.to_lowercase(), spelling.to_uppercase()].into_iter();
            self.spellings.extend(cases.find(|case| *case != spelling));
        }
        Ok(self.find(&spelling))
    }

    fn all(&self) -> impl Iterator<Item = Symbol> + use<> {
        (0..=u8::MAX)
            .take(self.spellings.len())
            .skip(self.first)
            .map(Symbol)
    }

    /// Every symbol that a cell may have.
    pub(super) fn cells(&self) -> impl Iterator<Item = Symbol> {
        self.all()
            .filter(|symbol| symbol.digit() < Some(self.states))
    }

    /// Whether the caller has named it.
    pub(super) fn is_named(&self, symbol: Symbol) -> bool {
        symbol.is_written() && symbol.index() >= Symbol::FIRST_NAMED
            || [self.lit, self.hole].contains(&Some(symbol))
    }

    /// Whether so many rows leave no board unfinished. With no size given, a board is expected to
    /// be square, but that only ever decides a line that could be a row or a sentence.
    pub(super) fn is_whole(&self, height: usize, width: usize) -> bool {
        match self.height {
            Some(rows) => height > 0 && height.is_multiple_of(rows),
            None => height == width,
        }
    }

    fn is_long(&self, symbol: Symbol) -> bool {
        self.spelling(symbol).chars().nth(1).is_some()
    }

    pub(super) fn spelling(&self, symbol: Symbol) -> &str {
        self.spellings.get(symbol.index()).map_or("", |s| s)
    }

    /// Whether two symbols differ at most in letter case.
    pub(super) fn alike(&self, a: Symbol, b: Symbol) -> bool {
        self.spelling(a).to_lowercase() == self.spelling(b).to_lowercase()
    }

    fn find(&self, word: &str) -> Symbol {
        let matches = |&symbol: &Symbol| {
            let spelling = self.spelling(symbol);
            spelling == word || word.len() > 1 && spelling.eq_ignore_ascii_case(word)
        };
        self.all().find(matches).unwrap_or(Symbol::UNKNOWN)
    }

    /// The symbol that a whole word spells. A number such as `1.` or `1.0e+00` counts as its digit.
    pub(super) fn word(&self, word: &str) -> Symbol {
        match *word.as_bytes() {
            [] => Symbol::EMPTY,
            [byte] => self.ascii[usize::from(byte)].unwrap_or_else(|| self.find(word)),
            [b'0'..=b'9', b'.' | b'e' | b'E', ..] if adds_nothing(&word[1..]) => {
                self.word(&word[..1])
            }
            _ => self.find(word),
        }
    }

    /// The cells of a word in which they run together, each with its text.
    pub(super) fn run<'a>(&self, mut rest: &'a str) -> impl Iterator<Item = (Symbol, &'a str)> {
        std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let quick = self.ascii.get(first as usize).copied().flatten();
            let (symbol, length) = quick.map(|symbol| (symbol, 1)).unwrap_or_else(|| {
                let long = self.long.iter().find_map(|&symbol| {
                    let spelling = self.spelling(symbol);
                    let start = rest.get(..spelling.len())?;
                    (start.eq_ignore_ascii_case(spelling)).then_some((symbol, start.len()))
                });
                long.unwrap_or_else(|| (self.find(&rest[..first.len_utf8()]), first.len_utf8()))
            });
            let text;
            (text, rest) = rest.split_at(length);
            Some((symbol, text))
        })
    }
}

/// Whether the ending of a number, such as `.00` or `e+00`, leaves its first digit as its value.
/// Parsing it as a float would add that parser's tables to the browser build.
fn adds_nothing(ending: &str) -> bool {
    let (fraction, exponent) = ending.split_once(['e', 'E']).unwrap_or((ending, "0"));
    let fraction = fraction.strip_prefix('.').unwrap_or(fraction);
    fraction.bytes().all(|digit| digit == b'0') && exponent.parse() == Ok(0_i32)
}
