# shellcheck shell=bash
# Compiles every target that a release ships, but Linux's own, which `rpm` builds.

scripts/check-targets x86_64-pc-windows-msvc {aarch64,x86_64}-apple-darwin \
  {aarch64,i686,x86_64}-linux-android armv7-linux-androideabi aarch64-apple-ios{,-sim}
