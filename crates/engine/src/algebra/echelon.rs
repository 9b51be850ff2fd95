//! Elimination that is right for any modulus up to 6, prime or not (the Howell form).
//!
//! Modulo 4 or 6 a pivot may have no inverse. Some multiple of its row then loses its first digit
//! without vanishing, and plain elimination would forget that multiple. Here it goes back among
//! the waiting rows. As a result the rows from any one onward span *everything* in the span that
//! starts that late, so greedy reduction never misses a solution, and each vector of the span is
//! a sum of the rows in exactly one way.

use super::Vector;

/// A row of the echelon form.
#[derive(Debug)]
pub(crate) struct Pivot {
    pub(crate) vector: Vector,
    /// The index of its first digit that is not 0.
    pub(crate) lead: usize,
    /// How many of it make that digit 0. It is used 0 to `order - 1` times in a sum.
    pub(crate) order: u8,
}

/// A linear map, eliminated.
#[derive(Debug, Default)]
pub(crate) struct Echelon {
    /// Each row is an output followed by an input that gives it.
    image: Vec<Pivot>,
    kernel: Vec<Pivot>,
}

impl Echelon {
    /// Eliminates a map that is given as pairs of an output and its input.
    pub(crate) fn new(pairs: impl Iterator<Item = (Vector, Vector)>) -> Self {
        let mut echelon = Self::default();
        let mut pairs = pairs.peekable();
        let Some((output, input)) = pairs.peek() else {
            return echelon;
        };
        let split = output.len();

        // Filing rows by their lead means that a sparse map's other rows are never looked at.
        let mut waiting = vec![Vec::new(); split + input.len()];
        pairs.for_each(|(output, input)| file(&mut waiting, output.join(&input)));
        for lead in 0..waiting.len() {
            let mut rows = std::mem::take(&mut waiting[lead]);
            let Some(vector) = take_pivot(&mut rows, lead) else {
                continue;
            };
            let (digit, modulus) = (vector.get(lead), vector.modulus());
            let order = order(digit, modulus);
            let multiples = vector.multiples();
            for mut row in rows {
                let times = times_to_cancel(row.get(lead), digit, modulus)
                    .expect("the pivot divides its column");
                row.add_from(&multiples[usize::from(times) - 1], lead);
                file(&mut waiting, row);
            }
            if order < modulus {
                file(&mut waiting, multiples[usize::from(order) - 1].clone());
            }
            match lead.checked_sub(split) {
                None => echelon.image.push(Pivot {
                    vector,
                    lead,
                    order,
                }),
                Some(lead) => echelon.kernel.push(Pivot {
                    vector: vector.after(split),
                    lead,
                    order,
                }),
            }
        }
        echelon
    }

    /// Rows in echelon form that span the same as `vectors`.
    pub(crate) fn span(vectors: impl Iterator<Item = Vector>) -> Vec<Pivot> {
        Self::new(vectors.map(|vector| (Vector::zero(vector.modulus(), 0), vector))).kernel
    }

    pub(crate) fn image(&self) -> &[Pivot] {
        &self.image
    }

    /// Rows that span the inputs whose output is zero.
    pub(crate) fn kernel(&self) -> &[Pivot] {
        &self.kernel
    }

    /// An input, of this length, whose output cancels `excess`.
    pub(crate) fn cancel(&self, excess: &Vector, length: usize) -> Option<Vector> {
        let (split, modulus) = (excess.len(), excess.modulus());
        let mut row = excess.join(&Vector::zero(modulus, length));
        for Pivot { vector, lead, .. } in &self.image {
            row.add_times(
                vector,
                times_to_cancel(row.get(*lead), vector.get(*lead), modulus)?,
            );
        }
        row.lead()
            .is_none_or(|lead| lead >= split)
            .then(|| row.after(split))
    }
}

fn file(waiting: &mut [Vec<Vector>], row: Vector) {
    if let Some(lead) = row.lead() {
        waiting[lead].push(row);
    }
}

/// Takes out a row whose digit at `lead` divides those of all the others.
fn take_pivot(rows: &mut Vec<Vector>, lead: usize) -> Option<Vector> {
    let order_of = |row: &Vector| order(row.get(lead), row.modulus());
    let best = (0..rows.len()).max_by_key(|&index| order_of(&rows[index]))?;
    let mut pivot = rows.swap_remove(best);
    // Only modulo 6 can the best digit fail: 2 and 4 do not divide 3. Their sum with 3 does.
    if let Some(other) = rows
        .iter()
        .find(|row| !order_of(&pivot).is_multiple_of(order_of(row)))
    {
        pivot.add(other);
    }
    Some(pivot)
}

fn order(digit: u8, modulus: u8) -> u8 {
    (1..modulus)
        .find(|times| (times * digit).is_multiple_of(modulus))
        .unwrap_or(modulus)
}

/// How many times to add `step` to `digit` to make it 0.
fn times_to_cancel(digit: u8, step: u8, modulus: u8) -> Option<u8> {
    if modulus == 2 {
        return Some(digit);
    }
    (0..modulus).find(|times| (digit + times * step).is_multiple_of(modulus))
}
