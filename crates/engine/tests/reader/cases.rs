//! Which cases the property tests try.

use proptest::test_runner::{Config, RngSeed};

/// The same cases every time, unless `PROPTEST_CASES` asks for a longer hunt.
pub(crate) fn config() -> Config {
    let mut config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.cases, config.rng_seed) = (3000, RngSeed::Fixed(1));
    }
    config
}
