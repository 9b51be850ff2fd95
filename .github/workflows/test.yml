name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The speech tests are written against this release's Orca.
    container:
      image: rust:1.95.0-bookworm
      # The tests of a full disk mount one, and may not be skipped here.
      options: --init --shm-size 1g --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run
