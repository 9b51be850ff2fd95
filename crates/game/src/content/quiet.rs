//! Every quiet pattern of rules that have only a few.

use lights_out_engine::{Presses, Rules, Switch};

use crate::cells::counts;

/// As many as the classic 4×4 board has, and a person can still look through.
pub(crate) const MOST_PATTERNS: usize = 15;

/// The smallest first, each with a switch as often as it presses it. `None` if there are too many.
pub(crate) fn patterns(rules: &Rules) -> Option<Vec<Vec<Switch>>> {
    let parts = rules.quiet_patterns();
    let mut sums = vec![Presses::none(rules)];
    let mut extended = 0;
    while let Some(base) = sums.get(extended).cloned() {
        for part in &parts {
            let mut sum = base.clone();
            listed(part).for_each(|switch| sum.add_switch(switch));
            if !sums.contains(&sum) {
                sums.push(sum);
            }
            if sums.len() > MOST_PATTERNS + 1 {
                return None;
            }
        }
        extended += 1;
    }
    sums.sort_by_cached_key(|sum| (sum.total(), counts(rules, sum)));
    Some(sums[1..].iter().map(|sum| listed(sum).collect()).collect())
}

/// The presses of both lists, in the order of their indices, without those that cancel.
pub(crate) fn added(rules: &Rules, presses: &[Switch], pattern: &[Switch]) -> Vec<Switch> {
    let mut sum = Presses::none(rules);
    for &switch in presses.iter().chain(pattern) {
        sum.add_switch(switch);
    }
    listed(&sum).collect()
}

fn listed(presses: &Presses) -> impl Iterator<Item = Switch> {
    let times = |switch| std::iter::repeat_n(switch, presses.times(switch).into());
    presses.switches().flat_map(times)
}
