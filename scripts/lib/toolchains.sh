# shellcheck shell=bash
# Rust for other systems, and of other versions. Source it after setup.sh.

# The packages that only the browser build needs.
# shellcheck disable=SC2034
NOT_NATIVE=(--exclude lights-out-web --exclude lights-out-bindgen)

has_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# Installs Rust's standard library for a target. Fails if only another toolchain could have it.
add_target() {
  has_target "$1" && return
  has rustup || return
  say "Installing Rust's standard library for $1."
  RUST_BACKTRACE=0 rustup target add "$1" && has_target "$1"
}

# Makes Cargo use the newest Rust of conda-forge that goes with these packages. It is for a Rust
# that rustup does not manage or cannot add to. Usage: use_conda_rust NAME PACKAGE...
use_conda_rust() {
  local name=$1 prefix=$TOOLS/rust-$1 action=create
  shift
  if [ "$(cat "$prefix/asked" 2>/dev/null)" != "$*" ]; then
    has micromamba || fail "Neither rustup nor micromamba is able to install: $*"
    say "Installing from conda-forge in $prefix: $*"
    [ ! -d "$prefix" ] || action=install
    micromamba "$action" --yes --prefix "$prefix" --channel conda-forge rust "$@" >/dev/null
    echo "$*" >"$prefix/asked"
  fi
  export RUSTC=$prefix/bin/rustc RUSTDOC=$prefix/bin/rustdoc CARGO_TARGET_DIR=$TARGET/rust-$name
}
