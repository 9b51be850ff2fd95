# shellcheck shell=bash
# Compiles the app and the command line with the oldest Rust that Cargo.toml allows.

need_build_tools
version=$(rust_version)
if has rustup && RUST_BACKTRACE=0 rustup toolchain install --no-self-update --profile minimal "$version"; then
  export RUSTUP_TOOLCHAIN=$version CARGO_TARGET_DIR=$TARGET/rust-oldest
else
  use_conda_rust oldest "rust=$version"
fi
cargo check --locked --workspace "${NOT_NATIVE[@]}"
say "Compiled with $("${RUSTC:-rustc}" --version)"
