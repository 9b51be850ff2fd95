# A newer Rust brings new lints, which would fail the tests and so block a release. The containers
# of the workflows name the same version, and tests/unit/platforms.test.js holds them to it.
name: Rust
description: Installs the version of Rust that every workflow builds with.

runs:
  using: composite
  steps:
    - shell: bash
      env:
        RUST: 1.95.0
      run: |
        rustup toolchain install "$RUST" --profile minimal --no-self-update
        rustup default "$RUST"
