//! How much work a caller will spend on the shortest solution.

/// How hard to look for the shortest of a singular board's solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// The first solution found, with no search. Unless it is `minimal`, more effort may beat it.
    Quick,
    /// The shortest up to [`Self::DEFAULT_NULLITY`] and [`Self::DEFAULT_SIDE`]. Beyond either, a
    /// good one, which is proven shortest only where that is quick.
    #[default]
    Default,
    /// The shortest, or an error beyond [`Limit::ExactNullity`](crate::Limit::ExactNullity). Each
    /// step in nullity doubles the time, though most boards with two odd sides are far quicker.
    Exact,
}

impl Effort {
    /// The highest nullity at which the default effort always proves its solution shortest.
    pub const DEFAULT_NULLITY: usize = 24;
    /// The longest side at which the default effort proves a singular board's solution shortest.
    pub const DEFAULT_SIDE: usize = 4_000;
}
