# shellcheck shell=bash
# Runs the crates' tests on 64-bit Arm, the processor of phones, under QEMU.

target=aarch64-unknown-linux-gnu

need_rust
apt_install "to build for Arm and emulate it" \
  build-essential gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
add_target $target || use_conda_rust arm "rust-std-$target"

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu

# The kernel cannot start an Arm program by itself, so the command line's tests start this instead.
export LIGHTS_OUT_CLI=$TOOLS/arm/lights-out-cli
printf '#!/bin/bash\nexec qemu-aarch64 %q "$@"\n' \
  "${CARGO_TARGET_DIR:-$TARGET}/$target/debug/lights-out-cli" | install -D /dev/stdin "$LIGHTS_OUT_CLI"

# The shell would need an Arm build of WebKitGTK.
cargo test --locked --target $target --no-fail-fast \
  --workspace --exclude lights-out "${NOT_NATIVE[@]}"
