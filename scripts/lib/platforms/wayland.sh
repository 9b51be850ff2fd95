# shellcheck shell=bash
# Plays a round under Weston, and keeps the window's size and the clock true there.

need_node
need_desktop
apt_install "to open the window under Wayland" weston gsettings-desktop-schemas
scripts/test build
node --test --test-reporter=spec tests/wayland/*.test.js
