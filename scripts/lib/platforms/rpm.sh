# shellcheck shell=bash
# Builds the .rpm, installs it in a root of its own, plays it, installs it again and removes it.

need_node
need_desktop
need_programs "to install the .rpm" rpm:rpm
scripts/package linux

root=$(mktemp -d)
trap 'as_root rm -rf "$root"' EXIT
rpms=("$TARGET"/release/bundle/rpm/*.rpm)
LIGHTS_OUT_RPM=${rpms[0]} LIGHTS_OUT_ROOT=$root \
  node --test --test-reporter=spec tests/package/rpm.test.js
