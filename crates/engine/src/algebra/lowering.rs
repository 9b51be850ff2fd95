//! Bringing one digit of many vectors as near to zero as multiples of another can.

use super::Vector;

pub(crate) struct Lowering {
    index: usize,
    /// For each value of the digit, the multiple that lowers it most, if any does.
    best: Vec<Option<Vector>>,
}

impl Lowering {
    pub(crate) fn new(by: &Vector, index: usize) -> Self {
        let (multiples, modulus) = (by.multiples(), by.modulus());
        let best_for = |digit: u8| {
            let after = |multiple: &&Vector| (digit + multiple.get(index)) % modulus;
            let best = multiples.iter().min_by_key(after);
            best.filter(|multiple| after(multiple) < digit).cloned()
        };
        let best = (0..modulus).map(best_for).collect();
        Self { index, best }
    }

    /// Says whether that changed the vector.
    #[inline]
    pub(crate) fn apply(&self, vector: &mut Vector) -> bool {
        let best = &self.best[usize::from(vector.get(self.index))];
        best.as_ref().inspect(|best| vector.add(best)).is_some()
    }
}
