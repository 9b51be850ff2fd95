# shellcheck shell=bash
# Kills the real app 1,000 times during play, and finds every acknowledged action.

LIGHTS_OUT_SEED=${LIGHTS_OUT_SEED:-1} LIGHTS_OUT_KILLS=${LIGHTS_OUT_KILLS:-1000} \
  scripts/test app tests/app/kills.test.js
