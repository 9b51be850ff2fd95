//! A stream of bits in five-bit symbols, high bit first.

const SYMBOL_BITS: usize = 5;

#[derive(Default)]
pub(super) struct Writer {
    symbols: Vec<u8>,
    written: usize,
}

impl Writer {
    pub(super) fn flag(&mut self, flag: bool) {
        self.symbols.resize(self.written / SYMBOL_BITS + 1, 0);
        self.symbols[self.written / SYMBOL_BITS] |= u8::from(flag) << shift(self.written);
        self.written += 1;
    }

    pub(super) fn fixed(&mut self, value: usize, width: u32) {
        (0..width)
            .rev()
            .for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    /// A number from 1 up, shorter the smaller it is (Elias's gamma code).
    pub(super) fn positive(&mut self, value: usize) {
        self.fixed(value, 2 * value.ilog2() + 1);
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.symbols
    }
}

/// Each method gives `None` when the symbols run out.
pub(super) struct Reader<'a> {
    symbols: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, read: 0 }
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        let bit = self.symbols.get(self.read / SYMBOL_BITS)? >> shift(self.read) & 1;
        self.read += 1;
        Some(bit == 1)
    }

    pub(super) fn fixed(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(self.flag()?)))
    }

    /// Refuses numbers past 4,095, which no board needs.
    pub(super) fn positive(&mut self) -> Option<usize> {
        for width in 0..12 {
            if self.flag()? {
                return Some(1 << width | self.fixed(width)?);
            }
        }
        None
    }
}

fn shift(position: usize) -> usize {
    SYMBOL_BITS - 1 - position % SYMBOL_BITS
}
